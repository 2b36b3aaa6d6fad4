"""A campaign's world, and the actions that change it, each saved whole or not at all."""

import json
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager
from itertools import islice, takewhile
from pathlib import Path
from random import Random
from typing import Any, Self, TypeVar, cast

from ...npcs.files.now import Luck
from ...npcs.files.tree import in_bulk
from ...npcs.graph.fact import KINDS, Address, Fact
from ...npcs.world import World
from ...rules.errors import SuasionError
from ..engine.policies import Policies, Seated, recalled
from ..engine.running import Running
from ..engine.table import Table
from . import tenures
from .action import SCENE, Action, KeptScene
from .codec import decode, encode
from .history import Entry, in_todays_names
from .store import Edit, Store, key_of, packed, unpacked

T = TypeVar("T")
EARLIER = "earlier actions"


class Campaign:
    """Open one with `Campaign.open`, and change its `world` only inside an action."""

    number: int
    """How many actions stand."""
    revision: int
    """Rises with every action, undo and redo."""
    head: int
    """Tells this point in the history from every other. Undo brings its old value back."""

    @in_bulk()
    def __init__(self, store: Store, facts: Iterable[Fact] = ()) -> None:
        """Facts that have only just been stored need not be read back."""
        self._store = store
        self._action: Action | None = None
        self.path = store.path
        with store.reading():
            self.world = World(facts or (decode(body, Fact) for body in store.all_facts().values()))
            self.seed: int = store.one("SELECT seed FROM campaign")
            self._data_version, self.revision, self.number, self.head = self._position()

    @classmethod
    def create(
        cls,
        path: str | Path,
        world: World,
        seed: int | None = None,
        notes: Mapping[str, object] | None = None,
    ) -> Self:
        """Start from this world. An existing file is never overwritten."""
        facts = list(world.facts())

        def fill(store: Store) -> None:
            store.put_facts([(key_of(f.address), None, encode(f, Fact)) for f in facts])
            store.put_notes((name, encode(note)) for name, note in (notes or {}).items())

        Store.create(Path(path), secrets.randbelow(10**9) if seed is None else seed, fill)
        return cls(Store(Path(path)), facts)

    @classmethod
    def open(cls, path: str | Path, *, upgrade: bool = True) -> Self:
        """A file of an older format is upgraded, or else is open only to be read."""
        store = Store(Path(path))
        try:
            with store.reading():
                store.check()
                is_old = store.is_old
            if is_old:
                from . import format_1

                store.bring_up_to_date(format_1.upgrade, in_place=upgrade)
            return cls(store)
        except BaseException:
            store.close()
            raise

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def luck(self) -> Luck:
        """Counting the actions of any campaign that this one goes on from."""
        return Luck(self.seed, self.number + (self.note(EARLIER, int) or 0))

    def unread(self) -> dict[Address, str | None]:
        """What other writers have changed, without catching up with them."""
        with self._store.reading():
            return self._news()

    def others_writes(self) -> int:
        """A number that changes whenever another writer changes anything, a note included."""
        with self._store.reading():
            return int(self._store.one("PRAGMA data_version"))

    def refresh(self) -> bool:
        """Catch up with other writers, and say whether there were any. It waits out an action."""
        with self._store.reading():
            if self._is_busy() or self._store.one("PRAGMA data_version") == self._data_version:
                return False
        with self._advancing(self._store.reading()):
            self._apply(self._news())
        return True

    @contextmanager
    def action(self, title: str, seed: int | None = None, **options: Any) -> Iterator[Table]:
        """One action that waits for nobody. Other writers take their turn after it."""
        with self.begin(title, seed, lock=True, **options) as action:
            yield action.table
        action.table.listener = self._too_late

    def _too_late(self, _: object) -> None:
        if not self._is_busy():
            self.world.rewind()
        raise SuasionError("this action is over, so that was not done. Begin another.")

    def begin(
        self, title: str, seed: int | None = None, *, lock: bool = False, **options: Any
    ) -> Action:
        """An action to commit or abandon later. The options are a `Table`'s."""
        self._refuse_if_busy()
        try:
            if lock:
                self._store.lock()
            self.refresh()
            table = Table(self.world, self.seed if seed is None else seed, **options)
        except BaseException:
            self._store.unlock()
            raise
        if seed is None:
            table.rng = Random(f"{self.seed}:{self.luck.actions + 1}")
        self._action = Action(
            title, table, self._save, self._store.unlock, self.unread, self.put_note
        )
        return self._action

    def kept(self, under: str = SCENE) -> KeptScene | None:
        """The scene that was left unfinished."""
        return self.note(under, KeptScene)

    def forget_scene(self, under: str = SCENE) -> None:
        if under in self.note_names(under):
            self.put_note(under, None)

    def resume(self, under: str = SCENE, **options: Any) -> tuple[Action, Running[Any]]:
        """Take up the kept scene, in an action of its own. The options are those of `begin`."""
        if not (kept := self.kept(under)):
            raise SuasionError(f"{self.path} has no unfinished scene.")
        action = self.begin(kept.title, **options)
        try:
            return action, action.take_up(kept, under)
        except BaseException:
            action.abandon()
            raise

    def policies(self, what: str, under: str, given: Policies | None, keep: bool = True) -> Seated:
        """Those given, with those remembered under this note. All are remembered from now on."""
        before = self.note(under, dict[str, str]) or {}
        seated = recalled(what, self.world, before, given)
        if keep and seated.typed != before:
            self.put_note(under, seated.typed)
        return seated

    def players(self) -> dict[str, str]:
        """Each player's character, by its tenure."""
        noted = self._tenures()
        return {noted.get(name, name): name for name in self.world.players()}

    def _tenures(self) -> dict[str, str]:
        return self.note(tenures.TENURES, dict[str, str]) or {}

    def undo(self, count: int = 1) -> list[tuple[int, str]]:
        """Take back the last actions, as many as there are. Returns each number and title."""
        query = "FROM actions WHERE number <= ? ORDER BY number DESC LIMIT ?"
        return self._replay(query, count, backward=True)

    def redo(self, count: int = 1) -> list[tuple[int, str]]:
        """Bring back undone actions just as they fell. A new action forgets them."""
        return self._replay("FROM actions WHERE number > ? ORDER BY number LIMIT ?", count)

    def log(self, *viewers: str, since_day: int = 0, last: int | None = None) -> list[Entry]:
        """The standing actions, oldest first: whole, or as these characters witnessed them."""
        with self.looking_back(*viewers) as entries:
            recent = takewhile(lambda entry: entry.day >= since_day, entries)
            return list(islice(recent, last))[::-1]

    @contextmanager
    def looking_back(self, *viewers: str) -> Iterator[Iterator[Entry]]:
        """The log, newest first, read only as far as it is wanted."""
        query = "SELECT body FROM entries WHERE action <= ? ORDER BY action DESC, day DESC"
        with self._store.reading(), closing(self._store.db.execute(query, [self.number])) as rows:
            entries: Iterator[Entry] = (decode(unpacked(body), Entry) for (body,) in rows)
            entries = in_todays_names(entries)
            yield filter(None, (each.seen_by(*viewers) for each in entries)) if viewers else entries

    def day_changed(self, address: Address) -> int | None:
        """When a fact last changed, if one action on one day did it."""
        query = """SELECT day FROM facts JOIN actions USING (revision)
            JOIN entries ON action = number WHERE address = ?"""
        with self._store.reading():
            days = self._store.db.execute(query, [key_of(address)]).fetchall()
        return days[0][0] if len(days) == 1 else None

    def note(self, name: str, kind: type[T]) -> T | None:
        """Something kept beside the world, such as a draft. It is read only when asked for."""
        if self._action and self._action.is_open and name in self._action.notes:
            return cast("T | None", self._action.notes[name])
        with self._store.reading(), in_bulk():
            text = self._store.note(name)
            return None if text is None else decode(text, kind)

    def note_names(self, prefix: str = "") -> list[str]:
        with self._store.reading():
            names = self._store.db.execute("SELECT name FROM notes ORDER BY name").fetchall()
        return [name for (name,) in names if name.startswith(prefix)]

    def put_note(self, name: str, note: object) -> None:
        """Keep a note at once, outside the history; None drops it. See also `Action.notes`."""
        with self._store.writing():
            self._store.put_notes([(name, _text(note))])

    def verify(self) -> None:
        """Read all of the history too, which opening does not."""
        self.log()
        with self._store.reading():
            for query in ("SELECT changes FROM actions", "SELECT body FROM notes"):
                for (blob,) in self._store.db.execute(query):
                    unpacked(blob)

    def _is_busy(self) -> bool:
        return bool(self._action and self._action.is_open)

    def _refuse_if_busy(self) -> None:
        if self._is_busy():
            raise SuasionError("another action is under way. Finish or abandon it first.")

    def _position(self) -> tuple[int, int, int, int]:
        """How far the file has got."""
        store = self._store
        revision, number = store.db.execute("SELECT revision, standing FROM campaign").fetchall()[0]
        return store.one("PRAGMA data_version"), revision, number, store.head()

    @contextmanager
    def _advancing(self, transaction: AbstractContextManager[None]) -> Iterator[None]:
        """The world moves on with the file if the transaction ends well, and else stays put."""
        try:
            with transaction:
                yield
                reached = self._position()
        except BaseException:
            self.world.rewind()
            raise
        self.world.journal.clear()
        self._data_version, self.revision, self.number, self.head = reached

    def _news(self) -> dict[Address, str | None]:
        """The facts that have changed in the file since it was last read."""
        query = "SELECT address, body FROM facts WHERE revision > ?"
        rows = self._store.db.execute(query, [self.revision])
        return {Address(*json.loads(address)): body for address, body in rows}

    def _apply(self, news: Mapping[Address, str | None]) -> None:
        world = self.world
        for address, body in news.items():
            if body is not None:
                world.put(decode(body, Fact))
            elif address.kind in KINDS and (old := world.get(KINDS[address.kind], *address[1:])):
                world.drop(old)

    def _replay(self, actions: str, count: int, backward: bool = False) -> list[tuple[int, str]]:
        self._refuse_if_busy()
        store, done = self._store, []
        with self._advancing(store.writing()):
            values = [store.one("SELECT standing FROM campaign"), count]
            for (blob,) in store.db.execute(f"SELECT changes {actions}", values).fetchall():
                number, title, facts, notes = json.loads(unpacked(blob))
                if backward:
                    facts, notes = _reversed(facts), _reversed(notes)
                self._write(facts, notes, standing=number - backward)
                done.append((number, title))
            self._apply(self._news())
        return done

    def _write(self, facts: list[Edit], notes: list[Edit], standing: int) -> None:
        self._store.put_facts(facts)
        self._store.put_notes((name, text) for name, _, text in notes)
        self._store.db.execute("UPDATE campaign SET standing = ?", [standing])

    def _save(self, action: Action) -> int:
        store = self._store
        with self._advancing(store.writing()):
            news = self._news()
            action.refuse_if_overtaken(news)
            number: int = store.one("SELECT standing FROM campaign") + 1
            changed = ((key_of(address), fact) for address, fact in action.changed().items())
            facts = [(key, store.fact(key), _text(fact, Fact)) for key, fact in changed]
            if handed := tenures.handovers(action.table):
                revision = store.one("SELECT revision FROM campaign")
                action.notes[tenures.TENURES] = tenures.after(self._tenures(), handed, revision)
            notes = [(name, store.note(name), _text(note)) for name, note in action.notes.items()]
            self._write(facts, notes, standing=number)
            store.put_notes([(action.kept_under, None)])
            store.db.execute("DELETE FROM actions WHERE number >= ?", [number])
            store.db.execute("DELETE FROM entries WHERE action >= ?", [number])
            changes = packed(json.dumps([number, action.title, facts, notes]))
            store.db.execute(
                "INSERT INTO actions SELECT ?, revision, ? FROM campaign", [number, changes]
            )
            rows = ((number, each.day, packed(encode(each))) for each in action.entries(number))
            store.db.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
            self._apply(news)
        return number


def _text(value: object, declared: Any = None) -> str | None:
    return None if value is None else encode(value, declared)


def _reversed(edits: list[Edit]) -> list[Edit]:
    return [(place, after, before) for place, before, after in edits]
