from itertools import product
from random import Random

import pytest
from attrs import evolve

from suasion.rules import duel as rules
from suasion.rules.dice import Pool
from suasion.rules.duel import AGGRESSOR, DEFENDER, Duel, Side
from suasion.rules.plans import every_plan, parse_plan

NEXT_TURN = "next turn"


def duelist(**changes):
    return evolve(Side(12, attack_dice=8, defense_dice=7, ability=3, dominance=12), **changes)


def declared(faster_plan, slower_plan, faster=None, slower=None, **terms):
    """A turn in which the aggressor is the faster, and both have declared."""
    duel = Duel(faster or duelist(), slower or duelist(), **terms)
    rules.roll_initiative(duel, 10, 1, 0)
    rules.declare(duel, parse_plan(slower_plan))
    rules.declare(duel, parse_plan(faster_plan))
    return duel


def asked(duel, *results):
    """The rolls that a duel asks for, as it is given these results, and then what it waits for."""
    names = {rules.ATTACK_ROLL: "attack", rules.DEFENSE_ROLL: "defense"}
    rolls = []
    for result in (*results, None):
        if duel.step in (rules.INITIATIVE, rules.OVER):
            return [*rolls, NEXT_TURN if duel.step == rules.INITIATIVE else "over"]
        pool = Pool(rules.dice_to_roll(duel), rules.mega_to_roll(duel))
        rolls.append(f"{names.get(duel.step, 'damage')} {pool}")
        if result is not None:
            rules.rolled(duel, result)
    return rolls


def declaring(side, **terms):
    """A turn in which this side, the aggressor, is about to declare first."""
    duel = Duel(side, duelist(), **terms)
    rules.roll_initiative(duel, 1, 10, 0)
    return duel


def test_an_average_person_has_four_dominance():
    assert rules.max_dominance(charisma=2, willpower=3, mega_charisma=0) == 4


def test_half_of_willpower_rounds_up_and_a_mega_charisma_dot_adds_two():
    assert [rules.max_dominance(3, willpower, 0) for willpower in (4, 5, 6)] == [5, 6, 6]
    assert rules.max_dominance(3, 6, mega_charisma=3) == 12


def test_an_average_person_is_shaken_at_two_dominance_and_reeling_at_one():
    assert [rules.wound_penalty(left, 4) for left in (4, 3, 2, 1)] == [0, 0, 1, 3]


def test_wound_thresholds_round_up():
    assert [rules.wound_penalty(left, 9) for left in range(1, 10)] == [3, 3, 3, 1, 1, 0, 0, 0, 0]


def test_defeat_costs_five_social_dice_and_a_crushing_one_two_others():
    assert rules.wound_penalty(0, 4) == 5
    assert rules.CRUSHED_PENALTY == 2


def test_a_duel_of_ordinary_people_starts_with_initiative_and_ten_turns():
    duel = Duel(Side(), Side())
    assert (duel.step, duel.turns_left, duel.most_actions) == (rules.INITIATIVE, 10, 3)
    assert (duel.winner, duel.ending) == (rules.NOBODY, rules.UNDECIDED)
    assert rules.NOBODY not in (AGGRESSOR, DEFENDER)
    side = duel.aggressor
    assert side.dominance == side.max_dominance == side.initiative == 4
    assert (side.soak, side.intelligence, side.willpower, side.secrets) == (2, 2, 3, 0)
    rolls = asked(declared("attack", "defend", Side(), Side()), 2, 0)
    assert rolls == ["attack 2 dice", "defense 2 dice", "damage 1 die"]


def test_the_higher_total_of_die_and_rating_is_the_faster():
    duel = Duel(duelist(initiative=3), duelist(initiative=6))
    rules.roll_initiative(duel, 8, 4, 0)
    assert duel.faster == AGGRESSOR
    rules.roll_initiative(duel, 6, 4, 1)
    assert duel.faster == DEFENDER


@pytest.mark.parametrize("coin", [0, 1])
def test_tied_initiative_goes_to_the_higher_rating_and_then_to_the_coin(coin):
    assert rules.goes_first(10, 6, 10, 5, coin)
    assert not rules.goes_first(10, 5, 10, 6, coin)
    assert rules.goes_first(10, 5, 10, 5, coin) == bool(coin)


