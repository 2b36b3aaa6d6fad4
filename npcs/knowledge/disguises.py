"""Who goes by another name: one who wears a persona, and one who is yet to be heard of."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from typing import TypeVar

from attrs import frozen

from ..graph.cast import Cast
from ..graph.fact import Tie, net_changes
from ..graph.graph import FactGraph
from ..graph.states import Guise
from ..graph.ties import Knowable, Mask, Membership
from ..sheets.names import EVERYONE, SOMEONE, Name
from ..sheets.references import References, Renaming, with_names
from .hearsay import has_heard
from .veils import Veil

T = TypeVar("T")
K = TypeVar("K", bound=Knowable)


@frozen
class Disguise:
    """As it was at one moment. Learning whose it is does not rewrite the past."""

    wearer: Name
    persona: Name
    known_to: tuple[Name, ...]

    def fools(self, viewer: str) -> bool:
        return viewer not in self.known_to


def disguise_of(world: Cast, who: str, persona: str = "") -> Disguise | None:
    """By default, for the persona that it is wearing."""
    if (persona := persona or world.face_of(who)) == who:
        return None
    mask = world.get(Mask, who, persona)
    if EVERYONE in (known_by := mask.known_by if mask else ()):
        return None
    members = (tie.who for name in known_by for tie in world.into(Membership, name))
    return Disguise(who, persona, (who, *known_by, *members))


def taken_for(cast: Cast, viewer: str, who: str) -> str:
    """The name that a viewer would put to someone, face to face."""
    worn = disguise_of(cast.own(viewer), who)
    return worn.persona if worn and worn.fools(viewer) else who


def put_to_the_face(cast: Cast, viewer: str, who: str, known: list[K]) -> list[K]:
    """Of one whose mask fools the viewer, only what was learned while it was worn."""
    if not known or (face := taken_for(cast, viewer, who)) == who:
        return known
    world = cast.own(viewer)
    veil = world.get(Veil, viewer, who, face)
    learned = {
        at
        for at, change in net_changes(veil.changes if veil else ()).items()
        if not (isinstance(was := change.before, Knowable) and world.knows(viewer, was.known_by))
    }
    return [fact for fact in known if fact.address in learned]


@contextmanager
def wearing(world: FactGraph, who: str, persona: str) -> Iterator[None]:
    """For a while, and then what was worn before. With no persona, its own face."""
    before = world.of(Guise, who).persona
    world.amend(Guise, who, persona=persona)
    try:
        yield
    finally:
        world.amend(Guise, who, persona=before)


def as_it_began(world: FactGraph, tie: Tie) -> AbstractContextManager[None]:
    """A Task or Obligations from a persona are settled under its name, though the mask is off."""
    ends = (tie.who, tie.toward), (tie.toward, tie.who)
    veils = [v for pair in ends for v in world.between(Veil, *pair)] if world.has(Veil) else []
    for veil in veils:
        if tie.address in net_changes(veil.changes) and not veil.is_lifted(world):
            return wearing(world, veil.toward, veil.persona)
    return nullcontext()


def unheard_of(world: FactGraph, said: References, hearers: Collection[str]) -> list[Disguise]:
    """For each hidden name in what is said, which of those present know it."""
    prose, found = said.dispensable, []
    for name in sorted(world.hidden if prose else world.hidden & said.names):
        if name in said.names or _concealing(name).is_given_away(prose):
            present = world.names() if EVERYONE in hearers else hearers
            knowers = tuple([who for who in present if has_heard(world, who, name)])
            found += [Disguise(name, SOMEONE, knowers)] * (len(knowers) < len(present))
    return found


@cache
def _concealing(name: str) -> Renaming:
    return Renaming({name: SOMEONE}, conceal=True)


def as_told_to(world: FactGraph, viewer: str, said: T, *in_person: str, own: object = ()) -> T:
    """For what is put to a player and is no event. Those there `in_person` go by their faces.

    What the player has itself asked for, its `own`, is said back as it was.
    """
    worn = [each for name in in_person if (each := disguise_of(world, name))]
    if world.hidden:
        asked = References(own).among(world.hidden)
        worn += (d for d in unheard_of(world, References(said), [viewer]) if d.wearer not in asked)
    return covered(said, worn, viewer)


def covered(value: T, disguises: Iterable[Disguise], viewer: str) -> T:
    """With the names that the viewer goes by. Of two for one wearer, the first is used."""
    names = {each.wearer: each.persona for each in reversed([*disguises]) if each.fools(viewer)}
    return with_names(value, names, conceal=True) if names else value
