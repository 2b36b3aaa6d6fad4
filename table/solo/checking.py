"""Finding the mistakes in a scenario that would keep it from being played."""

from collections.abc import Iterator

from ...npcs.files.loading import Loaded
from ...npcs.files.tree import Node
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.names import NEAR_MISS
from ...npcs.sheets.scenario import Price, Scenario
from ...rules.errors import nearest, unknown
from ...rules.words import folded, keyword
from .stage import AWAY, means_for

MAY_BE_UNMADE = ("flag", "item")
"""A draft may speak of these before making them, and still be played. `flaws` finds them."""


def check_scenario(loaded: Loaded) -> None:
    """Raises the first error that would keep it from being played, with its place."""
    scenario, tree = loaded.file.scenario, loaded.tree
    if not scenario:
        return
    if not scenario.objective:
        raise tree.at("scenario").error("the objective is empty. Name an act under objective.")
    known = _names(loaded)
    for kind, name, node in _references(loaded):
        is_flag = " " in node.text and folded(node.text) in map(folded, known["flag"])
        if kind not in known or is_flag or folded(name) in map(folded, known[kind]):
            continue
        if kind not in MAY_BE_UNMADE or nearest(name, known[kind], NEAR_MISS):
            raise node.error(unknown(kind, name, known[kind]))
    _check_acts(loaded)
    _check_questions(scenario, tree.at("scenario", "questions").items())


def _check_questions(scenario: Scenario, nodes: list[Node]) -> None:
    seen = set(map(folded, scenario.leads))
    for question, node in zip(scenario.questions, nodes, strict=True):
        if len(question.answers) < 2:
            raise node.error("a question needs two answers or more. Add them under answers.")
        for name, answer in question.answers.items():
            if not (answer.who or answer.text):
                raise node.error("this answer has no words. Give it a who or a text.", name)
            if folded(name) in seen:
                raise node.error("a lead or another answer has this name. Change one.", name)
            seen.add(folded(name))


def _check_acts(loaded: Loaded) -> None:
    doers = loaded.names.of("character", "crowd")
    for name, node in loaded.tree.at("acts").entries().items():
        act = next(each for key, each in loaded.file.acts.items() if folded(key) == folded(name))
        if act.by not in doers:
            raise node.at("by").error(unknown("character", act.by, doers), name)
        is_own = loaded.file.scenario and act.by == loaded.file.scenario.player
        if act.supposes and (act.wanted_by or not is_own):
            mend = "Put it on one of the prices under for."
            raise node.error(f"only an act of the player's own supposes anything. {mend}", name)
        if act.wanted_by == act.by:
            raise node.error(f"{act.by} both does and wants this. Name another.", name)
        if act.wanted_by and act.by not in loaded.names.of("character"):
            raise node.error("only the player can speak to a crowd. Remove wanted_by.", name)


def _names(loaded: Loaded) -> dict[str, list[str]]:
    file, names = loaded.file, loaded.names
    leads = list(file.scenario.leads if file.scenario else ())
    places = list(file.scenario.places if file.scenario else ())
    flags = [node.text for key, node in _keyed(loaded.tree) if key == "sets"]
    answers = list(file.scenario.answers if file.scenario else ())
    known = {
        "flag": [*file.acts, *leads, *answers, *flags],
        "answer": answers,
        "act": list(file.acts),
        "lead": leads,
        "persona": names.of("persona", "character"),
        **{kind: names.of(kind) for kind in ("item", "secret", "character")},
    }
    # Where no places are listed, any name makes one.
    return known | ({"place": [*places, AWAY]} if places else {})


def _references(loaded: Loaded) -> Iterator[tuple[str, str, Node]]:
    """Each name that a scenario uses and the schema cannot check, with its kind."""
    tree = loaded.tree
    for key, node in _keyed(tree):
        if clause := clause_in(loaded, key, node):
            yield clause.kind, clause.name, node
        elif key in ("objective", "asks", "failing", "doing"):
            yield "act", node.text, node
        elif key in ("supposes", "rules_out"):
            yield "answer", node.text, node
        elif key == "moves":
            yield "place", node.text, node
    for _, block in blocks_of(tree):
        yield from (("lead", *each) for each in block.at("tellers").entries().items())
    # Play may have sent people anywhere.
    people = [] if tree.at("now").value else tree.at("characters").items()
    for holder in (*people, *tree.at("acts").entries().values()):
        if place := holder.at("at").text:
            yield "place", place, holder.at("at")


def clause_in(loaded: Loaded, key: str, node: Node) -> Clause | None:
    """A condition, or what a price takes to pay."""
    if key in ("when", "unless", "lie_when"):
        return loaded.names.settle(Clause.parse(node.text), node)
    return means_for(Price.parse(node.text)) if key in ("for", "price") else None


def _keyed(tree: Node) -> Iterator[tuple[str, Node]]:
    yield from (("objective", node) for node in tree.at("scenario", "objective").items())
    for _, block in blocks_of(tree):
        yield from keyed(block)


def blocks_of(tree: Node) -> Iterator[tuple[str, Node]]:
    """Each act, lead, event, ending, variant, question and answer, with the key of its list."""
    scenario = tree.at("scenario")
    yield from (("acts", each) for each in tree.at("acts").entries().values())
    yield from (("leads", each) for each in scenario.at("leads").entries().values())
    for key in ("events", "endings", "variants", "questions"):
        yield from ((key, each) for each in scenario.at(key).items())
    for question in scenario.at("questions").items():
        yield from (("answers", each) for each in question.at("answers").entries().values())


def keyed(block: Node) -> Iterator[tuple[str, Node]]:
    """Every piece of text in a block, with the key that it stands under."""
    for key, value in block.entries().items():
        for inner in value.items() if keyword(key) in ("for", "involves", "otherwise") else ():
            yield from keyed(inner)
        held = value.entries().values() if keyword(key) == "moves" else value.items()
        yield from ((keyword(key), each) for each in held if each.text)