@pytest.mark.parametrize(("faces", "faster"), [((9, 2), AGGRESSOR), ((2, 9), DEFENDER)])
def test_the_slower_declares_first_and_resolves_last(faces, faster):
    duel, actors = Duel(duelist(), duelist()), []
    rules.roll_initiative(duel, *faces, 0)
    while duel.step == rules.DECLARATION:
        actors.append(duel.actor)
        rules.declare(duel, parse_plan("attack+attack"))
    while duel.step == rules.ATTACK_ROLL:
        actors.append(duel.actor)
        rules.rolled(duel, 0)
    slower = 1 - faster
    assert actors == [slower, faster, faster, faster, slower, slower]


def test_the_first_of_several_actions_loses_their_number_and_each_later_one_more():
    assert rules.action_penalty(1, 0, 0) == 0
    assert [rules.action_penalty(2, place, 0) for place in range(2)] == [2, 3]
    assert [rules.action_penalty(3, place, 0) for place in range(3)] == [3, 4, 5]


def test_multitasking_eases_each_penalty_but_gives_no_bonus():
    assert [rules.action_penalty(3, place, 4) for place in range(3)] == [0, 0, 1]
    deft = duelist(multitasking=1)
    rolls = asked(declared("attack+defend", "attack+defend", deft, evolve(deft)), 1)
    assert rolls == ["attack 7 dice", "defense 5 dice"]


def test_a_hit_rolls_one_plus_ability_plus_net_less_soak():
    duel = declared("attack", "defend")
    assert asked(duel, 5, 2, 3) == ["attack 8 dice", "defense 7 dice", "damage 5 dice", NEXT_TURN]
    assert duel.defender.dominance == 9


def test_a_tie_is_a_miss():
    assert asked(declared("attack", "defend"), 3, 3)[-1] == NEXT_TURN


def test_however_high_the_soak_a_hit_pings_for_one_die():
    assert asked(declared("attack", "prepare", slower=duelist(soak=20)), 4)[-1] == "damage 1 die"


def test_accuracy_adds_to_attacks_alone_and_a_weapon_to_damage():
    armed = duelist(accuracy=2, damage=1)
    rolls = asked(declared("attack", "defend", armed, evolve(armed)), 1, 0)
    assert rolls == ["attack 10 dice", "defense 7 dice", "damage 4 dice"]


def test_wounds_take_dice_from_attack_and_defense_but_never_from_damage():
    rolls = asked(declared("attack", "defend", duelist(dominance=3), duelist(dominance=6)), 1, 0)
    assert rolls == ["attack 5 dice", "defense 6 dice", "damage 3 dice"]


def test_a_wound_tells_at_once_on_the_slower_sides_attack():
    assert asked(declared("attack", "attack"), 5, 6)[-1] == "attack 7 dice"


def test_penalties_leave_mega_dice_alone_and_damage_has_none():
    faster = duelist(attack_dice=1, attack_mega=2, dominance=1)
    rolls = asked(declared("attack", "defend", faster, duelist(defense_mega=1)), 2, 1)
    assert rolls == ["attack 0 dice and 2 Mega", "defense 7 dice and 1 Mega", "damage 3 dice"]


@pytest.mark.parametrize(
    ("before", "damage", "after"),
    [((5, 9), 3, (8, 6)), ((11, 9), 3, (12, 6)), ((5, 2), 6, (7, 0)), ((5, 9), 0, (5, 9))],
)
def test_the_attacker_regains_what_was_really_drained_up_to_its_maximum(before, damage, after):
    attacker, target = (duelist(dominance=left) for left in before)
    rules.drain(attacker, target, damage)
    assert (attacker.dominance, target.dominance) == after


def test_each_defend_answers_one_attack_and_the_rest_meet_nothing():
    rolls = asked(declared("attack+attack+attack", "defend+prepare+defend"), 1, 1, 1, 1, 1)
    assert rolls == [
        *("attack 5 dice", "defense 4 dice"),
        *("attack 4 dice", "defense 2 dice"),
        *("attack 3 dice", "damage 3 dice"),
    ]


def test_a_defend_is_used_up_even_by_an_attack_with_no_successes():
    rolls = asked(declared("attack+attack+attack", "defend+defend"), 0, 1, 1, 1)
    assert rolls[1:] == ["attack 4 dice", "defense 4 dice", "attack 3 dice", "damage 3 dice"]


