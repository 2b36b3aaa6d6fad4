"""The odds on the menu, and the scenes that they are the odds of."""

import pytest

from suasion.agents.personality.roster import bundled_names
from suasion.npcs.graph.states import Condition
from suasion.npcs.graph.ties import Trait
from suasion.rules.errors import SuasionError
from suasion.rules.hesitation import Hesitation
from suasion.table.engine.checks import check_may_contest
from suasion.table.scenes.events import Courted
from suasion.table.scenes.sway import best_pair
from suasion.table.solo.bots import Explorer
from suasion.table.solo.evening import Evening
from suasion.table.solo.shelf import SCENARIOS, new_game, world_of

RIVALS = """
house: {most_actions: %d, duel_turns: 4}
characters:
  - {name: Ada, attributes: {charisma: 4, wits: 3}, abilities: {presence: 4}, willpower: 6}
  - {name: Cy}
"""
ERRAND = """
scenario: {player: Ada, objective: cart}
acts: {cart: {by: Cy, text: lend the cart}}
"""
ENMITY = "{toward: Ada, virtue: valor, known_by: [Ada]}"


def shown(game, kind):
    return next((each for each in game.situation().intentions if each.kind == kind), None)


def test_a_duels_odds_allow_only_as_many_actions_as_the_house_does(start):
    one, two = (shown(start(RIVALS % most), "duel").chance for most in (1, 2))
    assert one != pytest.approx(two, abs=0.01)


def test_bonus_dice_count_in_a_duels_answers_as_well_as_its_attacks(start, monkeypatch):
    sides = []
    monkeypatch.setattr(
        "suasion.table.solo.known_odds.solve",
        lambda duel, _: sides.append(duel.aggressor) or pytest.fail("seen"),
    )
    with pytest.raises(pytest.fail.Exception):
        start(RIVALS % 2, dice=17).situation()
    assert (sides[0].attack_dice, sides[0].defense_dice) == (25, 25)


def test_the_abbess_is_not_likely_to_pardon_anyone_on_being_asked(play):
    play(game := new_game(world_of("lantern"), "Tiren Osk", 1, save=False), "go chapter")
    assert shown(game, "debate").act == "pardon" and shown(game, "debate").chance < 0.2


def test_a_known_loyalty_may_hide_a_paradigm_and_the_odds_allow_for_it(start, play, ferry):
    def chance(text):
        play(game := start(text, dice=4), "go jetty")
        world = game.table.world
        world.put(world.get(Trait, "Bram", "the Toll", "intimacy conviction").told("Ada"))
        return shown(game, "debate").chance

    code = "{name: Fares, forbids: [betray the Toll]"
    bound = chance(ferry.replace(code, f"{code}, known_by: [Ada]"))
    free = chance(ferry.replace(code, "{name: Fares, known_by: [Ada]"))
    assert bound < chance(ferry) < free


def test_moves_win_about_as_often_as_the_menu_says():
    errors = []
    for world in (world_of(each.name) for each in SCENARIOS):
        for seed in range(500, 502):
            game = new_game(world, world.setting.scenario.player, seed, save=False)
            bot = Explorer(seed)
            while not game.ending:
                menu = {each.key: each for each in game.situation().intentions}
                game.do((move := menu[bot.intend(game.situation())]).key)
                while game.step:
                    game.answer()
                if move.chance is not None and move.chance < 1:
                    errors.append((move.act in game.stage.sitting.won) - move.chance)
    assert len(errors) > 15 and abs(sum(errors) / len(errors)) < 0.2


def test_each_attempt_at_sway_takes_up_the_pair_that_the_table_would(start, play):
    game, used = start("characters: [Ada, {name: Cy, willpower: 10}]"), []
    for _ in range(3):
        expected = best_pair(game.table, "Ada", "Cy")
        play(game, "linger")
        used.append([event.pair for event in game.table.events if isinstance(event, Courted)][-1])
        assert used[-1] == expected
    assert len(set(used)) > 1


@pytest.mark.parametrize("way", ["debate", "duel"])
def test_the_menu_offers_a_contest_just_when_the_table_allows_one(start, play, way):
    play(game := start(), "go jetty", way)
    assert not shown(game, "debate") and not shown(game, "duel")
    with pytest.raises(SuasionError, match="already had this out"):
        check_may_contest(game.table.world, "Ada", "Bram", "help Ada")
    play(game, "go inn", "do fetch", "go jetty")
    check_may_contest(game.table.world, "Ada", "Bram", "help Ada")
    assert shown(game, "debate")


def test_only_an_enemy_is_expected_to_walk_out_of_a_debate(start):
    def chance(feelings, break_off):
        house = f"{{debate_turns: 6, break_off_turn: {break_off}}}"
        cast = f"characters: [Ada, {{name: Cy, intimacies: [{feelings}]}}]"
        return shown(start(f"{ERRAND}\nhouse: {house}\n{cast}"), "debate").chance

    assert chance("", 2) == chance("", 6)
    assert chance(ENMITY, 2) < chance(ENMITY, 6)


def test_a_known_enemy_is_expected_to_hit_back_in_a_duel(start):
    enemies = RIVALS.replace("name: Cy", f"name: Cy, intimacies: [{ENMITY}]")
    with_failing = enemies.replace("intimacies", "failings")
    assert shown(start(enemies % 2), "duel").chance < shown(start(with_failing % 2), "duel").chance


@pytest.mark.parametrize("way", ["linger", "debate", "duel"])
def test_a_reroll_that_hangs_over_the_player_lowers_the_odds_less_than_a_botch(start, way):
    def chance(**felt):
        game = start(f"{ERRAND}characters: [{{name: Ada, abilities: {{presence: 3}}}}, Cy]")
        game.table.world.amend(Condition, "Ada", hesitation=Hesitation(**felt))
        return shown(game, way).chance

    assert chance(botches=1) < chance(rerolls=1) < chance()


TWO_ERRANDS = """
scenario: {player: Ada, objective: cart}
acts: {cart: {by: Cy, text: lend the cart}, mule: {by: Cy, text: lend the mule}}
characters: [{name: Ada, resources: 3}, {name: Cy, personality: %s}]
"""


def bargains(game, act):
    """The chance of each lever, listed or not."""
    moves = (each for move in Evening(game.stage).moves() for each in move.more())
    return {m.intention.key: m.intention.chance for m in moves if m.intention.act == act}


def test_the_odds_of_a_request_do_not_give_a_personality_away(start):
    first, *rest = (bargains(start(TWO_ERRANDS % name), "cart") for name in bundled_names())
    assert first and all(each == first for each in rest)


def test_one_who_haggles_over_a_fair_offer_is_expected_to_haggle_over_other_things(start):
    game = start(TWO_ERRANDS % "charmer")
    before = bargains(game, "cart")
    best = max(before, key=before.get)
    game.do("bargain mule")
    game.answer("1")
    while game.step:
        game.answer("insist" if getattr(game.step, "topic", "") == "request" else None)
    assert "mule" not in game.stage.sitting.won
    assert before[best] >= 0.6 and bargains(game, "cart")[best] < 0.4
    assert max(bargains(game, "mule").values()) < 0.4
