import pytest
from attrs import asdict

from suasion.rules import sway as rules
from suasion.rules.house import Prices
from suasion.rules.parley import Footing
from suasion.rules.sway import ACTOR, TARGET, Request, Sway
from suasion.rules.views import SWAY, SwayView, moves_in, see_sway


def scene(*requests, **terms):
    usual = {"dice": 8, "defense": 3, "permanent_willpower": 3, "willpower": 3, "minutes_left": 120}
    return Sway(list(requests) or [Request()], **usual | terms)


def legal(sway):
    return moves_in(SWAY, rules.legal_moves(sway))


def play(sway, *steps):
    """Moves by name, and rolls by their successes."""
    for step in steps:
        if isinstance(step, int):
            assert sway.step in (rules.ACTOR_ROLL, rules.TARGET_ROLL)
            rules.rolled(sway, step)
        else:
            assert sway.step in (rules.TURN, rules.ANSWER) and step in legal(sway)
            rules.make_move(sway, SWAY.moves.index(step))
    return sway


def seen(sway, role):
    see_sway(view := SwayView(), sway, role)
    return view


def pool(sway):
    return rules.dice_to_roll(sway), rules.mega_to_roll(sway)


def grave(**more):
    return Request(serious=1, serious_seen=1, **more)


def test_a_new_scene_has_nothing_in_it_but_one_act_to_ask_for():
    def filled(thing):
        return {name: value for name, value in asdict(thing, recurse=False).items() if value}

    strangers = {"actor": Footing(), "target": Footing()}
    assert filled(Request()) == {"is_open": 1}
    assert filled(Sway()) == {"asks_left": 1, "cap": 3, "prices": Prices(), **strangers}


def test_an_actor_may_take_any_time_that_is_left():
    found = [legal(scene(minutes_left=left)) for left in (60, 59, 30, 29, 10, 9)]
    assert [len(moves) - 1 for moves in found] == [3, 2, 2, 1, 1, 0]
    assert found[0] == ("linger", "chat", "hurry", "leave")


@pytest.mark.parametrize(
    ("left", "move", "spent", "difficulty"),
    [
        (479, "linger", 60, 1),
        (480, "linger", 240, 0),
        (480, "chat", 30, 2),
        (480, "hurry", 10, 3),
    ],
)
def test_talk_takes_its_minutes_and_with_eight_hours_left_lingering_takes_four(
    left, move, spent, difficulty
):
    sway = play(scene(minutes_left=left), move)
    assert (left - sway.minutes_left, rules.difficulty(sway)) == (spent, difficulty)


def test_the_actor_rolls_and_then_the_target_and_the_net_is_casual_sway():
    sway = play(scene(mega=2, defense_mega=1), "chat")
    assert pool(sway) == (8, 2)
    assert pool(play(sway, 7)) == (3, 1)
    play(sway, 2)
    assert (sway.casual, sway.intimate, sway.earned, sway.failures) == (3, 0, 3, 0)
    assert legal(sway) == ("ask", "linger", "chat", "hurry", "leave")


def test_everything_against_an_attempt_adds_up():
    sway = scene(Request(armor=4), hindrance=8, repeats=1, other_failures=3)
    assert rules.difficulty(play(sway, "hurry")) == 3 + 2 + 3 + 8 + 4


def test_a_failure_makes_the_next_try_two_harder():
    sway = play(scene(), "linger", 2, 1, "chat")
    assert (sway.casual, sway.failures, rules.difficulty(sway)) == (0, 1, 2 + 2)


@pytest.mark.parametrize(
    ("mega", "offered", "rolled", "difficulty"),
    [(3, 0, 3, 2), (3, 1, 2, 1), (1, 2, 0, 1), (4, 4, 2, 0)],
)
def test_mega_dots_are_traded_only_as_far_as_there_are_dots_and_difficulty(
    mega, offered, rolled, difficulty
):
    sway = play(scene(mega=mega, trades_mega=offered), "chat")
    assert (rules.mega_to_roll(sway), rules.difficulty(sway)) == (rolled, difficulty)


def test_sway_stops_at_the_cap_but_all_of_it_counts_as_earned():
    sway = play(scene(casual=7, earned=1, cap=3), "linger", 5, 0)
    assert (sway.casual, sway.earned, sway.intimate_open) == (9, 5, 0)


