"""The names and numbers that the manual gives to authors are those that the rules use."""

import re
from pathlib import Path

import attrs
import pytest
import yaml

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


def is_default(written, default):
    if not isinstance(written, dict):
        return written == (list(default) if isinstance(default, tuple) else default)
    parts = default if isinstance(default, dict) else attrs.asdict(default, recurse=False)
    return all(is_default(value, parts[key]) for key, value in written.items())


def test_every_house_number_is_given_with_its_default():
    example = section("world-file.md", "House numbers").split("```")[1].split("\n", 1)[1]
    numbers = yaml.safe_load(example)["house"]
    for keys, values, _ in rows("city.md", "Brakes"):
        numbers |= zip(re.findall("`(.+?)`", keys), map(int, values.split(",")), strict=True)
    assert numbers.keys() == attrs.fields_dict(House).keys()
    assert is_default(numbers, House())
