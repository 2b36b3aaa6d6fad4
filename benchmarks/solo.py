"""Whether the bundled scenarios have to be thought about, and how true their odds are.

python benchmarks/solo.py [SEEDS [FIRST]]. The scenarios were tuned on seeds below 50,000, and
scripts are searched for on seeds from 5,000. Every player sees only the menu and the notebook.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random

from suasion.npcs.world import World
from suasion.table.engine.steps import Choice
from suasion.table.scenes.request import Accepted
from suasion.table.solo.bots import MOST_MOVES, Bot, Explorer
from suasion.table.solo.game import END, SoloGame, seat
from suasion.table.solo.menu import BANDS, Intention, Situation
from suasion.table.solo.reasoner import Reasoner
from suasion.table.solo.shelf import SCENARIOS, world_of

TRAINING = 5_000
SOURCES, CHILDREN = 12, 8
"""For each unit of effort: games from which scripts are taken, and a round of so many mutants."""
FIRST_HEAT = 6
"""Seeds. Each heat halves the field, and doubles the seeds."""
ROLLED = ("ask", "linger", "chat", "request")
"""Kinds of move that a script repeats, while they are on the menu."""
WAYS = {"ask": "sway", "linger": "sway", "chat": "sway", "speak": "speech"}
Script = tuple[str, ...]
Gamble = tuple[str, str, str, bool]
"""A way, the act that it was after, the band that it was shown in, and whether it won."""


class Routine(Explorer):
    """Asks everyone for news, takes each line that needs no dice, and presses Enter."""

    def _legwork(self, situation: Situation) -> str:
        errands = {aim.act for aim in self._errands(situation)}
        sure = [each for each in situation.intentions if each.act in errands and each.chance == 1]
        is_asked = all(each.key != "gossip" for each in situation.intentions)
        return self._try(sure[0]) if sure and is_asked else super()._legwork(situation)


class Scripted(Bot):
    """The same keys whatever it hears, skipping any not on the menu. Then it plays to finish."""

    def __init__(self, script: Script, seed: int) -> None:
        super().__init__(seed)
        self.left, self.repeats, self.closer = list(script), 0, Explorer(seed)

    def intend(self, situation: Situation) -> str:
        keys = {each.key for each in situation.intentions}
        while self.left and (self.left[0] not in keys or self.repeats == 3):
            self.left, self.repeats = self.left[1:], 0
        if not self.left:
            self.closer._take_stock(situation)
            return self.closer._finish(situation)
        self.repeats += 1 if self.left[0].split()[0] in ROLLED else 3
        return self.left[0]


@cache
def authored(name: str) -> World:
    return world_of(name)


def play(name: str, bot: Bot, seed: int) -> tuple[SoloGame, list[tuple[Intention, bool]]]:
    """The game, and each move with whether it won. A request's band is for an outright yes."""
    world, moves = authored(name), []
    game = SoloGame(seat(world.copy(), world.setting.scenario.player), seed)
    while not game.ending:
        situation, before = game.situation(), len(game.table.events)
        game.do(key := bot.intend(situation) if len(moves) < MOST_MOVES else END)
        while step := game.step:
            game.answer(bot.choose(step) if isinstance(step, Choice) else None)
        made = (each for each in situation.intentions if each.key == key)
        since = game.table.events[before:]
        has_paid = any(isinstance(e, Accepted) and e.actor == game.player for e in since)
        moves += [(each, each.act in game.stage.sitting.won and not has_paid) for each in made]
    return game, moves


def is_best(game: SoloGame) -> bool:
    return game.ending.score == game.best_score


@cache
def trial(name: str, script: Script, seed: int) -> tuple[bool, int]:
    game, _ = play(name, Scripted(script, seed), seed)
    return is_best(game), game.ending.score