def test_a_serious_act_is_not_named_until_they_are_close_and_then_is_won_by_intimate_sway():
    sway = play(scene(grave(armor=2), earned=3), "linger")
    assert (sway.is_intimate, rules.difficulty(sway)) == (0, 1)
    play(sway, 4, 0)
    assert (sway.intimate_open, sway.requests[0].is_faced, "ask" in legal(sway)) == (1, 0, False)
    play(sway, "linger")
    assert (sway.is_intimate, rules.difficulty(sway)) == (1, 3)
    play(sway, 4, 0)
    assert (sway.casual, sway.intimate, sway.earned) == (3, 1, 6)
    play(sway, "ask", "comply")
    assert (sway.casual, sway.intimate, sway.ending) == (3, 0, rules.DONE)


def test_a_minor_act_is_sought_casually_however_close_they_are_and_closeness_lasts():
    sway = play(scene(intimate_open=1), "linger", 2, 0)
    assert (sway.casual, sway.intimate, sway.intimate_open) == (1, 0, 1)


def test_only_a_success_faces_armor_and_only_that_of_the_act_named():
    sway = play(scene(Request(armor=1), Request(armor=5)), "linger", 2, 0)
    assert [each.is_faced for each in sway.requests] == [0, 0]
    play(sway, "hurry", 7, 0)
    assert [each.is_faced for each in sway.requests] == [1, 0]
    assert play(sway, "hurry", 0, 0).requests[0].is_faced


def test_an_attempt_that_names_several_acts_meets_the_worst_armor_and_faces_them_all():
    sway = scene(Request(armor=5, is_open=0), Request(armor=3), Request(armor=1), Request(armor=4))
    rules.begin_attempt(sway, 240, False, 2)
    assert rules.difficulty(sway) == 3
    assert [each.is_faced for each in play(sway, 4, 0).requests] == [0, 1, 1, 0]


def test_complying_costs_the_actor_the_price_and_the_target_the_toll():
    sway = play(scene(Request(toll=2, extension=1, armor=2), casual=5), "ask")
    assert legal(sway) == ("comply", "refuse")
    play(sway, "comply")
    assert (sway.casual, sway.willpower, sway.refusals, sway.shut) == (1, 1, 0, 0)
    assert (sway.step, sway.ending) == (rules.OVER, rules.DONE)


def test_a_toll_takes_only_the_willpower_that_there_is():
    assert play(scene(Request(toll=5), casual=1), "ask", "comply").willpower == 0


def test_refusing_costs_each_side_one_point():
    sway = play(scene(Request(toll=2, extension=1, armor=2), casual=5), "ask", "refuse")
    assert (sway.casual, sway.willpower, sway.refusals, sway.ending) == (4, 2, 1, rules.REFUSED)


def test_a_target_with_no_willpower_is_not_asked():
    endings = [play(scene(casual=1, willpower=left), "ask").ending for left in (0, 1)]
    assert endings == [rules.DONE, rules.UNANSWERED]


def test_casual_sway_is_spent_first_and_the_two_kinds_are_never_pooled():
    def left(casual, intimate):
        sway = play(scene(Request(extension=1), casual=casual, intimate=intimate), "ask", "comply")
        return sway.casual, sway.intimate

    assert (left(2, 2), left(1, 2), left(0, 2)) == ((0, 2), (1, 0), (0, 0))
    assert "ask" not in legal(scene(Request(extension=1), casual=1, intimate=1))


def test_a_decoy_is_the_least_act_that_can_be_paid_for_and_does_not_end_the_scene():
    sway = scene(Request(), Request(), Request(), Request(armor_seen=3), casual=3)
    asked = [play(sway, "decoy", "comply").asked for _ in range(2)]
    assert (asked, sway.step, legal(sway)[0], "decoy" in legal(sway)) == (
        *([2, 1], rules.TURN, "ask", False),
    )


def test_with_more_asks_than_one_the_next_dearest_act_follows():
    sway = scene(Request(), Request(), Request(), asks_left=2, casual=5)
    assert play(sway, "ask", "refuse").step == rules.TURN
    assert (play(sway, "ask", "comply").asked, sway.ending) == (1, rules.DONE)


