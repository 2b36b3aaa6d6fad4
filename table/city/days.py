"""Days passing with nobody at the table.

Every draw is keyed by the day, the actor and the purpose, so one scene's dice never move another's.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from attrs import define, evolve, field, frozen

from ...agents.planning.agendas import faction_move
from ...agents.planning.aiming import agents_of, carry_on, next_aims, step_toward, steward_of
from ...agents.planning.intent import Intent, is_possible
from ...agents.planning.planner import Planner
from ...agents.planning.schemes import run_errand, something_new, unfinished_business
from ...agents.planning.self_change import find_new_purpose, shed_a_failing
from ...agents.planning.town import Town
from ...npcs.files.tree import in_bulk
from ...npcs.graph.aims import WRITTEN, Aim
from ...npcs.graph.fact import Fact
from ...npcs.graph.plans import Headway, Plot, Sojourn
from ...npcs.graph.ties import Duty, Knowable, KnownFor, Pile, Preparation, Trait
from ...npcs.graph.town_facts import Errand, Stirred
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.world import World
from ..engine.table import Table
from ..scenes.passing import pass_time
from .brakes import end_week
from .happening import Happening, happen
from .holding import is_barred
from .hooks import forget_settled
from .lasting import alterations
from .lies import talkers
from .news import forget, remember, spread_news
from .storylines import Chronicle, Lead
from .turns.nightly import night_turns

EAGER = 0.4
"""The chance that an NPC with something in hand gets to it on a given day."""
STALE = 10
"""Days after which a plot or an errand that has come to nothing is dropped."""
Plan = Callable[[Planner], Intent | None]


@frozen
class Cue:
    """An intent, and when it was formed."""

    number: int
    day: int
    scene: int
    intent: Intent

    def play(self, table: Table, follows: Sequence[Happening] = ()) -> Happening:
        with table.keyed(self.day, self.scene, self.intent.actor, "acts"):
            return happen(table, self.intent, self.number, follows)


@define
class Days:
    table: Table
    script: list[Cue] | None = None
    """With a script nobody plans: each cue is played if what it rests on still holds."""
    cues: list[Cue] = field(factory=list)
    happenings: list[Happening] = field(factory=list)
    marks: dict[int, int] = field(factory=dict)
    """How long the journal was as each happening began."""
    _causes: dict[Lead, int] = field(factory=dict)
    """The place of the happening that last changed a fact, or that told a character of it."""
    _due: defaultdict[tuple[int, int], list[Cue]] = field(factory=lambda: defaultdict(list))
    _rumors: set[tuple[str, Goal | None]] = field(factory=set)
    _chronicle: Chronicle = field(init=False)

    def __attrs_post_init__(self) -> None:
        self._chronicle = Chronicle(self.table.world)
        for cue in self.script or ():
            self._due[cue.day, cue.scene].append(cue)

    @in_bulk()
    def pass_day(self) -> None:
        table, world = self.table, self.table.world
        town, day, start = Town(world, table.roster), world.calendar.day, len(world.journal)
        turns = self._turns(town) if self.script is None else {}
        for scene in range(world.house.scenes_a_day):
            if scene:
                table.play(pass_time(table, "scene"))
            if self.script is None:
                cues = self._planned(town, scene, turns.get(scene, []))
            else:
                cues = (cue for cue in self._due[day, scene] if self._still_holds(cue.intent))
            for cue in cues:
                self._play(cue)
        spread_news(table, town, self._lets_out)
        for turn in night_turns(table, world.journal[start:]):
            if not is_barred(world, turn):
                self._lets_happen(turn)
        remember(world, world.journal[start:])
        if is_weekend := day % world.house.days_a_story == 0:
            end_week(table)
        forget(world)
        _drop_dead_plans(world)
        forget_settled(world)
        table.play(pass_time(table, "day"))
        session = world.calendar.session
        table.play(pass_time(table, "story" if is_weekend else "session"))
        # What lasts a session ends each night, but only sessions at the table are numbered.
        world.put(evolve(world.calendar, session=session))
        self._chronicle.close_day()

    def _turns(self, town: Town) -> dict[int, list[tuple[str, Plan]]]:
        """Who will think of doing something in each of today's scenes."""
        world, seed, house = town.world, self.table.seed, town.world.house
        day = world.calendar.day
        week, weekday = divmod(day - 1, house.days_a_story)
        turns: dict[int, list[tuple[str, Plan]]] = defaultdict(list)

        def is_their_day(name: str) -> bool:
            return stable_hash(seed, week, name) % house.days_a_story == weekday

        def give_turn(name: str, draw: int, plan: Plan) -> None:
            turns[draw % house.scenes_a_day].append((name, plan))

        for faction in world.faction_names():
            draw = stable_hash(seed, day, faction)
            for place, aim in enumerate(next_aims(town, faction, draw)):
                if steward := steward_of(town, aim):
                    give_turn(steward, 1 + (draw + place) % 3, partial(step_toward, aim=aim))
            if not is_their_day(faction):
                continue
            if agents := list(filter(self._is_able, agents_of(town, faction))):
                # The day's first scene, before anyone else has taken up the agent's time.
                agent = agents[draw % len(agents)]
                give_turn(agent, 0, partial(faction_move, faction=faction))
        in_hand = Pile, Errand, Stirred, Duty, Sojourn
        busy = {fact.who for kind in in_hand for fact in world.every(kind)}
        busy.update(aim.who for aim in world.every(Aim) if not (aim.ending or aim.kind in WRITTEN))
        busy.update(each.who for each in world.every(Headway) if _is_open(world, each))
        plotting = {plot.who for plot in world.every(Plot)}
        busy.update(name for pile in world.every(Pile) for name in pile.spotted_by)
        failing = {t.who for t in world.every(Trait) if t.gained and t.kind == "failing"}
        for name in town.npcs:
            rest, luck = divmod(stable_hash(seed, day, name), 10_000)
            rest, zeal = divmod(rest, 10_000)
            if (name in busy or world.sheet(name).lost) and zeal < 10_000 * EAGER:
                give_turn(name, rest, unfinished_business)
            if name in plotting:
                give_turn(name, rest + 3, carry_on)
            if name in failing and is_their_day(name):
                give_turn(name, rest + 2, shed_a_failing)
            if luck < 100 * house.activity:
                give_turn(name, rest + 1, something_new)
        for name, draw, plan in talkers(self.table, town):
            give_turn(name, draw, plan)
        return turns

    def _is_able(self, name: str) -> bool:
        world = self.table.world
        return bool(world.willpower(name) and world.sheet(name).motivations)

    def _planned(self, town: Town, scene: int, turns: list[tuple[str, Plan]]) -> Iterator[Cue]:
        table, world = self.table, self.table.world
        npcs = (each.who for each in world.every(Preparation) if not world.sheet(each.who).pc)
        taken: set[str] = set()
        for name, plan in [*((name, run_errand) for name in npcs), *turns]:
            if name in taken or not world.is_free(name):
                continue
            if not self._is_able(name):
                plan = find_new_purpose
            with table.keyed(world.calendar.day, scene, name, "plans"):
                intent = plan(Planner(town, name, table.rng))
            if intent and is_barred(world, intent):
                continue
            if intent and (intent.kind == "rally" or intent.target not in taken):
                taken |= {name, intent.target} - {""}
                yield Cue(len(self.cues) + 1, world.calendar.day, scene, intent)

    def _lets_out(self, rumor: Intent) -> bool:
        """A rumor that touches the players is a happening, once, so that it can be vetoed."""
        world, what = self.table.world, (rumor.actor, rumor.goal)
        if what not in self._rumors:
            night = world.calendar.day, world.house.scenes_a_day
            cues = (
                [Cue(len(self.cues) + 1, *night, rumor)]
                if self.script is None
                else self._due[night]
            )
            for cue in cues:
                if (cue.intent.actor, cue.intent.goal) == what:
                    self._rumors.add(what)
                    self._play(cue)
        return what in self._rumors

    def _lets_happen(self, intent: Intent) -> None:
        """With a script, a turn of events comes about only if it did before, and is not vetoed."""
        night = self.table.world.calendar.day, self.table.world.house.scenes_a_day + 1
        if self.script is None:
            return self._play(Cue(len(self.cues) + 1, *night, intent))
        for cue in self._due[night]:
            if cue.intent.turn and intent.turn and cue.intent.turn.address == intent.turn.address:
                self._due[night].remove(cue)
                return self._play(evolve(cue, intent=intent))
        return None

    def _still_holds(self, intent: Intent) -> bool:
        world = self.table.world
        known = world.seen_by(intent.actor)
        if not (world.is_free(intent.actor) and is_possible(world, intent)):
            return False
        return all(
            (world if isinstance(fact, Aim | Headway) else known).current(fact)
            for fact in intent.rests_on
        )

    def _play(self, cue: Cue) -> None:
        table, journal, chronicle = self.table, self.table.world.journal, self._chronicle
        leads = [_leads_to(cue.intent, fact) for fact in cue.intent.rests_on]
        found = (next((self._causes[k] for k in keys if k in self._causes), -1) for keys in leads)
        places = sorted(set(found) - {-1})
        cause = chronicle.cause(chain(*leads))
        intent = evolve(cue.intent, storyline=chronicle.storyline_for(cue.intent, cause))
        self.cues.append(cue := evolve(cue, intent=intent))
        self.marks[cue.number] = start = len(journal)
        happening = cue.play(table, [self.happenings[place] for place in places])
        altered = alterations(table.world, happening.events, journal[start:])
        left = [
            (change.after.address, name)
            for change in journal[start:]
            if change.after
            for name in _let_in(change.before, change.after)
        ]
        self._causes |= dict.fromkeys(left, len(self.happenings))
        story = chronicle.note(happening, intent, cause, left) or None
        for place in places if story and happening.events else ():
            if not self.happenings[place].storyline:
                self.happenings[place] = evolve(self.happenings[place], storyline=story)
        weekday = table.world.setting.calendar.weekday(cue.day)
        self.happenings.append(evolve(happening, weekday=weekday, storyline=story, altered=altered))


