"""Asking, bargaining and lying, what comes back of it, and the oracle."""

import pytest

from suasion.npcs.graph.ties import Debt, Duty, Impression, Trait
from suasion.npcs.terms.reaction import attitude
from suasion.rules.errors import SuasionError
from suasion.table.solo.grudges import wrong

INN = """
scenario:
  player: Ada
  clock: {start: "18:00", ends: "02:00"}
  objective: passage
  leads:
    alibi: {from: [Cy], text: I was in bed by nine., lie: true, checked_by: [Dot]}
    debt: {from: [Cy], about: [Bram], text: He owes everyone.}
acts:
  passage: {by: Bram, text: row you over, danger: 5, deaf_to: [bribe]}
  lamp: {by: Cy, text: lend you the lamp, gives: lamp}
  key: {by: Cy, text: hand over the key, danger: 3, for: tell leak}
items: {ring: prop, lamp: thing}
secrets:
  leak: {about: Bram, text: The boat leaks., known_by: [Ada, Cy]}
  ghost: {about: Dot, text: Dot poisoned the well.}
characters:
  - {name: Ada, pc: true, at: Inn, items: [ring], attributes: {manipulation: 5},
     abilities: {subterfuge: 5}}
  - name: Cy
    at: Inn
    virtues: {valor: 1}
    failings: [{toward: Bram, virtue: valor}]
    intimacies: [{toward: Dot, virtue: compassion}]
  - {name: Dot, at: Inn, virtues: {valor: 4}, intimacies: [{toward: Cy, virtue: compassion}]}
  - {name: Bram, at: Jetty}
"""


@pytest.fixture
def inn(start):
    def started(d20=12, seed=1, text=INN):
        game = start(text, seed)
        game.table.world.put(*(Impression(who, "Ada", d20, 5) for who in ("Cy", "Dot", "Bram")))
        game.stage.amend(facing="Cy", felt={"Cy": attitude(game.table.world, "Cy", "Ada")})
        game.news()
        return game

    return started


def labels(game):
    return [each.label for each in (*game.situation().intentions, *game.further())]


def test_a_friend_simply_grants_a_small_thing_and_someone_hostile_does_not(inn, play):
    for d20, is_granted in ((20, True), (4, False)):
        game = inn(d20)
        game.do("ask him for the lamp")
        while game.step:
            game.answer("no")
        assert (game.stage.won.get("lamp") == "request") == is_granted


def test_a_bribe_is_paid_only_on_a_yes(inn, play):
    play(game := inn(), "offer him the ring for the lamp")
    assert game.table.world.sheet("Ada").items == ("lamp",)
    play(game := inn(text=INN.replace("danger: 3", "danger: 5")), "offer him the ring for the key")
    assert game.table.world.sheet("Ada").items == ("ring",) and not game.stage.won


def test_a_known_fear_can_be_played_on(inn):
    game = inn()
    assert "Threaten to bring Bram into it" not in labels(game)
    game.table.world.put(game.table.world.get(Trait, "Cy", "Bram", "failing valor").told("Ada"))
    assert "Threaten to bring Bram into it" in labels(game)


def test_what_an_act_is_deaf_to_is_neither_listed_nor_taken(inn, play):
    play(game := inn(), "go and see bram")
    assert not [each for each in game.further() if each.kind == "bribe"]
    with pytest.raises(SuasionError):
        game.do("offer him the ring to row me over")


def test_a_secret_is_no_payment_to_one_who_knows_it(inn):
    assert "Trade a secret: leak" not in labels(inn())
    assert "Trade a secret: leak" in labels(inn(text=INN.replace("[Ada, Cy]", "[Ada]")))


def test_a_threat_cools_its_victim_and_brings_a_bolder_friend(inn, play):
    game = inn(16)
    before = attitude(game.table.world, "Cy", "Ada")
    told = play(game, "threaten to harm him unless he lends me the lamp", "wait", "wait")
    assert attitude(game.table.world, "Cy", "Ada") != before
    assert "Dot means to have it out with you over what you did to Cy" in told
    assert "Cy has been to Bram" in told


def test_one_with_people_to_send_costs_the_player_time(inn, play):
    game = inn(text=INN.replace("{name: Bram,", "{name: Bram, influence: 2, virtues: {valor: 1},"))
    wrong(game.stage, "Bram", "duel")
    assert "friends of Bram's" in play(game, "wait", "wait")
    assert game.stage.sitting.minute == 100


def test_a_promise_is_called_in_within_the_evening(inn, play):
    play(game := inn(16), "promise to help dot if he lends me the lamp")
    assert game.table.world.out(Duty, "Ada")
    assert "Cy has not forgotten your promise" in play(game, *["wait"] * 4)
    assert not game.table.world.out(Duty, "Ada")


