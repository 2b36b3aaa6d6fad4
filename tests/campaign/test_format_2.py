"""What 0.2.0 saved opens whole in every later release."""

import gzip
import json
from pathlib import Path

import pytest
from keeping import assert_kept, held_in

from suasion import Campaign
from suasion import operations as ops

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-2"


@pytest.fixture
def folder(tmp_path):
    for packed in FOLDER.iterdir():
        (tmp_path / packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
    return tmp_path


def test_every_fact_and_event_is_as_it_was_saved(folder):
    then = json.loads((folder / "expected.json").read_text())
    assert len(then) == 5
    assert_kept(then, {name: held_in(folder / name) for name in then})


def test_a_campaign_has_its_draft_its_scene_and_its_history(folder, suasion):
    path = folder / "played.campaign"
    with Campaign.open(path) as campaign:
        assert ops.kept_draft(campaign).vetoed
        assert campaign.kept().title.startswith("duel isa pell")
        campaign.redo()
        latest = campaign.world.facts()
        campaign.undo(100)
        assert campaign.world.is_character("Wren Vale")
        campaign.redo(100)
        assert campaign.world.facts() == latest
    assert "already agrees" in suasion("sync", path).stdout
    suasion("run", path, "--days", 1, "--accept")


@pytest.mark.parametrize("name", ["evenings", "scenario"])
def test_a_solo_game_plays_on(folder, name):
    game = ops.start_game(folder / f"{name}.campaign", save=False)
    assert len(list(game.story())) > 10 and not game.ending
    ops.autoplay(game)
    assert game.ending
