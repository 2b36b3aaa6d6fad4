"""Dealings with someone in disguise are kept under its true name, which must not be shown."""

from collections.abc import Iterable

from attrs import frozen

from ..graph.fact import Change, Fact, net_changes
from ..graph.graph import FactGraph
from ..graph.ties import Bond, Knowable, KnownFor, Mask, Trait
from ..graph.town_facts import Unseen
from ..sheets.names import Name
from .outlook import CommonGround, Outlook


@frozen
class Veil(Unseen):
    """From a player's character to one whom it has met only as a persona."""

    persona: Name = ""
    changes: tuple[Change, ...] = ()
    """Each fact about the wearer that those meetings changed, with how it was before them."""

    @property
    def key(self) -> str:
        return self.persona


def draw_veil(world: FactGraph, viewer: str, wearer: str, persona: str, since: int) -> None:
    """Hide from a viewer what has changed about a wearer since that place in the journal."""
    veil = world.get(Veil, viewer, wearer, persona) or Veil(viewer, wearer, persona)
    touching = (
        change
        for at, change in net_changes([*veil.changes, *world.journal[since:]]).items()
        if wearer in (at.who, at.toward) and at.kind != Veil.__name__
    )
    world.put(Veil(viewer, wearer, persona, tuple(touching)))


def shown_to(world: FactGraph, *viewers: str) -> Outlook:
    """What may be put before the players of these characters: what they all know."""
    veils = [v for name in viewers for v in world.out(Veil, name) if not _is_lifted(world, v)]
    giveaways = _ties_to_the_hidden(world, viewers)
    if veils or giveaways:
        world = world.copy()
        world.drop(*_each(change.after for veil in veils for change in veil.changes))
        world.put(*_each(change.before for veil in veils for change in veil.changes))
        world.drop(*giveaways)
    return CommonGround(world, viewers) if viewers[1:] else Outlook(world, viewers[0])


def _ties_to_the_hidden(world: FactGraph, viewers: tuple[str, ...]) -> list[Knowable]:
    """Even a public tie would name someone who is yet to be heard of."""
    return [
        tie
        for name in sorted(world.hidden)
        if not all(Outlook(world, viewer).has_heard_of(name) for viewer in viewers)
        for tie in (*world.into(Trait, name), *world.into(KnownFor, name), *world.into(Bond, name))
        if (tie.who,) != viewers
    ]


def _is_lifted(world: FactGraph, veil: Veil) -> bool:
    mask = world.get(Mask, veil.toward, veil.persona)
    return not mask or world.knows(veil.who, mask.known_by)


def _each(facts: Iterable[Fact | None]) -> list[Fact]:
    return [fact for fact in facts if fact]
