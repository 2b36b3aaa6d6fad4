"""Slips in a program are refused as a command would refuse them."""

import subprocess
import sys

import pytest

import suasion
from suasion import Campaign, Pair, SuasionError, Table


@pytest.fixture
def world():
    return suasion.open_world("town")


def test_every_public_name_loads_and_a_policy_pays_for_none_of_the_others():
    assert all(callable(getattr(suasion, n)) for n in suasion.__all__ if n != "operations")
    assert all(getattr(suasion.operations, name) for name in suasion.operations.__all__)
    program = "import sys; from suasion import policy; sys.exit('networkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_misspelled_ability_span_or_viewer_is_refused(world):
    table = Table(world)
    with pytest.raises(SuasionError, match='Did you mean "presence"'):
        Pair("charisma", "presense")
    with pytest.raises(SuasionError, match="unknown span"):
        table.play(suasion.pass_time(table, "week"))
    with pytest.raises(SuasionError, match="unknown character"):
        world.seen_by("Bob")


def test_a_table_is_of_no_use_once_its_action_is_saved(world, tmp_path):
    with Campaign.create(tmp_path / "a.campaign", world) as campaign:
        with campaign.action("a rescue") as table:
            suasion.award(table, "Pell", 1)
        saved = campaign.world.facts()
        with pytest.raises(SuasionError, match="this action is over"):
            suasion.award(table, "Pell", 1)
        assert campaign.world.facts() == saved


def test_one_run_names_every_mistake_on_a_sheet_with_its_mend():
    sheet = (
        "{name: A, wilpower: 3, virtues: {valor: 9, tmp: 1}, intimacies: [B], motivation: Go on}"
    )
    with pytest.raises(SuasionError) as refusal:
        suasion.parse_world(f"characters: [{sheet}]")
    mends = ("willpower", "1 to 5", "unknown virtue", "{toward: ..., virtue: ...}", "{text: ...}")
    lines = str(refusal.value).splitlines()
    assert all(mend in line for mend, line in zip(mends, lines, strict=True))
