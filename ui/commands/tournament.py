import os
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...rules.errors import SuasionError
from ..arena import MOST_DEALS, DealSource, Progress, arena_options, check_free, panel_option
from ..options import FILE, json_option
from ..output import columns, report, say

if TYPE_CHECKING:
    from ...arena.tournament.pairings import Tournament

WIDEST_MATRIX = 14
UNFIRED_LISTED = 5
MARGINS = {"move": "  ", "roll": "  ", "instead": ">>> "}


@click.command()
@click.argument("policies", nargs=-1, required=True, metavar="POLICY...")
@arena_options
@click.option("--deals", type=click.IntRange(1, MOST_DEALS), help="4,000, or 400 with search.")
@panel_option
@click.option("--against", default="sensible", metavar="POLICY", help="The one to compare with.")
@click.option("--workers", type=click.IntRange(1, 256), help="Processes; one a core unless given.")
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@click.option("--fresh", is_flag=True, help="Start again, even if this tournament was interrupted.")
@click.option(
    "--review",
    type=click.IntRange(0, 5000),
    default=300,
    show_default=True,
    help="Deals to look through for the costliest decisions.",
)
@click.option(
    "--replay",
    type=click.IntRange(0, MOST_DEALS),
    metavar="DEAL",
    help="Only narrate this deal, between the first two policies.",
)
@click.option(
    "--instead",
    metavar="ROLE:N:MOVE",
    help="In a replay, weigh this move at a role's Nth decision.",
)
@click.option("--csv", "csv_path", type=FILE, help="Also write the standings here.")
@click.option("--html", "html_path", type=FILE, help="Also write a report with plots here.")
@click.option("--force", is_flag=True, help="Overwrite those files.")
@json_option
def command(
    policies: tuple[str, ...],
    game: str,
    world: Path | None,
    is_open: bool,
    panel: tuple[str, ...],
    workers: int | None,
    scheduler: str | None,
    fresh: bool,
    review: int,
    replay: int | None,
    instead: str | None,
    csv_path: Path | None,
    html_path: Path | None,
    force: bool,
    as_json: bool,
    **terms: Any,
) -> None:
    """Find out which policy is better, and why.

    A POLICY is a bundled personality, a .yaml personality, a .py function (trusted code, which
    runs as you), random, search, solver, or always:MOVE. A forfeit is a result, so the exit
    status is still 0.
    """
    from ...arena.reports.results import results
    from ...arena.tournament.pairings import PANEL, arrange
    from ...arena.tournament.running import hold

    if instead is not None and replay is None:
        raise SuasionError("--instead weighs a decision in one game. Add --replay and its deal.")
    if csv_path and html_path and os.path.realpath(csv_path) == os.path.realpath(html_path):
        raise SuasionError(f"{html_path}: --csv and --html both name this file. Give each its own.")
    check_free(csv_path, force)
    check_free(html_path, force)
    source = DealSource(game, world, is_open)
    deal_set, roster = source.opened()
    tournament = arrange(policies, deal_set, panel=panel or PANEL, roster=roster, **terms)
    if replay is not None:
        _replay(tournament, replay, instead, as_json)
        return
    try:
        with closing(Progress(tournament.deals, "deals")) as progress:
            outcome = hold(
                tournament, workers, scheduler, not fresh, progress, partial(say, err=True)
            )
    except KeyboardInterrupt:
        say("Stopped. The same command goes on from here.", err=True)
        raise click.exceptions.Exit(130) from None
    if outcome.resumed_at:
        say(f"Resumed at deal {outcome.resumed_at:,}. --fresh would start again.", err=True)
    data = results(tournament, outcome, review, source.words)
    report(as_json, data, _lines(data, [each.name for each in tournament.players[: len(policies)]]))
    _save(data, csv_path, html_path)


def _replay(tournament: "Tournament", deal: int, typed: str | None, as_json: bool) -> None:
    from textwrap import fill, indent

    from ...arena.reports.hindsight import Instead
    from ...arena.reports.replay import replay

    instead = None if typed is None else Instead.parse(typed, tournament.deal_set.machine)
    steps = list(replay(tournament, deal, instead))
    lines = []
    for step in steps:
        lines.append(indent(step["text"], MARGINS.get(step["kind"], "")))
        lines += [indent(step["why"], "      ")] if step.get("why") else []
        if step["kind"] in ("forfeit", "instead"):
            seen = ", ".join(f"{feature}={value}" for feature, value in step["view"].items())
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


def _save(results: dict[str, Any], csv_path: Path | None, html_path: Path | None) -> None:
    from ...npcs.files.saving import save_file

    if csv_path:
        from ...arena.reports.tables import spreadsheet
        from ...npcs.files.tablefile import table_bytes

        save_file(csv_path, table_bytes(spreadsheet(results), ".csv"), overwrite=True)
    if html_path:
        from ...arena.reports.page import html_report

        save_file(html_path, html_report(results).encode(), overwrite=True)
