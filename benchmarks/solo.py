"""How the bundled scenarios are balanced, and how often a generated one can be won.

Give a number of seeds to play fewer than the 500 that the documented figures are from.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

from suasion.table.solo.endless import new_world
from suasion.table.solo.playtest import bot_game, objectives_won, playtest
from suasion.table.solo.shelf import SCENARIOS, world_of

SEEDS = 500
GENERATED, TRIES = 100, 10


def balance(name: str, seeds: int) -> str:
    start = time.process_time()
    tested = playtest(world_of(name), range(seeds))
    each = (time.process_time() - start) / (seeds * len(tested.bots))
    rushing, exploring = (tested.bots[bot].best / seeds for bot in ("rushing", "exploring"))
    missed = ", ".join(tested.unreached["endings"]) or "none"
    return (
        f"{name}: best ending rushing {rushing:.1%} (target under 15%), exploring {exploring:.1%} "
        f"(target 55-75%); endings never reached: {missed}; {1000 * each:.0f} ms a game"
    )


def winnable() -> str:
    tries = []
    for seed in range(GENERATED):
        world = new_world(seed)
        wins = (n for n in range(TRIES) if objectives_won(bot_game(world, "exploring", n)))
        tries.append(next(wins, None))
    return (
        f"endless: {GENERATED - tries.count(None)} of {GENERATED} won within {TRIES} tries "
        f"(target 95), {tries.count(0)} at the first"
    )


if __name__ == "__main__":
    seeds = int(sys.argv[1]) if sys.argv[1:] else SEEDS
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(balance, each.name, seeds) for each in SCENARIOS]
        for job in [*jobs, pool.submit(winnable)]:
            print(job.result(), flush=True)
