"""Several files' drafts as one. An importer is a module here with `SUFFIXES` and `read`."""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from attrs import evolve

from ....rules.errors import SuasionError, quoted
from ....rules.words import folded, keyword
from ..roster_columns import shapes
from ..tree import FileError, Node
from .draft import FileDraft, Piece

MOST_ERRORS = 20
Importer = Callable[[Path], FileDraft]


@cache
def importers() -> dict[str, Importer]:
    """The reader of each file suffix."""
    names = (found.name for found in iter_modules([str(Path(__file__).parent)]))
    modules = (import_module(f".{name}", __package__) for name in names)
    return {
        suffix: module.read
        for module in modules
        if hasattr(module, "read")
        for suffix in getattr(module, "SUFFIXES", ())
    }


def gather(
    paths: Iterable[Path], characters: Collection[str], factions: Collection[str]
) -> FileDraft:
    """One entry for each name. Ties may also be about the given names, which are folded."""
    whole = FileDraft()
    people: dict[str, Piece] = {}
    groups: dict[str, Piece] = {}
    for draft in _drafts(paths):
        in_file: dict[str, Piece] = {}
        for entry in draft.characters:
            key, name = folded(entry.name.text), quoted(entry.name.text)
            if (twin := in_file.setdefault(key, entry)) is not entry:
                raise entry.name.error(f"{name} is already at {twin.name.place}. Rename one.")
            if (first := people.setdefault(key, entry)) is not entry:
                if "imported" in first.keys | entry.keys:
                    raise entry.name.error(
                        f"{name} is also at {first.name.place}, and has been imported before. "
                        "To update a world and keep your corrections, name it with --into."
                    )
                _join(first, entry)
                whole.warnings.append(
                    f"{entry.name.place}: {name} is also at {first.name.place}, "
                    "and the two are joined. If they are different people, rename one."
                )
        for entry in draft.factions:
            if (first := groups.setdefault(folded(entry.name.text), entry)) is not entry:
                _join(first, entry)
        whole.ties += draft.ties
        whole.rest += draft.rest
        whole.dropped += draft.dropped
        whole.warnings += draft.warnings
    for entry in (*people.values(), *whole.ties):
        for place in entry.keys["member_of"].items() if "member_of" in entry.keys else ():
            faction = place if place.text else place.at("faction")
            if faction.text and folded(faction.text) not in people:
                groups.setdefault(folded(faction.text), Piece(faction))
    has_sheets = bool(people or characters)
    for tie in whole.ties:
        key = folded(tie.name.text)
        if key in groups or key in factions:
            whole.warnings += [n.error(n.text).args[0] for n in tie.node().at("review").items()]
            tie.keys.pop("review", None)
            _join(groups.setdefault(key, Piece(tie.name)), tie)
            continue
        if has_sheets and key not in people and key not in characters:
            tie.guessed("Only a list of ties has this name, so the ratings are ordinary ones.")
        _join(people.setdefault(key, Piece(tie.name, columns=frozenset())), tie)
    return evolve(whole, characters=list(people.values()), factions=list(groups.values()), ties=[])


def _drafts(paths: Iterable[Path]) -> list[FileDraft]:
    """Every file is tried, so that all the bad ones are named at once."""
    drafts, errors = [], []
    for path in dict.fromkeys(paths):
        try:
            drafts.append(_draft(path))
        except SuasionError as error:
            errors.append(str(error))
    if errors:
        raise FileError("\n".join([*errors[:MOST_ERRORS], "Nothing was imported."]))
    return drafts


def _draft(path: Path) -> FileDraft:
    read = importers().get(path.suffix.casefold())
    if not read:
        raise FileError(
            f"{path}: unknown kind of file. Save it as one of: {', '.join(importers())}."
        )
    draft = read(path)
    if not (draft.characters or draft.factions or draft.ties or draft.rest):
        raise FileError(f"{path}: there is nobody in this file. Add someone, or leave it out.")
    source, ties = frozenset([read.__module__.rpartition(".")[2]]), frozenset(["ties"])
    for entry in draft.characters:
        entry.sources = source
    for entry in draft.ties:
        entry.sources = ties
    for tree in draft.rest:
        if not isinstance(tree.value, dict):
            raise tree.error("this takes keys of a world file. Write it as {factions: [...]}.")
        draft.characters += map(_entry, tree.at("characters").items())
        draft.factions += map(_entry, tree.at("factions").items())
    return draft


def _entry(node: Node) -> Piece:
    entry = Piece(node if node.text else node.at("name"))
    for text, value in node.entries().items():
        if value is not entry.name:
            # Copied, since an alias may share it. A key written twice is left for the check.
            own = value.value.copy() if isinstance(value.value, list | dict) else value.value
            entry.keys[text if keyword(text) in entry.keys else keyword(text)] = evolve(
                value, value=own
            )
    return entry


def _join(ours: Piece, theirs: Piece) -> None:
    for key, node in theirs.keys.items():
        if key in _lists():
            for item in node.items():
                ours.add(key, item)
        else:
            _settle(ours.keys, key, node, ours.name.text)
    ours.secrets += theirs.secrets
    ours.dropped += theirs.dropped
    ours.sources |= theirs.sources
    if ours.columns is not None:
        ours.columns = None if theirs.columns is None else ours.columns | theirs.columns


def _settle(ours: dict[str, Node], key: str, theirs: Node, about: str) -> None:
    first = ours.setdefault(key, theirs)
    if first is theirs:
        return
    if isinstance(first.value, dict) and isinstance(theirs.value, dict):
        for inner, node in theirs.value.items():
            _settle(first.value, inner, node, about)
    elif isinstance(first.value, list):
        first.value += theirs.items()
    elif not first.text or folded(first.text) != folded(theirs.text):
        raise theirs.error(
            f"{key} is also given, differently, at {first.place}. Make the two agree, "
            "or rename one if they are different people.",
            about,
        )


@cache
def _lists() -> set[str]:
    return {shape.key for shape in shapes().values() if shape.is_list} | {"agents"}
