"""How one character takes another: rolled once, and then remembered."""

from attrs import frozen

from ...npcs.graph.cast import Cast
from ...npcs.graph.ties import Impression
from ...npcs.terms.reaction import attitude, see_through_chance, standing
from ...rules.errors import SuasionError
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..narration.narrator import say
from ..scenes import meeting
from .names import find_face


@frozen
class Reaction:
    viewer: str
    subject: str
    result: str
    roll: int
    modifier: int
    total: int
    reputation: int
    saw_through: bool
    parts: tuple[tuple[str, int], ...]


@resumable
def react(table: Table, viewer: str, subject: str) -> Scene[Reaction]:
    """Roll how `viewer` takes `subject`, a character or a persona. A campaign remembers it.

    A player's character rolls only to see through an act.
    """
    world = table.world
    viewer, subject = world.find(viewer), find_face(world, subject)
    if world.sheet(viewer).pc:
        if viewer != subject and see_through_chance(world, viewer, subject):
            saw_through = yield from meeting.look_closely(table, viewer, subject)
            return Reaction(viewer, subject, "", 0, 0, 0, 0, saw_through, ())
        raise SuasionError(f"{viewer} is a player's character. Ask the player how they feel.")
    return _reaction(world, viewer, subject, (yield from meeting.react(table, viewer, subject)))


def remembered_reaction(cast: Cast, viewer: str, subject: str) -> Reaction | None:
    """How `viewer` takes `subject` today, if that has been rolled."""
    viewer, subject = cast.find(viewer), find_face(cast, subject)
    felt = attitude(cast, viewer, subject)
    return _reaction(cast, viewer, subject, felt) if felt else None


def _reaction(cast: Cast, viewer: str, subject: str, felt: str) -> Reaction:
    first = cast.of(Impression, viewer, subject)
    stands = standing(cast, viewer, subject, first.saw_through)
    sums = first.d20, stands.modifier, first.d20 + stands.modifier, stands.reputation
    return Reaction(
        viewer,
        subject,
        felt,
        *sums,
        first.saw_through,
        tuple((say(what), n) for what, n in stands.parts),
    )
