import pytest
from attrs import astuple

from suasion.rules import debate as rules
from suasion.rules.debate import OPENER, OTHER, Debate, Debater
from suasion.rules.hesitation import Hesitation
from suasion.rules.house import Prices
from suasion.rules.parley import Footing
from suasion.rules.queue import head, queued, rest
from suasion.rules.views import DEBATE, DebateView, moves_in, see_debate

HIT, MISS = ("argue", 3, 1, "refuse", "press"), ("argue", 0, 0)


def debate(opener=None, other=None, **terms):
    """Neither has Willpower to spend unless it is given some."""
    ours = {"has_goal": 1, "aware": 1, "dice": 7, "reading": 6, "defense": 2} | (opener or {})
    theirs = {"dice": 4, "defense": 5, "wits": 2, "hiding": 3} | (other or {})
    return Debate(Debater(**ours), Debater(**theirs), **terms)


def legal(state):
    return moves_in(DEBATE, rules.legal_moves(state))


def play(state, *steps):
    """Moves by name, and rolls by their successes."""
    for step in steps:
        if isinstance(step, int):
            assert state.step == rules.ROLL
            rules.rolled(state, step)
        else:
            assert state.step <= rules.REFUSED and step in legal(state)
            rules.make_move(state, DEBATE.moves.index(step))
    return state


def awaits(state):
    return state.step, state.actor


def seen(state, seat):
    see_debate(view := DebateView(), state, seat)
    return view


def test_presence_performance_and_socialize_attack_aloud_and_linguistics_in_writing():
    assert set(rules.ATTACKS_ALOUD) == {"presence", "performance", "socialize"}
    assert rules.ATTACKS_IN_WRITING == ("linguistics",)


def test_a_subtle_attack_is_noticed_only_when_it_fails():
    assert [rules.notices(True, net) for net in (0, 1, 4)] == [True, False, False]
    assert rules.notices(subtle=False, net=4)


def test_a_side_may_break_off_from_the_third_turn():
    assert [rules.may_break_off(Debate(turn=turn)) for turn in (2, 3, 4)] == [False, True, True]


def test_a_new_debate_is_at_the_first_turn_of_an_opener_who_alone_has_a_goal():
    state = Debate()
    assert set(astuple(Debater())) == {
        0,
        rules.NO_APPEAL,
        astuple(Hesitation()),
        astuple(Footing()),
    }
    assert (state.opener, state.other) == (Debater(has_goal=1, aware=1), Debater())
    assert astuple(state)[11:] == (rules.TURN, 1, *[0] * 7, rules.NO_ROLL, 0, 0, rules.UNDECIDED)


def test_a_queue_gives_its_numbers_in_order_and_then_nothing():
    queue, found = queued([3, 0, 40, 8]), []
    for _ in range(5):
        found.append(head(queue))
        queue = rest(queue)
    assert found == [3, 0, 15, 8, 0]


def test_framing_needs_a_lever_guessing_a_guess_and_reading_a_face_not_yet_read():
    assert legal(debate()) == ("argue", "insinuate", "read")
    assert legal(debate({"lever_seen": 1, "has_read": 1})) == ("argue", "frame", "insinuate")
    assert legal(debate({"guesses": 1}, in_writing=1)) == ("argue", "guess", "insinuate")


def test_an_attack_is_rolled_then_resisted_and_its_net_less_difficulty_piles_up():
    state = play(debate({"difficulty": 1, "obligations": 4}), "argue")
    assert (*awaits(state), rules.dice_to_roll(state)) == (rules.ROLL, OPENER, 7)
    assert (*awaits(play(state, 5)), rules.dice_to_roll(state)) == (rules.ROLL, OTHER, 5)
    assert (*awaits(play(state, 2)), state.opener.obligations) == (rules.ANSWER, OTHER, 6)
    assert legal(state) == ("refuse", "capitulate")
    assert (*awaits(play(state, "refuse")), *legal(state)) == (rules.REFUSED, 0, "press", "cash")


def test_an_attack_that_nets_nothing_needs_no_answer():
    state = play(debate({"obligations": 4}, turns_left=5), "argue", 2, 2)
    assert (*awaits(state), state.turn, state.turns_left) == (rules.TURN, OPENER, 2, 4)


@pytest.mark.parametrize(("move", "dice"), [("argue", 5), ("frame", 2), ("insinuate", 4)])
def test_a_framing_takes_off_what_it_is_truly_worth_and_subtlety_adds_wits(move, dice):
    assert rules.dice_to_roll(play(debate({"lever": 3, "lever_seen": 1}), move, 1)) == dice


def defenses(state, *moves):
    found = []
    for move in moves:
        found.append(rules.dice_to_roll(play(state, move, 0)))
        play(state, 0)
    return found