def test_the_faster_sides_defend_waits_for_the_slower_sides_attack():
    assert asked(declared("defend+attack", "attack"), 0, 2) == [
        "attack 5 dice",
        "attack 8 dice",
        "defense 5 dice",
    ]


def test_the_aggressor_defends_with_its_own_mega_dice():
    duel = declared("defend", "attack", faster=duelist(defense_mega=2))
    assert asked(duel, 1) == ["attack 8 dice", "defense 7 dice and 2 Mega"]


def test_reject_answers_every_attack_each_one_die_worse():
    rolls = asked(declared("attack+attack+attack", "reject"), 1, 1, 1, 1, 1, 1)
    assert rolls[1::2] == ["defense 7 dice", "defense 6 dice", "defense 5 dice"]
    assert rolls[-1] == NEXT_TURN


@pytest.mark.parametrize(("dossier", "held"), [(0, [1, 2, 3, 3]), (1, [2, 3, 3, 3])])
def test_preparing_adds_a_die_or_two_with_a_dossier_up_to_intelligence(dossier, held):
    side = duelist(intelligence=3, dossier=dossier)
    assert [declared("prepare", "reject", side).aggressor.prepared for _ in range(4)] == held


@pytest.mark.parametrize("results", [(0,), (1, 0)])
def test_prepared_dice_all_go_into_the_next_attack_hit_or_miss(results):
    rolls = asked(declared("attack+attack", "prepare", duelist(prepared=2)), *results)
    assert (rolls[0], rolls[-1]) == ("attack 8 dice", "attack 5 dice")


def test_preparing_helps_only_the_attacks_that_come_after_it():
    assert asked(declared("prepare+attack", "reject")) == ["attack 6 dice"]
    duel = declared("attack+prepare", "reject")
    assert asked(duel, 0) == ["attack 6 dice", NEXT_TURN]
    assert duel.aggressor.prepared == 1


def test_an_ambush_spends_a_secret_cannot_be_answered_and_uses_up_no_defend():
    duel = declared("ambush+attack", "defend", duelist(secrets=3))
    rolls = asked(duel, 2, 0, 1)
    assert rolls == ["attack 6 dice", "damage 4 dice", "attack 5 dice", "defense 7 dice"]
    assert duel.aggressor.secrets == 2


def test_each_ambush_declared_needs_a_secret_of_its_own():
    duel = declaring(duelist(secrets=1))
    assert rules.is_legal(duel, parse_plan("ambush+attack"))
    assert not rules.is_legal(duel, parse_plan("ambush+ambush"))


def test_a_plan_may_not_have_more_actions_than_the_world_allows():
    duel = declaring(duelist(), most_actions=2)
    assert rules.is_legal(duel, parse_plan("attack+attack"))
    assert not rules.is_legal(duel, parse_plan("attack+attack+attack"))


@pytest.mark.parametrize("lever", [{"secrets": 1}, {"knows_trait": 1}])
def test_burning_bridges_takes_a_secret_or_a_known_love_one_willpower_and_two_dominance(lever):
    side = duelist(willpower=1, dominance=2, **lever)
    assert rules.is_legal(declaring(side), parse_plan("burn"))
    for lack in ({"willpower": 0}, {"dominance": 1}, {"burned": 1}, {"may_burn": 0}):
        assert not rules.is_legal(declaring(evolve(side, **lack)), parse_plan("burn"))


def test_a_bridge_cannot_be_burned_with_nothing_to_burn_it_with():
    assert not rules.is_legal(declaring(duelist()), parse_plan("defend+burn"))


def test_a_bridge_is_paid_for_when_declared_even_if_the_target_then_concedes():
    duel = declaring(duelist(secrets=1))
    rules.declare(duel, parse_plan("burn"))
    rules.declare(duel, parse_plan("concede"))
    burner = duel.aggressor
    assert (burner.burned, burner.willpower, burner.dominance) == (1, 2, 11)
    assert (duel.winner, duel.ending) == (AGGRESSOR, rules.CONCESSION)


