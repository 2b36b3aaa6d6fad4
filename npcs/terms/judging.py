"""How a character's traits stand toward an act."""

from collections.abc import Iterable

from attrs import frozen

from ...rules import sway
from ...rules.acts import MOTIVATION_COST, STANCES, Act, Toll
from ..graph.cast import Cast
from ..graph.states import Strain
from ..graph.ties import Trait
from ..sheets.deed import Deed
from ..sheets.goal import Goal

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


def judge(cast: Cast, who: str, acts: Iterable[Act]) -> Judgement:
    asked, memo = (who, tuple(acts)), cast.memo
    if (judgement := memo.get(asked)) is None:
        judgement = memo[asked] = _judge(cast, *asked)
    return judgement


def _judge(cast: Cast, who: str, acts: tuple[Act, ...]) -> Judgement:
    sheet = cast.sheet(who)
    felt = {Act(act.verb, node) for act in acts for node in cast.stands_for(act.node, who)}
    against, favored, tolls = [], [], {}
    nodes = {act.node for act in felt}
    for trait in (each for each in cast.traits(who) if each.toward in nodes):
        verbs = {act.verb for act in felt if act.node == trait.toward}
        if charged := [toll for verb, toll in trait.stance.against.items() if verb in verbs]:
            against.append(trait)
            tolls[trait.name] = max(charged, key=lambda toll: toll.each)
        if verbs.intersection(trait.stance.favors):
            favored.append(trait)
    drives = [each.act for each in sheet.motivations if each.act]
    against_motivation = any(felt.intersection(drive.opposites()) for drive in drives)
    if against_motivation:
        tolls[MOTIVATION] = Toll(MOTIVATION_COST, MOTIVATION_COST)
    forbids, demands = sheet.paradigm.forbids, sheet.paradigm.demands
    violations = (*forbids, *(demand.passed_up() for demand in demands))
    return Judgement(
        tuple(against),
        tuple(favored),
        against_motivation,
        for_motivation=not felt.isdisjoint(drives),
        forbidden=sheet.has_paradigm and not felt.isdisjoint(violations),
        demanded=sheet.has_paradigm and not felt.isdisjoint(demands),
        tolls=tolls,
    )


def willpower_due(cast: Cast, who: str, judgement: Judgement) -> dict[str, int]:
    """What going through with it costs now, by trait, given what this scene has already cost."""
    paid = cast.of(Strain, who).paid
    return {name: toll.due(paid.get(name, 0)) for name, toll in judgement.tolls.items()}


def is_serious(deed: Deed, judgement: Judgement) -> bool:
    by_nature = deed.act.verb in ("harm", "betray") if deed.serious is None else deed.serious
    return by_nature or judgement.against_motivation or deed.self_harm or bool(deed.changes)


def objection(cast: Cast, who: str, judgement: Judgement) -> int:
    sheet = cast.sheet(who)
    highest = max((sheet.virtue(trait.virtue) for trait in judgement.against), default=0)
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
    sheet = cast.sheet(target)
    if goal.deed:
        return goal.deed.acts
    if goal.aim == "paradigm":
        return goal.paradigm.demands if goal.paradigm else sheet.paradigm.forbids
    if goal.virtue and (goal.aim == "intimacy" or goal.aim == "failing"):
        stance = STANCES[goal.aim, goal.virtue]
        verbs = stance.against if goal.destroy else stance.favors
        return tuple(Act(verb, goal.node) for verb in verbs)
    return sheet.motivation.act.opposites() if sheet.motivation.act else ()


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
        has = any(not goal.deed or each.act == goal.deed.act for each in sheet.motivations)
    else:
        has = trait_of(cast, target, goal) is not None
    if has == goal.destroy:
        return ""
    if has and goal.aim == "paradigm":
        return f"{target} already has a Paradigm. Destroy it first."
    return f"{target} {'already has that' if has else 'has no such'} {goal.aim.title()}."
