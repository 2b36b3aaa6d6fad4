import os
import subprocess
import sys

import pytest

from suasion.table.campaign.opening import open_world

SUASION = [sys.executable, "-m", "suasion"]


@pytest.fixture
def town(suasion, tmp_path):
    path = tmp_path / "town.yaml"
    path.write_text(suasion("generate", "--characters", 14, "--factions", 3, "--seed", 4).stdout)
    return path


@pytest.fixture
def campaign(suasion, town):
    path = town.with_suffix(".campaign")
    suasion("new", town, path, "--seed", 1)
    return path


@pytest.mark.parametrize(
    ("characters", "factions", "crowd"), [(0, 0, 0), (1, 3, 1), (2, 1, 5), (9, 0, 50), (110, 12, 9)]
)
def test_a_generated_town_of_any_size_is_sound_and_runs(
    suasion, tmp_path, characters, factions, crowd
):
    path = tmp_path / "town.yaml"
    options = ("--characters", characters, "--factions", factions, "--crowd", crowd, "--seed", 2)
    path.write_text(suasion("generate", *options).stdout)
    found = suasion("check", path, "--json").json
    assert (len(found["characters"]), len(found["factions"])) == (characters, factions)
    assert (
        sum(b["size"] for b in suasion("crowd", path, "Townsfolk", "--json").json["blocs"]) == crowd
    )
    suasion("new", path, tmp_path / "c")
    suasion("run", tmp_path / "c", "--days", 1 if characters > 100 else 14, "--accept")
    for question in ("camps", "linchpins", "factions"):
        suasion("city", question, tmp_path / "c", "--json")


def test_a_generated_town_has_ties_secrets_and_agendas(suasion):
    town = suasion("generate", "--seed", 1, "--json").json
    assert town == suasion("generate", "--seed", 1, "--json").json
    assert town != suasion("generate", "--seed", 2, "--json").json
    assert all(person["intimacies"] and person["motivation"] for person in town["characters"])
    assert all(faction["agenda"] and faction["agents"] for faction in town["factions"])
    assert len(town["secrets"]) >= 5


def test_a_speech_needs_no_campaign_and_repeats_with_its_seed(suasion, town):
    speaker, heckler = open_world(town).names()[:2]
    command = ("crowd", town, "townsfolk", "--speaker", speaker, "--using", "charisma+performance")
    command += ("--goal", "task 1 do strike", "--against", heckler, "--seed", 3, "--json")
    heard = suasion(*command).json
    assert heard == suasion(*command).json
    assert sum(bloc["size"] for bloc in heard["blocs"]) == heard["size"] == 1000
    assert 0 <= suasion(*command, "--odds").json["chance"] <= 1


def test_a_member_is_met_by_name_and_undo_takes_it_all_back(suasion, campaign):
    start = open_world(campaign).facts()
    speaker = open_world(campaign).names()[0]
    speech = ("--speaker", speaker, "--goal", "strike", "--dice", 9, "--json")
    first = suasion("crowd", campaign, "Townsfolk", *speech).json["first"]
    assert "to strike" in suasion("meet", campaign, first.split()[0].lower()).stdout
    assert first in open_world(campaign).names()
    suasion("run", campaign, "--accept")
    suasion("undo", campaign, 3)
    assert open_world(campaign).facts() == start


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--goal", "strike"], "goes with --speaker"),
        (["--speaker", "NAME"], "needs a goal"),
        (["--speaker", "NAME", "--react", "NAME"], "two scenes"),
        (["--speaker", "NAME", "--goal", "strike", "--against", "NAME"], "named twice"),
        (["--speaker", "NAME", "--goal", "strike", "--rounds", "5"], "1 to 4 attacks"),
        (["--speaker", "NAME", "--goal", "strike", "--using", "wits+linguistics"], "in writing"),
        (["--speaker", "NAME", "--goal", "destroy intimacy nothing"], "unknown Intimacy"),
        (["--speaker", "NAME", "--goal", "hlep the poor"], 'Did you mean "help"'),
    ],
)
def test_a_speech_that_makes_no_sense_is_refused(suasion, town, options, message):
    name = open_world(town).names()[0]
    typed = [name if each == "NAME" else each for each in options]
    assert message in suasion("crowd", town, "Townsfolk", *typed, status=2).stderr


def test_what_is_accepted_is_the_draft_that_was_shown_less_the_veto(suasion, campaign):
    draft = suasion("run", campaign, "--days", 7, "--json").json
    assert open_world(campaign).calendar.day == 1
    assert suasion("run", campaign, "--why", 1).stdout.startswith(draft["events"][0]["text"])
    assert "no event 999" in suasion("run", campaign, "--veto", 999, "--accept", status=2).stderr
    kept = suasion("run", campaign, "--days", 7, "--veto", 1, "--accept", "--json").json
    moved = {*kept["revision"]["dropped"], *kept["revision"]["changed"]}
    assert 1 in moved
    assert [e["text"] for e in kept["events"] if e["number"] not in moved] == [
        e["text"] for e in draft["events"] if e["number"] not in moved
    ]
    assert open_world(campaign).calendar.day == 8


def test_the_same_seed_gives_the_same_town_and_week_under_any_hash_seed(campaign):
    script = (
        "from suasion.cli import main\n"
        f"for words in (['generate', '--seed', '1'], ['city', 'camps', r'{campaign}'], "
        f"['run', r'{campaign}', '--days', '7', '--veto', '2', '--json']):\n"
        "    main(words, standalone_mode=False)"
    )
    command = [sys.executable, "-c", script]
    outputs = {
        subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert len(outputs) == 1


def test_at_a_terminal_the_gm_asks_why_vetoes_and_accepts(campaign):
    pexpect = pytest.importorskip("pexpect")
    child = pexpect.spawn(
        SUASION[0], [*SUASION[1:], "run", str(campaign)], encoding="utf-8", timeout=60
    )
    for typed, answer in [
        ("why 1", "Why: "),
        ("vteo 1", 'Did you mean "veto"'),
        ("veto", "takes the number"),
        ("veto 1", "Dropped 1"),
        ("restore 1", "Restored 1"),
        ("accept", "Saved days 1 to 7"),
    ]:
        child.expect_exact("\n> ")
        child.sendline(typed)
        child.expect_exact(answer)
    child.expect(pexpect.EOF)
    assert open_world(campaign).calendar.day == 8
