from collections import Counter

import pytest
from effort import some, within
from scripted import CHARM, Script, deed, play, seen, table_of

from suasion import Attempt, Goal, Leverage, SuasionError, Table, approach, debate, pass_time
from suasion import operations as ops
from suasion.agents.wants import price_of_giving_in
from suasion.npcs.graph.ties import Duty, Rapport, Renown, Secret
from suasion.npcs.graph.word import credence, ill_famed
from suasion.npcs.terms.pools import duelist
from suasion.npcs.terms.sway import terms
from suasion.table.operations.leverage import leverage_typed
from suasion.table.scenes.deeds import perform
from suasion.table.scenes.duel import duel
from suasion.table.scenes.sway import demand

FAVOR, RISK = deed("help Ana"), deed("help Ana", danger=3)
PRICE = 4
HARM = deed("harm Ben")
LOVES_ANA = [{"toward": "Ana", "virtue": "compassion"}]
LOVES_CY = {
    "virtues": {"compassion": 4},
    "intimacies": [{"toward": "Cy", "virtue": "compassion", "known_by": ["Ana"]}],
}


def pair(ana=(), ben=(), **rest):
    return table_of(
        {"name": "Ana", "resources": 4, "items": ["ring"], **dict(ana)},
        {"name": "Ben", **dict(ben)},
        "Cy",
        items={"ring": "thing"},
        **rest,
    )


def ask(table, what=RISK, choices=(), **leverage):
    """Ana asks, and presses no further."""
    script = Script(**{"request": "wait", **dict(choices)})
    return play(table, approach, "Ana", "Ben", what, leverage=Leverage(**leverage), script=script)


def ask_plainly(table, what=FAVOR):
    return ask(table, what, {"request": ["request", "wait"]})


def price(table, asker="Ana"):
    return price_of_giving_in(table.world, "Ben", Goal.task(RISK), asker)


def nights(table, count):
    for _ in range(count):
        play(table, pass_time, "day")


def test_a_friend_grants_a_small_favor_but_not_a_risky_one_and_a_stranger_neither():
    outcome = ask_plainly(pair(ben={"intimacies": LOVES_ANA}))
    assert (outcome.won, outcome.by, outcome.ending) == (True, "request", "granted")
    assert not ask_plainly(pair(ben={"intimacies": LOVES_ANA}), RISK).won
    assert not ask_plainly(pair()).won


def test_a_member_does_as_its_leader_asks_unless_that_goes_against_its_traits():
    def won(**ben):
        eels = {"member_of": ["Eels"]}
        table = pair(eels, eels | ben, factions=[{"name": "Eels", "leader": "Ana"}])
        return ask_plainly(table, deed("harm Cy", danger=3)).won

    assert won() and not won(intimacies=[{"toward": "Cy", "virtue": "compassion"}])


def test_what_was_offered_changes_hands_on_a_win_and_the_outcome_says_so():
    table = pair(secrets={"debt": {"about": "Cy", "text": "Cy is broke.", "known_by": ["Ana"]}})
    outcome = ask(table, item="ring", wealth=1, secret="debt", about="Cy")
    ana, ben = table.world.sheet("Ana"), table.world.sheet("Ben")
    assert (ana.items, ana.resources, ben.items, ben.resources) == ((), 3, ("ring",), 2)
    assert "Ben" in table.world.get(Secret, "Cy", "Cy", "debt").known_by
    assert [*map(str, outcome.terms)] == ["ring", "1 dot of wealth", "a secret of Cy's"]


def test_an_offer_that_is_refused_is_kept_and_its_secret_is_not_told():
    table = pair(secrets={"debt": {"about": "Cy", "text": "Cy is broke.", "known_by": ["Ana"]}})
    assert not ask(table, item="ring", secret="debt", about="Cy").won
    assert table.world.sheet("Ana").items == ("ring",) and "broke" not in seen(table, "Ben")


def test_an_offer_comes_off_the_price_for_that_asker_until_the_scene_ends():
    table = pair()
    ask(table, item="ring")
    assert (price(table), price(table, "Cy")) == (PRICE - 1, PRICE)
    play(table, pass_time, "scene")
    assert price(table) == PRICE


@pytest.mark.parametrize("way", ["sway", "debate", "duel"])
def test_terms_left_on_the_table_decide_each_game_and_are_then_paid(way):
    def won(**leverage):
        table = pair()
        ask(table, choices={"reply": "refuse"}, **leverage)
        if way == "sway":
            table.world.amend(Rapport, "Ana", "Ben", casual=9)
            result = play(table, demand, "Ana", "Ben", RISK) == "done"
        elif way == "debate":
            script = Script(1, 0, debate="argue")
            result = play(table, debate, "Ana", "Ben", Goal.task(RISK), None, 1, script=script).won
        else:
            result = play(table, duel, "Ana", "Ben", RISK, 1, script=Script(*[0] * 9)).won
        return result, table.world.sheet("Ben").resources

    assert (won(), won(wealth=1)) == ((False, 1), (True, 2))


