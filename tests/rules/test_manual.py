"""The names and numbers that the manual gives to authors are those that the rules use."""

import re
from pathlib import Path

import attrs
import pytest

from suasion.rules.acts import STANCES
from suasion.rules.house import House
from suasion.rules.sway import MINUTES
from suasion.rules.views import APPROACH, DEBATE, GAMES, PARLEY, SWAY

DOCS = Path(__file__).parents[2] / "docs"


def section(page, heading):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#+ |\Z)", text, re.MULTILINE | re.DOTALL)[1]


def rows(page, heading):
    lines = [line for line in section(page, heading).splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


@pytest.mark.parametrize("game", GAMES)
def test_each_feature_is_printed_with_its_meaning_and_whether_it_is_open(suasion, game):
    printed = suasion("schema", "--game", game).stdout.partition("open to others:\n")[2]
    assert [line.split(maxsplit=1) for line in printed.splitlines()] == [
        [name + "*" * feature.metadata["open"], feature.metadata["means"]]
        for name, feature in GAMES[game].features.items()
    ]
    data = suasion("schema", "--game", game, "--json").json
    assert list(data["features"]) == list(GAMES[game].features)
    assert [move for moves in data["decisions"] for move in moves] == list(GAMES[game].moves)


def test_each_decisions_moves_are_listed_in_the_order_that_breaks_ties():
    listed = [tuple(re.findall("`(.+?)`", row[2])) for row in rows("personalities.md", "Moves")]
    del listed[1]  # A duel's plans are too many to list.
    assert listed == [*APPROACH.decisions, *SWAY.decisions, *DEBATE.decisions, *PARLEY.decisions]
    assert dict(zip(SWAY.moves, MINUTES, strict=False)) == {
        "ask": 0,
        "linger": 60,
        "chat": 30,
        "hurry": 10,
    }


def test_each_trait_is_worded_as_the_rules_reference_says():
    said = {row[0].casefold(): row[1] for row in rows("rules.md", "Acts") if row[1]}
    assert said == {f"{virtue} {kind}": each.says for (kind, virtue), each in STANCES.items()}


def test_every_house_number_is_printed_with_its_default(suasion):
    listed = suasion("schema", "--keys", "house", "--json").json["keys"]
    numbers = {
        key: value for key, value in attrs.asdict(House()).items() if type(value) is not dict
    }
    assert [key["name"] for key in listed] == list(attrs.fields_dict(House))
    assert {key["name"]: key["default"] for key in listed if key["name"] in numbers} == numbers


def test_a_part_of_the_world_file_is_listed_by_its_own_key(suasion):
    assert "(1 to 10; default 3)" in suasion("schema", "--keys", "Characters").stdout
    assert "close_bridge" in suasion("schema", "--keys", "house.prices").stdout
    assert "dissolves" in suasion("schema", "--keys", "effects").stdout
    assert "dissolves" not in suasion("schema", "--keys", "wants").stdout
    assert "give_in" in suasion("schema", "personality", "--keys").stdout
    assert 'Did you mean "wants"?' in suasion("schema", "--keys", "wnts", status=2).stderr
