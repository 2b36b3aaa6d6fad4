"""Killing a command at a random moment, and comparing what is left with an undisturbed run."""

import io
import os
import shutil
import signal
import time
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from random import Random

from suasion.cli import main
from suasion.table.campaign.campaign import Campaign

SCRIPT = (
    ("sway", "ash", "pell"),
    ("award", "orrin", "0.25"),
    ("attack", "ash", "orrin", "help", "gin", "--choose", "orrin=refuse"),
    ("end", "day"),
)
"""Action n is line n of this, round and round. The seed makes each the same in every run."""


@dataclass
class Tally:
    kills: int = 0
    mid_write: int = 0
    """Kills that left a journal behind."""
    actions: int = 0


def take_action(path, number):
    """Run the real command, and return what it printed."""
    command, *words = SCRIPT[number % len(SCRIPT)]
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
        main([command, str(path), *words], standalone_mode=False)
    assert f"Saved as action {number}." in printed.getvalue()


def kill_repeatedly(path: Path, kills: int, seed: int = 0) -> Tally:
    rng, tally = Random(seed), Tally()
    calm = Path(shutil.copy(path, path.with_name("calm.campaign")))
    for number, _ in enumerate(SCRIPT, 1):
        take_action(path, number)
        began = time.perf_counter()
        take_action(calm, number)
    # Warmed up, so that the moments are spread over a command's work and not over its imports.
    one_action, tally.actions = time.perf_counter() - began, len(SCRIPT)
    journal = Path(f"{path}-journal")
    for tally.kills in range(1, kills + 1):
        # Writing is a small part of a command, so every other kill waits for it to begin.
        aim = journal if tally.kills % 2 else None
        delay = rng.uniform(0, 0.002 if aim else 3 * one_action)
        acknowledged = _run_until_killed(path, tally.actions, delay, aim)
        tally.mid_write += journal.exists()
        with Campaign.open(path) as left:
            assert acknowledged <= left.number <= acknowledged + 1
            for number in range(tally.actions + 1, left.number + 1):
                take_action(calm, number)
            with Campaign.open(calm) as expected:
                assert left.world.facts() == expected.world.facts()
                assert left.log(last=3) == expected.log(last=3)
            tally.actions = left.number
    with Campaign.open(path) as left, Campaign.open(calm) as expected:
        assert left.log() == expected.log()
    return tally


def _run_until_killed(path, standing, delay, wait_for):
    """The number of the last action that the child said it had saved."""
    heard, said = os.pipe()
    if not (child := os.fork()):
        try:
            for number in range(standing + 1, standing + 1000):
                take_action(path, number)
                os.write(said, b".")
        finally:
            os._exit(1)
    os.close(said)
    patience = time.monotonic() + 1
    while wait_for and not wait_for.exists() and time.monotonic() < patience:
        time.sleep(0.0001)
    time.sleep(delay)
    os.kill(child, signal.SIGKILL)
    assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the child failed before it was killed"
    with open(heard, "rb") as pipe:
        return standing + len(pipe.read())