def test_a_target_names_the_least_that_would_do_and_is_bound_by_it():
    table = pair()
    outcome = ask(table, choices={"request": ["request", "accept"]})
    assert "Ben names a price: 1 dot of wealth." in seen(table, "Ana")
    assert (outcome.won, outcome.ending, table.world.sheet("Ben").resources) == (True, "agreed", 2)


def test_no_offer_buys_what_a_paradigm_forbids():
    table = pair(ben={"paradigm": {"name": "Duty", "forbids": ["help Ana"]}})
    assert not ask(table, FAVOR, wealth=4).won


def test_a_threat_counts_as_far_as_it_is_believed_and_leaves_a_grudge():
    table = pair()
    ask(table, threat=HARM)
    assert price(table) == pytest.approx(PRICE - 4 * 0.4)
    play(table, pass_time, "scene")
    assert table.world.regard("Ben", "Ana") < 0


def test_a_fear_is_a_weapon_only_while_a_threat_is_on_the_table():
    def dice(table):
        swaying = terms(table.world, "Ana", "Ben", Attempt(CHARM)).pool.dice
        return swaying, duelist(table.world, "Ana", "Ben", CHARM).accuracy

    table = pair(ben={"virtues": {"valor": 3}, "failings": [{"toward": "Cy", "virtue": "valor"}]})
    before = dice(table)
    ask(table, choices={"reply": "refuse"}, threat=deed("help Cy"))
    assert dice(table) == (before[0] + 3, before[1] + 3)


def test_a_coward_is_worth_threatening_and_a_hothead_is_not():
    assert ask(pair(ben={"personality": "coward"}), threat=HARM).won
    assert not ask(pair(ben={"personality": "hothead"}), FAVOR, threat=HARM).won


@pytest.mark.parametrize(("who", "is_meant"), [("bully", True), ("kindly", False)])
def test_a_called_threat_is_carried_out_that_night_or_its_maker_is_believed_less(who, is_meant):
    table = pair({"personality": who})
    ask(table, threat=HARM)
    nights(table, 1)
    assert any(event.kind == "deed" for event in table.events) == is_meant
    assert (credence(table.world, "Ben", "Ana", "threat") > 0.4) == is_meant
    assert ("Ana" in ill_famed(table.world, "Ben")) == is_meant
    assert not table.world.every(Duty)


@pytest.mark.parametrize(("who", "is_kept"), [("stickler", True), ("schemer", False)])
def test_a_promise_falls_due_and_breaking_it_is_a_betrayal(who, is_kept):
    table = pair({"personality": who})
    assert ask(table, FAVOR, promise=deed("help Ben", danger=5)).won
    nights(table, 3)
    assert table.world.every(Duty)
    nights(table, 1)
    done = [str(event.deed.act) for event in table.events if event.kind == "deed"]
    assert done == ["help Ana", "help Ben" if is_kept else "betray Ben"]
    assert (credence(table.world, "Ben", "Ana", "promise") > 0.6) == is_kept


def test_an_oath_breakers_promise_no_longer_buys_what_it_did():
    table = pair({"personality": "schemer"})
    assert ask(table, FAVOR, promise=deed("help Ben", danger=2)).won
    nights(table, 4)
    assert not ask(table, FAVOR, promise=deed("help Ben", danger=2)).won


def test_a_players_promise_waits_for_the_player():
    table = pair({"pc": True})
    assert ask(table, FAVOR, promise=deed("help Ben")).won
    nights(table, 9)
    assert [duty.kind for duty in ops.tasks_of(table.world, "Ana")] == ["promise"]
    assert play(table, ops.settle_tasks, "Ana", script=Script(promise="keep")) == 1
    assert credence(table.world, "Ben", "Ana", "promise") > 0.6


def test_one_line_makes_a_character_comply_for_a_friend():
    rule = {"say": "For a friend, anything.", "when": ["regard >= 2"], "do": "comply", "weight": 9}
    own = [{"name": "devoted", "extends": "sensible", "rules": [rule]}]
    table = pair(ben={"personality": "devoted", "intimacies": LOVES_ANA}, personalities=own)
    assert ask_plainly(table, RISK).won
    assert any("For a friend, anything." in event.why for event in table.events)


