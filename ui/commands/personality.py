from pathlib import Path

import click

from ...rules.views import GAMES
from ..options import FILE, json_option
from ..output import columns, report


@click.command()
@click.argument("name", required=False)
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    help="Print every rule that it plays this game by, inherited ones included.",
)
@click.option("--world", type=FILE, help="Take in this world's own personalities.")
@json_option
def command(name: str | None, game: str | None, world: Path | None, as_json: bool) -> None:
    """List the personalities, or print one's rules as YAML.

    NAME is a personality, or a .yaml file of your own.
    """
    from ...agents.personality.roster import Roster
    from ...arena.policies.personality_yaml import in_game, temperament_of, yaml_of
    from ...rules.errors import SuasionError
    from ...table.operations import open_world, written

    roster = Roster(open_world(world).setting.personalities if world else ())
    if name is None:
        if game:
            raise SuasionError("--game shows one personality's rules. Name one, such as sensible.")
        rows = [(each, roster.written(each).about) for each in roster.names()]
        report(as_json, [{"name": each, "about": about} for each, about in rows], columns(rows))
        return
    temperament = temperament_of(name, roster)
    if game:
        temperament = in_game(temperament, game, roster)
    report(as_json, written(temperament), yaml_of(temperament).splitlines())
