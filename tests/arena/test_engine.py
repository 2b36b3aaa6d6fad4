import copy
import hashlib
from functools import cache
from itertools import cycle, product

import attrs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion import open_world
from suasion.agents.personality.roster import Roster, bundled_names
from suasion.arena.engine.deals import CLASSIC, classic, open_duels, standard
from suasion.arena.engine.loops import roll
from suasion.arena.engine.records import from_record
from suasion.arena.engine.referee import Shelf, Witness, play
from suasion.arena.engine.world_deals import from_world
from suasion.arena.games import MACHINES
from suasion.arena.games import keyed_dice as luck
from suasion.arena.games.bout import CHANCE, OVER, by_role
from suasion.arena.policies.players import Reader, seat
from suasion.npcs.graph.states import Condition
from suasion.npcs.sheets.personality import Temperament, WrittenRule
from suasion.rules.chances import successes
from suasion.rules.dice import EXALTED, Pool
from suasion.rules.hesitation import Hesitation, suffer
from suasion.rules.queue import head


def witnessed(deal_set, policies, deals, seed=1):
    """Payoffs, and every decision of both roles."""
    players = [Witness(deal_set.machine, seat(policy, deal_set)) for policy in policies]
    payoffs = play(deal_set.machine, players, *deal_set.deal(seed, np.arange(deals)))
    return payoffs, [batch for player in players for batch in player.heard]


@cache
def dealt_from(source, game):
    """Some of the world's people have Hesitation to feel, and have lost what they lived by."""
    if source == "standard":
        return standard(game)
    world = open_world("town")
    for number, name in enumerate(world.names()):
        suffer(felt := Hesitation(), (0, 2, 4, 5, 7, 10)[number % 6])
        world.amend(Condition, name, hesitation=felt)
        if number % 4 == 0:
            world.put_sheet(world.sheet(name).with_paradigm(None).with_motivations())
    return from_world(world, game, "town", 60)


@pytest.mark.parametrize("source", ["standard", "world"])
def test_compiled_and_interpreted_play_agree_roll_for_roll(game, source):
    deal_set, deals = dealt_from(source, game), 60
    machine = deal_set.machine
    payoffs, heard = witnessed(deal_set, ["random", "random"], deals)
    compiled = {}
    for questions, bouts, moves in heard:
        for question, record, move in zip(questions, bouts, moves, strict=True):
            bout = from_record(machine.bout, record)
            compiled[question["game"], bout.moment()] = bout, question["seen"].item(), int(move)

    records, keys = deal_set.deal(1, np.arange(deals))
    for number, record in enumerate(records):
        bout = from_record(machine.bout, record)
        while (role := bout.to_move()) != OVER:
            if role == CHANCE:
                bout.take_roll(roll(bout, int(keys[number])))
                continue
            state, seen, move = compiled.pop((number, bout.moment()))
            bout.see(view := machine.game.view(), role)
            assert (bout, attrs.astuple(view)) == (state, seen)
            bout.make_move(move)
        assert [bout.payoff_of(0), bout.payoff_of(1)] == payoffs[number].tolist()
    assert not compiled


def test_a_rulebook_plays_and_fires_as_the_personality_does(game):
    deal_set = standard(game)
    machine, dealt = deal_set.machine, deal_set.deal(2, np.arange(25))
    for name in bundled_names():
        quick, plain = seat(Roster()[name], deal_set), Reader(machine, Roster()[name])
        other = seat("random", deal_set)
        for order in (1, -1):
            found = [play(machine, (player, other)[::order], *dealt) for player in (quick, plain)]
            assert np.array_equal(*found), name
        assert quick.fired == plain.fired


CONDITIONS = st.builds(
    "{} {} {}".format,
    st.sampled_from(["dice", "obligations", "price", "turns_left", "reading", "stake"]),
    st.sampled_from(["<", "<=", "==", "!=", ">=", ">"]),
    st.sampled_from(["0", "2", "5", "1.5", "-1", "defense", "2 * price + 1", "0.5 * dice - 1"]),
)
RULES = st.builds(
    WrittenRule,
    say=st.just("So be it."),
    do=st.tuples(st.sampled_from(standard("debate").machine.game.moves)),
    when=st.lists(CONDITIONS, max_size=3).map(tuple),
    weight=st.sampled_from([-1, 0, 0.1, 0.2, 0.3, 2]),
    veto=st.booleans(),
    game=st.just("debate"),
)


@given(st.lists(RULES, max_size=25))
def test_any_rules_choose_alike_as_tables_and_as_written(rules):
    deal_set = standard("debate")
    personality = Roster().build(Temperament("odd", rules=tuple(rules)))
    quick, plain = seat(personality, deal_set), Reader(deal_set.machine, personality)
    for questions, bouts, _ in witnessed(deal_set, ["random", "random"], 8)[1]:
        assert np.array_equal(quick.answer(questions, bouts), plain.answer(questions, bouts))


def test_a_personality_too_long_for_a_rulebook_still_plays():
    deal_set = standard("sway")
    idle = tuple(WrittenRule(f"Idle {n}.", ("hurry",), weight=0) for n in range(80))
    wordy = Roster().build(Temperament("wordy", "sensible", rules=idle))
    found = [witnessed(deal_set, [each, each], 30)[0] for each in (wordy, Roster()["sensible"])]
    assert np.array_equal(*found)


@pytest.mark.parametrize(
    ("row", "pool"),
    [(luck.aberrant(7, 2), Pool(7, 2)), (luck.exalted(6), Pool(6, die=EXALTED)), (0, Pool(0))],
)
def test_keyed_rolls_have_the_chances_of_real_dice(row, pool):
    rolls = [luck.outcome(row, luck.mixed(5, n)) for n in range(20_000)]
    shares = np.bincount(rolls, minlength=pool.most + 1) / len(rolls)
    assert shares == pytest.approx(successes(pool), abs=0.01)


