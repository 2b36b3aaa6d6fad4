"""Starting a game: from the bundled content, a world file, a campaign, or an autosave."""

import os
import secrets
from contextlib import ExitStack
from pathlib import Path

from attrs import frozen

from ...npcs.files.building import build_world
from ...npcs.files.loading import SUFFIXES, Loaded
from ...npcs.world import World
from ...rules.errors import SuasionError
from ..campaign.opening import checked, examine, is_campaign, open_world
from ..engine.policies import Policies, policies_for
from .checking import check_scenario
from .game import Preferences, SoloGame, seat
from .state import Level, Sitting

ENDLESS = "endless"


@frozen
class Title:
    name: str
    title: str
    blurb: str


SCENARIOS = (
    Title("orlo", "Last Train from Orlo", "charm, bargain and bully your brother over a border"),
    Title("lantern", "The Ninth Lantern", "find who is lying, and argue for a life before dawn"),
    Title("halcyon", "Halcyon Is Down", "a disgraced hero, two faces, and a crowd to move"),
)
SHELF = (
    *SCENARIOS,
    Title("town", "Saltmere", "a campaign in a harbor town that remembers"),
    Title(ENDLESS, "A new town", "a campaign in a town made up from the seed"),
)


def world_of(source: str | Path, seed: int = 0) -> World:
    """Only the endless world depends on the seed."""
    if source == ENDLESS and not os.path.isfile(source):
        from .casting import new_town

        return new_town(seed)
    if is_campaign(source):
        return open_world(source)
    loaded = _imported(Path(source)) or examine(source)
    check_scenario(loaded)
    return build_world(loaded.file)


def _imported(path: Path) -> Loaded | None:
    """A character file or a roster, read as `suasion import` would."""
    if path.suffix.casefold() in ("", *SUFFIXES):
        return None
    from ...npcs.files.importers.batch import import_files
    from ...npcs.files.importers.gathering import importers

    return checked(import_files([path]).loaded) if path.suffix.casefold() in importers() else None


def is_a_file_of_people(typed: str) -> bool:
    return Path(typed).suffix != "" and os.path.isfile(typed)


def natural_player(world: World) -> str | None:
    """The scenario's player, or the world's only player's character, or its only character."""
    if scenario := world.setting.scenario:
        return scenario.player
    players = world.players() or world.names()
    return players[0] if len(players) == 1 else None


def new_seed() -> int:
    """Short enough to pass on to a friend."""
    return secrets.randbelow(10**6)


def new_game(
    world: World,
    player: str,
    seed: int,
    level: Level = "normal",
    dice: int = 0,
    *,
    save: bool | Path | str = True,
    preferences: Preferences | None = None,
    policies: Policies | None = None,
) -> SoloGame:
    """A game in a copy of the world, saved after every move unless `save` is False."""
    if (scenario := world.setting.scenario) and player != scenario.player:
        raise SuasionError(f"this scenario is written for {scenario.player}. Leave out --as.")
    seated = seat(world.copy(), player, level, dice)
    policies = policies_for(seated, policies or {})
    if not save:
        return SoloGame(seated, seed, None, preferences, policies=policies)
    from .saves import Save

    kept = Save.create(seated, seed, None if save is True else Path(save))
    return SoloGame(kept.world, seed, kept, preferences, policies=kept.policies(policies))


def is_saved_game(source: str | Path) -> bool:
    """A solo game's save, as against a GM's campaign or a world file."""
    return is_campaign(source) and open_world(source).get(Sitting) is not None


def resume(
    path: Path,
    preferences: Preferences | None = None,
    keep: bool = True,
    policies: Policies | None = None,
) -> SoloGame:
    """Go on with a saved game. Unless moves are to be kept, the file stays as it is."""
    from .saves import Save

    kept = Save.open(path)
    with ExitStack() as stack:
        stack.enter_context(kept.campaign)
        save, seated = kept if keep else None, kept.policies(policies, keep)
        game = SoloGame(kept.world, kept.seed, save, preferences, kept.events(), seated)
        if keep:
            stack.pop_all()
    return game
