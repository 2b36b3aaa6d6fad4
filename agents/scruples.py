"""What a character will not do, ask or tell of its own free will."""

from math import prod

from ..npcs.graph.cast import Cast
from ..npcs.graph.ties import Bond, Knowable, Secret, Trait
from ..npcs.sheets.deed import Deed, StockDeed, exposing
from ..npcs.sheets.goal import Goal
from ..npcs.terms.conditions import faction_of
from ..npcs.terms.judging import bonds_broken, judge, judged_as
from ..npcs.world import World
from ..rules.acts import HOSTILE_VERBS, STANCES, Act
from .personality.rules import Personality

EXCUSED = 0.2
"""The least taste for a deed that wrongs nobody: the honest will still hide a friend."""


def taste_for(personality: Personality, stock: StockDeed | None) -> float:
    """0 for a deed that it would never stoop to."""
    if not stock:
        return 1
    taste = prod([personality.tries.get(tag, 1) for tag in stock.tags])
    return taste if stock.act.verb in HOSTILE_VERBS else max(taste, EXCUSED)


def objects(world: World, who: str, deed: Deed, is_written: bool = False) -> bool:
    """What the world file has it want may go against a feeling, or against its side."""
    judgement = judge(world, who, deed.acts)
    if judgement.forbidden or judgement.against_motivation or bonds_broken(world, who, deed.acts):
        return True
    if is_written or judgement.for_motivation:
        return False
    return any(_is_disloyal(world, who, act) for act in deed.acts if act.node != who) or any(
        trait.stance.regard and not _is_outweighed(world, who, trait, deed.act)
        for trait in judgement.against
    )


def _is_outweighed(world: World, who: str, trait: Trait, act: Act) -> bool:
    """How one feels about a person counts for more than how one feels about their faction."""
    return trait.toward != act.node and world.regard(who, act.node) * trait.stance.regard < 0


def _is_disloyal(world: World, who: str, act: Act) -> bool:
    """To strike at its own, or to help those whom its side is against."""
    regard, is_hostile = world.regard(who, act.node), act.verb in HOSTILE_VERBS
    if regard or not (is_hostile or act.verb == "help"):
        return regard > 0 and is_hostile
    own, theirs = world.factions(who), world.stands_for(act.node, who)
    if not is_hostile:
        return not any(side in theirs for side in own) and is_against(world, own, theirs)
    serves = any(bond.kind == "serves" for bond in world.between(Bond, who, act.node))
    return serves or any(side in theirs for side in own)


def are_enemies(cast: Cast, one: str, other: str, viewer: str) -> bool:
    """By a feeling of either's, or else by their sides, as far as the viewer knows them."""
    if one == other or not cast.is_character(one):
        return False
    is_person = cast.is_character(other)
    felt = cast.regard(one, other), cast.regard(other, one) if is_person else 0
    if any(felt):
        return min(felt) < 0
    ours = cast.factions(one, viewer)
    theirs = cast.factions(other, viewer) if is_person else [other]
    if not {*ours}.isdisjoint(theirs):
        return False
    return is_against(cast, ours, (other, *theirs)) or is_against(cast, theirs, (one, *ours))


def is_against(world: Cast, sides: list[str], nodes: tuple[str, ...]) -> bool:
    """Whether any of these factions is set against any of these nodes."""
    for side in sides:
        standing = faction.standing if (faction := faction_of(world, side)) else {}
        if any(standing.get(node, 0) < 0 for node in nodes):
            return True
        if any(trait.stance.regard < 0 for trait in world.feelings(side, nodes)):
            return True
    return False


def is_against_the_grain(world: World, who: str, goal: Goal) -> bool:
    """Whether a change of heart would go against its Motivation, or warm it to its side's enemy."""
    if not goal.virtue:
        return False
    if goal.destroy:
        return judge(world, who, judged_as(world, who, goal)).against_motivation
    if world.is_gone(goal.node):
        return True
    stance = STANCES["intimacy" if goal.aim == "intimacy" else "failing", goal.virtue]
    act = Act(stance.favors[0], goal.node)
    judgement = judge(world, who, [act])
    return judgement.against_motivation or (stance.regard > 0 and _is_disloyal(world, who, act))


def keeps(world: World, who: str, dirt: Knowable) -> bool:
    """Whether it would keep a secret, or a secret place in a faction, to itself."""
    concerned = [dirt.who]
    if isinstance(dirt, Secret):
        true = world.get(Secret, dirt.who, dirt.who, dirt.name)
        if true and true.reserved:
            return True
        # To tell what was done is to tell who had it done.
        concerned += filter(None, [dirt.asker])
    else:
        concerned.append(dirt.toward)
    return any(name == who or objects(world, who, exposing(name)) for name in concerned)
