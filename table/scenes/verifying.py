"""Checking a claim, by asking someone who would know."""

from typing import Literal

from ...agents.planning.lies import who_would_know, would_lie
from ...npcs.graph.beliefs import Belief, claim_of
from ...npcs.graph.ties import Membership, Secret
from ...npcs.knowledge.disguises import taken_for
from ...npcs.knowledge.truth import grounds, is_firsthand, is_true, shows, wearer_of
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.reading import COSTS
from ..engine.checks import check_two
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from .believing import believe, read_sincerity, settle
from .claim_events import Inquired
from .claims import heard_before, put_to_the_test, state, weigh
from .events import Learnt

Finding = Literal["true", "false", "exposed", "misled", "open"]
"""`exposed` is false, with a liar to blame. One who is `misled` has believed a lying answer."""


@resumable
def verify(
    table: Table, who: str, claim: Claim, informant: str = "", has_proof: bool = False
) -> Scene[Finding]:
    """The answer is a claim like any other, and a guilty party may lie in its turn."""
    world = table.world
    if not (belief := grounds(world, who, claim)):
        raise SuasionError(f"{who} has no such claim to check. See what they have been told.")
    if has_proof or is_firsthand(world, who, claim):
        return _settled(table, belief)
    informant = informant or next(who_would_know(world.seen_by(who), belief), "")
    if not informant:
        raise SuasionError(f"{who} can think of nobody who would know. Name someone to ask.")
    check_two(who, informant)
    if world.sheet(informant).pc:
        raise SuasionError(f"{informant} is a player's character. Have them answer with a claim.")
    knows = _view(table, informant, belief)
    is_new = knows is not None
    says = bool(knows) != (is_lie := is_new and _covers_up(table, informant, belief, bool(knows)))
    answer = claim if says else claim.denied
    if is_new and not is_lie and _is_own_secret(world, informant, answer):
        table.record(Inquired(who, informant, claim, outcome="silent"))
        return "open"
    before = heard_before(table, informant, who, answer) if is_new else None
    if before and before.day == world.calendar.day:
        is_new = before.taken == "heard" and not world.sheet(who).pc
    outcome = "asked" if is_new else "again" if before else "in vain"
    table.record(Inquired(who, informant, claim, outcome=outcome))
    if not is_new:
        return "open"
    said = state(table, informant, who, answer, is_lie)[0]
    net = yield from put_to_the_test(table, informant, who)
    if world.sheet(who).pc:
        if net < COSTS["truth"]:
            return "open"
        is_meant = read_sincerity(table, said)
        found = Phrase("found.truth", about=said.source, is_meant=is_meant, claim=answer)
        table.record(Learnt(who, informant, found, outcome="truth"), only=[who])
    else:
        # To ask at all is to have an open mind.
        held = [each for each in world.out(Belief, who) if each.is_held and each.claim == claim]
        world.put(*(each.but(taken="doubted") for each in held))
        taken = yield from weigh(table, said, informant, net)
        if taken == "doubted":
            world.put(*held)
            return "open"
        if taken == "believed" and is_lie:
            return "misled"
    if not (belief := world.current(belief)) or belief.found == "false":
        return "exposed"
    if knows == is_true(world, belief):
        return _settled(table, belief)
    believe(table, said)
    return "misled"


def _settled(table: Table, belief: Belief) -> Finding:
    return "true" if settle(table, belief) else "exposed" if belief.liar else "false"


def _view(table: Table, informant: str, belief: Belief) -> bool | None:
    """Whether someone takes a claim to be true, or None if they cannot say."""
    world, claim = table.world, belief.claim
    for each in world.out(Belief, informant):
        if each.is_held and (each.claim == claim or each.claim.rules_out(claim)):
            return each.claim == claim
    # Ruling: asked outright, someone knows whether a thing was done to them.
    is_concerned = claim.kind == "deed" and informant == wearer_of(world, claim.toward)
    is_author = informant == wearer_of(world, belief.liar) or (
        not claim.who and informant == wearer_of(world, belief.source)
    )
    if is_concerned or is_author or is_firsthand(world, informant, claim):
        return is_true(world, belief)
    return shows(world, claim, informant)


def _is_own_secret(world: World, who: str, answer: Claim) -> bool:
    """One who will not lie need not confess."""
    kept = (each for each in world.out(Secret, who) if EVERYONE not in each.known_by)
    return answer.kind == "secret" and any(claim_of(each) == answer for each in kept)


def _covers_up(table: Table, informant: str, belief: Belief, is_so: bool) -> bool:
    """A liar sticks to its story, and whoever has something to hide denies it, if it can lie."""
    world, claim = table.world, belief.claim
    if belief.liar == taken_for(world, belief.who, informant):
        return not is_so
    fact = claim if is_so else claim.denied
    place = fact.kind == "member" and world.get(Membership, fact.who, fact.toward)
    is_damaging = fact.credit < 0 or bool(place and EVERYONE not in place.known_by)
    is_shielded = informant == fact.who or world.is_close(informant, fact.who)
    return is_damaging and is_shielded and would_lie(world, informant, table.personality(informant))
