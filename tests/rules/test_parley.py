import pytest
from attrs import evolve

from suasion.rules import parley as rules
from suasion.rules.parley import Lever, Parley
from suasion.rules.prices import wealth_worth
from suasion.rules.views import PARLEY, ParleyView, moves_in, see_parley


def dealt():
    levers = [
        Lever(rules.OFFER, 0, cost=1, worth=1, worth_seen=1, target_knows=1),
        Lever(rules.OFFER, 0, cost=3, worth=4, worth_seen=2, target_knows=1),
        Lever(rules.PROMISE, 1, cost=1, worth=9, asker_knows=0, target_knows=1),
        Lever(rules.THREATEN, 2, cost=2, worth=0.5, worth_seen=3),
        Lever(rules.LIE, 3, cost=0.5, worth=2, worth_seen=2, chance=0.5),
    ]
    return Parley(levers, stake=6, price=4, goodwill=1, gap_seen=2)


def after(*moves):
    state = dealt()
    for move in moves:
        assert move in legal(state)
        rules.make_move(state, PARLEY.moves.index(move))
    return state


def legal(state):
    return moves_in(PARLEY, rules.legal_moves(state))


def seen(state, role):
    see_parley(view := ParleyView(), state, role)
    return view


def test_an_asker_may_use_only_what_it_knows_of_and_ask_three_times():
    assert legal(dealt()) == ("request", "insist", "offer", "threaten", "lie")
    assert after("request", "refuse", "offer", "refuse", "threaten", "refuse").step == rules.OVER


def test_a_target_names_the_least_that_closes_the_gap_and_a_sum_replaces_a_sum():
    assert after("request", "haggle").named == 1
    state = dealt()
    rules.lay(state, 0)
    rules.lay(state, 1)
    assert rules.net_price(state) == 0


def test_a_claim_that_is_doubted_takes_nothing_off():
    prices = []
    for is_believed in (True, False):
        rules.tested(state := after("lie"), is_believed)
        prices.append(seen(state, rules.TARGET).price)
    assert prices == [2, 4]


def test_one_story_is_all_that_an_asker_gets_to_tell():
    state = dealt()
    state.levers[3] = Lever(rules.TELL, 3)
    rules.make_move(state, rules.LIE)
    rules.tested(state, False)
    rules.make_move(state, rules.REFUSE)
    assert legal(state) == ("insist", "offer")


def test_neither_side_is_shown_what_things_are_worth_to_the_other():
    state = after("threaten")
    dearer = [evolve(each, cost=9, worth_seen=9) for each in state.levers]
    assert seen(state, rules.TARGET) == seen(evolve(state, levers=dearer, stake=1), rules.TARGET)
    state = after("threaten", "refuse")
    other = evolve(state, levers=[evolve(each, worth=7) for each in state.levers], price=9)
    assert seen(state, rules.ASKER) == seen(other, rules.ASKER)


def test_an_asker_is_shown_what_it_expects_of_its_best_lever_of_each_kind():
    state = evolve(dealt(), gap_seen=4, serious_seen=1, debts=2)
    state.levers[3].due = 7
    assert seen(state, rules.ASKER) == ParleyView(
        trust=60,
        gap=4,
        serious=1,
        stake=6,
        debts=2,
        cost=7,
        offer_gain=0.75,
        threat_gain=1.375,
        lie_gain=0.25,
    )


def test_a_target_is_shown_what_lies_on_the_table_and_its_own_terms():
    state = evolve(after("threaten", "refuse", "offer"), toll=2, serious=1, is_owed=1)
    assert seen(state, rules.TARGET) == ParleyView(
        role=1,
        asks=2,
        trust=60,
        gap=1.5,
        price=2.5,
        offer=1,
        menace=0.5,
        terms=3,
        toll=2,
        serious=1,
        owed=1,
    )


def test_an_asker_that_was_turned_down_takes_something_to_be_lacking():
    assert rules.seeming_gap(after("threaten", "refuse")) == 1
    assert seen(after("request", "haggle"), rules.ASKER).accept_gain == 3


def test_a_blank_lever_is_worth_nothing_and_a_blank_parley_has_no_price():
    state = Parley([Lever()])
    assert (rules.best_lever(state, rules.OFFER), rules.best_lever(state, rules.LIE)) == (0, -1)
    assert (
        rules.gain(state, 0, 1) == rules.gap(state) == rules.seeming_gap(state) == state.stake == 0
    )
    rules.make_move(state, rules.OFFER)
    assert (rules.gap(state), legal(state)) == (0, ("refuse", "comply"))
    assert legal(evolve(state, is_barred=1)) == ("refuse",)


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ("request comply", rules.GRANTED),
        ("insist", rules.UNSETTLED),
        ("request haggle accept", rules.AGREED),
    ],
)
def test_each_way_of_ending_is_told_apart(moves, ending):
    state = after(*moves.split())
    assert (state.step, state.ending) == (rules.OVER, ending)


