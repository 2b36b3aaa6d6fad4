"""How a character's traits stand toward an act."""

from collections.abc import Iterable
from operator import attrgetter

from attrs import frozen

from ...rules import sway
from ...rules.acts import BROKEN_BOND_COST, MOTIVATION_COST, STANCES, Act, Toll
from ..graph.cast import Cast, remembered
from ..graph.states import Strain
from ..graph.ties import Duty, Trait
from ..sheets.character import Paradigm
from ..sheets.deed import Deed
from ..sheets.goal import Goal
from .pools import volition_due

MOTIVATION, PARADIGM = "motivation", "paradigm"


@frozen
class Judgement:
    against: tuple[Trait, ...]
    favored: tuple[Trait, ...]
    against_motivation: bool
    for_motivation: bool
    forbidden: bool
    demanded: bool
    tolls: dict[str, Toll]
    """What each trait that is gone against charges, by the trait's name."""


_parts = attrgetter("verb", "node")
_NO_PARADIGM = Paradigm()
INDIFFERENT = Judgement((), (), False, False, False, False, {})


def judge(cast: Cast, who: str, acts: Iterable[Act]) -> Judgement:
    return _judge(cast.own(who), who, tuple(acts))


@remembered
def _cares(cast: Cast, who: str) -> set[str]:
    """The nodes that a character's traits have anything to say about."""
    sheet = cast.sheet(who)
    drives = [each.act for each in sheet.motivations if each.act]
    acts = (*drives, *sheet.paradigm.forbids, *sheet.paradigm.demands)
    return {*[act.node for act in acts], *[trait.toward for trait in cast.traits(who)]}


@remembered
def _judge(cast: Cast, who: str, acts: tuple[Act, ...]) -> Judgement:
    cares = _cares(cast, who)
    if not cares:
        return INDIFFERENT
    if supposed := cast.supposed(who):
        acts = supposed.acts(acts)
    felt = {
        (act.verb, node) for act in acts for node in cast.stands_for(act.node, who) if node in cares
    }
    if not felt:
        return INDIFFERENT
    sheet = cast.sheet(who)
    against, favored, tolls = [], [], {}
    nodes = {node for _, node in felt}
    for trait in cast.feelings(who, nodes):
        stance = trait.stance
        if charged := [
            toll for verb, toll in stance.against.items() if (verb, trait.toward) in felt
        ]:
            against.append(trait)
            tolls[trait.name] = max(charged, key=lambda toll: toll.each)
        if not felt.isdisjoint([(verb, trait.toward) for verb in stance.favors]):
            favored.append(trait)

    def meets(others: Iterable[Act]) -> bool:
        return not felt.isdisjoint(map(_parts, others))

    drives = [each.act for each in sheet.motivations if each.act and each.act.node in nodes]
    if against_motivation := meets([act for drive in drives for act in drive.breaches()]):
        tolls[MOTIVATION] = Toll(MOTIVATION_COST, MOTIVATION_COST)
    paradigm = sheet.paradigm if sheet.has_paradigm else _NO_PARADIGM
    return Judgement(
        tuple(against),
        tuple(favored),
        against_motivation,
        for_motivation=meets(drives),
        forbidden=meets([*paradigm.forbids, *[demand.passed_up() for demand in paradigm.demands]]),
        demanded=meets(paradigm.demands),
        tolls=tolls,
    )


def willpower_due(cast: Cast, who: str, judgement: Judgement) -> dict[str, int]:
    """What going through with it costs now, by trait, given what this scene has already cost."""
    paid = cast.of(Strain, who).paid if judgement.tolls else {}
    return {name: toll.due(paid.get(name, 0)) for name, toll in judgement.tolls.items()}


def bonds_broken(cast: Cast, who: str, acts: Iterable[Act]) -> list[Duty]:
    """The extended demands that these acts would go against."""
    if not (duties := cast.out(Duty, who)):
        return []
    done = {Act(act.verb, node) for act in acts for node in cast.stands_for(act.node, who)}
    return [duty for duty in duties if duty.lasts and done & {*duty.deed.act.breaches()}]


def toll_for(cast: Cast, who: str, deed: Deed, judgement: Judgement | None = None) -> int:
    """What a deed would cost a character in Willpower."""
    judgement = judgement or judge(cast, who, deed.acts)
    by_traits = sum(willpower_due(cast, who, judgement).values()) if judgement.tolls else 0
    return by_traits + BROKEN_BOND_COST * len(bonds_broken(cast, who, deed.acts))


def unable(cast: Cast, who: str, deed: Deed) -> str:
    """Why a character cannot choose to do this, or nothing if it can."""
    if (judgement := judge(cast, who, deed.acts)).forbidden:
        return f"{who} cannot {deed}: their Paradigm forbids it."
    cost = 0 if deed.act.is_passing_up else toll_for(cast, who, deed, judgement)
    if cost and (cost := cost + volition_due(cast, who)) > cast.willpower(who):
        return f"{who} needs {cost} Willpower to {deed}, and has too little. Rest."
    return ""


def is_serious(deed: Deed, judgement: Judgement) -> bool:
    by_nature = deed.act.verb in ("harm", "betray") if deed.serious is None else deed.serious
    return by_nature or judgement.against_motivation or deed.self_harm or bool(deed.changes)


def objection(cast: Cast, who: str, judgement: Judgement) -> int:
    highest = max([0, *[cast.sheet(who).virtue(trait.virtue) for trait in judgement.against]])
    return sway.objection(highest, judgement.against_motivation)


def beyond_sway(deed: Deed, judgement: Judgement) -> str:
    """What puts this past any Sway, as a keyword; or nothing if some can buy it."""
    if judgement.forbidden:
        return "forbidden"
    if deed.changes in ("nature", "personality"):
        return deed.changes
    if deed.self_harm and not any(trait.kind == "failing" for trait in judgement.favored):
        return "self-harm"
    return ""


def judged_as(cast: Cast, target: str, goal: Goal) -> tuple[Act, ...]:
    """Destroying a trait is the act that goes against it; adding one, the act that it favors."""
    if goal.deed:
        return goal.deed.acts
    sheet = cast.sheet(target)
    if goal.aim == "paradigm":
        acts = goal.paradigm.demands if goal.paradigm else sheet.paradigm.forbids
    elif goal.virtue and (goal.aim == "intimacy" or goal.aim == "failing"):
        stance = STANCES[goal.aim, goal.virtue]
        verbs = stance.against if goal.destroy else stance.favors
        acts = tuple(Act(verb, goal.node) for verb in verbs)
    else:
        acts = drive.opposites() if (drive := (goal.motivation or sheet.motivation).act) else ()
    return (*acts, *goal.involves)


def trait_of(cast: Cast, target: str, goal: Goal) -> Trait | None:
    return cast.get(Trait, target, goal.node, f"{goal.aim} {goal.virtue}")


def pointless(cast: Cast, target: str, goal: Goal) -> str:
    """Why this goal cannot be reached as things stand, or nothing if it can."""
    sheet = cast.sheet(target)
    if goal.aim == "task":
        return ""
    if goal.aim == "paradigm":
        has = sheet.has_paradigm
    elif goal.aim == "motivation":
        has = any(
            each.act == goal.deed.act if goal.deed else not goal.spares(each)
            for each in sheet.motivations
        )
    else:
        has = trait_of(cast, target, goal) is not None
    if has == goal.destroy:
        return ""
    if has and goal.aim == "paradigm":
        return f"{target} already has a Paradigm. Destroy it first."
    return f"{target} {'already has that' if has else 'has no such'} {goal.aim.title()}."
