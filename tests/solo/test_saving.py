import pytest
from effort import some

from suasion import operations as ops
from suasion.rules.dice import Roll
from suasion.rules.errors import SuasionError
from suasion.table.engine.steps import Throw
from suasion.table.solo import saves
from suasion.table.solo.bots import Explorer
from suasion.table.solo.campaigner import Campaigner
from suasion.table.solo.game import Preferences
from suasion.table.solo.shelf import resume


@pytest.mark.parametrize("save", [False, True])
def test_undo_takes_back_a_move_and_the_same_move_meets_the_same_dice(start, play, save):
    play(game := start(save=save), "go jetty")
    facts, story = game.table.world.facts(), game.story()
    first = play(game, "debate")
    assert game.undo()
    assert (game.table.world.facts(), game.story()) == (facts, story)
    assert play(game, "debate") == first
    assert game.undo() and game.undo() and not game.undo()


def test_undo_backs_out_of_a_scene_that_is_under_way(start, play):
    play(game := start(save=True), "go jetty")
    before = game.situation()
    game.do("debate")
    assert game.step and game.undo()
    assert game.situation() == before
    assert resume(game.save.path).situation() == before


def test_a_game_left_in_the_middle_of_a_scene_goes_on_from_the_same_question(start, play):
    play(game := start(save=True), "gossip", "go jetty")
    game.do("debate")
    game.answer("argue")
    assert game.step
    again = resume(game.save.path)
    assert (again.step, again.status, again.story()) == (game.step, game.status, game.story())


def test_typed_in_dice_are_kept_too(start, play):
    own = Preferences(own_dice=True)
    game = start(save=True, preferences=own)
    game.do("debate")
    while not isinstance(game.step, Throw):
        game.answer()
    game.answer(Roll(1, faces=(7, 2, 2, 2, 2)))
    assert resume(game.save.path, own).story() == game.story()


def test_only_begun_and_unfinished_games_are_offered_again(start, play):
    blank, begun, finished = (start(save=True) for _ in range(3))
    play(begun, "wait")
    play(finished, "wait", "end")
    for game in (blank, begun, finished):
        game.save.close()
    assert [path for path, *_ in saves.unfinished_games()] == [begun.save.path]
    assert not blank.save.path.exists()


def test_a_save_played_in_two_places_is_refused_in_the_stale_one(start, play):
    play(here := start(save=True), "wait")
    play(resume(here.save.path), "go jetty")
    with pytest.raises(SuasionError, match="played elsewhere"):
        here.do("wait")


@pytest.mark.parametrize("source", ["orlo", "lantern", "halcyon", "town"])
def test_a_game_reopened_at_every_question_is_at_that_question(source):
    game = ops.start_game(source, "Isa" * (source == "town"), seed=5)
    bot, asked = (Campaigner if source == "town" else Explorer)(5), 0
    while asked < max(4, some(12)) and not game.ending:
        if step := game.step:
            told, asked = game.story(), asked + 1
            game.save.close()
            game = resume(game.save.path)
            assert (game.step, game.story()) == (step, told)
            game.answer()
        else:
            game.do(bot.intend(game.situation()))
    assert asked
