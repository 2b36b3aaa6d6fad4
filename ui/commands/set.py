from typing import Any

import click

from ...rules.errors import SuasionError, quoted
from ...table.operations import set_trait
from ..sitting import TAKES_SIGNED_NUMBERS, TableCommand, at_the_table


@click.command(context_settings=TAKES_SIGNED_NUMBERS)
@at_the_table(campaign_only=True, rolls=False, witnessed=False)
@click.argument("name")
@click.argument("trait")
@click.argument("words", nargs=-1, required=True, metavar="VALUE...")
@click.option("--add", "mode", flag_value="add", help="Add to a list.")
@click.option("--remove", "mode", flag_value="remove", help="Remove from a list.")
@click.option("--toward", metavar="NAME", help="For sway, intimate_sway and reaction.")
def command(
    sitting: TableCommand, name: str, trait: str, words: tuple[str, ...], **how: Any
) -> None:
    """Override any trait of a character or faction.

    \b
    Any key of the world file:  charisma 4, mega.wits 1, side evil, items --add ledger
    A change, as a goal:        add intimacy valor Pell, destroy failing gin
    How things stand:           willpower_left -1, dominance 3, hesitation none, wearing PERSONA,
                                sway 2 --toward Pell, reaction friendly --toward Pell
    """
    for stray in (word for word in words if word.startswith("--")):
        raise SuasionError(f"there is no option {quoted(stray)}. See `suasion set --help`.")
    given = {option: value for option, value in how.items() if value}
    set_trait(sitting.table, name, trait, " ".join(words), **given)
