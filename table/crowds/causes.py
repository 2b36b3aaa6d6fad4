"""What a crowd is asked for, as it is typed."""

import re

from attrs import evolve

from ...npcs.graph.crowd_facts import Converts
from ...npcs.graph.goal_parsing import parse_goal, parse_node
from ...npcs.graph.states import FactionSheet
from ...npcs.sheets.character import Character
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.faction import Ambition, Wish
from ...npcs.sheets.goal import Goal
from ...npcs.terms.members import blocs_of
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import folded
from ..scenes.obligations import bring_about
from .converts import feelings_in

AGAINST = re.compile(
    r"(?i)(?:avoid|stop|end|break|abandon|call off|give up|go without|pass up|refuse to|not|never)"
    r" (?:the )?(.+)"
)
"""Before a cause that is known, these words mean its opposite."""


def parse_crowd_deed(world: World, crowd: str, typed: str) -> Deed:
    """What Sway over a crowd is spent on, written as for a speech."""
    if not (deed := parse_crowd_goal(world, crowd, typed).deed):
        raise SuasionError("Sway buys a deed, such as: strike. To change hearts, make a speech.")
    return deed


def parse_crowd_goal(world: World, crowd: str, typed: str) -> Goal:
    """A goal, an act, a practice alone, or an agenda's own words, which bring its danger too.

    `destroy intimacy NAME` finds the crowd's Virtue.
    """
    words = typed.casefold().split()
    if words[:1] not in (["add"], ["destroy"], ["task"]):
        return _cause(world, crowd, typed)
    if words[0] != "destroy" or words[1:2] not in (["intimacy"], ["failing"]):
        return parse_goal(world, None, typed)
    start = len(world.journal)
    try:
        # For a moment the crowd is one character, who feels all that any member does.
        world.put_sheet(Character(crowd))
        for members in blocs_of(world, crowd):
            for goal in feelings_in(members):
                bring_about(world, crowd, goal)
        return parse_goal(world, crowd, typed)
    finally:
        world.rewind(start)


def _known_causes(world: World, crowd: str) -> list[tuple[set[str], Goal]]:
    """Each cause on an agenda, or that some members hold, with the words that mean it."""
    found = []
    for sheet in world.every(FactionSheet):
        for item in (each for each in sheet.faction.agenda if each.who == crowd):
            found.append(({item.text, item.name, str(item.to)}, item.goal))
    found += [(set(), each.goal) for each in world.every(Converts) if each.who == crowd]
    for words, goal in found:
        if goal.aim == "task" and (deed := goal.deed):
            words |= {str(deed), str(deed.act), str(deed.act).removeprefix("do ")}
    return [({*map(folded, filter(None, words))}, goal) for words, goal in found]


def _cause(world: World, crowd: str, typed: str) -> Goal:
    known, typed = _known_causes(world, crowd), " ".join(typed.split())

    def meant(words: str) -> Goal | None:
        return next((goal for names, goal in known if folded(words) in names), None)

    if goal := meant(typed):
        return goal
    if (against := AGAINST.fullmatch(typed)) and (goal := meant(against[1])):
        contrary = goal.opposite
        return evolve(contrary, deed=contrary.deed and evolve(contrary.deed, text=typed))
    wish = Wish.parse(typed)
    wish = Wish(wish.verb, parse_node(world, wish.node))
    return meant(str(wish)) or Ambition(crowd, wish).goal
