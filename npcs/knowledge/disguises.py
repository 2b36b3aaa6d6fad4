"""Who goes by another name: one who wears a persona, and one who is yet to be heard of."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import TypeVar

from attrs import frozen

from ..graph.graph import FactGraph
from ..graph.ties import Mask, Membership
from ..sheets.names import EVERYONE, Name
from ..sheets.references import References, Renaming, with_names
from .hearsay import has_heard

T = TypeVar("T")
SOMEONE = "someone"
"""What a hidden character or faction goes by."""


@frozen
class Disguise:
    """As it was at one moment. Learning whose it is does not rewrite the past."""

    wearer: Name
    persona: Name
    known_to: tuple[Name, ...]

    def fools(self, viewer: str) -> bool:
        return viewer not in self.known_to


def disguise_of(world: FactGraph, who: str, persona: str = "") -> Disguise | None:
    """By default, for the persona that it is wearing."""
    mask = world.get(Mask, who, persona or world.face_of(who))
    if not mask or EVERYONE in mask.known_by:
        return None
    members = (tie.who for name in mask.known_by for tie in world.into(Membership, name))
    return Disguise(who, mask.toward, (who, *mask.known_by, *members))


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
        asked = References(own)
        worn += (d for d in unheard_of(world, References(said), [viewer]) if d.wearer not in asked)
    return covered(said, worn, viewer)


def covered(value: T, disguises: Iterable[Disguise], viewer: str) -> T:
    """With the names that the viewer goes by. Of two for one wearer, the first is used."""
    names = {each.wearer: each.persona for each in reversed([*disguises]) if each.fools(viewer)}
    return with_names(value, names, conceal=True) if names else value
