"""Who goes by another name: one who wears a persona, and one who is yet to be heard of."""

from collections.abc import Iterable
from typing import TypeVar

from attrs import frozen

from ..graph.graph import FactGraph
from ..graph.states import Guise
from ..graph.ties import Mask, Membership
from ..sheets.names import EVERYONE, Name
from ..sheets.references import names_in, with_names
from .outlook import Outlook

T = TypeVar("T")
SOMEONE = "someone"
"""What a hidden character goes by."""


@frozen
class Disguise:
    """As it was at one moment. Learning whose it is does not rewrite the past."""

    wearer: Name
    persona: Name
    known_to: tuple[Name, ...]

    def fools(self, viewer: str) -> bool:
        return viewer not in self.known_to


def disguise_of(world: FactGraph, who: str) -> Disguise | None:
    guise = world.get(Guise, who)
    mask = guise and world.get(Mask, who, guise.persona)
    if not mask or EVERYONE in mask.known_by:
        return None
    members = (tie.who for name in mask.known_by for tie in world.into(Membership, name))
    return Disguise(who, mask.toward, (who, *mask.known_by, *members))


def unheard_of(
    world: FactGraph, said: object, speaker: str, hearers: Iterable[str]
) -> list[Disguise]:
    """For each hidden character in what is said, which of those present know the name."""
    hidden = sorted(world.hidden & names_in(said))
    if hidden and EVERYONE in (hearers := list(hearers)):
        hearers = world.names()
    return [
        Disguise(
            name, SOMEONE, (speaker, *(h for h in hearers if Outlook(world, h).has_heard_of(name)))
        )
        for name in hidden
    ]


def covered(value: T, disguises: Iterable[Disguise], viewer: str) -> T:
    """With the names that the viewer goes by. Of two for one wearer, the first is used."""
    names = {each.wearer: each.persona for each in reversed([*disguises]) if each.fools(viewer)}
    return with_names(value, names, conceal=True) if names else value
