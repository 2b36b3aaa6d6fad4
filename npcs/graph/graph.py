"""The truth about people: one networkx graph, changed only by putting and dropping facts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from operator import attrgetter, itemgetter
from typing import Any, Self

import networkx as nx

from ...rules.house import House
from ...rules.words import folded
from ..sheets.character import Character
from ..sheets.names import EVERYONE
from ..sheets.worldfile import WorldFile
from .beliefs import Belief, Supposed
from .cast import A, Cast, F, Memo, T, blank, remembered
from .fact import Address, Change, Fact
from .states import Calendar, FactionSheet, Guise, Setting, Sheet, Unnamed
from .ties import Learned, Mask, Membership, Secret, Trait

FOLLOWED = {
    kind.__name__
    for kind in (Sheet, FactionSheet, Unnamed, Trait, Learned, Membership, Mask, Setting, Calendar)
} | {"Belief", "Guise", "Veil"}
"""The kinds of fact that memos rest on."""
NAMING = {"Trait", "Membership", "Bond", "Mask", "Veil", "Unnamed", "FactionSheet", "Sheet"}
"""The kinds that may tell of a hidden name at one of their ends."""
MEETING = {"KnownFor", "News", "Learned", "Impression"}
"""Those that do so only by being there."""
TELLING = {kind.__name__ for kind in (Sheet, Secret, Mask, Setting)}
"""Those that may tell of one which is at neither end."""
_telling_parts = attrgetter("wants", "concept", "look", "drives", "items")


class FactGraph(Cast):
    """Edges are keyed `(kind, key)` and hold their `fact`; nodes hold theirs under such keys."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        self._by_kind: defaultdict[str, dict[Any, Any]] = defaultdict(dict)
        """Where each fact is, by its address, since a graph cannot be asked for all of a kind."""
        self._unsorted: set[str] = set()
        """The kinds that have gained a fact since they were last put in order."""
        self._read: dict[tuple[str, str, str], list[Any]] = {}
        """The edges of one kind that leave a node, (kind, who, ""), or enter one, as last read."""
        self.memos: defaultdict[str, defaultdict[str | None, Memo]] = defaultdict(
            lambda: defaultdict(dict)
        )
        """By whom they are about, and then by whose outlook; the truth's is under None."""
        self._sheets: dict[str, Character] = {}
        self._calendar, self._setting = Calendar(), Setting().file
        self.hidden: set[str] = set()
        """The characters and factions that others may not have heard of."""
        self.hearsay: dict[str, set[str]] = {}
        """Who has heard of each of those, as last worked out."""
        self.mentions: dict[Address, list[tuple[str, Iterable[str]]]] | None = None
        """The hidden names in each sheet or secret that has any, with whom that tells."""
        self.unread: set[Address] = set()
        """The sheets and secrets that have changed since."""
        self.written_aims: Any = None
        """Wants and agendas as `aims` last indexed them."""
        self.believers: dict[str, Supposed | None] = {}
        """All who have come to believe something, and what that comes to, once it is asked."""
        self._subjects: dict[str, str] | None = None
        self._let_in: defaultdict[str, set[Address]] = defaultdict(set)
        """The secrets that each name is the subject of, or is given as knowing."""
        self.version = 0
        """Rises with every change, taken back or not."""
        self._nodes: tuple[int, list[str]] = -1, []
        self._open_members: Counter[str] = Counter()
        self._secret_members: Counter[str] = Counter()
        for fact in facts:
            self._set(fact.address, fact)
        self.journal: list[Change] = []
        """Every change since the world was opened, which is what saving and undoing work from."""

    def get(self, kind: type[F], who: str = "", toward: str = "", key: str = "") -> F | None:
        name = kind.__name__
        # A plain tuple finds an Address, and is much quicker to make.
        found: F | None = self._by_kind[name].get((name, who, toward, key))
        return found

    def of(self, kind: type[A], *ends: str) -> A:
        name = kind.__name__
        found: A = self._by_kind[name].get((name, *ends, "", "")[:4]) or blank(kind, ends)
        return found

    def has(self, kind: type[Fact]) -> bool:
        return bool(self._by_kind[kind.__name__])

    def sheet(self, name: str) -> Character:
        return self._sheets[name] if name in self._sheets else super().sheet(name)

    def headcount(self) -> int:
        return len(self._sheets)

    def is_character(self, name: str) -> bool:
        return name in self._sheets

    @property
    def calendar(self) -> Calendar:
        return self._calendar

    @property
    def setting(self) -> WorldFile:
        return self._setting

    @property
    def house(self) -> House:
        return self._setting.house

    def out(self, kind: type[T], who: str) -> list[T]:
        edges = self._read.get(at := (kind.__name__, who, ""))
        return [*(self._edges(at) if edges is None else edges)]

    def into(self, kind: type[T], toward: str) -> list[T]:
        edges = self._read.get(at := (kind.__name__, "", toward))
        return [*(self._edges(at) if edges is None else edges)]

    def _edges(self, at: tuple[str, str, str]) -> list[Any]:
        # Beneath `succ` and `pred`, whose read-only wrappers would be most of the cost.
        kind, who, toward = at
        around = self.graph._succ.get(who) if who else self.graph._pred.get(toward)  # type: ignore[attr-defined]
        found = [
            (other, key, data["fact"])
            for other, edges in (around.items() if around and self._by_kind[kind] else ())
            for (each, key), data in edges.items()
            if each == kind
        ]
        edges = self._read[at] = [fact for _, _, fact in sorted(found)]
        return edges

    def every(self, kind: type[F]) -> list[F]:
        facts = self._by_kind[name := kind.__name__]
        if name in self._unsorted:
            self._unsorted.remove(name)
            # Kept in order, the next sort has almost nothing to do.
            facts = self._by_kind[name] = dict(sorted(facts.items(), key=itemgetter(0)))
        return [*facts.values()]

    @remembered
    def plainly(self, node: str) -> tuple[str, ...]:
        places = self.out(Membership, node)
        if self.into(Mask, node) or any(EVERYONE not in each.known_by for each in places):
            return ()
        if self.believers and any(b.claim.kind == "member" for b in self.into(Belief, node)):
            return ()
        return (node, *[each.toward for each in places])

    def supposed(self, who: str) -> Supposed | None:
        if who not in self.believers:
            return None
        if found := self.believers[who] or super().supposed(who):
            self.believers[who] = found
        else:
            del self.believers[who]
        return found

    def subject_of(self, secret: str) -> str:
        if self._subjects is None:
            self._subjects = {folded(each.name): each.who for each in self.every(Secret)[::-1]}
        return self._subjects.get(folded(secret), "")

    def secrets_open_to(self, who: str) -> list[Secret]:
        """Its own and those that it knows, found without going through the rest."""
        found = {at for name in (who, EVERYONE, *self._in(who)) for at in self._let_in[name]}
        return [self._by_kind["Secret"][at] for at in sorted(found)]

    def memo(self, who: str) -> Memo:
        return self.memos[who][None]

    def nodes(self) -> list[str]:
        if self._nodes[0] != self.version:
            self._nodes = self.version, super().nodes()
        return self._nodes[1]

    def facts(self) -> list[Fact]:
        return [
            self._by_kind[k][a] for k in sorted(self._by_kind) for a in sorted(self._by_kind[k])
        ]

    def among(self, names: Collection[str]) -> list[Fact]:
        """What is true of the world as a whole, of each of these, and between any two of them."""
        graph, nodes = self.graph, [name for name in names if name in self.graph]
        held = [
            fact for at in (graph.graph, *(graph.nodes[n] for n in nodes)) for fact in at.values()
        ]
        edges = graph.out_edges(nodes, data=True)
        return held + [data["fact"] for _, toward, data in edges if toward in names]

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
        fact = self.of(kind, *ends).but(**changes)
        self._change(fact.address, None if fact == blank(kind, ends) else fact)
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
        if before is not fact and before != fact:
            self.journal.append(Change(before, fact))
            self._set(address, fact)

    def _set(self, address: Address, fact: Fact | None) -> None:
        kind, who, toward, key = address
        self.version += 1
        facts = self._by_kind[kind]
        before = facts.get(address)
        if fact is None:
            del facts[address]
        else:
            facts[address] = fact
            if before is None:
                self._unsorted.add(kind)
        self._follow(address, before, fact)
        graph: Any = self.graph
        if toward and fact is None:
            graph.remove_edge(who, toward, (kind, key))
        elif toward and before:
            graph._succ[who][toward][kind, key]["fact"] = fact
        elif toward:
            graph.add_edge(who, toward, (kind, key), fact=fact)
        else:
            if who and who not in graph._node:
                graph.add_node(who)
            held = graph._node[who] if who else graph.graph
            if fact is None:
                del held[kind, key]
            else:
                held[kind, key] = fact
        if fact is None:
            for node in {who, toward} - {""}:
                if not (graph._node[node] or graph._succ[node] or graph._pred[node]):
                    graph.remove_node(node)

    def _follow(self, address: Address, before: Any, after: Any) -> None:
        """Keep up whatever was read or worked out from a fact that has changed."""
        kind, who, toward, key = address
        if toward:
            self._read.pop((kind, who, ""), None)
            self._read.pop((kind, "", toward), None)
        if kind == "Secret":
            if not after:
                self._subjects = None
            elif self._subjects is not None:
                self._subjects[folded(key)] = min(who, self._subjects.get(folded(key), who))
            for name in (who, *before.known_by) if before else ():
                self._let_in[name].discard(address)
            for name in (who, *after.known_by) if after else ():
                self._let_in[name].add(address)
        if self.mentions is not None:
            if kind in TELLING and self._may_tell(before, after):
                self.unread.add(address)
                self.hearsay.clear()
            elif (who in self.hidden or toward in self.hidden) and (
                kind in NAMING or (kind in MEETING and not (before and after))
            ):
                self.hearsay.clear()
        if kind not in FOLLOWED:
            return
        fact = after or before
        if isinstance(fact, Learned):
            if (before or blank(Learned, (who, toward))).of_the_sheet != (
                after or blank(Learned, (who, toward))
            ).of_the_sheet:
                self.memos[toward].pop(who, None)
        elif isinstance(fact, Belief):
            if (before and before.is_held) or (after and after.is_held):
                self.believers[who] = None
                for name in [*self.memos] if fact.claim.kind == "member" else (who, toward):
                    self.memos.pop(name, None)
        elif kind == "Veil":
            self.memos[toward].pop(who, None)
        elif isinstance(fact, Trait | Guise):
            self.memos.pop(who, None)
        elif isinstance(fact, Sheet):
            had, has = (each.character.wants if each else () for each in (before, after))
            if had != has:
                self.written_aims = None
            self.memos.pop(who, None)
            self._sheets.pop(who, None)
            self._sheets.update({who: fact.character} if after else {})
            self._settle_hiding(who)
        elif isinstance(fact, Calendar):
            story, self._calendar = self._calendar.story, after or Calendar()
            if story != self._calendar.story:
                # What everyone has thought of everyone would grow for ever.
                for about, memos in self.memos.items():
                    for viewer in memos.keys() - {None, about}:
                        del memos[viewer]
        elif isinstance(fact, FactionSheet | Unnamed):
            agendas = [
                f.faction.agenda if isinstance(f, FactionSheet) else () for f in (before, after)
            ]
            self.written_aims = self.written_aims if agendas[0] == agendas[1] else None
            self._settle_hiding(who)
        else:
            for place, change in ((before, -1), (after, 1)):
                if isinstance(place, Membership):
                    is_open = EVERYONE in place.known_by
                    (self._open_members if is_open else self._secret_members)[toward] += change
                    self._settle_hiding(toward)
            self.memos.clear()
            if isinstance(fact, Setting):
                self._setting = (after or Setting()).file

    def _may_tell(self, before: Any, after: Any) -> bool:
        """Whether a change could bear on who has heard of a hidden name."""
        if isinstance(before, Sheet) and isinstance(after, Sheet):
            return bool(_telling_parts(before.character) != _telling_parts(after.character))
        if isinstance(before, Setting) and isinstance(after, Setting):
            return before.file.items != after.file.items
        if isinstance(after or before, Secret):
            hidden, both = frozenset(self.hidden), filter(None, (before, after))
            return any(secret.tells_of(hidden) for secret in both)
        return True

    def _settle_hiding(self, name: str) -> None:
        """Unless its sheet says, a faction is hidden by having only secret members."""
        faction = self.get(FactionSheet, name)
        sheet = self._sheets.get(name) or (faction and faction.faction)
        if (is_hidden := sheet.hidden if sheet else None) is None:
            was_hidden = self._secret_members[name] or self.get(Unnamed, name)
            is_hidden = bool(was_hidden) and not self._open_members[name]
        if is_hidden != (name in self.hidden):
            self.hidden ^= {name}
            self.mentions = None if is_hidden else self.mentions
            self.hearsay.clear()
