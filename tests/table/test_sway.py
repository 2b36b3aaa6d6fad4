import pytest
from scripted import BOTCH, CHARM, Script, deed, play, table_of

from suasion import Attempt, Pair, SuasionError, attempt_sway, demand, pass_time, persuade
from suasion import sway_odds as odds
from suasion.npcs.graph.ties import BurnedBridge, Duty, Impression, Rapport
from suasion.npcs.terms.sway import terms

ANA = {"name": "Ana", "attributes": {"charisma": 2}, "abilities": {"presence": 8}}
GUILE = Pair("manipulation", "presence")


def pair_of(**ben):
    return table_of(ANA, {"name": "Ben", **ben})


def try_sway(table, *rolls, **attempt):
    attempt = Attempt(attempt.pop("pair", CHARM), **attempt)
    return play(table, attempt_sway, "Ana", "Ben", attempt, script=Script(*rolls))


def difficulty(table, pair=CHARM, **attempt):
    return terms(table.world, "Ana", "Ben", Attempt(pair, **attempt)).difficulty


def held(table):
    return table.world.of(Rapport, "Ana", "Ben")


def ask(table, act, answer="comply", lasts="once", extension=0, **more):
    script = Script(demand=answer)
    return play(table, demand, "Ana", "Ben", deed(act, **more), lasts, extension, script=script)


def test_each_net_success_is_a_point_of_sway():
    table = pair_of()
    assert try_sway(table, 5, 1, minutes=60) == 3
    assert held(table).casual == 3


def test_a_failure_makes_the_same_pair_two_harder_and_others_one_until_the_scene_ends():
    table = pair_of()
    try_sway(table, 1, 1)
    try_sway(table, 0, 0, pair=GUILE)
    assert (difficulty(table), difficulty(table, Pair("wits", "presence"))) == (3, 2)
    play(table, pass_time, "scene")
    assert difficulty(table) == 0


def test_a_stand_in_ability_is_no_way_round_the_penalty_for_repeating_a_pair():
    table = pair_of()
    try_sway(table, 0, 0, pair=Pair("charisma", "command"))
    assert difficulty(table) == difficulty(table, Pair("charisma", "intimidation")) == 2


def test_a_botch_is_remembered_for_the_story():
    table = pair_of()
    try_sway(table, BOTCH, 0)
    assert difficulty(table) == 2
    play(table, pass_time, "day")
    assert (difficulty(table), difficulty(table, GUILE)) == (2, 1)
    play(table, pass_time, "story")
    assert difficulty(table) == 0


def test_an_intimate_botch_is_remembered_for_good():
    table = pair_of()
    try_sway(table, 6, 0)
    try_sway(table, BOTCH, 0, intimate=True)
    play(table, pass_time, "story")
    assert difficulty(table) == 2


def test_intimate_sway_opens_at_twice_willpower_and_then_opens_the_other_way():
    table = pair_of()
    try_sway(table, 5, 0)
    with pytest.raises(SuasionError, match="not close enough"):
        try_sway(table, 5, 0, intimate=True)
    try_sway(table, 1, 0)
    assert not table.world.of(Rapport, "Ben", "Ana").intimate_open
    try_sway(table, 2, 0, intimate=True)
    assert (held(table).casual, held(table).intimate) == (6, 2)
    assert table.world.of(Rapport, "Ben", "Ana").intimate_open


def test_sway_is_capped_and_casual_fades_by_the_day_and_intimate_by_the_story():
    table = pair_of()
    try_sway(table, 10, 0)
    try_sway(table, 4, 0, intimate=True)
    assert held(table).casual == 9
    play(table, pass_time, "day")
    assert (held(table).casual, held(table).intimate) == (8, 4)
    play(table, pass_time, "story")
    assert (held(table).casual, held(table).intimate) == (8, 3)


def test_an_objection_is_the_highest_virtue_gone_against_and_five_for_a_motivation():
    table = pair_of(
        virtues={"compassion": 4, "conviction": 3},
        intimacies=[
            {"toward": "Ana", "virtue": "compassion"},
            {"toward": "Ana", "virtue": "conviction"},
        ],
        motivation="help the harbor",
    )
    asked = ["harm Ana", "betray Ana", "harm the harbor", "help Ana"]
    assert [difficulty(table, demand=(deed(act),)) for act in asked] == [4, 3, 5, 0]
    assert difficulty(table, demand=(deed("help Ana", danger=2),)) == 2


def test_a_nova_at_gunpoint_before_fanatics_with_a_minute_to_live_is_at_thirteen():
    table = pair_of(motivation="harm Ana")
    assert difficulty(table, minutes=1, armor=3, demand=(deed("help Ana"),)) == 13


def test_reactions_burned_bridges_and_position_all_bear_on_sway():
    table = pair_of(influence=3)
    table.world.put(Impression("Ben", "Ana", d20=4, has_cause=True))
    assert difficulty(table) == 2
    table.world.put(Impression("Ben", "Ana", d20=19))
    assert terms(table.world, "Ana", "Ben", Attempt(CHARM)).pool.dice == 13
    table.world.put(BurnedBridge("Ana", "Ben"))
    assert difficulty(table, against_influence=True) == 7


