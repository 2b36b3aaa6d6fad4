"""Scenes that the GM starts by hand, with whatever it leaves unsaid chosen by the character."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from ...agents import tactics, wants
from ...npcs.graph.cast import Cast
from ...npcs.graph.goal_parsing import parse_act, parse_goal
from ...npcs.graph.ties import Conversation, Duty, Pile, Scrutiny
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.terms.defense import Argument
from ...npcs.terms.judging import pointless
from ...npcs.terms.sway import Attempt
from ...rules.acts import PASS_UP, VERBS
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.words import keyword
from ..engine.checks import check_two
from ..engine.rolling import choose_pair
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.attack import announce, attack
from ..scenes.deeds import settle_task
from ..scenes.meeting import meet
from ..scenes.obligations import cash, warn
from ..scenes.reading import buy_insights, read
from ..scenes.sway import attempt_sway


def deed_asked(cast: Cast, actor: str, target: str, typed: str = "", **marks: Any) -> Deed:
    """The deed meant by a typed act, with all that the actor's sheet says of it.

    With nothing typed, it is what an NPC most wants of the target. `marks` are a `Deed`'s fields.
    """
    sheet = cast.sheet(actor)
    if typed:
        act = parse_act(cast, typed)
        stated = (want for want in sheet.wants if want.act == act and want.of in (target, None))
        deed: Deed = next(stated, Deed(act))
    elif not sheet.pc and (wanted := wants.wants_of(cast, actor, target)):
        deed = wanted[0]
    else:
        raise SuasionError(f"say what {actor} wants of {target}, such as: help {actor}.")
    return evolve(deed, **marks)


def goal_sought(cast: Cast, actor: str, target: str, typed: str = "") -> Goal:
    """A typed goal. An act alone, or nothing, stands for a Task."""
    if typed.split() and keyword(typed.split()[0]) not in (*VERBS, PASS_UP.split()[0]):
        return parse_goal(cast, target, typed)
    return Goal.task(deed_asked(cast, actor, target, typed))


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


def cash_in(table: Table, holder: str, target: str, goal: Goal | None = None) -> int:
    """Cash the Obligations toward one goal, or toward all. Returns how many there were."""
    piles = [
        pile
        for pile in table.world.between(Pile, holder, target)
        if goal is None or pile.goal.contested == goal.contested
    ]
    if not piles:
        raise SuasionError(f"{holder} holds no such Obligations over {target}. Attack first.")
    for pile in piles:
        cash(table, pile)
    return sum(pile.obligations for pile in piles)


def tip_off(table: Table, teller: str, target: str, attacker: str | None = None) -> None:
    """Tell a target of the subtle attacks on it: one attacker's, or all that the teller knows."""
    check_two(teller, target)
    world = table.world
    cast = world if attacker else world.seen_by(teller)
    piles = [p for p in cast.into(Pile, target) if not p.noticed and attacker in (None, p.who)]
    if not piles and attacker:
        raise SuasionError(f"{attacker} has no unnoticed hold on {target}.")
    if not piles:
        raise SuasionError(
            f"{teller} knows of no subtle attack on {target}. Read the attacker first, or name it."
        )
    for seen in piles:
        warn(table, teller, world.get(Pile, *seen.address[1:]) or seen)


def settle_tasks(table: Table, who: str) -> Scene[int]:
    """A character does, puts off or abandons each Task it has accepted. Returns those done."""
    tasks = [duty for duty in table.world.out(Duty, who) if duty.lasts is None]
    if not tasks:
        raise SuasionError(
            f"{who} has no Task in hand. `attack` gives one; `debate` sees it done at once, "
            "unless it is put off with --choose NAME=later."
        )
    done = 0
    for task in tasks:
        done += yield from settle_task(table, task)
    return done
