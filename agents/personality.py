"""Rule-based choice. A choice and its explanation are the same data."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from ..rules.views import Game, View
from .conditions import Condition


@frozen
class Rule:
    """A sentence, when it holds, and the moves that it weighs for or rules out."""

    say: str
    when: tuple[Condition, ...]
    moves: frozenset[str]
    weight: float
    veto: bool
    is_open: bool
    """It rests only on what both sides can see, so saying it gives nothing away."""

    @property
    def is_reason(self) -> bool:
        """It speaks for its moves, and not against them."""
        return not self.veto and self.weight >= 0

    def fires(self, view: View) -> bool:
        return all(condition.holds(view) for condition in self.when)


@frozen
class Why:
    """The reasons for a move, the runner-up and its reasons, and what ruled out the rest."""

    reasons: tuple[str, ...] = ()
    runner_up: str = ""
    runner_up_reasons: tuple[str, ...] = ()
    vetoes: tuple[str, ...] = ()

    def __str__(self) -> str:
        parts = list(self.reasons)
        if self.runner_up:
            because = f" ({' '.join(self.runner_up_reasons)})" if self.runner_up_reasons else ""
            parts.append(f"Runner-up: {self.runner_up}{because}.")
        if self.vetoes:
            parts.append(f"Ruled out: {' '.join(self.vetoes)}")
        return " ".join(parts)


@frozen
class Decision:
    move: str
    why: Why = Why()
    open_why: Why = Why()
    """The part of the explanation that others may hear."""


@frozen
class Personality:
    name: str
    about: str
    numbers: dict[str, float]
    favors: tuple[str, ...]
    rules: dict[str, tuple[Rule, ...]]
    """By the name of the game."""

    def fired(self, game: Game, view: View) -> list[Rule]:
        return [rule for rule in self.rules[game.name] if rule.fires(view)]

    def decide(self, game: Game, view: View, legal: Sequence[str]) -> Decision:
        """The weightiest of the legal moves. Give those in the game's own order."""
        fired = self.fired(game, view)
        move = ranked(fired, legal)[0]
        # Which moves are legal can be a secret too, so the open runner-up is from them all.
        spoken = [rule for rule in fired if rule.is_open]
        return Decision(
            move,
            _explain(move, fired, legal),
            _explain(move, spoken, _rivals(game, move)),
        )


def ranked(fired: Sequence[Rule], legal: Iterable[str]) -> list[str]:
    """Moves from best to worst. A vetoed move is made only if every move is vetoed."""
    weights = dict.fromkeys(legal, 0.0)
    vetoed: set[str] = set()
    for rule in fired:
        if rule.veto:
            vetoed |= rule.moves
        else:
            for move in rule.moves & weights.keys():
                weights[move] += rule.weight
    return sorted(weights, key=lambda move: (move in vetoed, -weights[move]))


def _rivals(game: Game, move: str) -> list[str]:
    return next(list(moves) for moves in game.decisions if move in moves)


def _explain(move: str, fired: Sequence[Rule], legal: Sequence[str]) -> Why:
    def reasons(for_move: str) -> tuple[str, ...]:
        backing = [rule for rule in fired if for_move in rule.moves and rule.is_reason]
        return tuple(rule.say for rule in sorted(backing, key=lambda rule: -rule.weight))

    vetoes = [rule for rule in fired if rule.veto and not rule.moves.isdisjoint(legal)]
    allowed = [each for each in legal if not any(each in rule.moves for rule in vetoes)]
    runner_up = next((each for each in ranked(fired, allowed) if each != move), "")
    return Why(reasons(move), runner_up, reasons(runner_up), tuple(rule.say for rule in vetoes))
