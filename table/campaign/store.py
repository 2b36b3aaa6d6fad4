"""The SQLite file: making it, refusing one that is not sound, and its transactions.

It keeps a rollback journal, not a write-ahead log, so a campaign at rest is always one file.
"""

import json
import os
import secrets
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from ...npcs.graph.fact import Address
from ...rules.errors import SuasionError
from .codec import Unheard

FORMAT = 2
APPLICATION = int.from_bytes(b"Suas")
PATIENCE = 30
"""Seconds to wait for another writer."""
SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE campaign (
    seed INTEGER NOT NULL,
    revision INTEGER NOT NULL,  -- rises with every action, undo and redo
    standing INTEGER NOT NULL,  -- the last action that is not undone
    checksum INTEGER NOT NULL,  -- of the facts
    seal INTEGER NOT NULL       -- a checksum of this row
);
CREATE TABLE facts (
    address TEXT PRIMARY KEY,
    body TEXT,                  -- NULL once dropped, so that other processes can catch up
    revision INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX facts_by_revision ON facts (revision);
CREATE TABLE notes (name TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE actions (
    number INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    changes BLOB NOT NULL       -- its title, and each fact and note before and after
);
CREATE TABLE entries (
    action INTEGER NOT NULL,
    day INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (action, day)
);
"""
Edit = tuple[str, str | None, str | None]
"""An address or a note's name, with its text before and after."""


class Damaged(Exception):
    """The file is not as it was written."""


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a host, so a Windows share goes in the path: `file:////server/share`."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), '/:')}"


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._unwritable: SuasionError | None = None
        if not os.path.isfile(path):
            raise SuasionError(f"{path}: there is no such campaign. Start one with `suasion new`.")
        with self.explained():
            self.db = sqlite3.connect(
                f"{sqlite_uri(path.absolute())}?mode=rw",
                uri=True,
                timeout=PATIENCE,
                isolation_level=None,
                check_same_thread=False,
            )

    @classmethod
    def create(cls, path: Path, seed: int, fill: Callable[["Store"], None]) -> None:
        """Build the file under another name, so that it appears whole or not at all."""
        draft = path.with_name(f".{secrets.token_hex(8)}.part")
        try:
            draft.touch(exist_ok=False)
            with closing(cls(draft)) as store:
                store.path = path
                with store.explained():
                    store.db.executescript(f"BEGIN; {SCHEMA} COMMIT;")
                with store.writing():
                    store.db.execute("INSERT INTO campaign VALUES (?, 0, 0, 0, 0)", [seed])
                    fill(store)
            path.touch(exist_ok=False)
            # SQLite would play a deleted campaign's leftover journal into this one.
            Path(f"{path}-journal").unlink(missing_ok=True)
            draft.replace(path)
        except FileExistsError:
            raise SuasionError(f"{path} already exists. Choose another name.") from None
        except OSError as error:
            raise SuasionError(f"{path}: {error.strerror}. Choose another place.") from None
        finally:
            if os.path.exists(draft):
                draft.unlink()

    def close(self) -> None:
        self.db.close()

    def one(self, query: str, *values: object) -> Any:
        """The first value of the first row, if there is one."""
        rows = self.db.execute(query, values).fetchall()
        return rows[0][0] if rows else None

    def check(self) -> None:
        """Refuse a file of another program or a later release, or one whose pages are broken."""
        if self.one("PRAGMA application_id") != APPLICATION:
            raise self._foreign()
        if (found := self.one("PRAGMA user_version")) > FORMAT:
            raise SuasionError(
                f"{self.path} is a campaign of format {found}, and this Suasion reads up to "
                f"{FORMAT}. Upgrade it. The file is untouched."
            )
        if self.one("PRAGMA integrity_check(1)") != "ok":
            raise Damaged("its pages do not fit together")
        if found < 1 or self.one("SELECT seal FROM campaign") != self._seal():
            raise Damaged("its heading is not the one that was saved")

    def bring_up_to_date(self, upgrade: Callable[["Store"], None], in_place: bool) -> None:
        """Upgrade an older file in one transaction. If it cannot be written, read a copy."""
        refusal = SuasionError(f"{self.path} was opened only to be read. Open it again.")
        if in_place:
            try:
                self._upgrade(upgrade)
                return
            except SuasionError as error:
                refusal = error
        with self.explained(), closing(self.db) as file:
            self.db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            file.backup(self.db)
        self._upgrade(upgrade)
        self._unwritable = refusal

    def _upgrade(self, change: Callable[["Store"], None]) -> None:
        with self.writing():
            # Another command may have done it while this one waited for the lock.
            if self.is_old:
                change(self)
                self.db.execute(f"PRAGMA user_version = {FORMAT}")

    @property
    def is_old(self) -> bool:
        return bool(self.one("PRAGMA user_version") < FORMAT)

    def head(self) -> int:
        """The revision of the last action that stands."""
        query = "SELECT actions.revision FROM actions JOIN campaign ON number = standing"
        return self.one(query) or 0

    def _seal(self) -> int:
        rows = self.db.execute("SELECT seed, revision, standing, checksum FROM campaign").fetchall()
        return zlib.crc32(str(rows).encode())

    def lock(self) -> None:
        """Wait to be the one writer."""
        if self._unwritable:
            raise self._unwritable
        with self.explained():
            # EXTRA also flushes the journal's removal, which is the moment of commit.
            self.db.execute("PRAGMA synchronous = EXTRA")
            self.db.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
            self.db.execute("BEGIN IMMEDIATE")

    def unlock(self) -> None:
        with self.explained():
            self.db.rollback()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """All that is read inside is of one moment."""
        with self.explained():
            if self.db.in_transaction:
                yield
                return
            self.db.execute("BEGIN")
            try:
                yield
            finally:
                self.db.rollback()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All that is written inside is on the disk afterwards, or none of it is."""
        if not self.db.in_transaction:
            self.lock()
        with self.explained():
            try:
                yield
                self.db.execute("UPDATE campaign SET seal = ?", [self._seal()])
                self.db.commit()
            finally:
                self.db.rollback()

    def all_facts(self) -> dict[str, str]:
        """Each address and its body."""
        facts = self._facts()
        if _sum_of(facts) != self.one("SELECT checksum FROM campaign"):
            raise Damaged("its facts are not those that were saved")
        return facts

    def recount(self) -> None:
        self.db.execute("UPDATE campaign SET checksum = ?", [_sum_of(self._facts())])

    def _facts(self) -> dict[str, str]:
        return dict(self.db.execute("SELECT address, body FROM facts WHERE body NOT NULL"))

    def fact(self, address: str) -> str | None:
        body: str | None = self.one("SELECT body FROM facts WHERE address = ?", address)
        return body

    def put_facts(self, edits: list[Edit]) -> None:
        gain = sum(_checksum(at, new) - _checksum(at, old) for at, old, new in edits)
        self.db.execute(
            "UPDATE campaign SET revision = revision + 1, checksum = checksum + ?", [gain]
        )
        revision = self.one("SELECT revision FROM campaign")
        rows = ((address, new, revision) for address, _, new in edits)
        self.db.executemany("REPLACE INTO facts VALUES (?, ?, ?)", rows)

    def note(self, name: str) -> str | None:
        body = self.one("SELECT body FROM notes WHERE name = ?", name)
        return None if body is None else unpacked(body)

    def put_notes(self, notes: Iterable[tuple[str, str | None]]) -> None:
        for name, text in notes:
            if text is None:
                self.db.execute("DELETE FROM notes WHERE name = ?", [name])
            else:
                self.db.execute("REPLACE INTO notes VALUES (?, ?)", [name, packed(text)])

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn what goes wrong with the file into what to do about it."""
        try:
            yield
        except Unheard as error:
            raise SuasionError(
                f"{self.path} holds {error}, from a later Suasion. Upgrade it. "
                "The file is untouched."
            ) from None
        except (Damaged, zlib.error, UnicodeDecodeError) as error:
            raise self._damaged(error) from None
        except (sqlite3.ProgrammingError, sqlite3.InterfaceError):
            raise
        except sqlite3.DatabaseError as error:
            raise self._mend(error) from None

    def _mend(self, error: sqlite3.DatabaseError) -> SuasionError:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_NOTADB:
                return self._foreign()
            case sqlite3.SQLITE_BUSY:
                mend = "another command is still writing to it. Try again when it has finished"
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                mend = "the disk is full or failing. Free some space, and try again"
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                mend = "it or its folder is protected. Check the permissions"
            case _:
                return self._damaged(error)
        return SuasionError(f"{self.path}: {mend}. Nothing was changed.")

    def _damaged(self, cause: object) -> SuasionError:
        return SuasionError(
            f"{self.path} is damaged ({cause}). It is untouched: go back to a copy of it."
        )

    def _foreign(self) -> SuasionError:
        return SuasionError(
            f"{self.path} is not a campaign, or its start is damaged. It is untouched. "
            "`suasion new WORLD CAMPAIGN` starts one."
        )


def packed(text: str) -> bytes:
    """Small enough to keep a year's file quick to check, and with a checksum of its own."""
    return zlib.compress(text.encode())


def unpacked(blob: object) -> str:
    if not isinstance(blob, bytes):
        raise Damaged("a record is missing")
    return zlib.decompress(blob).decode()


def key_of(address: Address) -> str:
    return json.dumps(address, separators=(",", ":"))


def _sum_of(facts: dict[str, str]) -> int:
    return sum(_checksum(*each) for each in facts.items())


def _checksum(address: str, body: str | None) -> int:
    return 0 if body is None else zlib.crc32(f"{address}{body}".encode())