def test_on_the_same_key_more_dice_never_roll_fewer_successes():
    for key in (luck.mixed(1, n) for n in range(300)):
        rolls = [luck.outcome(luck.aberrant(dice, 0), key) for dice in range(15)]
        assert rolls == sorted(rolls)


@pytest.mark.parametrize("deal_set", [*map(standard, MACHINES), *map(classic, CLASSIC)])
def test_a_view_shows_nothing_of_the_other_sides_hand(deal_set):
    machine = deal_set.machine
    for questions, bouts, _ in witnessed(deal_set, ["random", "random"], 40)[1]:
        for question, record, key in zip(questions, bouts, cycle([11, 222, 3333])):
            bout = from_record(machine.bout, record)
            role = bout.to_move()
            if deal_set.is_classic:
                bout.deal_traits(1 - role, key)
            bout.deal_stakes(1 - role, key)
            bout.see(view := machine.game.view(), role)
            assert attrs.astuple(view) == question["seen"].item()


@pytest.mark.parametrize("source", ["standard", "world"])
def test_search_plays_real_terms_better_than_chance(game, source):
    deal_set = dealt_from(source, game)
    for role in range(2):
        found = [by_role(each, role, Roster()["sensible"]) for each in ("search", "random")]
        search, chance = (witnessed(deal_set, each, 60)[0][:, role].mean() for each in found)
        assert search > chance


def test_an_imagined_game_shows_the_view_that_it_was_imagined_from(game):
    deal_set = classic(game) if game in CLASSIC else standard(game)
    machine = deal_set.machine
    for questions, _, _ in witnessed(deal_set, ["random", "random"], 60)[1]:
        for question in questions:
            view, bout = machine.game.view(*question["seen"].item()), copy.deepcopy(deal_set.blank)
            bout.imagine(view, int(question["menu"]), int(question["luck"]))
            bout.see(again := machine.game.view(), view.role)
            assert attrs.asdict(again) == pytest.approx(attrs.asdict(view), abs=1e-5)
            assert bout.legal_menu() == question["menu"]


def test_search_needs_no_true_state(game):
    deal_set = standard(game)
    questions, bouts, moves = witnessed(deal_set, ["search", "random"], 10)[1][0]
    assert np.array_equal(seat("search", deal_set).answer(questions, bouts[:0]), moves)


def test_pairings_that_share_their_games_score_and_count_as_each_does_alone(game):
    deal_set = standard(game)
    machine, dealt = deal_set.machine, deal_set.deal(1, np.arange(100))
    policies = ["random", *(Roster()[name] for name in bundled_names()[:4])]
    alone, shelved = ([seat(each, deal_set) for each in policies] for _ in range(2))
    together = Shelf(machine, shelved).play(list(product(shelved, repeat=2)), *dealt)
    for pair, payoffs in zip(product(alone, repeat=2), together, strict=True):
        assert np.array_equal(play(machine, pair, *dealt), payoffs)
    for one, other in zip(alone, shelved, strict=True):
        assert (one.fired, one.book["made"].tolist()) == (other.fired, other.book["made"].tolist())


def test_the_solver_wins_as_often_as_it_reckons():
    from suasion.agents.solver.solution import solve

    deal_set = open_duels(matchups=1, key=4)
    duel, solver = deal_set.matchups[0].duel, seat("solver", deal_set)
    wins = play(deal_set.machine, [solver, solver], *deal_set.deal(1, np.arange(1500)))[:, 0]
    assert 0.1 < wins.mean() < 0.9
    assert wins.mean() == pytest.approx(solve(duel, longest=3).win_chance(duel), abs=0.035)


@pytest.mark.parametrize(
    ("name", "digest"), [("duel", "97db9287"), ("debate", "cc1a7345"), ("sway", "aa9f3970")]
)
def test_the_classic_set_is_what_its_version_says(name, digest):
    """If this fails on purpose, give deals.CLASSIC a new number."""
    deal_set = classic(name)
    payoffs = witnessed(deal_set, ["random", "random"], 300)[0]
    assert deal_set.name == ("standard-2" if name == "debate" else "standard-1")
    assert hashlib.sha256(repr(payoffs.round(6).tolist()).encode()).hexdigest()[:8] == digest


def test_the_towns_set_is_what_its_version_says(game):
    """If this fails on purpose, give towns.NAME a new number, and make master again."""
    digests = {"duel": "c0f4d274", "debate": "0f1e03f4", "sway": "ea685787", "parley": "2b5f568d"}
    payoffs = witnessed(deal_set := standard(game), ["random", "random"], 300)[0]
    digest = hashlib.sha256(repr(payoffs.round(6).tolist()).encode()).hexdigest()[:8]
    assert (deal_set.name, digest) == ("towns-1", digests[game])


def test_a_seed_deals_the_debates_that_it_always_has():
    def terms(opener, other):
        shown = [opener.dice, other.defense, other.wits, opener.reading, other.hiding]
        hidden = [opener.guesses, opener.finds, opener.stake, other.price, other.face]
        strength = [opener.willpower, other.willpower, head(opener.channels), head(other.channels)]
        return shown + hidden + strength

    deal_set = classic("debate")
    records, keys = deal_set.deal(1, np.arange(300))
    debates = (from_record(deal_set.machine.bout, record).debate for record in records)
    dealt = [[terms(each.opener, each.other) for each in debates], keys.tolist()]
    assert hashlib.sha256(repr(dealt).encode()).hexdigest()[:8] == "67cf078d"
