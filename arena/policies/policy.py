"""The decorator that marks a Python function as a policy."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

F = TypeVar("F", bound=Callable[..., str])
MARK = "suasion_game"
ANY_GAME = ""


@overload
def policy(function: F, /) -> F: ...
@overload
def policy(*, game: str = ANY_GAME) -> Callable[[F], F]: ...
def policy(function: Any = None, /, *, game: str = ANY_GAME) -> Any:
    """Mark `def mine(view, rng)` as the policy of its file, for one game or for any.

    The function returns one of `view.legal`, and draws any chance that it needs from `rng`.
    """

    def marked(function: F) -> F:
        setattr(function, MARK, game)
        return function

    if isinstance(function, str):
        raise TypeError(f'name the game by keyword: @policy(game="{function}")')
    return marked if function is None else marked(function)
