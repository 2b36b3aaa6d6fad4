import pytest

from suasion.rules import ratings
from suasion.rules.errors import SuasionError
from suasion.rules.ratings import Pair, dots_from_score, score_from_dots, stand_ins


def rated_as(ability, sheet):
    return stand_ins(sheet).get(ability, ability)


def test_a_pair_may_be_typed_with_spaces_and_capitals():
    pair = Pair.parse("Dexterity + Martial Arts")
    assert pair == Pair("dexterity", "martial_arts")
    assert (str(pair), pair.title) == ("dexterity+martial_arts", "Dexterity + Martial Arts")


def test_any_of_the_nine_attributes_can_be_rolled():
    names = (
        "charisma manipulation appearance perception intelligence wits strength dexterity stamina"
    )
    assert [Pair.parse(f"{name}+command").attribute for name in names.split()] == names.split()


def test_the_abilities_that_the_texts_roll_are_all_known():
    named = "subterfuge intimidation presence performance socialize linguistics investigation"
    assert {*named.split(), "awareness", "stealth"} <= set(ratings.ABILITIES)
    assert len(set(ratings.ABILITIES)) == len(ratings.ABILITIES)
    assert all(name.isidentifier() for name in ratings.ABILITIES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("charisma", "is not an Attribute and an Ability"),
        ("carisma+command", 'unknown Attribute "carisma". Did you mean "charisma"'),
        ("charisma+comand", 'unknown Ability "comand". Did you mean "command"'),
    ],
)
def test_a_mistyped_pair_says_which_half_is_wrong(text, message):
    with pytest.raises(SuasionError, match=message):
        Pair.parse(text)


def test_a_sheet_from_the_other_game_rolls_its_nearest_ability():
    assert rated_as("command", {"presence": 3}) == "presence"
    assert rated_as("subterfuge", {"presence": 3, "socialize": 2}) == "socialize"
    assert rated_as("presence", {"command": 3}) == "command"


def test_every_stand_in_is_an_ability_that_a_sheet_can_have():
    stand_ins = {*ratings.ABERRANT_ONLY.values(), *ratings.EXALTED_ONLY.values()}
    assert stand_ins <= set(ratings.ABILITIES)


def test_a_sheet_that_lists_the_ability_rolls_it_even_at_no_dots():
    assert rated_as("command", {"command": 0, "presence": 5}) == "command"


def test_a_sheet_from_the_same_game_simply_lacks_what_it_does_not_list():
    assert rated_as("command", {"intimidation": 2, "presence": 5}) == "command"
    assert rated_as("command", {}) == "command"


def test_an_ordinary_person_has_twos_and_three_willpower():
    ordinary = ratings.ORDINARY_ATTRIBUTE, ratings.ORDINARY_VIRTUE, ratings.ORDINARY_WILLPOWER
    assert ordinary == (2, 2, 3)


def test_a_score_is_four_a_dot_plus_two_and_six_a_mega_dot():
    assert [score_from_dots(2, 0), score_from_dots(3, 0), score_from_dots(5, 2)] == [10, 14, 34]


def test_dots_from_a_score_round_halves_up_and_stay_from_one_to_five():
    scores = (-3, 7, 8, 11, 12, 19, 20, 44)
    assert [dots_from_score(score) for score in scores] == [1, 1, 2, 2, 3, 4, 5, 5]


def test_dots_survive_the_trip_to_a_score_and_back():
    assert [dots_from_score(score_from_dots(dots, 0)) for dots in range(1, 6)] == [1, 2, 3, 4, 5]


def test_a_pair_may_be_shortened_as_sheets_do_unless_that_is_ambiguous():
    assert Pair.parse("Cha + Pres") == Pair("charisma", "presence")
    for text in ("ch+presence", "charisma+int"):
        with pytest.raises(SuasionError, match="unknown"):
            Pair.parse(text)


@pytest.mark.parametrize("names", [("charm", "presence"), ("charisma", "presense")])
def test_a_pair_of_anything_but_an_attribute_and_an_ability_cannot_be_made(names):
    with pytest.raises(SuasionError, match="unknown"):
        Pair(*names)


def test_a_worlds_own_ability_is_rolled_as_the_one_that_it_names():
    own = {"Duelling": "melee", "Intrigue": "socialize"}
    assert Pair.parse("wits+intrigue", own) == Pair("wits", "socialize")
