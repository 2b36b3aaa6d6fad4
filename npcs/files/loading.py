"""Reading a world file, with the files that it includes."""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from attrs import frozen

from ...rules.errors import quoted
from ...rules.ratings import ABILITIES
from ...rules.words import folded, keyword
from ..sheets.worldfile import WorldFile
from .building import check_beliefs
from .now import PlayedWorld, read_present, recast
from .schema import read
from .spelling import Names
from .templates import expand_templates
from .terms import check_terms
from .tree import Node, in_bulk
from .yamlfile import read_yaml

MOST_FILES = 200
SUFFIXES = (".yaml", ".yml")
LISTS_OF_NAMES = {
    "characters": "character",
    "factions": "faction",
    "crowds": "crowd",
    "ideals": "ideal",
    "audiences": "audience",
}
MAPPINGS_BY_NAME = {
    "secrets": "secret",
    "items": "item",
    "templates": "template",
    "places": "place",
    "offices": "office",
    "deeds": "deed",
}
JOINED = (*LISTS_OF_NAMES, *MAPPINGS_BY_NAME, "personalities", "events", "abilities", "newcomers")
"""Keys that several files may each add to."""


@frozen
class Loaded:
    file: WorldFile
    names: Names
    tree: Node
    authored: list[Node]
    """Each character as it is written, before any template fills it in."""


@in_bulk()
def load(path: Path, formerly: Mapping[str, str] | None = None) -> Loaded:
    return load_tree(read_tree(path), formerly)


def read_tree(path: Path, read_file: Callable[[Path], Node] = read_yaml) -> Node:
    """A world file and all that it includes as one tree, not yet checked."""
    tree = _with_includes(path, [], read_file)
    _check_is_world(tree)
    tree.value = {key: node for key, node in tree.entries().items() if keyword(key) != "include"}
    return tree


def load_tree(tree: Node, formerly: Mapping[str, str] | None = None) -> Loaded:
    """Check a tree and give its names their one spelling."""
    _check_is_world(tree)
    authored = [Node(each.value, each.file, each.line) for each in tree.at("characters").items()]
    expand_templates(tree, formerly or {})
    names = Names()
    for kind, name, node in declared(tree):
        with node.blamed():
            names.declare(kind, name, node)
    if (number := tree.at("format")).value:  # First, since a later format has unknown keys.
        read(WorldFile, Node({"format": number}, number.file, number.line))
    names.abilities = _own_abilities(tree)
    sheets = {key: node for key, node in tree.entries().items() if keyword(key) != "now"}
    file = read(WorldFile, Node(sheets, tree.file, tree.line), names)
    if tree.at("now").value is not None:
        file = recast(file, PlayedWorld, now=read_present(tree.at("now"), names))
    for character, node in zip(file.characters, tree.at("characters").items(), strict=True):
        with node.blamed(character.name):
            character.check()
    for name, node in zip(file.newcomers, tree.at("newcomers").items(), strict=True):
        with node.blamed():
            Names().declare("character", name, node)
    for slip in names.near_misses(["faction", "audience"]):
        raise slip
    check_terms(file, names, tree)
    check_beliefs(file, names, tree)
    return Loaded(file, names, tree, authored)


def _own_abilities(tree: Node) -> dict[str, str]:
    written = tree.at("abilities")
    own = read(WorldFile, Node({"abilities": written}, tree.file, tree.line)).abilities
    for name, node in written.entries().items():
        if keyword(name) in ABILITIES:
            raise node.error(f"{quoted(name)} is already an Ability. Remove this line.")
    return own


def _check_is_world(tree: Node) -> None:
    if not isinstance(tree.value, dict):
        raise tree.error('this is not a world. A world file starts with "characters:".')
    if tree.at("name").text and (tree.at("rules").value or tree.at("extends").value):
        raise tree.error("this is a personality, not a world. Check it with `suasion conform`.")


