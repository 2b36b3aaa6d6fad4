import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import click

from ...rules.errors import SuasionError
from ...rules.words import Between
from ...table.operations.signatures import Help, Scheduler, Workers
from ..arena import MOST_DEALS, ArenaTerms, Panel, Progress, arena_options
from ..options import json_option
from ..output import columns, report, say
from ..parameters import typed

if TYPE_CHECKING:
    from ...arena.tournament.pairings import Tournament

WIDEST_MATRIX = 14
UNFIRED_LISTED = 5
MARGINS = {"move": "  ", "roll": "  ", "instead": ">>> "}


@click.command()
@arena_options
@typed
@json_option
def command(
    policies: Annotated[Sequence[str], Help(form="POLICY...")],
    *,
    deals: Annotated[int | None, Between(1, MOST_DEALS), Help("4,000, or 400 with search.")] = None,
    panel: Panel = (),
    against: Annotated[str, Help("The one to compare with.", "POLICY")] = "sensible",
    workers: Workers = None,
    scheduler: Scheduler = None,
    fresh: Annotated[bool, Help("Start again, even if this tournament was interrupted.")] = False,
    review: Annotated[
        int, Between(0, 5000), Help("Deals to look through for the costliest decisions.")
    ] = 300,
    replay: Annotated[
        int | None,
        Between(0, MOST_DEALS),
        Help("Only narrate this deal, between the first two policies.", "DEAL"),
    ] = None,
    instead: Annotated[
        str | None, Help("In a replay, weigh this move at a role's Nth decision.", "ROLE:N:MOVE")
    ] = None,
    csv: Annotated[Path | None, Help("Also write the standings here.")] = None,
    html: Annotated[Path | None, Help("Also write a report with plots here.")] = None,
    force: Annotated[bool, Help("Overwrite those files.")] = False,
    as_json: bool,
    **given: Any,
) -> None:
    """Find out which policy is better, and why.

    A POLICY is a bundled personality, a .yaml personality, a .py function (trusted code, which
    runs as you), random, search, solver, or always:MOVE. A forfeit is a result, so the exit
    status is still 0.
    """
    from ...arena.reports.results import results
    from ...arena.tournament.running import hold
    from ...npcs.files.saving import check_writable

    if instead is not None and replay is None:
        raise SuasionError("--instead weighs a decision in one game. Add --replay and its deal.")
    if csv and html and os.path.realpath(csv).casefold() == os.path.realpath(html).casefold():
        raise SuasionError(f"{html}: --csv and --html both name this file. Give each its own.")
    terms = ArenaTerms(**given)
    tournament, _ = terms.arrange(policies, panel, deals=deals, against=against)
    for path in filter(None, (csv, html)):
        check_writable(path, force)
    if replay is not None:
        _replay(tournament, replay, instead, as_json)
        return
    try:
        with closing(Progress(tournament.deals)) as progress:
            outcome = hold(
                tournament, workers, scheduler, not fresh, progress, partial(say, err=True)
            )
    except KeyboardInterrupt:
        say("Stopped. The same command goes on from here.", err=True)
        raise click.exceptions.Exit(130) from None
    if outcome.resumed_at:
        say(f"Resumed at deal {outcome.resumed_at:,}. --fresh would start again.", err=True)
    data = results(tournament, outcome, review, terms.words)
    report(as_json, data, _lines(data, [each.name for each in tournament.players[: len(policies)]]))
    _save(data, csv, html)


def _replay(tournament: "Tournament", deal: int, move: str | None, as_json: bool) -> None:
    from textwrap import fill, indent

    from ...arena.reports.hindsight import Instead
    from ...arena.reports.replay import replay

    instead = None if move is None else Instead.parse(move, tournament.deal_set.machine)
    steps = list(replay(tournament, deal, instead))
    lines = []
    for step in steps:
        lines.append(indent(step["text"], MARGINS.get(step["kind"], "")))
        lines += [indent(step["why"], "      ")] if step.get("why") else []
        if step["kind"] in ("forfeit", "instead"):
            view = step["view"].items()
            seen = ", ".join(f"{k}={round(v, 6) if isinstance(v, float) else v}" for k, v in view)
            lines.append(indent(fill(f"It saw: {seen}", 96), MARGINS.get(step["kind"], "")))
    report(as_json, {"steps": steps}, lines)


def _lines(results: dict[str, Any], named: list[str]) -> Iterator[str]:
    from ...arena.reports import tables

    yield tables.heading(results)
    yield from columns(tables.standings(results), "<>><>>")
    if results["notes"]:
        yield from ("", *results["notes"])
    matrix = tables.head_to_head(results)
    if len(matrix) > 1 and len(matrix[0]) <= WIDEST_MATRIX:
        yield from ("", "Head to head: each row's payoff against each column")
        yield from columns(matrix, "<" + ">" * (len(matrix[0]) - 1))
    for name in named:
        if mistakes := results["mistakes"].get(name):
            yield from ("", f"Where {name} loses")
            for each in mistakes:
                yield from (f"  {tables.mistake(each)}", f"    {each['replay']}")
        if unfired := results["never_fired"].get(name):
            yield from ("", f"Rules of {name} that never fired")
            # A personality's own rules come after those it inherits, and matter more.
            yield from (f"  {each}" for each in unfired[::-1][:UNFIRED_LISTED])
            if len(unfired) > UNFIRED_LISTED:
                yield f"  and {len(unfired) - UNFIRED_LISTED} more, which --json lists"
    for forfeit in results["forfeits"]:
        yield from ("", f"{forfeit['policy']} forfeits. {forfeit['reason']}")
        yield f"  {forfeit['replay']}"


def _save(results: dict[str, Any], csv: Path | None, html: Path | None) -> None:
    from ...npcs.files.saving import save_file

    if csv:
        from ...arena.reports.tables import spreadsheet
        from ...npcs.files.tablefile import table_bytes

        save_file(csv, table_bytes(spreadsheet(results), ".csv"), overwrite=True)
    if html:
        from ...arena.reports.page import html_report

        save_file(html, html_report(results).encode(), overwrite=True)
