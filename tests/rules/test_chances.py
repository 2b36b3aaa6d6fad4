from itertools import product

import numpy as np
import pytest

from suasion.rules import chances
from suasion.rules.dice import EXALTED, Pool, net_successes

POOLS = [Pool(0), Pool(1), Pool(3), Pool(0, 2), Pool(2, 1), Pool(3, die=EXALTED)]


def every_roll(pool):
    return [pool.count(faces) for faces in product(range(1, 11), repeat=pool.dice + pool.mega)]


def shares(counts, most):
    return np.bincount(counts, minlength=most + 1) / len(counts)


@pytest.mark.parametrize("pool", POOLS, ids=str)
def test_successes_and_botches_are_as_likely_as_counting_every_roll_says(pool):
    rolls = every_roll(pool)
    assert chances.successes(pool) == pytest.approx(shares([r.successes for r in rolls], pool.most))
    assert chances.botch(pool) == pytest.approx(sum(r.botch for r in rolls) / len(rolls))


@pytest.mark.parametrize("difficulty", [0, 1, 9])
@pytest.mark.parametrize("defense", [Pool(0), Pool(1, die=EXALTED)], ids=str)
def test_a_net_is_as_likely_as_counting_every_pair_of_rolls_says(defense, difficulty):
    attack = Pool(1, 1)
    pairs = product(every_roll(attack), every_roll(defense))
    nets = [net_successes(ours.successes, theirs.successes, difficulty) for ours, theirs in pairs]
    assert chances.net(attack, defense, difficulty) == pytest.approx(shares(nets, attack.most))


def test_against_nothing_the_net_is_the_roll():
    assert chances.net(Pool(4), Pool(0)) == pytest.approx(chances.successes(Pool(4)))


def test_a_huge_pool_averages_two_successes_in_five_dice():
    assert chances.mean(chances.successes(Pool(1001))) == pytest.approx(400.4)


def test_the_chance_of_at_least_so_many_runs_from_certain_to_none():
    found = [chances.at_least(chances.successes(Pool(2)), needed) for needed in range(-1, 4)]
    assert found == pytest.approx([1, 1, 0.64, 0.16, 0])


def test_remembered_chances_cannot_be_spoiled_by_a_caller():
    for shared in (chances.successes(Pool(3, 1)), chances.net(Pool(3), Pool(1))):
        with pytest.raises(ValueError, match="read-only"):
            shared[0] = 1