def fittest(name: str, scripts: Iterable[Script]) -> Script:
    """By successive halving: best endings first, and then the total score."""
    field, seeds = list(dict.fromkeys(scripts)), FIRST_HEAT

    def merit(script: Script) -> list[int]:
        results = (trial(name, script, TRAINING + n) for n in range(seeds))
        return [sum(column) for column in zip(*results, strict=True)]

    while len(field) > 1:
        field, seeds = sorted(field, key=merit, reverse=True)[: len(field) // 2], 2 * seeds
    return field[0]


def mutant(script: Script, others: list[Script], rng: Random) -> Script:
    """With a run of keys cut out, put in from another script, or its whole end exchanged."""
    at, other = rng.randrange(len(script)), rng.choice(others)
    start, length = rng.randrange(len(other)), rng.randint(1, 4)
    cut = script[:at] + script[at + length :]
    grafted = script[:at] + other[start : start + length] + script[at:]
    return rng.choice([cut, grafted, script[:at] + other[start:]]) or script


def search(name: str, effort: int) -> Script:
    """It starts from games that had the best ending, less the time spent in testing stories."""
    seeds = range(TRAINING, TRAINING + SOURCES * effort)
    games = (play(name, Reasoner(seed), seed) for seed in seeds)
    scripts = [
        tuple(move.key for move, _ in moves if move.key != "stories")
        for game, moves in games
        if is_best(game)
    ]
    best, rng = fittest(name, scripts), Random(TRAINING)
    for _ in range(effort):
        best = fittest(name, [best, *(mutant(best, scripts, rng) for _ in range(CHILDREN - 1))])
    return best


def measure(name: str, seeds: range, effort: int) -> list[Gamble]:
    gambles, script = [], cache(partial(search, name, effort))
    trial.cache_clear()
    bots: dict[str, Callable[[int], Bot]] = {
        "reasoning (55-75%)": Reasoner,
        "the routine (under 20%)": Routine,
        "the best script (under 20%)": lambda seed: Scripted(script(), seed),
    }
    for title, make in bots.items():
        best, endings = 0, Counter[str]()
        for seed in seeds:
            game, moves = play(name, make(seed), seed)
            best += is_best(game)
            endings[game.ending.title] += 1
            gambles += [
                (WAYS.get(move.kind, move.kind), move.act, move.band.rstrip("?"), won)
                for move, won in moves
                if move.chance is not None and move.kind != "offer"
            ]
        usual = ", ".join(f"{title} {count}" for title, count in endings.most_common(4))
        print(f"{name:<9}{title:<28}{best / len(seeds):>6.1%}  {usual}", flush=True)
    searched, spent = trial.cache_info().currsize, time.process_time()
    print(f"{name:<9}the search played {searched} games; {spent:.0f} CPU-seconds", flush=True)
    return gambles


def share(results: list[tuple[bool, str, str]]) -> str:
    wins, acts = sum(won for won, *_ in results), {each[1:] for each in results}
    return f"{wins / len(results):.0%} of {len(results)} ({len(acts)})"


def calibration(made: dict[str, list[Gamble]]) -> str:
    """For each band, the share of its moves that won, how many there were, and for how many acts.

    A person answers one request alike on most seeds, so a cell with few acts is few trials.
    """
    rows, bands = defaultdict(lambda: defaultdict(list)), [word for _, word in BANDS[:0:-1]]
    for name, gambles in made.items():
        for way, act, band, won in gambles:
            for row in ("all", f"way: {way}", f"in {name}"):
                rows[row][band].append((won, name, act))
    lines = ["".join(f"{cell:>18}" for cell in ("won, of (acts)", *bands))]
    for row, results in sorted(rows.items()):
        cells = [share(results[band]) if results[band] else "" for band in bands]
        lines.append("".join(f"{cell:>18}" for cell in (row, *cells)))
    return "\n".join(lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="?", type=int, default=500)
    parser.add_argument("first", nargs="?", type=int, default=50_000)
    parser.add_argument("--effort", type=int, default=3, help="of the search for a script")
    parser.add_argument("--workers", type=int, default=len(SCENARIOS))
    given = parser.parse_args()
    names, seeds = [each.name for each in SCENARIOS], range(given.first, given.first + given.seeds)
    with ProcessPoolExecutor(given.workers) as pool:
        made = pool.map(partial(measure, seeds=seeds, effort=given.effort), names)
        print(calibration(dict(zip(names, made, strict=True))))
