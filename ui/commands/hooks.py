from collections.abc import Sequence
from textwrap import fill
from typing import Annotated, Any

from ...rules.errors import SuasionError
from ...rules.words import Between, counted
from ...table import operations as ops
from ...table.operations.signatures import Help
from ..inbox import SHOWN, WIDTH, inbox
from ..sitting import TableCommand, at_the_table


@at_the_table(campaign_only=True)
def command(
    sitting: TableCommand,
    *,
    play: Annotated[int | None, Help("Bring it to the table.", "N")] = None,
    put_off: Annotated[Sequence[int], Help("Hide it for some days.", "N")] = (),
    days: Annotated[int, Between(1, ops.MOST_DAYS), Help("How long to put off.")] = 7,
    dismiss: Annotated[Sequence[int], Help("It comes to nothing.", "N")] = (),
    whole: Annotated[bool, Help("List the lesser hooks too, and your vetoes.")] = False,
    lift: Annotated[Sequence[int], Help("Take back a veto.", "N")] = (),
) -> dict[str, Any]:
    """What is coming for the party and those dear to it, the most pressing first."""
    table, result = sitting.table, {}
    if sum(map(bool, (play is not None, put_off, dismiss))) > 1:
        raise SuasionError("play, put off or dismiss in turn. The hooks keep their numbers.")
    ops.put_off_hooks(table, put_off, days)
    ops.dismiss_hooks(table, dismiss)
    if play is not None:
        result["won"] = sitting.play(ops.play_hook(table, play))
    ops.lift_vetoes(table, lift)
    every, vetoes = ops.hooks(table.world, put_off_too=True), ops.vetoes(table.world)
    shown = every if whole else ops.hooks(table.world)[:SHOWN]
    owed = [each for each in ops.duties(table.world) if each.is_of_party]
    if play is None:
        sitting.lines += [""] * bool(table.events)
        sitting.lines += inbox(shown) or ["Nothing is coming for the party."]
        if more := len(every) - len(shown):
            sitting.lines.append(
                f"And {counted(more, 'hook')} of less weight, or put off: see --all."
            )
        if owed:
            sitting.lines += ["", "Falling due (see `suasion task`):"]
            sitting.lines += (
                fill(each.text, WIDTH, initial_indent="    ", subsequent_indent="      ")
                for each in owed
            )
        if whole and vetoes:
            listed = (f"{each.number:>2}  {each.text}. (day {each.day})" for each in vetoes)
            sitting.lines += ["", "Vetoed, until you --lift it:", *listed]
    return {"hooks": [each.as_json() for each in shown], "due": owed, "vetoes": vetoes, **result}
