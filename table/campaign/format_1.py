"""Bringing a campaign of format 1 up to format 2.

Format 1 kept sentences where format 2 keeps references. This is the one place that reads them.
"""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any

from ...agents.personality.rules import Why
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.fact import Fact
from ...npcs.knowledge.disguises import Disguise
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.phrase import Phrase, Quote
from ...rules.acts import Act
from ..engine.event import Event
from ..engine.saved import Call, SavedScene
from .action import KeptScene
from .codec import TAG, encode
from .history import Entry
from .renaming import Renamed
from .retold import Retold, RetoldDetail
from .store import Damaged, Store, key_of, packed, unpacked

DETAILS = {
    *("roll", "effort", "stand-in", "hesitation", "volition", "toll", "waking", "approach"),
    *("turn", "plan", "attack", "argument", "equipment"),
}
AUTHORED = ("Secret", "Statement", "Sheet", "FactionSheet", "Trait", "Setting")
"""The facts in which a `text` is somebody's own prose."""
UNFINISHED = "unfinished move"
_WORD = re.compile(r"\w+|\S")


def upgrade(store: Store) -> None:
    """Inside one transaction. A record that is damaged is left for `check` to find."""
    reader = _Reader(store)
    for address, body in store.all_facts().items():
        if (new := reader.fact(body)) != body:
            store.db.execute("UPDATE facts SET body = ? WHERE address = ?", [new, address])
    for (old,) in store.db.execute("SELECT address FROM facts").fetchall():
        if (new := _address(old)) != old:
            store.db.execute("UPDATE facts SET address = ? WHERE address = ?", [new, old])
    store.recount()
    _rewrite(store, "actions", "changes", reader.changes)
    _rewrite(store, "entries", "body", reader.entry)
    if left := store.note(UNFINISHED):
        store.put_notes([(UNFINISHED, _unfinished_move(store, *json.loads(left)))])


def _heard(speaker: str, hearer: str, text: str, is_true: bool = True) -> Belief:
    """What format 1 kept as a Statement."""
    liar = "" if is_true else speaker
    return Belief.held_by(hearer, Claim.in_words(text), speaker, taken="heard", liar=liar)


def _address(old: str) -> str:
    kind, *ends = json.loads(old)
    return key_of(_heard(*ends).address) if kind == "Statement" else old


def _records(store: Store, table: str, column: str) -> Iterator[tuple[int, str]]:
    for row, blob in store.db.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
        with suppress(zlib.error, Damaged):
            yield row, unpacked(blob)


def _rewrite(store: Store, table: str, column: str, change: Callable[[Any], str]) -> None:
    query = f"UPDATE {table} SET {column} = ? WHERE rowid = ?"
    for row, text in _records(store, table, column):
        if (new := change(json.loads(text))) != text:
            store.db.execute(query, [packed(new), row])


def _unfinished_move(store: Store, head: int, answers: str) -> str | None:
    """Its answers were to another release's questions, so a solo move begins again."""
    if head != store.head():
        return None
    command = json.loads(answers)[0]
    return encode(KeptScene(command, SavedScene(Call(command), {}, b"", (), (), (), "", "")))


