import json
from pathlib import Path

import attrs
import pytest

from suasion.rules.errors import SuasionError
from suasion.rules.house import RESULTS, House, Prices, ReactionTables
from suasion.rules.prices import giving_in_price, hesitation_price

SIDES = ("good", "neutral", "evil")


def test_a_day_has_four_scenes_and_a_story_seven_days():
    assert (House().scenes_a_day, House().days_a_story) == (4, 7)


def test_duels_and_debates_last_ten_turns():
    house = House()
    assert house.duel_turns == house.debate_turns == 10
    assert house.most_actions == house.break_off_turn == 3


def test_sway_is_capped_at_three_times_willpower_and_intimate_sway_fades_by_one():
    assert (House().sway_cap, House().intimate_fade) == (3, 1)


def test_a_secret_costs_five_successes_to_read_and_a_subtle_attack_one():
    assert (House().secret_cost, House().spot_cost) == (5, 1)


def test_good_and_evil_dislike_each_other_and_the_neutral_dislike_evil():
    sides = ReactionTables().sides
    table = [[sides[viewer][subject] for subject in SIDES] for viewer in SIDES]
    assert table == [[1, 0, -4], [0, 0, -2], [-4, 0, 1]]


def test_a_reaction_colors_sway_from_three_harder_to_three_dice():
    assert [ReactionTables().colors_sway[name] for name in RESULTS] == [-3, -2, -1, 0, 1, 2, 3]


def test_a_world_overrides_single_cells_and_keeps_the_rest():
    usual = ReactionTables()
    tables = ReactionTables(
        sides={"good": {"evil": -9}}, results={"friendly": 17}, colors_sway={"hostile": -5}
    )
    assert tables.sides == usual.sides | {"good": {"good": 1, "neutral": 0, "evil": -9}}
    assert tables.results == usual.results | {"friendly": 17}
    assert tables.colors_sway == usual.colors_sway | {"hostile": -5}
    assert ReactionTables().sides["good"]["evil"] == -4


@pytest.mark.parametrize("least", [13, 12])
def test_results_that_do_not_rise_are_refused(least):
    with pytest.raises(SuasionError, match="results must rise"):
        ReactionTables(results={"friendly": least})


def test_hesitation_is_priced_at_about_a_third_of_a_willpower_an_obligation():
    prices = Prices()
    assert prices.hesitation[2::3] == (1, 2, 3)
    piles = enumerate((*prices.hesitation, prices.botch), start=1)
    assert all(abs(price - obligations / 3) < 1.5 for obligations, price in piles)


def test_a_bridge_to_a_close_associate_is_the_dearest_and_one_to_an_enemy_the_cheapest():
    prices = Prices()
    assert (prices.enemy_bridge, prices.bridge, prices.close_bridge) == (2, 4, 8)
    assert prices.dominance < prices.willpower < prices.defeat < prices.enemy_bridge


def test_hesitation_needs_a_price_for_each_row():
    with pytest.raises(SuasionError, match="nine prices"):
        Prices(hesitation=(1, 2, 3))


def test_the_defaults_are_those_that_saved_files_leave_out():
    """To change one changes every saved campaign, so it needs a new format and a migration."""
    then = json.loads(Path(__file__).with_name("house-in-format-2.json").read_text())
    now = json.loads(json.dumps(attrs.asdict(House())))
    assert {key: now[key] for key in then} == then


def test_giving_in_costs_its_tier_its_willpower_and_its_danger():
    assert giving_in_price(2, 3, 4) == 9


def test_no_obligations_threaten_nothing_and_ten_only_a_botch():
    prices = Prices()
    assert [hesitation_price(n, prices.hesitation, prices.botch) for n in (0, 10, 19)] == [0, 4, 7]
