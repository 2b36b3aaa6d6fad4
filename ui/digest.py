"""A draft in plain text and as JSON: the few events that matter, by storyline."""

from collections.abc import Sequence
from itertools import takewhile
from textwrap import wrap
from typing import Any

from ..npcs.sheets.almanac import WEEKDAYS
from ..rules.words import counted
from ..table.operations import Chapter, Draft, Happening, Interlude, Proposal, Revision, Thread
from .inbox import SHOWN, WIDTH, line_of
from .output import columns

FOR_THE_PARTY = "For the party (nothing here happens without you: see `suasion hooks`)"
STILL_OPEN = 3
UNBROKEN = "\N{NO-BREAK SPACE}"
SUPPORT = "Support, before and after (at a week's end some who were won drift back):"


def digest(draft: Draft, everything: bool = False) -> list[str]:
    shown = {each.number for each in (draft.happenings if everything else draft.headlines)}
    shown |= {each.number for each in draft.held}
    lines = [line for each in draft.chapters for line in ("", *_chapter(draft, each, shown))]
    if draft.interludes:
        told = ["", "Meanwhile"]
        told += [line for each in draft.interludes for line in _interlude(draft, each, shown)]
        lines = told + lines if any(each.is_grave for each in draft.interludes) else lines + told
    lines = lines or ["Nothing of note happens."]
    if party := _for_the_party(draft, shown):
        grave = sum(
            len(_chapter(draft, c, shown)) + 1 for c in takewhile(_is_grave, draft.chapters)
        )
        lines[grave:grave] = ["", FOR_THE_PARTY, *party, *([""] if lines[0] else [])]
    if everything and draft.rest:
        lines += ["", "And also:", *_listed(draft, draft.rest, shown)]
    moved = [
        each for each in draft.standings if round(100 * each.after) != round(100 * each.before)
    ]
    if moved:
        rows = [(s.crowd, s.faction, f"{s.before:.0%}", "->", f"{s.after:.0%}") for s in moved]
        lines += ["", SUPPORT, *(f"  {line}" for line in columns(rows, "<<>>>"))]
    return lines


def _is_grave(chapter: Chapter) -> bool:
    return any(each.is_grave for each in chapter.happenings)


def _for_the_party(draft: Draft, shown: set[int]) -> list[str]:
    """What these days have held, and then the most pressing of all else that is coming."""
    told = {f"{each.text}.".casefold() for each in draft.held}
    others = [hook for hook in draft.hooks[:SHOWN] if hook.text.casefold() not in told]
    others = [hook for hook in others if not hook.is_stale]
    lines = _listed(draft, draft.held, shown)
    lead = f" {'-':>{_digits(shown)}} "
    for hook in others[:STILL_OPEN]:
        lines += _wrapped(lead, line_of(hook))
    for hook in draft.lapsed:
        lines += _wrapped(lead, f"{hook.why}: {hook.text}")
    return lines


def heading(chapter: Chapter) -> tuple[str, str]:
    """Its title, and how it stands."""
    if not (thread := chapter.thread):
        return "Grave news" if chapter.happenings[0].is_grave else "Elsewhere", ""
    return thread.title, "; ".join(filter(None, (f"week {thread.week}", thread.clock)))


def thread_lines(thread: Thread) -> list[str]:
    state = filter(None, (f"week {thread.week}", counted(thread.events, "event"), thread.clock))
    lines = _wrapped("", f"{thread.title} ({'; '.join(state)})")
    lines += [line for aim in thread.aims for line in _wrapped("  ", f"{aim}.")]
    if thread.next and thread.next not in thread.aims:
        lines += _wrapped("  Next: ", f"{thread.next}.")
    return lines


def _chapter(draft: Draft, chapter: Chapter, shown: set[int]) -> list[str]:
    title, state = heading(chapter)
    lines = _wrapped("", f"{title} ({state})" if state else title)
    lines += _listed(draft, chapter.happenings, shown)
    if chapter.thread and chapter.thread.next:
        lines += _wrapped(f"{'':{_digits(shown)}}  Next: ", f"{chapter.thread.next}.")
    return lines


def _listed(draft: Draft, happenings: Sequence[Happening], shown: set[int]) -> list[str]:
    def told(each: Happening) -> list[str]:
        notes: list[str] = [] if each.is_held else [each.heard]
        notes += [f"for {each.faction}"] if each.faction and not each.names_its_side else []
        follows = [number for number in each.follows if number in shown]
        notes += [f"follows {_numbers(follows)}"] if follows else []
        noted = f"  [{'; '.join(notes)}]".replace(" ", UNBROKEN) if notes else ""
        lead = f" {each.number:>{_digits(shown)}} {_when(draft, each.day)}  "
        text = f"{each.text}.{noted.replace(UNBROKEN, ' ', 2)}"
        return [*_wrapped(lead, text), *_changes(len(lead), each.aftermath)]

    return [line for each in happenings for line in told(each)]


def _interlude(draft: Draft, interlude: Interlude, shown: set[int]) -> list[str]:
    lead = f" {'':{_digits(shown)}} {_when(draft, interlude.day)}  "
    if not interlude.text:
        return _wrapped(f"{lead}=> ", "; ".join(interlude.changes))
    return [*_wrapped(lead, interlude.text), *_changes(len(lead), interlude.changes)]


def _changes(indent: int, changes: Sequence[str]) -> list[str]:
    return _wrapped(f"{'':{indent}}=> ", "; ".join(changes))


def _when(draft: Draft, day: int) -> str:
    almanac = draft.world.setting.calendar
    names = almanac.days or WEEKDAYS
    weekday = almanac.weekday(day).ljust(max(map(len, names)))
    return weekday if draft.days <= len(names) else f"{weekday} {day:>3}"


def _digits(shown: set[int]) -> int:
    return len(str(max(shown, default=0)))


def _wrapped(lead: str, text: str) -> list[str]:
    under = " " * (len(lead) or 2)
    lines = wrap(text, WIDTH, initial_indent=lead, subsequent_indent=under, break_on_hyphens=False)
    return [line.replace(UNBROKEN, " ") for line in lines]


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


def as_data(draft: Proposal) -> dict[str, Any]:
    return {
        "first_day": draft.first_day,
        "days": draft.days,
        "headlines": [each.number for each in draft.headlines],
        "held": [each.number for each in draft.held],
        "events": [each.as_json() for each in draft.happenings],
        "storylines": [each.thread for each in draft.chapters if each.thread],
        "hooks": [each.as_json() for each in draft.hooks[:SHOWN]],
        "lapsed": [each.as_json() for each in draft.lapsed],
        "meanwhile": draft.interludes,
        "vetoes": sorted(draft.vetoes),
        "kept_vetoes": [{"number": n, "text": each.text} for n, each in draft.carried.items()],
        "standings": draft.standings,
    }
