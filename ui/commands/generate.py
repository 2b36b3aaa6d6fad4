import secrets

import click

from ...npcs.files.schema import written
from ...npcs.files.yamlfile import dump_yaml
from ...npcs.sheets.crowd import MOST_MEMBERS
from ...table import operations as ops
from ..options import json_option, seed_option
from ..output import report

MOST_CHARACTERS = 20_000
"""About as many as fit in one world file."""


@click.command()
@click.option(
    "--characters", type=click.IntRange(0, MOST_CHARACTERS), default=24, show_default=True
)
@click.option("--factions", type=click.IntRange(0, 1000), default=4, show_default=True)
@click.option(
    "--crowd",
    type=click.IntRange(0, MOST_MEMBERS),
    default=1000,
    show_default=True,
    help="The size of the crowd called Townsfolk.",
)
@seed_option
@json_option
def command(characters: int, factions: int, crowd: int, seed: int | None, as_json: bool) -> None:
    """Make up a town, and print its world file."""

    seed = secrets.randbelow(10**9) if seed is None else seed
    town = written(ops.generate(characters, factions, crowd, seed))
    options = f"--characters {characters} --factions {factions} --crowd {crowd} --seed {seed}"
    lines = [] if as_json else [f"# suasion generate {options}", dump_yaml(town).rstrip()]
    report(as_json, town, lines)
