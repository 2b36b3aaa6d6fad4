"""A scene left open in the browser, while a terminal changes the campaign."""

import pytest
from attrs import evolve

from suasion.operations import award
from suasion.table.campaign.action import Overtaken
from suasion.table.campaign.campaign import Campaign
from suasion.table.campaign.opening import TOWN
from suasion.table.campaign.sync import start


@pytest.fixture
def campaign(tmp_path):
    with start(TOWN, tmp_path / "town.campaign", seed=1) as started:
        yield started


def test_a_note_and_a_scene_about_the_same_person_both_stand(campaign, suasion):
    with campaign.begin("slow") as action:
        award(action.table, "Pell", 1)
        suasion("set", campaign.path, "Pell", "notes", "likes tea")
        action.check(["Pell"])
    assert action.number == 2
    with Campaign.open(campaign.path) as saved:
        assert saved.world.facts() == campaign.world.facts()
        assert saved.world.sheet("Pell").notes == "likes tea"


def test_a_scene_that_rewrites_a_sheet_never_wipes_a_new_note_on_it(campaign, suasion):
    with pytest.raises(Overtaken), campaign.begin("slow"):
        campaign.world.put_sheet(evolve(campaign.world.sheet("Pell"), essence=3))
        suasion("set", campaign.path, "Pell", "notes", "likes tea")
    campaign.refresh()
    assert campaign.world.sheet("Pell").notes == "likes tea"
