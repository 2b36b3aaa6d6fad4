"""What each kind of fact is called in a world file."""

import re
from collections.abc import Iterable

from ...registry import homes
from ...rules.errors import unknown
from ...rules.words import keyword
from ..graph.fact import KINDS, About, Fact, SharedTie, Tie
from .tree import Node

FIRST_KEYS = {
    "Calendar": "calendar",
    "Condition": "conditions",
    "Guise": "guises",
    "ThisStory": "this_story",
    "Rapport": "sway",
    "BurnedBridge": "burned_bridges",
    "Pile": "obligations",
    "Duty": "duties",
    "Contest": "contests",
    "Impression": "impressions",
    "Pursuit": "pursuits",
    "Errand": "errands",
    "News": "news",
    "Converts": "crowds_won",
    "Wavering": "crowds_wavering",
    "Goodwill": "crowds_swayed",
    "Botches": "crowds_botched",
    "Weariness": "crowds_weary",
    "Departed": "crowds_met",
    "KnownFor": "rumors",
}
"""As format 1 named them. Nothing is added here: any other kind goes by its class's name."""


def key_of(kind: type) -> str:
    return FIRST_KEYS.get(kind.__name__) or re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


def kinds_by_key() -> dict[str, type[Fact]]:
    return {key_of(kind): kind for kind in KINDS.values() if kind not in (About, Tie, SharedTie)}


def kind_at(key: str, node: Node, other_keys: Iterable[str] = ()) -> type[Fact]:
    for _ in homes():
        if kind := kinds_by_key().get(keyword(key)):
            return kind
    raise node.error(unknown("key", key, [*kinds_by_key(), *other_keys]))
