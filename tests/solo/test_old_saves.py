"""Free play and endless play, as 0.1.0 saved them, open and play on."""

import gzip
import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from suasion.table.operations import autoplay
from suasion.table.solo.bots import MOST_MOVES
from suasion.table.solo.campaigner import Campaigner
from suasion.table.solo.shelf import resume

FOLDER = Path(__file__).parents[1] / "fixtures" / "solo-in-0.1"
TOLD = json.loads(gzip.decompress((FOLDER / "told.json.gz").read_bytes()))


@pytest.fixture
def path(name, tmp_path):
    path = tmp_path / f"{name}.campaign"
    path.write_bytes(gzip.decompress((FOLDER / f"{path.name}.gz").read_bytes()))
    return path


def rolls_in(story):
    """Each without its roller, whom an old event calls by name and not "you"."""
    return re.findall(r" rolls? (\d+ di.*\])$", "\n".join(story), re.MULTILINE)


def make(game, move):
    game.do(move)
    while game.step:
        game.answer()


@pytest.mark.parametrize("name", TOLD)
def test_the_player_stands_where_they_stood_and_the_story_has_every_roll(name, path):
    game, then = resume(path, keep=False), TOLD[name]
    now = game.status
    assert (game.player, now.place) == (then["player"], then["place"])
    assert (now.minutes_left, now.willpower) == (then["minutes_left"], then["willpower"])
    assert {aim.act for aim in game.situation().aims} >= set(then["aims"])
    rolls = rolls_in(then["story"])
    assert rolls and rolls_in(line.text for line in game.story()) == rolls


@pytest.mark.parametrize("name", TOLD)
def test_a_move_of_the_old_release_can_be_taken_back_and_a_new_one_is_kept(path):
    game = resume(path)
    with closing(game.save):
        moves = game.stage.sitting.moves
        assert game.undo() and game.stage.sitting.moves == moves - 1
        make(game, game.situation().intentions[0].key)
    again = resume(path, keep=False)
    assert again.stage.sitting.moves == moves
    assert (again.status, again.story()) == (game.status, game.story())


@pytest.mark.parametrize("name", ["endless"])
def test_an_endless_evening_is_played_to_its_own_ending(path):
    autoplay(game := resume(path, keep=False))
    assert game.ending in game.stage.scenario.endings and not game.saga


@pytest.mark.parametrize("name", ["free"])
def test_free_play_goes_on_as_a_campaign(path):
    game = resume(path, keep=False)
    bot = Campaigner(game.seed)
    for _ in range(MOST_MOVES):
        make(game, bot.intend(game.situation()))
        if len(game.saga.evenings) == 2:
            break
    first, second = game.saga.evenings
    assert first.ending and second.day > first.day
    make(game, "end")
    assert game.ending