def test_a_mega_dot_is_traded_for_difficulty_only_while_there_is_some():
    table = table_of(ANA | {"mega": {"charisma": 3}}, {"name": "Ben"})
    met = terms(table.world, "Ana", "Ben", Attempt(CHARM, minutes=30, mega_traded=3))
    assert (met.difficulty, met.pool.mega) == (0, 1)


def test_a_target_may_resist_with_a_pair_or_with_a_bonus():
    assert terms(pair_of(resist_bonus=2).world, "Ana", "Ben", Attempt(CHARM)).resistance.dice == 5
    table = pair_of(resists_with="wits+integrity", abilities={"integrity": 5})
    assert terms(table.world, "Ana", "Ben", Attempt(CHARM)).resistance.dice == 7


def test_three_acts_cost_three_points():
    table = pair_of()
    try_sway(table, 3, 0)
    acts = ["do hush", "do farewells", "help Ana", "do dishes"]
    assert [ask(table, act) for act in acts] == ["done", "done", "done", "short"]


@pytest.mark.parametrize(("lasts", "price"), [("scene", 2), ("session", 3), ("story", 6)])
def test_an_extension_binds_until_its_span_ends(lasts, price):
    table = pair_of()
    table.world.put(Rapport("Ana", "Ben", intimate=9))
    ask(table, "help Ana", lasts=lasts)
    assert held(table).intimate == 9 - price
    assert [duty.lasts for duty in table.world.out(Duty, "Ben")] == [lasts]
    play(table, pass_time, lasts)
    assert not table.world.out(Duty, "Ben")


def test_what_the_gm_prices_beyond_a_story_outlasts_it():
    table = pair_of()
    table.world.put(Rapport("Ana", "Ben", intimate=9))
    ask(table, "help Ana", extension=8)
    play(table, pass_time, "story")
    assert (held(table).intimate, len(table.world.out(Duty, "Ben"))) == (0, 1)


def test_casual_sway_buys_nothing_serious_or_lasting():
    table = pair_of()
    table.world.put(Rapport("Ana", "Ben", casual=9))
    assert ask(table, "harm rats") == ask(table, "help Ana", lasts="session") == "short"
    assert held(table).casual == 9


def test_a_refusal_costs_one_point_each_and_shuts_out_the_same_trait_for_the_scene():
    table = pair_of(intimacies=[{"toward": "crown", "virtue": "conviction"}])
    table.world.put(Rapport("Ana", "Ben", intimate=9))
    assert ask(table, "betray crown", "refuse", lasts="session") == "refused"
    assert ask(table, "harm crown") == "refused"
    assert (held(table).intimate, table.world.willpower("Ben")) == (8, 2)
    play(table, pass_time, "scene")
    assert ask(table, "harm crown") == "done"
    assert (held(table).intimate, table.world.willpower("Ben")) == (5, 1)


def test_an_act_named_in_the_attempt_does_not_pay_for_its_armor_again():
    table = pair_of(intimacies=[{"toward": "gin", "virtue": "temperance"}])
    try_sway(table, 3, 0, demand=(deed("do gin"),))
    assert ask(table, "do gin") == "done"


def test_some_things_cannot_be_bought():
    table = pair_of(
        paradigm={"name": "Duty", "forbids": ["betray crown"]},
        failings=[{"toward": "cliffs", "virtue": "temperance"}],
    )
    table.world.put(Rapport("Ana", "Ben", intimate=9))
    assert ask(table, "betray crown") == "impossible"
    assert ask(table, "do piety", changes="nature") == "impossible"
    assert ask(table, "do poison", self_harm=True) == "impossible"
    assert ask(table, "do cliffs", self_harm=True) == "done"
    assert ask(table, "do cheer", changes="demeanor") == "done"


def test_an_npc_refuses_only_what_costs_more_than_its_willpower():
    table = pair_of(intimacies=[{"toward": "crown", "virtue": "conviction"}])
    table.world.put(Rapport("Ana", "Ben", intimate=9))
    assert ask(table, "help Ana", None) == "done"
    assert ask(table, "betray crown", None) == "refused"


def test_a_serious_favor_is_reached_by_way_of_casual_sway():
    table = pair_of()
    script = Script(8, 0, 3, 0, sway=["linger", "linger", "ask"], demand="comply")
    outcome = play(table, persuade, "Ana", "Ben", deed("harm rats"), script=script)
    assert (outcome.won, outcome.minutes) == (True, 120)


def test_sampled_sway_agrees_with_the_exact_odds():
    table = table_of(ANA | {"abilities": {"presence": 3}, "mega": {"charisma": 1}}, {"name": "Ben"})
    table.world.put(Impression("Ben", "Ana", d20=9))
    attempt = Attempt(CHARM, minutes=60)
    exact, start = odds(table.world, "Ana", "Ben", attempt).sway, len(table.world.journal)
    nets = []
    for _ in range(1500):
        nets.append(play(table, attempt_sway, "Ana", "Ben", attempt))
        table.world.rewind(start)
    for points, chance in enumerate(exact):
        assert nets.count(points) / len(nets) == pytest.approx(chance, abs=0.035)
