"""Who stands between whom: networkx's measure, walked from many people at once to be quick."""

import random

import networkx as nx
import numpy as np
from numpy.typing import NDArray

MOST_SOURCES = 200
"""In a larger town, it is estimated from this many people's paths."""
AT_ONCE = 10
Numbers = NDArray[np.int64]


def betweenness(graph: "nx.Graph[str]") -> dict[str, float]:
    """The part of all shortest paths between others that run through each node."""
    size = len(graph)
    number = {name: n for n, name in enumerate(graph)}
    ties = np.array([number[other] for name in graph for other in graph[name]], np.int64)
    degrees = np.array([len(graph[name]) for name in graph], np.int64)
    sources = np.array(random.Random(0).sample(range(size), min(size, MOST_SOURCES)), np.int64)
    through = np.zeros(size)
    for start in range(0, len(sources), AT_ONCE):
        through += _paths_through(sources[start : start + AT_ONCE], ties, degrees)
    others = len(sources) - np.isin(np.arange(size), sources)
    # Rounded, so that two who stand alike are equal.
    shares = np.round(through / np.maximum(others * (size - 2), 1), 12)
    return dict(zip(graph, shares.tolist(), strict=True))


def _paths_through(sources: Numbers, ties: Numbers, degrees: Numbers) -> NDArray[np.float64]:
    """Brandes's method. Each source has its own copy of the town, and all step out together."""
    size, ends = len(degrees), np.cumsum(degrees)
    front = starts = np.arange(len(sources)) * size + sources
    paths, through = np.zeros((2, len(sources) * size))
    paths[front] = 1
    steps = []
    while len(front):
        nodes = front % size
        counts = degrees[nodes]
        at = np.repeat(ends[nodes] - np.cumsum(counts), counts) + np.arange(counts.sum())
        near, far = np.repeat(front, counts), np.repeat(front - nodes, counts) + ties[at]
        is_new = paths[far] == 0
        near, far = near[is_new], far[is_new]
        np.add.at(paths, far, paths[near])
        steps.append((near, far))
        front = np.unique(far)
    for near, far in reversed(steps):
        np.add.at(through, near, paths[near] / paths[far] * (1 + through[far]))
    through[starts] = 0
    return np.asarray(through.reshape(-1, size).sum(axis=0))
