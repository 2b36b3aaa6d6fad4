"""GraphML from Gephi, yEd, networkx or `export`. A node's data is read as a roster's row."""

from collections import Counter
from pathlib import Path

from ....rules.errors import quoted
from ....rules.words import counted, folded
from ..roster_columns import BURNED, SWAY
from ..tree import Node
from ..xmlfile import Element, read_xml
from ..yamlfile import parse_inline
from .draft import FileDraft, Piece
from .headings import PLAYER, TIE_HEADINGS, plain, roster_headings
from .rows import Cells, Rows, tie_kind

SUFFIXES = (".graphml",)
_FACTIONS = ("faction", "group", "organization", "organisation")
_NOBODY = ("ideal", "practice", "persona", "crowd")


def read(path: Path) -> FileDraft:
    root = read_xml(path)
    graph = root.first("graph")
    if root.tag != "graphml" or not graph.children:
        raise root.node().error("there is no graph here. Export it again as GraphML.")
    reading = _GraphFile(root)
    if world := reading.data(graph).get("world"):
        reading.draft.rest.append(parse_inline(world))
    graphs = [graph]
    for each in graphs:  # yEd puts a group's members in a graph of their own.
        graphs += each.every("node/graph")
        for node in each.every("node"):
            reading.node(node)
    for each in graphs:
        for edge in each.every("edge"):
            is_mutual = folded(each.get("edgedefault")) == "undirected"
            reading.edge(edge, {"true": False, "false": True}.get(edge.get("directed"), is_mutual))
    reading.draft.dropped += [
        f"{path}: {what}, on {counted(count, where)}"
        for (what, where), count in reading.dropped.items()
    ]
    return reading.draft


class _GraphFile:
    def __init__(self, root: Element) -> None:
        self.draft = FileDraft()
        self.rows = Rows(self.draft)
        self.keys = {key.get("id"): key for key in root.every("key")}
        self.defaults = [key for key in self.keys.values() if key.first("default").text]
        headings = (key.get("attr.name") for key in self.keys.values())
        self.columns = frozenset(roster_headings().get(plain(each), "") for each in headings)
        self.names: dict[str, Node] = {}
        self.factions: set[str] = set()
        self.dropped = Counter[tuple[str, str]]()

    def data(self, element: Element) -> dict[str, Node]:
        """An element's filled data, by the names of its keys."""
        found = {
            key.get("attr.name"): key.first("default").node()
            for key in self.defaults
            if key.get("for") in (element.tag, "all")
        }
        for data in element.every("data"):
            key = self.keys.get(data.get("key"), data)
            drawn = next((e for e in data.every("*/*") if e.tag.endswith("Label")), None)
            if drawn and drawn.text:
                found.setdefault("label", drawn.node())
            elif data.text:
                found[key.get("attr.name") or data.get("key")] = data.node()
        return found

    def node(self, element: Element) -> None:
        data = {folded(name): cell for name, cell in self.data(element).items()}
        label, said = data.pop("label", None), data.pop("kind", None) or data.pop("type", None)
        cells = self._cells(data, roster_headings(), "node")
        name = cells.setdefault("name", label or element.node(element.get("id")))
        if element.get("id") in self.names:
            raise name.error(f"the id {quoted(element.get('id'))} is used twice. Change one.")
        self.names[element.get("id")] = name
        kind = folded(said.text) if said else ""
        if kind in _FACTIONS:
            self.factions.add(element.get("id"))
            self.draft.factions.append(Piece(name))
        elif kind not in _NOBODY:
            self.draft.characters.append(self.rows.character(cells, self.columns))

    def edge(self, element: Element, is_mutual: bool) -> None:
        data = self.data(element)
        # Gephi adds a Type and a Label of its own, so the kind is whichever is one of ours.
        kinds = [data.pop(name) for name in list(data) if TIE_HEADINGS.get(plain(name)) == "kind"]
        cells = self._cells(data, TIE_HEADINGS, "edge")
        ends = [element.get("source"), element.get("target")]
        for end in ends:
            if end not in self.names:
                raise element.node().error(f"no node has the id {quoted(end)}. Add one.")
        kind = next((said for said in kinds if tie_kind(said.text)), None)
        if any(said.text in (SWAY, BURNED) for said in kinds):
            return  # These are for the eye. The graph's `world` has them in full.
        if not kind:
            what = f"the unknown kind {quoted(kinds[0].text)}" if kinds else "no kind"
            self.dropped[f"ties of {what}", "edge"] += 1
            return
        ways = [ends, ends[::-1]] if is_mutual else [ends]
        if is_mutual and self.factions & set(ends):
            ways = [sorted(ends, key=self.factions.__contains__)]
        for way in ways:
            who, toward = (element.node(self.names[end].text) for end in way)
            self.rows.tie(cells | {"who": who, "toward": toward, "kind": kind})

    def _cells(self, data: dict[str, Node], known: dict[str, str], where: str) -> Cells:
        cells = {}
        for name, cell in data.items():
            column = known.get(plain(name), PLAYER)
            if column == PLAYER:
                self.dropped[f"the data {quoted(name)}", where] += 1
            else:
                cells[column] = cell
        return cells
