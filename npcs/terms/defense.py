"""A debate's defense pool, worked out from the graph."""

from collections.abc import Sequence

from attrs import frozen

from ...rules import defense as rules
from ...rules.acts import Virtue
from ...rules.errors import SuasionError
from ...rules.words import keyword
from ..graph.cast import Cast
from ..graph.goal_parsing import parse_node
from ..sheets.character import Character
from ..sheets.goal import Goal
from .judging import MOTIVATION, PARADIGM, Judgement, judge, judged_as


@frozen
class Argument:
    """How an attack is put."""

    frame: tuple[str, ...] = ()
    """Names of nodes, or `motivation`, or `paradigm`."""
    subtle: bool = False
    relevant: tuple[Virtue, ...] = ()
    """Virtues that the GM adds to those the graph finds relevant."""
    struck: tuple[Virtue, ...] = ()

    def __attrs_post_init__(self) -> None:
        if len(self.frame) > 1 and {MOTIVATION, PARADIGM} & set(self.frame):
            raise SuasionError(
                "an attack has one framing. Frame it on names, or on motivation, or on paradigm."
            )


@frozen
class Defense:
    dice: int
    tier: int
    base: int
    taken_off: int
    virtues: tuple[Virtue, ...]
    """Those that stiffen the defense, highest first, whether or not they count for anything."""
    parts: tuple[tuple[str, int], ...]


def parse_frame(cast: Cast, typed: Sequence[str]) -> tuple[str, ...]:
    special = (MOTIVATION, PARADIGM)
    return tuple(
        keyword(each) if keyword(each) in special else parse_node(cast, each) for each in typed
    )


def tier_of(goal: Goal, judgement: Judgement) -> int:
    if goal.aim == "task" and goal.deed:
        return rules.circle(goal.deed.circle, judgement.against_motivation, judgement.forbidden)
    return {"motivation": 2, "paradigm": 3}.get(goal.aim, 1)


def defense(
    cast: Cast, target: str, goal: Goal, argument: Argument = Argument(), paid: Sequence[str] = ()
) -> Defense:
    """`paid` are the Virtues that a target with no Paradigm has paid Willpower to count."""
    sheet = cast.sheet(target)
    judgement = judge(cast, target, judged_as(cast, target, goal))
    tier = tier_of(goal, judgement)
    relevant = {trait.virtue for trait in judgement.against if trait.kind == "intimacy"}
    relevant = (relevant | set(argument.relevant)) - set(argument.struck)
    virtues = sorted(relevant, key=lambda virtue: (-sheet.rated_virtue(virtue), virtue))
    if goal.virtue and goal.destroy == (goal.aim == "failing"):
        virtues = []
        base = rules.defense_against_gain(sheet.willpower, sheet.virtue(goal.virtue))
        label = f"Willpower less {goal.virtue.title()}"
    else:
        if tier == 1:
            virtues = [goal.virtue] if goal.virtue else virtues or ["conviction"]
        virtues = virtues if tier == 3 else virtues[:1]
        ratings = [sheet.virtue(virtue, virtue in paid) for virtue in virtues]
        adrift = goal.aim == "paradigm" and not sheet.motivations
        willpower = rules.willpower_for_paradigm(sheet.willpower, adrift)
        base = rules.base_defense(
            tier, willpower, sheet.essence, max(ratings, default=0), sum(ratings)
        )
        named = ["Essence"] * (tier == 3) + ["Willpower"] * (tier > 1 and not adrift)
        label = " + ".join([*named, *(virtue.title() for virtue in virtues)])
    taken_off = min(base, _framing(sheet, judgement, argument.frame, tier, base))
    wits = sheet.attribute("wits")
    parts = [(label, base)]
    if argument.frame:
        parts.append((f"framed on {', '.join(argument.frame)}", -taken_off))
    if argument.subtle:
        parts.append(("Wits, against a subtle attack", wits))
    dice = rules.defense(base, taken_off, argument.subtle, wits)
    return Defense(dice, tier, base, taken_off, tuple(virtues), tuple(parts))


def _framing(
    sheet: Character, judgement: Judgement, frame: tuple[str, ...], tier: int, base: int
) -> int:
    """A wrong guess takes off nothing."""
    framed_on = rules.ON_TRAITS
    if frame == (MOTIVATION,):
        framed_on = rules.ON_MOTIVATION if judgement.for_motivation else rules.UNFRAMED
    elif frame == (PARADIGM,):
        framed_on = rules.ON_PARADIGM if judgement.demanded else rules.UNFRAMED
    moved = {trait.virtue for trait in judgement.favored if trait.toward in frame}
    virtues = rules.framed_virtues(tier, map(sheet.virtue, moved))
    return rules.framing(framed_on, tier, base, sheet.willpower, virtues)
