"""The truth about people: one networkx graph, changed only by putting and dropping facts."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Self

import networkx as nx
from attrs import evolve

from ..sheets.character import Character
from .cast import SLOW_TO_CHANGE, A, Cast, F, T
from .fact import Address, Change, Fact
from .states import Sheet


def _in_order(facts: dict[Address, Any] | None) -> list[Any]:
    return [facts[address] for address in sorted(facts)] if facts else []


class FactGraph(Cast):
    """Edges are keyed `(kind, key)` and hold their `fact`; nodes hold theirs under such keys."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        self._by_kind: defaultdict[str, dict[Address, Any]] = defaultdict(dict)
        self._ties: defaultdict[tuple[str, str, str], dict[Address, Any]] = defaultdict(dict)
        """The edges of one kind that leave a node, (kind, who, ""), or enter one."""
        self.memos: defaultdict[object, dict[object, Any]] = defaultdict(dict)
        """Its own `memo`, and each outlook's."""
        self.hidden: set[str] = set()
        """The characters whom others may not have heard of."""
        self.version = 0
        """Rises with every change, taken back or not."""
        self._nodes: tuple[int, list[str]] = -1, []
        for fact in facts:
            self._set(fact.address, fact)
        self.journal: list[Change] = []
        """Every change since the world was opened, which is what saving and undoing work from."""

    def get(self, kind: type[F], who: str = "", toward: str = "", key: str = "") -> F | None:
        name = kind.__name__
        # A plain tuple finds an Address, and is much quicker to make.
        found: F | None = self._by_kind[name].get((name, who, toward, key))  # type: ignore[call-overload]
        return found

    def out(self, kind: type[T], who: str) -> list[T]:
        return _in_order(self._ties.get((kind.__name__, who, "")))

    def into(self, kind: type[T], toward: str) -> list[T]:
        return _in_order(self._ties.get((kind.__name__, "", toward)))

    def every(self, kind: type[F]) -> list[F]:
        return _in_order(self._by_kind[kind.__name__])

    @property
    def memo(self) -> dict[object, Any]:
        return self.memos[None]

    def nodes(self) -> list[str]:
        if self._nodes[0] != self.version:
            self._nodes = self.version, super().nodes()
        return self._nodes[1]

    def facts(self) -> list[Fact]:
        return [
            self._by_kind[k][a] for k in sorted(self._by_kind) for a in sorted(self._by_kind[k])
        ]

    def copy(self) -> Self:
        return type(self)(self.facts())

    def put(self, *facts: Fact) -> None:
        for fact in facts:
            self._change(fact.address, fact)

    def drop(self, *facts: Fact) -> None:
        for fact in facts:
            self._change(fact.address, None)

    def amend(self, kind: type[A], *ends: str, **changes: Any) -> A:
        """Change some fields of a fact that `of` can make. One left blank is dropped."""
        fact = evolve(self.of(kind, *ends), **changes)
        self._change(fact.address, None if fact == kind(*ends) else fact)
        return fact

    def put_sheet(self, character: Character) -> None:
        self.put(Sheet(character.name, character))

    def rewind(self, journal_length: int = 0) -> None:
        """Take back every change made since the journal was this long."""
        while len(self.journal) > journal_length:
            change = self.journal.pop()
            if fact := change.before or change.after:
                self._set(fact.address, change.before)

    def _change(self, address: Address, fact: Fact | None) -> None:
        before = self._by_kind[address.kind].get(address)
        if before != fact:
            self.journal.append(Change(before, fact))
            self._set(address, fact)

    def _set(self, address: Address, fact: Fact | None) -> None:
        kind, who, toward, key = address
        self.version += 1
        if kind in SLOW_TO_CHANGE:
            self.memos.clear()
        if kind == Sheet.__name__:
            is_hidden = isinstance(fact, Sheet) and fact.character.hidden
            (self.hidden.add if is_hidden else self.hidden.discard)(who)
        ends = [self._ties[kind, who, ""], self._ties[kind, "", toward]] if toward else []
        for index in (self._by_kind[kind], *ends):
            if fact is None:
                del index[address]
            else:
                index[address] = fact
        if toward and fact is None:
            self.graph.remove_edge(who, toward, (kind, key))
        elif toward:
            self.graph.add_edge(who, toward, (kind, key), fact=fact)
        else:
            if who:
                self.graph.add_node(who)
            held: Any = self.graph.nodes[who] if who else self.graph.graph
            if fact is None:
                del held[kind, key]
            else:
                held[kind, key] = fact
        if fact is None:
            for node in {who, toward} - {""}:
                if not (self.graph.nodes[node] or self.graph.succ[node] or self.graph.pred[node]):
                    self.graph.remove_node(node)
