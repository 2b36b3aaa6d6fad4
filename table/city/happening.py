"""One unattended scene: played, or held for the GM, and written up."""

from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from attrs import evolve, frozen

from ...agents.deeds import stock_of
from ...agents.planning.intent import PATIENCE, Intent
from ...agents.scripts import PolicyFault
from ...npcs.graph.aims import WRITTEN
from ...npcs.graph.holds import tied_to
from ...npcs.graph.plans import Plot
from ...npcs.graph.ties import KnownFor, Pile, Secret
from ...npcs.graph.town_facts import Errand, Pursuit, Stirred
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules.errors import SuasionError
from ..consequences.events import Changed
from ..engine.event import Event
from ..engine.table import Table
from ..narration.narrator import say
from ..scenes.events import Did
from .events import Happened
from .holding import held_after, held_at_once, hold, is_forbidden
from .lasting import Alteration
from .news import set_going
from .scenes import play_step
from .upshot import Heard, said

NOTABLE = 4
ANSWERS = ("revenge", "reckoning", "defense", "affront", "goodwill", "gratitude")
"""The turns that are only how someone takes a deed."""


@frozen
class Response:
    who: str
    culprit: str
    key: str
    """Of its phrase under `answer`."""


@frozen(slots=False)
class Happening:
    number: int
    day: int
    kind: str
    actor: str
    target: str
    faction: str
    says: Phrase
    motive: Phrase
    weight: float = 0
    heard: Heard = "secret"
    is_held: bool = False
    follows: tuple[int, ...] = ()
    events: tuple[Event, ...] = ()
    """The last sums up the rest. A draft leaves out the rolls: see `Draft.scene`."""
    weekday: str = ""
    storyline: str | None = None
    altered: tuple[Alteration, ...] = ()
    serves: str = ""
    """The kind of aim that it is a step toward."""
    reaction: Response | None = None
    """If it is only how someone takes a deed."""
    answers: tuple[Phrase, ...] = ()
    """Of a headline: how others took it, in brief."""

    @property
    def changes(self) -> list[str]:
        """What it altered for good, the weightiest first."""
        return [each.text for each in self.altered]

    @property
    def aftermath(self) -> list[str]:
        return [*self.changes, *dict.fromkeys(map(say, self.answers))]

    @property
    def is_grave(self) -> bool:
        """A death, a capture or a faction's fall."""
        return any(each.is_grave for each in self.altered)

    @property
    def names_its_side(self) -> bool:
        return self.is_held and self.says.slots.get("behind") == self.faction

    @property
    def pattern(self) -> str:
        """What it is one more of: its deed, or else its kind of scene."""
        deeds = (event.deed for event in self.events if isinstance(event, Did))
        return next((deed.like or deed.text or deed.act.verb for deed in deeds), self.kind)

    @property
    def text(self) -> str:
        return say(self.says)

    @property
    def why(self) -> str:
        return say(self.motive)

    @property
    def is_notable(self) -> bool:
        return self.weight >= NOTABLE

    def as_json(self) -> dict[str, Any]:
        keys = (
            "number day kind actor target faction text why weight heard is_held follows is_notable"
        )
        data = {key: getattr(self, key) for key in (*keys.split(), "storyline", "changes")}
        return data | {"answers": [*map(say, self.answers)]}


def happen(
    table: Table, intent: Intent, number: int, follows: Sequence[Happening] = ()
) -> Happening:
    world, day, actor, target = table.world, table.world.calendar.day, intent.actor, intent.target
    changes, start = len(world.journal), len(table.events)
    table.storyline = intent.storyline
    causes = tuple(event.number for each in follows for event in each.events[-1:])
    numbers, why = tuple(each.number for each in follows), intent.why
    told = partial(Happening, number, day, intent.kind, actor, target, intent.faction)
    if not (held := held_at_once(world, intent)):
        table.causes = causes
        try:
            upshot = table.play(play_step(table, intent))
        except PolicyFault:
            raise
        except SuasionError as refusal:
            # The rules have the last word: an earlier scene may have left the actor unable.
            _record(world, intent, tries=PATIENCE)
            balked = told(
                said("upshot.balked", intent), Phrase.parse(str(refusal)), follows=numbers
            )
            return evolve(balked, kind="balk")
        if is_forbidden(world, table.events[start:], world.journal[changes:]):
            world.rewind(changes)
            del table.events[start:]
            _record(world, intent, tries=PATIENCE)
            balked = told(said("upshot.balked", intent), Phrase("why.ruled out"), follows=numbers)
            return evolve(balked, kind="balk")
        held = held_after(world, intent, table.events[start:])
    if held:
        world.rewind(changes)
        del table.events[start:]
        hold(world, held)
        _record(world, intent, tries=PATIENCE)
        return told(held.text, why, is_held=True, follows=numbers)
    played = table.events[start:]
    spread = {_make_known(table, each) for each in played if isinstance(each, Did)}
    # What the world file has someone after, they keep at for as long as they gain ground.
    is_keen = upshot.has_gained and intent.aim is not None and intent.aim.kind in WRITTEN
    _record(world, intent, PATIENCE if upshot.is_final else int(not is_keen), upshot.is_done)
    causes += tuple(event.number for event in played if event.LEADS)[-1:]
    summary = Happened(
        actor, target, upshot.announced or upshot.says, outcome=intent.kind, causes=causes
    )
    table.record(summary, only=[EVERYONE] if upshot.announced else ())
    if any(isinstance(e, Changed) and e.clause.test == "holds" and e.is_so for e in played):
        spread.add("public")  # Nobody takes an office in secret.
    heard = max([upshot.heard, *spread], key=get_args(Heard).index)
    return told(
        upshot.says,
        why,
        upshot.weight,
        heard,
        follows=numbers,
        events=(*played, summary),
        serves=intent.aim.kind if intent.aim else "",
        reaction=_reaction(intent) if upshot.is_done else None,
    )


