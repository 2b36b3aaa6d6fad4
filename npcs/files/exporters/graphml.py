"""The relationship graph as GraphML, for Gephi and networkx. `import` reads it back whole."""

import io
from typing import Any

import networkx as nx

from ...graph.cast import Cast
from ..roster_columns import FEELINGS, NOBODY, joined
from ..yamlfile import dump_inline
from .roster import cells_of, uncelled
from .tie_graph import Web, web_of
from .world import world_data

_EDGES = {*FEELINGS, "faction", "bonds"}


def graphml_bytes(cast: Cast) -> bytes:
    """A character's node has a roster's columns. The graph's `world` has all the rest."""
    data, web = world_data(cast), web_of(cast)
    graph: Web = nx.MultiDiGraph()
    graph.add_nodes_from((name, {"label": name} | about) for name, about in web.nodes(data=True))
    for cells in cells_of(data):
        own = {column: cell for column, cell in cells.items() if column not in _EDGES}
        graph.nodes[own.pop("name")].update({"wants": ""} | own)
    for number, (who, toward, tie) in enumerate(web.edges(data=True)):
        graph.add_edge(who, toward, f"e{number}", **_edge(tie))
    rest = uncelled(data)
    for faction in rest.get("factions", ()):
        for key in ("intimacies", "failings", "bonds"):
            faction.pop(key, None)
    graph.graph["world"] = dump_inline(rest)
    writer: Any = nx.GraphMLWriter(graph)
    # Gephi merges the edges between two nodes unless this attribute tells them apart.
    for element in writer.xml.iter("edge"):
        ends = (element.get(key) for key in ("source", "target", "id"))
        element.set("label", graph.edges[tuple(ends)]["kind"])
    file = io.BytesIO()
    writer.dump(file)
    return file.getvalue()


def _edge(tie: dict[str, Any]) -> dict[str, Any]:
    edge = {"label": tie["kind"]} | {key: value for key, value in tie.items() if value}
    if tie.get("known_by") or ("known_by" in tie and tie["kind"] not in FEELINGS):
        edge["known_by"] = joined([(name, {}) for name in tie["known_by"]]) or NOBODY
    return edge
