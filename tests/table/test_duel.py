import pytest
from effort import some, within
from scripted import CHARM, Script, deed, play, seen, table_of

from suasion import Attempt, Choice, Goal, PlayerNeeded, SuasionError, duel, duel_odds, pass_time
from suasion.npcs.graph.states import Condition
from suasion.npcs.graph.ties import BurnedBridge, KnownFor, Pile, Secret
from suasion.npcs.terms.pools import exalted_pool
from suasion.npcs.terms.sway import terms
from suasion.rules.ratings import Pair
from suasion.table.scenes.duel import prepare_for

ANA = {
    "name": "Ana",
    "attributes": {"charisma": 3, "intelligence": 3},
    "abilities": {"presence": 3},
}
BEN = {"name": "Ben", "abilities": {"presence": 2}}
SECRET = {"debt": {"about": "Ben", "text": "Ben is in debt.", "known_by": ["Ana"]}}
ANA_FIRST = [10, 10, 10, 1]  # Two reactions, then initiative.


def fight(table, *rolls, plans, act="help Ana", dice=ANA_FIRST, **choices):
    """One turn. Ana is the quicker, so Ben's plan is listed first."""
    script = Script(*rolls, dice=dice, pair=str(CHARM), plan=plans, **choices)
    return play(table, duel, "Ana", "Ben", deed(act), 1, script=script), script


def test_a_defeated_defender_does_the_deed_and_loses_a_willpower():
    table = table_of(ANA, BEN)
    outcome, script = fight(table, 3, 1, 4, plans=["defend", "attack"])
    assert (outcome.won, outcome.ending, script.pool_sizes) == (True, "defeat", [6, 4, 4])
    assert (table.world.dominance("Ben"), table.world.willpower("Ben")) == (0, 2)
    assert table.world.get(KnownFor, "Ben", "Ana", "help")


def test_defeat_costs_five_dice_until_a_day_heals_it_and_bars_duels():
    table = table_of(ANA, BEN | {"abilities": {"presence": 5}})
    fight(table, 3, 4, plans=["prepare", "attack"])
    assert terms(table.world, "Ben", "Ana", Attempt(CHARM)).pool.dice == 2
    with pytest.raises(SuasionError, match="Ben is Defeated"):
        play(table, duel, "Ben", "Ana", deed("help Ben"))
    play(table, pass_time, "day")
    assert (table.world.dominance("Ben"), table.world.wounds("Ben")) == (1, 3)


def test_a_crushing_defeat_also_costs_two_dice_on_other_rolls():
    table = table_of(ANA, BEN | {"abilities": {"awareness": 3}})
    fight(table, 3, 4, plans=["prepare", "attack"], crushing="crushing")
    assert exalted_pool(table.world, "Ben", Pair("perception", "awareness"), social=False).dice == 3


def test_the_defender_keeps_its_goal_when_time_is_up_or_the_aggressor_concedes():
    assert fight(table_of(ANA, BEN), 0, plans=["reject", "attack"])[0].ending == "time"
    outcome, _ = fight(table_of(ANA, BEN), plans=["reject", "concede"])
    assert (outcome.won, outcome.ending) == (False, "concession")


def test_an_ambush_passes_for_an_attack_cannot_be_answered_and_uses_up_the_secret():
    table = table_of(ANA, BEN, secrets=SECRET)
    _, script = fight(table, 2, 1, plans=["ambush", "reject"], dice=[10, 10, 1, 10])
    bens_choice = [each for each in script.asked if each.topic == "plan"][1]
    assert "Ana has declared attack." in bens_choice.question
    assert table.world.dominance("Ben") == 3
    assert not table.world.secrets("Ben", "Ana")


def test_an_npcs_reasons_do_not_give_away_its_ambush():
    table = table_of(ANA, BEN, secrets=SECRET)
    fight(table, 2, 1, plans=["reject", None])
    declared = next(e for e in table.events if e.kind == "plan" and e.actor == "Ana")
    assert "springs an Ambush" in seen(table, "Ben")
    assert declared.seen_by("Ben").why != declared.why
    assert "ambush" not in declared.seen_by("Ben").why.casefold()


def test_burning_a_bridge_wins_on_a_hit_and_hinders_all_that_follows():
    table = table_of(ANA, BEN, secrets=SECRET)
    outcome, script = fight(table, 2, 1, plans=["defend", "burn"])
    assert (outcome.ending, script.pool_sizes) == ("burned", [11, 4])
    assert (table.world.willpower("Ana"), table.world.dominance("Ana")) == (2, 4)
    assert table.world.of(Condition, "Ben").crushed
    assert ("a burned bridge", 4) in terms(table.world, "Ana", "Ben", Attempt(CHARM)).parts


