"""What an NPC does with a scene of its own. Each scheme gives an intent, or None if it cannot."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from ...npcs.graph.aims import aims_of
from ...npcs.graph.states import FactionSheet, ThisStory
from ...npcs.graph.ties import Duty, Pile, Rapport, Trait
from ...npcs.graph.town_facts import Errand, Pursuit
from ...npcs.knowledge.disguises import taken_for
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import is_serious, judge, pointless
from ...rules.acts import CLOSE_ASSOCIATES, VERBS, Act
from .. import tactics, wants
from .agendas import lean_for, open_ambitions, pursue
from .planner import PATIENCE, Intent, Kind, Planner, reasons
from .self_change import (
    find_new_purpose,
    fulfill_a_motivation,
    losing,
    make_a_friend,
    move_on,
    take_to_heart,
    train,
)

Scheme = Callable[[Planner], Intent | None]


def unfinished_business(mind: Planner) -> Intent | None:
    """What it has in hand already, the most pressing first."""
    pressing = (find_new_purpose, keep_word, warn_a_friend, run_errand, take_to_heart, press_on)
    return next(filter(mind.will, (scheme(mind) for scheme in pressing)), None)


def something_new(mind: Planner) -> Intent | None:
    return mind.first((weight, partial(scheme, mind)) for scheme, weight in SCHEMES.items())


def keep_word(mind: Planner) -> Intent | None:
    for task in mind.known.out(Duty, mind.me):
        if task.lasts is None:
            why = mind.why("accepted")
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
        intent = Intent("lean", mind.me, errand.toward, errand.why, errand.goal, rests_on=(errand,))
        if errand.sent_by == mind.me:
            return evolve(intent, kind="blackmail", faction=errand.faction)
        why = reasons(mind.why("sent", sender=errand.sent_by), errand.why)
        return evolve(intent, why=why, faction=errand.faction, sent_by=errand.sent_by)
    return None


def press_on(mind: Planner) -> Intent | None:
    for pile in mind.some(mind.known.out(Pile, mind.me)):
        past = mind.known.get(Pursuit, mind.me, pile.toward, pile.goal.contested)
        past = past or Pursuit(mind.me, pile.toward)
        begun = Intent("lean", mind.me, pile.toward, past.why, pile.goal, faction=past.faction)
        if intent := mind.route(evolve(begun, sent_by=past.sent_by)):
            return intent
    return None


def get_what_it_wants(mind: Planner) -> Intent | None:
    for want in mind.some(aims_of(mind.town.world, mind.me)):
        goal = want.goal
        target = want.of or next(
            (n for n in mind.some(mind.circle, 2) if not mind.is_about(goal, n)), ""
        )
        is_found = want.of in ("", taken_for(mind.known, mind.me, target))
        if is_found and mind.known.is_character(target):
            feeling, is_felt = mind.feeling(want.toward)
            why = reasons(mind.why("wanted"), feeling) if is_felt else mind.why("wanted")
            if intent := mind.route(Intent("ask", mind.me, target, why, goal)):
                return intent
    return None


def ask_a_favor(mind: Planner) -> Intent | None:
    """For its Motivation, or for anyone about whom it has strong feelings."""
    me, known = mind.me, mind.known
    for target in mind.some(mind.circle, 2):
        implied = [d for d in wants.wants_of(known, me, target) if d not in mind.sheet.wants]
        weights = [wants.stake(known, me, deed) ** 2 for deed in implied]
        for deed in mind.rng.choices(implied, weights) if implied else ():
            why, rests_on = mind.feeling(deed.act.node)
            for drive in mind.sheet.motivations:
                if drive.act == deed.act:
                    why, rests_on = mind.why("driven", drive=drive.phrase), ()
            if deed.act.verb == "harm" and deed.act.node in known.factions(target, me):
                deed = Deed(Act("betray", deed.act.node), involves=(deed.act,))
            asked = Intent("ask", me, target, why, Goal.task(deed), rests_on=rests_on)
            if not judge(known, target, deed.acts).forbidden and mind.untried(asked, 2):
                return mind.route(asked)
    return None


def serve_the_faction(mind: Planner) -> Intent | None:
    """An agent works at the agenda in its own time too, and then at whatever else would serve."""
    world = mind.town.world
    for faction in world.factions(mind.me):
        if world.get(FactionSheet, faction) and mind.me in world.faction(faction).agents:
            for item in mind.some(open_ambitions(world, faction)):
                if world.is_character(item.who):
                    return pursue(mind, faction, item)
            return lean_for(mind, faction)
    return None


def _work_on(mind: Planner, target: str, goal: Goal, why: Phrase, *on: Trait) -> Intent | None:
    intent = Intent("lean", mind.me, target, why, goal, rests_on=on)
    is_moot = target == goal.node or pointless(mind.known, target, goal)
    return None if is_moot or not mind.untried(intent) else mind.route(intent)


def poison_a_friendship(mind: Planner) -> Intent | None:
    """Part a foe from those who stand by it, or turn someone against it."""
    for foe in mind.some(mind.felt(-1), 1):
        why = mind.feeling(foe)[0]
        for name in mind.some(mind.circle):
            for trait in mind.known.between(Trait, name, foe):
                if (trait.kind, trait.virtue) in CLOSE_ASSOCIATES:
                    both = reasons(why, Phrase("why.feeling", trait=trait.phrase))
                    if intent := _work_on(mind, name, losing(trait), both, trait):
                        return intent
        if mind.known.is_character(foe) or mind.known.get(FactionSheet, foe):
            for name in mind.some(mind.circle, 1):
                return _work_on(mind, name, Goal("failing", virtue="compassion", node=foe), why)
    return None


def win_a_convert(mind: Planner) -> Intent | None:
    for faction in mind.some(mind.known.factions(mind.me)):
        outsiders = [name for name in mind.circle if not mind.known.factions(name, mind.me)]
        for name in mind.some(outsiders, 1):
            goal = Goal("intimacy", virtue="conviction", node=faction)
            return _work_on(mind, name, goal, mind.why("unattached", who=name))
    return None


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
        return (intent := mind.pry(foe, why)) and evolve(intent, rests_on=rests_on)
    return None


def use_dirt(mind: Planner) -> Intent | None:
    """Expose a foe, or one who has defied blackmail."""
    marks = [(foe, mind.feeling(foe)[0]) for foe in mind.some(mind.foes) if mind.dirt_on(foe)]
    marks += [
        (past.toward, Phrase("why.defied", who=past.toward))
        for past in mind.known.out(Pursuit, mind.me)
        if past.matter == "blackmail" and not past.is_done
    ]
    return next(filter(mind.will, (mind.leak(*mark) for mark in marks)), None)


def grow_close(mind: Planner) -> Intent | None:
    """Only Intimate Sway buys what is serious, so a charming NPC goes on with whom it has begun."""
    me, known = mind.me, mind.known
    dice = tactics.best_dice(mind.sheet, tactics.SOCIAL_PAIRS)
    for held in sorted(known.out(Rapport, me), key=lambda each: -each.earned)[:2]:
        target = held.toward
        if not held.earned or dice < known.sheet(target).willpower + 2 or target in mind.foes:
            continue
        for deed in wants.wants_of(known, me, target):
            judgement = judge(known, target, deed.acts)
            if is_serious(deed, judgement) and not judgement.forbidden:
                why = reasons(mind.feeling(deed.act.node)[0], mind.why("too much", who=target))
                kind: Kind = "ask" if held.intimate else "court"
                intent = Intent(kind, me, target, why, Goal.task(deed))
                if target in mind.circle and mind.untried(intent, 2 * PATIENCE):
                    return intent
    return None


def sound_out(mind: Planner) -> Intent | None:
    """A good judge of people looks for what moves someone who has turned it down."""
    if tactics.best_dice(mind.sheet, tactics.READING_PAIRS) < tactics.PRESUMED_DICE:
        return None
    for past in mind.some(mind.known.out(Pursuit, mind.me), 3):
        target, is_refused = past.toward, not past.is_done and past.matter.startswith(VERBS)
        if is_refused and target in mind.circle and not mind.known.learned(target).nature:
            return mind.untried(Intent("sound", mind.me, target, mind.why("puzzled", who=target)))
    return None


def face_a_craving(mind: Planner) -> Intent | None:
    faced = mind.known.of(ThisStory, mind.me).passed_up
    for trait in mind.traits:
        if (trait.kind, trait.virtue) == ("failing", "temperance") and trait.name not in faced:
            why = Phrase("why.feeling", trait=trait.phrase)
            return Intent("indulge", mind.me, "", why, other=trait.toward)
    return None


SCHEMES: dict[Scheme, float] = {
    use_dirt: 6,
    get_what_it_wants: 4,
    serve_the_faction: 1.5,
    ask_a_favor: 4,
    dig_for_dirt: 3,
    poison_a_friendship: 1.2,
    mend_a_friend: 0.6,
    win_a_convert: 0.5,
    face_a_craving: 0.7,
    move_on: 1.5,
    make_a_friend: 1.5,
    break_a_foe: 0.5,
    grow_close: 4,
    sound_out: 2,
    fulfill_a_motivation: 3,
    train: 0.5,
}
"""How likely each is to be thought of first."""
