"""Coming to believe a claim, and finding out the truth of it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from ...agents.new_aims import aim_kinds
from ...npcs.graph.aims import WRITTEN, aims_of, story_id
from ...npcs.graph.beliefs import Belief, claim_of, edge_of
from ...npcs.graph.ties import Knowable, Secret, Trait
from ...npcs.graph.town_facts import Stirred
from ...npcs.graph.turns import Grudge, Turn
from ...npcs.graph.word import word_of
from ...npcs.knowledge.disguises import wearing
from ...npcs.knowledge.truth import is_firsthand, is_true, shows, wearer_of
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.deed import lying_to
from ...npcs.sheets.effects import DOER, Effects
from ...npcs.sheets.names import EVERYONE
from ...npcs.world import World
from ..consequences.aims import end
from ..consequences.shocks import grieve
from ..consequences.tidings import news_claimed, story_of
from ..engine.table import Table
from .claim_events import FoundOut, LieExposed
from .deeds import perform
from .outcomes import answer_now, apply, learn_of
from .word import note_word


def believe(table: Table, belief: Belief) -> None:
    """Whatever it rules out is now in doubt. A player's character only keeps what it found."""
    world, who, claim = table.world, belief.who, belief.claim
    if world.sheet(who).pc:
        return world.put(belief)
    heard, known = world.out(Belief, who), shows(world, claim, who)
    if belief.found != "true" and any(b.claim == claim and b.found == "false" for b in heard):
        return world.put(belief.but(taken="doubted"))
    held = [each for each in heard if each.is_held]
    world.put(*(each.but(taken="doubted") for each in held if claim.rules_out(each.claim)))
    earlier = (each for each in heard if each.claim == claim and each.had_grudge is not None)
    if first := next(earlier, None):
        kept = {key: getattr(first, key) for key in ("is_despite", "had_grudge", "storyline")}
        return world.put(belief.but(taken="believed", **kept))
    belief = belief.but(taken="believed", is_despite=known is False)
    world.put(belief := belief.but(had_grudge=bool(_grudges(world, who, claim.who))))
    if claim.kind == "secret":
        # A true one is a weapon, as it would be however it was learned.
        _let_in_on(world, who, claim)
    elif claim.kind in ("deed", "intent") and not (claim.is_denial or known):
        _take_to_heart(table, belief)
    elif claim.how == "dead" and not (claim.is_denial or known or world.setting.is_apart):
        story = belief.storyline or story_id(claim.matter, belief.day)
        world.put(belief := belief.but(storyline=story))
        grieve(table, belief)
        answer_now(table)
    return None


def _take_to_heart(table: Table, belief: Belief) -> None:
    """As if it were news."""
    world, claim = table.world, belief.claim
    news = news_claimed(world, claim, belief.source)
    news = news.but(storyline=belief.storyline, day=belief.day)
    news = news.but(storyline=story_of(news))
    world.put(belief.but(storyline=news.storyline))
    if claim.kind == "deed" or claim.credit < 0:
        learn_of(table, news, [belief.who], is_threat=claim.kind == "intent", teller=belief.source)


def _grudges(world: World, who: str, toward: str) -> list[Trait]:
    return [trait for trait in world.between(Trait, who, toward) if trait.stance.regard < 0]


def _give_up(table: Table, belief: Belief) -> None:
    """It is kept, so that it is not believed again; but what came of believing it goes."""
    world, who, claim = table.world, belief.who, belief.claim
    world.put(belief.but(taken="heard" if belief.taken == "heard" else "doubted", found="false"))
    if claim.kind == "status":
        world.drop(*(each for each in world.between(Turn, who, claim.who) if each.kind == "grief"))
        for aim in aims_of(world, who):
            if aim.kind in aim_kinds("loss") and aim.storyline == belief.storyline:
                end(table, aim, "pointless")
    if not (belief.storyline and claim.kind in ("deed", "intent")) or belief.taken == "heard":
        return
    for owner in (who, *world.factions(who)):
        answers: list[Turn | Grudge] = [*world.between(Turn, owner, claim.who)]
        answers += world.between(Grudge, owner, claim.who)
        for answer in (each for each in answers if each.storyline == belief.storyline):
            world.drop(answer)
            if isinstance(answer, Grudge):
                _restore_standing(table, answer)
        for aim in aims_of(world, owner):
            is_answer = aim.kind not in WRITTEN and aim.storyline == belief.storyline
            if is_answer and aim.day >= belief.day and aim.toward in (claim.who, claim.toward):
                end(table, aim, "pointless")
    world.drop(*(each for each in world.between(Stirred, who, claim.who) if each.act == claim.act))
    if belief.had_grudge is False:
        gained = (trait for trait in _grudges(world, who, claim.who) if trait.gained)
        undone = tuple(Clause(trait.stance.says, claim.who, who) for trait in gained)
        apply(table, Effects(undoes=undone))


