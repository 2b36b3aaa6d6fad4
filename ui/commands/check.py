from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...rules.words import counted
from ...table import operations as ops
from ..output import columns, fields_of, if_slow
from ..parameters import taking
from ..reports import Shown, on_world

MOST_MEANINGS = 25


@on_world(Path)
@taking(ops.check)
def command(world_path: Path, **how: Any) -> Shown:
    found = ops.check(world_path, **how, progress=if_slow)
    lines = [
        f"{world_path} is sound: {counted(len(found.characters), 'character')}, "
        f"{counted(len(found.factions), 'faction')}.",
        *([f"Ideals and practices: {', '.join(found.ideals)}"] if found.ideals else []),
        *(f"To review: {guess}" for guess in found.review),
        *found.notes,
        *_meaning_lines(found.meanings),
        *(_playtest_lines(found.playtest, how["games"]) if found.playtest else ()),
    ]
    return {key: v for key, v in fields_of(found).items() if v is not None}, lines


def _meaning_lines(meanings: list["ops.Meaning"]) -> Iterator[str]:
    if meanings:
        yield "With no effects of their own, these are taken so:"
    for each in sorted(meanings, key=lambda each: each.is_known)[:MOST_MEANINGS]:
        like = each.like if each.is_known else f"not understood, so only {each.like}"
        yield f"  {each.text} ({like}): {'; '.join(each.effects) or 'nothing changes'}"
    if (more := len(meanings) - MOST_MEANINGS) > 0:
        yield f"  and {more:,} more, which --json lists"
    if not all(each.is_known for each in meanings):
        yield "Where that is wrong, give it effects, or a `like` from `suasion schema --deeds`,"
        yield "or `like: nothing` if it is only a step toward something else."


def _playtest_lines(tested: "ops.Playtest", games: int) -> Iterator[str]:
    records = tested.bots.values()
    endings = dict.fromkeys(title for record in records for title in record.endings)

    def row(label: str, counts: list[int]) -> list[str]:
        return [label[:46], *(f"{count / games:.0%}" if count else "-" for count in counts)]

    rows = [
        [f"{counted(games, 'game')} each", *tested.bots],
        row("Objective reached", [record.won for record in records]),
        row("Best ending", [record.best for record in records]),
        *(row(f"  {e}", [record.endings.get(e, 0) for record in records]) for e in endings),
    ]
    yield ""
    yield from columns(rows, "<>>>")
    if tested.ways:
        yield "\nWays that won:"
        yield from columns([[f"  {way}", count] for way, count in tested.ways.items()], "<>")
    yield ""
    unreached = {kind: names for kind, names in tested.unreached.items() if names}
    for kind, names in unreached.items():
        yield f"Never reached, of the {kind}: {', '.join(names)}"
    if not unreached:
        yield "Every ending, act, secret and lead was reached."
