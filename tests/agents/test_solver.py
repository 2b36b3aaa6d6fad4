from collections import Counter
from functools import cache, partial
from itertools import product
from operator import attrgetter
from random import Random

import numpy as np
import pytest
from attrs import evolve, fields
from effort import some, within

from suasion.agents.solver.solution import best_plans, drain_chances, plain_plans, solve, win_chance
from suasion.rules import duel as rules
from suasion.rules.dice import Pool
from suasion.rules.duel import AGGRESSOR, Duel, Side
from suasion.rules.errors import SuasionError
from suasion.rules.plans import parse_plan, plan_name

SIDE = attrgetter(*(each.name for each in fields(Side)))
REST = attrgetter(*[each.name for each in fields(Duel) if each.type is int])


def copied(duel):
    return Duel(Side(*SIDE(duel.aggressor)), Side(*SIDE(duel.defender)), *REST(duel))


def after(duel, rule, *arguments):
    duel = copied(duel)
    rule(duel, *arguments)
    return duel


def pool_of(duel):
    return Pool(rules.dice_to_roll(duel), rules.mega_to_roll(duel))


@cache
def outcomes(pool):
    totals = {0: 1.0}
    for die in pool.each_die:
        grown = Counter()
        for (total, chance), face in product(totals.items(), die):
            grown[total + face] += chance / 10
        totals = grown
    return totals


@cache
def slow_solver(plans=(None, None), longest=2):
    """Try every roll and every plan on the real state machine."""
    known = {}

    def worth(duel):
        if (key := (SIDE(duel.aggressor), SIDE(duel.defender), REST(duel))) in known:
            return known[key]
        if duel.step == rules.OVER:
            found = float(duel.winner == AGGRESSOR)
        elif duel.step == rules.INITIATIVE:
            rolls = product(range(1, 11), range(1, 11), range(2))
            starts = [after(duel, rules.roll_initiative, *roll) for roll in rolls]
            start_with = {start.faster: start for start in starts}
            counts = Counter(start.faster for start in starts)
            found = sum(n / 200 * worth(start_with[faster]) for faster, n in counts.items())
        elif duel.step == rules.DECLARATION:
            menu = [plans[duel.actor]] if plans[duel.actor] else plain_plans(longest)
            values = [
                worth(after(duel, rules.declare, plan))
                for plan in menu
                if rules.is_legal(duel, plan)
            ]
            found = max(values) if duel.actor == AGGRESSOR else min(values)
        else:
            rolls = outcomes(pool_of(duel)).items()
            found = sum(chance * worth(after(duel, rules.rolled, n)) for n, chance in rolls)
        known[key] = found
        return found

    return worth


def play(duel, choose, rng):
    duel = copied(duel)
    while duel.step != rules.OVER:
        if duel.step == rules.INITIATIVE:
            rules.roll_initiative(duel, rng.randint(1, 10), rng.randint(1, 10), rng.randrange(2))
        elif duel.step == rules.DECLARATION:
            rules.declare(duel, choose(duel))
        else:
            rules.rolled(duel, pool_of(duel).roll(rng).successes)
    return duel


