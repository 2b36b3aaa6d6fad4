"""A campaign's world, and the actions that change it, each saved whole or not at all."""

import json
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import islice, takewhile
from pathlib import Path
from random import Random
from typing import Any, Self, TypeVar

from ...npcs.fact import KINDS, Address, Fact
from ...npcs.states import Calendar
from ...npcs.world import World
from ...rules.errors import SuasionError
from ..steps import Event
from ..table import Table
from .codec import decode, encode
from .history import Entry, in_todays_names
from .store import Edit, Store, packed, unpacked

T = TypeVar("T")
Events = tuple[Event, ...]


class Overtaken(SuasionError):
    """While an action was under way, another changed the people in it."""


class Campaign:
    """Open one with `Campaign.open`, and change its `world` only inside an action."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._action: Action | None = None
        self.path = store.path
        with store.reading():
            store.check()
            self.world = World(decode(body, Fact) for body in store.all_facts())
            self.seed: int = store.one("SELECT seed FROM campaign")
            self._mark()

    @classmethod
    def create(
        cls,
        path: str | Path,
        world: World,
        seed: int | None = None,
        notes: Mapping[str, object] | None = None,
    ) -> Self:
        """Start from this world. An existing file is never overwritten."""

        def fill(store: Store) -> None:
            store.put_facts([(_key(f.address), None, encode(f, Fact)) for f in world.facts()])
            store.put_notes((name, encode(note)) for name, note in (notes or {}).items())

        Store.create(Path(path), secrets.randbelow(10**9) if seed is None else seed, fill)
        return cls.open(path)

    @classmethod
    def open(cls, path: str | Path) -> Self:
        store = Store(Path(path))
        try:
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

    def refresh(self) -> bool:
        """Catch up with other writers, and say whether there were any. It waits out an action."""
        with self._store.reading():
            if self._action or self._store.one("PRAGMA data_version") == self._data_version:
                return False
            self._catch_up()
        return True

    @contextmanager
    def action(self, title: str, seed: int | None = None, **options: Any) -> Iterator[Table]:
        """One action that waits for nobody. Other writers take their turn after it."""
        with self.begin(title, seed, lock=True, **options) as action:
            yield action.table

    def begin(
        self, title: str, seed: int | None = None, *, lock: bool = False, **options: Any
    ) -> "Action":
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
            table.rng = Random(f"{self.seed}:{self.number + 1}")
        self._action = Action(self, title, table)
        return self._action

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
        query = """SELECT number, title, day, session, events
            FROM entries JOIN actions ON number = action
            WHERE action <= ? ORDER BY action DESC, day DESC"""
        with self._store.reading(), closing(self._store.db.execute(query, [self.number])) as rows:
            entries: Iterator[Entry] = (
                Entry(number, title, day, session, decode(unpacked(blob), Events))
                for number, title, day, session, blob in rows
            )
            entries = in_todays_names(entries, self.world)
            yield filter(None, (each.seen_by(*viewers) for each in entries)) if viewers else entries

    def day_changed(self, address: Address) -> int | None:
        """When a fact last changed, if one action on one day did it."""
        query = """SELECT day FROM facts JOIN actions USING (revision)
            JOIN entries ON action = number WHERE address = ?"""
        with self._store.reading():
            days = self._store.db.execute(query, [_key(address)]).fetchall()
        return days[0][0] if len(days) == 1 else None

    def note(self, name: str, kind: type[T]) -> T | None:
        """Something kept beside the world, such as a draft. It is read only when asked for."""
        with self._store.reading():
            text = self._store.note(name)
            return None if text is None else decode(text, kind)

    def note_names(self, prefix: str = "") -> list[str]:
        with self._store.reading():
            names = self._store.db.execute("SELECT name FROM notes ORDER BY name").fetchall()
        return [name for (name,) in names if name.startswith(prefix)]

    def put_note(self, name: str, note: object) -> None:
        """Keep a note at once, outside the history; None drops it. See also `Action.notes`."""
        self._refuse_if_busy()
        with self._store.writing():
            self._store.put_notes([(name, None if note is None else encode(note))])

    def verify(self) -> None:
        """Read all of the history too, which opening does not."""
        self.log()
        with self._store.reading():
            for query in ("SELECT changes FROM actions", "SELECT body FROM notes"):
                for (blob,) in self._store.db.execute(query):
                    unpacked(blob)

    def _refuse_if_busy(self) -> None:
        if self._action:
            raise SuasionError(f"{self._action.title} is under way. Finish or abandon it first.")

    def _mark(self) -> None:
        """Note how far the file has been read."""
        one = self._store.one
        self._data_version: int = one("PRAGMA data_version")
        self.revision: int = one("SELECT revision FROM campaign")
        """Rises with every action, undo and redo."""
        self.number: int = one("SELECT standing FROM campaign")
        """How many actions stand."""
        self.head: int = one("SELECT revision FROM actions WHERE number = ?", self.number) or 0
        """Tells this point in the history from every other. Undo brings its old value back."""

    def _news(self) -> dict[Address, str | None]:
        """The facts that have changed in the file since it was last read."""
        query = "SELECT address, body FROM facts WHERE revision > ?"
        rows = self._store.db.execute(query, [self.revision])
        return {Address(*json.loads(address)): body for address, body in rows}

    def _catch_up(self) -> None:
        world = self.world
        for address, body in self._news().items():
            if body is not None:
                world.put(decode(body, Fact))
            elif address.kind in KINDS and (old := world.get(KINDS[address.kind], *address[1:])):
                world.drop(old)
        world.journal.clear()
        self._mark()

    def _replay(self, actions: str, count: int, backward: bool = False) -> list[tuple[int, str]]:
        self._refuse_if_busy()
        store = self._store
        with store.writing():
            standing = store.one("SELECT standing FROM campaign")
            query = f"SELECT number, title, changes {actions}"
            rows = store.db.execute(query, [standing, count]).fetchall()
            for number, _, blob in rows:
                facts, notes = json.loads(unpacked(blob))
                if backward:
                    facts, notes = _reversed(facts), _reversed(notes)
                self._write(facts, notes, standing=number - backward)
        with store.reading():
            self._catch_up()
        return [(number, title) for number, title, _ in rows]

    def _write(self, facts: list[Edit], notes: list[Edit], standing: int) -> None:
        self._store.put_facts(facts)
        self._store.put_notes((name, text) for name, _, text in notes)
        self._store.db.execute("UPDATE campaign SET standing = ?", [standing])

    def _commit(self, action: "Action") -> int:
        store, changed = self._store, action.changed()
        with store.writing():
            news = self._news()
            action.refuse_if_overtaken(news)
            number: int = store.one("SELECT standing FROM campaign") + 1
            facts = [(_key(at), fact and encode(fact, Fact)) for at, fact in changed.items()]
            notes = [(name, None if n is None else encode(n)) for name, n in action.notes.items()]
            fact_edits = [(address, store.fact(address), new) for address, new in facts]
            note_edits = [(name, store.note(name), new) for name, new in notes]
            self._write(fact_edits, note_edits, standing=number)
            store.db.execute("DELETE FROM actions WHERE number >= ?", [number])
            store.db.execute("DELETE FROM entries WHERE action >= ?", [number])
            store.db.execute(
                "INSERT INTO actions SELECT ?, revision, ?, ? FROM campaign",
                [number, _storable(action.title), packed(json.dumps([fact_edits, note_edits]))],
            )
            for day, events in action.events_by_day().items():
                row = [number, day, action.began.session, packed(encode(events, Events))]
                store.db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", row)
        self.world.journal.clear()
        with store.reading():
            self._catch_up()
        return number


class Action:
    """One exchange at a `table`. As a context manager, it commits unless there is an error."""

    def __init__(self, campaign: Campaign, title: str, table: Table) -> None:
        self.campaign, self.title, self.table = campaign, title, table
        self.began: Calendar = table.world.calendar
        self.notes: dict[str, object] = {}
        """Saved and undone with the action. None drops a note."""
        self.number: int | None = None
        """Its place in the log, once it is saved."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure:
            self.abandon()
        else:
            self.commit()

    def let_others_write(self) -> None:
        """Give up the lock, as before waiting for a person."""
        self.campaign._store.unlock()

    def commit(self) -> None:
        """Save it, unless nothing happened. If that fails, the world is left as it was."""
        try:
            is_open = self.campaign._action is self
            if is_open and (self.table.events or self.notes or self.changed()):
                self.number = self.campaign._commit(self)
        finally:
            self.abandon()

    def abandon(self) -> None:
        """Take back whatever is not saved."""
        if self.campaign._action is self:
            self.campaign._action = None
            self.table.world.rewind()
            self.let_others_write()

    def changed(self) -> dict[Address, Fact | None]:
        """Each fact that ends up other than it began."""
        before: dict[Address, Fact | None] = {}
        after: dict[Address, Fact | None] = {}
        for change in self.table.world.journal:
            if fact := change.before or change.after:
                before.setdefault(address := fact.address, change.before)
                after[address] = change.after
        return {address: fact for address, fact in after.items() if fact != before[address]}

    def events_by_day(self) -> dict[int, Events]:
        days: dict[int, list[Event]] = {}
        for event in self.table.events:
            days.setdefault(event.day or self.began.day, []).append(event)
        return {day: tuple(events) for day, events in days.items()} or {self.began.day: ()}

    def refuse_if_overtaken(self, news: Iterable[Address]) -> None:
        """Two actions both stand only if they are about different people, at the same time."""
        theirs = _parties(news)
        if not theirs:
            return
        ours = _parties(self.changed())
        ours |= {
            name for event in self.table.events for name in (event.actor, event.target) if name
        }
        if "" in ours | theirs or ours & theirs:
            what = min(ours & theirs - {""}, default="the campaign")
            raise Overtaken(
                f"another command changed {what} while this was under way, so this is not saved. "
                "Do it again."
            )


def _parties(addresses: Iterable[Address]) -> set[str]:
    """Whom these facts are about. "" stands for the world as a whole, such as its calendar."""
    return {name for at in addresses for name in (at.who, at.toward or at.who)}


def _key(address: Address) -> str:
    return json.dumps(address, separators=(",", ":"))


def _reversed(edits: list[Edit]) -> list[Edit]:
    return [(place, after, before) for place, before, after in edits]


def _storable(text: str) -> str:
    """A command line can hold bytes that are not text."""
    return text.encode(errors="replace").decode()
