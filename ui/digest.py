"""A draft in plain text and as JSON: the few events that matter, and then how things stand."""

from collections.abc import Sequence
from typing import Any

from ..rules.words import counted
from ..table.operations import Draft, Happening, Revision
from .output import columns

SUPPORT = "Support, before and after (at a week's end some who were won drift back):"


def digest(draft: Draft, everything: bool = False) -> list[str]:
    shown = {each.number for each in (draft.happenings if everything else draft.headlines)}
    lines = _listed(draft, draft.headlines, shown) or ["Nothing of note happens."]
    if draft.held:
        lines += ["", "Held for the table:", *_listed(draft, draft.held, shown)]
    if everything and draft.rest:
        lines += ["", "And also:", *_listed(draft, draft.rest, shown)]
    moved = [
        each for each in draft.standings if round(100 * each.after) != round(100 * each.before)
    ]
    if moved:
        rows = [(s.crowd, s.faction, f"{s.before:.0%}", "->", f"{s.after:.0%}") for s in moved]
        lines += ["", SUPPORT, *(f"  {line}" for line in columns(rows, "<<>>>"))]
    return lines


def _listed(draft: Draft, happenings: Sequence[Happening], shown: set[int]) -> list[str]:
    width = len(str(max((each.number for each in happenings), default=0)))

    def line(each: Happening) -> str:
        when = each.weekday if draft.days <= 7 else f"{each.weekday} {each.day:>3}"
        notes: list[str] = [] if each.is_held else [each.heard]
        notes += [f"for {each.faction}"] if each.faction else []
        follows = [number for number in each.follows if number in shown]
        notes += [f"follows {_numbers(follows)}"] if follows else []
        noted = f"  [{'; '.join(notes)}]" if notes else ""
        return f" {each.number:>{width}} {when}  {each.text}.{noted}"

    return list(map(line, happenings))


def revision_line(revision: Revision) -> str:
    parts = [
        f"{verb} {_numbers(numbers)}."
        for verb, numbers in (
            ("Dropped", revision.dropped),
            ("Restored", revision.restored),
            ("Changed", revision.changed),
        )
        if numbers
    ]
    return " ".join([*parts, "The rest is unchanged."]) if parts else "Nothing changes."


def _numbers(numbers: Sequence[int]) -> str:
    *most, last = map(str, numbers)
    if len(most) > 11:
        return f"{', '.join(most[:10])} and {counted(len(numbers) - 10, 'other')}"
    return f"{', '.join(most)} and {last}" if most else last


def as_data(draft: Draft) -> dict[str, Any]:
    return {
        "first_day": draft.first_day,
        "days": draft.days,
        "headlines": [each.number for each in draft.headlines],
        "held": [each.number for each in draft.held],
        "events": [each.as_json() for each in draft.happenings],
        "vetoes": sorted(draft.vetoes),
        "standings": draft.standings,
    }
