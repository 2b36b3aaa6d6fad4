"""The few rules that would gain a policy most, written as a personality writes them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from ...agents.master.network import Numbers
from ...agents.personality.conditions import parse_condition
from ...agents.personality.rules import Personality, Rule
from ...npcs.sheets.personality import WrittenRule
from ...rules.views import Game
from ..engine.records import Floats, Ints, Records
from ..engine.referee import Outsider, Player
from ..games.bout import Machine, by_role
from ..policies.players import seat
from ..reports.hindsight import Instead
from ..reports.review import Decisions, conditions, example, retried
from ..tournament.pairings import Lineup

WEIGHTS = (100, 200, 400)
"""For a role's rules in turn, so that each outweighs those before it and a personality's own."""
LENIENCE = (0.15, 0.4, 1.0)
"""How much a loss counts as each condition is first chosen, since the next may yet rule it out."""
DOUBT = 2.0
"""Standard errors taken off a gain, so that a rule is not fitted to luck."""
WORTH_A_CONDITION = 1.05


@frozen
class Advice:
    role: int
    rule: WrittenRule
    replaces: str
    """The move that it overrules with most to gain."""
    pair: tuple[int, int]
    deal: int
    instead: Instead
    """With `pair` and `deal`, a decision that shows it."""


class Amended(Outsider):
    """A player, but for where one of some rules holds and its move is legal. The last prevails."""

    def __init__(self, machine: Machine, player: Player, rules: Sequence[Rule]) -> None:
        super().__init__(machine)
        self._player, self._rules = player, rules

    def answer(self, questions: Records, bouts: Records) -> Ints:
        moves = self._player.answer(questions, bouts)
        for rule in self._rules:
            move = self.machine.game.moves.index(min(rule.moves))
            is_legal = self.machine.menus[questions["menu"], move]
            moves[is_legal & _fires(rule, questions["seen"])] = move
        return moves


def amended(lineup: Lineup, written: Sequence[WrittenRule]) -> Player:
    """The first policy with these rules too. A personality is given them as its file would be."""
    deal_set, policy = lineup.tournament.deal_set, lineup.tournament.players[0].policy
    game, rules = deal_set.machine.game, []
    for each in written:
        when = tuple(parse_condition(text, game, {}) for text in each.when)
        rules.append(Rule(each.say, when, frozenset(each.do), each.weight, False, False))
    if isinstance(policy, Personality):
        return seat(evolve(policy, rules={game.name: (*policy.rules[game.name], *rules)}), deal_set)
    return Amended(deal_set.machine, lineup[0], rules)


def advice(
    lineup: Lineup, role: int, deals: int, moves: NDArray[np.bool_], quick: Mapping[int, Player]
) -> Iterator[Advice]:
    """Rules for some of these moves, each on top of those before it, from the first deals."""
    if not (decisions := retried(lineup, 0, role, deals, moves, quick)):
        return
    machine, tried = lineup.tournament.deal_set.machine, np.flatnonzero(moves)
    game, views, name = machine.game, decisions.questions["seen"], machine.roles[role]
    vetoed = _vetoed(lineup.tournament.players[0].rules_in(game), game, views)
    is_open = (machine.menus[decisions.questions["menu"]] & ~vetoed)[:, tried]
    gains = decisions.gains[:, tried] * is_open
    rows = np.flatnonzero(gains.any(axis=1) & (views["role"] == role))
    if not len(rows):
        return
    texts, holding = zip(*conditions(game, views[rows]), *_prices(game, views[rows]), strict=True)
    holds, gains, is_open = np.array(holding, np.float32), gains[rows], is_open[rows]
    gained = np.zeros((len(rows), 1))
    for weight in WEIGHTS:
        merits, chosen = _conjunctions(holds, ((gains - gained) * is_open).astype(np.float32))
        best = merits.argmax()
        covered = holds[chosen[best]].all(axis=0) & is_open[:, best]
        shows = covered & (gains[:, best] != 0)
        if merits[best] <= 0 or not shows.any():
            return
        when = (f"role == {name}", *(texts[each] for each in np.unique(chosen[best]) if each))
        rule = WrittenRule("", (game.moves[tried[best]],), when, weight, game=game.name)
        yield _shown(lineup, decisions, role, rule, rows[shows], gains[shows, best])
        gained[covered, 0] = gains[covered, best]


def _shown(
    lineup: Lineup, decisions: Decisions, role: int, rule: WrittenRule, rows: Ints, gains: Floats
) -> Advice:
    machine = lineup.tournament.deal_set.machine
    names, name, made = machine.game.moves, machine.roles[role], decisions.moves[rows]
    worst = int(max(np.unique(made), key=lambda move: gains[made == move].sum()))
    likeliest = rows[made == worst][np.argsort(-gains[made == worst], kind="stable")]
    row = example(lineup, 0, decisions, role, likeliest, (worst, names.index(rule.do[0])))
    where = " and ".join(rule.when[1:])
    say = f"As {name}, {rule.do[0]} pays best{' when ' * bool(where)}{where}."
    return Advice(
        *(role, evolve(rule, say=say), names[worst]),
        by_role(0, role, int(decisions.opponents[row])),
        int(decisions.questions["game"][row]),
        Instead(name, int(decisions.numbers[row]), *rule.do),
    )


def _fires(rule: Rule, views: Records) -> NDArray[np.bool_]:
    columns: Any = views.view(np.recarray)
    fires = np.ones(len(views), bool)
    for condition in rule.when:
        fires &= condition.holds(columns)
    return fires


def _vetoed(rules: Sequence[Rule], game: Game, views: Records) -> NDArray[np.bool_]:
    """By [decision, move]. No weight overrules a veto."""
    vetoed = np.zeros((len(views), len(game.moves)), bool)
    for rule in (rule for rule in rules if rule.veto):
        vetoed[_fires(rule, views)] |= np.isin(game.moves, list(rule.moves))
    return vetoed


def _prices(game: Game, views: Records) -> Iterator[tuple[str, NDArray[np.bool_]]]:
    """One worth set against another."""
    worths = [n for n, feature in game.features.items() if feature.type is float and views[n].any()]
    for one, other in permutations(worths, 2):
        yield f"{one} > {other}", views[one] > views[other]


def _conjunctions(holds: Numbers, gains: Numbers) -> tuple[Floats, Ints]:
    """For each move, the conditions under which it surely gains most, and how much.

    `holds` is by [condition, decision], and its first always holds. Each condition is chosen with
    the others fixed, in several rounds.
    """
    moves = np.arange(gains.shape[1])
    chosen, best = np.zeros((len(moves), len(LENIENCE)), np.int64), np.zeros(len(moves))
    for turn, lenience in enumerate([*LENIENCE, *[1.0] * 2 * len(LENIENCE)]):
        chosen[:, turn % len(LENIENCE)] = 0
        counted = np.where(gains < 0, lenience * gains, gains) * holds[chosen].all(axis=1).T
        merits = holds @ counted - DOUBT * np.sqrt(holds @ counted**2)
        merits[1:] /= np.where(merits[1:] > 0, WORTH_A_CONDITION, 1)
        chosen[:, turn % len(LENIENCE)] = found = merits.argmax(axis=0)
        best = merits[found, moves]
    return best, chosen
