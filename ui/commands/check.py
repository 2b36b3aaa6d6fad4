from pathlib import Path

import click

from ...npcs.loading import load
from ...rules.errors import SuasionError
from ...rules.words import counted
from ...table.opening import checked
from ..options import json_option, world_argument
from ..output import report


@click.command()
@world_argument
@json_option
def command(world_path: Path, as_json: bool) -> None:
    """Find the mistakes in a world file."""
    loaded = checked(load(world_path))
    if slips := loaded.names.near_misses(["ideal"]):
        raise SuasionError("\n".join(map(str, slips)))
    characters, factions = loaded.names.of("character"), loaded.names.of("faction")
    ideals = sorted(loaded.names.of("ideal"), key=str.casefold)
    review = [f"{each.name}: {guess}" for each in loaded.file.characters for guess in each.review]
    lines = [
        f"{world_path} is sound: {counted(len(characters), 'character')}, "
        f"{counted(len(factions), 'faction')}.",
        *([f"Ideals and practices: {', '.join(ideals)}"] if ideals else []),
        *(f"To review: {guess}" for guess in review),
    ]
    data = {"characters": characters, "factions": factions, "ideals": ideals, "review": review}
    report(as_json, data, lines)
