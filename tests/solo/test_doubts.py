"""An evening's objective takes several wins, and a wrong closes doors until amends are made."""

from random import Random

import pytest
from attrs import evolve

from suasion import operations as ops
from suasion.npcs.graph.beliefs import Belief
from suasion.npcs.graph.states import Setting
from suasion.npcs.graph.ties import Debt, Secret, Trait
from suasion.npcs.sheets.claim import Claim
from suasion.npcs.sheets.phrase import Phrase
from suasion.rules.errors import SuasionError
from suasion.table.campaign.opening import parse_world
from suasion.table.engine.running import Running
from suasion.table.engine.saved import Call
from suasion.table.scenes.events import Prepared
from suasion.table.scenes.word import note_word
from suasion.table.solo import doubts
from suasion.table.solo.circle import causes
from suasion.table.solo.grudges import wrong
from suasion.table.solo.ledger import turned_against
from suasion.table.solo.matters import Prospects
from suasion.table.solo.others import scheme
from suasion.table.solo.roads import PLEA, PLEDGE, Roads, flag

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


def test_a_craving_is_not_a_cause_to_spend_an_evening_on():
    traits = "intimacies: [{toward: tea, virtue: conviction}], "
    traits += "failings: [{toward: gin, virtue: temperance}]"
    assert causes(parse_world(f"characters: [{{name: Ada, {traits}}}]"), "Ada") == ["tea"]


def test_the_weeks_news_is_told_in_the_past(game):
    game.stage.tell("story", "campaign.heard", events=(Prepared("Bo", "Cy"),))
    assert game.news()[-1].text == "Bo prepared to face Cy."


def test_nobody_is_told_to_make_amends_that_would_not_be_taken(game, play):
    note_word(game.table, "Ada", ["Gil"], "claim", False)
    play(game, "amends")
    note_word(game.table, "Ada", ["Gil"], "claim", False)
    assert "again tonight, having forgiven you once" in game.situation().remarks[-1]
    with pytest.raises(SuasionError, match="having forgiven you once"):
        game.do("make amends")


@pytest.mark.parametrize(("side", "is_turned"), [("Eels", True), ("Choir", False)])
def test_a_lie_that_puts_a_rival_on_a_hated_side_turns_whoever_believes_it(side, is_turned):
    world = parse_world(
        "factions: [{name: Eels}, {name: Choir}]\n"
        "characters: [Ada, Bo, {name: Gil, intimacies: [{toward: Eels, virtue: valor}]}]"
    )
    world.put(Belief.held_by("Gil", Claim("member", "Bo", side), "Ada", liar="Ada"))
    assert ("Gil" in turned_against(world, "Ada", "Bo")) == is_turned


@pytest.mark.parametrize("is_there", [True, False])
def test_word_of_a_rivals_visit_reaches_only_a_player_who_missed_it(play, is_there):
    rival = "{name: Bo, attributes: {charisma: 5, manipulation: 5}, abilities: {presence: 5}}"
    game = ops.start_game(parse_world(HAMLET.replace("{name: Bo}", rival)), seed=1, save=False)
    play(game, next(e.key for e in game.situation().intentions if "the cart" in e.label))
    stage = game.stage
    late = evolve(game.saga, evenings=(evolve(game.saga.tonight, ending=Phrase("you")),) * 6)
    matter = evolve(game.saga.tonight.matter, rival="Bo")
    roads = Roads(stage, Prospects(stage.world, "Ada", late, 1), matter)
    roads.lay()
    stage.move("Ada", stage.place_of("Gil") if is_there else "elsewhere")
    Running(stage.table, scheme(stage, PLEDGE, roads.acts[PLEDGE], "Bo"), Call("visit"))
    while (turn := next(iter(stage.table.under_way), None)) and turn.step:
        turn.answer(None)
    (word,) = (each for each in roads.events if each.when == flag(PLEDGE))
    assert stage.is_set(PLEDGE) and stage.is_open(word) != is_there


def test_enter_never_takes_a_blind_guess_in_a_debate(play):
    weak = HAMLET.replace("{name: Gil}", "{name: Gil, virtues: {conviction: 4, compassion: 4}}")
    game, offered = ops.start_game(parse_world(weak), "Ada", seed=1, save=False), 0
    play(game, "talk gil", "want betray Bo")
    game.do("debate")
    while step := game.step:
        offered += "guess" in [option.key for option in step.options]
        assert step.advice.move != "guess"
        game.answer()
    assert offered


def test_a_journal_has_how_a_debate_came_out_without_each_blow(game, play):
    assert "Obligations" in play(game, f"debate {PLEA}")
    eased = next(line.text for line in game.story()[::-1] if line.style == "story")
    assert "Obligations" not in ops.journal(game) and eased in ops.journal(game)


@pytest.mark.parametrize(("kind", "words"), [("past", "Sank the ferry"), ("nerve", "drowning")])
def test_the_players_own_secret_and_fear_can_be_what_stands_in_the_way(game, kind, words):
    world, matter = game.table.world, game.saga.tonight.matter
    assert not doubts.DOUBTS[kind].about(world, matter, "Ada")
    world.put(Secret("Ada", "Ada", name="ferry", text="Sank the ferry."))
    world.put(Trait("Ada", "drowning", (), "failing", "valor"))
    drawn = doubts.drawn(world, matter, "Ada", Random(1), more=len(doubts.DOUBTS))
    doubts.voice(game.stage, evolve(world.setting.acts[PLEA], doubts={kind: drawn[kind]}))
    assert any(words in line.text for line in game.news())
    assert not world.seen_by("Gil").out(Secret, "Ada")
