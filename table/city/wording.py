"""Putting goals into the words of a story."""

from functools import cache
from random import Random

from attrs import evolve

from ...npcs.files.schema import read
from ...npcs.files.yamlfile import read_yaml
from ...npcs.graph.cast import Cast
from ...npcs.graph.states import FactionSheet
from ...npcs.sheets.goal import Goal
from ..crowds.town_names import CONTENT

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
HEARTS = {
    ("intimacy", "compassion"): ("care for", "stop caring for"),
    ("intimacy", "conviction"): ("stand with", "break with"),
    ("intimacy", "temperance"): ("swear off", "go back to"),
    ("intimacy", "valor"): ("turn against", "make peace with"),
    ("failing", "compassion"): ("hate", "stop hating"),
    ("failing", "conviction"): ("balk at", "face up to"),
    ("failing", "temperance"): ("crave", "give up"),
    ("failing", "valor"): ("fear", "stop fearing"),
}
"""Gaining each kind of trait, and losing it."""


@cache
def _deeds() -> dict[str, dict[str, tuple[str, ...]]]:
    return read(dict[str, dict[str, tuple[str, ...]]], read_yaml(CONTENT / "deeds.yaml"))


def particular(cast: Cast, goal: Goal, rng: Random) -> Goal:
    """A Task that has no text is given some. The act, which is all the rules see, is the same."""
    if goal.aim != "task" or not goal.deed or goal.deed.text:
        return goal
    act = goal.deed.act
    kind = "person" if cast.is_character(act.node) else ""
    kind = "faction" if cast.get(FactionSheet, act.node) else kind
    if texts := _deeds().get(kind, {}).get(act.verb):
        text = rng.choice(texts).format(name=act.node)
    elif act.verb in ("do", "pass up do"):
        text = f"{'take up' if act.verb == 'do' else 'give up'} {act.node}"
    else:
        return goal
    return evolve(goal, deed=evolve(goal.deed, text=text))


def plainly(goal: Goal | None) -> str:
    """What the target is to do, to follow "to", without the rules' terms."""
    if goal and goal.virtue:
        return f"{HEARTS[goal.aim, goal.virtue][goal.destroy]} {goal.node}"
    return goal.words if goal else ""
