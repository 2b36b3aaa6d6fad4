import networkx as nx
import pytest

from suasion.table.city.betweenness import betweenness


@pytest.mark.parametrize("size", [0, 1, 2, 3, 12, 60])
@pytest.mark.parametrize("ties", [0.03, 0.2])
def test_who_stands_between_is_as_networkx_has_it(size, ties):
    graph = nx.gnp_random_graph(size, ties, seed=size)
    assert betweenness(graph) == pytest.approx(nx.betweenness_centrality(graph))


def test_in_a_large_town_the_one_bridge_is_still_found():
    graph = nx.barbell_graph(110, 1)
    between = betweenness(graph)
    assert max(between, key=between.get) in (109, 110, 111)
    assert between[110] == pytest.approx(0.5, abs=0.02)
