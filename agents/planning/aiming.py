"""Which aim gets the next step, what that step is and why, and when an aim is given up."""

from collections.abc import Sequence
from functools import partial
from heapq import nlargest
from random import Random

from attrs import evolve

from ...npcs.graph.aims import WRITTEN, Aim, aims_of
from ...npcs.graph.fact import Fact
from ...npcs.graph.hooks import is_vetoed, is_waiting
from ...npcs.graph.plans import Headway, Plot, headway_of, is_urgent
from ...npcs.graph.town_facts import UNSAID
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.conditions import is_open
from ...npcs.world import World
from ..deeds import GRAVE
from ..moot import is_moot
from ..scruples import objects
from ..tactics import social_dice
from .backward import Backward, is_early
from .intent import Intent, reasons
from .planner import Planner
from .town import Town
from .undertaking import next_in
from .ways import Way

SPEAKERS = 2
PACE = {"agenda": 2, "want": 3}
"""Days between steps. What answers a deed, or is nearly out of time, takes two."""
BUSY = 70
"""The chance in 100 that a faction gets to an aim on a given day."""
RESPITE = 3
"""Days after one item of an agenda is over, before the next is begun."""
SETBACKS = {"agenda": 7, "want": 5}
"""Before it is given up; 3 for any other kind."""
AT_A_LOSS = 8
"""Days with no way to be seen, before it is given up."""
BROODING = 4
"""Days, for each point by which a want is grave."""
WEEK = 7


def agents_of(town: Town, faction: str) -> list[str]:
    """Those whom it names, or else its best speakers: free, and never a player's character."""
    world = town.world

    if not world.is_free(faction):
        return []
    named = [*filter(world.is_free_npc, world.faction(faction).agents)]
    members = filter(world.is_free_npc, town.members[faction])
    return named or nlargest(SPEAKERS, members, partial(social_dice, world))


def steward_of(town: Town, aim: Aim) -> str:
    """Who sees to an aim. A faction's leader answers a deed, and its agents take the agenda."""
    world = town.world
    if world.is_character(aim.who):
        return aim.who if world.is_free_npc(aim.who) else ""
    if not town.is_faction(aim.who):
        return ""
    leader = world.faction(aim.who).leader or ""
    leaders = [leader] if leader in town.free else []
    agents = sorted(agents_of(town, aim.who), key=lambda name: stable_hash(aim.story, name))
    agents.sort(key=lambda name: world.region(name) != world.region(aim.of or aim.toward))
    deed, is_written = aim.goal.deed, aim.kind in WRITTEN
    if deed and aim.of in leaders and not objects(world, aim.of, deed, is_written):
        return aim.of  # A leader needs no persuading to its own faction's agenda.
    able = [
        name
        for name in (agents + leaders if is_written else leaders + agents)
        if name != aim.of and not (deed and objects(world, name, deed, is_written))
    ]
    past = headway_of(world, aim)
    if past.by not in able:
        return next(iter(able), "")
    # One who has got nowhere for days is relieved by the next.
    is_stuck = aim.kind == "agenda" and world.calendar.day >= past.day + AT_A_LOSS - RESPITE
    relief = able[(able.index(past.by) + is_stuck) % len(able)]
    return relief if world.region(relief) == world.region(past.by) else past.by


def is_due(world: World, aim: Aim) -> bool:
    """Whether it is time for another step."""
    past, pace = headway_of(world, aim), 2 if is_urgent(world, aim) else PACE.get(aim.kind, 2)
    is_soon = past.steps and world.calendar.day < past.day + pace
    return not (is_soon or is_waiting(world, aim))


