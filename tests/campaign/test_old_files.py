"""What format 1 saved opens whole in every later release."""

import json
import shutil
import subprocess
import sys

import pytest
from fixtures.make_format_1 import FOLDER, contents

from suasion.table.campaign.opening import open_world


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "format-1")


@pytest.fixture
def path(folder):
    return folder / "saved.campaign"


def assert_kept(then, now, where=""):
    """A class may gain fields, but those that it had keep their values, defaults included."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_kept(value, now[key], f"{where}.{key}")
    elif isinstance(then, list):
        for place, pair in enumerate(zip(then, now, strict=True)):
            assert_kept(*pair, f"{where}[{place}]")
    else:
        assert now == then, where


def test_every_fact_and_event_is_as_it_was_saved(folder):
    assert_kept(json.loads((folder / "expected.json").read_text()), contents(folder))


def test_a_fresh_process_finds_every_kind_of_fact(path):
    command = [sys.executable, "-m", "suasion", "show", path, "pell"]
    assert "Pell" in subprocess.run(command, check=True, capture_output=True, text=True).stdout


def test_its_history_still_runs_both_ways(gm, now):
    gm("redo")
    latest = now().facts()
    gm("undo 100")
    assert now().is_character("Hob")
    gm("redo 100")
    assert now().facts() == latest


def test_it_can_be_synced_and_played_on(gm, now, folder):
    assert "already agrees" in gm("sync").stdout
    gm("end story")
    gm("run --days 2 --accept")
    assert now().calendar.day == open_world(folder / "exported.yaml").calendar.day + 2
