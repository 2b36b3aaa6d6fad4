"""The terms of a debate, worked out from the graph."""

from attrs import evolve

from ...rules.acts import VIRTUES, Virtue
from ...rules.debate import Debater
from ...rules.queue import queued
from ..graph.cast import Cast
from ..graph.states import Condition, ThisStory
from ..graph.ties import Pile
from ..sheets.goal import Goal
from .pools import volition_due


def channels(cast: Cast, who: str) -> list[Virtue]:
    """Each channeling still to be had, the highest first: a Virtue has one a dot in a story."""
    sheet, used = cast.sheet(who), cast.of(ThisStory, who).channeled
    ranked = sorted(VIRTUES, key=sheet.virtue, reverse=True)
    return [each for each in ranked for _ in range(sheet.virtue(each) - used.get(each, 0))]


def debater_alone(cast: Cast, who: str) -> Debater:
    """What a character brings to any Exalted roll, whoever it faces."""
    sheet = cast.sheet(who)
    return Debater(
        wits=sheet.attribute("wits"),
        willpower=cast.willpower(who),
        volition=volition_due(cast, who),
        channels=queued([*map(sheet.virtue, channels(cast, who))]),
        hesitation=evolve(cast.of(Condition, who).hesitation),
    )


def pile_of(cast: Cast, attacker: str, target: str, goal: Goal) -> Pile:
    return cast.get(Pile, attacker, target, str(goal)) or Pile(attacker, target, goal)
