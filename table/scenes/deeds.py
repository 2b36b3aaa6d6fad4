"""Doing things: what a deed costs in Willpower, and what it makes one known for."""

from collections.abc import Iterable
from functools import partial

from ...agents import wants
from ...npcs.graph.cast import Cast
from ...npcs.graph.states import Strain, ThisStory
from ...npcs.graph.ties import Duty, KnownFor
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import judge, willpower_due
from ...rules.acts import ABANDONED_TASK_COST, PASS_UP, Act
from ...rules.errors import SuasionError
from ..engine.choosing import Wording, choose
from ..engine.steps import Scene
from ..engine.table import Table, because
from ..engine.willpower import spend, summon_will
from . import events


def perform(
    table: Table,
    who: str,
    deed: Deed,
    *,
    at_behest_of: str = "",
    witnesses: Iterable[str] | None = None,
) -> int:
    """Do a deed, and return the Willpower that it cost.

    One done freely must be allowed and paid for. One that is compelled, or that is only a passing
    up, happens anyway and costs what can be paid.
    """
    world = table.world
    judgement = judge(world, who, deed.acts)
    due = willpower_due(world, who, judgement)
    if not (at_behest_of or deed.act.is_passing_up):
        if judgement.forbidden:
            raise SuasionError(f"{who} cannot {deed}: their Paradigm forbids it.")
        summon_will(table, who)
        if (cost := sum(due.values())) > world.willpower(who):
            raise SuasionError(f"{who} needs {cost} Willpower to {deed}, and has too little. Rest.")
    seen_by = table.present(at_behest_of) if witnesses is None else witnesses
    others = [name for name in seen_by if name and name != who]
    table.record(events.Did(who, at_behest_of, deed, outcome=str(deed.act)), only=[who, *others])
    before = world.of(Strain, who).paid
    if due:
        world.amend(Strain, who, paid=before | {k: before.get(k, 0) + n for k, n in due.items()})
    if paid := spend(world, who, sum(due.values())):
        traits = [trait.phrase for trait in judgement.against]
        traits += [Phrase("against motivation", who=who)] * judgement.against_motivation
        table.record(events.PaidToll(who, "", paid, tuple(traits)), only=[who])
    for act in deed.acts:
        if others and not act.is_passing_up:
            fame = KnownFor(world.face_of(who), act.node, verb=act.verb)
            world.put((world.get(KnownFor, *fame.address[1:]) or fame).told(*others))
    return paid


def face_temptations(
    table: Table, who: str, present: Iterable[str], by_gm: bool = False
) -> Scene[None]:
    """What is hated or craved is at hand.

    Ruling: a chance that comes of itself counts once a story; one that the GM offers, every time.
    """
    world = table.world
    at_hand = {node for name in present for node in world.stands_for(name, who)}
    for trait in world.traits(who):
        faced = world.of(ThisStory, who).passed_up
        verbs = [verb for verb in trait.stance.against if verb.startswith(PASS_UP)]
        if not verbs or trait.toward not in at_hand or (trait.name in faced and not by_gm):
            continue
        world.amend(ThisStory, who, passed_up=tuple(dict.fromkeys((*faced, trait.name))))
        resisting = Act(verbs[0], trait.toward)
        giving_in = resisting.passed_up()
        judgement = judge(world, who, [giving_in])
        is_free = not (judgement.forbidden or judgement.tolls) and world.sheet(who).motivations
        advice = because("resist", "Not here, and not now.")
        if is_free and giving_in.verb == "do" and wants.willpower_worth(world, who) > 1:
            advice = because("indulge", "I have not the strength to say no.")
        moves = ("resist", "indulge") if is_free else ("resist",)
        slots = {
            "trait": trait.phrase,
            "act": giving_in,
            "cost": toll_for(world, who, Deed(resisting)),
        }
        decision = yield from choose(
            table, who, "temptation", moves, advice, trait.toward, partial(Wording, slots)
        )
        if decision.move == "indulge":
            perform(table, who, Deed(giving_in))
        else:
            perform(table, who, Deed(resisting), witnesses=())


def settle_task(table: Table, task: Duty) -> Scene[bool]:
    """An accepted Task is attempted, put off or abandoned. True if it is done."""
    world, who = table.world, task.who
    moves = ["do", "later"]
    advice = because("do", "I gave my word.")
    if world.willpower(who) >= ABANDONED_TASK_COST:
        moves.append("abandon")
        # A broken word weighs as much again as the Willpower that it costs.
        breaking = 2 * ABANDONED_TASK_COST * table.personality(who).numbers["thrift"]
        if wants.price_of_giving_in(world, who, Goal.task(task.deed)) > breaking + task.deed.circle:
            advice = because("abandon", "I said I would, but I cannot.")
    wording = partial(Wording, {"deed": task.deed, "cost": ABANDONED_TASK_COST})
    decision = yield from choose(table, who, "task", moves, advice, task.toward, wording)
    if decision.move == "later":
        return False
    world.drop(task)
    if decision.move == "do":
        perform(table, who, task.deed, at_behest_of=task.toward)
        return True
    spend(world, who, ABANDONED_TASK_COST)
    table.record(events.Abandoned(who, task.toward, task.deed, ABANDONED_TASK_COST), decision)
    return False


def toll_for(cast: Cast, who: str, deed: Deed) -> int:
    """What a deed would cost a character in Willpower."""
    return sum(willpower_due(cast, who, judge(cast, who, deed.acts)).values())