def test_a_scene_ends_when_there_is_no_act_left_to_ask_for():
    assert play(scene(asks_left=3, casual=5), "ask", "comply").ending == rules.DONE
    rules.begin_turn(sway := scene(Request(is_open=0)))
    assert (sway.step, sway.ending) == (rules.OVER, rules.LEFT)


@pytest.mark.parametrize(("knows", "may_ask"), [(0, True), (1, False)])
def test_a_refusal_stands_against_any_act_that_offends_the_same_trait(knows, may_ask):
    dear = Request(offends=0b011, offends_seen=0b010 | knows)
    sway = scene(dear, Request(offends=0b101, offends_seen=0b100 | knows), casual=3)
    assert ("ask" in legal(play(sway, "decoy", "refuse"))) == may_ask
    rules.make_demand(sway, 0)
    assert (sway.ending, sway.casual, sway.willpower) == (rules.SHUT_OUT, 2, 2)


def test_what_sway_cannot_buy_ends_the_scene_at_no_cost():
    sway = play(scene(Request(is_barred=1), casual=3), "ask")
    assert (sway.ending, sway.casual, sway.willpower) == (rules.IMPOSSIBLE, 3, 3)


@pytest.mark.parametrize("hidden", [{"armor": 2}, {"serious": 1}])
def test_an_actor_who_falls_short_learns_what_it_would_take_and_may_go_on(hidden):
    sway = play(scene(Request(**hidden), casual=2), "ask")
    assert (sway.answer, sway.step, sway.casual) == (rules.SHORT, rules.TURN, 2)
    assert "ask" not in legal(sway)
    assert play(scene(Request(**hidden), casual=2, minutes_left=0), "ask").ending == rules.LEFT


def test_an_actor_leaves_by_choice_or_when_nothing_else_can_be_done():
    assert (play(sway := scene(), "leave").step, sway.ending) == (rules.OVER, rules.LEFT)
    rolls = [(70, 0), (69, 0), (60, 2)]
    steps = [play(scene(minutes_left=left), "linger", won, 0).step for left, won in rolls]
    assert steps == [rules.TURN, rules.OVER, rules.TURN]


@pytest.mark.parametrize("first", [("linger", 3, 0), ("decoy", "comply")])
def test_an_actor_with_no_motivation_pays_once_on_first_acting(first):
    sway = scene(Request(), Request(), casual=3, actors_willpower=7, volition=3)
    assert [play(sway, *steps).actors_willpower for steps in (first, ["ask"])] == [4, 4]


def test_each_side_sees_the_open_facts_and_its_own_hand():
    requests = Request(9, is_open=0), Request(5, 4), Request(2, 1.5)
    sway = scene(*requests, mega=2, defense_mega=1, defense_seen=4, hour_worth=0.5, answered=1)
    sway.casual, sway.intimate, sway.failures, sway.refusals = 2, 5, 3, 1
    sway.actors_willpower, sway.prices = 1, Prices(willpower=1, last_willpower=6)
    both = {"minutes_left": 120, "sway": 7, "failures": 3, "refusals": 1, "dice": 12, "trust": 60}
    assert seen(sway, ACTOR) == SwayView(
        **both, acts_left=2, defense=4, hour_worth=0.5, stake=5, willpower=1, willpower_worth=6
    )
    assert seen(sway, TARGET).price == 0
    assert seen(play(sway, "decoy"), TARGET) == SwayView(
        1, **both, acts_left=3, defense=5, price=1.5, willpower=3, willpower_worth=2
    )
    assert (seen(sway, ACTOR).price, seen(play(sway, "comply"), TARGET).acts_left) == (0, 3)


def test_dice_rolled_in_the_open_are_known_from_then_on():
    sway = play(scene(defense=6, defense_mega=2, defense_seen=3), "chat", 0, 0)
    assert seen(sway, ACTOR).defense == 10


def test_only_the_target_is_shown_what_the_leverage_is_worth():
    sway = play(scene(), "linger", 3, 0)
    for request in sway.requests:
        request.offer, request.menace = 2, 3
    views = [seen(sway, TARGET), seen(play(sway, "ask"), TARGET), seen(sway, ACTOR)]
    assert [(view.offer, view.menace) for view in views] == [(0, 0), (2, 3), (0, 0)]
