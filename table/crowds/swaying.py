"""Sway on a crowd: one roll against each member's own, and then a demand of those it reached."""

import numpy as np
from attrs import evolve, frozen

from ...npcs.graph.crowd_facts import Botches, Failures, Goodwill, Sighting, Weariness
from ...npcs.graph.ties import Contest
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.members import Members, blocs_of, crowd_named
from ...npcs.terms.sway import Attempt, take_up
from ...rules import sway as rules
from ...rules.dice import Pool
from ...rules.errors import SuasionError
from ...rules.sway import Sway
from ...rules.views import SWAY, SwayView, moves_in, see_sway
from ..engine.rolling import opposed, roll
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import summon_will
from ..scenes.sway import SwayScene
from . import events
from .carrying import carry, forget_if_spent
from .kinds import STAND_IN, Kinds, Rolls, adviser, faces_of, grouped, nodes_in, tabulate
from .moods import reactions, sight
from .speech import check_before, check_unheard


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
    check_before(world, crowd, actor)
    check_unheard(world, crowd, matter := f"Sway by {actor}")
    summon_will(table, actor)
    sighting, blocs = sight(table, crowd, world.face_of(actor)), blocs_of(world, crowd)
    begun = [_begin(table, members, actor, sighting, attempt) for members in blocs]
    pools = [Pool(each.dice, each.mega) for kinds in begun for each in kinds.answers] or [Pool(0)]
    least, seen_by = min(pools, key=lambda pool: pool.dice), table.present(actor)
    purpose = Phrase("for.pair", pair=attempt.pair)
    rolled = yield from opposed(table, actor, purpose, least, seen_by, can_botch=True)
    # Members who like the actor count more dice, so those are rolled one at a time.
    totals = {least.dice: rolled.successes}
    for dice in range(least.dice, max(pool.dice for pool in pools)):
        totals[dice + 1] = totals[dice]
        if not rolled.botch:
            extra = yield from roll(table, actor, Phrase("for.well disposed"), Pool(1), seen_by)
            totals[dice + 1] += extra.successes
    results, pair = [], world.sheet(actor).rolled_as(attempt.pair)
    for members, kinds in zip(blocs, begun, strict=True):
        setback = members.blank(Botches if rolled.botch else Failures, actor=actor, pair=pair)
        results.append(_finish(table, members, kinds, totals, setback))
    reached, complied = sum(r.reached for r in results), sum(r.complied for r in results)
    if reached:
        world.put(Contest(actor, crowd, matter))
    outcome = "success" if reached else "botch" if rolled.botch else "failure"
    swayed = events.SwayedCrowd(actor, crowd, reached, complied, *attempt.demand, outcome=outcome)
    table.record(swayed, only=seen_by)
    for goal in map(Goal.task, attempt.demand if complied else ()):
        forget_if_spent(world, crowd, goal)
        carry(table, crowd, goal, actor, complied / sum(each.size for each in results))
    return results


def _begin(
    table: Table, members: Members, actor: str, sighting: Sighting, attempt: Attempt
) -> Kinds[Sway]:
    """The machine for each kind of member, as it waits for the actor's roll."""

    def ask(_: int) -> Sway:
        state = SwayScene(table, actor, STAND_IN, attempt.demand).state
        take_up(state, table.world, actor, STAND_IN, attempt)
        state.minutes_left = attempt.minutes
        rules.begin_attempt(state, attempt.minutes, False, len(attempt.demand))
        return state

    nodes = faces_of(table.world, nodes_in([*map(Goal.task, attempt.demand)]))
    setbacks = (*members.stored(Failures), *members.stored(Botches))
    past = members.blank(Weariness), *(each for each in setbacks if each.actor == actor)
    columns = [reactions(members, sighting), members.sway(actor), *map(members.column, past)]
    columns += members.bearing_on(nodes) + members.varying("willpower", "resist_bonus", "influence")
    return tabulate(members, columns, ask, with_past=True)


def _finish(
    table: Table, members: Members, kinds: Kinds[Sway], totals: dict[int, int], setback: Failures
) -> Swayed:
    """Each member resists, and the machine is played out once for each kind and result."""
    pools = [Pool(each.defense, each.defense_mega) for each in kinds.answers]
    resisted = Rolls(pools, kinds.kind).successes(table.rng.getrandbits(64))
    examples, ending = grouped(members.size, [kinds.kind, resisted])
    ends = Kinds([evolve(kinds.answers[kinds.kind[number]]) for number in examples], ending)
    for state, number in zip(ends.answers, examples, strict=True):
        state.requests = [*map(evolve, state.requests)]
        rules.rolled(state, totals[state.dice])
        rules.rolled(state, int(resisted[number]))
        if state.successes and state.requests:
            rules.make_demand(state, 0)
        if state.step == rules.ANSWER:
            see_sway(view := SwayView(), state, rules.TARGET)
            answer = adviser(table, members)(SWAY, view, moves_in(SWAY, rules.legal_moves(state)))
            rules.make_move(state, SWAY.moves.index(answer.move))
    here, day = members.present, table.world.calendar.day
    reached, answers = ends.each(lambda s: s.successes) > 0, ends.each(lambda s: s.answer)
    held = members.blank(Goodwill, actor=setback.actor, day=day)
    members.store(held, ends.each(lambda state: state.casual) * here)
    members.store(
        members.blank(Weariness), ends.each(lambda s: s.permanent_willpower - s.willpower) * here
    )
    members.store(setback, members.column(setback) + (here & ~reached))
    counted = here, reached, answers == rules.DONE, answers == rules.REFUSED
    return Swayed(members.bloc.name, *(int(np.count_nonzero(here & each)) for each in counted))
