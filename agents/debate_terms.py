"""What each side of a debate brings to the machine, worked out once from the graph."""

from attrs import define, field

from ..npcs.graph.bargain import bargain_for
from ..npcs.graph.ties import Scrutiny
from ..npcs.sheets.goal import Goal
from ..npcs.sheets.phrase import Phrase
from ..npcs.terms.debate import pile_of
from ..npcs.terms.defense import Argument, unframed
from ..npcs.terms.judging import MOTIVATION, PARADIGM
from ..npcs.terms.leverage import footing
from ..npcs.terms.pools import across_bridge, attack_pool, reading_pool
from ..npcs.world import World
from ..rules.acts import Virtue
from ..rules.debate import Debater
from ..rules.queue import queued
from ..rules.ratings import Pair
from . import tactics, wants

Frame = tuple[str, ...]


@define
class Arguer:
    """The names behind one side's numbers."""

    name: str
    foe: str
    goal: Goal | None
    dice: int = 0
    """For a Charm or a stunt."""
    pair: Pair | None = None
    ruling: Argument = Argument()
    """For the Virtues that the GM adds or strikes."""
    worth: dict[Frame, int] = field(factory=dict)
    """The dice that each framing truly takes off."""
    lever: Frame = ()
    guesses: list[Frame] = field(factory=list)
    resisted_by: tuple[Virtue, ...] = ()


def set_against(world: World, person: Arguer, me: Debater, them: Debater, pair: Pair) -> None:
    """The terms of one side's goal: its own for attacking, and the other's for defending."""
    name, foe, goal = person.name, person.foe, person.goal
    assert goal
    sheet, pile = world.sheet(name), pile_of(world, name, foe, goal)
    resists = unframed(world, foe, goal, person.ruling)
    person.resisted_by = resists.virtues
    me.dice = attack_pool(world, name, pair, person.dice).dice
    # An NPC that has no dice only listens. A player may try all the same.
    me.has_goal = int(me.dice > 0 or sheet.pc)
    me.dice_seen = tactics.presumed_dice(world.seen_by(foe).sheet(name), tactics.DEBATE_PAIRS)
    me.difficulty = across_bridge(world, name, foe)
    me.reading = reading_pool(
        world, name, tactics.best_pairs(sheet, tactics.READING_PAIRS, mega_counts=False)[0]
    ).dice
    me.stake = wants.goal_stake(world.seen_by(name), name, foe, goal)
    me.has_read = int(world.get(Scrutiny, name, foe) is not None)
    me.obligations, me.noticed = pile.obligations, int(pile.noticed and pile.obligations > 0)
    them.aware |= me.noticed
    them.defense, them.hiding = resists.base, tactics.hiding_pool(world, foe).dice
    them.idle_virtues = 0 if world.sheet(foe).has_paradigm else len(resists.virtues)
    them.price = wants.price_of_giving_in(world, foe, goal, name)
    me.footing, them.footing = footing(world, name, foe), footing(world, foe, name)
    if goal.deed and (bargain := bargain_for(world, name, foe, goal.deed)):
        them.offer, them.menace = bargain.offer, bargain.menace
    them.face = wants.face_price(world, foe, name)
    size_up(world, person, me, them)


def size_up(world: World, person: Arguer, me: Debater, them: Debater) -> None:
    """What one side takes the other to be, by all that it has learned."""
    assert person.goal
    known = world.seen_by(person.name)
    theirs = known.sheet(person.foe)
    seen = tactics.framings(known, person.name, person.foe, person.goal)
    # What has been learned may suggest a framing that could not be thought of before.
    worth = tactics.framings(world, person.name, person.foe, person.goal, known)
    person.guesses += [frame for frame in worth if frame not in person.worth]
    person.worth |= worth
    them.defense_seen = unframed(known, person.foe, person.goal).base
    them.wits_seen = theirs.attribute("wits")
    them.hiding_seen = tactics.best_dice(theirs, tactics.HIDING_PAIRS)
    best = max(seen, key=seen.__getitem__)
    if seen[best] > me.lever_seen:
        person.lever, me.lever, me.lever_seen = best, person.worth.get(best, 0), seen[best]
    line_up(person, me, [frame for frame in person.guesses if not seen.get(frame)])


def line_up(person: Arguer, me: Debater, guesses: list[Frame]) -> None:
    person.guesses, me.guesses = guesses, len(guesses)
    me.finds = queued([person.worth[frame] for frame in guesses])


def framed_on(frame: Frame, whose: str = "") -> Phrase:
    if frame in ((MOTIVATION,), (PARADIGM,)):
        return Phrase(f"frame.{frame[0]}", whose=whose)
    return Phrase("frame.traits", whose=whose, nodes=frame)
