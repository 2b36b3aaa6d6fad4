"""Python policies: marking one, loading its file, and saying where it went wrong."""

import os
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, overload

from attrs import field, frozen

from ..rules.errors import SuasionError, printable, quoted, unknown
from ..rules.views import GAMES, Game, View
from .personality.rules import Decision
from .policy import Chooser, because
from .policy_view import PolicyView, SingleView

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)
MARK = "suasion_game"
ANY_GAME = ""
_LONGEST_FAULT = 500


class PolicyFault(SuasionError):
    """A Python policy raised an error or moved illegally. No rule of the game refused anything."""


@overload
def policy(function: F, /) -> F: ...
@overload
def policy(*, game: str = ANY_GAME) -> Callable[[F], F]: ...
def policy(function: Any = None, /, *, game: str = ANY_GAME) -> Any:
    """Mark `def mine(view, rng)` as the policy of its file, for one game or for any.

    It returns one of `view.legal`, alone or with a reason, and draws any chance from `rng`.
    A class whose instances are called in that way has a new one for each match, as its memory.
    """

    def marked(function: F) -> F:
        setattr(function, MARK, game)
        return function

    if isinstance(function, str):
        raise TypeError(f'name the game by keyword: @policy(game="{function}")')
    if game not in (ANY_GAME, *GAMES):
        raise unknown("game", game, GAMES)
    return marked if function is None else marked(function)


class Reasoned(str):
    """A built-in policy's move. Its reasons go with it, if a function returns it as it is."""

    decision: Decision


@frozen
class Script:
    """A Python policy's file. Its text is kept, so a worker on another machine needs no file."""

    path: str
    source: str
    function: str = ""

    def load(self) -> dict[str, Function]:
        """Run the file, and find the function that is named or else all that are marked."""
        file = os.path.abspath(self.path)
        name = f"suasion_policy_{len(sys.modules)}"
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = file
        sys.path.insert(0, str(Path(file).parent))
        exec(compile(self.source, self.path, "exec"), vars(module))
        functions = {key: each for key, each in vars(module).items() if callable(each)}
        if not self.function:
            return {key: each for key, each in functions.items() if hasattr(each, MARK)}
        if self.function not in functions:
            raise unknown("function", self.function, functions)
        return {self.function: functions[self.function]}


def function_for(game: Game, functions: Mapping[str, Function], path: str) -> Function | None:
    """One that is marked for this game comes before one for any."""
    for mark in (game.name, ANY_GAME):
        fitting = [key for key, each in functions.items() if getattr(each, MARK, ANY_GAME) == mark]
        if len(fitting) > 1:
            raise SuasionError(f"several policies here. Name one, as in {path}:{fitting[0]}.")
        if fitting:
            return functions[fitting[0]]
    return None


def understood(answer: object, game: Game) -> tuple[str, str]:
    """The move that a function returned, however it is spaced or capitalized, and any reason."""
    move, reason = answer if isinstance(answer, tuple) and len(answer) == 2 else (answer, "")
    if not (isinstance(move, str) and isinstance(reason, str)):
        raise SuasionError(f"it returned {quoted(repr(answer))}. Return one of view.legal.")
    if (plain := move.casefold().replace(" ", "")) in game.moves:
        return plain, reason
    if other := next((each.name for each in GAMES.values() if plain in each.moves), None):
        raise SuasionError(
            f"{quoted(move)} is no {game.name} move. Return one of view.legal, "
            f'or put @policy(game="{other}") above the function.'
        )
    raise unknown("move", move, game.moves)


def illegal(move: str) -> str:
    return f'"{move}" is illegal here. Return one of view.legal.'


def fault_in(error: BaseException, path: str, line: int | None = None) -> tuple[str, str]:
    """What went wrong, at the policy's own file and line; and the calls that led there."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == path]
    if own or isinstance(error, SyntaxError):
        line = own[-1].lineno if own else getattr(error, "lineno", None)
    if isinstance(error, AttributeError) and isinstance(error.obj, PolicyView) and error.name:
        known = [*GAMES[error.obj.game].features, "legal", "game", "rounds_played"]
        error = unknown(f"{error.obj.game} feature", error.name, known)
    kind = "" if isinstance(error, SuasionError) else f"{type(error).__name__}: "
    place = f"{path}:{line}" if line else path
    calls = traceback.format_list(frames[frames.index(own[0]) :] if own else [])
    return printable(f"{place}: {kind}{error}"[:_LONGEST_FAULT]), "".join(calls[-10:])


@frozen
class InProcess:
    """Python functions as a policy at the table. What they print goes to standard error."""

    functions: Mapping[str, Function]
    """By the name of the game."""
    _instances: dict[type, Function] = field(factory=dict, eq=False)
    """A class has one, for as long as it is seated."""

    @classmethod
    def of(cls, function: Function) -> "InProcess":
        mark = getattr(function, MARK, ANY_GAME)
        return cls({game: function for game in GAMES if mark in (game, ANY_GAME)})

    @classmethod
    def loaded(cls, script: Script) -> "InProcess":
        try:
            with redirect_stdout(sys.stderr):
                if not (functions := script.load()):
                    raise SuasionError("no policy here. Put @policy above its function.")
            found = {name: function_for(GAMES[name], functions, script.path) for name in GAMES}
        except (Exception, SystemExit) as error:
            raise PolicyFault(fault_in(error, script.path)[0]) from error
        return cls({game: function for game, function in found.items() if function})

    def decide(self, game: Game, view: View, legal: Sequence[str], chooser: Chooser) -> Decision:
        if not (function := self.functions.get(game.name)):
            return chooser.personality.decide(game, view, legal)
        name = getattr(function, "__name__", type(function).__name__)
        try:
            with redirect_stdout(sys.stderr):
                if isinstance(function, type):
                    if function not in self._instances:
                        self._instances[function] = function()
                    function = self._instances[function]
                answer = function(SingleView.of(view, legal), chooser.rng)
            move, reason = understood(answer, game)
            if move not in legal:
                raise SuasionError(illegal(move))
        except (Exception, SystemExit) as error:
            code = getattr(function, "__code__", None)
            place = (code.co_filename, code.co_firstlineno) if code else (name,)
            raise PolicyFault(fault_in(error, *place)[0]) from error
        if isinstance(answer, Reasoned):
            return answer.decision
        return because(move, printable(reason) or f"The policy {name} chose it.")