def test_an_appeal_made_turn_after_turn_wears_thin_up_to_a_limit_and_another_rests_it():
    state = debate({"lever": 3, "lever_seen": 3}, break_off_turn=11)
    assert defenses(state, *["frame"] * 5, "argue", "argue", "frame") == [2, 3, 4, 5, 5, 5, 6, 2]


def test_a_guess_that_strikes_home_has_begun_to_wear_its_lever():
    state = debate({"guesses": 1, "finds": 3}, break_off_turn=11)
    assert defenses(state, "guess", "frame", "insinuate") == [2, 3, 4]


def test_each_wrong_guess_stiffens_the_defense_against_all_later_attacks():
    state = debate({"guesses": 4}, break_off_turn=11)
    assert defenses(state, *["guess"] * 4, "argue", "insinuate") == [5, 6, 7, 8, 8, 10]


def test_a_house_may_do_without_wear_and_offense():
    state = debate({"guesses": 1}, break_off_turn=11, appeal_wear=0, offense=0)
    assert defenses(state, "guess", "argue", "argue") == [5, 5, 5]


def test_each_guess_is_tried_once_and_the_best_yet_becomes_the_lever():
    state, found = debate({"guesses": 4, "finds": queued([0, 3, 1, 4])}, break_off_turn=9), []
    state.offense = 0
    for _ in range(4):
        dice = rules.dice_to_roll(play(state, "guess", 0))
        found.append((dice, state.opener.lever, state.opener.lever_seen))
        play(state, 0)
    assert (found, "guess" in legal(state)) == ([(5, 0, 0), (2, 3, 3), (4, 3, 3), (1, 4, 4)], False)


def test_a_guess_that_only_matches_the_lever_does_not_replace_it():
    side = Debater(lever=5, lever_seen=2, guesses=1, finds=2)
    assert (rules.try_guess(side), side.lever) == (2, 5)


def test_willpower_buys_a_success_on_one_roll():
    state = play(debate({"willpower": 2}), "argue")
    assert legal(state) == ("save", "buy")
    play(state, "buy", 2, 1)
    assert (state.opener.obligations, state.opener.willpower) == (2, 1)


def test_channeling_adds_each_virtues_dice_in_turn_and_saving_costs_nothing():
    state = debate({"willpower": 3, "channels": queued([4, 1])}, break_off_turn=9)
    pools = []
    for move in ("channel", "save", "channel"):
        pools.append(rules.dice_to_roll(play(state, "argue", move)))
        play(state, 0, 0)
    assert (pools, state.opener.willpower) == ([11, 7, 8], 1)
    assert legal(play(state, "argue")) == ("save", "buy")


def test_hesitation_can_bar_channeling():
    side = {"willpower": 1, "channels": 3, "hesitation": Hesitation(no_channeling=True)}
    assert legal(play(debate(side), "argue")) == ("save", "buy")


@pytest.mark.parametrize(
    ("move", "successes", "step"),
    [("argue", 3, rules.EFFORT), ("argue", 2, rules.ROLL), ("insinuate", 3, rules.ROLL)],
)
def test_a_defender_may_spend_only_against_an_open_attack_that_could_still_tell(
    move, successes, step
):
    state = play(debate({"difficulty": 2}, {"willpower": 1}), move, successes)
    assert awaits(state) == (step, OTHER)


def test_with_no_paradigm_each_virtue_is_offered_in_turn_at_every_attack():
    state = play(debate(other={"willpower": 3, "idle_virtues": 2}), "argue", 2)
    for pays, pool in ((True, 9), (False, 9)):
        assert awaits(state) == (rules.VIRTUE, OTHER)
        rules.count_virtue(state, pays, pool)
    assert (rules.dice_to_roll(play(state, "save")), state.other.willpower) == (9, 2)
    assert play(state, 2, "argue", 2).step == rules.VIRTUE
    assert play(debate(other={"idle_virtues": 2}), "argue", 2).step == rules.ROLL


def test_capitulation_ends_the_debate_and_clears_the_pile():
    state = play(debate(), "argue", 3, 0, "capitulate")
    assert (state.step, state.ending, state.opener.obligations) == (
        *(rules.OVER, rules.CAPITULATION, 0),
    )


@pytest.mark.parametrize(("willpower", "left"), [(5, 3), (1, 0)])
def test_cashing_turns_the_pile_to_hesitation_and_the_debate_goes_on(willpower, left):
    state = play(debate({"obligations": 14}), *HIT[:-1], "cash")
    state.other.willpower = willpower
    assert state.step == rules.CASHING
    rules.cash(state)
    assert (state.other.hesitation, state.other.willpower) == (Hesitation(botches=1), left)
    assert (*awaits(state), state.turn, state.opener.obligations) == (rules.TURN, OPENER, 2, 0)


