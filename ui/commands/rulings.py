"""What the GM declares or edits, with no dice."""

from collections.abc import Sequence
from typing import Annotated, Any

import click

from ...rules.errors import SuasionError, quoted
from ...table import operations as ops
from ...table.operations.signatures import ENTRY_KINDS, KIND, EntryKind, Help, Kind
from ..options import ACT_HELP, split_pair
from ..sitting import TableCommand, at_the_table, table_command

award = table_command(ops.award, "awards", campaign_only=True, signed=True)
deed = table_command(ops.deed, "willpower", campaign_only=True, epilog=ACT_HELP)
expose = table_command(ops.expose, campaign_only=True)
reserve = table_command(ops.reserve, campaign_only=True, witnessed=False)


@at_the_table(campaign_only=True, rolls=False)
def add(
    sitting: TableCommand,
    name: str,
    traits: Annotated[Sequence[str], Help(form="[TRAIT=VALUE]...")] = (),
    *,
    like: Annotated[str, Help("A template, or a character to rate it as.", "NAME")] = "",
    kind: Annotated[EntryKind, Help("What to add.")] = "character",
) -> dict[str, Any]:
    """Add a walk-on NPC, ordinary in all that is not given, or anything else.

    \b
    add CAMPAIGN "Old Nan" willpower=5 personality=kindly
    add CAMPAIGN debts --kind secret about=Nan "text=Nan owes everyone."
    """
    given = dict(split_pair("a trait", typed) for typed in traits)
    return {"name": ops.add_character(sitting.table, name, given, like, kind)}


@at_the_table(campaign_only=True, rolls=False, witnessed=False, signed=True)
@click.argument("name")
@click.argument("trait")
@click.argument("words", nargs=-1, required=True, metavar="VALUE...")
@click.option("--add", "mode", flag_value="add", help="Add to a list.")
@click.option("--remove", "mode", flag_value="remove", help="Remove from a list.")
@click.option("--toward", metavar="NAME", help="For sway, intimate_sway, reaction and standing.")
@click.option("--kind", type=click.Choice(ENTRY_KINDS), help=KIND.text)
def set_(sitting: TableCommand, name: str, trait: str, words: tuple[str, ...], **how: Any) -> None:
    """Override any trait of a character, or any key of anything else.

    \b
    Any key of the world file:  charisma 4, mega.wits 1, side evil, items --add ledger
    A change, as a goal:        add intimacy valor Pell, destroy failing gin
    How things stand:           willpower_left -1, dominance 3, hesitation none, wearing PERSONA,
                                sway 2 --toward Pell, reaction friendly --toward Pell
    With all that follows:      status captive, wealth +1; for a faction: leader Pell, dissolved
                                true, standing -2 --toward party; for an office: holder Pell
    """
    for stray in (word for word in words if word.startswith("--")):
        raise SuasionError(f"there is no option {quoted(stray)}. See `suasion set --help`.")
    given = {option: value for option, value in how.items() if value}
    ops.set_trait(sitting.table, name, trait, " ".join(words), **given)


@at_the_table(campaign_only=True, rolls=False, witnessed=False)
def rename(sitting: TableCommand, name: str, new_name: str, *, kind: Kind = None) -> dict[str, Any]:
    """Give anyone or anything another name. The world file may keep the old one."""
    assert sitting.campaign and sitting.action
    return {"name": ops.rename(sitting.campaign, sitting.action, name, new_name, kind=kind)}


@at_the_table(campaign_only=True, rolls=False, witnessed=False)
def retire(sitting: TableCommand, name: str, *, kind: Kind = None) -> dict[str, Any]:
    """Take anyone or anything out of the story, though the world file still has it."""
    assert sitting.campaign and sitting.action
    return {"name": ops.retire(sitting.campaign, sitting.action, name, kind=kind)}