def next_aims(town: Town, faction: str, draw: int) -> list[Aim]:
    """What is urgent comes first, then mostly its agenda, roughly in order, or an answer."""
    world, today = town.world, town.world.calendar.day
    aims = aims_of(world, faction, ended_too=True)
    agenda = [aim for aim in aims if aim.kind == "agenda" and world.is_character(aim.of)]
    rested = max([0, *(aim.ended + RESPITE for aim in agenda if aim.ending)])
    ripe = [
        aim
        for rank, aim in enumerate(agenda)
        if not aim.ending and world.is_free(aim.of) and not _must_wait(world, aim)
        if today > RESPITE + (WEEK + 2) * (0 if aim.deadline or aim.terms.when else rank)
        or is_urgent(world, aim)
    ]
    made = [aim for aim in aims if aim.kind != "agenda" and not aim.ending]
    rest, luck = divmod(draw, 100)
    # What the story has just made possible does not wait behind what could be done at any time.
    ripe.sort(key=lambda aim: not (aim.terms.when and is_open(world, aim.terms, faction)))
    picked = [aim for aim in ripe if is_urgent(world, aim)]
    if luck < BUSY:
        begun = [aim for aim in ripe if headway_of(world, aim).steps]
        in_turn = begun + (ripe[: 1 + (rest % 3 == 0) + (rest % 9 == 0)][-1:] * (today >= rested))
        answer = made[rest % len(made) :][:1] if made else []
        picked += in_turn + answer if luck % 3 else answer + in_turn
    return [*{aim.address: aim for aim in picked if is_due(world, aim)}.values()][:SPEAKERS]


def _must_wait(world: World, aim: Aim) -> bool:
    """For the GM, or for something to happen that no plan would bring about."""
    return is_early(world, aim) or is_waiting(world, aim)


def pursue_an_aim(mind: Planner, is_new_too: bool = True) -> Intent | None:
    """What it has begun, or must answer, comes before what it has only long wanted."""
    world = mind.town.world
    aims = [aim for aim in aims_of(world, mind.me) if is_due(world, aim)]
    begun = [aim for aim in aims if aim.kind not in WRITTEN or headway_of(world, aim).steps]
    untouched = [a for a in aims if is_new_too and a not in begun and _is_ripe(mind, a)]
    steps = (step_toward(mind, aim) for aim in (*mind.some(begun, 3), *untouched[:3]))
    return next(filter(None, steps), None)


def _is_ripe(mind: Planner, want: Aim) -> bool:
    """What its faction has on the agenda waits its turn there, and a grave want is brooded over."""
    world, deed = mind.town.world, want.goal.deed
    for side in world.factions(mind.me):
        if any(
            (a.of, a.goal.contested) == (want.of, want.goal.contested) for a in aims_of(world, side)
        ):
            return False
    stock = mind.town.stock_for(deed, want.of or mind.me) if deed else None
    is_grave = stock and stock.gravity >= GRAVE and not want.deadline
    return not (stock and is_grave and world.calendar.day <= BROODING * (stock.gravity + 1 - GRAVE))


def step_toward(mind: Planner, aim: Aim) -> Intent | None:
    if any(plot.storyline == aim.story for plot in mind.plots):
        return None
    if is_moot(mind.town.world, aim):
        return _quitting(mind, aim, Phrase("why.moot"))
    mind.mood = headway_of(mind.town.world, aim).whim or mind.rng.getrandbits(24)
    return first_step(mind, aim, Backward(mind, aim).way())


def first_step(mind: Planner, aim: Aim, way: Way | None) -> Intent | None:
    """Or giving up, after too many setbacks, or too long with no way to be seen."""
    world, most = mind.town.world, SETBACKS.get(aim.kind, 3)
    if aim.kind in WRITTEN and is_vetoed(world, aim.of or mind.me, aim.goal, mind.me):
        return None  # It stays open, for the table or for when the veto is lifted.
    past, is_for_player = headway_of(world, aim), world.is_player(aim.of)
    if way and way.is_in_hand:
        return None
    if way and ((past.setbacks < most and past.steps < 3 * most) or is_for_player):
        step = _explained(mind, aim, way, past, past.but(whim=mind.mood, by=mind.me))
        return step if mind.will(step) else None
    patience = AT_A_LOSS + RESPITE * (aim.kind == "agenda")
    is_lost = world.calendar.day >= max(past.day, aim.day) + patience
    if is_for_player or not (way or (is_lost and (past.steps or aim.kind == "agenda"))):
        return None
    why = Phrase("why.setbacks" if way else "why.no way", me=mind.me, aim=aim.phrase)
    return evolve(_quitting(mind, aim, why), rests_on=_grounds(world, aim, past))


def _quitting(mind: Planner, aim: Aim, why: Phrase) -> Intent:
    faction = aim.who if aim.who != mind.me else ""
    return Intent("quit", mind.me, "", why, faction=faction, aim=aim, storyline=aim.story)


def _grounds(world: World, aim: Aim, past: Headway) -> tuple[Fact, ...]:
    """A step follows from the last, and the first from whatever gave rise to the aim."""
    return (past,) if past.steps else () if aim.kind in WRITTEN else (aim,)


