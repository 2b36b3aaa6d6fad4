"""`master`'s networks as files, one to a game. Each names what it was made on."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from attrs import frozen

from ...rules.views import Game
from .network import GRID, Network, Numbers

FOLDER = Path(__file__).parent
REMAKE = "python -m suasion.arena.learning.mastery"
SPREAD = 0.02
"""It mixes among moves that score within a few of these of its best."""


@frozen
class Mastery:
    networks: tuple[Network, ...]
    """By role."""
    features: tuple[str, ...]
    deal_set: str


def save(game: Game, networks: Sequence[Network], deal_set: str, folder: Path = FOLDER) -> Path:
    arrays: dict[str, Numbers] = {
        "features": np.array(list(game.features)),
        "moves": np.array(game.moves),
        "deal_set": np.array(deal_set),
    }
    for role, network in enumerate(networks):
        arrays[f"{role} inputs"] = np.array([network.features, network.lows, network.highs])
        for depth, layer in enumerate(network.layers):
            arrays[f"{role} layer {depth}"] = np.rint(layer * GRID).astype(np.int32)
    np.savez_compressed(path := folder / f"{game.name}.npz", allow_pickle=False, **arrays)
    return path


@cache
def mastery_of(game: Game, folder: Path = FOLDER) -> Mastery | None:
    """Nothing, if it was never made for this game or the game has changed past its reading."""
    if not (path := folder / f"{game.name}.npz").exists():
        return None
    with np.load(path) as file:
        arrays = dict(file)
    features, networks = tuple(arrays["features"].tolist()), []
    if tuple(arrays["moves"]) != game.moves or not game.features.keys() >= set(features):
        return None
    places = np.array([list(game.features).index(name) for name in features])
    for role in range(len(game.features["role"].metadata["words"])):
        read, lows, highs = arrays[f"{role} inputs"]
        layers = [arrays[key] / GRID for key in sorted(arrays) if key.startswith(f"{role} layer")]
        networks.append(Network(places[read.astype(np.int64)], lows, highs, layers))
    return Mastery(tuple(networks), features, str(arrays["deal_set"]))
