"""Importing, loading and exporting a cast of 1,000 and of 10,000, each as a whole command."""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml
from timing import SUASION, best_of, compare, faster, row, seconds

from suasion.npcs.files.loading import load

SIZES = (1_000, 10_000)
MOST_GROWTH = 12
HEADER = "name,faction,charisma,presence,willpower,loves,loyal to,hates,fears,craves,wants,secret"
SYLLABLES = [a + b for a in "bdfghklmnprstvz" for b in ("a", "e", "i", "o", "u", "ar", "en", "ël")]
JOBS = {
    "import csv": "import cast.csv -o cast.yaml --force",
    "import again, --into": "import later.csv --into cast.yaml --dry-run",
    "check": "check cast.yaml",
    "export xlsx": "export cast.yaml cast.xlsx --force",
    "import xlsx": "import cast.xlsx",
    "export graphml": "export cast.yaml cast.graphml --force",
    "import graphml": "import cast.graphml",
    "export yaml": "export cast.yaml",
    "export cards": "export cast.yaml cards.html --force",
    "export obsidian": "export cast.yaml vault --force",
}


def write_roster(path: Path, size: int, raise_by: int = 0) -> None:
    rng = random.Random(size)

    def word() -> str:
        return "".join(rng.choices(SYLLABLES, k=rng.randint(2, 3))).title()

    names = list(dict.fromkeys(f"{word()} {word()}" for _ in range(2 * size)))[:size]
    factions = [f"House {name.split()[0]} {n}" for n, name in enumerate(names[: size // 100 + 3])]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(HEADER.split(","))
        for name in names:
            faction, rival = rng.sample(factions, 2)
            ratings = rng.randint(1, 5), rng.randint(0, 4) + raise_by, rng.randint(2, 8)
            loves, hates, fears = (rng.choice(names) * (rng.random() < p) for p in (0.7, 0.5, 0.3))
            craves = rng.choice(["", "gin", "gin; dice", "fame"])
            secret = f"Paid by {rival}" * (rng.random() < 0.3)
            ties = loves, faction, hates, fears, craves
            writer.writerow([name, faction, *ratings, *ties, f"harm {rival}", secret])


def run(job: str, folder: Path) -> tuple[float, float]:
    """The processor seconds and the peak megabytes of a command."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([SUASION, *job.split()], cwd=folder, **quiet)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"suasion {job} failed")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 2 ** (
        20 if sys.platform == "darwin" else 10
    )


def main(root: Path) -> bool:
    folders = [root / str(size) for size in (*SIZES, 30)]
    for folder in folders:
        folder.mkdir()
        write_roster(folder / "cast.csv", int(folder.name))
        write_roster(folder / "later.csv", int(folder.name), raise_by=1)
    met = []
    for what, job in JOBS.items():
        (quick, light), (slow, heavy) = (run(job, folder) for folder in folders[:2])
        for unit, show, small, large in (
            ("time", seconds, quick, slow),
            ("memory", "{:.0f} MB".format, light, heavy),
        ):
            label, peer = f"{what}, 10,000 people: {unit}", f"1,000 people {show(small)}"
            met.append(compare(label, show(large), peer, large / small, at_most=MOST_GROWTH))
    run(JOBS["import csv"], folders[2])
    row("a picture of 30 people", seconds(run("export cast.yaml cast.png", folders[2])[0]))
    path = folders[1] / "cast.yaml"
    ours = best_of(lambda: load(path), 1, time.process_time)
    bare = best_of(lambda: yaml.load(path.read_bytes(), yaml.CSafeLoader), 1, time.process_time)
    faster("load and check 10,000 characters", ours, "PyYAML's C loader alone", bare)
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
