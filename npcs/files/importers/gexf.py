"""GEXF, Gephi's own format, in any of its versions."""

from pathlib import Path

from ..xmlfile import Element, read_xml
from .draft import FileDraft
from .network import Data, NetworkFile

SUFFIXES = (".gexf",)


def read(path: Path) -> FileDraft:
    root = read_xml(path)
    graph = root.first("graph")
    if root.tag != "gexf" or not graph.children:
        raise root.node().error("there is no graph here. Export it again as GEXF.")
    declared: dict[str, dict[str, Element]] = {"node": {}, "edge": {}}
    for group in graph.every("attributes"):
        known = declared.setdefault(group.get("class"), {})
        known |= {each.get("id"): each for each in group.every("attribute")}
    network = NetworkFile(each.get("title") for each in declared["node"].values())
    for node in (each for each in graph.below() if each.tag == "node"):
        network.node(node.node(node.get("id")), _data(node, declared["node"]))
    for edge in graph.every("edges/edge"):
        is_mutual = (edge.get("type") or graph.get("defaultedgetype")).casefold() != "directed"
        ends = edge.get("source"), edge.get("target")
        network.edge(edge.node(), ends, _data(edge, declared["edge"]), is_mutual)
    return network.draft


def _data(element: Element, declared: dict[str, Element]) -> Data:
    data = {name: element.node(element.get(name)) for name in ("label", "kind", "weight")}
    values = {key: each.first("default").node() for key, each in declared.items()}
    for each in element.every("attvalues/attvalue"):
        values[each.get("for") or each.get("id")] = each.node(each.get("value"))
    for key, value in values.items():
        if value.text:
            data[(key in declared and declared[key].get("title")) or key] = value
    return data
