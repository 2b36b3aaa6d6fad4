"""All that one server holds: the campaigns that are open, the solo game, and who has a link."""

import os
from collections.abc import Callable
from pathlib import Path

from attrs import define, field, frozen

from ...rules.errors import SuasionError
from ...table import operations as ops
from ...table.engine.policies import Policies, PolicyWanted
from ..output import say
from .keys import Door, Keys, Role
from .session import SharedSession


@frozen
class Guest:
    role: Role
    character: str = ""
    """A player's, by today's name."""
    session: SharedSession | None = None
    """The campaign that a GM or a player has come to."""


@define
class _Opened:
    session: SharedSession
    door: Door
    _players: tuple[int, dict[str, str]] = field(factory=lambda: (-1, {}))

    @property
    def players(self) -> dict[str, str]:
        campaign = self.session.campaign
        if self._players[0] != campaign.revision:
            self._players = campaign.revision, campaign.players()
        return self._players[1]


class Served:
    """A campaign is opened when it is first asked for, and stays open."""

    def __init__(self, keys: Keys, address: str, seed: int | None = None) -> None:
        self.keys, self.address = keys, address
        self.seed = seed
        """For the campaigns that are started here."""
        self.solo = ops.Solo()
        self.check_pages: Callable[[], object] = lambda: None
        """Shuts the pages whose links no longer open anything."""
        self._opened: dict[bytes, _Opened] = {}

    def close(self) -> None:
        self.solo.take_up(None)
        while self._opened:
            session = self._opened.popitem()[1].session
            session.keep()
            session.campaign.close()
        self.keys.close()

    def open(self, path: str | Path, policies: Policies | None = None) -> SharedSession:
        if not (opened := self._opened.get(os.fsencode(os.path.realpath(path)))):
            campaign = ops.Campaign.open(path)
            try:
                opened = _Opened(_session(campaign, policies), self.keys.gm_door(campaign))
            except BaseException:
                campaign.close()
                raise
            self._opened[opened.door.path] = opened
            ops.remember_campaign(path)
        return opened.session

    def poll(self) -> None:
        for opened in self._opened.values():
            opened.session.poll()
        self.check_pages()

    def link(self, guest: Guest) -> str:
        return f"{self.address}/{self.keys.token(self._door(guest))}/"

    def nearby(self, guest: Guest) -> str:
        """The link from another page of this server, at whichever address that was opened."""
        return f"../{self.keys.token(self._door(guest))}/"

    def revoke(self, guest: Guest) -> None:
        """The next link for this guest is a new one."""
        self.keys.revoke(self._door(guest))
        self.check_pages()

    def holder(self, token: str) -> Guest | None:
        """Raises if the link is good, and its campaign cannot be opened."""
        if not (door := self.keys.door(token)):
            return None
        if not door.path:
            return Guest(door.role)
        if door.path not in self._opened:
            if not os.path.exists(door.path):
                return None
            self._open_for(door)
        if not (opened := self._opened.get(door.path)) or opened.door.mark != door.mark:
            return None
        opened.session.poll()
        if door.role == "gm":
            return Guest("gm", session=opened.session)
        name = opened.players.get(door.tenure)
        return Guest("player", name, opened.session) if name else None

    def _open_for(self, door: Door) -> None:
        try:
            self.open(os.fsdecode(door.path))
        except SuasionError:
            if door.role == "gm":
                raise
            # The reason may name anything in the world.
            raise SuasionError("This campaign cannot be opened just now. Tell the GM.") from None

    def _door(self, guest: Guest) -> Door:
        if not guest.session:
            return Door(guest.role)
        opened = next(each for each in self._opened.values() if each.session is guest.session)
        if guest.role == "gm":
            return opened.door
        tenures = {name: tenure for tenure, name in opened.players.items()}
        if guest.character not in tenures:
            raise SuasionError(f"{guest.character} is not a player's character, so has no link.")
        return opened.door._replace(role="player", tenure=tenures[guest.character])


def _session(campaign: ops.Campaign, policies: Policies | None) -> SharedSession:
    session = SharedSession(campaign, policies)
    try:
        session.take_up()
    except PolicyWanted:
        raise
    except SuasionError as error:
        say(str(error), err=True)
    return session
