"""Plays a user's Python policy, which runs in a process of its own. See `guest`."""

import json
import mmap
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
import weakref
from contextlib import suppress
from pathlib import Path

import numpy as np
from attrs import asdict

from ...agents.scripts import Script, illegal
from ...rules.errors import SuasionError
from ...rules.words import counted
from ..engine.records import Ints, Records, question_type
from ..engine.referee import Forfeit, Outsider
from ..games.bout import Machine
from . import guest
from .guest import HOLDINGS, MOST_QUESTIONS

PATIENCE = 5.0
"""Seconds that one move may take."""
LOADING_PATIENCES = 6
_UNANSWERED = 255


class Host(Outsider):
    def __init__(self, machine: Machine, script: Script, patience: float = PATIENCE) -> None:
        super().__init__(machine)
        self.script, self.patience = script, patience
        self._row_bytes = question_type(machine.game).itemsize
        self._faulty = np.ones((len(machine.menus), _UNANSWERED + 1), bool)
        self._faulty[:, : len(machine.game.moves)] = ~machine.menus
        self._process = subprocess.Popen(
            # -P keeps the working folder off the path, where a stray random.py would break Python.
            [sys.executable, "-P", "-m", guest.__name__, str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._stop = weakref.finalize(self, _stop, self._process)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            with open(Path(folder, "shared"), "w+b") as file:
                file.truncate(MOST_QUESTIONS + MOST_QUESTIONS * self._row_bytes)
                self._shared = np.frombuffer(mmap.mmap(file.fileno(), 0), np.uint8)
            self._answers = self._shared[:MOST_QUESTIONS]
            self._watchdog = _Watchdog(self._process, self._answers)
            setup = asdict(script) | {"game": machine.game.name, "legal": machine.legal}
            setup |= {"shared": file.name, "row_bytes": self._row_bytes}
            reply = self._exchange(json.dumps(setup), LOADING_PATIENCES * patience, "loading")
        if "fault" in reply:
            self.close()
            raise SuasionError(reply["fault"])
        self.remembers = bool(reply["remembers"])

    def holdings(self) -> dict[str, str]:
        """A digest of each thing that the policy keeps outside its matches, by name."""
        reply = self._exchange(HOLDINGS, LOADING_PATIENCES * self.patience, "summing up")
        if "fault" in reply:
            raise SuasionError(reply["fault"])
        return dict(json.loads(reply["holdings"]))

    def answer(self, questions: Records, bouts: Records) -> Ints:
        starts = range(0, len(questions), MOST_QUESTIONS)
        return np.concatenate([self._answer(questions[n : n + MOST_QUESTIONS]) for n in starts])

    def _answer(self, questions: Records) -> Ints:
        answers = self._answers[: len(questions)]
        answers[:] = _UNANSWERED
        self._shared[MOST_QUESTIONS : MOST_QUESTIONS + questions.nbytes] = questions.view(np.uint8)
        reply = self._exchange(str(len(questions)), self.patience, "a move")
        moves = answers.astype(np.int64)
        faulty = self._faulty[questions["menu"], moves]
        if not faulty.any():
            return moves
        row = int(faulty.argmax())
        game, role = int(questions["game"][row]), int(questions["seat"][row])
        if moves[row] == _UNANSWERED:
            raise Forfeit(reply["fault"], game, role, reply.get("details", ""))
        move = self.machine.game.moves[moves[row]]
        raise Forfeit(f"{self.script.path}: {illegal(move)}", game, role)

    def _exchange(self, order: str, patience: float, doing: str) -> dict[str, str]:
        assert self._process.stdin and self._process.stdout
        self._watchdog.waiting = time.monotonic(), patience
        with suppress(OSError):
            print(order, file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        self._watchdog.waiting = None
        if line.startswith("{"):
            reply: dict[str, str] = json.loads(line)
            return reply
        place = self._place(self._process.stdout.read())
        if self._watchdog.has_struck:
            fault = f"it hung: {doing} took over {counted(patience, 'second')}. See --patience."
        else:
            fault = f"it crashed its process, with status {self._process.wait()}."
        return {"fault": f"{place}: {fault}"}

    def _place(self, stack: str) -> str:
        """The file, and the innermost of its lines in the stack that `faulthandler` wrote."""
        path = self.script.path.encode("ascii", "backslashreplace").decode()
        found = re.search(rf'File "{re.escape(path)}", line (\d+)', stack)
        return f"{self.script.path}:{found[1]}" if found else self.script.path

    def close(self) -> None:
        self._stop()


class _Watchdog:
    """Kills a guest that stays on one question for too long."""

    def __init__(self, process: "subprocess.Popen[str]", answers: "np.ndarray") -> None:
        self.waiting: tuple[float, float] | None = None
        """When the order now awaited was given, and how long each part of it may take."""
        self.has_struck = False
        threading.Thread(target=self._watch, args=[process, answers], daemon=True).start()

    def _watch(self, process: "subprocess.Popen[str]", answers: "np.ndarray") -> None:
        seen, since = None, time.monotonic()
        while process.returncode is None:
            time.sleep(0.1)
            waiting, now = self.waiting, time.monotonic()
            progress = waiting, int(np.count_nonzero(answers == _UNANSWERED))
            if progress != seen:
                seen, since = progress, now
            elif waiting and now - since > waiting[1]:
                self.has_struck = True
                # Asked first, it says where it is stuck.
                process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                process.kill()
                return


def _stop(process: "subprocess.Popen[str]") -> None:
    """Give the policy a moment to flush its own files, and no more."""
    with suppress(subprocess.TimeoutExpired, OSError):
        process.communicate(timeout=0.5)
    process.kill()
    process.wait()
