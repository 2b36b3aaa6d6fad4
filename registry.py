"""Where the classes that a file may name are found. Nothing else is ever made from a file."""

import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

HOMES = (
    "npcs.graph.town_facts",
    "npcs.graph.crowd_facts",
    "npcs.graph.aims",
    "npcs.graph.plans",
    "npcs.graph.hooks",
    "npcs.graph.storyline",
    "npcs.graph.turns",
    "npcs.graph.word",
    "npcs.graph.bargain",
    "npcs.knowledge.veils",
    "table.engine.rolling",
    "table.engine.willpower",
    "table.scenes.events",
    "table.scenes.council_events",
    "table.scenes.claim_events",
    "table.scenes.word",
    "table.scenes.plots",
    "table.consequences.events",
    "table.scenes.bargains",
    "table.scenes.request",
    "table.scenes.risks",
    "table.city.events",
    "table.crowds.events",
    "table.campaign.gm_events",
    "table.campaign.renaming",
    "table.campaign.retold",
    "table.solo.events",
    "table.solo.state",
    "table.solo.saga",
)
"""The registry: every module with a subclass that may be saved."""
VALUES = {
    "Act": "rules.acts",
    "Argument": "npcs.terms.defense",
    "Attempt": "npcs.terms.sway",
    "Claim": "npcs.sheets.claim",
    "Decision": "agents.personality.rules",
    "Deed": "npcs.sheets.deed",
    "Event": "table.engine.event",
    "Goal": "npcs.sheets.goal",
    "Leverage": "npcs.graph.bargain",
    "Motivation": "npcs.sheets.character",
    "Pair": "rules.ratings",
    "Pool": "rules.dice",
    "Quote": "npcs.sheets.phrase",
    "Roll": "rules.dice",
    "Speech": "table.crowds.audience",
}
"""What may stand where no class is declared, as in a phrase's slot or a scene's argument."""


def homes() -> Iterator[None]:
    """Pauses before each import, so that a search in a short command pays for what it reads."""
    yield
    for home in HOMES:
        import_module(f".{home}", __package__)
        yield


@cache
def subclass(declared: type, name: str) -> type | None:
    for _ in homes():
        for kind in _family(declared):
            # attrs leaves a first copy of each class behind.
            if id(getattr(sys.modules[kind.__module__], name, None)) == id(kind):
                return kind
    return None


def value_class(name: str) -> type:
    found: type = getattr(import_module(f".{VALUES[name]}", __package__), name)
    return found


@cache
def value_named(lowercase: str) -> type | None:
    """One of `VALUES`, or a subclass of one."""
    bases = sorted(VALUES, key=lambda name: name.lower() != lowercase)
    kinds = (kind for base in bases for kind in _family(value_class(base)))
    found = next((kind for kind in kinds if kind.__name__.lower() == lowercase), None)
    return found and getattr(sys.modules[found.__module__], found.__name__)


def _family(kind: Any) -> Iterator[type]:
    yield kind
    for child in kind.__subclasses__():
        yield from _family(child)
