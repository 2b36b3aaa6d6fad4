"""What a character wants of others, and what things cost it, as the graph has them."""

from collections.abc import Iterator

from ..npcs.graph.aims import Aim
from ..npcs.graph.bargain import bargain_for
from ..npcs.graph.cast import Cast, remembered
from ..npcs.graph.ties import Duty, KnownFor
from ..npcs.knowledge.disguises import taken_for
from ..npcs.sheets.character import Want
from ..npcs.sheets.deed import Deed, bare
from ..npcs.sheets.effects import ASKER, DOER
from ..npcs.sheets.goal import Goal
from ..npcs.terms.conditions import is_open
from ..npcs.terms.defense import tier_of
from ..npcs.terms.judging import bonds_broken, judge, judged_as, toll_for, unable, willpower_due
from ..rules import prices
from ..rules.acts import Act

DRIVE_WORTH = 3
"""What serving a Motivation, or a demand of the Paradigm, adds to an act's worth."""
SELF_INTEREST = 6
"""What a deed's helping its own doer counts as, in dots of Virtue."""


def stake(cast: Cast, who: str, deed: Deed) -> float:
    """What it is worth to a character to have this done."""
    if isinstance(deed, Want) and deed.worth is not None:
        return deed.worth
    sheet, judgement = cast.sheet(who), judge(cast, who, deed.acts)
    felt = max([sheet.virtue(trait.virtue) for trait in judgement.favored] or [1])
    return 1 + felt + DRIVE_WORTH * (judgement.for_motivation or judgement.demanded)


def goal_stake(cast: Cast, who: str, target: str, goal: Goal) -> float:
    if goal.deed:
        return stake(cast, who, goal.deed)
    return max((stake(cast, who, bare(act)) for act in judged_as(cast, target, goal)), default=2)


def price_of_giving_in(cast: Cast, who: str, goal: Goal, asker: str = "") -> float:
    """To an `asker`, less what is on the table, and any good that it has been led to expect."""
    if asker and goal.deed:
        bargain = bargain_for(cast, asker, who, goal.deed)
        off = bargain.offer + bargain.menace if bargain else 0
        if off := off + _hoped_for(cast, who, goal.deed):
            return max(0, price_of_giving_in(cast, who, goal) - off)
    judgement = judge(cast, who, judged_as(cast, who, goal))
    if goal.aim == "task" and goal.deed:
        cost = toll_for(cast, who, goal.deed, judgement)
    else:
        cost = sum(willpower_due(cast, who, judgement).values())
    danger = goal.deed.danger if goal.deed else 0
    price = prices.giving_in_price(tier_of(goal, judgement), cost, danger)
    if goal.deed and (wealth := goal.deed.wealth):
        has, change = cast.sheet(who).resources, wealth.get(DOER, 0) + wealth.get(who, 0)
        price += prices.wealth_worth(has + change, has)
    return price


def _hoped_for(cast: Cast, who: str, deed: Deed) -> float:
    own, supposed = Act("help", who), cast.supposed(who)
    is_hoped = supposed and own not in deed.acts and own in supposed.acts(deed.acts)
    return SELF_INTEREST / 2 if is_hoped else 0


def is_willing(cast: Cast, who: str, deed: Deed) -> bool:
    """An NPC keeps to an extended demand, and goes against a trait only where that comes cheap."""
    judgement = judge(cast, who, deed.acts)
    if not (cost := toll_for(cast, who, deed, judgement)):
        return not judgement.forbidden
    is_barred = unable(cast, who, deed) or bonds_broken(cast, who, deed.acts)
    return not is_barred and cost * willpower_worth(cast, who) < DRIVE_WORTH


def bridge_price(cast: Cast, who: str, other: str) -> float:
    house = cast.house.prices
    other = taken_for(cast, who, other)
    if cast.is_close(who, other):
        return house.close_bridge
    return house.enemy_bridge if cast.regard(who, other) < 0 else house.bridge


def face_price(cast: Cast, who: str, other: str) -> float:
    """Walking out on a friend costs more than on a stranger, and on an enemy less."""
    return max(0, cast.house.prices.face + cast.regard(who, taken_for(cast, who, other)))


def willpower_worth(cast: Cast, who: str) -> float:
    house = cast.house.prices
    return prices.willpower_worth(cast.willpower(who), house.willpower, house.last_willpower)


def hesitation_price(cast: Cast, obligations: int) -> float:
    house = cast.house.prices
    return prices.hesitation_price(obligations, house.hesitation, house.botch)


def wants_of(cast: Cast, who: str, other: str) -> list[Deed]:
    """What a character would ask of another and has not seen it do, the dearest first."""
    face = taken_for(cast, who, other)
    done = {(tie.verb, tie.toward) for tie in cast.out(KnownFor, face)}
    stated = {w.act: w for w in _open_wants(cast, who) if w.is_for(face) and w.is_for(other)}
    implied = [
        d
        for d in _implied(cast.own(who), who)
        if d.act.node not in (other, face) and not (stated and d.act in stated)
    ]
    # What the world file asks for by name comes before what is only implied.
    wanted = [*sorted(stated.values(), key=lambda want: -stake(cast, who, want)), *implied]
    if cast.out(Duty, who):
        wanted = [deed for deed in wanted if not bonds_broken(cast, who, deed.acts)]
    return [deed for deed in wanted if (deed.act.verb, deed.act.node) not in done]


def _open_wants(cast: Cast, who: str) -> list[Want]:
    if not (written := cast.sheet(who).wants):
        return []
    ended = {
        (a.of, a.goal.deed.act, a.goal.deed.text)
        for a in cast.out(Aim, who)
        if a.ending and a.goal.deed
    }
    wanted = [w for w in written if (w.of or "", w.act, w.text) not in ended]
    return [want for want in wanted if is_open(cast.own(who), want, who, {ASKER: who})]


@remembered
def _implied(cast: Cast, who: str) -> list[Deed]:
    acts = dict.fromkeys(_drives(cast, who))
    # A fondness implies no favor for someone whom it lives to ruin, not even as a decoy.
    deeds = [bare(act) for act in acts if not judge(cast, who, [act]).against_motivation]
    return sorted(deeds, key=lambda deed: -stake(cast, who, deed))


def _drives(cast: Cast, who: str) -> Iterator[Act]:
    yield from (each.act for each in cast.sheet(who).motivations if each.act)
    for trait in cast.traits(who):
        if trait.stance.regard:
            yield Act(trait.stance.favors[0], trait.toward)
    yield Act("help", who)
