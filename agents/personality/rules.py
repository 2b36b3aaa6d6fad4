"""Rule-based choice. A choice and its explanation are the same data."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from operator import attrgetter
from typing import Any

from attrs import field, frozen

from ...rules.plans import as_shown, every_plan, plan_name
from ...rules.views import DUEL, PRIVATE_MOVES, Game, View
from .conditions import Comparison

_REMEMBERED = 4096


@frozen
class Rule:
    """A sentence, when it holds, and the moves that it weighs for or rules out."""

    say: str
    when: tuple[Comparison, ...]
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
        return not self.when or all(condition.holds(view) for condition in self.when)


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
            because = " ".join(self.runner_up_reasons)
            move = self.runner_up.replace("+", ", then ")
            parts.append(f"Runner-up: {move}" + (f" ({because})" if because else "."))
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
    tries: dict[str, float] = field(factory=dict)
    _deciders: dict[tuple[Game, tuple[str, ...]], Callable[[View], Decision]] = field(
        init=False, factory=dict, eq=False, repr=False
    )

    def __reduce__(self) -> tuple[Any, ...]:
        """What it has worked out is not sent to other processes."""
        return Personality, (
            self.name,
            self.about,
            self.numbers,
            self.favors,
            self.rules,
            self.tries,
        )

    def fired(self, game: Game, view: View) -> list[Rule]:
        return [rule for rule in self.rules[game.name] if rule.fires(view)]

    def decide(
        self, game: Game, view: View, legal: Sequence[str], chooser: object = None
    ) -> Decision:
        """The weightiest of the legal moves. Give those in the game's own order."""
        key = game, tuple(legal)
        if (decider := self._deciders.get(key)) is None:
            decider = self._deciders[key] = _decider(self.rules[game.name], *key)
        return decider(view)

    def open_why(self, game: Game, view: View, move: str) -> Why:
        return _explain_openly(game, move, self.fired(game, view))


def weigh(game: Game, fired: Sequence[Rule], legal: Sequence[str]) -> Decision:
    """What the rules that have fired come to."""
    move = ranked(fired, legal)[0]
    return Decision(move, _explain(move, fired, legal), _explain_openly(game, move, fired))


def _decider(
    all_rules: Sequence[Rule], game: Game, legal: tuple[str, ...]
) -> Callable[[View], Decision]:
    """`weigh` for one set of legal moves, made quick. Each rule that bears on them is a bit.

    It remembers the rules that each feature's value allows, and the decision for each set of rules.
    """
    heard = {*legal, *(rival for move in legal for rival in _open_rivals(game, move))}
    rules = [r for r in all_rules if not r.moves.isdisjoint(heard if r.is_open else legal)]
    everything = (1 << len(rules)) - 1
    conditions: dict[tuple[str, ...], list[tuple[int, Comparison]]] = {}
    for number, rule in enumerate(rules):
        for condition in rule.when:
            conditions.setdefault(condition.features, []).append((1 << number, condition))

    def allowed_by(tests: list[tuple[int, Comparison]], values: Any) -> int:
        pair = values if isinstance(values, tuple) else (values,)
        return everything - sum({bit for bit, test in tests if not test.accepts(*pair)})

    @lru_cache(_REMEMBERED)
    def decision(fired: int) -> Decision:
        return weigh(game, [rule for n, rule in enumerate(rules) if fired >> n & 1], legal)

    filters = [
        (attrgetter(*features), lru_cache(_REMEMBERED)(partial(allowed_by, tests)))
        for features, tests in conditions.items()
    ]

    def decide(view: View) -> Decision:
        fired = everything
        for read, allows in filters:
            fired &= allows(read(view))
        return decision(fired)

    return decide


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


def allowed(fired: Sequence[Rule], legal: Iterable[str]) -> list[str]:
    """The moves that no veto rules out."""
    vetoed = frozenset().union(*(rule.moves for rule in fired if rule.veto))
    return [move for move in legal if move not in vetoed]


@cache
def _open_rivals(game: Game, move: str) -> list[str]:
    rivals = next((moves for moves in game.decisions if move in moves), ())
    return [rival for rival in rivals if PRIVATE_MOVES.isdisjoint(rival.split("+"))]


def _explain_openly(game: Game, move: str, fired: Sequence[Rule]) -> Why:
    """It depends on the move and the open features alone: not even on what was legal."""
    if game is DUEL:
        # Reasons for an Ambush would give it away, so others hear those for what it seems.
        move = plan_name(as_shown(every_plan()[move]))
    return _explain(move, [rule for rule in fired if rule.is_open], _open_rivals(game, move))


def _explain(move: str, fired: Sequence[Rule], legal: Sequence[str]) -> Why:
    def reasons(for_move: str) -> tuple[str, ...]:
        backing = [rule for rule in fired if for_move in rule.moves and rule.is_reason]
        return tuple(rule.say for rule in sorted(backing, key=lambda rule: -rule.weight))

    vetoes = [rule for rule in fired if rule.veto and not rule.moves.isdisjoint(legal)]
    runner_up = next((each for each in ranked(fired, allowed(fired, legal)) if each != move), "")
    return Why(reasons(move), runner_up, reasons(runner_up), tuple(rule.say for rule in vetoes))
