"""What an NPC does with a scene of its own. Each scheme gives an intent, or None if it cannot."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from ...npcs.graph.aims import WRITTEN, aims_of
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.plans import Plot
from ...npcs.graph.states import ThisStory
from ...npcs.graph.ties import Duty, Pile, Secret, Trait
from ...npcs.graph.town_facts import Errand, Pursuit
from ...npcs.sheets.effects import NAME
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import pointless
from ...rules.acts import CLOSE_ASSOCIATES
from ..deeds import particular
from .aiming import aim_behind, pursue_an_aim
from .intent import Intent, reasons
from .planner import Planner
from .self_change import (
    find_new_purpose,
    fulfill_a_motivation,
    losing,
    make_a_friend,
    move_on,
    take_to_heart,
    train,
)
from .undertaking import go_home
from .ways import pry, route

Scheme = Callable[[Planner], Intent | None]


def unfinished_business(mind: Planner) -> Intent | None:
    """What it has in hand already, the most pressing first."""
    begun = partial(pursue_an_aim, is_new_too=False)
    pressing: tuple[Scheme, ...] = (
        *(find_new_purpose, keep_word, warn_a_friend, run_errand),
        *(begun, take_to_heart, press_on, go_home),
    )
    return next(filter(mind.will, (scheme(mind) for scheme in pressing)), None)


def something_new(mind: Planner) -> Intent | None:
    return mind.first((mind.tastes[name], partial(each, mind)) for name, each in SCHEMES.items())


def keep_word(mind: Planner) -> Intent | None:
    for task in mind.known.out(Duty, mind.me):
        if task.lasts is None:
            why = mind.why("accepted" if task.kind == "task" else "gave word")
            owed = Intent(
                "settle", mind.me, task.toward, why, Goal.task(task.deed), rests_on=(task,)
            )
            return mind.untried(owed)
    return None


def warn_a_friend(mind: Planner) -> Intent | None:
    for friend in mind.friends:
        for pile in mind.known.into(Pile, friend):
            if not pile.noticed and pile.who != mind.me:
                why = reasons(mind.feeling(friend)[0], mind.why("spotted", who=pile.who))
                warning = Intent(
                    "warn", mind.me, friend, why, pile.goal, pile.who, rests_on=(pile,)
                )
                return mind.untried(warning)
    return None


def run_errand(mind: Planner) -> Intent | None:
    for errand in mind.known.out(Errand, mind.me):
        if errand.goal == Goal("task"):
            continue  # A file may have written one with no deed.
        intent = Intent("lean", mind.me, errand.toward, errand.why, errand.goal, rests_on=(errand,))
        aim = aim_behind(mind.town.world, errand.storyline, errand.sent_by, errand.toward)
        intent = evolve(intent, aim=aim, storyline=errand.storyline)
        if errand.sent_by == mind.me:
            return evolve(intent, kind="blackmail", faction=errand.faction)
        why = reasons(mind.why("sent", sender=errand.sent_by), errand.why)
        intent = evolve(intent, why=why, faction=errand.faction, sent_by=errand.sent_by)
        return evolve(intent, by_letter=not mind.is_near(errand.toward))
    return None


def press_on(mind: Planner) -> Intent | None:
    for pile in mind.some(mind.known.out(Pile, mind.me)):
        past = mind.known.get(Pursuit, mind.me, pile.toward, pile.goal.contested)
        past = past or Pursuit(mind.me, pile.toward)
        if past.aim and not past.sent_by:
            continue  # Its own plan sees to that.
        begun = Intent("lean", mind.me, pile.toward, past.why, pile.goal, faction=past.faction)
        if intent := route(mind, evolve(begun, sent_by=past.sent_by, storyline=past.storyline)):
            return intent
    return None


def _work_on(mind: Planner, target: str, goal: Goal, why: Phrase, *on: Trait) -> Intent | None:
    intent = Intent("lean", mind.me, target, why, goal, rests_on=on)
    is_moot = target == goal.node or pointless(mind.known, target, goal)
    return None if is_moot or not mind.untried(intent) else route(mind, intent)


def poison_a_friendship(mind: Planner) -> Intent | None:
    """Part a foe from those who stand by it."""
    for foe in mind.some(mind.felt(-1), 1):
        why = mind.feeling(foe)[0]
        for name in mind.some(mind.circle):
            for trait in mind.known.between(Trait, name, foe):
                if (trait.kind, trait.virtue) in CLOSE_ASSOCIATES:
                    both = reasons(why, Phrase("why.feeling", trait=trait.phrase))
                    if intent := _work_on(mind, name, losing(trait), both, trait):
                        return intent
    return None


def win_a_convert(mind: Planner) -> Intent | None:
    for faction in mind.some(mind.known.factions(mind.me)):
        warm = [n for n in mind.circle if n not in mind.foes and mind.known.influence(n) < 3]
        outsiders = [name for name in warm if not _has_a_side(mind, name)]
        for name in mind.some(outsiders, 1):
            goal = Goal("intimacy", virtue="conviction", node=faction)
            return _work_on(mind, name, goal, mind.why("unattached", who=name))
    return None


def _has_a_side(mind: Planner, name: str) -> bool:
    """One who leads a faction, or has been won for one, soon makes plain that it is no use."""
    world = mind.town.world
    loyalties = (trait for trait in world.traits(name) if trait.key == "intimacy conviction")
    is_loyal = any(mind.town.is_faction(trait.toward) for trait in loyalties)
    return is_loyal or name in mind.town.leaders or bool(mind.known.factions(name, mind.me))


def mend_a_friend(mind: Planner) -> Intent | None:
    """Talk a friend out of a Failing, or out of a feud with another friend."""
    for friend in mind.some(mind.friends):
        for trait in mind.some(mind.known.traits(friend)):
            is_feud = trait.stance.regard < 0 and trait.toward in mind.friends
            if is_feud or trait.kind == "failing":
                why = reasons(mind.feeling(friend)[0], Phrase("why.feeling", trait=trait.phrase))
                return _work_on(mind, friend, losing(trait), why, trait)
    return None


def break_a_foe(mind: Planner) -> Intent | None:
    """Destroy a Motivation that it knows to be at odds with its own feelings."""
    for foe in mind.some(mind.foes):
        for drive in mind.known.sheet(foe).motivations:
            if (
                drive.act
                and drive.act.verb == "harm"
                and drive.act.node in (mind.me, *mind.friends)
            ):
                why = Phrase("why.threat", who=foe, act=drive.act)
                goal = Goal("motivation", True, motivation=evolve(drive, known_by=()))
                return mind.untried(Intent("lean", mind.me, foe, why, goal))
    return None


def dig_for_dirt(mind: Planner) -> Intent | None:
    for foe in mind.some(mind.foes, 1):
        why, rests_on = mind.feeling(foe)
        return (intent := pry(mind, foe, why)) and evolve(intent, rests_on=rests_on)
    return None


def use_dirt(mind: Planner) -> Intent | None:
    """Expose a foe, or one who has defied blackmail."""
    marks = [(foe, mind.feeling(foe)[0]) for foe in mind.some(mind.foes)]
    marks += [
        (past.toward, Phrase("why.defied", who=past.toward))
        for past in mind.known.out(Pursuit, mind.me)
        if past.matter == "blackmail" and not past.is_done
    ]
    return next(filter(mind.will, (leak(mind, *mark) for mark in marks)), None)


def leak(mind: Planner, target: str, why: Phrase) -> Intent | None:
    """A secret is worth more kept, for as long as its side has a written aim about the subject."""
    world, me = mind.town.world, mind.me
    for dirt in mind.dirt_on(target)[:1]:
        aims = (aim for owner in (me, *world.factions(me)) for aim in aims_of(world, owner))
        if any(aim.kind in WRITTEN and target in (aim.of, aim.toward) for aim in aims):
            return None
        told = Intent("leak", me, target, why, rests_on=(dirt,))
        # Of hearsay there is no proof to gather first.
        hearsay = [b.claim.words for b in mind.known.between(Belief, me, target) if b.claim.words]
        if not isinstance(dirt, Secret) or dirt.deed or dirt.text in hearsay:
            return mind.untried(told)
        stock = mind.town.means.by_name["expose"].stock
        deed = particular("expose", stock, {NAME: target, "$secret": dirt.name})
        is_begun = world.get(Plot, me, target, deed.act.verb)
        plot = evolve(told, kind="plot", goal=Goal.task(deed))
        return None if is_begun else mind.untried(plot)
    return None


def face_a_craving(mind: Planner) -> Intent | None:
    faced = mind.known.of(ThisStory, mind.me).passed_up
    for trait in mind.traits:
        if (trait.kind, trait.virtue) == ("failing", "temperance") and trait.name not in faced:
            why = Phrase("why.feeling", trait=trait.phrase)
            return Intent("indulge", mind.me, "", why, other=trait.toward)
    return None


SCHEMES: dict[str, Scheme] = {
    "aims": pursue_an_aim,
    "expose": use_dirt,
    "dig": dig_for_dirt,
    "estrange": poison_a_friendship,
    "mend": mend_a_friend,
    "convert": win_a_convert,
    "indulge": face_a_craving,
    "move on": move_on,
    "befriend": make_a_friend,
    "break": break_a_foe,
    "fulfill": fulfill_a_motivation,
    "train": train,
}
"""By the names that a personality's `tries` weighs them under."""
