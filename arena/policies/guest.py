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
from contextlib import suppress
from typing import TextIO

from ...agents.scripts import Function, Script, fault_in, function_for, understood
from ...rules.errors import SuasionError
from ...rules.views import GAMES, Game
from ...workers.orphans import die_with_parent
from .guest_views import KeyedRandom, RowView, Views
from .leaks import held_by

MOST_QUESTIONS = 8192
"""Shared memory has a byte for the answer to each, and then the questions."""
HOLDINGS = "holdings"
"""The order that asks what the policy keeps outside its matches."""
_MATCH = "batch", "game", "seat", "deal"
_BATCHES_KEPT = 6
"""A replay goes on after `--instead` has played a few others."""


class Instances:
    """A policy that is a class, with an instance for each seat of each match under way."""

    def __init__(self, kind: type) -> None:
        self._kind = kind
        self._batches: dict[int, dict[tuple[int, int], tuple[int, Function]]] = {}

    def __call__(self, view: RowView, rng: KeyedRandom) -> object:
        batch, game, seat, deal = (view._after[name][view] for name in _MATCH)
        matches = self._batches[batch] = self._batches.pop(batch, {})
        if len(self._batches) > _BATCHES_KEPT:
            del self._batches[next(iter(self._batches))]
        if (game, seat) not in matches or matches[game, seat][0] != deal:
            matches[game, seat] = deal, self._kind()
        return matches[game, seat][1](view, rng)


def _answer(function: Function, views: list[RowView], game: Game, answers: mmap.mmap) -> None:
    moves = {move: number for number, move in enumerate(game.moves)}
    rng = KeyedRandom()
    for view in views:
        rng.view = view
        move = function(view, rng)
        try:
            answers[view] = moves[move]
        except (KeyError, TypeError):
            answers[view] = moves[understood(move, game)[0]]


def _load(script: Script, game: Game) -> Function:
    if function := function_for(game, script.load(), script.path):
        return function
    mark = f'@policy(game="{game.name}")'
    raise SuasionError(f"no policy for {game.name} here. Put {mark} above its function.")


def _serve(orders: TextIO, replies: TextIO) -> None:
    def reply(**message: str) -> None:
        print(json.dumps(message), file=replies, flush=True)

    if not (first := orders.readline()):
        return
    setup = json.loads(first)
    game, path = GAMES[setup["game"]], setup["path"]
    with open(setup["shared"], "r+b") as file:
        shared = mmap.mmap(file.fileno(), 0)
    legal = [tuple(menu) for menu in setup["legal"]]
    views = Views(game, legal, memoryview(shared)[MOST_QUESTIONS:], setup["row_bytes"])
    try:
        function = _load(Script(path, setup["source"], setup["function"]), game)
        player = Instances(function) if isinstance(function, type) else function
        reply(remembers="yes" * isinstance(player, Instances))
        for order in orders:
            if order.strip() == HOLDINGS:
                reply(holdings=json.dumps(held_by(function, path)))
                continue
            _answer(player, views.first(count := int(order)), game, shared)
            views.release(count)
            reply()
    except BaseException as error:
        fault, details = fault_in(error, path)
        reply(fault=fault, details=details)


def main() -> None:
    die_with_parent(int(sys.argv.pop()))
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
