"""GML and Pajek, in which many networks are published."""

import re
from pathlib import Path
from typing import Any

from ..textfile import read_text
from ..tree import FileError, Node
from .draft import FileDraft
from .network import Data, NetworkFile

SUFFIXES = (".gml", ".net")


def read(path: Path) -> FileDraft:
    import networkx as nx

    text = read_text(path)
    try:
        if path.suffix.casefold() == ".net":
            graph: Any = nx.parse_pajek(text.splitlines())
        else:  # Two edges between one pair are refused unless the graph says that it has them.
            text = re.sub(r"\bgraph\s*\[", r"\g<0> multigraph 1 ", text, count=1)
            graph = nx.parse_gml(text, label="id")
    except Exception as error:  # Broken text raises errors of many kinds there.
        raise FileError(f"{path}: broken graph: {error}. Export it again as GraphML.") from None

    def data_at(place: str, data: dict[str, object]) -> Data:
        simple = {key: each for key, each in data.items() if isinstance(each, str | int | float)}
        return {key: Node(str(each), str(path), place) for key, each in simple.items()}

    network = NetworkFile({key for _, data in graph.nodes(data=True) for key in data})
    for own, data in graph.nodes(data=True):
        network.node(Node(str(own), str(path), f"node {own}"), data_at(f"node {own}", data))
    for *ends, data in graph.edges(data=True):
        who, toward = map(str, ends)
        at = Node(None, str(path), f"edge {who} to {toward}")
        network.edge(at, (who, toward), data_at(str(at.line), data), not graph.is_directed())
    return network.draft
