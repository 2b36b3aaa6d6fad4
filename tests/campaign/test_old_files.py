"""What format 1 saved opens whole in every later release."""

import gzip
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from random import Random

import attrs
import pytest
from effort import some
from keeping import assert_kept

from suasion import Campaign, Event, SuasionError, award, open_world
from suasion.npcs.graph.beliefs import Belief
from suasion.npcs.graph.town_facts import News
from suasion.npcs.sheets.phrase import Phrase
from suasion.table.campaign import format_1, store
from suasion.table.campaign.renaming import rename
from suasion.table.narration.narrator import say
from suasion.table.solo import saves
from suasion.table.solo.shelf import resume

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-1"
PLAYED = FOLDER.with_name("played-in-0.1")
PRINTED = json.loads(gzip.decompress((PLAYED / "printed.json.gz").read_bytes()))


def plain(value):
    """Every field written out, defaults too, by other code than that which saves a campaign."""
    if isinstance(value, Event):
        return plain(value.as_json())
    if isinstance(value, Phrase):
        return say(value) if value.key == "retold" else ""
    if isinstance(value, Belief):
        said = {"who": value.source, "toward": value.who, "text": value.claim.words}
        return {"class": "Statement", "is_true": not value.liar} | said
    if isinstance(value, News):
        value = attrs.evolve(value, text=say(value.deed) if value.verb else "")
    if attrs.has(type(value)):
        fields = attrs.asdict(value, recurse=False)
        return {"class": type(value).__name__} | {key: plain(item) for key, item in fields.items()}
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return list(map(plain, value))
    return value.hex() if isinstance(value, bytes) else value


def kind_then(fact):
    return "Statement" if isinstance(fact, Belief) else type(fact).__name__


def contents(folder):
    with Campaign.open(folder / "saved.campaign") as campaign:
        saved = {"campaign": sorted(campaign.world.facts(), key=kind_then), "log": campaign.log()}
    worlds = {name: open_world(folder / name).facts() for name in ("world.yaml", "exported.yaml")}
    return plain(saved | worlds)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "format-1")


@pytest.fixture
def path(folder):
    return folder / "saved.campaign"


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


@pytest.fixture
def played(tmp_path):
    """Unpacks one of the files that 0.1.0 made."""

    def unpacked(name="weeks.campaign"):
        (tmp_path / name).write_bytes(gzip.decompress((PLAYED / f"{name}.gz").read_bytes()))
        return tmp_path / name

    return unpacked


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.parametrize("viewer", ["", "Wren", "Isa Quill", "Pell"])
def test_the_log_reads_as_it_did_and_the_recap_loses_nothing(played, suasion, viewer):
    path, seen = played(), ["--as", viewer] if viewer else []
    printed = deepcopy(PRINTED[f"log {viewer}"])
    for event in (event for entry in printed["entries"] for event in entry["events"]):
        if viewer and event["kind"] in ("exposure", "telling"):
            event["outcome"] = ""  # It was the secret's key.
    assert_kept(printed, suasion("log", path, "--all", "--json", *seen).json)
    recap = suasion("recap", path, "--all", *seen).stdout.casefold()
    told = re.findall(r"^- (.*)", PRINTED[f"recap {viewer}"].casefold(), re.MULTILINE)
    sentences = [each for line in told for each in re.split(r'(?<=[."]) ', line)]
    assert sentences and [each for each in sentences if each not in recap] == []
    assert format_of(path) == store.FORMAT


def test_weeks_that_were_undone_come_back_and_all_can_be_undone(played, suasion):
    played("world.yaml")
    suasion("redo", path := played(), 2)
    assert_kept(PRINTED["redone"], suasion("log", path, "--all", "--json").json)
    latest = open_world(path).facts()
    suasion("undo", path, 100)
    assert open_world(path).is_character("Silas Crane") and open_world(path).calendar.day == 1
    suasion("redo", path, 100)
    assert open_world(path).facts() == latest
    assert "already agrees" in suasion("sync", path).stdout
    suasion("run", path, "--days", 3, "--accept")
    suasion("check", path)


