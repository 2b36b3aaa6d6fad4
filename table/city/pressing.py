"""Unattended scenes in which one character presses another for something."""

from functools import partial

from ...agents.deeds import GRAVE, in_stock_words, stock_of
from ...agents.planning.intent import PATIENCE, Intent, wording
from ...agents.scruples import are_enemies, is_against_the_grain, objects, taste_for
from ...npcs.graph.aims import WRITTEN
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.holds import tied_to
from ...npcs.graph.ties import Custody, Debt, Duty, Pile, Rapport, Scrutiny
from ...npcs.graph.town_facts import Errand, Stirred
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.debate import pile_of
from ...npcs.terms.judging import pointless
from ...npcs.terms.sway import Attempt
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, Act
from ..crowds.resolve import obligations_needed
from ..engine.steps import Outcome, Scene
from ..engine.table import Table
from ..scenes.approach import approach
from ..scenes.council import may_petition, petition
from ..scenes.debate import attack
from ..scenes.events import AnsweredAttack, Did, Urged
from ..scenes.meeting import meet
from ..scenes.obligations import warn
from ..scenes.reading import read
from ..scenes.sway import attempt_sway, best_pair
from ..scenes.tasks import settle_task
from .upshot import Upshot, deed_of, goal_of, said, sought, weight_of, worth

WATCHED = 0.7
"""The chance that a friend of the target is by during a subtle attack."""


def press(table: Table, intent: Intent, deed: Deed) -> Scene[tuple[Outcome, Upshot | None]]:
    """An approach, with an upshot if it took a turn that the actor did not look for."""
    start, words = len(table.events), sought(intent)
    outcome = yield from approach(table, intent.actor, intent.target, deed)
    for event in () if outcome.won else table.events[start:]:
        if isinstance(event, AnsweredAttack) and event.outcome == "capitulate":
            if event.actor == intent.target:
                return outcome, Upshot(
                    said("upshot.reneged", intent, words=words), min(4, worth(intent))
                )
            if outcome.ending == "capitulation":
                says = said("upshot.backfired", intent, words=words, instead=event.goal)
                return outcome, Upshot(says, 4)
    return outcome, None


def _how(world: World, intent: Intent, outcome: Outcome) -> Phrase:
    key = f"upshot.{'won' if outcome.won else 'lost'} by {outcome.by}"
    heard = (each for each in world.out(Belief, intent.target) if each.day == world.calendar.day)
    has_lied = any(each.liar == intent.actor for each in heard)
    terms = tuple(_in_brief(each, intent.target, has_lied) for each in outcome.terms)
    deed = intent.goal and intent.kind != "enlist" and intent.goal.deed
    is_for_self = deed and deed.act.node == intent.actor and "{name}" in deed.text
    is_for_self = is_for_self and not intent.purpose
    return said(key, intent, words=sought(intent), terms=terms, is_for_self=bool(is_for_self))


def _in_brief(term: Phrase, target: str, has_lied: bool) -> Phrase:
    """Money, and what only names the target again, is told by its kind. The GM is told of a lie."""
    what = term.slots.get("it")
    is_bare = isinstance(what, Deed) and what.act.node == target
    if term.key == "terms.claim":
        upshot = what.slots if isinstance(what, Phrase) and what.key == "terms.upshot" else {}
        is_flattery = upshot.get("act") == Act("help", target) and not upshot["is_denial"]
        lie = Phrase("brief.terms.claim", it=what, is_flattery=is_flattery)
        return lie if has_lied or upshot else term
    return Phrase(f"brief.{term.key}") if is_bare or term.key == "terms.wealth" else term


def _spurned(table: Table, intent: Intent) -> Upshot | None:
    """House: unattended, nobody is talked into what is not in their nature, or over to a foe."""
    world, target, goal = table.world, intent.target, goal_of(intent)
    if intent.kind == "enlist":
        is_out = goal.deed is not None and objects(world, target, goal.deed)
    elif goal.deed:
        is_hostile = goal.deed.act.verb in HOSTILE_VERBS
        is_out = is_hostile and not taste_for(table.personality(target), stock_of(world, goal.deed))
        is_out = is_out or _serves_an_enemy(world, intent) or _is_needless_blood(world, intent)
    else:
        is_hated = world.regard(target, intent.actor) < 0
        is_out = is_hated or is_against_the_grain(world, target, goal)
    if is_out and not (intent.aim and intent.aim.kind in WRITTEN and intent.aim.of == target):
        return Upshot(said("upshot.spurned", intent, words=sought(intent)), 1, is_final=True)
    return None


def _serves_an_enemy(world: World, intent: Intent) -> bool:
    """To pay a debt or give up a captive is no favor."""
    target, act = intent.target, deed_of(intent).act
    is_owed = (intent.aim and intent.aim.of == target) or world.get(Custody, act.node, target)
    return act.verb == "help" and not is_owed and are_enemies(world, target, act.node, target)


def _is_needless_blood(world: World, intent: Intent) -> bool:
    """Only a villain or a debtor does grave violence to someone who is no enemy."""
    target, deed = intent.target, deed_of(intent)
    stock = stock_of(world, deed)
    if not (stock and "violent" in stock.tags and stock.gravity >= GRAVE):
        return False
    is_hired = world.sheet(target).side == "evil" or world.get(Debt, target, intent.actor)
    return not (is_hired or are_enemies(world, target, deed.act.node, target))


def errand(table: Table, intent: Intent, who: str, toward: str) -> Errand:
    sent = Errand(who, toward, goal_of(intent), intent.why, intent.actor, intent.faction)
    return sent.but(day=table.world.calendar.day, storyline=table.storyline)


