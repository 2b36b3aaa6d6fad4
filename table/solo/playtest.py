"""Bots play a scenario many times, because nobody can balance one by feel."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from attrs import define, field, frozen

from ...npcs.ties import Secret
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import folded
from .bots import BOTS, play_out
from .game import Game, seat
from .state import Level

Progress = Callable[[Sequence[tuple[str, int]]], Iterable[tuple[str, int]]]


@define
class Record:
    """How one kind of bot has fared."""

    games: int = 0
    won: int = 0
    """Games in which the objective was reached."""
    best: int = 0
    """Games that had the best ending."""
    endings: Counter[str] = field(factory=Counter)


@frozen
class Playtest:
    bots: dict[str, Record]
    ways: dict[str, int]
    """How often each way to the objective won."""
    unreached: dict[str, list[str]]
    """Endings, acts, secrets and leads that no bot came to."""


def bot_game(world: World, bot: str, seed: int, level: Level = "normal") -> Game:
    """One finished game of a world's scenario. The world is left as it was."""
    if not (scenario := world.setting.scenario):
        raise SuasionError("this world has no scenario to playtest. Add one under scenario.")
    game = Game(seat(world.copy(), scenario.player, level), seed)
    play_out(game, BOTS[bot](seed))
    return game


def objectives_won(game: Game) -> dict[str, str]:
    objective = set(map(folded, game.stage.scenario.objective))
    return {name: way for name, way in game.stage.sitting.won.items() if folded(name) in objective}


def playtest(
    world: World, seeds: Sequence[int], level: Level = "normal", progress: Progress = iter
) -> Playtest:
    records = {bot: Record() for bot in BOTS}
    ways: Counter[str] = Counter()
    flags: set[str] = set()
    learned: set[str] = set()
    for bot, seed in progress([(bot, seed) for seed in seeds for bot in BOTS]):
        game, record = bot_game(world, bot, seed, level), records[bot]
        won = objectives_won(game)
        if ending := game.ending:
            record.games += 1
            record.won += bool(won)
            record.best += ending.score == game.mode.best_score
            record.endings[ending.title] += 1
        ways.update(f"{name}, by {way}" for name, way in won.items())
        flags.update(game.stage.sitting.flags)
        learned.update(secret.name for secret in game.stage.known.every(Secret))
    scenario = world.setting.scenario
    ended = {title for record in records.values() for title in record.endings}
    unreached = {
        "endings": [
            e.title for e in (scenario.endings if scenario else ()) if e.title not in ended
        ],
        "acts": [name for name in world.setting.acts if folded(name) not in flags],
        "secrets": [secret.name for secret in world.every(Secret) if secret.name not in learned],
        "leads": [
            name for name in (scenario.leads if scenario else ()) if folded(name) not in flags
        ],
    }
    return Playtest(records, dict(ways.most_common()), unreached)
