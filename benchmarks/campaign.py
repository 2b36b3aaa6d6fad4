"""Table commands on a year-old campaign, beside the same on a new one.

The year is played by `run`, a week to an action. Give a number of characters to try another size.
"""

import contextlib
import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import SUASION, row, timed, within

from suasion.cli import main
from suasion.table.campaign.campaign import Campaign

CHARACTERS = 60
WEEKS = 52
REPEATS = 5
TARGET = 1.5


def suasion(*words: object) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        main([str(word) for word in words], standalone_mode=False)
    return printed.getvalue()


def best_times(command: str, words: list[str], *campaigns: Path) -> list[float]:
    """Whole processes, each on a fresh copy, taking turns so that noise falls on both alike."""

    def once(campaign: Path) -> float:
        copy = shutil.copy(campaign, campaign.with_name("copy.campaign"))
        line = [SUASION, *command.split(), copy, *words]
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        return timed(lambda: subprocess.run(line, check=True, **quiet))[0]

    rounds = [[once(campaign) for campaign in campaigns] for _ in range(REPEATS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def measure(folder: Path, characters: int) -> None:
    world, new, old = (folder / name for name in ("town.yaml", "new.campaign", "old.campaign"))
    sizes = ("--characters", characters, "--factions", 5, "--crowd", 5000)
    world.write_text(suasion("generate", *sizes, "--seed", 1), encoding="utf-8")
    for path in (new, old):
        suasion("new", world, path, "--seed", 1)
    for week in range(1, WEEKS + 1):
        suasion("run", old, "--days", 7, "--accept")
        suasion("end", old, "session")
        print(f"\rweek {week} of {WEEKS}", end="\n" * (week == WEEKS), file=sys.stderr)
    with Campaign.open(old) as campaign:
        cast = campaign.world
        one, other = [name for name in cast.names() if not cast.sheet(name).pc][:2]
    for path in (new, old):
        # Both get one ordinary action, for `undo` to take back and `log` to show.
        suasion("sway", path, other, one)
        with Campaign.open(path) as campaign:
            events = sum(len(entry.events) for entry in campaign.log())
            held = f"{len(campaign.world.facts()):,} facts, {events:,} events"
        row(f"{path.name}, {characters} characters", f"{path.stat().st_size / 1e6:.1f} MB", held)
    commands = {
        "react": [one, other],
        "ask": [one, other, "help", one],
        "odds sway": [one, other, "--using", "charisma+presence"],
        "show": [one],
        "undo": [],
        "log": [],
        "recap": ["--as", one],
    }
    for command, words in commands.items():
        on_old, on_new = best_times(command, words, old, new)
        within(f"`{command}` after a year", on_old, "new campaign", on_new, TARGET)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else CHARACTERS)
