"""Whether `forecast` is calibrated: what it calls 70% should happen 60-80% of the time in `run`.

Each generated town plays a first week, is forecast, and is then drafted with other seeds.
"""

import argparse
import sys
import time
from collections import defaultdict

from suasion.npcs.files.building import build_world
from suasion.npcs.graph.aims import every_aim
from suasion.table.city.draft import Draft
from suasion.table.city.forecast import likelihoods
from suasion.table.city.generating import generate
from suasion.table.consequences.events import Changed
from suasion.table.engine.table import Table
from suasion.table.operations.forecasting import play_futures

BANDS = ((0, 0.05), (0.05, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 0.95), (0.95, 1.01))


def what_happens(world, days, seed):
    """The aims won and the changes made, once the draft with this seed is accepted."""
    start = len(world.journal)
    Draft(world, days, seed).accept(table := Table(world, seed))
    won = {aim.address for aim in every_aim(world, ended_too=True) if aim.ending == "won"}
    world.rewind(start)
    return won | {(e.clause, e.is_so) for e in table.events if isinstance(e, Changed)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    sizes = {"towns": 6, "people": 16, "days": 14, "futures": 70, "runs": 35, "seed": 700}
    for name, default in sizes.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    size, bands, start = parser.parse_args(), defaultdict(list), time.process_time()
    for seed in range(size.seed, size.seed + size.towns):
        world = build_world(generate(size.people, 3 + seed % 3, 1_000, seed))
        Draft(world, 7, seed).accept(Table(world, seed))
        said = likelihoods(world, play_futures(world, size.days, size.futures, seed))
        runs = [what_happens(world, size.days, 10**6 * seed + n) for n in range(size.runs)]
        for outcome, each in said.items():
            band = next(band for band in BANDS if each.chance < band[1])
            bands[band].append((each.chance, sum(outcome in run for run in runs) / size.runs))
    print(f"{'called':>9} {'outcomes':>9} {'on average':>11} {'happened':>9}")
    happened = {}
    for (low, high), pairs in sorted(bands.items()):
        called, happened[low] = (sum(each) / len(pairs) for each in zip(*pairs, strict=True))
        span = f"{100 * low:.0f}-{min(high, 1):.0%}"
        print(f"{span:>9} {len(pairs):>9} {called:>11.1%} {happened[low]:>9.1%}")
    print(f"{time.process_time() - start:.0f} s of CPU")
    if 0.6 not in happened:
        print("Nothing was called 60-80%. Give more towns or days.")
    return 0.6 <= happened.get(0.6, 0) <= 0.8


if __name__ == "__main__":
    sys.exit(not main())