@pytest.mark.parametrize(
    ("lever", "held", "failed"), [(2, "keep", "renege"), (3, "punish", "relent")]
)
def test_a_word_that_falls_due_is_held_to_or_not(lever, held, failed):
    for move, ending in ((held, rules.HELD), (failed, rules.FAILED)):
        state = dealt()
        state.levers[lever].due = 5
        rules.fall_due(state, lever)
        assert {*legal(state)} == {held, failed}
        assert seen(state, rules.ASKER) == ParleyView(trust=60, cost=5)
        rules.make_move(state, PARLEY.moves.index(move))
        assert state.ending == ending


def test_liking_buys_only_what_is_minor_but_dislike_always_counts():
    assert [rules.goodwill(2, 1, 1, serious) for serious in (False, True)] == [2, 0.5]
    assert rules.goodwill(-2, -1, 1, True) == -1


def test_each_dot_of_wealth_is_worth_less_than_the_one_before():
    assert [wealth_worth(dot, dot + 1) for dot in range(-1, 6)] == [0, 5, 4.25, 3.5, 2.75, 2, 0]


def test_an_asker_with_no_threat_to_make_is_shown_no_cost():
    assert seen(Parley(), rules.ASKER) == ParleyView(trust=60)


def test_the_target_moves_only_to_answer():
    states = dealt(), after("request"), after("request", "refuse")
    assert [*map(rules.to_move, states)] == [rules.ASKER, rules.TARGET, rules.ASKER]


def test_all_that_is_offered_or_promised_is_paid_but_what_is_replaced():
    rules.lay(state := dealt(), 0)
    assert [rules.outlay(state, number) for number in (1, 2, 3)] == [3, 2, 1]
    rules.lay(state, 2)
    rules.lay(state, 3)
    assert [rules.outlay(state, number) for number in (1, 4)] == [4, 2]


def test_terms_that_the_asker_cannot_meet_are_not_accepted():
    state = after("request", "haggle")
    state.levers[state.named].can_pay = 0
    assert "accept" not in legal(state)


def test_promises_and_true_claims_are_weighed_as_offers_and_lies_are():
    levers = [Lever(rules.PROMISE, 0, 1, worth_seen=2), Lever(rules.TELL, 1, 1, worth_seen=1)]
    view = seen(Parley(levers, stake=8, gap_seen=2), rules.ASKER)
    assert (view.promise_gain, view.tell_gain) == (7, 1)


def test_accepted_terms_are_laid_on_the_table():
    state = after("request", "haggle", "accept")
    assert (state.lever, rules.net_price(state)) == (1, 0)


@pytest.mark.parametrize("move", [rules.TELL, rules.LIE])
def test_a_claim_is_tested_before_it_is_answered(move):
    state = Parley([Lever(rules.OFFER), Lever(move, 1, worth=2)], price=3)
    rules.make_move(state, move)
    assert (state.step, state.asks, state.lever) == (rules.TEST, 0, 1)


def test_a_larger_sum_adds_only_the_difference_as_each_side_reckons_it():
    state = Parley([Lever(worth=2, worth_seen=1), Lever(worth=7, worth_seen=4)])
    rules.lay(state, 0)
    assert (rules.added(state, 1, False), rules.added(state, 1, True)) == (5, 3)


def test_a_target_names_only_what_is_worth_something_to_it():
    def named(*worths):
        levers = [Lever(worth=each, worth_seen=1 - each, target_knows=1) for each in worths]
        return rules.own_terms(Parley(levers, price=3))

    assert (named(0), named(0.5), named(5, 3), named(1, 2)) == (rules.NO_LEVER, 0, 1, 1)


def test_a_view_keeps_nothing_of_the_last_that_it_showed():
    state = evolve(dealt(), target=rules.Footing(1, 2, 3, 4, 5))
    stale = ParleyView(**dict.fromkeys(PARLEY.features, 9))
    see_parley(stale, state, rules.TARGET)
    assert stale == seen(state, rules.TARGET)
    assert (stale.regard, stale.trust, stale.fear, stale.bullying, stale.broken) == (1, 2, 3, 4, 5)
