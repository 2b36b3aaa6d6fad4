"""What leaves a scenario playable, but not as its author meant: things that can never happen."""

from collections.abc import Iterator

from ...npcs.files.building import build_world
from ...npcs.files.loading import Loaded
from ...npcs.files.tree import Node
from ...npcs.sheets.clause import DAY, Clause
from ...npcs.sheets.scenario import Scenario
from ...rules.errors import SuasionError, quoted, unknown
from ...rules.words import folded
from .checking import blocks_of, clause_in, keyed
from .prose import script
from .reach import Reach

NOON, LONGEST_NIGHT = 12 * 60, 20 * 60


def check_flaws(loaded: Loaded) -> None:
    """Raises them all at once."""
    flaws = list(_unspoken(loaded))
    if scenario := loaded.file.scenario:
        tree = loaded.tree.at("scenario")
        flaws += [*_mistimed(scenario, tree), *_shadowed(scenario, tree.at("endings").items())]
        flaws += _unfair(scenario, tree.at("questions").items())
        flaws += _never(loaded, Reach(build_world(loaded.file), scenario))
    if flaws:
        raise SuasionError("\n".join(map(str, flaws)))


def _unspoken(loaded: Loaded) -> Iterator[SuasionError]:
    cued = [key.partition(" ")[2] for keys in script().cues.values() for key in keys]
    faces = loaded.names.of("persona", "character")
    known = dict.fromkeys([*cued, *(f"as {face}" for face in faces)])
    for character in loaded.authored:
        for key, node in character.at("lines").entries().items():
            if key not in known:
                yield node.error(unknown("line", key, known), character.at("name").text)


def _mistimed(scenario: Scenario, tree: Node) -> Iterator[SuasionError]:
    clock = scenario.clock
    is_overnight = 0 < clock.ends.minute < clock.start.minute
    if is_overnight and (clock.start.minute < NOON or LONGEST_NIGHT < clock.length < DAY):
        yield tree.at("clock").error(
            f"the clock ends at {clock.ends}, before it starts at {clock.start}. "
            "For the evening, write 20:00 or 8pm."
        )
    for event, node in zip(scenario.events, tree.at("events").items(), strict=True):
        if event.at and clock.since_start(event.at) > clock.length:
            yield node.error(f"{event.at} is after the clock ends, so it never comes. Move it.")


def _shadowed(scenario: Scenario, nodes: list[Node]) -> Iterator[SuasionError]:
    for place, late in enumerate(scenario.endings):
        for early in scenario.endings[:place]:
            if set(early.when) <= set(late.when) and set(early.unless) <= set(late.unless):
                yield nodes[place].error(
                    f"{quoted(late.title)} is never reached, because {quoted(early.title)} "
                    "holds whenever it does and comes first. Move it above that one."
                )
                break


def _unfair(scenario: Scenario, nodes: list[Node]) -> Iterator[SuasionError]:
    cleared = {folded(name) for lead in scenario.leads.values() for name in lead.rules_out}
    for question, node in zip(scenario.questions, nodes, strict=True):
        for name in question.answers:
            if folded(name) not in cleared:
                yield node.error(
                    f"no lead tells against {quoted(name)}, so the player can only guess. "
                    "Add it to some lead's rules_out."
                )


def _never(loaded: Loaded, reach: Reach) -> Iterator[SuasionError]:
    """Each condition or price that cannot be met."""
    for kind, block in blocks_of(loaded.tree):
        for key, node in keyed(block):
            clause = clause_in(loaded, key, node)
            if clause and not reach.may_hold(clause, at_the_end=kind == "endings"):
                yield node.error(_why_not(clause, reach))


def _why_not(clause: Clause, reach: Reach) -> str:
    name = quoted(clause.name)
    if reach.may_hold(clause, at_the_end=True):
        return f"{name} comes only when the game is over, too late for this. Wait on another."
    if clause.test == "after":
        return f"{clause.name} is after the clock ends, so this never holds. Make it earlier."
    if clause.test == "caught" and folded(clause.name) in reach.flags:
        return f"{name} is never a lie, so it cannot be caught. Give it lie: true."
    if clause.test == "has":
        return f"nothing that can happen gives {name}. Add it to some act's gives."
    if folded(clause.name) in map(folded, (*reach.acts, *reach.scenario.leads)):
        return f"{name} can never come about. Look at its when, and at a lead's from."
    return f"nothing sets {name}, so this never holds. Add it to some act's sets."
