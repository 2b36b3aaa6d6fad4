"""Finding the mistakes in a scenario: names that lead nowhere, and flags that nothing sets."""

from collections.abc import Iterator

from ...npcs.loading import Loaded
from ...npcs.names import NEAR_MISS
from ...npcs.nodes import Node
from ...npcs.scenario import PRICES, TESTS, Clause, Price
from ...rules.errors import nearest, quoted, unknown
from ...rules.words import folded, keyword
from .stage import AWAY

MAY_BE_UNMADE = {"flag": "nothing sets", "item": "there is no item"}
"""An author may write of these before making them. It is a note, unless it looks like a slip."""


def check_scenario(loaded: Loaded) -> list[str]:
    """Raises the first error, with its place. Returns notes on what can never hold."""
    scenario, tree = loaded.file.scenario, loaded.tree
    if not scenario:
        return []
    if not scenario.objective:
        raise tree.at("scenario").error("the objective is empty. Name an act under objective.")
    known = _names(loaded)
    notes = []
    for kind, name, node in _references(tree):
        if kind not in known or folded(name) in map(folded, known[kind]):
            continue
        if kind not in MAY_BE_UNMADE or nearest(name, known[kind], NEAR_MISS):
            raise node.error(unknown(kind, name, known[kind]))
        notes.append(f"{node.place}: {MAY_BE_UNMADE[kind]} {quoted(name)}, so it never holds.")
    _check_acts(loaded)
    for event, node in zip(scenario.events, tree.at("scenario", "events").items(), strict=True):
        if event.at and scenario.clock.since_start(event.at) > scenario.clock.length:
            notes.append(f"{node.place}: {event.at} is after the clock ends, so it never comes.")
    return notes


def _check_acts(loaded: Loaded) -> None:
    doers = loaded.names.of("character", "crowd")
    for name, node in loaded.tree.at("acts").entries().items():
        act = next(each for key, each in loaded.file.acts.items() if folded(key) == folded(name))
        if act.by not in doers:
            raise node.at("by").error(unknown("character", act.by, doers), name)
        if act.wanted_by == act.by:
            raise node.error(f"{act.by} both does and wants this. Name another.", name)
        if act.wanted_by and act.by not in loaded.names.of("character"):
            raise node.error("only the player can speak to a crowd. Remove wanted_by.", name)


def _names(loaded: Loaded) -> dict[str, list[str]]:
    file, names = loaded.file, loaded.names
    leads = list(file.scenario.leads if file.scenario else ())
    places = list(file.scenario.places if file.scenario else ())
    flags = [node.text for key, node in _keyed(loaded.tree) if key == "sets"]
    known = {
        "flag": [*file.acts, *leads, *flags],
        "act": list(file.acts),
        "lead": leads,
        "persona": names.of("persona", "character"),
        **{kind: names.of(kind) for kind in ("item", "secret", "character")},
    }
    # Where no places are listed, any name makes one.
    return known | ({"place": [*places, AWAY]} if places else {})


def _references(tree: Node) -> Iterator[tuple[str, str, Node]]:
    """Each name that a scenario uses and the schema cannot check, with its kind."""
    for key, node in _keyed(tree):
        if key in ("when", "unless", "lie_when"):
            clause = Clause.parse(node.text)
            yield TESTS.get(clause.test, "flag"), clause.name, node
        elif key in ("for", "price"):
            price = Price.parse(node.text)
            yield PRICES.get(price.verb, ""), price.name, node
        elif key in ("objective", "asks", "failing"):
            yield "act", node.text, node
        elif key == "moves":
            yield "place", node.text, node
    for holder in (*tree.at("characters").items(), *tree.at("acts").entries().values()):
        if place := holder.at("at").text:
            yield "place", place, holder.at("at")


def _keyed(tree: Node) -> Iterator[tuple[str, Node]]:
    """Every piece of text in the scenario and its acts, with the key that it stands under."""
    scenario = tree.at("scenario")
    yield from (("objective", node) for node in scenario.at("objective").items())
    blocks = [*tree.at("acts").entries().values(), *scenario.at("leads").entries().values()]
    blocks += [
        each for key in ("events", "endings", "variants") for each in scenario.at(key).items()
    ]
    for block in blocks:
        for key, value in block.entries().items():
            if keyword(key) in ("for", "involves"):
                # These hold blocks of their own, which the loop comes to in turn.
                blocks += [each for each in value.items() if each.entries()]
            held = value.entries().values() if keyword(key) == "moves" else value.items()
            yield from ((keyword(key), each) for each in held if each.text)