def test_burning_bridges_adds_five_dice_and_a_hit_crushes_without_regaining():
    duel = declared("burn", "defend", duelist(secrets=1))
    assert asked(duel, 3, 2) == ["attack 13 dice", "defense 7 dice", "over"]
    assert (duel.winner, duel.ending) == (AGGRESSOR, rules.CRUSHING_DEFEAT)
    assert (duel.aggressor.dominance, duel.defender.dominance) == (11, 0)
    assert duel.defender.willpower == 2


@pytest.mark.parametrize(("successes", "then"), [(4, NEXT_TURN), (5, "damage 3 dice")])
def test_after_a_burn_that_misses_every_attack_is_four_harder(successes, then):
    duel = declared("burn+attack", "prepare", duelist(secrets=1))
    assert asked(duel, 0, successes) == ["attack 11 dice", "attack 5 dice", then]


def test_mega_dots_are_traded_against_a_burned_bridge_and_only_as_needed():
    side = duelist(attack_mega=3, trades_mega=2, burned=1)
    assert asked(declared("attack", "prepare", side), 3) == [
        "attack 8 dice and 1 Mega",
        "damage 3 dice",
    ]
    for changes, traded in [({"burned": 0}, 0), ({"attack_mega": 1}, 1), ({"trades_mega": 0}, 0)]:
        assert rules.mega_traded(evolve(side, **changes), 0) == traded
    assert asked(declared("attack", "reject", duelist(attack_mega=1, burned=1))) == [
        "attack 8 dice and 1 Mega"
    ]


@pytest.mark.parametrize(("willpower", "left"), [(3, 2), (0, 0)])
def test_losing_all_dominance_ends_the_turn_and_costs_one_willpower(willpower, left):
    duel = declared("attack+attack", "attack", slower=duelist(dominance=2, willpower=willpower))
    assert asked(duel, 1, 2)[-1] == "over"
    assert (duel.winner, duel.ending) == (AGGRESSOR, rules.DEFEAT)
    assert (duel.aggressor.willpower, duel.defender.willpower) == (3, left)


def test_the_defender_can_defeat_the_aggressor():
    duel = declared("prepare", "attack", faster=duelist(dominance=1))
    asked(duel, 1, 1)
    assert (duel.winner, duel.ending, duel.aggressor.willpower) == (DEFENDER, rules.DEFEAT, 2)


def test_one_who_concedes_loses_the_goal_and_nothing_else():
    duel = declaring(duelist())
    rules.declare(duel, parse_plan("concede"))
    assert (duel.step, duel.winner, duel.ending) == (rules.OVER, DEFENDER, rules.CONCESSION)
    assert duel.aggressor == duelist()


def test_a_new_turn_forgets_plans_and_answers():
    duel = declared("attack+defend", "attack+defend", turns_left=2)
    assert asked(duel, 0, 0)[-1] == NEXT_TURN
    assert (duel.turns_left, duel.aggressor, duel.defender) == (1, duelist(), duelist())


def test_when_time_runs_out_the_defender_keeps_its_goal_and_nobody_is_defeated():
    duel = declared("attack", "prepare", turns_left=1)
    assert asked(duel, 8, 11)[-1] == "over"
    assert (duel.winner, duel.ending) == (DEFENDER, rules.OUT_OF_TIME)
    assert (duel.defender.dominance, duel.defender.willpower) == (1, 3)


def test_any_legal_play_comes_to_an_end_and_never_creates_dominance():
    rng, plans = Random(3), list(every_plan().values())
    for secrets, left in product(range(4), range(1, 13, 2)):
        duel = Duel(duelist(secrets=secrets, dominance=left), duelist(secrets=secrets))
        sides = (duel.aggressor, duel.defender)
        while duel.step != rules.OVER:
            total = sum(side.dominance for side in sides)
            if duel.step == rules.INITIATIVE:
                rules.roll_initiative(duel, rng.randint(1, 10), rng.randint(1, 10), 0)
            elif duel.step != rules.DECLARATION:
                rules.rolled(duel, rng.randint(0, rules.dice_to_roll(duel)))
            elif rules.is_legal(duel, plan := rng.choice(plans)):
                rules.declare(duel, plan)
            assert sum(side.dominance for side in sides) <= total
            assert all(0 <= side.dominance <= 12 and side.secrets >= 0 for side in sides)
        assert duel.winner in (AGGRESSOR, DEFENDER)
