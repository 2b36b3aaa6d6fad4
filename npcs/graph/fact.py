"""Everything that is true of a world is a frozen fact with an address in the graph."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, partial
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from attrs import define, fields, frozen

from ...rules.time import Span
from ..sheets.names import Name

KINDS: dict[str, type["Fact"]] = {}
"""Every kind of fact by its class's name, which is how a saved campaign refers to it."""


class Address(NamedTuple):
    kind: str
    who: str = ""
    toward: str = ""
    key: str = ""


_address: Callable[[tuple[str, str, str, str]], Address] = partial(tuple.__new__, Address)


class Viewer(Protocol):
    """What a fact may ask of whoever is looking at it."""

    viewer: str

    @property
    def items(self) -> tuple[str, ...]: ...
    def is_among(self, known_by: Collection[str]) -> bool: ...
    def trimmed(self, known_by: tuple[str, ...]) -> tuple[str, ...]: ...
    def learned(self, about: str) -> Any: ...
    def is_hidden(self, name: str) -> bool: ...
    def into(self, kind: Any, toward: str) -> list[Any]: ...
    def out(self, kind: Any, who: str) -> list[Any]: ...


@frozen
class Fact:
    """True of the world as a whole."""

    LASTS: ClassVar[Span | None] = None
    """The fact is dropped when this span ends."""

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        KINDS[cls.__name__] = cls

    @property
    def key(self) -> str:
        """Tells apart several facts of one kind at one place."""
        return ""

    @property
    def address(self) -> Address:
        return _address((type(self).__name__, "", "", self.key))

    def seen_by(self, outlook: Viewer) -> Self | None:
        """As much of this as a character knows. A fact is hidden unless its kind says otherwise."""
        return None

    def but(self, **changes: Any) -> Self:
        """As `attrs.evolve`, in half the time. Play does little else as often."""
        values, places = _layout(type(self).__name__)
        new = [*values(self)]
        for name, value in changes.items():
            new[places[name]] = value
        return type(self)(*new[:-1])


@cache
def _layout(kind: str) -> tuple[Callable[[Fact], tuple[Any, ...]], dict[str, int]]:
    names = [field.name for field in fields(KINDS[kind])]
    # One name more, since a getter of a single name gives no tuple.
    return attrgetter(*names, "LASTS"), {name: place for place, name in enumerate(names)}


@frozen
class About(Fact):
    """True of one node."""

    who: Name

    @property
    def address(self) -> Address:
        return _address((type(self).__name__, self.who, "", self.key))

    def seen_by(self, outlook: Viewer) -> Self | None:
        return self if self.who == outlook.viewer else None


@frozen
class Tie(About):
    """An edge."""

    toward: Name

    @property
    def address(self) -> Address:
        return _address((type(self).__name__, self.who, self.toward, self.key))


@frozen
class SharedTie(Tie):
    """An edge that both of its ends know of."""

    def seen_by(self, outlook: Viewer) -> Self | None:
        return self if outlook.viewer in (self.who, self.toward) else None


@define
class Change:
    before: Fact | None = None
    after: Fact | None = None


def net_changes(journal: Iterable[Change]) -> dict[Address, Change]:
    """Each fact that ended otherwise than it began."""
    net: dict[Address, Change] = {}
    for change in journal:
        if fact := change.before or change.after:
            first = net.get(address := fact.address)
            net[address] = Change(first.before, change.after) if first else change
    return {address: change for address, change in net.items() if change.before != change.after}