def test_a_botch_takes_the_next_attack_or_defense_whatever_was_bought():
    state = debate({"willpower": 1, "hesitation": Hesitation(botches=2)})
    assert rules.dice_to_roll(play(state, "argue", "buy")) == 0
    assert (play(state, 0).successes, state.opener.hesitation.botches) == (0, 1)
    state = play(debate(other={"hesitation": Hesitation(botches=1)}), "argue", 1)
    assert (rules.dice_to_roll(state), play(state, 0).opener.obligations) == (0, 1)


@pytest.mark.parametrize("rolls", [(4, 2), (2, 4)])
def test_a_reroll_keeps_the_worse_with_what_was_bought_and_less_what_hesitation_takes(rolls):
    felt = Hesitation(rerolls=2, stumbles=1, shaken=True)
    state = play(debate({"willpower": 1, "hesitation": felt}), "argue", "buy", *rolls)
    assert (state.actor, state.successes) == (OTHER, 2 + 1 - 2)
    assert (felt, play(state, 5).kept) == (Hesitation(rerolls=1, shaken=True), 5)


def test_a_reading_takes_the_turn_and_botches_and_rerolls_wait_through_it():
    ours, theirs = Hesitation(botches=1, rerolls=1, stumbles=1), Hesitation(botches=1, rerolls=1)
    state = debate({"willpower": 1, "hesitation": ours}, {"willpower": 1, "hesitation": theirs})
    assert rules.dice_to_roll(play(state, "read", "buy")) == 6
    assert (*awaits(play(state, 4)), rules.dice_to_roll(state)) == (rules.ROLL, OTHER, 3)
    assert (*awaits(play(state, 1)), state.successes) == (rules.INSIGHT, OPENER, 3)
    rules.end_reading(state)
    assert (state.turn, legal(state), state.other.aware) == (2, ("argue", "insinuate"), 0)
    assert (state.opener.has_read, ours) == (1, theirs)


def test_a_listener_is_first_asked_whether_to_stay_on_the_third_turn():
    state = play(debate(), *MISS, *MISS)
    assert (state.actor, legal(state)[-1]) == (OPENER, "leave")
    assert (play(state, *MISS).actor, legal(state)) == (OTHER, ("argue", "leave"))
    assert (*awaits(play(state, "argue")), state.turn) == (rules.TURN, OPENER, 4)


def test_breaking_off_cashes_both_piles_the_openers_first():
    state = debate({"obligations": 2}, {"has_goal": 1, "obligations": 7}, turn=3)
    for attacker in (OPENER, OTHER):
        state = state if attacker else play(state, "leave")
        assert (state.step, state.attacker) == (rules.CASHING, attacker)
        rules.cash(state)
    assert (state.step, state.ending) == (rules.OVER, rules.BROKEN_OFF)
    assert (state.opener.hesitation.rerolls, state.other.hesitation.stumbles) == (1, 1)


def test_on_the_last_turn_nobody_is_asked_to_cash_or_to_walk_out():
    state = play(debate(turn=5, turns_left=2), *HIT, "argue", *HIT[:-1])
    assert (state.step, state.ending, state.turn) == (rules.CASHING, rules.OUT_OF_TIME, 6)


def test_two_with_goals_take_turns_and_the_second_has_the_last_word():
    state = play(debate(other={"has_goal": 1}, turns_left=1), *MISS)
    assert rules.dice_to_roll(play(state, "argue")) == 4
    assert (rules.dice_to_roll(play(state, 3)), awaits(play(state, 1))) == (2, (rules.ANSWER, 0))
    assert (state.other.obligations, play(state, "refuse").ending) == (2, rules.OUT_OF_TIME)


def test_who_has_noticed_nothing_neither_answers_back_nor_leaves():
    state = play(debate(other={"has_goal": 1}, turn=3), "insinuate", *HIT[1:])
    assert (state.actor, state.opener.noticed, state.other.aware) == (OPENER, 0, 0)
    assert (play(state, "insinuate", 1, 1).actor, state.opener.noticed) == (OTHER, 1)


@pytest.mark.parametrize(("pile", "was_noticed", "noticed"), [(1, 1, 1), (1, 0, 0), (0, 1, 0)])
def test_a_pile_once_seen_through_stays_seen_until_it_is_gone(pile, was_noticed, noticed):
    state = debate({"obligations": pile, "noticed": was_noticed}, {"aware": 1})
    assert (play(state, "insinuate", 2, 0).opener.noticed, state.other.aware) == (noticed, 1)


def test_an_open_attack_is_noticed_as_it_is_made():
    assert [play(debate(), move).other.aware for move in ("argue", "insinuate")] == [1, 0]