def _reaction(intent: Intent) -> Response | None:
    turn, goal = intent.turn, intent.goal
    if turn and turn.kind in ANSWERS:
        return Response(intent.faction or intent.actor, turn.toward, turn.kind)
    is_stirred = any(isinstance(fact, Stirred) for fact in intent.rests_on)
    if intent.kind == "change" and is_stirred and goal and not goal.destroy:
        return Response(intent.actor, goal.node, str(goal.virtue))
    return None


def _make_known(table: Table, did: Did) -> Heard:
    """A deed that was not done in public is let slip, or else is something to hide."""
    world, who, act = table.world, did.actor, did.deed.act
    if EVERYONE in did.witnesses:
        return "public"
    stock = stock_of(world, did.deed)
    fame = world.get(KnownFor, world.face_of(who), act.node, act.verb)
    is_seen = not {who, did.target}.issuperset(did.witnesses)
    if not stock or stock.seen == "secret":
        # A world file lists secrets by name alone, so two who do the same need two names.
        name = f"deed {stable_hash(who) % 10**6} {act}"
        if (
            act.verb in ("harm", "betray")
            and stock
            and not (is_seen or world.get(Secret, who, who, name))
        ):
            secret = Secret(who, who, (), name, deed=did.deed, asker=did.target)
            world.put(secret.told(*filter(None, [did.target]), *_confidant(table, who, act.node)))
    elif fame and did.target and not is_seen:
        set_going(world, fame, (who,))
        return "rumor"
    return "rumor" if is_seen else "secret"


def _confidant(table: Table, who: str, victim: str) -> list[str]:
    """Nobody keeps a secret alone: one close friend is told, if there is one to tell."""
    world = table.world
    close = [name for name in tied_to(world, who) if world.is_close(who, name) and name != victim]
    npcs = [name for name in close if not world.sheet(name).pc]
    return table.rng.sample(npcs, min(1, len(npcs)))


def _record(world: World, intent: Intent, tries: int = 1, is_done: bool = False) -> None:
    """Note the attempt. An errand or a stirring is used up by it, however it went."""
    world.drop(*(fact for fact in intent.rests_on if isinstance(fact, Errand | Stirred)))
    if intent.kind == "do" or tries > 1:
        world.drop(*(fact for fact in intent.rests_on if isinstance(fact, Plot)))
    if intent.turn or not intent.target:
        return
    actor, target, matter = intent.actor, intent.target, intent.matter
    past = world.get(Pursuit, actor, target, matter)
    is_same = past and (not intent.aim or past.aim in ("", intent.aim.key))
    tries += past.tries if past and is_same else 0
    now = Pursuit(actor, target, matter, world.calendar.day, tries, is_done)
    now = now.but(aim=intent.aim.key, storyline=intent.storyline) if intent.aim else now
    # Only a pile is taken up again, and then its reasons are needed.
    is_open = intent.goal and world.get(Pile, actor, target, str(intent.goal))
    world.put(
        now.but(why=intent.why, sent_by=intent.sent_by, faction=intent.faction) if is_open else now
    )
    if (
        is_done
        and intent.goal
        and intent.kind
        in (
            "ask",
            "lean",
            "blackmail",
            "rally",
            "petition",
        )
    ):
        _close(world, intent, now.but(matter=intent.goal.contested))


def _close(world: World, intent: Intent, done: Pursuit) -> None:
    """Everyone who was after this can stop."""
    target, matter = done.toward, done.matter
    rivals: list[Pile | Errand] = [*world.into(Pile, target), *world.into(Errand, target)]
    world.drop(*(r for r in rivals if r.goal.contested == matter and not world.sheet(r.who).pc))
    for name in filter(world.is_character, (intent.actor, intent.sent_by)):
        world.put(done.but(who=name))
