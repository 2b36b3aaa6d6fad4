"""The best ways for one character to move another, each with its exact odds and its scene."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve, frozen

from ...agents import tactics
from ...agents.debate_terms import framed_on
from ...agents.wants import wants_of
from ...npcs.knowledge.outlook import Outlook
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.defense import Argument
from ...npcs.terms.judging import beyond_sway, judge, pointless
from ...npcs.terms.pools import usable
from ...npcs.terms.sway import can_ask
from ...npcs.world import World
from ...rules import sway
from ...rules.errors import SuasionError
from ..engine.checks import check_alive, check_may_contest
from ..engine.steps import Outcome, Scene
from ..engine.table import Table
from ..narration.narrator import say
from ..odds import exact as odds
from ..scenes.persuade import armed_attempt, best_trade, persuade, planned
from .names import find_two, goal_sought
from .scenes import debate, duel

Opening = tuple[tuple[str, str], ...]
"""The actor's first choices, each a topic and a key."""


@frozen
class Prospect:
    way: str
    label: str
    chance: float = 0
    of: str = ""
    """What the chance is of."""
    terms: str = ""
    parts: odds.Parts = ()
    note: str = ""
    scene: Callable[[Table], Scene[Outcome]] | None = None
    """None if this way is closed, and then the note says why."""
    opening: Opening = ()
    """What the odds assume."""


def likely_goals(world: World, actor: str, target: str) -> tuple[list[Goal], list[Goal]]:
    """What the actor might ask for: first openly, and then what would betray a private trait."""
    stranger = Outlook(world, "")
    told = {deed.act for deed in (*world.sheet(actor).wants, *wants_of(stranger, actor, target))}
    wanted = wants_of(world, actor, target)
    return (
        [Goal.task(deed) for deed in wanted if deed.act in told],
        [Goal.task(deed) for deed in wanted if deed.act not in told],
    )


def prospects(world: World, actor: str, target: str, goal: str | Goal = "") -> list[Prospect]:
    """The likeliest first. Only a debate can change a trait."""
    actor, target = find_two(world, actor, target)
    goal = goal_sought(world, actor, target, goal)
    ways = {"debate": partial(_arguments, world, actor, target, goal)}
    if goal.aim == "task" and goal.deed:
        ways["sway"] = partial(_sway, world, actor, target, goal.deed)
        ways["duel"] = partial(_duel, world, actor, target, goal.deed)
    found: list[Prospect] = []
    for way, options in ways.items():
        try:
            check_alive(world, actor, target)
            found += options()
        except SuasionError as closed:
            found.append(Prospect(way, _label(way), note=str(closed)))
    return sorted(found, key=lambda each: (each.scene is None, -each.chance))


def _sway(world: World, actor: str, target: str, deed: Deed) -> Iterator[Prospect]:
    if reason := beyond_sway(deed, judge(world, target, deed.acts)):
        raise SuasionError(f"No Sway can buy this: {say(Phrase(f'bar.{reason}'))}.")
    pair = tactics.best_pairs(world.sheet(actor), tactics.SOCIAL_PAIRS)[0]
    known = world.seen_by(actor)
    begun = planned(known, actor, target, deed, pair, sway.MINUTES[sway.LINGER])
    attempt = evolve(
        armed_attempt(world, actor, target, pair),
        minutes=begun.minutes,
        intimate=bool(begun.is_intimate),
        demand=(deed,) * begun.named,
        mega_traded=begun.mega and best_trade(begun),
    )
    found = odds.sway_odds(world, actor, target, attempt)
    note = "" if attempt.demand else "This is serious, so it takes Intimate Sway to ask."
    may_ask = can_ask(world, actor, target, deed)
    yield Prospect(
        "sway",
        _label("sway"),
        1 - found.sway[0],
        "to gain Sway",
        f"{pair.title}: {found.pool} against {found.resistance}, difficulty {found.difficulty}",
        found.parts,
        f"{actor} already holds enough Sway to ask." if may_ask else note,
        partial(persuade, actor=actor, target=target, deed=deed),
        () if may_ask else (("sway", "linger"), ("pair", str(pair))),
    )


def _arguments(world: World, actor: str, target: str, goal: Goal) -> Iterator[Prospect]:
    """The best that the actor knows of, and any better one that it could only guess at."""
    check_may_contest(world, actor, target, goal.contested)
    if problem := pointless(world, target, goal):
        raise SuasionError(problem)
    pair = tactics.best_pairs(world.sheet(actor), tactics.DEBATE_PAIRS, mega_counts=False)[0]

    def framed(frame: tuple[str, ...], opening: Opening, note: str = "") -> Prospect:
        found = odds.debate_odds(world, actor, target, pair, goal, Argument(frame))
        return Prospect(
            "debate",
            f"Appeal to {say(framed_on(frame))}" if frame else _label("debate"),
            1 - found.obligations[0],
            "to lay an Obligation",
            f"{pair.title}: {found.pool} against {found.defense}",
            found.parts,
            note,
            partial(debate, actor=actor, target=target, goal=goal),
            (("pair", str(pair)), *opening),
        )

    levers = tactics.framings(world.seen_by(actor), actor, target, goal)
    lever = max(levers, key=levers.__getitem__)
    move, frame = ("frame", lever) if levers[lever] else ("argue", ())
    yield (known := framed(frame, (("debate", move),)))
    unaware = f"{actor} does not know that this would work."
    guesses = [
        framed(guess, (("debate", "guess"), ("frame", ", ".join(guess))), unaware)
        for guess in levers
        if not levers[guess]
    ]
    if (best := max([known, *guesses], key=lambda each: each.chance)) is not known:
        yield best


def _duel(world: World, actor: str, target: str, deed: Deed) -> Iterator[Prospect]:
    check_may_contest(world, actor, target, deed.act)
    if judge(world, target, deed.acts).forbidden:
        raise SuasionError("No pressure can force this: their Paradigm forbids it.")
    ours = tactics.best_pairs(world.sheet(actor), tactics.SOCIAL_PAIRS)[0]
    theirs = tactics.best_pairs(world.sheet(target), tactics.COMEBACK_PAIRS)[0]
    found = odds.duel_odds(
        world,
        actor,
        target,
        ours,
        theirs,
        items=[item.name for item in usable(world, actor, target)],
        their_items=[item.name for item in usable(world, target, actor)],
    )
    yield Prospect(
        "duel",
        _label("duel"),
        found.win,
        "to win, at best play",
        f"{ours.title} against {theirs.title}, for {found.turns} turns",
        scene=partial(duel, actor=actor, target=target, act=deed),
        opening=(("pair", str(ours)), ("pair", str(ours)), ("equipment", "invoke")),
    )


def _label(way: str) -> str:
    return say(Phrase(f"choice.approach.{way}"))
