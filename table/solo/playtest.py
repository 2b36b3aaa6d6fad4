"""Bots play a scenario many times, because nobody can balance one by feel."""

from collections import Counter
from collections.abc import Callable, Iterable

from attrs import define, field, frozen

from ...npcs.graph.ties import Secret
from ...npcs.sheets.scenario import Scenario
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import folded
from .bots import Bot, Explorer, Rusher, Wanderer, play_out
from .game import SoloGame, seat
from .reasoner import Reasoner
from .state import Level

BOTS: dict[str, Callable[[int], Bot]] = {
    "rushing": Rusher,
    "exploring": Explorer,
    "wandering": Wanderer,
    "reasoning": Reasoner,
}


@define
class Record:
    """How one kind of bot has fared."""

    games: int = 0
    won: int = 0
    """Games in which the objective was reached."""
    best: int = 0
    """Games that had the best ending."""
    endings: dict[str, int] = field(factory=dict)

    def count(self, game: SoloGame) -> None:
        if ending := game.ending:
            self.games += 1
            self.won += bool(objectives_won(game))
            self.best += ending.score == game.mode.best_score
            self.endings[ending.title] = self.endings.get(ending.title, 0) + 1


@frozen
class Playtest:
    bots: dict[str, Record]
    ways: dict[str, int]
    """How often each way to the objective won."""
    unreached: dict[str, list[str]]
    """Endings, acts, secrets and leads that no bot came to."""


def bot_game(world: World, bot: str, seed: int, level: Level = "normal") -> SoloGame:
    """One finished game of a world's scenario. The world is left as it was."""
    game = SoloGame(seat(world.copy(), _scenario_of(world).player, level), seed)
    play_out(game, BOTS[bot](seed))
    return game


def objectives_won(game: SoloGame) -> dict[str, str]:
    objective = set(map(folded, game.stage.scenario.objective))
    return {name: way for name, way in game.stage.sitting.won.items() if folded(name) in objective}


def playtest(world: World, seeds: Iterable[int], level: Level = "normal") -> Playtest:
    """Each bot plays every seed."""
    scenario = _scenario_of(world)
    titles = [ending.title for ending in scenario.endings]
    # With nothing to work out, it would only explore.
    bots = [bot for bot in BOTS if bot != "reasoning" or scenario.questions]
    records = {bot: Record(endings=dict.fromkeys(titles, 0)) for bot in bots}
    ways: Counter[str] = Counter()
    flags: set[str] = set()
    learned: set[str] = set()
    for seed in seeds:
        for bot, record in records.items():
            game = bot_game(world, bot, seed, level)
            record.count(game)
            ways.update(f"{name}: {way}" for name, way in objectives_won(game).items())
            flags.update(game.stage.flags)
            learned.update(secret.name for secret in game.stage.known.every(Secret))
    unreached = {
        "endings": [t for t in titles if not any(each.endings[t] for each in records.values())],
        "acts": [name for name in world.setting.acts if folded(name) not in flags],
        "secrets": [secret.name for secret in world.every(Secret) if secret.name not in learned],
        "leads": [name for name in scenario.leads if folded(name) not in flags],
    }
    return Playtest(records, dict(ways.most_common()), unreached)


def _scenario_of(world: World) -> Scenario:
    if not world.setting.scenario:
        raise SuasionError("this world has no scenario to playtest. Add one under scenario.")
    return world.setting.scenario
