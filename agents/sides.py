"""Which side of a matter a character is on, by its own wants and traits."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from ..npcs.graph.aims import aims_of
from ..npcs.graph.cast import Cast
from ..npcs.knowledge.disguises import taken_for
from ..npcs.sheets.goal import Goal
from ..npcs.sheets.names import EVERYONE
from ..npcs.sheets.phrase import Phrase
from ..npcs.terms.judging import judge, judged_as
from ..npcs.world import World
from . import wants

LOYALTY_WORTH = 3
"""Of an item on the agenda of a faction that one is openly in."""
COMPANY_SHARE = 0.5
"""How much feelings for a side's first speaker count, beside those for the matter itself."""


@frozen
class Pull:
    """Toward a goal, or below 0 away from it."""

    worth: float
    kind: str
    cause: Phrase


def pulls(world: World, who: str, decider: str, goal: Goal) -> list[Pull]:
    """What a character stands to gain or lose if `decider` gives in to a goal."""
    known = world.seen_by(who)
    return [*_felt(known, who, decider, goal), *_wanted(world, who, decider, goal)]


def _felt(known: Cast, who: str, decider: str, goal: Goal) -> Iterator[Pull]:
    sheet, judgement = known.sheet(who), judge(known, who, judged_as(known, decider, goal))
    for sign, traits, is_driven, is_bound in (
        (1, judgement.favored, judgement.for_motivation, judgement.demanded),
        (-1, judgement.against, judgement.against_motivation, judgement.forbidden),
    ):
        if trait := max(traits, key=lambda each: sheet.virtue(each.virtue), default=None):
            yield Pull(sign * sheet.virtue(trait.virtue), "feeling", trait.phrase)
        for kind, counts in (("motivation", is_driven), ("paradigm", is_bound)):
            if counts:
                yield Pull(sign * wants.DRIVE_WORTH, kind, Phrase(f"pull.{kind}", who=who))


def _wanted(world: World, who: str, decider: str, goal: Goal) -> Iterator[Pull]:
    signs = dict.fromkeys(goal.contraries, -1) | {goal.contested: 1}
    # A secret member does not give itself away by speaking up.
    for owner in (who, *world.factions(who, EVERYONE)):
        aims = (aim for aim in aims_of(world, owner) if aim.of in (decider, ""))
        if not (aim := next((each for each in aims if each.goal.contested in signs), None)):
            continue
        sign = signs[aim.goal.contested]
        if owner != who:
            yield Pull(sign * LOYALTY_WORTH, "agenda", aim.phrase)
        elif aim.worth is not None:
            yield Pull(sign * aim.worth, "want", aim.phrase)
        else:
            worth = wants.goal_stake(world.seen_by(who), who, decider, aim.goal)
            yield Pull(sign * worth, "want", aim.phrase)


def company(world: World, who: str, backers: Sequence[str], opponents: Sequence[str]) -> list[Pull]:
    """People stand by their friends, and against their enemies."""
    known, found = world.seen_by(who), []
    for sign, side in ((1, backers), (-1, opponents)):
        face = taken_for(known, who, side[0]) if side else ""
        if face and (regard := known.regard(who, face)):
            kind = "friend" if regard > 0 else "enemy"
            cause = Phrase(f"pull.{kind}", who=who, speaker=face)
            found.append(Pull(sign * regard * COMPANY_SHARE, kind, cause))
    return found


def lean(found: Sequence[Pull]) -> float:
    return sum(each.worth for each in found)