def test_burning_a_friend_costs_permanent_willpower_and_the_friendship():
    friend = {"willpower": 5, "intimacies": [{"toward": "Ben", "virtue": "compassion"}]}
    table = table_of(ANA | friend, BEN, secrets=SECRET)
    fight(table, plans=["burn", "concede"], dice=[10, 10, 1, 10])
    assert (table.world.sheet("Ana").willpower, table.world.willpower("Ana")) == (4, 4)
    assert not table.world.traits("Ana")


def test_burn_bridges_needs_a_secret_or_a_known_trait():
    with pytest.raises(SuasionError, match="Burn Bridges needs a known secret"):
        fight(table_of(ANA, BEN), plans=["defend", "burn"])
    love = {"intimacies": [{"toward": "Cat", "virtue": "compassion", "known_by": ["Ana"]}]}
    assert fight(table_of(ANA, BEN | love), 1, 0, plans=["defend", "burn"])[0].won


def test_equipment_counts_only_when_invoked_and_one_of_a_kind():
    items = {"suit": "clothing", "badge": "prop", "medal": {"kind": "prop", "accuracy": 3}}
    armed = ANA | {"items": list(items), "influence": 2}
    _, script = fight(table_of(armed, BEN, items=items), 1, 0, plans=["prepare", "attack"])
    assert script.pool_sizes == [6 + 1 + 3 + 2, 1 + 3 + 1 + 1 + 2 - 2]
    table = table_of(armed, BEN, items=items)
    assert fight(table, 0, plans=["prepare", "attack"], equipment="bare")[1].pool_sizes == [6]


def test_a_scene_spent_preparing_gives_full_prepared_dice_in_the_next():
    table = table_of(ANA, BEN)
    prepare_for(table, "Ana", "Ben")
    play(table, pass_time, "scene")
    assert fight(table, 0, plans=["prepare", "attack"])[1].pool_sizes == [9]


def test_one_duel_a_day_for_a_goal_unless_something_has_been_gained():
    table = table_of(ANA, BEN, secrets={"debt": {"about": "Ben"}})
    fight(table, 0, plans=["reject", "attack"])
    with pytest.raises(SuasionError, match="already had this out"):
        fight(table, 0, plans=["reject", "attack"])

    table.world.put(table.world.out(Secret, "Ben")[0].told("Ana"))
    assert fight(table, 0, plans=["reject", "attack"], dice=[10, 1])[0].ending == "time"


def test_no_duel_compels_what_a_paradigm_forbids():
    table = table_of(ANA, BEN | {"paradigm": {"name": "Duty", "forbids": ["betray crown"]}})
    assert fight(table, plans=[], act="betray crown")[0].ending == "impossible"


def test_a_players_character_is_never_chosen_for_and_the_scene_leaves_no_trace():
    table = table_of(ANA, BEN | {"pc": True})
    before = table.world.facts()
    with pytest.raises(PlayerNeeded):
        play(table, duel, "Ana", "Ben", deed("help Ana"))
    assert (table.world.facts(), table.events) == (before, [])


def test_sampled_duels_agree_with_the_exact_odds():
    table = table_of(ANA, BEN)
    plans = {"Ana": "attack+defend", "Ben": "attack"}
    exact = duel_odds(table.world, "Ana", "Ben", CHARM, CHARM, tuple(plans.values()), 4).win

    def seat(step):
        if isinstance(step, Choice):
            return {"plan": plans.get(step.who), "pair": str(CHARM)}.get(step.topic)
        return None

    wins = 0
    for _ in range(some(400)):
        wins += play(table, duel, "Ana", "Ben", deed("help Ana"), 4, script=seat).won
        table.world.rewind()
    assert wins / some(400) == pytest.approx(exact, abs=within(0.06))


def test_a_duelist_may_switch_pairs_before_declaring():
    table = table_of(ANA | {"abilities": {"presence": 3, "intimidation": 1}}, BEN)
    plans = ["prepare", "switch", "attack"]
    _, script = fight(table, 0, plans=plans, switch="wits+intimidation")
    assert script.pool_sizes == [3]


def test_across_a_burned_bridge_a_duelist_chooses_how_many_mega_dots_to_trade():
    def attack_with(**choices):
        table = table_of(ANA | {"mega": {"charisma": 2}}, BEN)
        table.world.put(BurnedBridge("Ana", "Ben"))
        return fight(table, 3, 0, plans=["prepare", "attack"], **choices)[1].pools

    assert [pool.mega for pool in attack_with(mega="trade 0")] == [2]
    assert [pool.mega for pool in attack_with(mega="trade 2")] == [0, 0]


def test_the_obligations_that_a_defeated_duelist_held_turn_to_hesitation():
    table = table_of(ANA, BEN, {"name": "Cat"})
    table.world.put(Pile("Ben", "Cat", Goal.task(deed("help Ben")), 6))
    fight(table, 3, 4, plans=["prepare", "attack"])
    assert (table.world.every(Pile), table.world.willpower("Cat")) == ([], 1)
