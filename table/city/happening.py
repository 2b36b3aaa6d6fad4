"""One unattended scene: played, or held for the GM, and written up."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import evolve, frozen

from ...agents.planning.planner import PATIENCE, Intent
from ...agents.scripts import PolicyFault
from ...npcs.graph.holds import tied_to
from ...npcs.graph.ties import KnownFor, Pile, Secret
from ...npcs.graph.town_facts import Errand, Pursuit, Stirred
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules.errors import SuasionError
from ..engine.event import Event
from ..engine.table import Table
from ..narration.narrator import say
from ..scenes.events import Did
from .events import Happened
from .holding import held_after, held_at_once, hold, is_forbidden
from .lasting import Alteration
from .news import set_going
from .scenes import SCENES
from .upshot import Heard, said

NOTABLE = 4
HUSHED = 0.45
"""The chance that a harm done for someone stays between the two of them, as a secret."""


@frozen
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

    @property
    def changes(self) -> list[str]:
        """What it altered for good, the weightiest first."""
        return [each.text for each in self.altered]

    @property
    def is_grave(self) -> bool:
        """A death, a capture or a faction's fall."""
        return any(each.is_grave for each in self.altered)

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
        return {key: getattr(self, key) for key in (*keys.split(), "storyline", "changes")}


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
            upshot = table.play(SCENES[intent.kind](table, intent))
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
    is_rumored = [_make_known(table, each) for each in played if isinstance(each, Did)]
    _record(world, intent, is_done=upshot.is_done)
    causes += tuple(event.number for event in played if event.LEADS)[-1:]
    summary = Happened(
        actor, target, upshot.announced or upshot.says, outcome=intent.kind, causes=causes
    )
    table.record(summary, only=[EVERYONE] if upshot.announced else ())
    heard = "rumor" if upshot.heard == "secret" and any(is_rumored) else upshot.heard
    return told(upshot.says, why, upshot.weight, heard, follows=numbers, events=(*played, summary))


def _make_known(table: Table, did: Did) -> bool:
    """One who does a deed for someone lets it slip or, now and then, has something to hide."""
    world, who, act = table.world, did.actor, did.deed.act
    fame = did.target and world.get(KnownFor, world.face_of(who), act.node, act.verb)
    if not fame:
        return False
    if is_hushed := act.verb in ("harm", "betray") and table.rng.random() < HUSHED:
        # A world file lists secrets by name alone, so two who do the same need two names.
        name = f"deed {stable_hash(who) % 10**6} {act}"
        if not world.get(Secret, who, who, name):
            secret = Secret(who, who, (did.target,), name, deed=did.deed, asker=did.target)
            world.put(secret.told(*_confidant(table, who, act.node)))
    else:
        set_going(world, fame, (who,))
    return not is_hushed


def _confidant(table: Table, who: str, victim: str) -> list[str]:
    """Nobody keeps a secret alone: one close friend is told, if there is one to tell."""
    world = table.world
    close = [name for name in tied_to(world, who) if world.is_close(who, name) and name != victim]
    npcs = [name for name in close if not world.sheet(name).pc]
    return table.rng.sample(npcs, min(1, len(npcs)))


def _record(world: World, intent: Intent, tries: int = 1, is_done: bool = False) -> None:
    """Note the attempt. An errand or a stirring is used up by it, however it went."""
    world.drop(*(fact for fact in intent.rests_on if isinstance(fact, Errand | Stirred)))
    if intent.turn or not intent.target:
        return
    actor, target, matter = intent.actor, intent.target, intent.matter
    past = world.get(Pursuit, actor, target, matter)
    tries += past.tries if past else 0
    now = Pursuit(actor, target, matter, world.calendar.day, tries, is_done)
    # Only a pile is taken up again, and then its reasons are needed.
    is_open = intent.goal and world.get(Pile, actor, target, str(intent.goal))
    world.put(
        now.but(why=intent.why, sent_by=intent.sent_by, faction=intent.faction) if is_open else now
    )
    if is_done and intent.goal and intent.kind in ("ask", "lean", "blackmail", "rally"):
        _close(world, intent, now.but(matter=intent.goal.contested))


def _close(world: World, intent: Intent, done: Pursuit) -> None:
    """Everyone who was after this can stop."""
    target, matter = done.toward, done.matter
    rivals: list[Pile | Errand] = [*world.into(Pile, target), *world.into(Errand, target)]
    world.drop(*(r for r in rivals if r.goal.contested == matter and not world.sheet(r.who).pc))
    for name in filter(world.is_character, (intent.actor, intent.sent_by)):
        world.put(done.but(who=name))
