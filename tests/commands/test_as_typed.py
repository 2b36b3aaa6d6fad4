"""Slips of the hand, a duel taken up again, and output that goes to a file."""

import json

import pytest

from suasion import open_world

WORLD = """
factions: [Guild]
items: {suit: clothing}
characters:
  - {name: Ann, influence: 4, items: [suit], willpower: 9}
  - {name: Kid}
  - {name: Mara Voss}
  - {name: Dad, willpower: 9, intimacies: [{toward: wine, virtue: temperance}]}
"""


@pytest.fixture
def game(tmp_path, suasion):
    (tmp_path / "w.yaml").write_text(WORLD)
    suasion("new", tmp_path / "w.yaml", tmp_path / "c", "--seed", 1)
    return tmp_path / "c"


@pytest.mark.parametrize(
    ("slip", "meant"), [("Kdi", "Kid"), ("guidl", "Guild"), ("wnie", "wine"), ("Mraa", "Mara Voss")]
)
def test_swapped_letters_are_a_slip_and_no_new_ideal(suasion, game, slip, meant):
    assert f'mean "{meant}"' in suasion("deed", game, "Dad", "harm", slip, status=2).output
    assert "unknown name" in suasion("tempt", game, "Kid", slip, status=2).output


@pytest.mark.parametrize("new", ["tea", "kin", "wind"])
def test_a_short_ideal_can_still_be_named(suasion, game, new):
    assert f"help {new}" in suasion("deed", game, "Dad", "help", new).output


def test_swapped_letters_in_a_world_file_are_a_slip_too(suasion, tmp_path):
    (path := tmp_path / "w.yaml").write_text(WORLD.replace("wine", "Kdi"))
    assert 'Did you mean "Kid"' in suasion("check", path, status=2).output


@pytest.mark.parametrize(
    ("between", "dice"), [((), 4), (("set", "Ann", "influence", 0), 2)], ids=["kept", "lost"]
)
def test_a_duel_is_taken_up_with_the_pair_and_equipment_that_it_had(suasion, game, between, dice):
    plan = ("--pause", 1, "--choose", "Ann=attack", "--roll", "Ann=0")
    chosen = ("--item", "influence 2", "--using", "manipulation+socialize")
    suasion("duel", game, "Ann", "Dad", "help", "Ann", *chosen, *plan)
    suasion("export", game, again := game.with_name("again.yaml"))
    suasion("new", again, game := game.with_name("d"))
    suasion("set", game, "Ann", "dominance", "+1")
    if between:
        suasion(between[0], game, *between[1:])
    told = suasion("duel", game, "Ann", "Dad", *plan).output
    assert f"Ann rolls {dice} dice to attack with Manipulation + Socialize" in told


def test_a_town_and_a_schema_are_written_to_a_file_but_not_over_one(suasion, game):
    town, schema = game.with_name("town.yaml"), game.with_name("schema.json")
    suasion("generate", "--seed", 3, "-o", town)
    assert town.read_bytes().decode() == suasion("generate", "--seed", 3).output
    assert "--force" in suasion("generate", "-o", town, status=2).output
    suasion("generate", "--characters", 2, "-o", town, "--force")
    assert len(open_world(town).names()) == 2
    suasion("schema", "-o", schema)
    assert json.loads(schema.read_bytes()) == suasion("schema", "--json").json
    assert "campaign" in suasion("schema", "-o", game, "--force", status=2).output
