"""Whole evenings as the screen shows them, so that a change of wording shows in a diff.

Set SUASION_RECORD=1 to write them anew.
"""

import os
from pathlib import Path

import pytest

from suasion.table.engine.steps import Choice
from suasion.table.solo.game import SoloGame
from suasion.table.solo.reasoner import Reasoner
from suasion.table.solo.shelf import new_game, world_of

FOLDER = Path(__file__).parents[1] / "playthroughs"
SEED = 3


def typed_by_the_reasoner(game: SoloGame):
    bot = Reasoner(SEED)
    while not game.ending:
        if isinstance(game.step, Choice):
            key = bot.choose(game.step)
            yield "" if key == game.step.advice.move else key
            game.answer(key)
        else:
            yield (key := bot.intend(game.situation()))
            game.do(key)


@pytest.mark.parametrize("name", ["orlo", "lantern", "halcyon"])
def test_an_evening_reads_as_it_was_recorded(suasion, name):
    world = world_of(name, SEED)
    game = new_game(world, world.setting.scenario.player, SEED, save=False)
    typed = "".join(f"{line}\n" for line in typed_by_the_reasoner(game))
    screen = suasion("play", name, "--seed", SEED, input=f"{typed}quit\n").output
    assert game.ending.title in screen
    path = FOLDER / f"{name}.txt"
    if os.environ.get("SUASION_RECORD") == "1":
        path.write_text(screen, encoding="utf-8")
    assert screen == path.read_text(encoding="utf-8")
