"""How the bundled scenarios are balanced, and how true the odds shown in them are.

Give a number of seeds to play fewer than the 500 that the documented figures are from.
"""

import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

from suasion.table.solo.bots import BOTS
from suasion.table.solo.menu import BANDS
from suasion.table.solo.playtest import playtest
from suasion.table.solo.shelf import SCENARIOS, new_game, world_of

SEEDS = 500
FRESH = 10_000
"""The odds' presumptions were set on seeds below this."""
WAYS = {"ask": "sway", "linger": "sway", "chat": "sway", "speak": "speech"}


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


def gambles(name: str, seeds: range) -> list[tuple[str, str, float, bool]]:
    """Each move that a bot rolled for: its scenario, way, the chance shown, and if it won."""
    made, world = [], world_of(name)
    for seed in seeds:
        for make in BOTS.values():
            game, bot = new_game(world, world.setting.scenario.player, seed, save=False), make(seed)
            while not game.ending:
                situation = game.situation()
                game.do(key := bot.intend(situation))
                while game.step:
                    game.answer()
                move = next(each for each in situation.intentions if each.key == key)
                if move.chance is not None and move.kind != "offer":
                    way = WAYS.get(move.kind, move.kind)
                    made.append((name, way, move.chance, move.act in game.stage.sitting.won))
    return made


def calibration(made: list[tuple[str, str, float, bool]]) -> str:
    """For each band, the share of its moves that won, and how many there were."""
    rows, bands = defaultdict(lambda: defaultdict(list)), [word for _, word in BANDS[:0:-1]]
    for name, way, chance, won in made:
        band = next(word for least, word in BANDS if chance >= least)
        for row in ("all", f"way: {way}", f"in {name}"):
            rows[row][band].append(won)
    lines = ["".join(f"{cell:>13}" for cell in ("won, of", *bands))]
    for row, results in sorted(rows.items()):
        cells = [f"{sum(r) / len(r):.0%} of {len(r)}" if (r := results[b]) else "" for b in bands]
        lines.append("".join(f"{cell:>13}" for cell in (row, *cells)))
    return "\n".join(lines)


if __name__ == "__main__":
    seeds = int(sys.argv[1]) if sys.argv[1:] else SEEDS
    names, fresh = [each.name for each in SCENARIOS], range(FRESH, FRESH + seeds)
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(balance, name, seeds) for name in names]
        for job in jobs:
            print(job.result(), flush=True)
        played = [pool.submit(gambles, name, fresh) for name in names]
        print(calibration([each for job in played for each in job.result()]))