def _leads_to(intent: Intent, fact: Fact) -> list[Lead]:
    """Where to look for the happening that an intent follows from, by a fact that it rests on."""
    if isinstance(fact, Stirred) and fact.act:
        # News came between, and the deed is what it follows from.
        deed = KnownFor(fact.toward, fact.act.node, verb=fact.act.verb).address
        return [(deed, EVERYONE), (deed, fact.toward)]
    return [(fact.address, name) for name in (intent.actor, EVERYONE, "")]


def _is_open(world: World, headway: Headway) -> bool:
    aim = world.get(Aim, headway.who, headway.toward, headway.aim)
    return not (aim and aim.ending)


def _drop_dead_plans(world: World) -> None:
    today, oldest = world.calendar.day, world.calendar.day - world.house.memory_days
    world.drop(*(h for h in world.every(Headway) if h.day <= oldest or not _is_open(world, h)))
    for plot in world.every(Plot):
        is_moot = any(map(world.is_gone, filter(None, (plot.toward, plot.asker))))
        if is_moot or not world.is_free(plot.who) or today > plot.ready + STALE:
            world.drop(plot)
    for errand in world.every(Errand):
        if today > errand.day + STALE:
            world.drop(errand)


def _let_in(before: Fact | None, after: Fact) -> set[str]:
    """Who has something new to act on in a change. "" stands for anyone who can see the fact."""
    if isinstance(after, Knowable):
        knew = set(before.known_by) if isinstance(before, Knowable) else None
        return {after.who, *after.known_by} if knew is None else set(after.known_by) - knew
    if isinstance(before, Pile) and isinstance(after, Pile):
        grown = {""} if after.obligations != before.obligations else set()
        return grown | set(after.spotted_by) - set(before.spotted_by)
    return {""}
