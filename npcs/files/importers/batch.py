"""Any mix of files to one checked world."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from ....rules.errors import quoted
from ....rules.words import folded, keyword
from ...sheets.items import secret_name
from ..loading import Loaded, declared, join, load_tree
from ..schema import keys_of, written
from ..templates import ADDED_TO, BY_RATING
from ..textfile import recording
from ..tree import Node, in_bulk, node_of
from ..yamlfile import dump_yaml
from .details import Sheet, Stamp, details_of, sheet_of
from .draft import FileDraft, Piece
from .gathering import gather
from .lookalikes import lookalikes

PEOPLE = ("characters", "factions")
_TIES = ("intimacies", "failings", "member_of", "bonds")


@frozen
class Imported:
    loaded: Loaded
    """The world that results. Its `file` has the characters as classes."""
    data: dict[str, Any]
    """The same world as plain data, in the form of its file."""
    dropped: list[str]
    warnings: list[str]
    columns: dict[str, frozenset[str] | None]
    """For each name, the part of its sheet that the files speak of, if not all."""

    @property
    def yaml(self) -> str:
        return dump_yaml(self.data)

    @property
    def review(self) -> list[str]:
        sheets = self.data.get("characters", [])
        return [f"{each['name']}: {guess}" for each in sheets for guess in each.get("review", [])]


@in_bulk()
def import_files(
    paths: str | Path | Iterable[str | Path],
    world: Node | None = None,
    pc: bool = False,
    encoding: str | None = None,
) -> Imported:
    """Read character files, rosters and ties. They may use the names that `world` declares.

    The result then has all of that world too, but its `data` has only what the files gave.
    With `pc`, the characters are players'. `encoding` is that of any file not in UTF-8.
    """
    world, paths = world or Node({}), [paths] if isinstance(paths, str | Path) else paths
    with recording(encoding) as inputs:
        draft = gather(map(Path, paths), world)
    for entry in draft.characters if pc else ():
        entry.set("pc", True)
    tree = _tree(draft, world)
    keys, secrets = set(tree.entries()), len(tree.at("secrets").entries())
    _fill_in(tree, world)
    loaded = load_tree(tree)
    own = dict(islice(loaded.file.secrets.items(), secrets))
    rest = written(evolve(loaded.file, characters=(), factions=(), secrets=own))
    data = {key: value for key, value in rest.items() if key in keys}
    sheets = {key: sheets_of(loaded, key)[: len(getattr(draft, key))] for key in PEOPLE}
    _stamp(sheets["characters"], draft.characters, data.get("secrets", {}), pc)
    dropped = [f"{e.name.text}: {', '.join(e.dropped)}" for e in draft.characters if e.dropped]
    for sheet in sheets["factions"]:
        sheet |= {key: each for key, each in sheet_of(details_of(sheet)).items() if key in _TIES}
    for sheet, entry in zip(sheets["factions"], draft.factions, strict=True):
        if entry.sources and len(sheet) > 1:
            sheet["imported"] = str(Stamp.of(entry.sources, details_of(sheet)))
    data = {key: each for key, each in (_first(data) | sheets | data).items() if each}
    columns = {
        folded(entry.name.text): entry.columns for entry in (*draft.factions, *draft.characters)
    }
    warnings = [*inputs.guesses.values(), *draft.warnings, *_alike(loaded, draft)]
    return Imported(loaded, data, draft.dropped + dropped, warnings, columns)


def sheets_of(loaded: Loaded, key: str) -> list[Sheet]:
    """The `characters` or `factions` with just the keys that they were written with."""
    nodes = loaded.authored if key == "characters" else loaded.tree.at(key).items()
    return list(map(_sheet, getattr(loaded.file, key), nodes))


def _sheet(described: Any, node: Node) -> Sheet:
    given = {keyword(key): each for key, each in node.entries().items() if each.value is not None}
    kind: Any = type(described)
    sheet = {
        key: written(getattr(described, field))
        for key, field in _fields(kind).items()
        if key in given or key == "name"
    }
    if "like" in given:
        sheet["like"] = given["like"].text.strip()
        for key in sheet.keys() & BY_RATING:
            own = set(map(keyword, given[key].entries()))
            sheet[key] = {name: each for name, each in sheet[key].items() if keyword(name) in own}
        for key in sheet.keys() & ADDED_TO:
            sheet[key] = sheet[key][len(sheet[key]) - len(given[key].items()) :]
    return sheet


def with_secrets(sheets: list[Sheet], secrets: dict[str, Any]) -> Iterator[Sheet]:
    """Each sheet with the secrets that are about it."""
    about: dict[str, dict[str, Any]] = {}
    for name, secret in secrets.items():
        about.setdefault(secret["about"], {})[name] = secret
    return (sheet | {"secrets": about.get(sheet["name"], {})} for sheet in sheets)


@cache
def _fields(kind: type) -> dict[str, str]:
    return {key: field.name for key, field, _ in keys_of(kind)}


def _first(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if not isinstance(value, dict | list)}


def _secrets(draft: FileDraft, world: Node) -> dict[str, Node]:
    """One that the world already has, word for word, keeps the name that it has there."""
    had = world.at("secrets").entries().items()
    names = {(folded(n.at("about").text), folded(n.at("text").text)): name for name, n in had}
    secrets: dict[str, Node] = {}
    for entry in draft.characters:
        for secret in entry.secrets:
            about, text = entry.name.text, secret.at("text").text
            given = secret.entries().pop("name", Node(None)).text
            if given in secrets:
                raise secret.error(f"another secret is called {quoted(given)}. Rename one.")
            name = given or names.get((folded(about), folded(text))) or secret_name(about, text)
            secret.entries()["about"] = entry.name
            secrets.setdefault(name, secret)
    return secrets


def _tree(draft: FileDraft, world: Node) -> Node:
    secrets = _secrets(draft, world)
    people = {key: [each.node() for each in getattr(draft, key)] for key in PEOPLE}
    tree = Node({key: Node(nodes) for key, nodes in people.items()} | {"secrets": Node(secrets)})
    for piece in draft.rest:
        for key, node in piece.entries().items():
            if keyword(key) not in PEOPLE:
                join(tree, keyword(key), node)
    known = {(kind, folded(name)) for kind, name, _ in (*declared(world), *declared(tree))}
    for entry in draft.characters:
        for item in entry.keys["items"].items() if "items" in entry.keys else ():
            if item.text and ("item", folded(item.text)) not in known:
                known.add(("item", folded(item.text)))
                join(tree, "items", node_of({item.text: "thing"}, item.file, item.line))
    return tree


def _fill_in(tree: Node, world: Node) -> None:
    """Add what a world has and the files lack, so that they are checked in its company."""
    for key, theirs in world.entries().items():
        ours = tree.at(keyword(key))
        if keyword(key) in PEOPLE:
            names = {folded(node.at("name").text) for node in ours.items()}
            others = [n for n in theirs.items() if folded(n.text or n.at("name").text) not in names]
            ours.value = [*ours.items(), *others]
        elif isinstance(ours.value, dict):
            names = set(map(folded, ours.value))
            ours.value |= {k: n for k, n in theirs.entries().items() if folded(k) not in names}
        elif ours.value is None:
            join(tree, keyword(key), theirs)


def _stamp(sheets: list[Sheet], entries: list[Piece], secrets: dict[str, Any], pc: bool) -> None:
    for sheet, whole, entry in zip(sheets, with_secrets(sheets, secrets), entries, strict=True):
        if entry.sources:
            details = details_of(whole)
            if pc:  # The GM said so and the file did not, so the next import must leave it.
                del details["pc",]
            if "ties" in entry.sources:  # A tie may have been given twice.
                sheet |= {key: each for key, each in sheet_of(details).items() if key in _TIES}
            sheet["imported"] = str(Stamp.of(entry.sources, details))


def _alike(loaded: Loaded, draft: FileDraft) -> list[str]:
    names = loaded.names
    places = {folded(e.name.text): e.name for e in (*draft.characters, *draft.factions)}
    places |= {folded(name): at for (kind, name), at in names.implied.items() if kind == "ideal"}
    return [
        f"{at.place}: {quoted(name)} looks like {quoted(other)}, and the two are kept apart. "
        "If they are one, spell them the same."
        for name, other in lookalikes(names.of("character", "faction"), names.of("ideal"))
        if (at := places.get(folded(name)) or places.get(folded(other)))
    ]
