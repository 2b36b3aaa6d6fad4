"""The process in which a user's Python policy runs, so that its faults stay its own.

`host` sends a line of JSON to say what to load, and then a count for each batch of questions.
Questions and answers lie in shared memory. Each reply is a line of JSON, but for the stack that
the process sends as it dies.
"""

import faulthandler
import json
import mmap
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, TextIO

from ...rules.errors import SuasionError, quoted, unknown
from ...rules.views import GAMES, Game
from .guest_views import KeyedRandom, RowView, Views
from .policy import ANY_GAME, MARK

MOST_QUESTIONS = 8192
"""Shared memory has a byte for the answer to each, and then the questions."""
_MODULE = "suasion_policy"


def die_with_parent() -> None:
    """End this process if the tournament is killed. Ctrl-C is the parent's to handle."""

    def watch(parent: int) -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, args=[os.getppid()], daemon=True).start()


def _answer(
    function: Callable[..., Any], views: list[RowView], moves: dict[str, int], answers: mmap.mmap
) -> None:
    rng = KeyedRandom()
    for view in views:
        rng.view = view
        move = function(view, rng)
        try:
            answers[view] = moves[move]
        except (KeyError, TypeError):
            answers[view] = _meant(move, moves)


def _meant(move: object, moves: dict[str, int]) -> int:
    """The move's number, however it is spaced or capitalized."""
    if not isinstance(move, str):
        raise SuasionError(f"it returned {quoted(repr(move))}. Return one of view.legal.")
    if (plain := move.casefold().replace(" ", "")) not in moves:
        raise unknown("move", move, moves)
    return moves[plain]


def _load(path: str, source: str, name: str, game: Game) -> Callable[..., Any]:
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = os.path.abspath(path)
    sys.path.insert(0, str(Path(module.__file__).parent))
    exec(compile(source, path, "exec"), vars(module))
    functions = {key: each for key, each in vars(module).items() if callable(each)}
    if name:
        if name not in functions:
            raise unknown("function", name, functions)
        found = [name]
    else:
        found = [key for key, each in functions.items() if hasattr(each, MARK)]
    fitting = [k for k in found if getattr(functions[k], MARK, ANY_GAME) in (game.name, ANY_GAME)]
    if not fitting:
        mark = f'@policy(game="{game.name}")'
        raise SuasionError(f"no policy for {game.name} here. Put {mark} above its function.")
    if len(fitting) > 1:
        raise SuasionError(f"several policies here. Name one, as in {path}:{fitting[0]}.")
    chosen: Callable[..., Any] = functions[fitting[0]]
    return chosen


def _fault(error: BaseException, path: str, game: Game) -> dict[str, str]:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == path]
    line = error.lineno if isinstance(error, SyntaxError) and not own else None
    place = f"{path}:{own[-1].lineno if own else line}" if own or line else path
    if isinstance(error, AttributeError) and isinstance(error.obj, RowView) and error.name:
        error = unknown("feature", error.name, [*game.features, "legal"])
    kind = "" if isinstance(error, SuasionError) else f"{type(error).__name__}: "
    details = traceback.format_list(frames[frames.index(own[0]) :] if own else [])
    return {"fault": f"{place}: {kind}{error}"[:500], "details": "".join(details[-10:])}


def _serve(orders: TextIO, replies: TextIO) -> None:
    def reply(**message: str) -> None:
        print(json.dumps(message), file=replies, flush=True)

    if not (first := orders.readline()):
        return
    setup = json.loads(first)
    game, path = GAMES[setup["game"]], setup["path"]
    with open(setup["shared"], "r+b") as file:
        shared = mmap.mmap(file.fileno(), 0)
    moves = {move: number for number, move in enumerate(game.moves)}
    legal = [tuple(menu) for menu in setup["legal"]]
    views = Views(game, legal, memoryview(shared)[MOST_QUESTIONS:], setup["row_bytes"])
    try:
        function = _load(path, setup["source"], setup["function"], game)
        reply()
        for count in map(int, orders):
            _answer(function, views.first(count), moves, shared)
            views.release(count)
            reply()
    except BaseException as error:
        reply(**_fault(error, path, game))


def main() -> None:
    die_with_parent()
    orders, replies = open(os.dup(0)), open(os.dup(1), "w")  # noqa: SIM115
    # What the policy prints goes to standard error, and it has nothing to read.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    # These work even where the policy is stuck, or crashes, in compiled code.
    faulthandler.enable(replies)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, replies, chain=True)
    # If the tournament is killed there is nobody to tell.
    with suppress(BrokenPipeError), replies:
        _serve(orders, replies)


if __name__ == "__main__":
    main()
