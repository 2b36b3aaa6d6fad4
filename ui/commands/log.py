from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from ...table.operations import Entry, log
from ..reports import Shown, campaign_command
from ..terminal.seat import event_lines


def _show(entries: list[Entry], given: dict[str, Any]) -> Shown:
    lines = [line.rstrip() for line in _lines(entries, with_witnesses=not given["viewers"])]
    return {"entries": entries}, lines or ["Nothing yet."]


def _lines(entries: Iterable[Entry], with_witnesses: bool) -> Iterator[str]:
    for entry in entries:
        yield f"{entry.number}. Day {entry.day}  {entry.title}"
        for witnesses, run in groupby(entry.events, lambda event: sorted(event.witnesses)):
            if with_witnesses:
                yield f"  Seen by {', '.join(witnesses) or 'the GM alone'}"
            for text, style in (line for event in run for line in event_lines(event)):
                yield f"{'' if style == 'rule' else '  '}    {text}"


command = campaign_command(log, _show)
