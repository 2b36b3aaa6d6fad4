"""Telling someone that a thing is so, and checking what one has been told."""

from contextlib import suppress
from typing import Annotated

from ...npcs.files.building import belief_of
from ...npcs.files.claim_parsing import parse_claim
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.cast import Cast
from ...npcs.sheets.character import WrittenBelief
from ...npcs.sheets.claim import Claim
from ...npcs.world import World
from ...rules.errors import SuasionError, quoted
from ...rules.words import folded
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes import claims, verifying
from . import signatures as arg
from .names import find_two
from .signatures import Help, operation


@resumable
@operation
def claim(
    table: Table,
    actor: str,
    target: str,
    claim: str | Claim,
    *,
    is_lie: arg.Lie = None,
    dice: arg.Dice = 0,
) -> Scene[claims.Taking]:
    """`actor` tells `target` that something is so, and an NPC believes it or does not."""
    actor, target = find_two(table.world, actor, target)
    said = claim if isinstance(claim, Claim) else parse_claim(table.world, claim, actor, target)
    return claims.tell(table, actor, target, said, is_lie, dice)


@resumable
@operation
def verify(
    table: Table,
    name: str,
    claim: str = "",
    *,
    asking: Annotated[str, Help("Who is asked; or else whoever would know.", "NAME")] = "",
    proof: Annotated[bool, Help("They come upon the truth, with no dice.")] = False,
) -> Scene[verifying.Finding]:
    """`name` checks something that they have been told. A few of its words will do."""
    world = table.world
    who, informant = world.find(name), asking and world.find(asking)
    return verifying.verify(table, who, _meant(world, who, claim), informant, proof)


def _meant(cast: Cast, who: str, typed: str, checked_too: bool = False) -> Claim:
    standing = (b for b in cast.out(Belief, who) if checked_too or b.found != "false")
    heard = [*dict.fromkeys(each.claim for each in standing)]
    if not heard:
        raise SuasionError(f"{who} has been told nothing that is left to check.")
    words = {*folded(typed).replace('"', " ").split()}
    fitting = [c for c in heard if words <= {*folded(str(c)).replace('"', " ").split()}]
    # To check a claim is to check its denial too.
    fitting = [each for each in fitting if not (each.is_denial and each.denied in fitting)]
    if len(fitting) == 1:
        return fitting[0]
    with suppress(SuasionError):
        if (parsed := parse_claim(cast, typed, who)) in heard:
            return parsed
    listed = " or ".join(quoted(each) for each in (fitting or heard)[:6])
    raise SuasionError(f"say which of the claims that {who} has heard: {listed}.")


def set_belief(world: World, who: str, typed: str, remove: bool = False) -> tuple[str, str, str]:
    """By fiat. Returns the key, with its value before and after."""
    if remove:
        claim = _meant(world, who, typed, checked_too=True)
        world.drop(*(each for each in world.out(Belief, who) if each.claim == claim))
        return "believes", str(claim), "nothing"
    belief = belief_of(world, who, WrittenBelief(typed))
    world.drop(*(each for each in world.out(Belief, who) if belief.claim.rules_out(each.claim)))
    world.put(belief)
    return "believes", "nothing", str(belief.claim)
