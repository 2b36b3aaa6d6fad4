"""Crowds in plain text and as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..rules.house import RESULTS
from .output import columns, fields_of, percent
from .reports import Shown

if TYPE_CHECKING:
    from ..table.operations import Census, Mood, Reception, SpeechOdds, Swayed


def _table(heads: Sequence[str], rows: Sequence[Sequence[Any]]) -> list[str]:
    body = [[name, *(f"{number:,.0f}" for number in numbers)] for name, *numbers in rows]
    return columns([["", *heads], *body], "<" + ">" * len(heads))


def show_speech(heard: Reception, words: str, can_meet: bool) -> Shown:
    rows = [(b.bloc, b.size, b.won, b.wavering, b.unmoved) for b in heard.blocs]
    lost = sum(bloc.lost for bloc in heard.blocs)
    said = [f"{heard.won:,} of {heard.size:,} will {words}."]
    if heard.gained != heard.won:
        said.append(f"{heard.gained:,} of them are new.")
    if lost:
        said.append(f"The heckler turned {lost:,} the other way.")
    if heard.swing and len(rows) > 1:
        said.append(f"The swing: {heard.swing}.")
    lines = [*_table(("size", "won", "wavering", "unmoved"), rows), " ".join(said)]
    if heard.first:
        hint = f' (`suasion meet CAMPAIGN "{heard.first}"` gives them a sheet)' * can_meet
        lines.append(f"First to move: {heard.first}{hint}.")
    sums = "size", "won", "gained", "share", "swing", "blocs"
    return fields_of(heard) | {name: getattr(heard, name) for name in sums}, lines


def show_odds(odds: SpeechOdds, words: str, needs: float, suggested: SpeechOdds | None) -> Shown:
    rows = [(b.bloc, b.size, b.won, b.wavering, b.unmoved) for b in odds.blocs]
    size, won = sum(b.size for b in odds.blocs), sum(b.won for b in odds.blocs)
    low, middle, high = map(odds.percentile, (10, 50, 90))
    chance = odds.chance_of(needs / 100)
    lines = [
        *_table(("size", "won", "wavering", "unmoved"), rows),
        f"On average {won:,.0f} of {size:,} will {words} ({percent(won / max(1, size))}).",
        f"Eight speeches in ten win from {low:.0%} to {high:.0%} of them, "
        f"and about {chance:.0%} win {needs:g}% or more.",
    ]
    spread = {"low": low, "median": middle, "high": high, "needs": needs, "chance": chance}
    if suggested and suggested.willpower:
        spread["chance_as_suggested"] = bolder = suggested.chance_of(needs / 100)
        if round(bolder, 2) != round(chance, 2):
            lines.append(f"With Willpower spent as suggested, about {bolder:.0%} do.")
    return {"blocs": odds.blocs, "size": size, "won": won, **spread}, lines


def show_moods(moods: list[Mood]) -> Shown:
    rows = [(mood.bloc, *mood.results.values()) for mood in moods]
    return {"blocs": moods}, _table(RESULTS, rows)


def show_sway(blocs: list[Swayed], demanded: bool) -> Shown:
    heads = ("size", "reached", "complied", "refused")[: 4 if demanded else 2]
    rows = [(each.bloc, *(getattr(each, head) for head in heads)) for each in blocs]
    return {"blocs": blocs}, _table(heads, rows)


def show_census(blocs: list[Census]) -> Shown:
    lines = []
    for each in blocs:
        lines.append(f"{each.bloc}: {each.size:,}")
        lines += [f"  {line}" for line in columns([(f"{n:,}", t) for t, n in each.counts], "><")]
    return {"blocs": blocs}, lines
