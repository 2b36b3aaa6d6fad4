"""Exact odds: one attack against icepool, and the duel solver against a memoized recursion."""

import json
import subprocess
import sys
from functools import cache, partial
from itertools import product

import icepool
import numpy as np
from attrs import evolve
from timing import best_of, faster, row, seconds, timed

from suasion.agents.solver.solution import drain_chances, plain_plans, win_chance
from suasion.rules import chances
from suasion.rules import duel as rules
from suasion.rules.dice import ABERRANT, MEGA
from suasion.rules.duel import AGGRESSOR, Duel, Side
from suasion.rules.plans import ATTACK, DEFEND, PREPARE, action_at, actions_in


def duelist(dominance, dice, mega, intelligence=3, plan=0):
    return Side(
        max_dominance=dominance,
        dominance=dominance,
        attack_dice=dice,
        attack_mega=mega,
        defense_dice=dice,
        defense_mega=mega,
        ability=dice // 2,
        soak=dice // 3,
        intelligence=intelligence,
        plan=plan,
    )


ATTACKS = {
    "5 dice against 4": (duelist(5, 5, 0), duelist(4, 4, 0, plan=DEFEND)),
    "8 dice and 2 Mega against 7": (duelist(9, 8, 2), duelist(9, 7, 0, plan=DEFEND)),
    "20 dice and 5 Mega each": (duelist(25, 20, 5), duelist(25, 20, 5, plan=DEFEND)),
}


def drain_by_suasion(attacker, target):
    return drain_chances(attacker, target).tolist()


def drain_by_icepool(attacker, target):
    die, mega = icepool.Die(ABERRANT).simplify(), icepool.Die(MEGA).simplify()
    attack = attacker.attack_dice @ die + attacker.attack_mega @ mega
    defense = target.defense_dice @ die + target.defense_mega @ mega
    net = (attack - defense).clip(0, None)
    dice = net.map(lambda n: n and rules.damage_pool(attacker, target, n))
    drained = (dice @ die).clip(None, target.dominance)
    return [float(drained.probability(n)) for n in range(target.dominance + 1)]


def cold(function, attack):
    """Time the first call in a fresh process, without its imports."""
    command = [sys.executable, __file__, function.__name__, attack]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def one_attack():
    for attack in ATTACKS:
        runs = [(cold(drain_by_suasion, attack), cold(drain_by_icepool, attack)) for _ in range(5)]
        (ours, our_answer), (theirs, their_answer) = map(min, zip(*runs, strict=True))
        np.testing.assert_allclose(our_answer, their_answer, atol=1e-12)
        faster(f"attack and damage, {attack}", ours, "icepool", theirs, target=5)


def steps_of(plans, faster):
    """A turn as (role, attack penalty, answer penalty), with penalties of None to Prepare."""
    for role in (faster, 1 - faster):
        target, actions = Side(plan=plans[1 - role]), actions_in(plans[role])
        for place in range(actions):
            if action_at(plans[role], place) == PREPARE:
                yield role, None, None
            elif action_at(plans[role], place) == ATTACK:
                yield role, rules.action_penalty(actions, place, 0), rules.answer_penalty(target)
                target.answered += 1


def by_recursion(duel):
    """A memoized recursion given every help but arrays.

    It visits only positions that can be reached, takes an attack's three rolls as one cached
    distribution, and shares the work between turns that end with the same steps.
    """
    sides, plans = (duel.aggressor, duel.defender), plain_plans(2)
    rolls = list(product(range(1, 11), range(1, 11), range(2)))
    ours, theirs = (side.initiative for side in sides)
    leads = sum(rules.goes_first(a + ours, ours, b + theirs, theirs, c) for a, b, c in rolls)
    leads /= len(rolls)
    links = [None]

    @cache
    def link(steps):
        """Number the steps still to come, so that memo keys are plain integers."""
        if not steps:
            return 0
        links.append((*steps[0], link(steps[1:])))
        return len(links) - 1

    scripts = [
        [{link(tuple(steps_of((mine, heard), 0))) for mine in plans} for heard in plans],
        [{link(tuple(steps_of((heard, mine), 1))) for mine in plans} for heard in plans],
    ]

    @cache
    def drains(role, penalty, answer, left, their_left, prepared):
        attacker = evolve(sides[role], dominance=left, prepared=prepared)
        attacker.attack_dice -= penalty
        target = evolve(sides[1 - role], dominance=their_left, plan=DEFEND if answer >= 0 else 0)
        target.defense_dice -= answer
        found = []
        for damage, chance in enumerate(drain_chances(attacker, target).tolist()):
            attacker.dominance, target.dominance = left, their_left
            rules.drain(attacker, target, damage)
            if chance:
                found.append((chance, attacker.dominance, target.dominance))
        return found

    @cache
    def worth(turns, at, left, their_left, prepared, their_prepared):
        """The aggressor's chance. `at` is the next step, or 0 between turns."""
        if not left or not their_left:
            return float(left > 0)
        if not at:
            if not turns:
                return 0.0
            position = (left, their_left, prepared, their_prepared)
            first = min(max(worth(turns - 1, n, *position) for n in ns) for ns in scripts[0])
            last = max(min(worth(turns - 1, n, *position) for n in ns) for ns in scripts[1])
            return leads * first + (1 - leads) * last
        role, penalty, answer, rest = links[at]
        if penalty is None:
            held = [prepared, their_prepared]
            held[role] = min(sides[role].intelligence, held[role] + 1)
            return worth(turns, rest, left, their_left, *held)
        total = 0.0
        if role == AGGRESSOR:
            for chance, a, b in drains(role, penalty, answer, left, their_left, prepared):
                total += chance * worth(turns, rest, a, b, 0, their_prepared)
        else:
            for chance, b, a in drains(role, penalty, answer, their_left, left, their_prepared):
                total += chance * worth(turns, rest, a, b, prepared, 0)
        return total

    return worth(duel.turns_left, 0, sides[0].dominance, sides[1].dominance, 0, 0)


def solve_cold(duel):
    for cached in (chances.alike, chances.successes, chances.net):
        cached.cache_clear()
    return win_chance(duel)


def whole_duels():
    duel = Duel(duelist(9, 8, 0), duelist(9, 7, 0), turns_left=10)
    ours = best_of(lambda: solve_cold(duel))
    theirs, their_answer = timed(lambda: by_recursion(duel))
    np.testing.assert_allclose(win_chance(duel), their_answer, atol=1e-12)
    faster("best play, Dominance 9, 10 turns", ours, "memoized recursion", theirs, target=50)
    largest = duelist(25, 20, 5, intelligence=10)
    for turns in (10, 100):
        taken, _ = timed(partial(solve_cold, Duel(largest, evolve(largest), turns_left=turns)))
        row(f"best play, the largest sheets, {turns} turns", seconds(taken))


if __name__ == "__main__":
    if sys.argv[1:]:
        function, attack = sys.argv[1:]
        print(json.dumps(timed(partial(globals()[function], *ATTACKS[attack]))))
    else:
        one_attack()
        whole_duels()
