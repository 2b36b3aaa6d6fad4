import pytest

from suasion.rules import sway


@pytest.mark.parametrize(
    ("minutes", "difficulty"), [(24 * 60, 0), (240, 0), (60, 1), (30, 2), (10, 3), (5, 4), (1, 5)]
)
def test_less_time_is_harder_by_the_texts_table(minutes, difficulty):
    assert sway.time_difficulty(minutes) == difficulty


def test_between_two_rows_the_harder_applies():
    found = [sway.time_difficulty(minutes) for minutes in (239, 120, 59, 45, 29, 9, 4, 0.5)]
    assert found == [1, 1, 2, 2, 3, 4, 5, 5]


def test_a_failure_adds_two_to_the_same_approach_and_one_to_any_other():
    assert [sway.retry_difficulty(*failed) for failed in [(0, 0), (1, 0), (0, 1), (2, 3)]] == [
        0,
        2,
        1,
        7,
    ]


def test_a_burned_bridge_adds_four():
    assert (sway.bridge_difficulty(True), sway.bridge_difficulty(False)) == (4, 0)


def test_an_objection_is_the_highest_virtue_crossed_or_five_for_a_motivation():
    assert [sway.objection(virtue, False) for virtue in (0, 3, 7)] == [0, 3, 5]
    assert sway.objection(1, against_motivation=True) == 5


def test_only_the_stronger_position_is_armor_and_at_most_five():
    assert [sway.strength(influence, 2) for influence in (0, 2, 5, 10)] == [0, 0, 3, 5]


def test_talking_ones_way_out_of_an_execution_by_fanatics_is_thirteen_harder():
    shotgun, loathing = sway.strength(3, 0), sway.objection(0, against_motivation=True)
    assert shotgun + loathing + sway.time_difficulty(1) == 13


def test_intimate_sway_opens_at_twice_the_targets_willpower():
    assert [sway.intimate_threshold(willpower) for willpower in (3, 7)] == [6, 14]


def test_sway_piles_up_to_the_cap():
    assert [sway.held_after(4, net, 3, 3) for net in (0, 2, 5, 8)] == [4, 6, 9, 9]


def test_a_new_attempt_never_takes_away_sway_already_over_the_cap():
    assert sway.held_after(12, 1, 3, 3) == 12


def test_three_things_asked_of_a_lab_partner_cost_three_points():
    assert sum(sway.act_price(sway.EXTENSIONS["once"], 0) for _ in range(3)) == 3


def test_making_an_act_last_costs_one_two_or_five_more():
    spans = ("scene", "session", "story")
    assert [sway.act_price(sway.EXTENSIONS[span], 0) for span in spans] == [2, 3, 6]


def test_an_act_that_the_attempt_did_not_name_pays_for_its_armor():
    assert sway.act_price(extension=1, unfaced_armor=3) == 5


def test_one_willpower_cancels_an_acts_own_point_and_the_actor_keeps_the_extensions():
    assert sway.REFUSAL_COST == 1
    assert sway.left_after_demand(7, price=6, refused=True) == 6
    assert sway.left_after_demand(7, price=6, refused=False) == 1


def test_casual_sway_buys_only_minor_acts_and_for_no_more_than_a_scene():
    assert [sway.casual_can_buy(False, points) for points in sway.EXTENSIONS.values()] == [
        True,
        True,
        False,
        False,
    ]
    assert not sway.casual_can_buy(serious=True, extension=0)
