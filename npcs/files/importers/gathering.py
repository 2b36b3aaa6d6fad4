"""Several files' drafts as one. An importer is a module here with `SUFFIXES` and `read`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from itertools import chain
from pathlib import Path
from pkgutil import iter_modules

from attrs import evolve

from ....rules.errors import SuasionError, quoted
from ....rules.words import counted, folded, keyword
from ..loading import declared
from ..roster_columns import shapes
from ..textfile import read_bytes
from ..tree import FileError, Node
from .draft import Cells, FileDraft, Piece
from .rows import Rows, placed
from .ties import tie_pieces

MOST_ERRORS = 20
ONLY_TIED = "Only a tie has this name, so it is taken for an ordinary person."
Pieces = dict[str, Piece]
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


def gather(paths: Iterable[Path], world: Node) -> FileDraft:
    """One entry for each name. Ties may also be about the names that `world` has."""
    whole = FileDraft()
    people: dict[str, Piece] = {}
    groups: dict[str, Piece] = {}
    drafts = _drafts(paths)
    for draft in drafts:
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
        whole.things |= draft.things
        whole.mentions += draft.mentions
        whole.rest += draft.rest
        whole.dropped += draft.dropped
        whole.warnings += draft.warnings
    known: defaultdict[str, set[str]] = defaultdict(set)
    for kind, name, _ in chain(declared(world), *map(declared, whole.rest)):
        known[kind].add(folded(name))
    known["faction"].update(folded(each.text) for each in _joined(world.at("characters").items()))
    whole.things.update(*(known[kind] for kind in ("ideal", "persona", "crowd")))
    _add_factions(people.values(), people, groups)
    rows = Rows(whole, [entry.name.text for entry in people.values()])
    factions = known["faction"] | groups.keys()
    ties = [tie for cells in _named_ties(drafts) for tie in tie_pieces(cells, rows, factions)]
    _add_factions(ties, people, groups)
    _add_ties(whole, ties, people, groups, known)
    return evolve(whole, characters=list(people.values()), factions=list(groups.values()))


def _joined(sheets: Iterable[Node]) -> Iterator[Node]:
    for sheet in sheets:
        for place in sheet.entries().get("member_of", Node(None)).items():
            yield place if place.text else place.at("faction")


def _add_factions(entries: Iterable[Piece], people: Pieces, groups: Pieces) -> None:
    for faction in _joined(Node(entry.keys) for entry in entries):
        if faction.text and folded(faction.text) not in people:
            groups.setdefault(folded(faction.text), Piece(faction))


def _named_ties(drafts: list[FileDraft]) -> Iterator[Cells]:
    """Each tie with names in place of ids, which are its own file's or else another's."""
    for draft in drafts:
        for cells in draft.ties:
            for end in ("who", "toward"):
                own = cells[end].text
                if own in draft.ids:
                    cells[end] = Node(draft.ids[own].text, cells[end].file, cells[end].line)
                    continue
                names = {each.ids[own].text for each in drafts if own in each.ids}
                if len(names) > 1:
                    raise cells[end].error(
                        f"the id {quoted(own)} is in several files. Use the name, or change one id."
                    )
                cells[end] = placed(cells[end], names.pop()) if names else cells[end]
            yield cells


def _add_ties(
    whole: FileDraft, ties: list[Piece], people: Pieces, groups: Pieces, known: dict[str, set[str]]
) -> None:
    """A name that nothing else describes becomes an ordinary person."""
    has_sheets = bool(people or known["character"])
    for tie in ties:
        key = folded(tie.name.text)
        if key in groups or key in known["faction"]:
            whole.warnings += [n.error(n.text).args[0] for n in tie.node().at("review").items()]
            tie.keys.pop("review", None)
            _join(groups.setdefault(key, Piece(tie.name)), tie)
        elif key in whole.things and key not in people:
            whole.dropped.append(f"{tie.name.place}: a tie from {quoted(tie.name.text)}, no person")
        else:
            if has_sheets and key not in people and key not in known["character"]:
                tie.guessed(ONLY_TIED)
            if people.setdefault(key, tie) is not tie:
                _join(people[key], tie)
    described = (people, groups, whole.things, known["character"], known["faction"])
    for name in whole.mentions:
        if name.text and not any(folded(name.text) in names for names in described):
            entry = people[folded(name.text)] = Piece(name, columns=frozenset())
            entry.guessed(ONLY_TIED)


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
    read = importers().get(".md" if path.is_dir() else path.suffix.casefold())
    if not read:
        read_bytes(path)  # A mistyped folder is missing, and not of an unknown kind.
        raise FileError(
            f"{path}: unknown kind of file. Save it as one of: {', '.join(importers())}."
        )
    draft = read(path)
    if not (draft.characters or draft.factions or draft.ties or draft.rest):
        raise FileError(f"{path}: there is nobody in this file. Add someone, or leave it out.")
    draft.dropped += [f"{path}: {what}, {counted(n, 'time')}" for what, n in draft.unread.items()]
    source = frozenset([read.__module__.rpartition(".")[2]])
    for entry in (*draft.characters, *draft.factions):
        entry.sources = source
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
