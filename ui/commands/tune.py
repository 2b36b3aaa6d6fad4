from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import click

from ...rules.words import Between
from ...table.operations.signatures import Help
from ..arena import DealTerms, Panel, Progress, deal_options
from ..options import json_option
from ..output import columns, report, say
from ..parameters import typed


@click.command()
@deal_options
@typed
@json_option
def command(
    personality: str,
    *,
    deals: Annotated[int, Between(30, 100_000), Help("Deals for each round.")] = 2000,
    rounds: Annotated[int, Between(1, 100)] = 3,
    panel: Panel = (),
    output: Annotated[
        Path | None, Help("Write here, under this file's name, and not to standard output.")
    ] = None,
    force: Annotated[bool, Help("Overwrite the output file.")] = False,
    as_json: bool,
    **given: Any,
) -> None:
    """Improve a personality's weights by play, and write it out as YAML.

    Its sentences, conditions and vetoes stay as they are.
    """
    import attrs

    from ...arena.policies.personality_yaml import yaml_of
    from ...arena.tournament.tuning import tune
    from ...npcs.files.saving import check_writable, save_file

    game = given["game"]
    tournament, roster = DealTerms(**given).arrange([personality], panel, deals=deals)
    if output:
        check_writable(output, force)
    with closing(Progress()) as progress:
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
