"""Crowds in plain text and as JSON."""

from collections.abc import Sequence
from typing import Any

import attrs

from ..rules.house import RESULTS
from ..table.crowds.census import Census
from ..table.crowds.forecast import Forecast
from ..table.crowds.moods import Finding, Mood
from ..table.crowds.speech import Reception
from ..table.crowds.swaying import Swayed
from .output import columns, percent

Shown = tuple[dict[str, Any], list[str]]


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
    totals = {name: getattr(heard, name) for name in ("size", "won", "gained", "share", "swing")}
    blocs = [attrs.asdict(bloc) for bloc in heard.blocs]
    return {**attrs.asdict(heard), **totals, "blocs": blocs}, lines


def show_forecast(odds: Forecast, words: str, needs: float) -> Shown:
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
    blocs = [attrs.asdict(bloc) for bloc in odds.blocs]
    spread = {"low": low, "median": middle, "high": high, "needs": needs, "chance": chance}
    return {"blocs": blocs, "size": size, "won": won, **spread}, lines


def show_moods(moods: list[Mood]) -> Shown:
    rows = [(mood.bloc, *mood.results.values()) for mood in moods]
    return {"blocs": [attrs.asdict(mood) for mood in moods]}, _table(RESULTS, rows)


def show_sway(blocs: list[Swayed], demanded: bool) -> Shown:
    heads = ("size", "reached", "complied", "refused")[: 4 if demanded else 2]
    rows = [(each.bloc, *(getattr(each, head) for head in heads)) for each in blocs]
    return {"blocs": [attrs.asdict(each) for each in blocs]}, _table(heads, rows)


def show_findings(found: list[Finding]) -> Shown:
    # Each was told as it was learned.
    return {"findings": [attrs.asdict(each) for each in found]}, []


def show_census(blocs: list[Census]) -> Shown:
    lines = []
    for each in blocs:
        lines.append(f"{each.bloc}: {each.size:,}")
        lines += [f"  {line}" for line in columns([(f"{n:,}", t) for t, n in each.counts], "><")]
    return {"blocs": [attrs.asdict(each) for each in blocs]}, lines
