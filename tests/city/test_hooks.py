"""What is coming for the party, and what the GM has ruled out."""

import json

import pytest
from click.testing import CliRunner

from suasion.cli import main
from suasion.npcs.graph.ties import Secret
from suasion.table import operations as ops
from suasion.table.campaign.opening import parse_world
from suasion.table.city.draft import Draft
from suasion.table.engine.table import Table

WORLD = """
house: {activity: 60}
characters:
  - {name: Hero, pc: true, intimacies: [{toward: Dove, virtue: compassion}]}
  - {name: Dove, at: Inn}
  - {name: Clerk, at: Inn, willpower: 2, personality: coward}
  - {name: Thug, willpower: 2, personality: bully, member_of: [Wolves]}
  - name: Wolf
    personality: bully
    member_of: [Wolves]
    attributes: {charisma: 5, manipulation: 5}
    abilities: {presence: 5, socialize: 5, investigation: 5}
    failings: [{toward: Dove, virtue: compassion}, {toward: Clerk, virtue: compassion}]
    wants:
      - {of: Thug, act: harm Dove, text: abduct Dove, worth: 9}
      - {of: Thug, act: harm Clerk, text: abduct Clerk, worth: 9}
  - name: Landlord
    wants: [{of: Hero, act: help Landlord, text: pay the rent, worth: 2, wealth: {Landlord: 1}}]
factions: [{name: Wolves, leader: Wolf}]
secrets:
  theft: {about: Clerk, text: Clerk took it., known_by: [Wolf], reserved: true}
  child: {about: Dove, text: Dove has a son., known_by: [Clerk], reserved: true}
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "w.yaml").write_text(WORLD)
    path = str(tmp_path / "w.campaign")

    def run(command, *more, typed=""):
        result = CliRunner().invoke(main, [command, path, *map(str, more), "--json"], input=typed)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    assert (
        not CliRunner()
        .invoke(main, ["new", str(tmp_path / "w.yaml"), path, "--seed", "1"])
        .exit_code
    )
    run.world = lambda: ops.open_world(path)
    run.path = path
    return run


def hook(run, words):
    return next((each for each in run("hooks")["hooks"] if words in each["text"]), None)


def test_a_threat_to_someone_dear_outranks_the_rent_and_one_to_a_stranger_is_no_hook(run):
    assert [(h["actor"], h["target"]) for h in run("hooks")["hooks"]] == [
        ("Wolf", "Dove"),
        ("Landlord", "Hero"),
    ]


def test_a_grave_deed_waits_for_the_gm_only_if_a_player_cares_and_happens_when_played(run):
    run("run", "--days", 84, "--accept")
    assert run.world().sheet("Dove").status == "free"
    waiting = hook(run, "is ready to abduct Dove")
    assert run("hooks", "--play", waiting["number"], "--choose", "gm=done")["won"]
    assert run.world().sheet("Dove").status == "captive"
    assert not hook(run, "abduct Dove")
    run("hooks", "--play", hook(run, "Dove is still held by Thug")["number"], "--choose", "gm=done")
    assert run.world().sheet("Dove").status == "free"


def test_a_player_answers_a_hook_and_nothing_is_chosen_for_them(run):
    number = str(hook(run, "rent")["number"])
    unanswered = CliRunner().invoke(main, ["hooks", run.path, "--play", number, "--seed", "3"])
    assert run.world().sheet("Landlord").resources == 1
    assert "Hero" in unanswered.output


def test_a_hook_goes_when_it_is_settled_some_other_way(run):
    run("deed", "Hero", "help Landlord")
    assert not hook(run, "rent")
    assert run.world().sheet("Landlord").resources == 2


def test_a_hook_that_is_put_off_comes_back_and_one_dismissed_does_not(run):
    run("hooks", "--put-off", hook(run, "rent")["number"], "--days", 2)
    run("hooks", "--dismiss", hook(run, "Dove")["number"])
    assert not hook(run, "rent")
    run("run", "--days", 14, "--accept")
    assert hook(run, "rent") and not hook(run, "abduct Dove")


def test_a_vetoed_capture_comes_from_no_hand_until_the_veto_is_lifted(run):
    def captures(draft):
        return [
            e["number"]
            for e in draft["events"]
            if any("Clerk is captive" in c for c in e["changes"])
        ]

    run("run", "--days", 84, "--veto", captures(run("run", "--days", 84))[0], "--accept")
    for seed in range(3):
        assert not captures(run("run", "--days", 84, "--seed", seed))
    assert not run("hooks", "--lift", 1)["vetoes"]


@pytest.mark.parametrize("seed", range(4))
def test_a_reserved_secret_is_learned_by_nobody_unattended(seed):
    table = Table(parse_world(WORLD), seed)
    Draft(table.world, 84, seed).accept(table)
    known = {each.name: each.known_by for each in table.world.every(Secret) if each.reserved}
    assert known == {"theft": ("Wolf",), "child": ("Clerk",)}


def test_a_secret_can_be_reserved_and_released_in_play(run):
    run("reserve", "theft", "--release")
    assert [each.name for each in run.world().every(Secret) if each.reserved] == ["child"]
