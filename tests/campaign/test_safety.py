"""Whatever befalls the process, the disk or the file, nothing acknowledged is lost."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from campaign.killing import kill_repeatedly
from effort import some

from suasion.npcs.graph.ties import Rapport, Renown
from suasion.operations import award
from suasion.rules.errors import SuasionError
from suasion.table.campaign import store
from suasion.table.campaign.action import Overtaken
from suasion.table.campaign.campaign import Campaign
from suasion.table.scenes.passing import pass_time

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")
COMMANDS = ("show", "check", "log", "undo", "sync", "end day", "react pell isa")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def refused_untouched(gm, path, words):
    before = path.read_bytes()
    for line in COMMANDS:
        assert words in gm(line, status=2).stderr
    assert path.read_bytes() == before
    assert sorted(each.name for each in path.parent.iterdir()) == ["harbor.campaign", "harbor.yaml"]


def test_new_never_overwrites(suasion, world_file, path, tmp_path):
    empty, link = tmp_path / "empty.campaign", tmp_path / "link.campaign"
    empty.touch()
    link.symlink_to(tmp_path / "nowhere")
    before = {each: each.read_bytes() for each in (path, empty, world_file)}
    for target in (*before, link):
        suasion("new", world_file, target, status=2)
    assert {each: each.read_bytes() for each in before} == before
    assert set(tmp_path.iterdir()) == {*before, link}


def test_new_says_so_when_there_is_nowhere_to_put_it(suasion, world_file, tmp_path):
    failed = suasion("new", world_file, tmp_path / "no" / "such.campaign", status=2)
    assert "Choose another place" in failed.stderr


def test_a_campaign_is_known_by_its_contents_under_any_name(suasion, world_file, tmp_path):
    odd = tmp_path / "50% of a game?#.db"
    suasion("new", world_file, odd)
    assert suasion("end", odd, "day", "--json").json["day"] == 2


def test_a_missing_campaign_is_not_created(suasion, tmp_path):
    assert "no such campaign" in suasion("undo", tmp_path / "x.campaign", status=2).stderr
    assert not list(tmp_path.iterdir())


def test_a_newer_format_is_refused_untouched(gm, path):
    sql(path, f"PRAGMA user_version = {store.FORMAT + 1}")
    refused_untouched(gm, path, "Upgrade")


@pytest.mark.parametrize("body", ['{"@":"Prophecy"}', '{"@":"Calendar","moon":2}'])
def test_a_fact_from_a_later_release_is_refused_and_not_dropped(gm, path, body):
    with closing(store.Store(path)) as file, file.writing():
        file.put_facts([('["Later","","",""]', None, body)])
    refused_untouched(gm, path, "Upgrade")


def test_another_programs_database_is_refused_untouched(gm, path):
    path.unlink()
    sql(path, "CREATE TABLE facts (anything)")
    refused_untouched(gm, path, "not a campaign")


@pytest.mark.parametrize("kept", [0, 50, 4096, 10_000, -4096])
def test_a_file_cut_short_is_refused_untouched(gm, path, kept):
    path.write_bytes(path.read_bytes()[:kept])
    refused_untouched(gm, path, "damaged")


def test_a_changed_digit_is_noticed(gm, path):
    path.write_bytes(path.read_bytes().replace(b'"willpower":6', b'"willpower":7'))
    refused_untouched(gm, path, "damaged")


def test_a_flipped_bit_anywhere_is_refused_or_makes_no_difference(gm, path):
    gm("ask ash pell")
    gm("end day")

    def contents():
        with Campaign.open(path) as campaign:
            campaign.verify()
            assert path.read_bytes() == data
            return campaign.seed, campaign.number, campaign.world.facts(), campaign.log()

    data = sound = path.read_bytes()
    expected, rng, refused = contents(), Random(1), 0
    for place in rng.sample([at for at, byte in enumerate(sound) if byte], 400):
        data = bytearray(sound)
        data[place] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        try:
            assert contents() == expected
        except SuasionError:
            refused += 1
            assert path.read_bytes() == data
    assert refused > 200


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_kills_lose_nothing_acknowledged_and_leave_nothing_half_done(path):
    tally = kill_repeatedly(path, some(200))
    assert tally.kills == some(200)
    assert tally.mid_write


def limited(size, *args):
    """A command in a process that cannot write past this size, as if the disk ended there."""
    script = (
        "import resource; from suasion.cli import main; "
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size})); main()"
    )
    command = [sys.executable, "-B", "-c", script, *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@posix_only
@pytest.mark.parametrize("room", [0, 0.5, 1])
def test_a_full_disk_keeps_what_was_acknowledged_and_none_of_the_rest(gm, path, now, room):
    gm("award isa 1")
    before = now().facts()
    long_notes = Random(1).randbytes(9000).hex()
    failed = limited(int(room * path.stat().st_size), "set", path, "pell", "notes", long_notes)
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "disk is full" in failed.stderr
    assert now().facts() == before
    assert gm("end day --json").json["action"] == 2


@posix_only
def test_a_full_disk_leaves_no_stump_of_a_new_campaign(world_file, tmp_path):
    failed = limited(10_000, "new", world_file, tmp_path / "big.campaign")
    assert "disk is full" in failed.stderr
    assert list(tmp_path.iterdir()) == [world_file]


def test_an_open_campaign_goes_on_after_the_disk_has_been_full(path):
    with Campaign.open(path) as campaign:
        before = campaign.world.facts()
        campaign._store.db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(SuasionError, match="disk is full"), campaign.action("big") as table:
            award(table, "Pell", 1, why=Random(1).randbytes(9000).hex())
        assert (campaign.number, campaign.world.facts()) == (0, before)
        campaign._store.db.execute("PRAGMA max_page_count = 1000")
        with campaign.action("small") as table:
            award(table, "Pell", 2)
        assert campaign.world.get(Renown, "Pell", "Pell", "public").awards == 2


def test_commands_writing_at_once_all_count(path, now):
    script = (
        "import sys; from suasion.cli import main; print(flush=True); input()\n"
        "for _ in range(25): main(['award', sys.argv[1], 'pell', '1'], standalone_mode=False)"
    )
    command = [sys.executable, "-c", script, str(path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [subprocess.Popen(command, **pipes) for _ in range(3)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    lines = [line for writer in writers for line in writer.communicate()[0].splitlines()]
    saved = [line for line in lines if line.startswith("Saved")]
    assert sorted(saved) == sorted(f"Saved as action {number}." for number in range(1, 76))
    assert now().get(Renown, "Pell", "Pell", "public").awards == 75


def test_a_writer_that_waits_too_long_is_told_why(path, gm, monkeypatch):
    monkeypatch.setattr(store, "PATIENCE", 0.01)
    with Campaign.open(path) as campaign, campaign.action("slow"):
        assert "another command" in gm("end day", status=2).stderr
        gm("show")


def test_a_scene_left_thinking_stands_beside_an_action_about_others(path, gm, now):
    with Campaign.open(path) as campaign:
        with campaign.begin("slow") as action:
            award(action.table, "Pell", 1)
            gm("award isa 2")
        assert action.number == 2
        assert campaign.world.facts() == now().facts()
    assert [tie.awards for tie in now().every(Renown)] == [2, 1, 3]


@pytest.mark.parametrize("meanwhile", ["award pell 2", "sway ash pell", "end scene", "undo"])
def test_a_scene_that_is_overtaken_is_refused_whole(path, gm, now, meanwhile):
    gm("set pell wits 3")
    with Campaign.open(path) as campaign:
        with pytest.raises(Overtaken), campaign.begin("slow") as action:
            award(action.table, "Pell", 1)
            gm(meanwhile)
            expected = now().facts()
        assert campaign.refresh()
        assert campaign.world.facts() == now().facts() == expected


def test_a_command_waiting_for_a_player_holds_no_lock(path, gm, now, monkeypatch):
    monkeypatch.setattr(store, "PATIENCE", 1)
    command = [sys.executable, "-m", "suasion", "sway", path, "isa", "pell", "--roll", "isa=7"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as waiting:
        next(line for line in waiting.stdout if "How?" in line)
        gm("award orrin 1")
        assert "Saved as action 2." in waiting.communicate("1\n")[0]
    assert now().of(Rapport, "Isa Quill", "Pell").casual


def test_an_open_campaign_notices_others_and_catches_up(path, gm, now):
    with Campaign.open(path) as campaign:
        assert not campaign.refresh()
        for line in ("ask ash pell", "end day", "undo 2", "redo"):
            gm(line)
            assert campaign.refresh()
            assert campaign.world.facts() == now().facts()
        assert not campaign.refresh()


def test_an_action_that_fails_saves_nothing(path):
    before = path.read_bytes()
    with Campaign.open(path) as campaign:
        with pytest.raises(KeyboardInterrupt), campaign.action("broken") as table:
            table.play(pass_time(table, "day"))
            raise KeyboardInterrupt
        assert campaign.world.calendar.day == 1
    assert path.read_bytes() == before
