"""Importing into a world file that is already there, keeping the GM's corrections and comments."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml
from attrs import define, evolve, field, frozen

from ....rules.errors import SuasionError, quoted
from ....rules.words import folded
from ..loading import Loaded, load, load_tree, read_tree
from ..saving import check_writable, save_file
from ..schema import written
from ..textfile import read_text
from ..tree import FileError, Node, in_bulk
from ..yamledit import Marked, YamlEdit, child, is_block
from ..yamlfile import parse_yaml
from .absences import LISTS, RenamesOffered, kept, likely_renames
from .batch import PEOPLE, Imported, import_files, sheets_of, with_secrets
from .details import Details, Reimport, Sheet, Stamp, details_of, identity, revisions, sheet_of
from .renaming import renamed_texts


@frozen
class Update:
    imported: Imported
    loaded: Loaded
    """The world as it will be."""
    texts: dict[Path, str]
    """The new text of each file that changes."""
    changes: list[str]
    inputs: set[Path]
    """What was imported. The world's own files are there to be edited."""

    def save(self) -> None:
        for path in self.texts:
            check_writable(path, True, self.inputs)
        for path, text in self.texts.items():
            save_file(path, text.encode(), True, self.inputs)


@in_bulk()
def update_world(
    world: Path,
    paths: Iterable[Path],
    overrule: bool = False,
    pc: bool = False,
    renames: Mapping[str, str] | None = None,
    offer_renames: bool = True,
) -> Update:
    """Work out what importing these files changes. Nothing is written until `save`.

    Where both a file and the GM have changed something, the GM's stays, unless `overrule`.
    A row that seems only to have a new name raises `RenamesOffered`.
    """
    check_writable(world, True, paths := [*map(Path, paths)])
    texts = renamed_texts(load(world), renames) if renames else {}

    def text_of(path: Path) -> str:
        return texts.get(path) or read_text(path)

    def read_edited(path: Path) -> Node:
        return parse_yaml(text_of(path), str(path))

    before = load_tree(read_tree(world, read_edited))
    imported = import_files(paths, read_tree(world, read_edited), pc)
    updating = _Updating(str(world), before, imported, text_of, overrule, offer_renames)
    updating.changes += [f"{old}: renamed to {new}" for old, new in (renames or {}).items()]
    for key in PEOPLE:
        updating.people(key)
    updating.finish()
    texts |= {Path(file): edit.edited() for file, edit in updating.edits.items()}
    try:
        after = load_tree(read_tree(world, read_edited))
        updating.verify(after)
    except SuasionError as error:
        raise FileError(
            f"{error}\nThat is how {world} would be after this import, so it is left unchanged."
        ) from None
    texts = {path: text for path, text in texts.items() if text != read_text(path)}
    imported.warnings.extend(
        f"{world}: nobody belongs to {quoted(name)} any more. If it is gone, remove it."
        for name in sorted((_manned(before) - _manned(after)) & set(after.names.of("faction")))
    )
    return Update(imported, after, texts, updating.changes, set(paths))


def _manned(loaded: Loaded) -> set[str]:
    return {member.faction for each in loaded.file.characters for member in each.member_of}


