"""The conditions of a personality's rules. They are parsed, and never run as code."""

import operator
import re
from collections.abc import Callable, Mapping

from attrs import frozen

from ...rules.errors import SuasionError, quoted, unknown
from ...rules.views import Game, View
from ...rules.words import one_of

COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
}
LONGEST = 200
_NUMBER = r"-?\d{1,6}(?:\.\d{1,6})?"
_BARE = re.compile(r"(not )?([a-z_]+)")
_COMPARISON = re.compile(r"([a-z_]+) ?(<=|>=|==|!=|<|>|=) ?(.+)")
_AMOUNT = re.compile(rf"(?:({_NUMBER}|[a-z_]+) ?\* ?)?([a-z_]+)(?: ?([+-]) ?({_NUMBER}))?")


@frozen
class Comparison:
    """`feature comparison times * other + plus`, where `other` is a feature or nothing."""

    feature: str
    comparison: str
    plus: float = 0
    times: float = 0
    other: str = ""

    @property
    def features(self) -> tuple[str, ...]:
        return (self.feature, self.other) if self.other else (self.feature,)

    def accepts(self, value: float, other: float = 0) -> bool:
        return COMPARISONS[self.comparison](value, self.plus + self.times * other)

    def holds(self, view: View) -> bool:
        return self.accepts(getattr(view, self.feature), getattr(view, self.other or self.feature))

    def is_open(self, game: Game) -> bool:
        return all(game.features[name].metadata["open"] for name in self.features)


def parse_condition(text: str, game: Game, numbers: Mapping[str, float]) -> Comparison:
    """Read `can_burn`, `not first`, `role == defender` or `obligations >= give_in * price`."""
    plain = " ".join(text.casefold().split()) if len(text) <= LONGEST else ""
    if bare := _BARE.fullmatch(plain):
        return Comparison(_feature(bare[2], game), "==" if bare[1] else "!=")
    if not (match := _COMPARISON.fullmatch(plain)):
        raise SuasionError(f"{quoted(text)} is not a condition. Write it as turns_left <= 2.")
    feature, amount = _feature(match[1], game), match[3]
    comparison = "==" if match[2] == "=" else match[2]
    words = game.features[feature].metadata["words"]
    constants = {**numbers, **words}
    if amount.replace(" ", "") in constants or re.fullmatch(_NUMBER, amount):
        return Comparison(feature, comparison, _constant(amount.replace(" ", ""), constants))
    if words:
        raise unknown(feature, amount, words)
    if not (parts := _AMOUNT.fullmatch(amount)):
        raise SuasionError(
            f"cannot compare with {quoted(amount)}. Use a number, a feature, or 2 * feature + 1."
        )
    times, other, sign, plus = parts.groups()
    offset = float(plus or 0) * (-1 if sign == "-" else 1)
    scale = _constant(times or "1", numbers)
    return Comparison(feature, comparison, offset, scale, _feature(other, game))


def _feature(word: str, game: Game) -> str:
    return one_of(f"{game.name} feature", word, game.features)


def _constant(text: str, constants: Mapping[str, float]) -> float:
    if re.fullmatch(_NUMBER, text):
        return float(text)
    if text not in constants:
        raise unknown("number", text, constants)
    return constants[text]
