"""Scenes that the GM starts by hand, with whatever it leaves unsaid chosen by the character."""

from collections.abc import Sequence
from typing import Any

from ...agents import tactics
from ...npcs.graph.ties import Conversation, Scrutiny
from ...npcs.sheets.goal import Goal
from ...npcs.terms.defense import Argument
from ...npcs.terms.judging import pointless
from ...npcs.terms.sway import Attempt
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ..engine.checks import check_two
from ..engine.rolling import choose_pair
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.attack import announce, attack
from ..scenes.meeting import meet
from ..scenes.reading import buy_insights, read
from ..scenes.sway import attempt_sway


def sway_once(table: Table, actor: str, target: str, pair: Pair | None, **how: Any) -> Scene[int]:
    """One roll for Sway. `how` has the other fields of an `Attempt`."""
    check_two(actor, target)
    failed = table.world.of(Conversation, actor, target).failures
    pair = pair or (
        yield from choose_pair(
            table, actor, target, "How?", tactics.SOCIAL_PAIRS, aberrant=True, failed=failed
        )
    )
    return (yield from attempt_sway(table, actor, target, Attempt(pair, **how)))


def attack_once(
    table: Table,
    actor: str,
    target: str,
    goal: Goal,
    pair: Pair | None = None,
    argument: Argument = Argument(),
    *,
    dice: int = 0,
    written: bool = False,
) -> Scene[bool]:
    """One social attack outside a debate, spoken or in a letter. True if the target Capitulates."""
    check_two(actor, target)
    if problem := pointless(table.world, target, goal):
        raise SuasionError(problem)
    if not written:
        yield from meet(table, actor, target)
    pairs = tactics.LETTER_PAIRS if written else tactics.DEBATE_PAIRS
    pair = pair or (
        yield from choose_pair(table, actor, target, "How will you argue?", pairs, aberrant=False)
    )
    announce(table, actor, target, goal, argument, written)
    return (
        yield from attack(table, actor, target, goal, pair, argument, dice=dice, written=written)
    )


def study(
    table: Table,
    reader: str,
    target: str,
    seeking: Sequence[str] = (),
    dice: int = 0,
    all_came_up: bool = False,
) -> Scene[list[str]]:
    """A reading; or, if this scene's reading has successes left, more to learn from it."""
    if table.world.of(Scrutiny, reader, target).successes:
        return (yield from buy_insights(table, reader, target, seeking, all_came_up))
    return (
        yield from read(table, reader, target, seeking=seeking, dice=dice, all_came_up=all_came_up)
    )
