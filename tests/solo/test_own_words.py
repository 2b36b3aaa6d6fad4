"""Sentences that name a thing otherwise than the menu does."""

import pytest

from suasion.rules.errors import SuasionError
from suasion.table.solo.grammar import is_command
from suasion.table.solo.shelf import new_game, world_of


@pytest.fixture
def at_the_jetty(start, play, ferry):
    play(game := start(ferry.replace("row you over", "frighten Cy into silence")), "go jetty")
    return game


def test_to_talk_to_someone_elsewhere_is_to_go_there(start, play):
    play(game := start(), "talk Bram")
    assert (game.situation().facing, game.stage.place_of("Ada")) == ("Bram", "Jetty")


def test_the_start_of_a_places_name_will_do(start, ferry):
    game = start(ferry.replace("Jetty", "Bathhouse"))
    assert game.meant("I head over to the baths").key == "go Bathhouse"
    with pytest.raises(SuasionError):
        game.meant("I head over to the bat")


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("what would it take, Bram?", "request"),
        ("I beg him to scare Cy off", "request"),
        ("I promise to owe him a favour if he signs", "promise"),
        ("Sign it or I'll break your fingers", "threaten"),
        ("do it for Cy's sake", "debate"),
        ("I appeal to his loyalty to the Toll", "debate"),
    ],
)
def test_what_is_being_asked_need_not_be_said_in_the_menus_words(at_the_jetty, typed, kind):
    meant = at_the_jetty.meant(typed)
    assert (meant.kind, meant.act) == (kind, "passage")


def test_a_bargain_for_something_else_is_not_taken_for_what_is_being_asked(at_the_jetty):
    with pytest.raises(SuasionError):
        at_the_jetty.meant("I promise to owe him a favour if he burns the boat")


def test_to_ask_how_to_win_someone_over_is_to_ask_about_them(start):
    assert start().meant("I ask Cy how I can win Bram over").key == "about Bram"


def test_do_it_begins_a_sentence_and_no_command():
    assert is_command("do help Pell") and not is_command("do it for Pell's sake")


def test_between_evenings_people_can_be_looked_up_and_heard_out(play):
    game = new_game(world_of("town"), "Isa Quill", 1, save=False)
    with pytest.raises(SuasionError, match="sheet Pell"):
        game.meant("who is Pell?")
    play(game, "talk Pell")
    assert game.meant("What do you want out of life, Pell?").kind == "listen"


def test_an_evening_can_be_chosen_by_a_sentence_and_is_read_back_first():
    game = new_game(world_of("town"), "Isa Quill", 1, save=False)
    wanted = [each for each in game.situation().intentions if each.kind == "evening"][-1]
    game.do(f"I want to {wanted.label}")
    assert game.step and not game.saga.evenings
    while game.step:
        game.answer()
    assert game.saga.tonight.matter.who in wanted.label


def test_another_threat_than_the_one_typed_is_not_made_without_asking(at_the_jetty):
    assert at_the_jetty.meant("Sign it or I'll break your fingers").label == "Which do you mean?"
    assert "Threaten" in at_the_jetty.meant("I threaten him").label


def first_offered(game, sentence):
    game.do(sentence)
    return game.step.options[0].label


def test_a_line_of_the_menu_in_other_words_is_put_to_the_player(at_the_jetty):
    assert first_offered(at_the_jetty, "I shall name that smuggler") == "Name the smuggler"


def test_to_ask_about_what_is_no_topic_is_taken_for_asking_the_news(start):
    assert first_offered(start(), "ask him about the weather") == "Ask for news"


def test_paying_someone_off_finds_a_price_that_has_a_name_of_its_own(start, play, ferry):
    text = ferry.replace("[give rum,", "[{price: give ring, label: Outbid the Toll},")
    play(game := start(text.replace("    by: Bram\n", "    by: Bram\n    ways: []\n")), "go jetty")
    assert first_offered(game, "pay him off") == "Outbid the Toll"


def test_of_several_ways_to_persuade_enter_takes_the_likeliest(start, play, ferry):
    easy = ferry.replace("integrity: 5", "integrity: 0").replace("conviction: 5", "conviction: 1")
    play(game := start(easy.replace("items: [ring]", "items: [ring, permit]"), dice=3), "go jetty")
    chances = {each.label: each.chance for each in game.situation().intentions}
    game.do("convince him")
    listed = [chances[option.label] for option in game.step.options[:-1]]
    assert listed[0] == max(listed) > min(listed) and game.step.advice.move == "1"
