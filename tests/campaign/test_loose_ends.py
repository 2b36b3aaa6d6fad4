"""Whatever is retired, or taken out of the file, leaves a campaign that can be written out."""

import pytest
from campaign.random_play import QUAY

from suasion.table import operations as ops


@pytest.fixture
def world_file(tmp_path):
    (path := tmp_path / "quay.yaml").write_text(QUAY)
    return path


@pytest.fixture
def sync(gm, world_file):
    def with_these_changes(*changes, status=0):
        text = QUAY
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        world_file.write_text(text)
        result = gm("sync --keep file", status=status)
        gm("check")
        return result

    return with_these_changes


NO_DUSK = ("  - {name: Dusk", "#")
SPY = "add spy --kind secret about=Dusk text=Hush."


def test_a_secret_goes_from_others_effects_with_its_person_and_comes_back(gm, sync, now):
    gm(SPY)
    gm("set tam wants --add '{of: Pell, act: help Tam, tells: spy}'")
    gm("set bribe exposed.exposes spy --kind secret")
    before = now()
    gm("retire dusk")
    assert not now().sheet("Tam").wants[0].tells
    assert "was retired" in gm(SPY.replace("Dusk", "Tam"), status=2).stderr
    gm("set tam wits 4")
    sync(NO_DUSK)
    sync()
    assert now().sheet("Tam").wants == before.sheet("Tam").wants
    assert now().sheet("Tam").attribute("wits") == 4
    assert ops.entry(now(), "secret", "bribe") == ops.entry(before, "secret", "bribe")


def test_a_secret_goes_from_effects_when_the_file_lets_go_of_its_person(gm, sync, now):
    gm(SPY)
    gm("set tam wants --add '{of: Pell, act: help Tam, tells: spy}'")
    sync(NO_DUSK)
    assert not now().sheet("Tam").wants[0].tells


def test_the_files_edits_do_not_speak_of_one_who_is_retired(gm, sync, now):
    gm("retire dusk")
    sync(("agents: [Pell]", "agents: [Pell, Dusk]"))
    assert now().faction("Harbor Office").agents == ("Pell",)


def test_a_persona_goes_from_a_factions_standing_with_its_wearer(gm):
    gm("set eels standing '{the Heron: -1}'")
    gm("retire ash")
    gm("check")


def test_what_the_file_removes_goes_from_effects_but_is_not_left_waited_for(gm, sync, now):
    ring = ("items: {", "items: {ring: thing, ")
    sync(ring)
    gm("set tam wants --add '{of: Pell, act: help Tam, gives: ring}'")
    sync()
    assert not now().sheet("Tam").wants[0].gives
    sync(ring)
    gm("set tam wants --add '{of: Pell, act: harm Dusk, when: Pell has ring}'")
    assert 'a want of Tam depends on "ring"' in sync(status=2).stderr


def test_the_file_cannot_give_a_person_the_name_of_a_faction_made_in_play(gm, sync):
    gm("add Quince --kind faction")
    assert "one thing in play" in sync(("characters:", "characters:\n  - Quince"), status=2).stderr


def test_an_ideal_can_turn_out_to_be_a_faction(gm):
    gm("add Liberty --kind ideal")
    gm("add Liberty --kind faction")
    gm("check")


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("set tam debts '{Tam: 1}'", "nobody owes or keeps themselves"),
        ("set tam wants --add '{act: do gin, when: Pell is drunk}'", 'whether Pell is "drunk"'),
    ],
)
def test_an_edit_that_could_never_be_so_is_refused(gm, line, refusal):
    assert refusal in gm(line, status=2).stderr


def test_a_hook_is_put_off_until_a_day_of_the_calendar(gm):
    gm("hooks --put-off 1")
    assert "Put off until day 8 (Tide, 8 Thaw)." in " ".join(gm("hooks --all").stdout.split())


def test_a_scenario_keeps_those_who_have_a_part_in_it(suasion, tmp_path):
    suasion("new", "orlo", path := tmp_path / "orlo.campaign")
    assert "has a part in the scenario" in suasion("retire", path, "Kroll", status=2).stderr
    assert "scenario needs that" in suasion("set", path, "Kroll", "at", "Moon", status=2).stderr
    suasion("set", path, "Kroll", "status", "away")
    suasion("check", path)


def test_own_words_that_fit_no_deed_give_away_nobody_who_is_masked(gm):
    gm("set ash wearing heron")
    gm("deed ash juggle the plates of Mother Ash --witness isa")
    assert "Heron" in (log := gm("log --all --as isa").stdout) and "Ash" not in log


def test_a_scenario_follows_a_secret_renamed_and_a_person_sent_elsewhere(suasion, tmp_path):
    suasion("new", "halcyon", path := tmp_path / "halcyon.campaign")
    suasion("rename", path, "identity", "mask", "--kind", "secret")
    suasion("deed", path, "Undertow", "go to Mars")
    suasion("check", path)


def test_a_faction_can_take_a_stand_on_an_ideal_that_play_brought_up(gm):
    gm("deed tam do knitting --witness pell")
    gm("set eels standing '{knitting: -1}'")
    gm("check")
