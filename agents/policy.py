"""The one way to decide: a policy takes a view and the legal moves, and gives a move with reasons.

A `Personality` is a policy, and so are the skills, the solver, search and a Python function.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol, runtime_checkable

from attrs import frozen

from ..rules.duel import Duel
from ..rules.house import House
from ..rules.views import Game, View
from .personality.rules import Decision, Personality, Why

AS_IT_FALLS = "I leave it to chance."
THOUGHT_THROUGH = "I have thought it through to the end."


@frozen
class Chooser:
    """The character for whom a policy decides."""

    personality: Personality
    """Its own, to which a policy leaves any game that it does not play."""
    rng: Random
    """Chance of the policy's own, apart from the dice."""
    house: House = House()
    duel: Callable[[], Duel] | None = None
    """The duel in hand, with the other side as this one believes it to be."""


@runtime_checkable
class Policy(Protocol):
    def decide(self, game: Game, view: View, legal: Sequence[str], chooser: Chooser) -> Decision:
        """One of the legal moves, which are given in the game's own order."""


def because(move: str, reason: str = "") -> Decision:
    """A choice that needs no personality. The reason is the character's own."""
    return Decision(move, Why((reason,) if reason else ()))


def policy_for(game: Game, policy: Policy, own: Personality) -> Policy:
    """A personality does not play a game for which it has no rules."""
    return own if isinstance(policy, Personality) and not policy.rules[game.name] else policy


def decide_for(
    chooser: Chooser, policy: Policy, game: Game, view: View, legal: Sequence[str]
) -> Decision:
    """Others hear the character's own open reasons, so that no policy can give a secret away."""
    own = chooser.personality
    decision = policy_for(game, policy, own).decide(game, view, legal, chooser)
    heard = own.open_why(game, view, decision.move)
    if not heard.reasons:
        heard = Why((THOUGHT_THROUGH,), heard.runner_up, heard.runner_up_reasons, heard.vetoes)
    return Decision(decision.move, decision.why, heard)


@frozen
class AtRandom:
    """Any legal move, with equal chances."""

    def decide(self, game: Game, view: View, legal: Sequence[str], chooser: Chooser) -> Decision:
        return because(chooser.rng.choice(legal), AS_IT_FALLS)