@pytest.mark.parametrize("move", ["argue", "read"])
def test_one_with_no_motivation_pays_on_first_acting(move):
    state = play(debate({"willpower": 3, "volition": 3}), move)
    assert (state.step, state.opener.willpower, state.opener.volition) == (rules.ROLL, 0, 0)


@pytest.mark.parametrize(("willpower", "actor"), [(3, OTHER), (2, OPENER)])
def test_one_who_cannot_pay_to_act_only_listens(willpower, actor):
    other = {"has_goal": 1, "volition": 3, "willpower": willpower}
    assert play(debate(other=other), *MISS).actor == actor


def test_an_opener_who_cannot_argue_hears_the_other_out_and_may_leave_even_on_the_last_turn():
    rules.open_debate(state := debate({"has_goal": 0}, {"has_goal": 1, "aware": 1}, turns_left=3))
    assert (state.actor, state.turn) == (OTHER, 1)
    assert (play(state, *MISS, *MISS).actor, legal(state)) == (OPENER, ("argue", "leave"))
    rules.open_debate(state := debate())
    assert (*awaits(state), state.turn) == (rules.TURN, OPENER, 1)


def test_a_debate_in_which_nobody_can_argue_runs_out_of_time():
    rules.open_debate(state := debate({"has_goal": 0}, {"aware": 1}, turns_left=4))
    assert (state.step, state.ending, state.turn) == (rules.OVER, rules.OUT_OF_TIME, 4)


def test_a_single_attack_leaves_its_pile_standing():
    state = debate(is_single=1, turn=3)
    assert legal(state) == ("argue", "insinuate")
    play(state, *HIT[:-1])
    assert (state.step, state.ending, state.opener.obligations) == (
        *(rules.OVER, rules.LEFT_STANDING, 2),
    )


@pytest.fixture
def dealt():
    opener = {"dice_seen": 6, "lever": 3, "lever_seen": 4, "guesses": 2, "stake": 9.0}
    opener |= {"willpower": 1, "channels": 2, "obligations": 3, "difficulty": 1}
    other = {"defense_seen": 8, "wits_seen": 1, "hiding_seen": 4, "price": 2.5, "face": 1.5}
    other |= {"willpower": 3, "channels": 5}
    return debate(opener, other, turns_left=7, prices=Prices(willpower=1, last_willpower=6))


def test_an_attacker_sees_its_own_hand_and_what_it_takes_the_defender_to_be(dealt):
    assert seen(dealt, OPENER) == DebateView(
        trust=60,
        turns_left=7,
        obligations=3,
        hesitation=1,
        dice=7,
        defense=8,
        lever=4,
        guesses=2,
        reading=2,
        wits=1,
        stake=9,
        willpower=1,
        willpower_worth=6,
        channel=2,
    )


def test_a_defender_sees_its_own_hand_the_latest_framing_and_the_successes_to_match(dealt):
    dealt.opener.has_read = 1
    assert seen(play(dealt, "frame", "save", 5), OTHER) == DebateView(
        trust=60,
        role=1,
        turns_left=7,
        obligations=3,
        hesitation=1,
        has_read=1,
        dice=2,
        their_dice=6,
        defense=5,
        lever=3,
        last=2,
        wear=1,
        wits=2,
        noticed=1,
        price=2.5,
        face=1.5,
        willpower=3,
        willpower_worth=2,
        channel=5,
        their_successes=4,
    )
    assert (seen(dealt, OPENER).dice, seen(dealt, OPENER).their_successes) == (7, 0)
    assert seen(play(dealt, "save", 0), OTHER).their_successes == 0


def test_a_defender_with_a_goal_of_its_own_sees_what_that_is_worth_and_both_see_its_pile(dealt):
    dealt.other.has_goal, dealt.other.stake, dealt.other.obligations = 1, 4.0, 2
    attacker, defender = seen(dealt, OPENER), seen(dealt, OTHER)
    assert (attacker.counter_stake, attacker.counter_pile) == (0, 2)
    assert (defender.counter_stake, defender.counter_pile) == (4, 2)


def test_a_reader_sees_its_dice_for_reading_with_nothing_at_stake(dealt):
    view = seen(play(dealt, "read"), OPENER)
    assert (view.dice, view.stake, view.their_successes) == (6, 0, 0)


def test_a_subtle_attack_shows_in_both_views(dealt):
    play(dealt, "insinuate")
    views = [seen(dealt, seat) for seat in (OPENER, OTHER)]
    assert [(each.subtle, each.dice, each.stake) for each in views] == [(1, 7, 9), (1, 4, 0)]


def test_only_the_defender_is_shown_what_the_leverage_is_worth():
    state = debate(other={"offer": 2, "menace": 3})
    views = [seen(state, seat) for seat in (OPENER, OTHER)]
    assert [(view.offer, view.menace) for view in views] == [(0, 0), (2, 3)]
