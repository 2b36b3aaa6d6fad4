"""The terms of a debate, worked out from the graph."""

from attrs import evolve

from ...rules.acts import VIRTUES, Virtue
from ...rules.debate import Debate, Debater
from ...rules.hesitation import Hesitation
from ...rules.house import House
from ...rules.queue import queued
from ..graph.cast import Cast
from ..graph.states import Condition, ThisStory
from ..graph.ties import Pile
from ..sheets.goal import Goal
from .pools import volition_due


def channels(cast: Cast, who: str) -> list[Virtue]:
    """Each channeling still to be had, the highest first: a Virtue has one a dot in a story."""
    return _channels(cast, who)[0]


def _channels(cast: Cast, who: str) -> tuple[list[Virtue], int]:
    """With their dice, as a queue."""
    sheet, used = cast.sheet(who), cast.of(ThisStory, who).channeled
    if (found := sheet.memo.get(key := (_channels, *used.items()))) is None:
        dots = {virtue: sheet.virtue(virtue) for virtue in VIRTUES}
        ranked = sorted(dots, key=dots.__getitem__, reverse=True)
        left = [each for each in ranked for _ in range(dots[each] - used.get(each, 0))]
        found = sheet.memo[key] = left, queued([dots[each] for each in left])
    return found


def debater_alone(cast: Cast, who: str) -> Debater:
    """What a character brings to any Exalted roll, whoever it faces."""
    sheet, felt = cast.sheet(who), cast.get(Condition, who)
    return Debater(
        wits=sheet.attribute("wits"),
        willpower=cast.willpower(who),
        volition=volition_due(cast, who),
        channels=_channels(cast, who)[1],
        hesitation=evolve(felt.hesitation) if felt else Hesitation(),
    )


def debate_under(house: House, turns: int) -> Debate:
    """A machine with a world's house numbers, and nobody in it yet."""
    return Debate(
        turns_left=turns,
        break_off_turn=house.break_off_turn,
        prices=house.prices,
        appeal_wear=house.appeal_wear,
        offense=house.offense,
        most_wear=house.most_wear,
    )


def pile_of(cast: Cast, attacker: str, target: str, goal: Goal) -> Pile:
    return cast.get(Pile, attacker, target, str(goal)) or Pile(attacker, target, goal)
