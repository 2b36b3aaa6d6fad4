import pytest

from suasion.rules.hesitation import (
    Hesitation,
    after_a_night,
    blunted,
    botches_outright,
    describe,
    must_roll_again,
    pending,
    regains_on_waking,
    suffer,
    willpower_lost,
)

TABLE = [
    (1, Hesitation(sleepless=True), 0, "no Willpower on next waking"),
    (2, Hesitation(stumbles=1), 0, "-1 success on the next opposed roll"),
    (3, Hesitation(), 1, "1 Willpower lost"),
    (4, Hesitation(no_channeling=True), 0, "no channeling of Virtues today"),
    (5, Hesitation(shaken=True), 0, "-1 success on opposed rolls today"),
    (6, Hesitation(), 2, "2 Willpower lost"),
    (7, Hesitation(rerolls=1), 0, "the next successful roll is rolled again, keeping the worse"),
    (8, Hesitation(barren_days=7), 0, "no Willpower regained for a week"),
    (9, Hesitation(), 3, "3 Willpower lost"),
    (10, Hesitation(botches=1), 0, "1 botch to come"),
    (11, Hesitation(sleepless=True, botches=1), 0, "no Willpower on next waking; 1 botch to come"),
    (26, Hesitation(botches=2), 2, "2 Willpower lost; 2 botches to come"),
]


def after(*piles, felt=None):
    felt = felt or Hesitation()
    for obligations in piles:
        suffer(felt, obligations)
    return felt


def successes_left(hesitation, rolls):
    return [blunted(hesitation, successes) for successes in rolls]


def mornings_of_rest(hesitation, days):
    for _ in range(days):
        yield regains_on_waking(hesitation)
        hesitation = after_a_night(hesitation)


@pytest.mark.parametrize(("obligations", "effects", "lost", "words"), TABLE)
def test_a_pile_gives_a_botch_for_each_ten_and_one_row_alone(obligations, effects, lost, words):
    assert after(obligations) == effects
    assert willpower_lost(obligations) == lost
    assert describe(obligations) == words


def test_twenty_one_obligations_are_ten_twice_plus_one():
    assert after(21) == after(10, 10, 1)


def test_no_obligations_do_nothing():
    assert (after(0), willpower_lost(0), pending(after(0))) == (Hesitation(), 0, [])


def test_effects_that_wait_for_a_roll_queue_and_outlast_the_night():
    queued = after(2, 2, 7, 7, 10, 10)
    assert queued == after_a_night(queued) == Hesitation(stumbles=2, rerolls=2, botches=2)


def test_timed_effects_refresh_and_do_not_stack():
    assert after(1, 4, 5, 8, 1, 4, 5, 8) == Hesitation(True, 0, True, True, 0, 7, 0)
    assert after(8, felt=after_a_night(after(8))).barren_days == 7


def test_a_new_pile_leaves_earlier_effects_in_place():
    assert after(1, 2, 4, 5, 7, 8, 10, 3) == Hesitation(True, 1, True, True, 1, 7, 1)


def test_each_stumble_takes_a_success_from_one_opposed_roll():
    assert successes_left(after(2, 2), [4, 4, 4, 4]) == [3, 3, 4, 4]


def test_being_shaken_takes_a_success_from_every_opposed_roll_down_to_none():
    assert successes_left(after(5, 2), [4, 4, 1, 0]) == [2, 3, 0, 0]


def test_a_botch_waits_for_a_roll_that_a_goal_hangs_on():
    felt = after(20)
    found = [botches_outright(felt, is_critical) for is_critical in (False, True, True, True)]
    assert found == [False, True, True, False]


def test_a_reroll_waits_for_a_success_on_a_roll_that_a_goal_hangs_on():
    felt, rolls = after(7), [(False, 3), (True, 0), (True, 1), (True, 1)]
    assert [must_roll_again(felt, *each) for each in rolls] == [False, False, True, False]


def test_the_days_effects_end_with_the_night():
    assert after_a_night(after(1, 4, 5)) == Hesitation()


def test_one_obligation_costs_one_mornings_willpower_and_eight_cost_a_weeks():
    assert list(mornings_of_rest(after(1), 2)) == [False, True]
    assert list(mornings_of_rest(after(8), 9)) == [False] * 7 + [True] * 2


@pytest.mark.parametrize("obligations", [1, 2, 4, 5, 7])
def test_what_still_hangs_over_a_character_is_told_in_the_rows_words(obligations):
    assert pending(after(obligations)) == [describe(obligations)]


def test_what_is_pending_is_counted():
    assert pending(Hesitation(barren_days=1, botches=2)) == [
        "no Willpower regained for 1 day",
        "the next critical roll botches (x2)",
    ]
