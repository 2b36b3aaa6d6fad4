"""The tokens in links. They are kept in a file of the user's own, and never in a campaign.

So a campaign can be copied, shared or exported without giving away a way in. All that it carries
is a mark, which opens nothing: it tells a campaign that has moved from a new one in its old place.
"""

import hashlib
import os
import secrets
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ...rules.errors import SuasionError
from ...table.operations import Campaign

Role = Literal["gm", "player", "solo", "owner"]
MARK = "mark for links"
SCHEMA = """CREATE TABLE IF NOT EXISTS keys (
    digest BLOB PRIMARY KEY, token TEXT, role TEXT, path BLOB, mark TEXT, tenure TEXT,
    UNIQUE (role, path, mark, tenure)
)"""
DOOR = "role = ? AND path = ? AND mark = ? AND tenure = ?"


class Door(NamedTuple):
    """What a token opens. The owner's is the list of campaigns."""

    role: Role
    path: bytes = b""
    mark: str = ""
    tenure: str = ""


class Keys:
    """A token for each door, good until it is revoked. With no file, until the server stops."""

    def __init__(self, file: Path | None = None) -> None:
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(0o600)
            file.chmod(0o600)  # SQLite gives its journal the same.
        self._db = sqlite3.connect(
            file or ":memory:", isolation_level=None, check_same_thread=False
        )
        self._db.execute(SCHEMA)

    def close(self) -> None:
        self._db.close()

    def token(self, door: Door) -> str:
        while not (rows := self._rows(f"SELECT token FROM keys WHERE {DOOR}", *door)):
            new = secrets.token_urlsafe(16)
            self._rows("INSERT OR IGNORE INTO keys VALUES (?,?,?,?,?,?)", _digest(new), new, *door)
        return str(rows[0][0])

    def door(self, token: str) -> Door | None:
        # Found by digest, so that the time taken says nothing of how near a guess was.
        query = "SELECT role, path, mark, tenure FROM keys WHERE digest = ?"
        return next((Door(*row) for row in self._rows(query, _digest(token))), None)

    def revoke(self, door: Door) -> None:
        self._rows(f"DELETE FROM keys WHERE {DOOR}", *door)

    def gm_door(self, campaign: Campaign) -> Door:
        """A campaign that has moved takes its links along. A copy gets its own."""
        if not (mark := campaign.note(MARK, str) or ""):
            with suppress(SuasionError):  # One that cannot be written is known by its place alone.
                campaign.put_note(MARK, secrets.token_hex(8))
                mark = campaign.note(MARK, str) or ""
        here = os.fsencode(os.path.realpath(campaign.path))
        places = [at for (at,) in self._rows("SELECT DISTINCT path FROM keys WHERE mark = ?", mark)]
        left = [at for at in places if not os.path.exists(at)]
        if mark and len(left) == 1 and here not in places:
            self._rows("UPDATE keys SET path = ? WHERE path = ? AND mark = ?", here, left[0], mark)
        return Door("gm", here, mark)

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise SuasionError(f"the file of links cannot be used: {error}. Try again.") from None


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
