import attrs

from suasion.rules.duel import AGGRESSOR, DEFENDER, Duel, Side, begin_turn, declare
from suasion.rules.plans import parse_plan
from suasion.rules.views import (
    GAMES,
    PRIVATE_MOVES,
    DuelView,
    attack_strength,
    defense_strength,
    legal_plans,
    see_duel,
)


def seen(duel):
    sides = (duel.aggressor, duel.defender)
    see_duel(view := DuelView(), duel, duel.actor, sides[1 - duel.actor])
    return view


def after(plan):
    duel = Duel(Side(secrets=1, knows_trait=1), Side())
    begin_turn(duel, DEFENDER)
    declare(duel, parse_plan(plan))
    return seen(duel)


def test_a_duelist_sees_both_sides_as_they_stand():
    me = Side(8, 7, 1, 3, 6, 1, 2, 6, 4, accuracy=2, damage=1, dominance=4, prepared=1, secrets=2)
    them = Side(9, 5, 0, 2, 4, 0, 7, 4, dominance=3, prepared=2, burned=1)
    duel = Duel(me, them, turns_left=5)
    begin_turn(duel, DEFENDER)
    assert attrs.asdict(seen(duel)) == attrs.asdict(DuelView()) | {
        "role": AGGRESSOR,
        "turns_left": 5,
        "first": 1,
        "trust": 60,
        "dominance": 4,
        "their_dominance": 3,
        "max_dominance": 8,
        "their_max_dominance": 9,
        "wounds": 1,
        "their_wounds": 3,
        "prepared": 1,
        "their_prepared": 2,
        "their_burned": 1,
        "dice": 11,
        "their_dice": 4,
        "edge": 7,
        "reach": 10,
        "threat": -3,
        "power": -2,
        "their_power": 1,
        "mega": 1,
        "room": 3,
        "quickness": 2,
        "secrets": 2,
        "can_burn": 1,
        "willpower": 3,
    }


def test_an_ambush_is_seen_as_a_plain_attack():
    assert after("ambush+defend") == after("attack+defend")


def test_the_second_to_declare_sees_the_firsts_plan_and_its_own_prices():
    duel = Duel(Side(), Side(stake=3, bridge=8))
    begin_turn(duel, DEFENDER)
    declare(duel, plan := parse_plan("attack+defend"))
    view = seen(duel)
    assert (view.role, view.their_plan, view.stake, view.bridge) == (DEFENDER, plan, 3, 8)


def test_a_duelist_may_plan_only_the_ambushes_and_the_burning_that_it_has_the_means_for():
    def special(side):
        plans = legal_plans(Duel(side, Side(), most_actions=2))
        return {"ambush", "ambush+ambush", "burn", "attack+attack+attack"} & set(plans)

    assert (special(Side()), special(Side(knows_trait=1))) == (set(), {"burn"})
    assert special(Side(secrets=1, may_burn=0)) == {"ambush"}


def test_a_plan_is_summed_up_in_attacks_and_answers():
    views = map(after, ["reject", "attack+burn", "defend+attack+defend", "prepare"])
    counts = [(view.their_attacks, view.their_defends, view.first) for view in views]
    assert counts == [(0, 3, 0), (2, 0, 0), (1, 2, 0), (0, 0, 0)]


def test_wounds_take_every_ordinary_die_but_no_mega_die():
    reeling = Side(attack_mega=1, defense_mega=2, dominance=1)
    assert (attack_strength(reeling), defense_strength(reeling)) == (2, 4)


def test_no_move_belongs_to_two_decisions_of_a_game():
    for game in GAMES.values():
        assert len(set(game.moves)) == len(game.moves) == sum(map(len, game.decisions))


def test_a_role_is_named_in_each_games_own_words():
    words = [GAMES[name].features["role"].metadata["words"] for name in ("duel", "sway", "debate")]
    assert words == [
        {"aggressor": 0, "defender": 1},
        {"actor": 0, "target": 1},
        {"attacker": 0, "defender": 1},
    ]


def test_the_moves_whose_legality_is_private_are_all_real_moves():
    assert {move for game in GAMES.values() for move in game.moves} > PRIVATE_MOVES


def test_no_feature_is_opened_to_others_or_closed_by_accident():
    opened = {
        name: sorted(key for key, feature in game.features.items() if feature.metadata["open"])
        for name, game in GAMES.items()
    }
    assert {name: " ".join(keys) for name, keys in opened.items()} == {
        "duel": (
            "burned dominance first max_dominance prepared role their_attacks their_burned "
            "their_defends their_dominance their_max_dominance their_plan their_prepared "
            "their_wounds turns_left wounds"
        ),
        "sway": ("failures minutes_left refusals role sway"),
        "debate": ("counter_pile has_read hesitation obligations offense role turns_left"),
        "approach": ("refusals wounds"),
        "parley": ("asks role"),
    }