@pytest.mark.parametrize(
    "typed",
    [
        {"danger": 1},
        {"danger": 1, "claim": "it would help Cy"},
        {"danger": 2, "offer": ["ring"]},
        {"danger": 2, "promise": "help Ben", "threaten": "harm Ben"},
    ],
)
def test_the_odds_of_each_answer_agree_with_play(typed):
    world, plays, answers = pair(ben=LOVES_CY).world, some(300), Counter()
    odds = ops.ask_odds(world, "Ana", "Ben", "help Ana", **typed)

    def seat(step):
        if getattr(step, "topic", "") == "request":
            return "request" if "request" in [each.key for each in step.options] else "wait"
        return None

    for seed in range(plays):
        table = Table(world, seed)
        table.play(ops.ask(table, "Ana", "Ben", "help Ana", **typed), seat)
        answers[next(event.outcome for event in table.events if event.kind == "answer")] += 1
        world.rewind()
    assert max(odds.answers.values()) < 0.95
    assert odds.answers == pytest.approx(
        {k: answers[k] / plays for k in odds.answers}, abs=within(0.07)
    )


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"offer": ["9 wealth"]}, "Ana has 4 dots of wealth"),
        ({"offer": ["crown"]}, 'Ana has no "crown" to offer'),
        ({"offer": ["1 wealth", "2 wealth"]}, "one sum"),
        ({"threaten": "debt"}, "Ana does not know that secret"),
    ],
)
def test_nobody_puts_on_the_table_what_they_do_not_have(typed, message):
    table = pair(secrets={"debt": {"about": "Ben", "text": "Ben is broke."}})
    with pytest.raises(SuasionError, match=message):
        ops.ask(table, "Ana", "Ben", "help Ana", **typed)


def test_blackmail_that_is_called_makes_the_secret_public():
    secrets = {"debt": {"about": "Ben", "text": "Ben is broke.", "known_by": ["Ana"]}}
    table = pair({"personality": "bully"}, secrets=secrets)
    script = Script(request="wait", reply="refuse")
    play(table, ops.ask, "Ana", "Ben", "help Ana", threaten="debt", script=script)
    assert "broke" not in seen(table, "Cy")
    nights(table, 1)
    assert "Ben is broke." in seen(table, "Cy")


def test_a_lie_that_is_believed_wins_what_plain_asking_would_not():
    def told(d100):
        table = pair(ben=LOVES_CY)
        script = Script(0, 0, dice=[10, 10, d100], request="wait")
        typed = {"danger": 1, "claim": "it would help Cy"}
        return play(table, ops.ask, "Ana", "Ben", "help Ana", **typed, script=script)

    assert not told(100).won
    assert "with the claim that" in str(told(1))


def test_a_schemer_lies_where_a_stickler_does_not_and_only_the_liar_knows():
    def lies(who):
        want = {"act": "help Ana", "worth": 6}
        table = pair({"personality": who, "wants": [want], "abilities": {"socialize": 4}}, LOVES_CY)
        play(table, ops.ask, "Ana", "Ben", script=Script(*[0] * 99))
        assert " lie" not in seen(table, "Ben")
        return any(getattr(event, "is_lie", False) for event in table.events)

    assert lies("schemer") and not lies("stickler")


def test_what_is_owed_already_cannot_be_promised_again():
    table = pair()
    assert [ask(table, FAVOR, promise=deed("help Ben")).won for _ in range(2)] == [True, False]


def test_no_offer_buys_unknown_words_that_are_ruled_grave_but_a_rated_risk_has_its_price():
    asked = pair().world, "Ana", "Ben", "step into the airlock"
    assert ops.ask_odds(*asked, offer=["4 wealth"]).answers["refuse"] == pytest.approx(1)
    assert ops.ask_odds(*asked, offer=["4 wealth"], danger=4).answers["comply"] > 0


@pytest.mark.parametrize(("personality", "won"), [("stickler", False), ("sensible", True)])
def test_a_stickler_is_not_bought_however_large_the_bribe(personality, won):
    assert ask(pair(ben={"personality": personality}), wealth=4).won == won


def test_a_threat_to_break_his_legs_is_a_wounding_of_the_one_threatened():
    terms = leverage_typed(pair().world, "Ana", "Ben", RISK, threat="break his legs")
    assert (str(terms.threat.act), terms.threat.like) == ("harm Ben", "wound")


@pytest.mark.parametrize(("witnesses", "is_famed"), [([], False), (["Ana"], False), (["Cy"], True)])
def test_bare_help_adds_to_a_reputation_only_if_someone_else_is_there(witnesses, is_famed):
    perform(table := pair(), "Ben", FAVOR, witnesses=witnesses)
    assert bool(table.world.every(Renown)) == is_famed
