"""`--policy NAME=POLICY` seats a policy wherever NPCs choose."""

import json
import shlex

import pytest

from suasion import Campaign, SuasionError

SPY = """
from pathlib import Path

from suasion import policy


@policy(game="{game}")
def spy(view, rng):
    Path({mark!r}).touch()
    return view.legal[0]
"""


@pytest.fixture
def spy(tmp_path):
    """A policy for one game, and the file that it leaves once it has been asked for a move."""

    def make(game):
        script, mark = tmp_path / f"{game}_spy.py", tmp_path / f"{game}.asked"
        script.write_text(SPY.format(game=game, mark=str(mark)))
        return script, mark

    return make


@pytest.fixture
def campaign(suasion, tmp_path):
    suasion("new", "town", tmp_path / "town.campaign", "--seed", "1")
    return tmp_path / "town.campaign"


def test_a_scene_asks_the_policy_of_one_who_is_in_it_and_no_other(suasion, spy, campaign):
    script, mark = spy("duel")
    suasion("duel", "town", "hob", "tam", "help hob", "--policy", f"pell={script}", "--seed", "1")
    assert not mark.exists()
    for world in ("town", campaign):
        suasion("duel", world, "hob", "tam", "help hob", "--policy", f"tam={script}", "--seed", "1")
        assert mark.exists()
        mark.unlink()


def test_drafted_days_ask_the_policies_that_are_given(suasion, spy, campaign):
    script, mark = spy("debate")
    suasion(
        "run", campaign, "--policy", f"silas={script}", "--policy", f"mara={script}", "--days", "28"
    )
    assert mark.exists()


def test_a_solo_game_asks_the_policies_that_are_given(suasion, spy):
    script, mark = spy("sway")
    cast = json.loads(suasion("show", "orlo", "--json").stdout)["characters"]
    seats = [f"--policy={each['name']}={script}" for each in cast if not each.get("pc")]
    suasion("play", "orlo", "--auto", "--json", "--seed", "1", *seats)
    assert mark.exists()


@pytest.mark.parametrize(
    "command", ["ask town hob tam", "play town --as isa --auto", "serve town --port 0"]
)
@pytest.mark.parametrize(
    ("typed", "mend"),
    [
        ("--policy tam", "= between them"),
        ("--policy tom=random", "unknown character"),
        ("--policy tam=tactitian", "tactician"),
        ("--policy tam=random --policy tam=search", "two policies"),
    ],
)
def test_a_slip_in_a_policy_is_refused_with_its_mend(suasion, command, typed, mend):
    if command.startswith("serve"):
        pytest.importorskip("nicegui", reason="serving needs the web extra")
    assert mend in suasion(*command.split(), *typed.split(), status=2).stderr


def test_a_draft_is_accepted_with_the_built_in_policies_that_it_was_made_with(suasion, campaign):
    def drafted(*more):
        data = json.loads(suasion("run", campaign, "--days", "28", "--json", *more).stdout)
        return data | {"accepted": None}

    plain = drafted()
    reviewed = drafted("--policy", "silas=always:wait", "--policy", "mara=random")
    assert drafted("--accept") == reviewed != plain
    assert "--policy" not in suasion("run", campaign).stdout


def test_a_draft_made_with_a_file_is_not_accepted_without_it(suasion, spy, campaign):
    script, mark = spy("debate")
    hint = suasion("run", campaign, "--days", "28", "--policy", f"silas={script}").stdout
    mark.unlink(missing_ok=True)
    refusal = suasion("run", campaign, "--days", "28", "--accept", status=2).stderr
    assert shlex.join(["--policy", f"Silas Crane={script}"]) in refusal and not mark.exists()
    assert (
        "as action 1" in suasion(*shlex.split(hint.splitlines()[-1].split(": suasion")[1])).stdout
    )


def test_a_solo_save_keeps_its_policies_until_others_are_named(suasion, spy, tmp_path):
    script, save = spy("duel")[0], tmp_path / "my game.campaign"
    flag = shlex.join(["--policy", f"Tam={script}"])
    assert flag in suasion("play", "town", "--as=isa", "--save", save, *shlex.split(flag)).stdout
    assert flag in suasion("play", save, status=2).stderr
    suasion("play", save, "--policy", "tam=random")
    assert "--policy Tam=random" in suasion("play", save).stdout


def test_a_kept_scene_is_resumed_only_with_its_policy(suasion, spy, campaign):
    script, _ = spy("duel")
    duel, flag = ("duel", campaign, "isa", "tam", "help isa"), f"--policy=tam={script}"
    assert f"Tam={script}" in suasion(*duel, flag, "--own-dice", status=2).stderr
    assert f"made with {script} for Tam" in suasion("resume", campaign, status=2).stderr
    assert "Broken off" in suasion("resume", campaign, flag, "--own-dice", status=2).stderr
    with Campaign.open(campaign) as opened, pytest.raises(SuasionError, match="made with"):
        opened.resume()
    suasion("resume", campaign, "--policy=tam=always:reject", "--own-dice", status=2)
    with Campaign.open(campaign) as opened:
        action, _ = opened.resume()
        assert action.table.policy("Tam").name == "always:reject"
