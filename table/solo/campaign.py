"""A solo campaign: evenings cut from the town's storylines, with the town's week between them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import evolve

from ...agents.planning.lies import slanders
from ...npcs.graph.states import Flag, Setting
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import Ending, PlotAct, Scenario
from ...rules.errors import SuasionError
from ...rules.words import folded
from ..engine.steps import Scene
from ..scenes.claims import tell
from ..scenes.passing import pass_time
from . import calls, circle, growth, grudges, ledger, talk, verbs, week
from .cutting import Cutting, credit_the_past, evenings_flags
from .evening import Evening
from .evening_kinds import slots_of, wording
from .matters import Prospects
from .menu import Move
from .prose import script
from .roads import PLEA, RIFT, TURNED, about
from .saga import Matter, PastEvening, Saga
from .stage import AWAY, Stage, quote
from .state import Sitting

REMEMBERED = ("SEEN", "MET", "ASKED", "ANSWERED", "BEEN", "ORACLE", "HINTED", "MET ADVERSARY")
"""The marks that outlast an evening."""
LYING, SPEAKING, CALLING = 15, 30, 60
"""Minutes. The last is for a call between evenings, and a week has six hours to spare."""
AT_ONCE = ("want", "goal", "stunt", "train", "achieve", "pass")
"""Typed moves that take no time."""


class SoloCampaign(Evening):
    """While there is a scenario it is that evening. Otherwise it is the days before the next."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.world = stage.world

    @property
    def saga(self) -> Saga:
        return self.world.get(Saga) or Saga()

    @property
    def is_between(self) -> bool:
        return self.world.setting.scenario is None

    @property
    def here(self) -> str:
        return "" if self.is_between else super().here

    @property
    def time(self) -> str:
        return f"Day {self.world.calendar.day}" if self.is_between else super().time

    def _prospects(self) -> Prospects:
        return Prospects(self.world, self.stage.player, self.saga, self.stage.table.seed)

    def begin(self) -> Scene[None]:
        stage = self.stage
        if not self.is_between:
            yield from self._lead_in()
            return
        concept = quote(stage.known.sheet(stage.player).concept)
        stage.tell("intro", "told.self", "free", name=Quote(stage.player), concept=concept)
        self.world.put(week.press(stage, self.saga))
        close, sheet = circle.friends(self.world, stage.player), stage.known.sheet(stage.player)
        friends = tuple(n for n in self._prospects().people if close.get(n, 0) >= 1)[:3]
        debts = tuple(each for each in week.still_open(stage) if each.key != "open.foes")
        drive = quote(sheet.motivation.text.rstrip("."))
        stage.tell("story", "campaign.outset", drive=drive, loose=debts, **week.listed(friends))
        if len(others := [name for name in self.world.names() if name != stage.player]) == 1:
            yield from talk.greet(stage, others[0])

    def _lead_in(self) -> Scene[None]:
        """A written scenario is the first evening."""
        stage, world = self.stage, self.world
        title = Phrase.parse(world.setting.title or stage.player)
        cast = tuple(n for n in world.names() if n != stage.player and stage.place_of(n) != AWAY)
        yield from super().begin()
        aim = self.objective
        objective = Phrase("campaign.objective", target=aim.get("who"), deed=aim.get("deed"))
        played = PastEvening(title, objective if aim else title, cast, world.calendar.day)
        world.put(evolve(self.saga, evenings=(played,)))

    def _key_for(self, matter: Matter) -> str:
        """No way of telling a kind of evening comes twice until the others have."""
        before = sum(bool(e.matter and e.matter.kind == matter.kind) for e in self.saga.over)
        return wording(f"evening.{matter.kind}", self.stage.table.seed + before)

    def _open(self, matter: Matter, others: tuple[Matter, ...]) -> Scene[None]:
        yield from pass_time(self.stage.table, "scene")
        stage, world, saga, key = self.stage, self.world, self.saga, self._key_for(matter)
        cutting = Cutting(stage, self._prospects(), matter)
        scenario, acts, seats = cutting.scenario(key)
        self._set(scenario, acts, seats)
        slots: dict[str, Any] = cutting.slots | {"ends": Quote(str(scenario.clock.ends))}
        title, cast = Phrase(f"{key}.title", **slots), tuple(cutting.cast)
        played = PastEvening(title, matter.objective, cast, world.calendar.day, matter)
        owing, owed = ledger.creditors(world, stage.player), ledger.debtors(world, stage.player)
        played = evolve(played, owing=owing, owed=owed)
        due = tuple(each for each in others if each.is_due)
        world.put(evolve(saga, evenings=(*saga.evenings, played), passed_over=due, on_offer=()))
        stage.tell("arrival", "campaign.evening", number=len(saga.evenings) + 1, title=title)
        stage.tell("intro", f"{key}.intro", **slots)
        if loose := tuple(week.still_open(stage)):
            stage.tell("story", "campaign.open", loose=loose)
        stage.note("objective", **self.objective)
        stage.tell("cue", outcome="scenario")
        yield from self._arrive()
        self._note_the_duped()

    def _set(
        self, scenario: Scenario | None, acts: dict[str, PlotAct], seats: dict[str, str]
    ) -> None:
        """Clear away one evening, and set out the next. What the town remembers stays."""
        world, was, file = self.world, self.stage.sitting, self.world.setting
        world.drop(*evenings_flags(world))
        world.put(Setting(evolve(file, scenario=scenario, acts=acts)))
        marks = tuple(mark for mark in was.marks if mark[0] in REMEMBERED)
        kept = {key: getattr(was, key) for key in ("moves", "gains", "felt")}
        world.put(Sitting(was.player, was.level, was.dice, marks=marks, seats=seats, **kept))

    def moves(self) -> Iterator[Move]:
        stage = self.stage
        asked = calls.moves(stage) if self.is_between else calls.asking(stage, stage.sitting.matter)
        yield from (move for move in asked if move.intention.minutes <= stage.minutes_left)
        if self.is_between:
            yield from self._evenings()
            yield from growth.moves(stage, self.saga)
            yield from talk.disguises(stage)
            return
        moves = list(super().moves())
        first = next((n for n, move in enumerate(moves) if move.intention.act == PLEA), 0)
        yield from (*moves[:first], *self._slanders(), *moves[first:])
        yield stage.offer("sleep", Phrase("go home"), self._go_home)

    def _evenings(self) -> Iterator[Move]:
        stage, prospects = self.stage, self._prospects()
        offered = prospects.offered()
        owed = [each for each in offered if each.threat and prospects.is_owed(each)]
        matters = [each for each in offered if each not in owed]
        heading = stage.say("campaign.next", number=len(self.saga.evenings) + 1)
        for number, matter in enumerate(matters, 1):
            line = Phrase(
                "evening",
                objective=matter.objective,
                why=Phrase(f"why evening.{matter.kind}", **slots_of(stage, matter)),
                is_due=matter.is_due,
            )
            others = tuple(each for each in offered if each is not matter)
            upshot = "last" if matter.is_last else "due" * matter.is_due
            scene = partial(self._open, matter, others)
            move = stage.offer(f"evening {number}", line, scene, upshot=upshot)
            yield Move(evolve(move.intention, heading=heading), move.scene)
        for matter in owed:
            line = Phrase("call off", **slots_of(stage, matter), is_due=matter.is_due)
            move = stage.offer(f"favor {matter.who}", line, partial(week.call_off, stage, matter))
            yield growth.in_the_week(move, stage)
        if not matters:
            yield stage.offer("end", Phrase("end"), self._stop)

    def _stop(self) -> Scene[None]:
        self.finish()
        yield from ()

    def _go_home(self, span: Quote | None = None) -> Scene[None]:
        """The evening is given up, or else the rest of the week."""
        if span:
            self.stage.tell("story", "told.passed", span=span)
        self.stage.mark("ended")
        yield from ()

    def _slanders(self) -> Iterator[Move]:
        """Once the player has heard of a rift, a lie might widen it."""
        stage, matter = self.stage, self.saga.tonight and self.saga.tonight.matter
        if not (matter and stage.sitting.facing == matter.who and stage.is_set(RIFT)):
            return
        is_told = stage.is_set(about(TURNED, matter.who)) or stage.is_marked("slandered")
        if is_told or stage.minutes_left < LYING or grudges.is_distrusted(stage, matter.who):
            return
        for chance, claim in slanders(stage.known, stage.player, matter.who, matter.rival)[:1]:
            line = Phrase("slander", who=matter.who, goal=matter.deed, claim=claim)
            scene = partial(self._slander, matter.who, claim)
            terms = {"chance": chance / 100, "is_guess": True, "minutes": LYING, "act": PLEA}
            yield stage.offer("slander", line, scene, **terms)

    def _slander(self, who: str, claim: Claim) -> Scene[None]:
        self.stage.mark("slandered")
        yield from tell(self.stage.table, self.stage.player, who, claim, True, self.stage.dice)

    def _note_the_duped(self) -> None:
        """Whoever believes ill of the rival on the player's word will act on it, whenever told."""
        stage, matter = self.stage, self.saga.tonight and self.saga.tonight.matter
        turned = ledger.turned_against(self.world, stage.player, matter.rival) if matter else {}
        if matter and matter.who in turned:
            stage.mark("slandered")  # It serves once, so a second story is not suggested.
        for who in stage.sitting.seats:
            if (who in turned) != stage.is_set(name := about(TURNED, who)):
                (self.world.put if who in turned else self.world.drop)(Flag(name))

    def typed(self, text: str) -> Move:
        stage, (verb, _, rest) = self.stage, text.partition(" ")
        if (verb := verb.casefold()) == "talk" and rest:
            return self._call_on(stage.find(rest))
        if verb not in script().verbs:
            return super().typed(text)
        scene = verbs.parse(stage, verb, rest, [move.intention.key for move in self.moves()])
        if verb == "pass" and folded(rest) in ("day", "session", "story"):
            scene = partial(self._go_home, Quote(folded(rest)))
        minutes = 0 if verb in AT_ONCE else self._in_time(SPEAKING)
        return stage.offer(text, Phrase("typed", text=Quote(text)), scene, minutes=minutes)

    def ways_to(self, goal: Goal) -> Iterator[Move]:
        return calls.asking(self.stage, goal)

    def _in_time(self, minutes: int) -> int:
        if minutes > self.stage.minutes_left:
            raise SuasionError("there is no time left for that. Choose from the menu.")
        return minutes

    def _call_on(self, who: str) -> Move:
        """Anyone in town can be found, whether or not they have a part in the evening."""
        stage = self.stage
        if who == stage.player or who == stage.sitting.facing:
            raise SuasionError(f"{stage.name_of(who)} is here already. Choose what to do.")
        if not self.world.is_free(who) or self.world.region(who) != self.world.region(stage.player):
            raise SuasionError(f"{stage.name_of(who)} cannot be found in town. Try someone else.")

        def scene() -> Scene[None]:
            yield from pass_time(stage.table, "scene")
            stage.hear_of(who)
            if not self.is_between:
                stage.move(who, self.here if (at := stage.place_of(who)) == AWAY else at)
                stage.move(stage.player, stage.place_of(who))
            stage.tell("arrival", "told.arrival", time=Quote(self.time), who=who)
            yield from talk.greet(stage, who)

        minutes = self._in_time(CALLING if self.is_between else self.scenario.clock.travel.minutes)
        line = Phrase("call", who=who)
        return stage.offer(f"talk {stage.name_of(who)}", line, scene, minutes=minutes)

    def before(self, move: str) -> None:
        if self.is_between and move != "evening":
            prospects = self._prospects()
            shown = (m for m in prospects.offered() if not (m.threat and prospects.is_owed(m)))
            self.world.put(evolve(self.saga, on_offer=tuple(shown)))

    def after(self, began: int, move: str = "") -> Scene[None]:
        stage = self.stage
        week.name_debtors(stage)
        if self.is_between:
            if stage.is_marked("ended"):
                self._pass_week()
            return
        if move == "evening":
            return
        yield from super().after(began, move)
        self._note_the_duped()
        if (ending := stage.sitting.ending) and self.saga.tonight:
            self._close(ending, self.saga.tonight)

    def _close(self, ending: Ending, played: PastEvening) -> None:
        stage, matter = self.stage, played.matter
        ways = (stage.sitting.won.get(name, "") for name in self.scenario.objective)
        way = next(filter(None, ways), "otherwise" * self._is_won())
        if matter:
            key, slots = self._key_for(matter), slots_of(stage, matter)
            verdict = Phrase(f"campaign.{'won' if way else 'lost'}")
            stage.tell("arrival", "campaign.closed", title=played.title, verdict=verdict)
            stage.tell("story", f"{key}.{'won' if way else 'lost'}", **slots)
            played = credit_the_past(stage, self.saga, played, way)
        else:
            verdict = Phrase.parse(ending.title)
            stage.tell("arrival", "campaign.closed", title=played.title, verdict=verdict)
            stage.narrate(ending.text)
        self._set(None, {}, {})
        if matter:
            week.settle(stage, matter, bool(way))
        evenings = (*self.saga.over, evolve(played, ending=verdict, way=way))
        self.world.put(saga := evolve(self.saga, evenings=evenings))
        if len(evenings) >= saga.last_number or (matter and matter.is_last):
            self.finish()
            return
        growth.gain_level(stage, saga)
        self._pass_week()

    def _pass_week(self) -> None:
        stage = self.stage
        week.pass_week(stage, self.saga)
        week.name_debtors(stage)
        self._set(None, {}, {})
        self.world.put(week.press(stage, evolve(self.saga, passed_over=(), on_offer=())))
        if not circle.townsfolk(self.world, stage.player):
            self.finish()