class _Reader:
    """Knows every name that the campaign has had, and all the prose in it."""

    def __init__(self, store: Store) -> None:
        # A dropped fact keeps its row, so no name is ever lost.
        facts = store.db.execute("SELECT address, body FROM facts").fetchall()
        self.names = {name for at, _ in facts for name in json.loads(at)[1:3] if name}
        self.renamed: set[str] = set()
        for _, text in _records(store, "entries", "body"):
            if '"renaming"' in text:
                events = json.loads(text)["events"]
                self.renamed.update(e["outcome"] for e in events if e["kind"] == "renaming")
        for _, text in _records(store, "actions", "changes"):
            facts += [(at, before or after) for at, before, after in json.loads(text)[2]]
        prose: set[str] = set()
        for at, body in set(facts):
            if body and json.loads(at)[0] in AUTHORED:
                for part in _parts(json.loads(body)):
                    said = {key: each for key, each in part.items() if isinstance(each, str)}
                    prose.add(said.get("text", ""))
                    self.names.add(said.get("name" if "blocs" in part else "node", ""))
        self.names |= self.renamed
        self._starting: defaultdict[str, list[str]] = defaultdict(list)
        known = self.names | {text.rstrip(".") for text in prose if " " in text}
        for text in sorted(known, key=len, reverse=True):
            if first := _WORD.match(text):
                self._starting[first[0]].append(text)

    def phrase(self, text: str, even_in_prose: Collection[str] = ()) -> Phrase:
        return Phrase("retold", words=tuple(self._words(text, even_in_prose)))

    def _words(self, text: str, even_in_prose: Collection[str]) -> Iterator[str | Quote]:
        """Each name, and the words between. The longest name or piece of prose is the one meant."""
        said = prose_ends = 0
        for word in _WORD.finditer(text):
            if (start := word.start()) < said:
                continue
            for known in self._starting.get(word[0], ()):
                end = start + len(known)
                if not text.startswith(known, start) or re.match(r"\w\w", text[end - 1 : end + 1]):
                    continue
                if known not in self.names:
                    prose_ends = max(prose_ends, end)
                    continue
                if end > prose_ends or any(name in known for name in even_in_prose):
                    if said < start:
                        yield Quote(text[said:start])
                    yield known
                    said = end
                break
        if said < len(text):
            yield Quote(text[said:])

    def fact(self, body: str | None) -> str | None:
        """A fact may have others inside it, as a retired character's has."""
        plain, is_changed = json.loads(body or "{}"), False
        for part in _parts(plain):
            if part.get(TAG) in ("Pursuit", "Errand", "Stirred", "Held", "News"):
                self._town_fact(part)
                is_changed = True
            elif part.get(TAG) == "Statement":
                said = part["who"], part["toward"], part.get("text", ""), part.get("is_true", True)
                part.clear()
                part.update(json.loads(encode(_heard(*said), Fact)))
                is_changed = True
            elif part.get(TAG) == "Sitting":
                # The game's own marks were kept among the author's flags, in capitals.
                flags = part.get("flags", ())
                part["marks"] = [flag.split(":") for flag in flags if flag[:1].isupper()]
                part["flags"] = [flag for flag in flags if not flag[:1].isupper()]
                is_changed = True
        return json.dumps(plain, separators=(",", ":")) if is_changed else body

    def _town_fact(self, fact: dict[str, Any]) -> None:
        sentences = ["why", "cause"]
        if fact[TAG] == "Held":
            fact["matter"] = fact.get("text", "")
            sentences.append("text")
        elif (
            fact[TAG] == "News"
            and fact.get("text") == Act(fact.get("verb", ""), fact["toward"]).words
        ):
            del fact["text"]
        elif fact[TAG] == "News" and fact.get("text"):
            fact["was_asked"] = True
        for field in filter(fact.get, sentences):
            fact[field] = json.loads(encode(self.phrase(fact[field])))

    def changes(self, record: list[Any]) -> str:
        number, title, facts, notes = record
        edits = [(_address(at), self.fact(old), self.fact(new)) for at, old, new in facts]
        return json.dumps([number, title, edits, notes])

    def entry(self, old: dict[str, Any]) -> str:
        events = tuple(self._event(each, place) for place, each in enumerate(old["events"], 1))
        return encode(Entry(old["number"], old["title"], old["day"], old["session"], events))

    def _event(self, old: dict[str, Any], number: int) -> Event:
        kind, outcome = old["kind"], old.get("outcome", "")
        worn = tuple(
            Disguise(each["wearer"], each["persona"], tuple(each["known_to"]))
            for each in old.get("disguises", ())
        )
        event: Event
        if kind == "renaming":
            event = Renamed(old["actor"], "", outcome)
        else:
            # What a mask has hidden stays hidden, and what has been renamed stays so.
            names = {*self.renamed, *(each.wearer for each in worn)}
            event = (RetoldDetail if kind in DETAILS else Retold)(
                old["actor"], old["target"], kind, self.phrase(old["text"], names)
            )
            event.thrown = tuple(old.get("faces", ()))
            event.reasons, event.grounds = self._reasons(old.get("why", ""), names)
            event.open_reasons, event.open_grounds = self._reasons(old.get("open_why", ""), names)
        event.outcome, event.day, event.number = outcome, old.get("day", 0), number
        event.witnesses, event.disguises = tuple(old.get("witnesses", ())), worn
        return event

    def _reasons(self, text: str, names: Collection[str]) -> tuple[Why, Phrase | None]:
        phrase = self.phrase(text, names)
        if any(isinstance(word, str) for word in phrase.slots["words"]):
            return Why(), phrase
        return Why((text,) if text else ()), None


def _parts(plain: Any) -> Iterator[dict[str, Any]]:
    """Every object in a piece of JSON, the innermost first."""
    if isinstance(plain, dict | list):
        for each in plain.values() if isinstance(plain, dict) else plain:
            yield from _parts(each)
        if isinstance(plain, dict):
            yield plain
