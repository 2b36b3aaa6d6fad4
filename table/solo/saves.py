"""Autosaves. Each is a campaign file, with one action for each move."""

import itertools
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Self

from ...npcs.world import World
from ...rules.errors import SuasionError
from ..campaign.action import Action, KeptScene
from ..campaign.campaign import Campaign
from ..campaign.home import data_folder
from ..engine.event import Event
from ..engine.policies import Policies, Seated
from ..engine.table import Table
from .state import Sitting

UNFINISHED = "unfinished move"
LONGEST_NAME = 40


def folder() -> Path:
    return data_folder() / "saves"


class Save:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.world = campaign, campaign.world
        self.path, self.seed = campaign.path, campaign.seed
        self._action: Action | None = None

    @classmethod
    def create(cls, world: World, seed: int | None, path: Path | None = None) -> Self:
        """Under a new name in the user's own folder, unless a path is given."""
        return cls(Campaign.create(path or _new_path(world), world, seed))

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(Campaign.open(path))

    @property
    def is_autosave(self) -> bool:
        return self.path.parent == folder()

    def close(self) -> None:
        """An autosave in which no move was made is not kept."""
        is_blank = self.campaign.number <= 1 and not self.unfinished()
        self.campaign.close()
        if is_blank and self.is_autosave:
            self.path.unlink()

    def policies(self, given: Policies | None, keep: bool = True) -> Seated:
        return self.campaign.policies("this game", "policies", given, keep)

    def events(self) -> list[Event]:
        return [event for entry in self.campaign.log() for event in entry.events]

    def begin(self, command: str) -> None:
        revision = self.campaign.revision
        self._action = self.campaign.begin(command)
        if self.campaign.revision != revision:
            self.abandon()
            raise SuasionError(f"{self.path} has been played elsewhere. Quit, and open it again.")

    def commit(self, events: Sequence[Event]) -> None:
        if action := self._action:
            action.table.events += events
            action.commit()
        self.abandon()

    def abandon(self) -> None:
        if self._action:
            self._action.abandon()
        self._action = None
        self.campaign.forget_scene(UNFINISHED)

    def undo(self) -> None:
        self.campaign.undo()

    def keep_unfinished(self, table: Table) -> None:
        if self._action:
            self._action.keep(UNFINISHED, at=table)

    def unfinished(self) -> KeptScene | None:
        """A move that was left half done. Its title is its command."""
        return self.campaign.kept(UNFINISHED)


def _new_path(world: World) -> Path:
    player = (world.get(Sitting) or Sitting()).player
    words = re.findall(r"[a-z0-9]+", (world.setting.title or player).casefold())
    name = "-".join(words)[:LONGEST_NAME] or "game"
    try:
        folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SuasionError(f"{folder()}: {error.strerror}. Name a file with --save.") from None
    paths = (folder() / f"{name}-{number}.campaign" for number in itertools.count(1))
    return next(path for path in paths if not path.exists())


def keep_copy(path: Path) -> Path:
    """Put a save from elsewhere among the autosaves."""
    with Campaign.open(path, upgrade=False) as campaign:
        campaign.verify()
    copy = _new_path(campaign.world)
    try:
        return shutil.copyfile(path, copy)
    except OSError as error:
        raise SuasionError(f"{copy}: {error.strerror}. Make room there.") from None


def unfinished_games() -> Iterator[tuple[Path, str, Sitting]]:
    """Each with its title, the latest first. One that cannot be read is passed over."""
    changed = {path: path.stat().st_mtime_ns for path in folder().glob("*.campaign")}
    for path in sorted(changed, key=lambda each: -changed[each]):
        if found := _unfinished(path, changed[path]):
            yield path, *found


@lru_cache(maxsize=1000)
def _unfinished(path: Path, _changed: int) -> tuple[str, Sitting] | None:
    with suppress(SuasionError), Campaign.open(path, upgrade=False) as campaign:
        sitting = campaign.world.get(Sitting)
        if sitting and (sitting.moves or campaign.note_names(UNFINISHED)) and not sitting.ending:
            return campaign.world.setting.title or sitting.player, sitting
    return None
