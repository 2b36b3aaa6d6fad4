"""A view as a Python policy reads it, in a tournament or at the table."""

from collections.abc import Sequence
from typing import Any

from attrs import astuple, frozen

from ..rules.views import GAMES, Game, View

QUESTION_COLUMNS = ("menu", "luck", "game", "seat", "batch", "deal", "rounds_played")
"""What follows the view, in a row of a tournament's questions."""
_GAME_OF = {game.view: name for name, game in GAMES.items()}


def words_of(game: Game, feature: str) -> dict[int, str]:
    """For a feature such as `role`, the word for each number."""
    return {number: word for word, number in game.features[feature].metadata["words"].items()}


class PolicyView:
    """Each feature is an attribute. `game` is the game's name, and `legal` the moves allowed."""

    __slots__ = ()
    game: str
    legal: tuple[str, ...]
    rounds_played = 0
    """Those of this match that are over."""

    def as_numbers(self) -> list[float]:
        """The observation that the learning environments give for this view."""
        raise NotImplementedError

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in GAMES[self.game].features}

    def __repr__(self) -> str:
        return f"View({', '.join(f'{name}={value!r}' for name, value in self.as_dict().items())})"

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PolicyView) and self.as_numbers() == other.as_numbers()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(tuple(self.as_numbers()))


@frozen(eq=False, repr=False)
class SingleView(PolicyView):
    """The view of one decision. A tournament's are rows of a batch."""

    game: str
    legal: tuple[str, ...]
    _numbers: tuple[float, ...]

    @classmethod
    def of(cls, view: View, moves: Sequence[str]) -> "SingleView":
        """Moves that only a person may make are left out."""
        game = GAMES[_GAME_OF[type(view)]]
        return cls(game.name, tuple(filter(set(game.moves).__contains__, moves)), astuple(view))

    def as_numbers(self) -> list[float]:
        return list(self._numbers)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in (game := GAMES[self.game]).features:
            raise AttributeError(f"a view has no {name}", name=name, obj=self)
        number: Any = self._numbers[list(game.features).index(name)]
        return words_of(game, name).get(number, number)
