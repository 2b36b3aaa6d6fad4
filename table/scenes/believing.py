"""Coming to believe a claim, and finding out the truth of it."""

from ...npcs.graph.beliefs import Belief, edge_of
from ...npcs.graph.claim_parsing import claim_of
from ...npcs.graph.states import Guise
from ...npcs.graph.ties import Knowable, Secret
from ...npcs.knowledge.truth import is_firsthand, is_true, shows, wearer_of
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import lying_to
from ...npcs.sheets.names import EVERYONE
from ...npcs.world import World
from ..engine.table import Table
from .claim_events import FoundOut, LieExposed
from .deeds import come_to_light
from .word import note_word


def believe(table: Table, belief: Belief) -> None:
    """Whatever it rules out is now in doubt. A player's character only keeps what it found."""
    world, who, claim = table.world, belief.who, belief.claim
    if world.sheet(who).pc:
        return world.put(belief)
    for rival in world.out(Belief, who):
        if rival.is_held and claim.rules_out(rival.claim):
            world.put(rival.but(taken="doubted"))
    world.put(belief.but(taken="believed", is_despite=shows(world, claim, who) is False))
    if claim.kind == "secret":
        # A true one is a weapon, as it would be however it was learned.
        _let_in_on(world, who, claim)
    return None


def _let_in_on(world: World, who: str, claim: Claim) -> None:
    edge = edge_of(claim)
    there = edge and world.get(type(edge), *edge.address[1:])
    if isinstance(there, Knowable) and not claim.is_denial:
        world.put(there.told(who))
    world.put(*(each.told(who) for each in world.out(Secret, claim.who) if claim_of(each) == claim))


def read_sincerity(table: Table, said: Belief) -> bool:
    """A reading shows whether the source meant it, and not whether the source was mistaken."""
    if said.is_firsthand_lie:
        expose_lie(table, said, is_told=False)
    else:
        believe(table, said.but(found="meant"))
    return not said.is_firsthand_lie


def settle(table: Table, belief: Belief) -> bool:
    """The one who heard a claim learns whether it is true, which is returned."""
    world, who, claim = table.world, belief.who, belief.claim
    if not (is_so := is_true(world, belief)) and belief.liar:
        expose_lie(table, belief)
        return False
    table.record(FoundOut(who, "", claim, outcome="true" if is_so else "false"))
    for each in (each for each in world.out(Belief, who) if each.claim == claim):
        if not is_so:
            world.put(_disproved(each))
            continue
        believe(table, each.but(found="true"))
        _let_in_on(world, who, claim)
        if each.found != "true":
            _note_word(table, each.source, [who], held=True)
    return is_so


def notice_contradictions(table: Table) -> None:
    """Each night, NPCs square what they believe with what they have since seen for themselves."""
    world = table.world
    for belief in world.every(Belief) if world.believers else ():
        who, claim = belief.who, belief.claim
        if belief.is_held and claim.who and world.get(Belief, *belief.address[1:]) == belief:
            is_belied = not belief.is_despite and shows(world, claim, who) is False
            if (is_belied or is_firsthand(world, who, claim)) and not is_true(world, belief):
                settle(table, belief)


def expose_lie(table: Table, found: Belief, is_told: bool = True) -> None:
    """The one who holds this has found out who made it up.

    Ruling: word of that reaches every NPC who had it from that liar, at first hand or not.
    """
    world, finder, claim, face = table.world, found.who, found.claim, found.liar
    present = table.present(finder)
    tainted = [
        each
        for each in world.every(Belief)
        if (each.claim, each.liar) == (claim, face) and each.found != "false"
        if each.who in present or EVERYONE in present or not world.sheet(each.who).pc
    ]
    world.put(*map(_disproved, (found, *tainted)))
    undeceived = sorted({each.who for each in tainted if each.is_held} - {finder})
    witnesses = [*dict.fromkeys((*present, *(each.who for each in tainted)))]
    if is_told or undeceived:
        exposed = LieExposed(finder, face, claim, tuple(undeceived))
        table.record(exposed, only=witnesses, in_person=[finder])
    if not wearer_of(world, face):
        return
    _note_word(table, face, witnesses, held=False)
    slandered = claim.who if claim.credit < 0 and claim.who != face else ""
    duped = {each.who for each in (found, *tainted) if each.source == face}
    for name in sorted(duped or {finder}):
        come_to_light(table, face, lying_to(name, slandered), witnesses)


def _disproved(belief: Belief) -> Belief:
    """It is kept, so that the same story is not believed again."""
    return belief.but(taken="heard" if belief.taken == "heard" else "doubted", found="false")


def _note_word(table: Table, face: str, hearers: list[str], held: bool) -> None:
    """Under the face that was worn when the word was given."""
    world = table.world
    if speaker := wearer_of(world, face):
        worn = world.of(Guise, speaker).persona
        world.amend(Guise, speaker, persona="" if face == speaker else face)
        note_word(table, speaker, hearers, "claim", held)
        world.amend(Guise, speaker, persona=worn)
