"""`like:` in a world file: filling in characters, crowds and blocs from templates.

This works on the tree, before it is read, so that a mistake is blamed on the line that has it.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ...rules.errors import SuasionError, quoted, unknown
from ...rules.words import folded, keyword
from ..sheets.crowd import BOUNDS, Range, Template, rating_name
from .schema import read
from .tree import Node
from .yamlfile import read_yaml

STOCK = Path(__file__).with_name("templates.yaml")
MOST_ANCESTORS = 10
ADDED_TO = ("intimacies", "failings", "member_of", "favored", "items", "wants", "known_for")
"""Lists that join the template's, where any other key replaces it."""
BY_RATING = ("attributes", "mega", "abilities", "virtues", "lines")
CROWDS_OWN = ("name", "size", "blocs")


@cache
def _stock() -> dict[str, Node]:
    return read_yaml(STOCK).entries()


@cache
def stock_templates() -> dict[str, Template]:
    """Those that any world may use without writing them."""
    return {name: read(Template, node) for name, node in _stock().items()}


def expand_templates(tree: Node, formerly: Mapping[str, str]) -> None:
    """Replace every `like:` with what it stands for, and draw characters' ranges.

    A draw goes by the name, or by the one that the character `formerly` had.
    """
    own = tree.at("templates").entries()
    templates = _Templates(_stock() | {folded(name): node for name, node in own.items()})
    for name in own:
        own[name].value = templates.filled(own[name]).value
    for character in tree.at("characters").items():
        if character.at("like").value is not None:
            name = character.at("name").text
            filled = templates.filled(character, name)
            character.value = _drawn(filled, formerly.get(folded(name), name)).value
    for crowd in tree.at("crowds").items():
        if isinstance(crowd.value, dict):
            _hand_down(crowd, templates)


class _Templates:
    def __init__(self, by_name: dict[str, Node]) -> None:
        self.by_name = by_name

    def filled(self, node: Node, about: str = "", depth: int = 0) -> Node:
        like = node.at("like")
        rest = _without(node, "like")
        if like.value is None:
            return rest
        with like.blamed(about):
            if not isinstance(like.value, str):
                raise SuasionError("like takes the name of one template. Name one.")
            template = self.by_name.get(folded(like.text)) or self.by_name.get(keyword(like.text))
            if template is None:
                raise unknown("template", like.text, self.by_name)
            if template is node:
                # A world's own `guard` may be like the stock one.
                template = _stock().get(folded(like.text), template)
            if depth >= MOST_ANCESTORS:
                raise SuasionError(
                    f"{quoted(like.text)} is like itself, or more than {MOST_ANCESTORS} "
                    "templates deep. Remove a like."
                )
        return _over(rest, self.filled(template, about, depth + 1))


def _hand_down(crowd: Node, templates: _Templates) -> None:
    name = crowd.at("name")
    shared = templates.filled(_without(crowd, *CROWDS_OWN), name.text)
    blocs = crowd.at("blocs").items() or [name]
    named = [Node({"name": b}, b.file, b.line) if isinstance(b.value, str) else b for b in blocs]
    filled = [_over(templates.filled(bloc, name.text), shared) for bloc in named]
    kept = {key: node for key, node in crowd.entries().items() if keyword(key) in ("name", "size")}
    crowd.value = kept | {"blocs": Node(filled, crowd.file, crowd.line)}


def _without(node: Node, *keys: str) -> Node:
    if not isinstance(node.value, dict):
        return node
    kept = {key: item for key, item in node.value.items() if keyword(key) not in keys}
    return Node(kept, node.file, node.line)


def _over(own: Node, base: Node) -> Node:
    if not isinstance(own.value, dict | None):
        return own
    merged = dict(own.entries())
    spelled = {keyword(key): key for key in merged}
    for text, inherited in base.entries().items():
        key = spelled.get(keyword(text), text)
        mine = merged.get(key)
        if mine is None or mine.value is None:
            merged[key] = inherited
        elif keyword(key) in BY_RATING:
            merged[key] = _over(mine, inherited)
        elif keyword(key) in ADDED_TO:
            merged[key] = Node([*inherited.items(), *mine.items()], mine.file, mine.line)
    return Node(merged, own.file, own.line)


def _drawn(character: Node, name: str) -> Node:
    def draw(node: Node, key: str, rating: str) -> Node:
        if isinstance(node.value, dict):
            inside = node.value.items()
            each = {k: draw(n, key, rating_name(key, keyword(k))) for k, n in inside}
            return Node(each, node.file, node.line)
        if not node.text:
            return node
        with node.blamed(name):
            return Node(str(Range.parse(node.text).drawn(name, rating)), node.file, node.line)

    drawn = {
        key: draw(node, keyword(key), keyword(key)) if keyword(key) in BOUNDS else node
        for key, node in character.entries().items()
    }
    return Node(drawn, character.file, character.line)