def _explained(mind: Planner, aim: Aim, way: Way, past: Headway, headway: Headway) -> Intent:
    step, *rest = way.steps
    plan = tuple(map(phrase_of, rest))
    return evolve(
        step,
        why=why_of(mind, aim, step, plan),
        faction=aim.who if aim.who != mind.me else "",
        rests_on=(*step.rests_on, *_grounds(mind.town.world, aim, past)),
        aim=aim,
        storyline=aim.story,
        plan=plan,
        purpose=_purpose(aim, step, rest),
        headway=headway,
    )


def _purpose(aim: Aim, step: Intent, rest: Sequence[Intent]) -> Phrase | None:
    """What a step is for, if that is not plain from the step. It follows "to"."""
    ends = [each for each in rest if each.goal and each.goal != step.goal and each.kind != "pump"]
    if not ends:
        return None
    last = next(each for each in ends if each.goal == ends[-1].goal)
    doer = last.other if last.kind == "enlist" else last.actor if last.is_own else last.target
    return Phrase("purpose", doer=doer if doer != step.actor else "", goal=last.goal)


def why_of(mind: Planner, aim: Aim, step: Intent, plan: tuple[Phrase, ...] = ()) -> Phrase:
    """The aim, its cause, this step unless it only repeats the aim, and the steps to come."""
    cause = aim.why
    if not cause and aim.who == mind.me:
        feeling, is_felt = mind.feeling(aim.toward)
        cause = feeling if is_felt else mind.why("wanted") if aim.kind == "want" else None
    cause = cause or (Phrase("why.agenda", faction=aim.who) if aim.kind == "agenda" else None)
    reason = step.why if step.why is not UNSAID else None
    slots = {"cause": cause, "step": phrase_of(step), "reason": reason, "plan": plan}
    return Phrase("why.plan", aim=aim.phrase, **slots, is_the_aim=step.goal == aim.goal)


def phrase_of(step: Intent) -> Phrase:
    names = {"actor": step.actor, "target": step.target, "other": step.other}
    kind = "look" if step.kind == "search" and step.goal else step.kind
    return Phrase(f"step.{kind}", **names, goal=step.goal, by_letter=step.by_letter)


def aim_behind(world: World, storyline: str, who: str, node: str) -> Aim | None:
    """The open aim, of a character or its factions, that a plot or an errand serves."""
    owners = (who, *world.factions(who)) if storyline else ()
    aims = [aim for owner in owners for aim in aims_of(world, owner) if aim.story == storyline]
    return max(aims, key=lambda aim: node in (aim.toward, aim.of), default=None)


def carry_on(mind: Planner) -> Intent | None:
    """Get on with a deed that it has undertaken."""
    for plot in mind.town.world.out(Plot, mind.me):
        if step := next_in(mind, plot):
            deed = Intent("do", mind.me, plot.toward, UNSAID, Goal.task(plot.deed))
            plan = () if step.kind == "do" else (phrase_of(deed),)
            sent = mind.why("sent", sender=plot.asker) if plot.asker else UNSAID
            step = evolve(step, why=reasons(sent, step.why), plan=plan)
            if aim := aim_behind(
                mind.town.world, plot.storyline, plot.asker or mind.me, plot.toward
            ):
                step = evolve(step, aim=aim, why=why_of(mind, aim, step, plan))
            return evolve(step, why=mind.why("resolved")) if step.why is UNSAID else step
    return None


def plan_for(world: World, aim: Aim, town: Town | None = None) -> list[Phrase]:
    """The steps by which its owner now means to win an aim, if it sees any. Nothing is changed."""
    town = town or Town(world)
    if aim.ending or is_moot(world, aim) or not (steward := steward_of(town, aim)):
        return []
    mind = Planner(town, steward, Random(0))
    if begun := [plot for plot in mind.plots if plot.storyline == aim.story]:
        return [phrase_of(Intent("do", p.who, p.toward, UNSAID, Goal.task(p.deed))) for p in begun]
    if aim.needs:
        return [phrase_of(Intent("rally", steward, aim.of, UNSAID, aim.goal))]
    mind.mood = headway_of(world, aim).whim
    way = Backward(mind, aim).way()
    return [*map(phrase_of, way.steps)] if way else []
