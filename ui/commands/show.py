from pathlib import Path

import click

from ...table import operations as ops
from ..options import json_option, viewers_option, world_argument
from ..output import report
from ..sheets import card_lines


@click.command()
@world_argument
@click.argument("names", nargs=-1, metavar="[NAME]...")
@viewers_option
@json_option
def command(
    world_path: Path, names: tuple[str, ...], viewers: tuple[str, ...], as_json: bool
) -> None:
    """The sheets of characters and factions, whole or as one character knows them.

    With no name: every character, who holds each office, and who is not free.
    """
    cast = ops.known_to(world := ops.open_world(world_path), viewers)
    shown = [ops.find_shown(cast, name) for name in names] or cast.names()
    if as_json:
        factions = [] if names else cast.faction_names()
        report(True, ops.sheets_as_data(cast, [*shown, *factions], not names), [])
        return
    cards = [ops.show(cast, name) for name in shown]
    if not names and (town := ops.show_town(cast)).rows:
        cards.append(town)
    almanac, today = world.setting.calendar, world.calendar.day
    blocks = [f"It is {almanac.day(today)}."] if almanac.date(today) and not names else []
    blocks += ("\n".join(card_lines(card)) for card in cards)
    report(False, None, ["\n\n".join(blocks)])
