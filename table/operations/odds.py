"""Exact chances, with no dice rolled. Ask them of `known_to` for what a player may be shown."""

from collections.abc import Sequence
from typing import Annotated

from attrs import evolve

from ...npcs.files.claim_parsing import parse_claim
from ...npcs.graph.cast import Cast
from ...npcs.graph.goal_parsing import parse_goal
from ...npcs.terms.defense import Argument, parse_frame
from ...npcs.terms.sway import Attempt
from ...rules.errors import SuasionError, quoted
from ...rules.ratings import Pair
from ...rules.time import parse_minutes
from ..odds import claims, exact
from ..odds.request import RequestOdds, request_odds
from ..scenes.risks import presumed
from . import signatures as arg
from .leverage import Assertion, Offers, Promise, Threat, leverage_typed
from .names import deed_asked, find_face, find_two, goal_sought
from .signatures import Help, operation


@operation
def ask_odds(
    cast: Cast,
    actor: str,
    target: str,
    act: str = "",
    *,
    text: arg.Text = "",
    involves: arg.Involves = (),
    serious: arg.Serious = None,
    danger: arg.Danger = None,
    offer: Offers = (),
    promise: Promise = "",
    threaten: Threat = "",
    claim: Assertion = "",
) -> RequestOdds:
    """How a request will be answered, and what it leaves to be won by other means."""
    actor, target = find_two(cast, actor, target)
    deed = deed_asked(cast, actor, target, act, text, involves, serious, danger)
    leverage = leverage_typed(cast, actor, target, deed, offer, promise, threaten, claim)
    deed, notes = presumed(cast, target, actor, deed)
    found = request_odds(cast, actor, target, deed, leverage)
    return evolve(found, notes=[*found.notes, *notes])


@operation
def sway_odds(
    cast: Cast,
    actor: str,
    target: str,
    *,
    using: arg.Using,
    time: arg.Time = "day",
    demand: arg.Demands = (),
    armor: arg.Armor = 0,
    items: arg.Items = (),
    their_influence: arg.TheirInfluence = False,
    dice: arg.Dice = 0,
) -> exact.SwayOdds:
    """Points of Sway from one attempt."""
    actor, target = cast.find(actor), cast.find(target)
    asked = [presumed(cast, target, actor, deed_asked(cast, actor, target, act)) for act in demand]
    deeds, notes = tuple(deed for deed, _ in asked), [note for _, said in asked for note in said]
    pair, minutes = Pair.parse(using, cast.setting.abilities), parse_minutes(time)
    attempt = Attempt(pair, minutes, False, deeds, tuple(items), dice, armor, their_influence)
    found = exact.sway_odds(cast, actor, target, attempt)
    return evolve(found, notes=[*found.notes, *notes])


@operation
def duel_odds(
    cast: Cast,
    aggressor: str,
    defender: str,
    *,
    using: arg.Using,
    against: Annotated[str, Help("The defender's pair.", "PAIR")],
    plans: Annotated[str, Help("One for each side: attack+defend,reject.")] = "best,best",
    turns: arg.Turns = None,
    items: arg.Items = (),
    their_items: Annotated[Sequence[str], Help("The defender's.", "NAME")] = (),
    dice: arg.Dice = 0,
    progress: arg.Progress = iter,
) -> exact.DuelOdds:
    """The aggressor's chance to win a duel."""
    if plans.count(",") != 1:
        raise SuasionError(f"--plans is {quoted(plans)}. Give two, as in attack+defend,best.")
    ours, _, theirs = plans.partition(",")
    sides = (
        cast.find(aggressor),
        cast.find(defender),
        Pair.parse(using, cast.setting.abilities),
        Pair.parse(against, cast.setting.abilities),
    )
    return exact.duel_odds(cast, *sides, (ours, theirs), turns, items, their_items, dice, progress)


@operation
def debate_odds(
    cast: Cast,
    actor: str,
    target: str,
    *,
    using: arg.Using,
    goal: Annotated[str, Help("Such as 'task 1 help Pell'.", "GOAL")],
    frame: arg.Frame = (),
    involves: arg.Involves = (),
    subtle: arg.Subtle = False,
    relevant: arg.Relevant = (),
    strike: arg.Strike = (),
    dice: arg.Dice = 0,
) -> exact.DebateOdds:
    """Obligations from one attack."""
    actor, target = cast.find(actor), cast.find(target)
    argument = Argument(parse_frame(cast, frame), subtle, tuple(relevant), tuple(strike))
    aim = goal_sought(cast, actor, target, parse_goal(cast, target, goal), involves)
    return exact.debate_odds(
        cast, actor, target, Pair.parse(using, cast.setting.abilities), aim, argument, dice
    )


@operation
def claim_odds(
    cast: Cast,
    actor: str,
    target: str,
    claim: str,
    *,
    is_lie: arg.Lie = None,
    dice: arg.Dice = 0,
) -> claims.ClaimOdds:
    """The chance that a claim is believed."""
    actor, target = cast.find(actor), cast.find(target)
    said = parse_claim(cast, claim, actor, target)
    return claims.claim_odds(cast, actor, target, said, is_lie, dice)


def reaction_odds(cast: Cast, viewer: str, subject: str) -> exact.ReactionOdds:
    """How a viewer takes a character or persona on first meeting."""
    return exact.reaction_odds(cast, cast.find(viewer), find_face(cast, subject))