def test_a_lie_is_looked_into(inn, play):
    games = (inn(seed=seed) for seed in range(6))
    told = [play(game, "tell him that bram harmed dot", "wait", "wait") for game in games]
    assert any("knows that you lied in saying that Bram harmed Dot" in each for each in told)


def test_one_who_has_refused_comes_back_with_terms(inn, play):
    game = inn()
    game.do("request key")
    while game.step:
        game.answer("no")
    game.do("wait")
    game.do("wait")
    assert "a promise to hand over the key" in game.step.question
    game.answer("yes")
    assert game.stage.won == {"key": "bargain"}


def test_some_things_are_told_only_to_one_who_asks_about_the_right_person(inn, play):
    assert "owes" not in play(game := inn(), "gossip", "ask him about dot")
    assert "He owes everyone" in play(game, "what do you know about bram?")


def test_a_story_is_checked_with_one_who_would_know(inn, play):
    told = play(game := inn(), "gossip", "check cy's story with dot")
    assert "Cy has lied to you" in told and game.stage.is_marked("caught", "alibi")


@pytest.mark.parametrize(
    "typed",
    ["ask him to smash the lamp", "ask him not to lend me the lamp", "do not threaten him", "pray"],
)
def test_what_only_looks_like_a_move_gets_the_nearest_moves(inn, typed):
    with pytest.raises(SuasionError, match="The nearest are"):
        inn().do(typed)


def test_the_oracle_tells_what_is_known_and_withholds_the_true_and_the_false_alike(inn, play):
    game = inn()
    assert play(game, "is bram dead?").splitlines()[1] == "No."
    asked = "does cy fear bram", "does cy fear dot", "did dot poison the well", "is dot guilty"
    assert all("for play to show" in play(game, f"{each}?") for each in asked)


def test_the_oracle_keeps_to_its_answer_and_heeds_a_likelihood(inn, play):
    def is_yes(game, question):
        return play(game, question).splitlines()[1].startswith("Yes")

    play(game := inn(), "wait")
    signs = ("raining", "foggy", "cold", "windy", "dark", "noisy", "damp", "smoky")
    likely = [is_yes(game, f"is it {sign}? very likely") for sign in signs]
    assert likely == [not is_yes(game, f"is it not {sign}?") for sign in signs]
    unlikely = [is_yes(game, f"is the yard {sign}? very unlikely") for sign in signs]
    assert sum(likely) > 5 and sum(unlikely) < 3


def test_the_oracle_does_not_roll_for_what_the_player_has_owes_or_can_see(start, play, ferry):
    game = start(ferry.replace("name: Bram\n", "name: Bram\n    concept: the ferryman\n"))
    game.table.world.put(Debt("Ada", "Cy"))
    play(game)
    yes = "do i have the ring", "do i owe cy", "is cy my friend", "is bram the ferryman"
    no = "do i have the rum", "does cy owe me", "is cy my enemy", "is cy the ferryman"
    for questions, answer in ((yes, "Yes."), (no, "No."), (["is it after midnight"], "No.")):
        assert {play(game, f"{each}?").splitlines()[1] for each in questions} == {answer}
    assert "for play to show" in play(game, "is dot my enemy?")


def test_a_complication_changes_the_world(inn, play):
    game = inn()

    def state():
        world = game.table.world
        return [(game.stage.place_of(n), world.get(Impression, n, "Ada")) for n in world.names()]

    before = state()
    play(game, "something goes wrong")
    assert state() != before


def test_a_want_that_is_only_words_is_priced_gravely(start, play):
    game = start("characters: [Ada, Bo]")
    play(game, "want do give me all his money and leave town forever")
    assert max(each.chance or 0 for each in game.situation().intentions) < 0.2
    assert game.stage.sitting.matter.deed.danger == 5
    assert "give you all his money" in game.situation().intentions[0].heading


def test_a_sentence_cut_off_in_the_middle_is_taken_up_again(tmp_path, start):
    from suasion.table.operations import start_game

    game = start(INN, save=tmp_path / "inn.campaign")
    game.do("bribe him")
    options = game.step.options
    game.save.close()
    assert start_game(tmp_path / "inn.campaign").step.options == options


def test_the_oracle_does_not_roll_for_what_the_calendar_decides(start, play):
    game = start("characters: [Ada, Bo]\nevents: [{day: 9, text: The salt fleet comes in.}]")
    assert "\nNo.\n" in play(game, "has the fleet come in yet?")
