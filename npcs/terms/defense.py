"""A debate's defense pool, worked out from the graph."""

from collections.abc import Sequence

from attrs import define, frozen

from ...rules import defense as rules
from ...rules.acts import Virtue
from ...rules.errors import SuasionError
from ...rules.words import keyword
from ..graph.cast import Cast, remembered
from ..graph.goal_parsing import parse_node
from ..sheets.character import Character
from ..sheets.goal import Goal
from .judging import INDIFFERENT, MOTIVATION, PARADIGM, Judgement, judge, judged_as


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


@define
class Unframed:
    """A defense before any argument is put."""

    sheet: Character
    judgement: Judgement
    tier: int
    base: int
    virtues: tuple[Virtue, ...]
    ratings: list[str]
    """What it is made of, by name."""

    def taken_off_by(self, frame: tuple[str, ...]) -> int:
        """A wrong guess takes off nothing."""
        judgement, framed_on = self.judgement, rules.ON_TRAITS
        if judgement is INDIFFERENT:
            return 0
        if frame == (MOTIVATION,):
            framed_on = rules.ON_MOTIVATION if judgement.for_motivation else rules.UNFRAMED
        elif frame == (PARADIGM,):
            framed_on = rules.ON_PARADIGM if judgement.demanded else rules.UNFRAMED
        moved = {trait.virtue for trait in judgement.favored if trait.toward in frame}
        virtues = rules.framed_virtues(self.tier, map(self.sheet.virtue, moved)) if moved else 0
        return min(
            self.base, rules.framing(framed_on, self.tier, self.base, self.sheet.willpower, virtues)
        )


def unframed(
    cast: Cast, target: str, goal: Goal, ruling: Argument = Argument(), paid: Sequence[str] = ()
) -> Unframed:
    """`paid` are the Virtues that a target with no Paradigm has paid Willpower to count."""
    return _unframed(cast, target, goal, ruling.relevant, ruling.struck, tuple(paid))


@remembered
def _unframed(
    cast: Cast,
    target: str,
    goal: Goal,
    added: tuple[Virtue, ...],
    struck: tuple[Virtue, ...],
    paid: tuple[str, ...],
) -> Unframed:
    sheet = cast.sheet(target)
    judgement = judge(cast, target, judged_as(cast, target, goal))
    tier = tier_of(goal, judgement)
    if goal.virtue and goal.destroy == (goal.aim == "failing"):
        base = rules.defense_against_gain(sheet.willpower, sheet.virtue(goal.virtue))
        return Unframed(sheet, judgement, tier, base, (), [f"Willpower less {goal.virtue.title()}"])
    relevant = {*[t.virtue for t in judgement.against if t.kind == "intimacy"], *added} - {*struck}
    virtues = sorted(relevant, key=lambda virtue: (-sheet.rated_virtue(virtue), virtue))
    if tier == 1:
        virtues = [goal.virtue] if goal.virtue else virtues or ["conviction"]
    virtues = virtues if tier == 3 else virtues[:1]
    dots = [sheet.virtue(virtue, virtue in paid) for virtue in virtues]
    adrift = goal.aim == "paradigm" and not sheet.motivations
    willpower = rules.willpower_for_paradigm(sheet.willpower, adrift)
    base = rules.base_defense(tier, willpower, sheet.essence, max([0, *dots]), sum(dots))
    named = ["Essence"] * (tier == 3) + ["Willpower"] * (tier > 1 and not adrift)
    return Unframed(
        sheet, judgement, tier, base, tuple(virtues), [*named, *map(str.title, virtues)]
    )


def defense(
    cast: Cast, target: str, goal: Goal, argument: Argument = Argument(), paid: Sequence[str] = ()
) -> Defense:
    plain = unframed(cast, target, goal, argument, paid)
    taken_off, wits = plain.taken_off_by(argument.frame), plain.sheet.attribute("wits")
    parts = [(" + ".join(plain.ratings), plain.base)]
    if argument.frame:
        parts.append((f"framed on {', '.join(argument.frame)}", -taken_off))
    if argument.subtle:
        parts.append(("Wits, against a subtle attack", wits))
    dice = rules.defense(plain.base, taken_off, argument.subtle, wits)
    return Defense(dice, plain.tier, plain.base, taken_off, plain.virtues, tuple(parts))