def _restore_standing(table: Table, grudge: Grudge) -> None:
    """What earlier wrongs cost a faction's standing is still to be made up."""
    if back := {name: lost for name, lost in grudge.latest_cost.items() if lost}:
        apply(table, Effects(standing={grudge.who: back}))
        if earlier := dict(Counter(grudge.cost) - Counter(back)):
            table.world.put(grudge.but(cost=earlier, latest_cost={}, storyline=""))


def _let_in_on(world: World, who: str, claim: Claim) -> None:
    edge = edge_of(claim)
    there = edge and world.current(edge)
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
            _give_up(table, each)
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
        if belief.is_held and claim.who and world.current(belief) == belief:
            is_belied = not belief.is_despite and shows(world, claim, who) is False
            if (is_belied or is_firsthand(world, who, claim)) and not is_true(world, belief):
                settle(table, belief)
        if claim.asked and belief.liar and world.current(belief) == belief:
            _let_down(table, belief)


def _let_down(table: Table, belief: Belief) -> None:
    """What was to come of an act has not come. Its believer may see that it was a lie."""
    world = table.world
    if belief.is_held and 0 < belief.day <= world.calendar.day - world.house.promise_days:
        face = stable_hash(table.seed, belief.who, belief.key, belief.day) % 100
        if face < world.house.claims.let_down:
            expose_lie(table, belief)
        else:
            # It may have been a mistake, so it counts only as much as hearsay.
            word = word_of(world, belief.who, belief.source, "claim")
            world.put(belief.but(taken="doubted"), word.but(heard_failed=word.heard_failed + 1))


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
    undeceived = sorted({each.who for each in tainted if each.is_held} - {finder})
    witnesses = [*dict.fromkeys((*present, *(each.who for each in tainted)))]
    if is_told or undeceived:
        exposed = LieExposed(finder, face, claim, tuple(undeceived))
        table.record(exposed, only=witnesses, in_person=[finder])
    before, table.storyline = table.storyline, table.storyline or found.storyline
    for each in tainted or [found]:
        _give_up(table, each)
        _doubt_the_rest(world, each.who, face)
    if wearer_of(world, face):
        _hold_against(table, found, tainted, witnesses)
    table.storyline = before


def _doubt_the_rest(world: World, who: str, liar: str) -> None:
    """Whatever else rests on a liar's word alone is in doubt, true or not."""
    resting = (each for each in world.out(Belief, who) if each.source == liar and not each.found)
    world.put(*(each.but(taken="doubted") for each in resting if each.is_held))


def _hold_against(table: Table, found: Belief, tainted: list[Belief], witnesses: list[str]) -> None:
    claim, face = found.claim, found.liar
    _note_word(table, face, witnesses, held=False)
    slandered = claim.who if claim.credit < 0 and claim.who != face else ""
    duped = {each.who for each in (found, *tainted) if each.source == face}
    with _as_worn(table.world, face) as liar:
        for place, name in enumerate(sorted(duped or {found.who})):
            lie = lying_to(name, slandered)
            # However many were taken in, it is one blow to the liar's name.
            lie = evolve(lie, renown={} if place else {DOER: -1})
            perform(table, liar, lie, witnesses=witnesses, is_past=True)


def _note_word(table: Table, face: str, hearers: list[str], held: bool) -> None:
    if wearer_of(table.world, face):
        with _as_worn(table.world, face) as speaker:
            note_word(table, speaker, hearers, "claim", held)


@contextmanager
def _as_worn(world: World, face: str) -> Iterator[str]:
    """The speaker, under the face that it wore when the word was given."""
    speaker = wearer_of(world, face)
    with wearing(world, speaker, "" if face == speaker else face):
        yield speaker