@define
class _Updating:
    main: str
    before: Loaded
    imported: Imported
    text_of: Callable[[Path], str]
    overrule: bool
    offer_renames: bool
    edits: dict[str, YamlEdit] = field(factory=dict)
    changes: list[str] = field(factory=list)
    added: dict[str, Any] = field(factory=lambda: {"characters": [], "factions": [], "secrets": {}})
    expected: dict[str, dict[str, Sheet]] = field(factory=dict)
    _marked: dict[tuple[str, str], dict[str, Marked]] = field(factory=dict)

    def people(self, key: str) -> None:
        ours = self.expected[key] = _sheets(self.before, key)
        data = self.imported.data
        nodes = dict(zip(ours, self.before.tree.at(key).items(), strict=True))
        theirs = list(with_secrets(data.get(key, []), data.get("secrets", {})))
        others = ours.keys() - {folded(sheet["name"]) for sheet in theirs}
        stamps = {
            name: Stamp.parse(ours[name].get("imported", "")) for name in ours if name in others
        }
        by_print = {each: name for name, stamp in stamps.items() for each in stamp.prints}
        found = [
            name if name in ours else _renamed(sheet, by_print, stamps) or name
            for sheet in theirs
            if (name := folded(sheet["name"]))
        ]
        lists = LISTS & {
            s for sheet in theirs for s in Stamp.parse(sheet.get("imported", "")).sources
        }
        gone = (name for name in sorted(others - set(found)) if stamps[name].sources & lists)
        absent = {ours[name]["name"]: stamps[name] for name in gone}
        arrived = [sheet for sheet, name in zip(theirs, found, strict=True) if name not in ours]
        is_same_list = len(arrived) < len(theirs)
        if self.offer_renames and (offered := likely_renames(absent, arrived, is_same_list)):
            raise RenamesOffered(offered)
        if is_same_list:
            self.imported.warnings.extend(kept(self.main, list(absent)))
        for sheet, name in zip(theirs, found, strict=True):
            if name in nodes:
                ours[name] = self._revise(key, ours[name], sheet, nodes[name])
            elif key == "characters" or len(details_of(sheet)) > 1:
                ours[name] = sheet
                self.added["secrets"] |= sheet["secrets"]
                self.added[key].append({k: v for k, v in sheet.items() if k != "secrets"})
                self.changes.append(f"{sheet['name']}: added")

    def finish(self) -> None:
        """Add the new people, and whatever else the files brought that the world lacks."""
        data = self.imported.data
        had = written(evolve(self.before.file, characters=(), factions=()))
        for key in data.keys() - self.added.keys():
            new, old = data[key], had.get(key)
            if old is not None and isinstance(new, dict):
                new = {name: each for name, each in new.items() if name not in old}
            elif old is not None:
                new = [each for each in new if each not in old] if isinstance(new, list) else None
            self.added[key] = new
        edit = self._edit(self.main)
        for key, more in sorted(self.added.items()):
            there = child(edit.root, key)
            fits = yaml.SequenceNode if isinstance(more, list) else yaml.MappingNode
            if more and isinstance(there, fits):
                edit.extend(there, more, key)
            elif more and isinstance(more, list) and there and there.value:
                raise FileError(
                    f"{self.main}:{there.start_mark.line + 1}: {key} has one entry that is not "
                    "in a list, so no more can be added. Put a - before it, on a line of its own."
                )
            elif more:
                edit.set(edit.root, key, more)

    def verify(self, after: Loaded) -> None:
        """An edit to something that an alias shares would have changed more than was meant."""
        for key, expected in self.expected.items():
            found = _sheets(after, key)
            for name, sheet in expected.items():
                if details_of(found.get(name, {})) != details_of(sheet):
                    raise SuasionError(
                        f"{sheet['name']} would not come out right. Write out in full what it "
                        "shares through anchors and aliases."
                    )

    def _revise(self, key: str, ours: Sheet, theirs: Sheet, node: Node) -> Sheet:
        last, now = (Stamp.parse(sheet.get("imported", "")) for sheet in (ours, theirs))
        columns = self.imported.columns.get(folded(theirs["name"]), frozenset())
        details = details_of(ours)
        made = []
        for revision in list(revisions(details, details_of(theirs), last, now, columns)):
            revision = evolve(revision, is_held=revision.is_held and not self.overrule)
            if revision.where[0] != "review":
                self.changes.append(f"{ours['name']}: {revision}")
            if not revision.is_held:
                made.append(_under_name(revision, ours["name"]))
            elif key == "characters":
                note = f"On import, {revision}."
                made.append(Reimport(("review", folded(note)), None, note))
        made = [each for each in made if details.get(each.where) != each.new]
        details = {
            w: v for w, v in (details | {r.where: r.new for r in made}).items() if v is not None
        }
        if columns is not None or not now.sources >= last.sources:
            now = last.followed_by(
                now, {each.where: each.old for each in made if each.old is not None}
            )
        stamp = {"imported": str(now)} if now.sources and now != last else {}
        if made or stamp:
            self._write(key, node, ours, details, made, stamp)
        return sheet_of(details)

    def _write(
        self,
        key: str,
        node: Node,
        ours: Sheet,
        details: Details,
        made: list[Reimport],
        stamp: Sheet,
    ) -> None:
        edit, sheet = self._edit(node.file), sheet_of(details)
        marked = self._find(node.file, key, ours["name"])
        for revision in made:
            if revision.where[0] == "secrets":
                self._write_secret(revision)
        sheet.pop("secrets", None)
        if not isinstance(marked, yaml.MappingNode):
            edit.replace(marked, sheet | stamp)
            return
        for changed in dict.fromkeys(each.where[0] for each in made if each.where[0] != "secrets"):
            there, new = child(marked, changed), sheet.get(changed)
            inside = [each for each in made if each.where[0] == changed]
            if isinstance(new, dict) and isinstance(there, yaml.MappingNode):
                for each in inside:
                    edit.set(there, each.where[1], each.new)
            elif isinstance(new, list) and is_block(there):
                listed = [identity(item, changed) for item in ours[changed]]
                items = dict(zip(listed, there.value, strict=False))
                for each in inside:
                    if each.old is not None:
                        edit.remove(items[each.where[1]])
                if more := [each.new for each in inside if each.new is not None]:
                    edit.extend(there, more, changed)
            else:
                edit.set(marked, changed, new)
        for name, value in stamp.items():
            edit.set(marked, name, value)

    def _write_secret(self, revision: Reimport) -> None:
        name = revision.where[1]
        if revision.old is None:
            self.added["secrets"][name] = revision.new
            return
        nodes = self.before.tree.at("secrets").entries()
        edit = self._edit(next(n.file for text, n in nodes.items() if folded(text) == folded(name)))
        edit.set(child(edit.root, "secrets"), name, revision.new)

    def _edit(self, file: str) -> YamlEdit:
        if file not in self.edits:
            self.edits[file] = YamlEdit(self.text_of(Path(file)))
        return self.edits[file]

    def _find(self, file: str, key: str, name: str) -> Marked:
        if (file, key) not in self._marked:
            listed = child(self._edit(file).root, key)
            items = listed.value if isinstance(listed, yaml.SequenceNode) else [listed]
            names = ((child(item, "name") or item).value for item in items)
            self._marked[file, key] = {folded(str(n)): i for n, i in zip(names, items, strict=True)}
        return self._marked[file, key][folded(name)]


def _sheets(loaded: Loaded, key: str) -> dict[str, Sheet]:
    whole = with_secrets(sheets_of(loaded, key), written(loaded.file.secrets))
    return {folded(sheet["name"]): sheet for sheet in whole}


def _renamed(sheet: Sheet, by_print: dict[str, str], stamps: dict[str, Stamp]) -> str | None:
    """The character that was imported under this name, and that the GM has since renamed."""
    [name_print] = Stamp.of(frozenset(), {("name",): sheet["name"]}).prints
    name = by_print.get(name_print)
    # Fingerprints are short, so one can match by chance. Then its owner's own name matches too.
    return name if name and not stamps[name].has(("name",), name) else None


def _under_name(revision: Reimport, name: str) -> Reimport:
    if revision.where[0] == "secrets" and revision.new:
        return evolve(revision, new=revision.new | {"about": name})
    return revision
