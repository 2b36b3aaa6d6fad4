"""GraphML from Gephi, yEd, networkx or `export`."""

from pathlib import Path

from ..roster_columns import MEMBER
from ..xmlfile import Element, read_xml
from ..yamlfile import parse_inline
from .draft import FileDraft
from .network import Data, NetworkFile

SUFFIXES = (".graphml",)


def read(path: Path) -> FileDraft:
    root = read_xml(path)
    graph = root.first("graph")
    if root.tag != "graphml" or not graph.children:
        raise root.node().error("there is no graph here. Export it again as GraphML.")
    return _GraphFile(root).read(graph)


class _GraphFile:
    def __init__(self, root: Element) -> None:
        self.names = {key.get("id"): key.get("attr.name") for key in root.every("key")}
        self.defaults = [key for key in root.every("key") if key.first("default").text]
        self.network = NetworkFile(self.names.values())

    def read(self, top: Element) -> FileDraft:
        if world := self._data(top).get("world"):
            self.network.draft.rest.append(parse_inline(world))
        graphs: list[tuple[Element, list[str]]] = [(top, [])]
        for graph, groups in graphs:  # yEd puts a group's members in a graph of their own.
            for node in graph.every("node"):
                self._node(node, groups)
                graphs += [(inner, [*groups, node.get("id")]) for inner in node.every("graph")]
        for graph, _ in graphs:
            for edge in graph.every("edge"):
                self._edge(edge, graph.get("edgedefault").casefold() == "undirected")
        return self.network.draft

    def _node(self, node: Element, groups: list[str]) -> None:
        data, own = self._data(node), node.get("id")
        is_group = bool(node.get("yfiles.foldertype") or [*node.every("graph")])
        if is_group:
            data["kind"] = node.node("faction")
        if (label := data.get("label")) and "\n" in label.text:
            # In a drawing, what someone does goes under the name, or the name takes two lines.
            name, _, concept = label.text.partition("\n")
            if concept.startswith("(") or " " in name.strip() or concept[:1].islower():
                data |= {"label": node.node(name), "concept": node.node(concept.strip("()\n "))}
        self.network.node(node.node(own), data)
        for group in () if is_group else groups:
            self.network.edge(node.node(), (own, group), {"kind": node.node(MEMBER)}, False)

    def _edge(self, edge: Element, is_mutual: bool) -> None:
        ends = edge.get("source"), edge.get("target")
        is_mutual = {"true": False, "false": True}.get(edge.get("directed").casefold(), is_mutual)
        # yEd calls every edge directed, and only the arrowheads say what was meant.
        for arrows in edge.every("data/*/Arrows"):
            back, forth = (arrows.get(end) not in ("", "none") for end in ("source", "target"))
            is_mutual, ends = back == forth, ends[::-1] if back and not forth else ends
        self.network.edge(edge.node(), ends, self._data(edge), is_mutual)

    def _data(self, element: Element) -> Data:
        found = {
            key.get("attr.name"): key.first("default").node()
            for key in self.defaults
            if key.get("for") in (element.tag, "all")
        }
        if label := element.get("label"):
            found["label"] = element.node(label)
        for data in element.every("data"):
            if data.children:
                drawn = (e for e in data.below() if e.tag.endswith(("Label", "Label.Text")))
                if shown := next((e for e in drawn if e.text), None):
                    found.setdefault("label", shown.node())
            elif (cell := data.node()).value:
                found[self.names.get(key := data.get("key")) or key] = cell
        return found
