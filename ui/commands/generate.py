import secrets
from pathlib import Path
from typing import Annotated

import click

from ...npcs.files.saving import save_file
from ...npcs.files.schema import written
from ...npcs.files.yamlfile import dump_yaml
from ...npcs.sheets.crowd import MOST_MEMBERS
from ...rules.words import Between
from ...table import operations as ops
from ...table.operations.signatures import Help, Seed
from ..options import force_option, json_option, output_option
from ..output import report
from ..parameters import typed

MOST_CHARACTERS = 20_000
"""About as many as fit in one world file."""


@click.command()
@typed
@output_option
@force_option
@json_option
def command(
    *,
    characters: Annotated[int, Between(0, MOST_CHARACTERS)] = 24,
    factions: Annotated[int, Between(0, 1000)] = 4,
    crowd: Annotated[
        int, Between(0, MOST_MEMBERS), Help("The size of the crowd called Townsfolk.")
    ] = 1000,
    seed: Seed = None,
    output: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Make up a town, and print or write its world file."""
    seed = secrets.randbelow(10**9) if seed is None else seed
    town = written(ops.generate(characters, factions, crowd, seed))
    options = f"--characters {characters} --factions {factions} --crowd {crowd} --seed {seed}"
    lines = (
        []
        if as_json and not output
        else [f"# suasion generate {options}", dump_yaml(town).rstrip()]
    )
    if output:
        save_file(output, "\n".join([*lines, ""]).encode(), force)
        report(as_json, {"output": str(output)}, [f"Wrote {output}."])
    else:
        report(as_json, town, lines)
