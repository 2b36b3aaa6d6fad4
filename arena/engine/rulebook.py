"""A personality as tables, so that compiled play needs no code of the personality's own.

Each rule is one bit. A table for each feature gives the rules that its value allows, so the rules
that fire are a few look-ups joined by `and`. The move for a set of fired rules is remembered.
"""

from typing import Any

import numpy as np

from ...agents.personality.conditions import COMPARISONS, Comparison
from ...agents.personality.rules import Rule
from ...rules.views import GAMES, Game
from ..games.bout import MENU_BITS, Machine
from ..games.keyed_dice import between, wrapped_product
from .records import Records

BY_RULES, AT_RANDOM, FROM_OUTSIDE = range(3)
MOST_RULES = 63
_MOST_FEATURES = max(len(game.features) for game in GAMES.values())
_MOST_MOVES = max(len(game.moves) for game in GAMES.values())
_MOST_DECISIONS, _MOST_COMPARISONS = 4, 256
_MOST_MENUS = _MOST_DECISIONS << MENU_BITS
_LEAST_VALUE, _VALUES = -128, 640
_MEMORY_BITS, _SCATTER = 12, 0x1E3779B97F4A7C15

_COMPARISON = np.dtype(
    [
        *((name, "u8") for name in ("feature", "other")),
        *((name, "f8") for name in ("times", "plus")),
        # The rules that it allows, as the feature is less than the amount, equal to it, or more.
        *((name, "i8") for name in ("if_less", "if_equal", "if_more", "rule")),
    ]
)
# The comparisons that bear on one kind of decision.
_CHECKLIST = np.dtype([("comparisons", "i8"), ("comparison", _COMPARISON, _MOST_COMPARISONS)])
RULEBOOK = np.dtype(
    [
        *((name, "i8") for name in ("plays", "tables", "fractional")),
        ("fired", "i8"),  # Every rule that has fired so far.
        ("made", "i8", _MOST_MOVES),  # How often each move has been made.
        ("feature", "u8", _MOST_FEATURES),
        ("allows", "i8", (_MOST_FEATURES, _VALUES)),
        ("checklist", _CHECKLIST, _MOST_DECISIONS),
        ("relevant", "i8", _MOST_MENUS),
        ("weight", "f8", MOST_RULES),
        ("backing", "i8", _MOST_MOVES),
        ("vetoing", "i8", _MOST_MOVES),
        ("choices", "i8", _MOST_MENUS),
        ("choice", "u1", (_MOST_MENUS, _MOST_MOVES)),
        ("memory", [("fired", "i8"), ("menu", "i4"), ("move", "i4")], 1 << _MEMORY_BITS),
    ],
    align=True,
)


def blank_book(machine: Machine, plays: int) -> Records:
    books = np.zeros(1, RULEBOOK)
    book, (menus, moves) = books[0], machine.menus.shape
    book["plays"] = plays
    book["choices"][:menus] = machine.menus.sum(axis=1)
    book["choice"][:menus, :moves] = np.argsort(~machine.menus, axis=1, kind="stable")
    book["memory"]["menu"] = -1
    features = enumerate(machine.game.features.values())
    book["fractional"] = sum(1 << place for place, feature in features if feature.type is float)
    return books


def fits(rules: tuple[Rule, ...]) -> bool:
    return len(rules) <= MOST_RULES and sum(len(rule.when) for rule in rules) <= _MOST_COMPARISONS


def rulebook(machine: Machine, rules: tuple[Rule, ...]) -> Records:
    books = blank_book(machine, BY_RULES)
    book, game = books[0], machine.game
    values = np.arange(_LEAST_VALUE, _LEAST_VALUE + _VALUES)
    tables: dict[str, Any] = {}
    compared = []
    for number, rule in enumerate(rules):
        bit, moves = 1 << number, np.array([move in rule.moves for move in game.moves])
        book["weight"][number] = rule.weight
        book["vetoing" if rule.veto else "backing"][np.flatnonzero(moves)] |= bit
        book["relevant"][np.flatnonzero(machine.menus @ moves)] |= bit
        for condition in rule.when:
            if condition.other or game.features[condition.feature].type is float:
                compared.append((rule, _comparison(bit, condition, game)))
            else:
                holds: Any = COMPARISONS[condition.comparison]
                table = tables.setdefault(condition.feature, np.full(_VALUES, -1))
                table[~holds(values, condition.plus)] &= ~bit
    book["tables"] = len(tables)
    for place, (feature, table) in enumerate(tables.items()):
        book["feature"][place], book["allows"][place] = list(game.features).index(feature), table
    for checklist, decision in zip(book["checklist"], game.decisions, strict=False):
        found = [each for rule, each in compared if not rule.moves.isdisjoint(decision)]
        checklist["comparisons"], checklist["comparison"][: len(found)] = len(found), found
    return books


def _comparison(bit: int, condition: Comparison, game: Game) -> tuple[float, ...]:
    features = (list(game.features).index(condition.features[each]) for each in (0, -1))
    allowed = (-1 if COMPARISONS[condition.comparison](sign, 0) else ~bit for sign in (-1, 0, 1))
    return *features, condition.times, condition.plus, *allowed, bit


# What follows is compiled.


def choose(book: Any, question: Any) -> int:
    menu = question.menu
    if book.plays == AT_RANDOM:
        return int(book.choice[menu, between(question.luck, 0, 0, book.choices[menu] - 1)])
    fired = _fired(book, question)
    book.fired |= fired
    memory = book.memory[wrapped_product(fired ^ menu, _SCATTER) >> (63 - _MEMORY_BITS)]
    if memory.fired != fired or memory.menu != menu:
        memory.fired, memory.menu, memory.move = fired, menu, _weightiest(book, fired, menu)
    return int(memory.move)


def _fired(book: Any, question: Any) -> int:
    fired = int(book.relevant[question.menu])
    for table in range(book.tables):
        place = np.uint64(question.ints[book.feature[table]] - _LEAST_VALUE)
        if place >= np.uint64(_VALUES):
            raise IndexError("a feature's value lies beyond the rulebook's tables")
        fired &= book.allows[table, place]
    checklist = book.checklist[question.menu >> MENU_BITS]
    for number in range(checklist.comparisons):
        test = checklist.comparison[number]
        if fired & test.rule:
            amount = test.plus + test.times * feature_value(book, question, test.other)
            value = feature_value(book, question, test.feature)
            less, equal, more = test.if_less, test.if_equal, test.if_more
            fired &= less if value < amount else more if value > amount else equal
    return fired


def feature_value(book: Any, question: Any, feature: int) -> float:
    is_fraction = book.fractional >> feature & 1
    return float(question.floats[feature] if is_fraction else question.ints[feature])


def _weightiest(book: Any, fired: int, menu: int) -> int:
    """The first of `personality.ranked`."""
    best, best_weight, best_vetoed = -1, 0.0, True
    for place in range(book.choices[menu]):
        move = int(book.choice[menu, place])
        vetoed = fired & book.vetoing[move] != 0
        weight, backing, rule = 0.0, fired & book.backing[move], 0
        while backing >> rule:
            weight += book.weight[rule] * (backing >> rule & 1)
            rule += 1
        if best < 0 or (best_vetoed if vetoed != best_vetoed else weight > best_weight):
            best, best_weight, best_vetoed = move, weight, vetoed
    return best
