"""What an NPC does about claims with a scene of its own: slander, gossip, and checking."""

from attrs import evolve

from ...npcs.graph.aims import aims_of
from ...npcs.graph.beliefs import Belief
from ...npcs.knowledge.truth import grounds
from ...npcs.sheets.claim import Claim
from ...rules.acts import HOSTILE_VERBS
from ..deeds import stock_of, ways_to
from .hands import GREAT
from .intent import Intent, Kind, reasons
from .lies import slanders, who_would_know
from .planner import Planner


def turn_a_friend(mind: Planner) -> Intent | None:
    """Tell someone that a foe has wronged them or theirs. Best of all, one of the foe's friends."""
    known, me = mind.known, mind.me
    aims = {
        aim.toward: aim
        for aim in aims_of(mind.town.world, me)
        if aim.goal.deed and aim.goal.deed.act.verb in HOSTILE_VERBS
        if known.is_character(aim.toward) and aim.toward not in mind.friends
    }
    foes = dict.fromkeys((*mind.some([*aims], 1), *mind.some(mind.foes, 2)))
    for foe in filter(known.is_free, foes):
        options = [
            (chance * (2 + known.regard(name, foe)) * mind.rng.uniform(0.7, 1), name, claim)
            for name in mind.some(mind.circle)
            if name not in (foe, *mind.foes) and (mind.is_fellow(foe) or not mind.is_fellow(name))
            if known.regard(name, foe) >= 0 and not mind.tries(name, f"slander {foe}")
            for chance, claim in slanders(known, me, name, foe)
        ]
        if options:
            _, name, claim = max(options, key=lambda option: option[0])
            claim, aim = _embroidered(mind, claim, name), aims.get(foe)
            cause = mind.why("out to", aim=aim.phrase) if aim else mind.feeling(foe)[0]
            story = aim.story if aim else f"{mind.rng.getrandbits(24):06x}"
            why = reasons(cause, mind.why("deceitful"))
            return Intent("slander", me, name, why, other=foe, storyline=story, claim=claim)
    return None


def _embroidered(mind: Planner, claim: Claim, hearer: str) -> Claim:
    """A wrong is given particulars, of a kind that the foe could have done unseen."""
    world, tales = mind.town.world, []
    for deed in ways_to(world, mind.known, claim.act, claim.who) if claim.kind == "deed" else ():
        stock = stock_of(world, deed)
        if not stock or stock.seen == "public" or stock.status or "$" in stock.did:
            continue
        if "violent" in stock.tags and mind.known.influence(claim.who) >= GREAT:
            continue  # Nobody would believe that one so great had come to blows.
        # One would have noticed being attacked.
        is_plausible = hearer != claim.toward or {"sly", "violent"} & {*stock.tags} == {"sly"}
        if is_plausible and stock.gravity >= world.house.serious_wrong:
            tales.append(evolve(claim, words=stock.did, like=deed.like))
    return mind.rng.choice(tales or [claim])


def pass_it_on(mind: Planner, belief: Belief) -> Intent | None:
    """To someone close by, and never to those whom it came by or the one whom it is about."""
    claim, known = belief.claim, mind.known
    told = {each.who for each in known.into(Belief, belief.toward) if each.claim == claim}
    told |= {claim.who, *_came_by(mind, belief)}
    hearers = [name for name in mind.circle if name not in told]
    # The one who is said to have been wronged ought to know.
    for name in sorted(mind.some(hearers, 3), key=lambda each: each != claim.toward):
        gossip = _about(mind, "gossip", name, belief)
        if mind.untried(gossip):
            return gossip
    return None


def _came_by(mind: Planner, belief: Belief) -> list[str]:
    """A tale is told with the names of those who told it before."""
    heard = [b for b in mind.town.world.into(Belief, belief.toward) if b.claim == belief.claim]
    tellers = [belief.source]
    for teller in tellers:
        tellers += [b.source for b in heard if b.who == teller and b.source not in tellers]
    return tellers


def look_into_it(mind: Planner, belief: Belief) -> Intent | None:
    if not grounds(mind.known, mind.me, belief.claim):
        return None  # It has been found false since the morning.
    for name in who_would_know(mind.known, belief):
        asked = _about(mind, "verify", name, belief)
        if mind.can_meet(name) and mind.untried(asked):
            return asked
    return None


def _about(mind: Planner, kind: Kind, target: str, belief: Belief) -> Intent:
    claim, story = belief.claim, belief.storyline
    why = mind.why("had it", source=belief.source, claim=claim, is_held=belief.is_held)
    return Intent(
        kind, mind.me, target, why, None, claim.who, "", (belief,), storyline=story, claim=claim
    )
