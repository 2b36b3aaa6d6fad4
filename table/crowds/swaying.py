"""Sway on a crowd: one roll against each member's own, and then a demand of those it reached."""

import numpy as np
from attrs import evolve, frozen

from ...npcs.graph.crowd_facts import Goodwill, Sighting, Weariness
from ...npcs.graph.states import Condition
from ...npcs.graph.ties import Conversation, Rapport
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.members import Mask, Members, Numbers, blocs_of, crowd_named
from ...npcs.terms.sway import Attempt, Terms, terms
from ...rules import sway
from ...rules.dice import Pool
from ...rules.errors import SuasionError
from ...rules.ratings import ORDINARY_WILLPOWER
from ..engine.rolling import opposed, roll
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.sway import DONE, REFUSED, demand
from .faces import recall
from .kinds import STAND_IN, Kinds, Rolls, faces_of, nets, tabulate
from .moods import reactions, sight
from .speech import take_the_floor


@frozen
class Swayed:
    bloc: str
    size: int
    reached: int
    """Members over whom the attempt won any Sway."""
    complied: int = 0
    refused: int = 0


def sway_crowd(table: Table, actor: str, crowd: str, attempt: Attempt) -> Scene[list[Swayed]]:
    """If the attempt names a demand, it is then made of every member who was reached."""
    world, crowd = table.world, crowd_named(table.world, crowd).name
    if attempt.intimate or attempt.mega_traded or attempt.demand[1:]:
        raise SuasionError(
            "a crowd takes Casual Sway and one demand, with no Mega dots traded. "
            "For more, meet a member."
        )
    take_the_floor(table, actor, crowd, f"Sway by {actor}")
    sighting, blocs = sight(table, crowd, actor), blocs_of(world, crowd)
    met = [_terms(members, sighting, attempt) for members in blocs]
    pools = [each.pool for kinds in met for each in kinds.answers] or [Pool(0)]
    least, seen_by = min(pools, key=lambda pool: pool.dice), table.present(actor)
    rolled = yield from opposed(table, actor, Phrase("for.pair", pair=attempt.pair), least, seen_by)
    # Members who like the actor count more dice, so those are rolled one at a time.
    totals = [rolled.successes]
    for _ in range(max(pool.dice for pool in pools) - least.dice):
        extra = yield from roll(table, actor, Phrase("for.well disposed"), Pool(1), seen_by)
        totals.append(totals[-1] + extra.successes * (not rolled.botch))
    seed, results = table.rng.getrandbits(64), []
    for members, kinds in zip(blocs, met, strict=True):
        attack = kinds.each(lambda each: totals[each.pool.dice - least.dice])
        resisting = Rolls([each.resistance for each in kinds.answers], kinds.kind)
        resisted = resisting.successes(stable_hash(seed, members.bloc.name))
        net = nets(attack, resisted + kinds.each(lambda each: each.difficulty)) * members.present
        _hold(members, actor, _held_after(members, actor, net))
        size, reached = (int(np.count_nonzero(each)) for each in (members.present, net))
        result = Swayed(members.bloc.name, size, reached)
        for deed in attempt.demand:
            result = _demand(table, members, actor, deed, net > 0, result)
        results.append(result)
    reached, complied = sum(r.reached for r in results), sum(r.complied for r in results)
    asked = "".join(f", and {complied:,} agree to {deed}" for deed in attempt.demand)
    text = f"{actor} wins Sway over {reached:,} of {crowd}{asked}."
    table.tell(
        "sway", actor, crowd, text, outcome="success" if reached else "failure", only=seen_by
    )
    return results


def _bearing(members: Members, deeds: tuple[Deed, ...]) -> list[Numbers]:
    nodes = faces_of(members.world, [act.node for deed in deeds for act in deed.acts])
    return [*members.bearing_on(nodes), *members.varying("willpower")]


def _terms(members: Members, sighting: Sighting, attempt: Attempt) -> Kinds[Terms]:
    def ask(number: int) -> Terms:
        recall(members, number, STAND_IN)
        return terms(members.world, sighting.toward, STAND_IN, attempt)

    columns = [*_bearing(members, attempt.demand), *members.varying("resist_bonus", "influence")]
    return tabulate(members, [reactions(members, sighting), *columns], ask)


def _held_after(members: Members, actor: str, net: Numbers) -> Numbers:
    columns = [members.sway(actor), net, members.rating("willpower", ORDINARY_WILLPOWER)]
    cap = members.world.house.sway_cap
    table = np.empty([int(column.max(initial=0)) + 1 for column in columns], np.int16)
    for held, gain, willpower in np.ndindex(table.shape):
        table[held, gain, willpower] = sway.held_after(held, gain, willpower, cap)
    after: Numbers = table[tuple(columns)]
    return after


def _hold(members: Members, actor: str, held: Numbers) -> None:
    members.store(members.blank(Goodwill, actor=actor, day=members.world.calendar.day), held)


def _demand(
    table: Table, members: Members, actor: str, deed: Deed, asked: Mask, result: Swayed
) -> Swayed:
    world, aside = members.world, Table(members.world, table.seed)

    def ask(number: int) -> tuple[str, int, int]:
        """The answer, the Sway that it used, and the Willpower spent by now."""
        recall(members, number, STAND_IN)
        before = world.of(Rapport, actor, STAND_IN).casual
        answer = ""
        if asked[number]:
            world.amend(Conversation, actor, STAND_IN, faced=(deed.act,))
            answer = aside.play(demand(aside, actor, STAND_IN, deed))
        used = before - world.of(Rapport, actor, STAND_IN).casual
        return answer, used, world.of(Condition, STAND_IN).willpower_spent

    tired = members.blank(Weariness)
    columns = [asked.astype(np.uint8), members.column(tired), *_bearing(members, (deed,))]
    kinds = tabulate(members, columns, ask)
    _hold(members, actor, members.sway(actor) - kinds.each(lambda each: each[1]))
    members.store(tired, kinds.each(lambda each: each[2]))
    complied = int(kinds.each(lambda each: each[0] == DONE).sum())
    return evolve(
        result, complied=complied, refused=int(kinds.each(lambda e: e[0] == REFUSED).sum())
    )
