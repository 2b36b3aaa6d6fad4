from contextlib import closing
from pathlib import Path
from typing import Any

import click

from ..arena import DealSource, Progress, arena_options, check_free, panel_option
from ..options import FILE, json_option
from ..output import columns, report, say


@click.command()
@click.argument("personality")
@arena_options
@click.option(
    "--deals",
    type=click.IntRange(30, 100_000),
    default=2000,
    show_default=True,
    help="Deals for each round.",
)
@click.option("--rounds", type=click.IntRange(1, 100), default=3, show_default=True)
@panel_option
@click.option(
    "-o",
    "--output",
    type=FILE,
    help="Write here, under this file's name, and not to standard output.",
)
@click.option("--force", is_flag=True, help="Overwrite the output file.")
@json_option
def command(
    personality: str,
    game: str,
    world: Path | None,
    is_open: bool,
    rounds: int,
    panel: tuple[str, ...],
    output: Path | None,
    force: bool,
    as_json: bool,
    **terms: Any,
) -> None:
    """Improve a personality's weights by play, and write it out as YAML.

    Its sentences, conditions and vetoes stay as they are.
    """
    import attrs

    from ...arena.policies.personality_yaml import yaml_of
    from ...arena.tournament.pairings import PANEL, arrange
    from ...arena.tournament.tuning import tune
    from ...npcs.files.saving import save_file

    check_free(output, force)
    deal_set, roster = DealSource(game, world, is_open).opened()
    tournament = arrange([personality], deal_set, panel=panel or PANEL, roster=roster, **terms)
    with closing(Progress(100, "percent")) as progress:
        tuned = tune(tournament, roster, rounds, output.stem.strip() if output else "", progress)
    text = yaml_of(tuned.temperament)
    if output:
        save_file(output, text.encode(), force)
    notes = list(tournament.players[0].misfit(game))
    if as_json:
        data = attrs.asdict(tuned, filter=attrs.filters.exclude("temperament"))
        report(True, data | {"game": game, "notes": notes, "yaml": text}, [])
        return
    if not output:
        click.echo(text, nl=False)
    lines = [f"No other weights did measurably better in --game {game}, so these are unchanged."]
    if tuned.changes:
        gain = f"{tuned.after - tuned.before:+.3f} ±{tuned.interval:.3f}"
        lines = [
            f"Payoff on fresh {game} deals: {tuned.before:+.2f} to {tuned.after:+.2f} ({gain})"
        ]
        lines += columns(
            [(f"  {c.before:g}", f"to {c.after:g}", c.say) for c in tuned.changes], ">"
        )
    say(*lines, *notes, err=not output)
