"""What a GM really types while preparing a cast."""

import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from suasion.table.campaign.opening import open_world


def test_one_run_names_every_bad_row(write, refused):
    message = refused("import", write("a.csv", "name,WP\nAnn,3-4\nBen,3\nCy,5 (6 when drunk)\n"))
    assert "row 2" in message and "row 4" in message


def test_a_file_full_of_mistakes_names_only_the_first_twenty(write, refused):
    rows = "".join(f"Guard {n},many\n" for n in range(100))
    assert len(refused("import", write("a.csv", f"name,WP\n{rows}")).splitlines()) == 20


@pytest.mark.parametrize("blank", ["none", "None", "?", "TBD"])
def test_a_cell_that_says_nothing_holds_nothing(write, cast, blank):
    ann = cast(write("a.csv", f"name,faction,loves,WP\nAnn,{blank},{blank},{blank}\n"))["Ann"]
    assert ann.keys() == {"name", "imported"}


@pytest.mark.parametrize("heading", ["# Minor", "-- Docks --", "The Court:"])
def test_a_heading_between_rows_is_nobody(write, cast, heading):
    assert list(cast(write("a.csv", f"name,WP\nAnn,3\n{heading},\nBen,\n"))) == ["Ann", "Ben"]


def test_notes_and_vices_are_kept(write, cast):
    ann = cast(write("a.csv", "Name,Vice,GM notes\nAnn,gin,the villain\n"))["Ann"]
    assert (ann["notes"], ann["failings"][0]["toward"]) == ("the villain", "gin")


@pytest.mark.parametrize("was_there", [False, True])
def test_a_player_stays_one_when_imported_again(write, suasion, was_there):
    world = write("w.yaml", "characters:\n- name: Pell\n")
    if was_there:
        suasion("import", "Teal.ecg", "--into", world)
    suasion("import", "Teal.ecg", "--into", world, "--pc")
    suasion("import", "Teal.ecg", "--into", world)
    assert open_world(world).sheet("Teal Heron").pc
    assert not open_world(world).sheet("Pell").pc


def test_a_faction_left_empty_by_a_mended_roster_is_pointed_out(write, suasion):
    suasion("import", write("a.csv", "name,faction\nAnn,Gild\n"), "-o", "w.yaml")
    again = suasion("import", write("a.csv", "name,faction\nAnn,Watch\n"), "--into", "w.yaml")
    assert 'nobody belongs to "Gild"' in again.stderr


def test_check_points_out_half_a_name_that_became_an_ideal(write, suasion):
    suasion("import", write("a.csv", "name,loves\nMei Ledaal,tea\nFinn,Mei\n"), "-o", "w.yaml")
    [note] = suasion("check", "w.yaml", "--json").json["notes"]
    assert '"Mei" is taken for an ideal, and not for "Mei Ledaal"' in note


def test_an_export_never_replaces_a_campaign(suasion, refused):
    suasion("new", "town", "t.campaign")
    before = Path("t.campaign").read_bytes()
    refused("export", "town", "t.campaign", "--format", "yaml", "--force")
    assert Path("t.campaign").read_bytes() == before


@pytest.mark.parametrize("line", ["import roster.csv -o w.yaml", "sync t.campaign"])
def test_long_work_shows_itself_on_a_terminal(suasion, line):
    suasion("new", "town", "t.campaign")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-c", "from suasion.cli import main; main()", *line.split()]
    subprocess.run(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}, check=True)
    os.set_blocking(ours, False)
    assert f"{line.split()[0].title()}ing" in os.read(ours, 1 << 16).decode(errors="replace")
    os.close(ours)
    os.close(theirs)
