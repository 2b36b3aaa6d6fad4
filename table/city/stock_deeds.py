"""Stock words for the deeds that nobody has written any for."""

from functools import cache
from random import Random

from attrs import evolve

from ...agents.planning.planner import Intent
from ...npcs.files.schema import read
from ...npcs.files.yamlfile import read_yaml
from ...npcs.graph.cast import Cast
from ...npcs.graph.states import FactionSheet
from ..crowds.town_names import CONTENT


@cache
def stock() -> dict[str, dict[str, tuple[str, ...]]]:
    return read(dict[str, dict[str, tuple[str, ...]]], read_yaml(CONTENT / "deeds.yaml"))


def particular(cast: Cast, intent: Intent, rng: Random) -> Intent:
    """A Task that has no text is given some. The act, which is all the rules see, is the same."""
    goal = intent.goal
    if not goal or goal.aim != "task" or not goal.deed or goal.deed.text:
        return intent
    act = goal.deed.act
    whom = "faction" if cast.get(FactionSheet, act.node) else "anything"
    whom = "person" if cast.is_character(act.node) else whom
    texts = stock()["scene"]["pump"] if intent.kind == "pump" else stock()[whom].get(act.verb)
    if texts := texts or stock()["anything"].get(act.verb):
        return evolve(intent, goal=evolve(goal, deed=evolve(goal.deed, text=rng.choice(texts))))
    return intent
