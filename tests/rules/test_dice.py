from random import Random

import pytest

from suasion.rules.dice import EXALTED, Pool, Roll, eased, net_successes, penalized
from suasion.rules.errors import SuasionError


@pytest.mark.parametrize(
    ("pool", "seven_to_nine", "ten"),
    [(Pool(1), 1, 1), (Pool(0, mega=1), 2, 3), (Pool(1, die=EXALTED), 1, 2)],
    ids=["aberrant", "mega", "exalted"],
)
def test_a_die_succeeds_from_seven_and_its_ten_depends_on_its_kind(pool, seven_to_nine, ten):
    counts = [pool.count([face]).successes for face in range(1, 11)]
    assert counts == [0] * 6 + [seven_to_nine] * 3 + [ten]


def test_the_last_faces_given_are_the_mega_dice():
    assert Pool(2, mega=1).count([7, 3, 10]) == Roll(4, botch=False, faces=(7, 3, 10))
    assert Pool(2, mega=1).count([10, 3, 7]).successes == 3


def test_a_botch_is_no_successes_and_a_one():
    assert Pool(2).count([1, 6]).botch
    assert not Pool(2).count([2, 6]).botch
    assert not Pool(3).count([1, 1, 7]).botch


def test_a_one_on_a_mega_die_can_botch():
    assert Pool(1, mega=1).count([4, 1]).botch


def test_no_dice_neither_succeed_nor_botch():
    assert Pool(0).roll(Random(0)) == Roll(0)


@pytest.mark.parametrize("faces", [[7], [7, 7, 7], [0, 7], [7, 11]])
def test_typed_faces_must_fit_the_pool(faces):
    with pytest.raises(SuasionError, match="this roll is 1 die and 1 Mega"):
        Pool(1, mega=1).count(faces)


def test_a_roll_throws_every_die_and_shows_every_face():
    faces = Pool(200, mega=3).roll(Random(1)).faces
    assert len(faces) == 203
    assert set(faces) == set(range(1, 11))


def test_the_same_seed_rolls_the_same_dice():
    assert Pool(9).roll(Random(4)) == Pool(9).roll(Random(4)) != Pool(9).roll(Random(5))


def test_the_most_that_a_pool_can_roll_is_all_tens():
    assert [Pool(4).most, Pool(4, mega=2).most, Pool(4, die=EXALTED).most] == [4, 10, 8]


def test_penalties_stop_at_no_dice():
    assert [penalized(3, penalty) for penalty in (0, 2, 3, 5)] == [3, 1, 0, 0]


def test_net_successes_are_what_defense_and_difficulty_leave():
    assert net_successes(7, 2, 1) == 4
    assert net_successes(3, 2, 1) == net_successes(1, 4, 2) == 0


def test_each_mega_dot_traded_takes_one_off_the_difficulty():
    assert [eased(2, traded) for traded in range(4)] == [2, 1, 0, 0]


def test_pools_and_rolls_read_as_they_are_said_at_the_table():
    assert [str(Pool(1)), str(Pool(5)), str(Pool(5, 2))] == ["1 die", "5 dice", "5 dice and 2 Mega"]
    assert [str(Roll(1)), str(Roll(0)), str(Roll(0, True))] == [
        "1 success",
        "0 successes",
        "a botch",
    ]
