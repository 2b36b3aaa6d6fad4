"""What an importer makes of a file: pieces of a world file, not yet checked."""

from collections import Counter

from attrs import define, field

from ....rules.acts import VIRTUES
from ....rules.errors import quoted
from ....rules.ratings import ABILITIES, ATTRIBUTES
from ....rules.words import folded, keyword
from ..tree import Node, node_of

Cells = dict[str, Node]
"""A row, a node or a tie, keyed by what each heading means."""
RATED = {"attributes": ATTRIBUTES, "mega": ATTRIBUTES, "abilities": ABILITIES, "virtues": VIRTUES}
_RUN_TOGETHER = {ability.replace("_", ""): ability for ability in ABILITIES}


@define
class Piece:
    """A character or a faction, with the keys of a world file."""

    name: Node
    keys: dict[str, Node] = field(factory=dict)
    secrets: list[Node] = field(factory=list)
    """As under a world's `secrets`, less `about`, and with a `name` if they have one."""
    dropped: list[str] = field(factory=list)
    """What the file has for it that a world has no place for."""
    sources: frozenset[str] = frozenset()
    """The kinds of file that it came from."""
    columns: frozenset[str] | None = None
    """If its file speaks of only part of a sheet, the roster columns for that part."""

    def set(self, key: str, value: object) -> None:
        node = self._placed(value)
        if node.value is not None:
            self.keys[key] = node

    def put(self, key: str, inner: str, value: object) -> None:
        """Set one value of a mapping, such as the `act` of the `motivation`."""
        node = self._placed(value)
        if node.value is not None:
            self.keys.setdefault(key, Node({}, node.file, node.line)).entries()[inner] = node

    def add(self, key: str, value: object) -> None:
        """Add to a list, such as `intimacies`."""
        node = self._placed(value)
        listed = self.keys.setdefault(key, Node([], node.file, node.line))
        if not isinstance(listed.value, list):
            listed.value = Node(listed.value, listed.file, listed.line).items()
        listed.value.append(node)

    def rate(self, key: str, trait: str, dots: Node) -> None:
        """Set a rating by the file's own name for it. One that neither game has is dropped.

        The best of several stands, as for the kinds of Craft.
        """
        if (name := term(trait)) in RATED[key]:
            self.put(
                key, name, max(dots, self.keys.get(key, dots).entries().get(name, dots), key=_size)
            )
        elif dots.is_filled:
            self.dropped.append(f"the rating {quoted(trait)}")

    def favor(self, ability: str) -> None:
        if term(ability) in ABILITIES:
            self.add("favored", term(ability))

    def background(self, name: str, dots: Node) -> None:
        """Influence and Resources are the Backgrounds that the rules use."""
        if dots.text and not dots.is_filled:
            return
        if key := next((k for k in ("influence", "resources") if folded(name).startswith(k)), ""):
            self.set(key, max(dots, self.keys.get(key, dots), key=_size))
        else:
            self.dropped.append(f"the Background {quoted(name)}")

    def guessed(self, what: str) -> None:
        self.add("review", what)

    def node(self) -> Node:
        return Node({"name": self.name} | self.keys, self.name.file, self.name.line)

    def _placed(self, value: object) -> Node:
        return node_of(value, self.name.file, self.name.line)


@define
class FileDraft:
    characters: list[Piece] = field(factory=list)
    factions: list[Piece] = field(factory=list)
    ties: list[Cells] = field(factory=list)
    """Between characters or factions that any file in the batch may describe, or none."""
    ids: dict[str, Node] = field(factory=dict)
    """The name that each id stands for, in a tie."""
    things: set[str] = field(factory=set)
    """Names, folded, that are known to be nobody."""
    mentions: list[Node] = field(factory=list)
    """Names that must be someone's, such as a mother's."""
    rest: list[Node] = field(factory=list)
    """Pieces of a world file, which are taken as they are."""
    dropped: list[str] = field(factory=list)
    warnings: list[str] = field(factory=list)
    unread: Counter[str] = field(factory=Counter)
    """Kinds of data that were dropped, and how often."""


def _size(dots: Node) -> tuple[int, str]:
    return len(dots.text), dots.text


def term(trait: str) -> str:
    """`MartialArts` is `martial_arts`."""
    return _RUN_TOGETHER.get(keyword(trait), keyword(trait))
