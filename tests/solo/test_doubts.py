"""An evening's objective takes several wins, and a wrong closes doors until amends are made."""

import pytest
from attrs import evolve

from suasion import operations as ops
from suasion.npcs.graph.states import Setting
from suasion.npcs.graph.ties import Debt, Secret
from suasion.rules.errors import SuasionError
from suasion.table.campaign.opening import parse_world
from suasion.table.scenes.word import note_word
from suasion.table.solo import doubts
from suasion.table.solo.grudges import wrong
from suasion.table.solo.roads import PLEA

HAMLET = """
characters:
  - {name: Ada, pc: true, resources: 2, wants: [{of: Gil, act: help Ada, text: lend the cart}]}
  - {name: Gil}
  - {name: Bo}
  - {name: Cy}
"""


@pytest.fixture
def game(play):
    """Face to face with Gil, who does not trust Ada and sees nothing to gain."""
    game = ops.start_game(parse_world(HAMLET), seed=1, save=False, dice=20)
    play(game, next(e.key for e in game.situation().intentions if "the cart" in e.label))
    world = game.table.world
    plea = evolve(world.setting.acts[PLEA], doubts={"trust": "Ada", "gain": "Gil"})
    world.put(Setting(evolve(world.setting, acts={PLEA: plea})))
    play(game, "talk gil")
    return game


def ways(game):
    return {e.kind for e in (*game.situation().intentions, *game.further()) if e.act == PLEA}


def left(game):
    return doubts.standing(game.stage, game.table.world.setting.acts[PLEA])


def test_trust_can_be_argued_for_but_not_bought_or_forced(game, play):
    assert "debate" in ways(game) and ways(game).isdisjoint({"bribe", "threaten", "duel"})
    play(game, f"debate {PLEA}")
    assert left(game) == ["gain"] and not game.saga.over
    assert "bribe" in ways(game) and "debate" not in ways(game)


def test_no_way_works_twice_running_within_the_hour(game, play):
    for way in ("debate", "bribe"):
        assert doubts.ease(game.stage, game.table.world.setting.acts[PLEA], way)
    assert not left(game) and "debate" in ways(game) and "bribe" not in ways(game)
    assert "A bribe will not work again for 60 minutes." in game.situation().remarks
    play(game, "wait", "wait")
    assert "bribe" in ways(game)


def test_a_doubt_that_a_lie_laid_to_rest_comes_back_with_the_truth(game):
    doubts.ease(game.stage, game.table.world.setting.acts[PLEA], "lie")
    wrong(game.stage, "Gil", "lie")
    assert left(game) == ["trust", "gain"]


def test_a_known_liar_is_not_heard_until_amends_which_cost_willpower_and_a_debt(game, play):
    note_word(game.table, "Ada", ["Gil"], "claim", False)
    before = game.status.willpower
    assert not ways(game) and "until you make amends" in game.situation().remarks[-1]
    play(game, "amends")
    assert "debate" in ways(game) and game.status.willpower == before - 1
    assert game.table.world.get(Debt, "Ada", "Gil")
    note_word(game.table, "Ada", ["Gil"], "claim", False)
    assert "amends" not in [each.key for each in game.situation().intentions]


def test_a_threat_that_cannot_be_made_is_not_carried_out_instead(game):
    game.table.world.put(Secret("Gil", "Gil", name="cart", text="Stolen.", known_by=("Ada",)))
    assert game.meant("tell everyone his secret").kind == "expose"
    with pytest.raises(SuasionError, match="cannot be done"):
        game.meant("threaten to tell everyone his secret")