def declared(tree: Node) -> Iterator[tuple[str, str, Node]]:
    """The kind and text of each name that a tree declares, and where."""
    named = [(kind, n) for key, kind in LISTS_OF_NAMES.items() for n in tree.at(key).items()]
    for character in tree.at("characters").items():
        named += [("persona", persona) for persona in character.at("personas").items()]
    for kind, node in named:
        name = node if isinstance(node.value, str) else node.at("name")
        if isinstance(name.value, str):
            yield kind, name.value, name
    for key, kind in MAPPINGS_BY_NAME.items():
        yield from ((kind, name, node) for name, node in tree.at(key).entries().items())


def _with_includes(path: Path, seen: list[Path], read_file: Callable[[Path], Node]) -> Node:
    seen.append(path.resolve())
    tree = read_file(path)
    _inline_personalities(tree, path.parent)
    for entry in tree.at("include").items():
        included = _beside(entry, path.parent)
        if included.resolve() in seen:
            raise entry.error(f"{quoted(entry.value)} is already included. Remove this entry.")
        if len(seen) >= MOST_FILES:
            raise entry.error(f"more than {MOST_FILES} files are included. Join some.")
        other = _with_includes(included, seen, read_file)
        if not isinstance(other.value, dict | None):
            raise other.error('this is not part of a world. Start it with "characters:".')
        for key, node in other.entries().items():
            join(tree, keyword(key), node)
    return tree


def _beside(entry: Node, folder: Path) -> Path:
    if not _names_a_file(entry):
        raise entry.error("this must be the path of a .yaml file, from this file's folder.")
    path = folder / str(entry.value).replace("\\", "/")
    if not os.path.isfile(path):
        raise entry.error(
            f"there is no file {quoted(entry.value)} beside this one. Check the path."
        )
    return path


def _names_a_file(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.casefold().endswith(SUFFIXES)


def _inline_personalities(tree: Node, folder: Path) -> None:
    """A personality may be named by its file, in the world's list or on a character."""
    listed = tree.at("personalities").items()
    worn = [each.at("personality") for each in tree.at("characters").items()]
    files = {str(node.value): node for node in (*listed, *worn) if _names_a_file(node)}
    if not files:
        return
    read_in = {name: read_yaml(_beside(node, folder)) for name, node in files.items()}
    for node in filter(_names_a_file, worn):
        node.value = read_in[str(node.value)].at("name").value
    tree.at("personalities").value = [node for node in listed if not _names_a_file(node)]
    join(tree, "personalities", Node(list(read_in.values()), tree.file))


def join(tree: Node, key: str, more: Node) -> None:
    """Add what another file has under a top-level key."""
    ours = tree.at(key)
    if more.value is None or key == "include":
        return
    if ours.value is None:
        tree.value = {k: n for k, n in tree.entries().items() if n is not ours} | {key: more}
    elif key == "format":
        ours.value = max(ours.text, more.text, key=lambda text: (len(text), text))
    elif key not in JOINED:
        if key != "title":
            raise more.error(f"{quoted(key)} is also set at {ours.place}. Keep one of them.")
    elif key in MAPPINGS_BY_NAME:
        if not (isinstance(ours.value, dict) and isinstance(more.value, dict)):
            raise more.error(f"{key} takes keys and values in every file. Write it as name: ...")
        for name in ours.value.keys() & more.value.keys():
            raise more.value[name].error(
                f"{quoted(name)} is also at {ours.value[name].place}. Rename one."
            )
        ours.value = ours.value | more.value
    else:
        both = [*Node(ours.value, ours.file, ours.line).items(), *more.items()]
        ours.value = _without_stubs(both) if key == "factions" else both


def _without_stubs(factions: list[Node]) -> list[Node]:
    """An import writes a faction as its bare name, which another file may fill in."""
    filled = {folded(each.at("name").text) for each in factions if len(each.entries()) > 1}
    return [
        each
        for each in factions
        if len(each.entries()) > 1 or folded(each.text or each.at("name").text) not in filled
    ]
