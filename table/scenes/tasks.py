"""Doing what one said that one would: a Task, a promise, or a threat that has been called."""

from functools import partial

from ...agents import wants
from ...agents.levers import falling_due
from ...agents.policy import because
from ...npcs.graph.ties import Duty
from ...npcs.knowledge.disguises import as_it_began
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.effects import DOER
from ...npcs.sheets.goal import Goal
from ...npcs.terms.judging import unable
from ...rules import parley
from ...rules.acts import ABANDONED_TASK_COST, Act
from ...rules.views import PARLEY, ParleyView, moves_in, see_parley
from ..engine.choosing import Wording, choose, decide
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import spend
from . import events
from .bargains import close_bargain, resent
from .deeds import perform
from .word import Answered, note_word


def settle_task(table: Table, task: Duty) -> Scene[bool]:
    """It is attempted, put off or abandoned. True if it is done."""
    held = table.world.current(task)
    task = held if held and held.kind != "task" else task
    with as_it_began(table.world, task):
        return (yield from (_settle if task.kind == "task" else _answer_for)(table, task))


def fall_due(table: Table) -> Scene[None]:
    """Each night. A player's word waits for the player; unattended, keeping one's is a scene."""
    world = table.world
    for duty in () if table.unattended else world.every(Duty):
        is_due = duty.kind != "task" and duty.due <= world.calendar.day
        # One that was settled earlier tonight may have taken this one's maker out of play.
        is_able = world.is_free(duty.who) and world.current(duty)
        if is_due and is_able and not table.is_played(duty.who):
            with table.keyed(world.calendar.day, duty.who, duty.toward, duty.key):
                yield from settle_task(table, duty)


def _settle(table: Table, task: Duty) -> Scene[bool]:
    world, who = table.world, task.who
    moves = ["do", "later"]
    advice = because("do", "I gave my word.")
    if world.willpower(who) >= ABANDONED_TASK_COST:
        moves.append("abandon")
        # A broken word weighs as much again as the Willpower that it costs.
        breaking = 2 * ABANDONED_TASK_COST * table.personality(who).numbers["thrift"]
        price = wants.price_of_giving_in(world, who, Goal.task(task.deed), task.toward)
        if price > breaking + task.deed.circle:
            advice = because("abandon", "I said I would, but I cannot.")
    wording = partial(Wording, {"deed": task.deed, "cost": ABANDONED_TASK_COST})
    decision = yield from choose(table, who, "task", moves, advice, task.toward, wording)
    if decision.move == "later":
        close_bargain(table, task.toward, who, task.deed)
        return False
    world.drop(task)
    if decision.move == "do":
        perform(table, who, task.deed, at_behest_of=task.toward)
        close_bargain(table, task.toward, who, task.deed)
        return True
    spend(world, who, ABANDONED_TASK_COST)
    table.record(events.Abandoned(who, task.toward, task.deed, ABANDONED_TASK_COST), decision)
    return False


def _answer_for(table: Table, duty: Duty) -> Scene[bool]:
    world, who, other, deed = table.world, duty.who, duty.toward, duty.deed
    assert duty.kind != "task"
    state, view = falling_due(world, duty), ParleyView()
    see_parley(view, state, parley.ASKER)
    legal = moves_in(PARLEY, parley.legal_moves(state))
    if unable(world, who, deed):
        legal = tuple(move for move in legal if move in ("renege", "relent"))
    wording = partial(Wording, {"deed": deed})
    decision = yield from decide(
        table, who, duty.kind, PARLEY, view, legal, other, wording, ["later"]
    )
    if decision.move == "later":
        return False
    parley.make_move(state, PARLEY.moves.index(decision.move))
    world.drop(duty)
    storyline, table.storyline = table.storyline, table.storyline or duty.storyline
    table.record(Answered(who, other, deed, outcome=decision.move), decision)
    if has_held := state.ending == parley.HELD:
        asker = other if duty.kind == "promise" else ""
        perform(table, who, deed, at_behest_of=asker, witnesses=table.present(other))
    elif duty.kind == "promise":
        betrayal = Deed(Act("betray", other), "break a promise to {name}", renown={DOER: -1})
        perform(table, who, betrayal, witnesses=table.present(other), is_chosen=False)
        resent(table, other, who, "promise")
    note_word(table, who, table.present(other), duty.kind, has_held)
    table.storyline = storyline
    return has_held