def plead(table: Table, intent: Intent) -> Scene[Upshot]:
    """Before someone in authority, with whoever is about speaking for or against."""
    actor, target, goal = intent.actor, intent.target, goal_of(intent)
    if spurned := _spurned(table, intent):
        return spurned
    if not may_petition(table.world, actor, target, goal):
        return Upshot(said("upshot.balked", intent), 0)
    verdict = yield from petition(table, actor, target, goal)
    says = said("upshot.petitioned", intent, opponents=verdict.opponents, is_won=verdict.won)
    return Upshot(says, worth(intent) if verdict.won else 4, verdict.won, "rumor")


def ask(table: Table, intent: Intent) -> Scene[Upshot]:
    if spurned := _spurned(table, intent):
        return spurned
    outcome, turn = yield from press(table, intent, deed_of(intent))
    is_forced = outcome.by == "duel"
    weight = worth(intent) + is_forced if outcome.won else 2.5 if is_forced else 1
    return turn or Upshot(_how(table.world, intent, outcome), weight, outcome.won)


def court(table: Table, intent: Intent) -> Scene[Upshot]:
    """A day in someone's company, with nothing asked: for Intimate Sway, once that is open."""
    world, actor, target = table.world, intent.actor, intent.target
    is_intimate = world.of(Rapport, actor, target).intimate_open
    attempt = Attempt(best_pair(table, actor, target), intimate=is_intimate)
    net = yield from attempt_sway(table, actor, target, attempt)
    is_close = is_intimate and net > 0
    return Upshot(said("upshot.courted", intent, net=net, is_close=is_close), 4 if is_close else 1)


def enlist(table: Table, intent: Intent) -> Scene[Upshot]:
    if spurned := _spurned(table, intent):
        return spurned
    favor = Deed(Act("help", intent.actor), wording("go between"), like=WORDS_ALONE)
    outcome, turn = yield from press(table, intent, favor)
    if outcome.won:
        table.world.put(errand(table, intent, intent.target, intent.other))
    weight = min(5, worth(intent) - 1) if outcome.won else 1
    return turn or Upshot(_how(table.world, intent, outcome), weight, outcome.won)


def lean(table: Table, intent: Intent) -> Scene[Upshot]:
    """The table's one attack. The pile is left standing, as a clock that the GM can watch fill."""
    world, actor, target, goal = table.world, intent.actor, intent.target, goal_of(intent)
    if pointless(world, target, goal):
        return Upshot(said("upshot.needless", intent), 0, True)
    if spurned := _spurned(table, intent):
        return spurned
    before, start = pile_of(world, actor, target, goal).obligations, len(table.events)
    has_won = yield from attack(
        table, actor, target, goal, None, None, written=intent.by_letter, turns_left=PATIENCE
    )
    is_subtle = any(isinstance(each, Urged) and each.is_subtle for each in table.events[start:])
    told = partial(said, intent=intent, by_letter=intent.by_letter, is_subtle=is_subtle)
    if has_won:
        task = goal.aim == "task" and Duty(target, actor, deed_of(intent))
        if task and not (yield from settle_task(table, task)):
            return Upshot(said("upshot.reneged", intent, words=goal), 4)
        return Upshot(told("upshot.gave in"), worth(intent), True)
    pile = pile_of(world, actor, target, goal)
    if (held := pile.obligations) == before:
        return Upshot(told("upshot.leaned"), 1)
    needed = obligations_needed(table, actor, target, goal, held, PATIENCE)
    friend = "" if pile.noticed else (yield from _onlooker(table, pile))
    says = told("upshot.leaned", held=held, needed=needed, friend=friend)
    is_hopeless = not needed or needed > held + PATIENCE * (held - before + 1)
    weight = worth(intent) * (1 + (held / needed if needed else 0)) / 3
    return Upshot(
        says, 1 if is_hopeless else weight, has_gained=not is_hopeless, is_final=is_hopeless
    )


def _onlooker(table: Table, pile: Pile) -> Scene[str]:
    """A friend of the target's may be by, and see what is going on."""
    world = table.world
    friends = [
        name
        for name in tied_to(world, pile.toward)
        if name != pile.who and world.is_close(name, pile.toward)
        if world.is_free_npc(name) and world.region(name) == world.region(pile.who)
        if world.sheet(name).motivations and not world.get(Scrutiny, name, pile.who)
    ]
    if not friends or table.rng.random() >= WATCHED:
        return ""
    friend = table.rng.choice(friends)
    yield from read(table, friend, pile.who, seeking=["subtle"])
    return friend if friend in pile_of(world, pile.who, pile.toward, pile.goal).spotted_by else ""


def give_warning(table: Table, intent: Intent) -> Scene[Upshot]:
    goal = goal_of(intent)
    yield from meet(table, intent.actor, intent.target)
    warn(table, intent.actor, pile_of(table.world, intent.other, intent.target, goal))
    table.world.put(Stirred(intent.target, intent.other, cause=Phrase("cause.subtle")))
    return Upshot(said("upshot.warned", intent), 5, True)


def settle(table: Table, intent: Intent) -> Scene[Upshot]:
    task = Duty(intent.actor, intent.target, deed_of(intent))
    start, held = len(table.events), table.world.current(task)
    is_kept = yield from settle_task(table, task)
    deeds = (e.deed for e in table.events[start:] if is_kept and isinstance(e, Did))
    deed, is_threat = next(deeds, task.deed), bool(held and held.kind == "threat")
    key = "upshot.threatened" if is_threat else "upshot.settled"
    weight = weight_of(table.world, deed) if is_kept else 1 if is_threat else 4
    done = in_stock_words(table.world, deed) if is_kept else None
    return Upshot(said(key, intent, is_kept=is_kept, deed=deed, done=done), weight)
