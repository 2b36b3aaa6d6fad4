"""The list of the user's campaigns, and the ways to start one."""

import os

import pytest

from suasion import Campaign, SuasionError, open_world
from suasion import operations as ops


def titles():
    return [each.title for each in ops.your_campaigns()]


def test_campaigns_here_and_elsewhere_are_listed_latest_first(tmp_path):
    assert titles() == []
    ops.new_campaign("town", elsewhere := tmp_path / "mine.campaign").close()
    paths = [ops.start_empty("Ash/../Ember"), elsewhere, ops.start_generated("Rook", characters=5)]
    for age, path in enumerate(paths):
        ops.remember_campaign(path)
        os.utime(path, (1000 - age, 1000 - age))
    assert titles() == ["Ash/../Ember", "Saltmere", "Rook"]
    assert [each.characters for each in ops.your_campaigns()][::2] == [0, 5]


def test_one_that_is_gone_or_damaged_is_listed_with_the_reason(tmp_path):
    ops.remember_campaign(gone := tmp_path / "gone.campaign")
    ops.start_empty("Torn").write_bytes(b"torn" * 100)
    torn, lost = ops.your_campaigns()
    assert "damaged" in torn.trouble and "not there" in lost.trouble
    ops.forget_campaign(gone)
    assert ops.your_campaigns() == [torn]


def test_two_started_in_one_second_are_both_kept_and_found_by_their_world():
    paths = {ops.start_from_world("town"), ops.start_from_world("town")}
    ops.start_empty("town hall")
    assert len(paths) == 2 and set(ops.earlier_campaigns("town")) == paths


def test_a_campaign_that_is_handed_over_keeps_its_history(tmp_path, suasion):
    ops.new_campaign("town", sent := tmp_path / "sent.campaign").close()
    suasion("end", sent, "day")
    with Campaign.open(ops.start_from_files(sent)[0]) as copy:
        assert copy.path != sent and copy.undo()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Crew.csv", "name,loves\nAda,Bo\nBo,\n"),
        ("Crew.yaml", "characters: [{name: Ada}, {name: Bo}]"),
    ],
)
def test_a_roster_or_a_world_file_starts_one_that_outlives_the_file(tmp_path, suasion, name, text):
    (file := tmp_path / name).write_text(text)
    path, _ = ops.start_from_files(file)
    file.unlink()
    suasion("sync", path)
    assert open_world(path).names() == ["Ada", "Bo"] and titles()[0].title() == "Crew"


def test_a_file_with_a_slip_starts_nothing(tmp_path):
    (file := tmp_path / "slip.yaml").write_text("characters: [{name: Ada, willpowr: 3}]")
    with pytest.raises(SuasionError, match=r"slip\.yaml:1"):
        ops.start_from_files(file)
    assert not list((tmp_path / "data").rglob("*.*"))
