from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from pathlib import Path

import attrs
import click

from ...table.engine.steps import Event
from ...table.gm.retiring import find_anyone, find_witnesses
from ..options import json_option
from ..output import report
from ..saving import campaign_argument, open_campaign
from ..terminal.seat import event_lines


@click.command()
@campaign_argument
@click.option("--as", "viewers", multiple=True, metavar="NAME", help="Only what they witnessed.")
@click.option("--about", metavar="NAME", help="Only what this character did or had done to it.")
@click.option("--last", "-n", type=click.IntRange(1, 10**9), metavar="N", help="[default: a page]")
@click.option("--all", "whole", is_flag=True, help="From the start.")
@json_option
def command(
    campaign_path: Path,
    viewers: tuple[str, ...],
    about: str | None,
    last: int | None,
    whole: bool,
    as_json: bool,
) -> None:
    """The latest actions, with their rolls, reasons and witnesses."""
    from ...table.campaign.history import a_page, concerning

    with open_campaign(campaign_path) as campaign:
        world = campaign.world
        with campaign.looking_back(*find_witnesses(world, viewers)) as entries:
            if about:
                entries = concerning(entries, find_anyone(world, about))
            if not whole:
                entries = islice(entries, last) if last else a_page(entries)
            shown = list(entries)[::-1]
    lines = []
    for entry in shown:
        lines.append(f"{entry.number}. Day {entry.day}  {entry.title}")
        lines += _lines(entry.events, with_witnesses=not viewers)
    data = {"entries": [attrs.asdict(entry) for entry in shown] if as_json else None}
    report(as_json, data, [line.rstrip() for line in lines] or ["Nothing yet."])


def _lines(events: Iterable[Event], with_witnesses: bool) -> Iterator[str]:
    for witnesses, run in groupby(events, lambda event: sorted(event.witnesses)):
        if with_witnesses:
            yield f"  Seen by {', '.join(witnesses) or 'the GM alone'}"
        for event in run:
            for text, style in event_lines(event):
                yield f"{'' if style == 'rule' else '  '}    {text}"
