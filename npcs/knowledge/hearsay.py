"""Who has heard of a hidden character or faction.

That everyone knows of a tie to one, or of a Paradigm about one, does not count: those wait.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from attrs import evolve

from ..graph.fact import KINDS, Address, Change, Fact, Tie
from ..graph.graph import FactGraph
from ..graph.states import FactionSheet, Sheet, Unnamed
from ..graph.ties import Bond, Impression, KnownFor, Learned, Mask, Membership, Secret, Trait
from ..graph.town_facts import News
from ..sheets.character import Character
from ..sheets.names import EVERYONE
from ..sheets.references import References, spelled_out
from .veils import Veil

TIES = (Trait, Membership, Bond)


def has_heard(world: FactGraph, viewer: str, name: str) -> bool:
    return name not in world.hidden or world.knows(viewer, _knowers(world, name))


def _knowers(world: FactGraph, name: str) -> set[str]:
    """Characters, and factions for their members."""
    if not world.hearsay:
        veils = [v for v in world.every(Veil) if not v.is_lifted(world)]
        # What passed with its persona is no word of it.
        masked = {
            (veil.toward, veil.who, change.after.address)
            for veil in veils
            for change in veil.changes
            if change.after and not isinstance(change.before, Learned | Impression)
        }
        world.hearsay.update({each: {each} for each in world.hidden})
        ties = [
            (each, fact.address if masked else None, knowers)
            for each in world.hidden
            for fact, knowers in _ties(world, each)
        ]
        for each, address, knowers in (*ties, *_mentions(world)):
            if masked:
                knowers = [who for who in knowers if (each, who, address) not in masked]
            world.hearsay[each].update(knowers)
    return world.hearsay[name]


def hear_of(world: FactGraph, hearer: str, names: Iterable[str]) -> None:
    for name in sorted(world.hidden.intersection(names)):
        if hearer == EVERYONE and (faction := world.get(FactionSheet, name)):
            world.put(faction.but(faction=evolve(faction.faction, hidden=False)))
        elif hearer == EVERYONE and world.is_character(name):
            world.put_sheet(evolve(world.sheet(name), hidden=False))
        elif unnamed := world.get(Unnamed, name):
            world.put(unnamed.but(known_by=tuple(sorted({*unnamed.known_by, hearer}))))
        elif world.is_character(hearer) and not has_heard(world, hearer, name):
            world.put(learned := world.of(Learned, hearer, name))
            for veil in world.between(Veil, hearer, name):
                met = Change(Learned(hearer, name), learned)
                others = (c for c in veil.changes if not c.after or c.after != learned)
                world.put(veil.but(changes=(met, *others)))


@contextmanager
def keeping_hidden(world: FactGraph) -> Iterator[None]:
    """To delete a hidden name, or a faction's last secret member, does not make it known."""
    knowers = {name: _knowers(world, name) for name in sorted(world.hidden)}
    yield
    for name, known_by in knowers.items():
        faction = world.get(FactionSheet, name)
        is_settled = faction and (
            faction.faction.hidden is not None or world.into(Membership, name)
        )
        unnamed = Unnamed(name, tuple(sorted(known_by - {name})))
        if is_settled or world.is_character(name):
            world.drop(unnamed)
        elif name not in world.hidden:
            world.put(unnamed)


def _ties(world: FactGraph, name: str) -> Iterator[tuple[Fact, Iterable[str]]]:
    """Each fact that tells of a name, and whom it tells."""
    for kind in TIES:
        for tie in (*world.into(kind, name), *world.out(kind, name)):
            yield tie, {*tie.known_by} - {EVERYONE}
    own: tuple[type[Tie], ...] = (*TIES, KnownFor, Learned, Impression)
    for held in (each for kind in own for each in world.into(kind, name)):
        # A deed done in play has itself taught its doer whatever its words named.
        is_played = isinstance(held, KnownFor) and world.get(News, *held.address[1:])
        yield held, [held.who] if world.is_character(held.who) and not is_played else ()
    yield from ((met, [met.toward]) for met in world.out(Impression, name))
    yield from ((mask, mask.known_by) for mask in world.out(Mask, name))
    if unnamed := world.get(Unnamed, name):
        yield unnamed, unnamed.known_by
    if faction := world.get(FactionSheet, name):
        yield faction, faction.faction.agents


def _mentions(world: FactGraph) -> Iterator[tuple[str, Address, Iterable[str]]]:
    """Each hidden name in a secret, a sheet or an item's name or text, with whom that tells."""
    hidden, unread = frozenset(world.hidden), world.unread
    if world.mentions is None or any(each.kind == "Setting" for each in unread):
        world.mentions = {}
        unread.update(fact.address for fact in (*world.every(Secret), *world.every(Sheet)))
    while unread:
        at = unread.pop()
        world.mentions.pop(at, None)
        if found := [*_named_in(world, world.get(KINDS[at.kind], *at[1:]), hidden)]:
            world.mentions[at] = found
    for at, found in world.mentions.items():
        yield from ((name, at, knowers) for name, knowers in found if name in hidden)


def _named_in(
    world: FactGraph, fact: Fact | None, hidden: frozenset[str]
) -> Iterator[tuple[str, Iterable[str]]]:
    if isinstance(fact, Secret):
        yield from ((name, (fact.who, *fact.known_by)) for name in fact.tells_of(hidden))
    elif isinstance(fact, Sheet):
        sheet, items = fact.character, world.setting.items
        if hidden not in sheet.memo:
            sheet.memo[hidden] = _told(sheet, hidden)
        yield from sheet.memo[hidden]
        for key in (key for key in sheet.items if key in items):
            read = spelled_out(hidden, f"{key}\n{items[key].text}")
            yield from ((name, [fact.who]) for name in read)


def _told(sheet: Character, hidden: frozenset[str]) -> list[tuple[str, set[str]]]:
    """A sheet tells its own character, and those who have been let in on a part of it."""
    drives = [
        (evolve(d, known_by=()), {*d.known_by, sheet.name} - {EVERYONE}) for d in sheet.drives
    ]
    own = References(sheet.wants, f"{sheet.concept}\n{sheet.look}")
    parts = [(own, {sheet.name}), *((References(drive), knowers) for drive, knowers in drives)]
    return [(name, knowers) for part, knowers in parts for name in part.among(hidden)]
