"""Names in a world file: who is declared, and which other names are ideals or slips."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from attrs import evolve

from ...rules.acts import Act, Repute
from ...rules.errors import SuasionError, quoted, swaps, unknown
from ...rules.words import folded, tidy
from ..sheets.clause import Clause, is_role
from ..sheets.names import AUDIENCES, EVERYONE, LONGEST_NAME, NEAR_MISS, NODES, PARTY, NameOf
from ..sheets.phrase import Phrase
from .tree import Node

T = TypeVar("T")
_AT_ONCE = 256
"""Names compared with all the others in one go, which bounds the memory."""


class Names:
    """Gives every name in a file its one spelling."""

    def __init__(self) -> None:
        self._by_kind: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._declared_at: dict[tuple[str, str], Node] = {}
        self.implied: dict[tuple[str, str], Node] = {}
        """Names taken for a kind without being declared, with where each first stood."""
        self.uses: list[tuple[str, Node]] = []
        """Each character's name where it stands, alone or in an act."""
        self.phrases: list[tuple[Phrase, Node]] = []
        self.clauses: list[tuple[Clause, Node]] = []
        self.abilities: dict[str, str] = {}
        """The world's own."""
        self.is_of_play = False
        self._by_kind[EVERYONE], self._by_kind[PARTY] = {EVERYONE: EVERYONE}, {PARTY: PARTY}
        self._by_kind["audience"] = {name: name for name in AUDIENCES}

    def of(self, *kinds: str) -> list[str]:
        return [name for kind in kinds for name in self._by_kind[kind].values()]

    def declare(self, kind: str, text: str, node: Node) -> None:
        name = _name(text)
        key = ("node" if kind in NODES else kind, folded(name))
        if key[1] == EVERYONE:
            raise SuasionError(f"{quoted(name)} is kept for known_by. Choose another name.")
        if first := self._declared_at.get(key):
            raise SuasionError(f"{quoted(name)} is already a name, at {first.place}. Rename one.")
        self._declared_at[key] = node
        self._by_kind[kind][key[1]] = name

    def declared_at(self, kind: str, text: str, node: Node) -> Node:
        if not (found := self._declared_at.get((kind, folded(text)))):
            raise node.error(unknown(kind, text, self.of(kind)))
        return found

    @contextmanager
    def of_play(self) -> Iterator[None]:
        """What play has written may speak of those who are gone, so any name is let be."""
        self.is_of_play = True
        try:
            yield
        finally:
            self.is_of_play = False

    def mention(self, text: str, node: Node, is_whole: bool = True) -> str:
        """Note where a character is named, for a rename. A name ends any keywords."""
        words = text.split(" ")
        tails = [text] if is_whole else (" ".join(words[at:]) for at in range(len(words)))
        found = filter(None, (self._by_kind["character"].get(folded(tail)) for tail in tails))
        self.uses += [(name, node) for name in islice(found, 1)]
        return text

    def resolve(self, mark: NameOf, text: str, node: Node) -> str:
        key = folded(text)
        for kind in mark.kinds:
            if name := self._by_kind[kind].get(key):
                if kind == "character":
                    self.uses.append((name, node))
                return name
        if self.is_of_play or (mark.or_role and is_role(text)):
            return text
        name = _name(text)
        if not mark.otherwise or (mark.otherwise in NODES and ("node", key) in self._declared_at):
            raise unknown(mark.kinds[0], name, self.of(*mark.kinds))
        if key == EVERYONE and mark.otherwise == "faction":
            self.declare("faction", name, node)
        if mark.otherwise == "faction":
            # An ideal that turns out to have members was a faction all along.
            name = self._by_kind["ideal"].pop(key, name)
            self.implied.pop(("ideal", name), None)
        self._by_kind[mark.otherwise][key] = name
        self.implied[mark.otherwise, name] = node
        return name

    def settle(self, value: T, node: Node) -> T:
        """A parsed value, with the name inside an act spelled as it is elsewhere."""
        if isinstance(value, Repute) and ("node", folded(str(value))) in self._declared_at:
            value = evolve(value, verb="", node=str(value))
        if isinstance(value, Act):
            return evolve(value, node=self.resolve(NameOf(NODES, "ideal", True), value.node, node))
        if isinstance(value, Clause):
            clause: Any = self._spelled(value, node)
            self.clauses.append((clause, node))
            return clause  # type: ignore[no-any-return]
        return value

    def _spelled(self, clause: Clause, node: Node) -> Clause:
        """One that is not about anybody, such as `the door is open`, is only a flag."""

        def spelled(text: str, *kinds: str) -> str:
            is_known = any(folded(text) in self._by_kind[kind] for kind in kinds)
            return self.resolve(NameOf(kinds), text, node) if is_known else ""

        who = spelled(clause.who, *NODES, "office", "item")
        if clause.who and not (who or is_role(clause.who) or self.is_of_play):
            return Clause("", folded(str(clause)))
        name = spelled(clause.name, *(NODES if clause.names_a_node else (clause.kind,)))
        return Clause(clause.test, name or clause.name, who or clause.who)

    def near_misses(self, kinds: Iterable[str]) -> list[SuasionError]:
        """Undeclared names of these kinds that look like slips for declared ones."""
        slips: list[SuasionError] = []
        for kind in kinds:
            rivals = NODES if kind == "ideal" else (kind,)
            declared = [n for k in rivals for n in self.of(k) if (k, n) not in self.implied]
            implied = [name for implied_kind, name in self.implied if implied_kind == kind]
            slips += (
                self.implied[kind, name].error(
                    f"{quoted(name)} is not declared. Did you mean {quoted(meant)}? "
                    f"If it is another {kind}, list it under {kind}s."
                )
                for name, meant in _slips(implied, declared)
            )
        return slips


def _slips(names: list[str], declared: list[str]) -> Iterator[tuple[str, str]]:
    """Each name that is nearly a declared one, with the nearest."""
    if not (names and declared):
        return
    from rapidfuzz import process

    rivals = [name.casefold() for name in declared]
    spelled = dict(zip(rivals, declared, strict=True))
    for start in range(0, len(names), _AT_ONCE):
        some = names[start : start + _AT_ONCE]
        scores = process.cdist([name.casefold() for name in some], rivals, score_cutoff=NEAR_MISS)
        for name, row in zip(some, scores, strict=True):
            if row[best := row.argmax()]:
                yield name, declared[best]
            elif swapped := spelled.keys() & swaps(name.casefold()):
                yield name, spelled[min(swapped)]


def _name(text: str) -> str:
    name = " ".join(tidy(text).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise SuasionError(f"a name needs 1 to {LONGEST_NAME} characters, not {quoted(name)}.")
    return name
