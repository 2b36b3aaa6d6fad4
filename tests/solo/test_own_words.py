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
