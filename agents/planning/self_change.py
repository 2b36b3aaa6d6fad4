"""How an NPC changes its own heart. Each gives an intent, or None if there is no cause."""

from ...npcs.graph.aims import aims_of
from ...npcs.graph.states import FactionSheet, ThisStory
from ...npcs.graph.ties import KnownFor, Mask, Trait
from ...npcs.graph.town_facts import Pursuit, Stirred
from ...npcs.sheets.character import Paradigm
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Quote
from ...npcs.terms.judging import pointless
from ...npcs.terms.reaction import attitude, face
from ...rules.acts import HOSTILE_VERBS, Act, Virtue, motivation_change_cost
from ..scruples import is_against_the_grain
from .intent import Intent
from .planner import Planner

WARM = ("agreeable", "friendly", "enthusiastic")
SHED = 0.35
FULFILLED_BY = 4
"""House: so many deeds of a Motivation's act, done or got while the town remembers, fulfill it."""


def losing(trait: Trait) -> Goal:
    return Goal(trait.kind, True, trait.virtue, trait.toward)


def _has_room(mind: Planner, virtue: Virtue) -> bool:
    held = [trait for trait in mind.traits if (trait.kind, trait.virtue) == ("intimacy", virtue)]
    return len(held) < mind.sheet.rated_virtue(virtue)


def _may_change(mind: Planner, goal: Goal) -> bool:
    is_fixed = goal.trait in mind.known.of(ThisStory, mind.me).fixed
    if is_fixed or pointless(mind.known, mind.me, goal):
        return False
    return not is_against_the_grain(mind.town.world, mind.me, goal)


def _purpose(mind: Planner, *past: str) -> Goal:
    """A Motivation that serves its strongest feeling, or else itself."""
    felt = sorted(mind.traits, key=lambda trait: -mind.sheet.rated_virtue(trait.virtue))
    acts = (Act(trait.stance.favors[0], trait.toward) for trait in felt if trait.stance.regard)
    act = next((act for act in acts if str(act) not in past), Act("help", mind.me))
    return Goal("motivation", deed=Deed(act))


def fulfill_a_motivation(mind: Planner) -> Intent | None:
    if not (drive := mind.sheet.motivation).act:
        return None
    done = [each for each in mind.known.out(Pursuit, mind.me) if each.is_done]
    matters = (str(drive.act), f"do {drive.act}", f"order {drive.act}")
    won = [each for each in done if each.matter.partition(" by ")[0] in matters]
    if len(won) < FULFILLED_BY:
        return None
    goal = _purpose(mind, *(str(each.act) for each in mind.sheet.motivations))
    why = mind.why("fulfilled", act=drive.act, times=len(won))
    is_new = not pointless(mind.known, mind.me, goal)
    return Intent("change", mind.me, "", why, goal, rests_on=tuple(won)) if is_new else None


def train(mind: Planner) -> Intent | None:
    """One who acts a part works at that, and one who speaks for a faction builds a name."""
    me, sheet, world = mind.me, mind.sheet, mind.town.world
    if not sheet.trainings_left:
        return None
    for name in (me, *(mask.toward for mask in world.out(Mask, me))):
        if (worn := face(world, name)).shown_charisma != worn.charisma:
            persona = name if name != me else ""
            return Intent("train", me, "", mind.why("acting", persona=persona), other=name)
    for faction in world.factions(me, EVERYONE):
        if world.get(FactionSheet, faction) and me in world.faction(faction).agents:
            return Intent("train", me, "", mind.why("unknown", faction=faction), faction=faction)
    return None


def find_new_purpose(mind: Planner) -> Intent | None:
    me, sheet, willpower = mind.me, mind.sheet, mind.known.willpower(mind.me)
    if "motivation" in sheet.lost and willpower >= motivation_change_cost(sheet.willpower):
        return Intent("change", me, "", mind.why("no motivation"), _purpose(mind))
    if "paradigm" in sheet.lost and willpower and mind.tries(me, "change") < 2:
        goal = Goal("paradigm", paradigm=Paradigm())
        return Intent("change", me, me, mind.why("no paradigm"), goal)
    return None


def take_to_heart(mind: Planner) -> Intent | None:
    for stirred in mind.known.out(Stirred, mind.me):
        virtue: Virtue = "compassion" if stirred.is_grateful else "valor"
        goal = Goal("intimacy", virtue=virtue, node=stirred.toward)
        bonds = [t for t in mind.traits if t.toward == stirred.toward and t.kind == "intimacy"]
        # Before a friend can be an enemy, or an enemy a friend, the old feeling must go.
        contrary = [t for t in bonds if (t.stance.regard > 0) != stirred.is_grateful]
        goal = losing(contrary[0]) if contrary else goal
        if not _may_change(mind, goal):
            continue
        if contrary or _has_room(mind, virtue):
            victim = stirred.act.node if stirred.act else mind.me
            feeling = None if victim == mind.me else mind.feeling(victim)[0]
            why = mind.why("stirred", who=stirred.toward, cause=stirred.cause, feeling=feeling)
            return Intent("change", mind.me, "", why, goal, rests_on=(stirred,))
        # With no room for a new feeling, an old one of its kind must go first.
        if letting_go := move_on(mind, virtue):
            return letting_go
    return None


def shed_a_failing(mind: Planner) -> Intent | None:
    """A brake, on a Failing gained in play. It is thought of about one week in three."""
    if mind.rng.random() > SHED:
        return None
    for trait in mind.traits:
        if trait.gained and trait.kind == "failing" and _may_change(mind, losing(trait)):
            why = mind.why("not always")
            return Intent("change", mind.me, "", why, losing(trait), rests_on=(trait,))
    return None


def _is_fresh(mind: Planner, name: str) -> bool:
    """Whether word of a wrong of theirs is still remembered."""
    return any(fame.verb in HOSTILE_VERBS for fame in mind.known.out(KnownFor, name))


def move_on(mind: Planner, virtue: Virtue | None = None) -> Intent | None:
    """Let go of the oldest Intimacy gained in play, which leaves room for new ones."""
    gained = [trait for trait in mind.traits if trait.gained and trait.kind == "intimacy"]
    # A grudge fades of itself, but a friendship only gives way to another.
    pursued = {aim.toward for aim in aims_of(mind.town.world, mind.me)}
    gained = [t for t in gained if t.toward not in pursued and not _is_fresh(mind, t.toward)]
    gained = [t for t in gained if (t.virtue == virtue if virtue else t.stance.regard < 0)]
    for trait in sorted(gained, key=lambda trait: trait.gained)[:1]:
        if _may_change(mind, losing(trait)):
            return Intent("change", mind.me, "", mind.why("time"), losing(trait), rests_on=(trait,))
    return None


def make_a_friend(mind: Planner) -> Intent | None:
    """Quarrels end friendships all year, and a town where none began would fall quiet."""
    if not _has_room(mind, "compassion"):
        return None
    for name in mind.some([n for n in mind.circle if not mind.known.between(Trait, mind.me, n)], 3):
        goal = Goal("intimacy", False, "compassion", name)
        felt = attitude(mind.known, mind.me, name)
        if felt in WARM and _may_change(mind, goal):
            why = mind.why("warm", attitude=Quote(felt), who=name)
            return Intent("change", mind.me, "", why, goal)
    return None
