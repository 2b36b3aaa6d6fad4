"""Telling which of the names that have left a world file were only changed."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import partial

from ...agents.policy import because
from ...npcs.graph.cast import find_name
from ...npcs.graph.states import FactionSheet, Sheet
from ...npcs.graph.ties import Mask
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.references import with_names
from ...npcs.world import World
from ...rules.errors import SuasionError, nearest, quoted
from ...rules.words import folded
from ..engine.choosing import Wording, choose
from ..engine.steps import GM, Scene
from ..engine.table import Table

MOST_OFFERED = 5
Renames = dict[str, str]


def find_renames(
    table: Table, base: World, fresh: World, told: Mapping[str, str], retiring: Collection[str]
) -> Scene[Renames]:
    """Each old name with its new one. The GM is asked about those that are not told or plain."""
    world, taken = table.world, set(table.world.graph)
    renames: Renames = {}
    for typed_old, typed_new in told.items():
        old = find_name("name", typed_old, world.nodes())
        new = find_name("name in the file", typed_new, fresh.nodes())
        if new in taken or fresh.is_character(old):
            raise SuasionError(f"{quoted(old)} and {quoted(new)} are both in use. Check the names.")
        renames[old] = new
        taken.add(new)
    gone = [name for name in base.names() if not fresh.is_character(name)]
    settled = {*renames, *(find_name("removed character", name, gone) for name in retiring)}
    for kind in (FactionSheet, Sheet):
        before, after = ({each.who for each in side.every(kind)} for side in (base, fresh))
        left = [name for name in sorted(before - after - settled) if world.get(kind, name)]
        arrived = sorted(after - before - taken)
        if left and arrived:
            renames |= yield from _match(table, base, fresh, left, arrived)
    for before, after in _small_sets(base, fresh, renames):
        lost, gained = before - after - settled, after - before - taken
        if len(lost) == len(gained) == 1:
            renames[lost.pop()] = gained.pop()
    return renames


def _match(
    table: Table, base: World, fresh: World, left: list[str], arrived: list[str]
) -> Scene[Renames]:
    """A sheet that is the same in all but its name settles it."""
    by_sheet = defaultdict(list)
    for name in arrived:
        by_sheet[_nameless(fresh, name)].append(name)
    renames: Renames = {}
    for old in left:
        if (sheet := _nameless(base, old)) and len(by_sheet[sheet]) == 1:
            renames[old] = by_sheet.pop(sheet)[0]
    unclaimed = sorted({*arrived} - {*renames.values()})
    for old in left:
        if unclaimed and old not in renames and (new := (yield from _ask(table, old, unclaimed))):
            renames[old] = new
            unclaimed.remove(new)
    return renames


def _nameless(world: World, name: str) -> str:
    """All of a sheet but its name, or nothing if there is no more to it."""
    sheet = world.character(name) if world.is_character(name) else world.faction(name)
    return "" if sheet == type(sheet)(name) else repr(with_names(sheet, {name: "?"}))


def _ask(table: Table, old: str, arrived: list[str]) -> Scene[str]:
    words = set(folded(old).split())
    alike = (new for new in arrived if words & set(folded(new).split()))
    likely = next(alike, None) or nearest(old, arrived)
    ranked = sorted(arrived, key=lambda name: name != likely)
    options = {name: Phrase("to", name=name) for name in ranked[:MOST_OFFERED]}
    wording = partial(Wording, {}, options | {"retire": Phrase("retire")})
    advice = because(likely or "retire")
    decision = yield from choose(table, GM, "renamed", (*ranked, "retire"), advice, old, wording)
    return "" if decision.move == "retire" else decision.move


def _small_sets(base: World, fresh: World, renames: Renames) -> Iterator[tuple[set[str], set[str]]]:
    """The crowds, and each character's personas, before and after: one for one is a renaming."""
    yield {each.name for each in base.setting.crowds}, {each.name for each in fresh.setting.crowds}
    for who in sorted({mask.who for mask in base.every(Mask)}):
        before, after = base.out(Mask, who), fresh.out(Mask, renames.get(who, who))
        yield {mask.toward for mask in before}, {mask.toward for mask in after}
