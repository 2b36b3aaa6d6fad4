"""Telling someone that a thing is so, and how they take it."""

from collections.abc import Iterable
from typing import Literal

from ...agents import tactics
from ...npcs.graph.beliefs import Belief
from ...npcs.knowledge.disguises import taken_for
from ...npcs.knowledge.hearsay import hear_of
from ...npcs.knowledge.truth import (
    grounds,
    heard_from,
    is_firsthand,
    is_lying,
    liar_behind,
    wearer_of,
)
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import LYING
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.references import spelled_out
from ...npcs.terms.claims import Parts, chance_to_believe, foregone, weighing, with_hunch
from ...rules.dice import net_successes
from ...rules.reading import COSTS
from ..engine.checks import check_alive, check_two
from ..engine.rolling import HIDING, opposed, roll_die
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from .believing import believe, expose_lie
from .claim_events import Claimed, RolledBelief, TookClaim
from .deeds import pay_for

Taking = Literal["believed", "doubted", "caught", "heard"]
"""How a hearer takes a claim. A player's character has only `heard` it."""
TESTING = Phrase("for.testing")


@resumable
def tell(
    table: Table,
    speaker: str,
    hearer: str,
    claim: Claim,
    is_lie: bool | None = None,
    dice: int = 0,
) -> Scene[Taking]:
    """Unless `is_lie` says, it is a lie if the speaker has no grounds for it.

    An NPC tests it, and weighs who says it. Those who overhear only weigh it.
    """
    world = table.world
    before = heard_before(table, speaker, hearer, claim)
    said, *overheard = state(table, speaker, hearer, claim, is_lie)
    taken: Taking
    if world.sheet(hearer).pc:
        taken = "heard"
    elif before and before.taken != "heard":
        # To say it again is no new reason to believe it.
        taken = before.taken
        table.record(TookClaim(hearer, speaker, claim, outcome=taken))
    else:
        net = yield from put_to_the_test(table, speaker, hearer, dice)
        taken = yield from weigh(table, said, speaker, net)
    for each in overheard:
        if not world.sheet(each.who).pc and world.current(each) == each:
            yield from weigh(table, each, speaker)
    return taken


def heard_before(table: Table, speaker: str, hearer: str, claim: Claim) -> Belief | None:
    return heard_from(table.world, hearer, taken_for(table.world, hearer, speaker), claim)


def state(
    table: Table, speaker: str, hearer: str, claim: Claim, is_lie: bool | None = None
) -> list[Belief]:
    """Only say it, for a reading to test. Returns what each has heard, the hearer first."""
    check_two(speaker, hearer)
    check_alive(table.world, speaker, hearer)
    world = table.world
    is_lie = is_lying(world, speaker, claim) if is_lie is None else is_lie
    # A toll of its own in the log would show, by a gap in the numbers, that this is a lie.
    kept, table.keeps_details = table.keeps_details, False
    try:
        paid = pay_for(table, speaker, LYING, is_chosen=False) if is_lie else 0
    finally:
        table.keeps_details = kept
    table.record(Claimed(speaker, hearer, claim, is_lie, paid))
    present = table.present(hearer)
    for name in (speaker, *present):
        hear_of(world, name, spelled_out(world.hidden, claim.words))
    others = (name for name in present if name not in (speaker, EVERYONE))
    return hear(table, speaker, others, claim, is_lie)


def hear(
    table: Table, speaker: str, hearers: Iterable[str], claim: Claim, is_lie: bool
) -> list[Belief]:
    world, heard = table.world, []
    had = grounds(world, speaker, claim)
    for who in hearers:
        source = taken_for(world, who, speaker)
        liar = liar_behind(world, speaker, source, claim, is_lie)
        said = Belief.held_by(who, claim, source, taken="heard", liar=liar, day=world.calendar.day)
        said = said.but(storyline=had.storyline if had else table.storyline)
        before = heard_from(world, who, source, claim)
        if not before or before.taken == "heard":
            world.put(said)
        heard.append(said)
    return heard


def put_to_the_test(table: Table, speaker: str, hearer: str, dice: int = 0) -> Scene[int]:
    """A reading's roll, which buys nothing else and leaves the scene's own reading free."""
    world, both = table.world, (speaker, hearer)
    testing = tactics.testing_pool(world, hearer)
    guard = tactics.claiming_pool(world, speaker, hearer, dice)
    rolled = yield from opposed(table, hearer, TESTING, testing, both, is_critical=False)
    hidden = yield from opposed(table, speaker, HIDING, guard, both, is_critical=False)
    return net_successes(rolled.successes, hidden.successes, 0)


def weigh(table: Table, said: Belief, speaker: str, net: int = 0) -> Scene[Taking]:
    """The die is rolled whatever the hearer knows, so that the speaker cannot tell by that."""
    world, who, claim = table.world, said.who, said.claim
    is_read, parts = net >= COSTS["truth"], weighing(world, who, said.source, claim)
    parts = with_hunch(world, parts, net, said.is_firsthand_lie)
    chance = chance_to_believe(world, parts)
    face = yield from roll_die(table, who, "to believe it", 100)
    known = foregone(world, who, said.source, claim, said.liar, is_read)
    taken, cause = known or ("believed" if face <= chance else "doubted", None)
    if table.keeps_details:
        table.record(RolledBelief(who, "", face, chance, _listed(parts), cause), only=[who])
    table.record(TookClaim(who, speaker, claim, outcome=taken))
    if taken == "caught":
        expose_lie(table, said)
    elif is_firsthand(world, who, claim) or who == wearer_of(world, said.liar):
        world.drop(said)
    elif taken == "believed":
        believe(table, said.but(found="meant" if is_read else ""))
    else:
        world.put(said.but(taken="doubted"))
    return taken


def _listed(parts: Parts) -> tuple[Phrase, ...]:
    return tuple(Phrase("modifier", what=what, amount=amount) for what, amount in parts)
