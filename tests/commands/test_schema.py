"""What `schema` lists is what the rules use."""

import attrs
import pytest

from suasion.rules.house import House
from suasion.rules.views import GAMES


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
