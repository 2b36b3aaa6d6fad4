"""Starting a solo game, or going on with one. The game itself is then taken a step at a time."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from attrs import frozen

from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import Between
from ..campaign.opening import is_campaign
from ..engine.policies import Policies, PolicyWanted, policies_for
from ..solo import shelf
from ..solo.game import Preferences, SoloGame
from ..solo.state import Level, Sitting
from . import signatures as arg
from .names import known_to_strangers
from .signatures import Help, operation

Evenings = Annotated[int | None, Between(1, 100), Help("Play a campaign of this many.", "N")]


class PlayerUnnamed(SuasionError):
    """Anyone in this world could be the player. Start again from `world`, naming one."""

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(f"say whom to play, such as {world.names()[0]}.")
        self.world, self.seed = world, seed
        free = [name for name in playable(world) if world.is_free(name)] or world.names()
        self.likeliest = next((name for name in free if world.sheet(name).pc), free[0])


def saved_games(most: int | None = None) -> list[shelf.Title]:
    """Unfinished games, the latest first. Each one's `name` is a source for `start_game`."""
    from ..solo.saves import unfinished_games

    return [
        shelf.Title(str(path), f"Go on with {title}", f"as {at.player}, after move {at.moves}")
        for path, title, at in islice(unfinished_games(), most)
    ]


def game_in_file(path: Path) -> str | World:
    """A source for `start_game` that outlives the file. A saved game joins the user's own."""
    from ..solo.saves import keep_copy

    return str(keep_copy(path)) if shelf.is_saved_game(path) else shelf.world_of(path)


@frozen
class Newcomer:
    """A character to be made. What is left out is drawn by lot."""

    name: str = ""
    calling: str = ""
    friend: str = ""


@operation
def start_game(
    source: str | Path | World,
    player: str | Newcomer | World | None = "",
    *,
    seed: arg.Seed = None,
    level: Level = "normal",
    dice: arg.Dice = 0,
    endless: bool = False,
    evenings: Evenings = None,
    save: bool | Path | str = True,
    preferences: Preferences | None = None,
    policies: Policies | None = None,
) -> SoloGame:
    """Start from bundled content, a file or a world, which is never changed; or resume a save.

    A world with no scenario is a campaign. `evenings` makes one that a scenario leads into, and
    `endless` one that leaves the scenario out; either goes on from a finished save. The player may
    be a character's file or its world. In the endless town it is a newcomer drawn by lot, or with
    None is asked for. Each move is saved, among the user's data or in the file given.
    """
    is_long = endless or evenings is not None
    if not isinstance(source, World) and shelf.is_saved_game(source):
        sitting = (source_world := shelf.world_of(source)).get(Sitting)
        if not (is_long and sitting and sitting.ending):
            return shelf.resume(Path(source), preferences, keep=bool(save), policies=policies)
        source = source_world
    seed = shelf.new_seed() if seed is None else seed
    world = source if isinstance(source, World) else shelf.world_of(source, seed)
    if not world.names():
        raise SuasionError(f"{source} has no characters. Add some under characters.")
    if source == shelf.ENDLESS and player == "":
        player = Newcomer()
    is_played = bool((sitting := world.get(Sitting)) and sitting.ending)
    world, found = _with_player(world, player or (sitting.player if sitting else ""), seed)
    has_scenario = world.setting.is_apart and not (endless or is_played)
    if is_long or not has_scenario:
        from ..solo import casting

        if len(world.names()) < (casting.FEWEST if endless else 2):
            world = casting.new_town(seed, around=world)
        world = casting.settled_in(world, found, seed, evenings or 0, has_scenario)
    return shelf.new_game(
        world, found, seed, level, dice, save=save, preferences=preferences, policies=policies
    )


class Solo:
    """The game in hand. It outlives a page, so that reloading goes on from the same place."""

    def __init__(self, served: World | None = None, policies: Policies | None = None) -> None:
        self.served = served
        """The world that `serve` was given, if any. The policies are for its NPCs."""
        self.policies = policies_for(served or World(), policies or {})
        self.game: SoloGame | None = None
        self.again: Callable[..., None] | None = None
        """Begins the game in hand afresh with a `seed`, unless it was resumed."""

    def take_up(self, game: SoloGame | None) -> None:
        if self.game and self.game.save:
            self.game.save.close()
        self.game, self.again = game, None

    def start(
        self, source: str | World, player: str | Newcomer | World = "", **options: Any
    ) -> None:
        """As `start_game`, but that a new town too asks whom to be."""
        start = partial(start_game, source, player or None, **options)
        try:
            self.take_up(start(policies=self.policies if source is self.served else None))
        except PolicyWanted as wanted:
            # The save's files may be those that `serve` was given.
            if not wanted.missing.items() <= self.policies.typed.items():
                raise
            self.take_up(start(policies=wanted.missing))
        if isinstance(source, World) or not is_campaign(source):
            self.again = partial(self.start, source, player, **options)

    @property
    def moment(self) -> object:
        """Differs after any move, answer or undo, whoever makes it."""
        game = self.game
        return game and (game, game.table.world.version, len(game.table.events), game.step)


def _with_player(world: World, player: str | Newcomer | World, seed: int) -> tuple[World, str]:
    if isinstance(player, Newcomer):
        from ..solo.casting import with_newcomer

        name = newcomers_name(world, player.name)
        return with_newcomer(world, name, player.calling, player.friend, seed), name
    if isinstance(player, World) or shelf.is_a_file_of_people(player):
        from ..solo.casting import moved_in

        guests = player if isinstance(player, World) else shelf.world_of(player)
        if not (found := shelf.natural_player(guests)):
            file = "this file" if guests is player else player
            raise SuasionError(f"{file} has no one player. Mark one character with pc: true.")
        return moved_in(world, guests), found
    if not (found := world.find(player) if player else shelf.natural_player(world)):
        raise PlayerUnnamed(world, seed)
    return world, found


def newcomers_name(world: World, typed: str) -> str:
    """Tidied, or a stock one for none. One that is taken or unfit is refused."""
    from ..solo.casting import new_name

    return new_name(world, typed)


def newcomer_choices(world: World) -> tuple[dict[str, str], dict[str, str]]:
    """The callings that a new character may have, and likely friends, each with a few words."""
    from ..solo.casting import callings, likely_friends

    return callings(), {name: world.sheet(name).concept for name in likely_friends(world)}


def autoplay(game: SoloGame, each_move: Callable[[], None] = lambda: None) -> None:
    """Let a bot play the game to its end."""
    from ..solo.bots import play_out
    from ..solo.campaigner import Campaigner
    from ..solo.reasoner import Reasoner

    play_out(game, (Campaigner if game.saga else Reasoner)(game.seed), each_move)


def playable(world: World) -> dict[str, str]:
    """Whom to offer a player to be, each with what a stranger knows of them."""
    public = known_to_strangers(world)
    concepts = {name: public.sheet(name).concept for name in public.names()}
    return concepts or dict.fromkeys(world.names(), "")
