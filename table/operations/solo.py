"""Starting a solo game, or going on with one. The game itself is then taken a step at a time."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from ...npcs.world import World
from ...rules.errors import SuasionError
from ..engine.policies import Policies
from ..solo import shelf
from ..solo.game import Preferences, SoloGame
from ..solo.state import Level, Sitting
from . import signatures as arg
from .names import known_to_strangers
from .signatures import operation

SAVES_LISTED = 3


class PlayerUnnamed(SuasionError):
    """Anyone in this world could be the player. Start again from `world`, naming one."""

    def __init__(self, world: World) -> None:
        super().__init__(f"say whom to play, such as {world.names()[0]}.")
        self.world = world


def saved_games(most: int = SAVES_LISTED) -> list[shelf.Title]:
    """Unfinished games, the latest first. Each one's `name` is a source for `start_game`."""
    from ..solo.saves import unfinished_games

    found = []
    for path, world in islice(unfinished_games(), most):
        sitting = world.get(Sitting) or Sitting()
        label = f"Go on with {world.setting.title or sitting.player}"
        hint = f"as {sitting.player}, after move {sitting.moves}"
        found.append(shelf.Title(str(path), label, hint))
    return found


@operation
def start_game(
    source: str | Path | World,
    player: str = "",
    *,
    seed: arg.Seed = None,
    level: Level = "normal",
    dice: arg.Dice = 0,
    endless: bool = False,
    save: bool | Path | str = True,
    preferences: Preferences | None = None,
    policies: Policies | None = None,
) -> SoloGame:
    """Start from bundled content, a file or a world, which is never changed; or resume a save.

    `endless` makes a scenario up. Each move is saved, among the user's data or in the file given.
    """
    if not isinstance(source, World) and shelf.is_saved_game(source):
        return shelf.resume(Path(source), preferences, keep=bool(save), policies=policies)
    seed = shelf.new_seed() if seed is None else seed
    world = source if isinstance(source, World) else shelf.world_of(source, seed)
    if not world.names():
        raise SuasionError(f"{source} has no characters. Add some under characters.")
    if not (found := world.find(player) if player else shelf.natural_player(world)):
        raise PlayerUnnamed(world)
    if endless and source != shelf.ENDLESS:
        from ..solo.endless import scenario_among

        world = scenario_among(world, found, seed)
    return shelf.new_game(
        world, found, seed, level, dice, save=save, preferences=preferences, policies=policies
    )


def autoplay(game: SoloGame, each_move: Callable[[], None] = lambda: None) -> None:
    """Let a bot play the game to its end."""
    from ..solo.bots import Caller, Explorer, play_out

    bot = Explorer if game.table.world.setting.scenario else Caller
    play_out(game, bot(game.seed), each_move)


def playable(world: World) -> dict[str, str]:
    """Whom to offer a player to be, each with what a stranger knows of them."""
    public = known_to_strangers(world)
    concepts = {name: public.sheet(name).concept for name in public.names()}
    return concepts or dict.fromkeys(world.names(), "")
