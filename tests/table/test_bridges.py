"""What follows from a burned bridge, outside the duel that burned it."""

import pytest
from scripted import CHARM, Script, deed, play, seen, table_of

from suasion import Attempt, Goal, attack, debate_odds, reaction_odds, sway_odds
from suasion.npcs.graph.ties import BurnedBridge, Impression
from suasion.npcs.terms.reaction import attitude

HELP = Goal.task(deed("help Ana"))


@pytest.fixture
def table():
    table = table_of({"name": "Ana", "abilities": {"presence": 4}}, "Ben")
    table.world.put(Impression("Ben", "Ana", d20=19), BurnedBridge("Ana", "Ben"))
    return table


def test_the_one_burned_turns_cold_and_sway_is_harder_by_just_four(table):
    odds = sway_odds(table.world, "Ana", "Ben", Attempt(CHARM))
    assert (attitude(table.world, "Ben", "Ana"), odds.difficulty) == ("suspicious", 4)
    assert odds.pool == "6 dice"
    assert reaction_odds(table.world, "Ana", "Ben").modifier == 0


def test_a_debate_shows_the_difficulty_and_nobody_strives_against_a_failed_attack(table):
    script = Script(4, 0)
    assert not play(table, attack, "Ana", "Ben", HELP, CHARM, script=script)
    assert "at difficulty 4" in seen(table, "Ana")
    assert [step.who for step in script.asked] == ["Ana"]
    assert "burned bridge" in debate_odds(table.world, "Ana", "Ben", CHARM, HELP).notes[0]