def test_a_later_rename_reaches_the_old_log_but_not_its_prose_nor_under_a_mask(played):
    with Campaign.open(played()) as campaign:
        with campaign.action("renames") as table:
            rename(table, "Pell", "Marta")
            rename(table, "Isa Quill", "Ida")
        whole, wrens = (
            [f"{e.text} {e.why}" for entry in campaign.log(*viewers)[:-1] for e in entry.events]
            for viewers in ([], ["Wren"])
        )
    assert any("Marta tells Ida" in line and "on Pell Street" in line for line in whole)
    assert not any("Pell" in line.replace("Pell Street", "") for line in whole)
    assert any("the Tern" in line and "Isa Quill Senior" in line for line in wrens)
    assert not any("Ida" in line for line in wrens if "Tern" in line)


def test_a_file_that_cannot_be_written_is_read_and_left_as_it_is(played, monkeypatch):
    before, connect = (path := played()).read_bytes(), sqlite3.connect
    # The superuser may write to anything, so permissions would prove nothing.
    monkeypatch.setattr(
        sqlite3, "connect", lambda at, **how: connect(at.replace("mode=rw", "mode=ro"), **how)
    )
    with Campaign.open(path) as campaign:
        assert "the Tern" in " ".join(e.text for each in campaign.log("Wren") for e in each.events)
        with pytest.raises(SuasionError, match="protected"), campaign.action("no") as table:
            award(table, "Wren", 1)
    assert path.read_bytes() == before


def test_a_damaged_old_file_is_refused_and_left_as_it_is(played):
    with closing(sqlite3.connect(path := played())) as db, db:
        db.execute("UPDATE facts SET body = replace(body, 'Mara', 'Maro')")
    before = path.read_bytes()
    with pytest.raises(SuasionError, match="damaged"):
        Campaign.open(path)
    assert path.read_bytes() == before


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_leaves_the_old_file_or_the_new_and_never_a_mixture(played, monkeypatch):
    def dump(path):
        with closing(sqlite3.connect(path)) as db:
            return format_of(path), list(db.iterdump())

    old = dump(path := played())
    Campaign.open(path).close()
    new, rng, upgrade = dump(path), Random(0), format_1.upgrade
    journal, torn, left = Path(f"{path}-journal"), 0, set()
    for kill in range(max(4, some(16))):
        played()
        heard, said = os.pipe()

        def spilling(store, kill=kill, said=said):
            # With so small a cache, pages reach the file long before the commit.
            store.db.execute("PRAGMA cache_size = 1")
            upgrade(store)
            os.write(said, b".")
            time.sleep(60 * (kill == 0))

        monkeypatch.setattr(format_1, "upgrade", spilling)
        if not (child := os.fork()):
            try:
                Campaign.open(path)
                os.write(said, b".")
                time.sleep(60)
            finally:
                os._exit(1)
        os.close(said)
        # The first kill is just before the commit, the second just after, and the rest round it.
        with open(heard, "rb") as pipe:
            assert pipe.read(2 if kill == 1 else 1)
            time.sleep(rng.uniform(0, 0.004) * (kill > 1))
            os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
        torn += journal.exists()
        found = dump(path)
        assert found in (old, new)
        left.add(found[0])
        monkeypatch.undo()
        Campaign.open(path).close()
        assert dump(path) == new
    assert torn and left == {1, 2}


def test_a_finished_solo_game_has_its_story_and_can_be_taken_back(played, suasion):
    path = played("finished.campaign")
    assert_kept(PRINTED["finished"], suasion("log", path, "--all", "--json").json)
    game = resume(path)
    assert game.ending and "The ferry leaves at ten." in [line.text for line in game.story()]
    assert game.undo() and not game.ending


def test_a_solo_game_left_in_a_scene_opens_at_the_start_of_that_move(played, suasion):
    saves.folder().mkdir(parents=True)
    path = played("unfinished.campaign").rename(saves.folder() / "ferry.campaign")
    assert [each for each, *_ in saves.unfinished_games()] == [path] and format_of(path) == 1
    assert_kept(PRINTED["unfinished"], suasion("log", path, "--all", "--json").json)
    game = resume(path)
    assert game.step
    while game.step:
        game.answer()
    assert game.save.campaign.log()[-1].title.startswith("debate") and not game.save.unfinished()


def test_a_solo_game_still_knows_whom_the_player_has_met(played):
    stage = resume(played("finished.campaign")).stage
    assert stage.is_marked("seen", "Cy") and stage.is_marked("met", "Cy", "Ada")
    assert all(flag == flag.casefold() for flag in stage.flags)