def any_side(rng, most_dominance):
    maximum, intelligence = rng.randint(1, most_dominance), rng.randint(0, 3)
    return Side(
        max_dominance=maximum,
        dominance=rng.randint((maximum + 1) // 2, maximum),
        attack_dice=rng.randint(2, 7),
        attack_mega=rng.choice((0, 0, 1)),
        ability=rng.randint(0, 4),
        defense_dice=rng.randint(0, 6),
        defense_mega=rng.choice((0, 0, 1)),
        soak=rng.randint(0, 4),
        initiative=rng.randint(4, 6),
        intelligence=intelligence,
        prepared=rng.randint(0, intelligence),
        multitasking=rng.choice((0, 0, 1, 3)),
        accuracy=rng.randint(0, 1),
        damage=rng.randint(0, 1),
        dossier=rng.randint(0, 1),
        trades_mega=rng.randint(0, 1),
        burned=rng.choice((0, 0, 0, 1)),
    )


def rivals(**terms):
    bold = Side(max_dominance=5, dominance=5, attack_dice=8, defense_dice=6, ability=4)
    wary = Side(attack_dice=5, defense_dice=4, ability=2, attack_mega=1, initiative=5)
    return Duel(bold, wary, **terms)


def small_rivals(**terms):
    side = Side(max_dominance=2, dominance=2, attack_dice=5, defense_dice=3, intelligence=1)
    return Duel(side, evolve(side, attack_dice=4), **terms)


@pytest.mark.parametrize("seed", range(some(40)))
def test_fixed_plans_win_as_often_as_every_roll_tried_in_turn_says(seed):
    rng = Random(seed)
    duel = Duel(any_side(rng, 6), any_side(rng, 6), turns_left=rng.randint(1, 3))
    attacking = [plan for plan in plain_plans(3) if "attack" in plan_name(plan)]
    plans = (rng.choice(attacking), rng.choice(plain_plans(3)))
    assert win_chance(duel, plans) == pytest.approx(slow_solver(plans)(duel), abs=1e-12)


@pytest.mark.parametrize("seed", range(3 * some(3)))
def test_best_play_wins_as_often_as_every_plan_and_roll_tried_in_turn_says(seed):
    rng = Random(seed)
    duel = Duel(any_side(rng, 3), any_side(rng, 3), turns_left=2)
    fixed = rng.choice(plain_plans(3))
    plans = [(None, None), (None, fixed), (parse_plan("prepare+attack+attack"), None)][seed % 3]
    assert win_chance(duel, plans) == pytest.approx(slow_solver(plans)(duel), abs=1e-12)


def test_best_play_keeps_within_the_actions_that_the_world_allows():
    duel = small_rivals(turns_left=2, most_actions=1)
    names = [plan_name(plan) for plan in solve(duel).menus[AGGRESSOR]]
    assert names == ["attack", "defend", "prepare", "reject"]
    assert win_chance(duel) == pytest.approx(slow_solver()(duel), abs=1e-12)


def test_best_play_can_be_given_a_third_action():
    duel = small_rivals(turns_left=1)
    duel.aggressor.multitasking = 5
    with_three = solve(duel, longest=3).win_chance(duel)
    assert with_three == pytest.approx(slow_solver(longest=3)(duel), abs=1e-12)
    assert with_three > win_chance(duel)


def test_no_fixed_plan_does_better_than_best_play():
    duel = rivals(turns_left=4)
    best = win_chance(duel)
    for plan in plain_plans(2):
        assert win_chance(duel, (plan, None)) <= best + 1e-12
        assert win_chance(duel, (None, plan)) >= best - 1e-12


def test_an_aggressor_who_never_attacks_never_wins():
    assert win_chance(rivals(), (parse_plan("reject"), None)) == 0


def test_solving_leaves_the_duel_as_it_was():
    duel = rivals()
    solve(duel)
    assert duel == rivals()


@pytest.mark.parametrize("faces", [(10, 1), (1, 10)])
@pytest.mark.parametrize("heard", ["", "reject", "attack+defend", "attack+prepare+attack"])
def test_each_plan_is_worth_what_declaring_it_leads_to(faces, heard):
    duel = small_rivals(turns_left=2)
    solution, worth = solve(duel), slow_solver()
    rules.roll_initiative(duel, *faces, 0)
    if heard:
        rules.declare(duel, parse_plan(heard))
    values = solution.plan_values(duel)
    assert len(values) == 12
    for plan, value in values.items():
        aggressor_wins = worth(after(duel, rules.declare, plan))
        assert value == pytest.approx(abs(duel.actor - aggressor_wins), abs=1e-12)
    assert values[solution.best_plan(duel)] == max(values.values())


def test_an_ambush_is_answered_as_the_plain_attack_that_it_seems():
    duel = rivals(turns_left=3)
    solution = solve(duel)
    rules.roll_initiative(duel, 1, 10, 0)
    ambushed, attacked = (after(duel, rules.declare, parse_plan(n)) for n in ("ambush", "attack"))
    assert solution.plan_values(ambushed) == solution.plan_values(attacked)


def looked_up(table, plans, now):
    ours, theirs = now.aggressor, now.defender
    row = table[
        now.actor, now.turns_left, (0, *plans).index(rules.side_of(now, 1 - now.actor).plan)
    ]
    return plans[row[ours.dominance, theirs.dominance, ours.prepared, theirs.prepared]]


def test_the_table_for_tournaments_holds_the_best_plans():
    duel, rng = rivals(turns_left=4), Random(1)
    solution, table, plans = solve(duel), best_plans(duel, 2), plain_plans(2)

    def check_and_choose(now):
        values = solution.plan_values(now)
        assert values[looked_up(table, plans, now)] == pytest.approx(max(values.values()), abs=1e-6)
        return rng.choice(plans)

    for _ in range(10):
        play(duel, check_and_choose, rng)


def test_sampled_duels_agree_with_the_exact_odds():
    duel, rng, games = rivals(turns_left=5), Random(7), some(4000)
    plans = (parse_plan("prepare+attack"), parse_plan("attack+defend"))
    ends = [play(duel, lambda now: plans[now.actor], rng) for _ in range(games)]
    exact = win_chance(duel, plans)
    assert 0.2 < exact < 0.8
    assert sum(end.winner == AGGRESSOR for end in ends) / games == pytest.approx(
        exact, abs=within(0.03)
    )


def test_playing_the_best_plans_wins_as_often_as_promised():
    duel, rng, games = rivals(turns_left=5), Random(7), some(4000)
    solution, choose = solve(duel), partial(looked_up, best_plans(duel, 2), plain_plans(2))
    wins = sum(play(duel, choose, rng).winner == AGGRESSOR for _ in range(games))
    assert wins / games == pytest.approx(solution.win_chance(duel), abs=within(0.03))


@pytest.mark.parametrize("seed", range(some(20)))
def test_an_attack_drains_what_every_roll_tried_in_turn_says(seed):
    rng = Random(seed)
    duel = Duel(any_side(rng, 8), any_side(rng, 8))
    answer = parse_plan(rng.choice(("reject", "defend", "prepare", "prepare+defend")))
    rules.roll_initiative(duel, 10, 1, 0)
    rules.declare(duel, answer)
    exact = drain_chances(duel.aggressor, duel.defender)
    rules.declare(duel, parse_plan("attack"))
    slow, waiting = np.zeros(duel.defender.dominance + 1), [(duel, 1.0)]
    while waiting:
        now, chance = waiting.pop()
        if now.step in (rules.INITIATIVE, rules.OVER):
            slow[duel.defender.dominance - now.defender.dominance] += chance
        else:
            rolls = outcomes(pool_of(now)).items()
            waiting += [(after(now, rules.rolled, n), chance * p) for n, p in rolls]
    assert exact == pytest.approx(slow, abs=1e-12)


def test_an_ambush_drains_as_if_the_target_did_not_answer():
    attacker, target = Side(attack_dice=6, secrets=1), Side(defense_dice=9)
    ambush = drain_chances(
        evolve(attacker, plan=parse_plan("ambush")), evolve(target, plan=parse_plan("reject"))
    )
    assert ambush == pytest.approx(drain_chances(attacker, target))


def test_a_burned_bridge_drains_all_or_nothing():
    attacker = Side(attack_dice=0, plan=parse_plan("burn"), burned=1)
    assert drain_chances(attacker, Side()) == pytest.approx([0.6**5, 0, 0, 0, 1 - 0.6**5])


@pytest.mark.parametrize("name", ["ambush", "attack+burn", "concede"])
def test_odds_are_refused_for_plans_whose_worth_lies_outside_the_duel(name):
    with pytest.raises(SuasionError, match="exact odds do not cover"):
        win_chance(rivals(), (parse_plan(name), None))


def test_a_fixed_plan_longer_than_the_world_allows_is_refused():
    with pytest.raises(SuasionError, match="This world allows 2"):
        win_chance(rivals(most_actions=2), (None, parse_plan("attack+attack+attack")))


def test_the_largest_sheets_can_be_solved():
    giant = Side(25, 20, 5, 10, 20, 5, 15, 30, 10, dominance=25)
    assert 0 < win_chance(Duel(giant, evolve(giant), turns_left=2)) < 1


@pytest.mark.parametrize(
    ("duel", "limit"),
    [
        (Duel(Side(max_dominance=10**6), Side()), "positions"),
        (Duel(Side(), Side(), turns_left=10**9), "1,000 turns"),
        (Duel(Side(attack_dice=10**6), Side()), "dice"),
    ],
)
def test_a_duel_too_large_to_solve_is_refused_with_the_limit(duel, limit):
    with pytest.raises(SuasionError, match=limit):
        win_chance(duel)
