import pytest

from suasion.npcs.graph.ties import Trait
from suasion.rules.errors import SuasionError
from suasion.table.solo.shelf import new_game, world_of


@pytest.fixture
def town():
    return lambda seed=1, **options: new_game(
        world_of("town"), "Isa Quill", seed, save=False, **options
    )


def test_any_act_can_be_asked_of_anyone_by_each_of_the_three_ways(town, play):
    play(game := town(), "talk pell", "want help refugees")
    shown = {each.kind: each.heading for each in game.situation().intentions}
    for way in ("linger", "debate", "duel"):
        assert shown[way] == "Get Pell to help refugees"


def test_a_debate_can_change_a_heart(town, play):
    play(game := town(dice=20), "talk pell", "goal add intimacy compassion refugees", "debate")
    assert game.table.world.get(Trait, "Pell", "refugees", "intimacy compassion")


@pytest.mark.parametrize(
    ("commands", "told"),
    [
        (["talk pell", "write task 1 help refugees"], "You write to Pell"),
        (["talk pell", "demand story help refugees"], "Intimate Sway, which you lack"),
        (["talk pell", "lie The ship is empty"], 'You say: "The ship is empty"'),
        (["talk pell", "watch"], "to give nothing away"),
        (["talk pell", "prepare"], "You prepare to face Pell"),
        (["talk silas", "listen"], "Silas Crane wants you to"),
        (["do harm refugees"], "That costs you 4 Willpower"),
        (["change add intimacy valor Salt Guild"], "You resolve to turn against"),
        (["achieve help Tam"], "You have done what"),
        (["train reputation"], "You build a name"),
        (["train disguise"], "You train at acting"),
        (["pass story"], "The story ends."),
        (["stunt 2"], "add 2 to your dice"),
    ],
)
def test_every_kind_of_scene_can_be_reached_by_typing(town, play, commands, told):
    assert told in play(town(), *commands)


@pytest.mark.parametrize(
    "typed", ["want help Tam", "do", "do fly", "talk nobody", "warn pell", "stunt x", "pass go"]
)
def test_a_command_that_cannot_be_carried_out_leaves_the_game_as_it_was(town, typed):
    game = town()
    before = game.table.world.facts(), game.story()
    with pytest.raises(SuasionError):
        game.do(typed)
    assert (game.table.world.facts(), game.story()) == before


def test_a_week_has_time_for_only_so_many_calls(town, play):
    play(game := town(), *["talk pell", "talk tam"] * 3)
    with pytest.raises(SuasionError, match="no time left"):
        game.do("talk pell")
    play(game, "pass day", "talk pell")
    assert game.status.time == "Day 8"


def test_winning_half_of_a_crowd_is_a_gain(town, play):
    told = play(game := town(dice=20), "speak dockers to help refugees for refugees")
    assert "800 of 800 will help refugees" in told
    assert game.stage.won == {"Dockers to help refugees": "speech"}


def test_a_crowd_can_be_swayed_and_then_asked(town, play):
    assert "You win Sway over 800 of Dockers" in play(town(dice=30), "mingle dockers to help Tam")


def test_mingling_takes_a_practice_as_a_speech_does(town, play):
    assert "strike" in play(town(dice=30), "mingle dockers to strike")
    with pytest.raises(SuasionError, match="make a speech"):
        play(town(), "mingle dockers to add intimacy valor Tam")


def test_one_who_is_heard_out_speaks_of_no_other_business(town, play):
    assert "has business with you." in play(town(), "talk silas", "listen")


@pytest.mark.parametrize(
    ("typed", "mend"), [("speak up", "speak Dockers to help"), ("speak mob to riot", "crowd")]
)
def test_a_speech_that_cannot_be_made_out_says_how_to_write_it(town, play, typed, mend):
    with pytest.raises(SuasionError, match=mend):
        play(town(), typed)
