import pytest
from scripted import Script, play, table_of

from suasion import SuasionError, pass_time, read
from suasion.npcs.graph.ties import Scrutiny
from suasion.table.operations import say
from suasion.table.scenes.reading import buy_insights

BEN = {
    "name": "Ben",
    "attributes": {"wits": 4, "strength": 5},
    "abilities": {"stealth": 2},
    "favored": ["stealth"],
    "virtues": {"valor": 4},
    "intimacies": [{"toward": "rats", "virtue": "valor"}],
    "failings": [{"toward": "gin", "virtue": "temperance"}],
    "motivation": {"text": "Clear the cellars"},
}


@pytest.fixture
def table():
    secrets = {"debt": {"about": "Ben", "text": "He is in debt."}}
    return table_of(
        {"name": "Ana", "abilities": {"investigation": 5, "socialize": 4}}, BEN, secrets=secrets
    )


def study(table, *purchases, pair=None, **keys):
    script = Script(12, 0, insight=[*purchases, "done"], pair=pair)
    learned = play(table, read, "Ana", "Ben", script=script, **keys)
    return learned, 12 - table.world.of(Scrutiny, "Ana", "Ben").successes


@pytest.mark.parametrize(
    ("purchase", "cost", "says"),
    [
        ("strongest", 1, "Ben opposes rats."),
        ("virtue valor", 1, "Ben has Valor 4."),
        ("favored", 1, "Ben favors Stealth."),
        ("trait temperance", 2, "Ben craves gin."),
        ("rating strength", 2, "Ben has Strength 5."),
        ("nature", 3, "Ben's Nature is Bravo."),
        ("motivation", 5, "What drives Ben: Clear the cellars."),
    ],
)
def test_each_row_has_its_price_and_double_if_it_never_came_up(table, purchase, cost, says):
    assert study(table, purchase, all_came_up=True) == ([says], cost)
    table.world.rewind()
    assert study(table, purchase) == ([says], 2 * cost)


def test_a_reading_is_perception_against_the_best_way_to_hide(table):
    script = Script(0, 0)
    play(table, read, "Ana", "Ben", script=script)
    assert script.pool_sizes == [7, 6]


def test_a_lie_and_a_secret_can_be_found_out(table):
    say(table, "Ben", "Ana", "I owe nothing.", lie=True)
    learned = ['Ben lied: "I owe nothing."', "Ben's secret: He is in debt."]
    assert study(table, "truth I owe nothing.", "secret") == (learned, 8)
    assert table.world.secrets("Ben", "Ana")


def test_a_purchase_that_finds_nothing_costs_nothing(table):
    assert study(table, "trait compassion") == ([], 0)


def test_socialize_sees_only_what_is_social(table):
    with pytest.raises(SuasionError, match="unknown choice"):
        study(table, "rating strength", pair="perception+socialize")


def test_one_reading_a_scene_whose_successes_keep_until_it_ends(table):
    study(table)
    with pytest.raises(SuasionError, match="already read"):
        study(table)
    script = Script(insight=["nature", "done"])
    assert play(table, buy_insights, "Ana", "Ben", script=script)
    play(table, pass_time, "scene")
    assert not play(table, buy_insights, "Ana", "Ben")
