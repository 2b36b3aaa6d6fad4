"""Unattended scenes in which one character presses another for something."""

from ...agents import tactics
from ...agents.planning.planner import PATIENCE, Intent
from ...npcs.graph.holds import tied_to
from ...npcs.graph.ties import Duty, Pile, Scrutiny
from ...npcs.graph.town_facts import Errand, Stirred
from ...npcs.sheets.deed import Deed
from ...npcs.terms.debate import pile_of
from ...npcs.terms.defense import Argument
from ...npcs.terms.judging import pointless
from ...rules.acts import Act
from ..crowds.audience import obligations_needed
from ..engine.checks import check_may_contest, contest
from ..engine.steps import Outcome, Scene
from ..engine.table import Table
from ..scenes.approach import approach, counter_goal
from ..scenes.debate import attack
from ..scenes.deeds import face_temptations, settle_task
from ..scenes.events import Urged
from ..scenes.meeting import meet
from ..scenes.obligations import warn
from ..scenes.reading import read
from .upshot import Upshot, deed_of, goal_of, worth
from .wording import plainly

WATCHED = 0.7
"""The chance that a friend of the target is by during a subtle attack."""
LEANING = {
    "open": (
        "{actor} leans on {target} to {words}",
        "gets nowhere",
        "{target} gives in to {actor}, and will {words}",
    ),
    "letter": (
        "{actor} writes to urge {target} to {words}",
        "gets no answer",
        "A letter from {actor} moves {target} to {words}",
    ),
    "subtle": (
        "{actor} quietly works on {target} to {words}",
        "is seen through",
        "{actor}'s whispers bring {target} to {words}",
    ),
}
"""Words for trying, for failing and for winning."""


def _how(table: Table, intent: Intent, outcome: Outcome, words: str) -> str:
    actor, target = intent.actor, intent.target
    if _has_backfired(outcome):
        instead = plainly(counter_goal(table, target, actor))
        return f"{actor} would have {target} {words}, but is talked round, and will {instead}"
    if outcome.won:
        verb = {"sway": "coaxes", "debate": "persuades", "duel": "forces"}[outcome.by]
        return f"{actor} {verb} {target} to {words}"
    return {
        "wait": f"{actor} sizes up {target}, but does not yet ask them to {words}",
        "sway": f"{actor} courts {target}, but cannot get them to {words}",
        "debate": f"{actor} argues with {target}, who will not {words}",
        "duel": f"{target} faces down {actor}, and will not {words}",
    }[outcome.by]


def _has_backfired(outcome: Outcome) -> bool:
    return outcome.ending == "capitulation" and not outcome.won


def ask(table: Table, intent: Intent) -> Scene[Upshot]:
    deed = deed_of(intent)
    outcome = yield from approach(table, intent.actor, intent.target, deed)
    is_forced = outcome.by == "duel"
    weight = worth(intent) + is_forced if outcome.won else 2.5 if is_forced else 1
    weight = 4 if _has_backfired(outcome) else weight
    return Upshot(_how(table, intent, outcome, str(deed)), weight, outcome.won)


def enlist(table: Table, intent: Intent) -> Scene[Upshot]:
    world, goal = table.world, goal_of(intent)
    words = f"urge {intent.other} to {plainly(goal)}"
    deed = Deed(Act("help", intent.actor), words)
    outcome = yield from approach(table, intent.actor, intent.target, deed)
    if outcome.won:
        day = world.calendar.day
        world.put(
            Errand(intent.target, intent.other, goal, intent.why, intent.actor, intent.faction, day)
        )
    weight = min(5, worth(intent) - 1) if outcome.won else 1
    return Upshot(_how(table, intent, outcome, words), weight, outcome.won)


def lean(table: Table, intent: Intent) -> Scene[Upshot]:
    """One attack. The pile is left standing, as a clock that the GM can watch fill."""
    world, actor, target, goal = table.world, intent.actor, intent.target, goal_of(intent)
    words = plainly(goal)
    if pointless(world, target, goal):
        return Upshot(f"{actor} finds that {target} needs no urging to {words}", 0, True)
    check_may_contest(world, actor, target, goal.contested)
    world.put(contest(world, actor, target, goal.contested))
    if not intent.by_letter:
        for who, other in ((actor, target), (target, actor)):
            yield from face_temptations(table, who, [other])
    before, start = pile_of(world, actor, target, goal).obligations, len(table.events)
    frames = tactics.framings(world.seen_by(actor), actor, target, goal)
    argument = (
        Argument(max(frames, key=frames.__getitem__), True)
        if intent.is_subtle and not intent.by_letter
        else None
    )
    has_won = yield from attack(
        table, actor, target, goal, None, argument, written=intent.by_letter, turns_left=PATIENCE
    )
    is_subtle = any(isinstance(each, Urged) and each.is_subtle for each in table.events[start:])
    manner = "letter" if intent.by_letter else "subtle" if is_subtle else "open"
    trying, failing, winning = (
        text.format(actor=actor, target=target, words=words) for text in LEANING[manner]
    )
    if has_won:
        task = goal.aim == "task" and Duty(target, actor, deed_of(intent))
        if task and not (yield from settle_task(table, task)):
            return Upshot(f"{target} promises {actor} to {words}, and goes back on it", 4)
        return Upshot(winning, worth(intent), True)
    pile = pile_of(world, actor, target, goal)
    if pile.obligations == before:
        return Upshot(f"{trying}, and {failing}", 1)
    needed = obligations_needed(world, target, goal, table.personality(target))
    # A personality's rules may hold out past its price.
    needed = max(needed, pile.obligations + 1)
    text = f"{trying}: {pile.obligations} of {needed} Obligations"
    if not pile.noticed and (friend := (yield from _onlooker(table, pile))):
        text += f"; {friend} notices"
    return Upshot(text, worth(intent) * (1 + pile.obligations / needed) / 3)


def _onlooker(table: Table, pile: Pile) -> Scene[str]:
    """A friend of the target's may be by, and see what is going on."""
    world = table.world
    friends = [
        name
        for name in tied_to(world, pile.toward)
        if name != pile.who and world.is_close(name, pile.toward) and not world.sheet(name).pc
        if world.sheet(name).motivations and not world.get(Scrutiny, name, pile.who)
    ]
    if not friends or table.rng.random() >= WATCHED:
        return ""
    friend = table.rng.choice(friends)
    yield from read(table, friend, pile.who, seeking=["subtle"])
    return friend * (friend in pile_of(world, pile.who, pile.toward, pile.goal).spotted_by)


def give_warning(table: Table, intent: Intent) -> Scene[Upshot]:
    goal = goal_of(intent)
    yield from meet(table, intent.actor, intent.target)
    warn(table, intent.actor, pile_of(table.world, intent.other, intent.target, goal))
    table.world.put(Stirred(intent.target, intent.other, cause="worked on them in secret"))
    text = f"{intent.actor} warns {intent.target} that {intent.other} is working on them to"
    return Upshot(f"{text} {plainly(goal)}", 5, True)


def settle(table: Table, intent: Intent) -> Scene[Upshot]:
    task = Duty(intent.actor, intent.target, deed_of(intent))
    kept = "keeps" if (yield from settle_task(table, task)) else "breaks"
    return Upshot(f"{intent.actor} {kept} a promise to {intent.target}: to {task.deed}", 4)
