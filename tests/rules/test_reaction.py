import pytest

from suasion.rules import reaction
from suasion.rules.house import ReactionTables
from suasion.rules.reaction import reputation, reputation_sign, see_through_chance, spread, total

TABLES = ReactionTables()
SIDES = ("good", "neutral", "evil")


def modifier(score, grudge=False, resents=False, tables=TABLES):
    return reaction.charisma_modifier(tables, score, grudge, resents)


def test_flame_rider_has_no_reputation_until_fourth_level():
    assert [reputation(14, level) for level in (1, 2, 3, 4)] == [0, 0, 0, 1]


def test_with_a_level_of_training_flame_rider_has_two_points_at_second_level():
    assert reputation(14, 2, awards=1) == 2


def test_anything_under_one_point_is_no_reputation_at_all():
    assert (reputation(49, 1), reputation(50, 1)) == (0, 1)


def test_an_exact_half_rounds_to_the_even_number():
    assert [reputation(25, level) for level in (3, 5, 7, 9)] == [2, 2, 4, 4]


def test_awards_are_kept_exact_so_that_a_half_stays_a_half():
    assert reputation(5, 1, awards=2.4) == reputation(70, 1, awards=1.1) == 2


def test_a_negative_charisma_eats_into_awards():
    assert (reputation(-10, 10, awards=5), reputation(-10, 10)) == (3, 0)


def test_reputation_stops_at_ten_except_for_close_friends_and_arch_enemies():
    assert reputation(44, 19) == 10
    assert reputation(44, 19, believer=True) == 17


def test_concussion_can_seem_a_nine_and_david_havens_a_thirteen():
    assert (11 - spread(13), 11 + spread(13)) == (9, 13)


def test_the_spread_is_a_tenth_of_intelligence_rounded_up_plus_training():
    assert [spread(score) for score in (-20, 0, 1, 10, 11)] == [0, 0, 1, 1, 2]
    assert spread(13, training=2) == 4


def test_an_act_is_seen_through_on_three_times_intelligence_less_five_a_level_of_training():
    assert [see_through_chance(12, training) for training in (0, 2, 8)] == [36, 26, 0]
    assert see_through_chance(40, 0) == 100


def test_charisma_gives_a_point_for_each_three_from_nine_up_to_ten():
    scores = (0, 8, 9, 11, 12, 38, 39, 90)
    assert [modifier(score) for score in scores] == [-3, -1, 0, 0, 1, 9, 10, 10]


def test_a_negative_charisma_is_minus_eight_to_everyone():
    assert modifier(-1) == modifier(-30, grudge=True, resents=True) == -8


def test_a_grudge_cancels_a_bonus_and_keeps_a_penalty():
    assert [modifier(score, grudge=True) for score in (18, 3)] == [0, -2]


def test_one_who_resents_charisma_turns_a_bonus_into_a_penalty():
    assert [modifier(score, resents=True) for score in (18, 12, 3)] == [-3, -1, -2]


def test_a_printed_charisma_table_replaces_the_formula():
    printed = ReactionTables(charisma={12: 1, 3: -2, 20: 6})
    found = [modifier(score, tables=printed) for score in (0, 11, 12, 19, 20, 90)]
    assert found == [-2, -2, 1, 1, 6, 6]


def test_streetfighters_two_good_audiences_take_his_name_opposite_ways():
    guardians, activists = 3, -2
    assert reputation_sign(guardians, "good", "good") == 1
    assert reputation_sign(activists, "good", "good") == -1


def test_the_least_regard_outweighs_sides():
    assert reputation_sign(1, "good", "evil") == 1


def test_with_no_regard_either_way_sides_give_the_sign():
    signs = [[reputation_sign(0, viewer, subject) for subject in SIDES] for viewer in SIDES]
    assert signs == [[1, 1, -1], [1, 1, -1], [-1, 1, 1]]


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("violent", -30, 2),
        ("hostile", 3, 5),
        ("suspicious", 6, 8),
        ("neutral", 9, 12),
        ("agreeable", 13, 15),
        ("friendly", 16, 18),
        ("enthusiastic", 19, 50),
    ],
)
def test_each_result_has_its_run_of_totals(name, least, most):
    assert reaction.result(TABLES, least) == reaction.result(TABLES, most) == name


def test_a_reputation_turns_violence_into_hostility_on_a_d10_at_or_under_it():
    assert [reaction.deterred(d10, 4, False) for d10 in (1, 4, 5)] == [True, True, False]
    assert reaction.result(TABLES, 3) == reaction.HOSTILE


def test_a_young_punk_out_to_make_a_name_is_never_deterred():
    assert not reaction.deterred(1, 10, challenger=True)


def test_training_reaches_one_category_free_and_each_other_for_inventing_points():
    assert [reaction.inventing_cost(categories, 2) for categories in (1, 2, 4)] == [0, 2, 6]


def test_hostility_needs_a_modifier_of_minus_two_or_worse():
    tables = ReactionTables()
    least = tables.results["suspicious"]
    assert [total(tables, 1, modifier, False) for modifier in (-2, -1)] == [-1, least]
    assert total(tables, 1, 0, True) == tables.results["neutral"]


def test_with_cause_for_hostility_a_low_roll_stands():
    assert total(TABLES, 5, -4, is_fond=False) == 1
