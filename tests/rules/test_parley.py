from attrs import evolve

from suasion.rules import parley as rules
from suasion.rules.parley import Lever, Parley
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
