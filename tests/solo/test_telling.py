"""How the game is put into words, and which words it takes."""

import pytest
from attrs import evolve

from suasion.npcs.graph.states import Condition
from suasion.npcs.graph.ties import BurnedBridge, Learned
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.goal import Goal
from suasion.npcs.sheets.phrase import Phrase
from suasion.rules.acts import Act
from suasion.rules.errors import SuasionError
from suasion.rules.hesitation import Hesitation
from suasion.table.campaign.retold import Retold
from suasion.table.narration.narrator import say
from suasion.table.scenes.events import Argued
from suasion.table.solo import pages
from suasion.table.solo.game import Preferences
from suasion.table.solo.prose import script
from suasion.table.solo.shelf import new_game, world_of


def intention(game, key):
    return next(each for each in game.situation().intentions if each.key == key)


def test_an_authors_words_are_kept_though_they_name_the_player(start, play, ferry):
    secret = "Bram owes Ada money, and is no sailor."
    play(game := start(ferry.replace("The boat leaks.", f'"{secret}"')), "offer gossip", "go jetty")
    game.do("duel")
    game.answer("ambush")
    assert f"You spring an Ambush: {secret}" in play(game)


def test_someone_who_asks_for_help_is_not_named_twice(start, play):
    told = play(start("characters: [Ada, Cy]"), "listen")
    assert "Cy wants you to lend a hand." in told and "help Cy" not in told


def test_a_line_written_for_the_player_is_not_said_to_someone_else(start, play, ferry):
    argued = ferry.replace("when: gossip, ways: offer", "when: gossip, ways: debate")
    argued = argued.replace("at: Office}", "at: Office, lines: {give_in: [For you, Ada.]}}")
    argued = argued.replace("{manipulation: 1, wits: 1}", "{charisma: 5}, abilities: {presence: 5}")
    told = play(start(argued), "offer gossip")
    assert "Dot agrees to write a permit." in told and "For you" not in told


def test_one_who_starts_a_duel_and_loses_does_not_give_in(start, play, ferry):
    forced = ferry.replace("when: after 20:00, ways: offer", "ways: duel")
    game = start(forced.replace("at: Office}", "at: Office, lines: {give_in: [Take it.]}}"))
    told = play(game, "wait", "wait")
    assert "Dot wants you to sell the ring" in told and "Take it." not in told
    assert "leaving without it" in told or "an appointment" in told


def test_a_line_is_picked_by_any_word_that_only_it_has(start, play):
    game = start()
    assert "Bram is dry." in play(game, "news")
    play(game, "jetty")
    with pytest.raises(SuasionError, match="could be"):
        game.do("go")
    with pytest.raises(SuasionError, match="with Bram already"):
        game.do("bram")
    game.do("case")
    game.answer("plainly")
    assert "That tells" in play(game)


def test_willpower_is_asked_about_only_when_it_is_worth_spending(start, play):
    def advice(detail):
        play(game := start(preferences=Preferences(detail=detail)), "go jetty")
        game.do("debate")
        while step := game.step:
            if step.topic == "effort":
                yield step.advice.move
            game.answer()

    assert "save" in list(advice(detail=True)) and "save" not in list(advice(detail=False))


def test_a_debates_odds_are_a_guess_until_the_resisting_virtue_is_known(start, play):
    play(game := start(), "gossip", "go jetty")
    assert intention(game, "debate passage").is_guess
    game.table.world.amend(Learned, "Ada", "Bram", virtues=("conviction",))
    assert not intention(game, "debate passage").is_guess


def test_a_burned_bridge_lowers_the_odds_shown_for_a_debate(start):
    before = intention(game := start(), "debate gossip").chance
    game.table.world.put(BurnedBridge("Ada", "Cy"))
    assert intention(game, "debate gossip").chance < before / 2


@pytest.mark.parametrize(("days", "willpower"), [(0, 3), (7, 1)])
def test_hesitation_keeps_a_rest_from_restoring_willpower(start, play, ferry, days, willpower):
    game = start(ferry.replace("time: 20m, gives: rum", "gives: rum, willpower: 2"))
    felt = evolve(Hesitation(), barren_days=days)
    game.table.world.amend(Condition, "Ada", willpower_spent=2, hesitation=felt)
    play(game, "do fetch")
    assert game.status.willpower == willpower


def test_a_secret_of_the_players_own_can_be_traded(play):
    game = new_game(world_of("halcyon"), "Nell Okoro", 1, save=False)
    play(game, "become", "bilge", "news", "name")
    assert game.ending.name == "Just Nell"


def test_the_last_screen_names_the_culprit_and_asks_no_other_to_confess(play):
    play(game := new_game(world_of("lantern"), "Tiren Osk", 1, save=False), "end")
    shown = {section.title: section.entries for section in pages.last_screen(game)}
    [confession] = [line for line in shown["What you missed"] if "confess" in line]
    assert f"It was {confession.partition(' might')[0]}" in shown["The truth"][0]


def test_a_resumed_game_opens_with_its_title_and_objective(suasion):
    suasion("play", "orlo", input="go station\n")
    output = suasion("play", "--resume", input="help soak\n").output
    assert output.startswith("Last Train from Orlo\n\nYou are Vera Lasko. Objective: get Prefect")
    assert "A hit moves Dominance" in output


def test_a_subtle_attack_that_fails_is_seen_to_be_aimed_at_you(start):
    game = start()
    goal = Goal.task(Act("help", "Dot"))
    game.table.record(Argued("Cy", "Ada", goal, 0, True, outcome="miss"))
    said = "You see that Cy is working on you to help Dot, and are unmoved."
    assert said in [line.text for line in game.news()]


def test_the_runner_up_is_given_only_to_one_who_asks_why(suasion):
    typed = "talk silas\nlisten\n\n\n"
    output = suasion("play", "town", "--as", "isa", "--seed", 3, input=f"{typed}why\n").output
    told, _, asked = output.partition("> why")
    assert "thinks:" not in told and "Runner-up" not in told and "Ruled out" not in told
    assert "Runner-up" in asked


def test_a_debate_is_told_by_how_it_is_taken_and_can_be_seen_through_in_a_word(start, play):
    game = start(seed=2)
    game.do("debate gossip")
    game.answer("all")
    told = play(game)
    assert not game.step and "Cy agrees to tell on Bram." in told
    assert any(line.format(name="Cy") in told for line in script().lines["waver"])
    assert not any(words in told.casefold() for words in ("refuses", "holds out", "you urge"))


def test_one_who_has_refused_and_is_then_forced_is_not_said_to_agree(start, play):
    game = start("characters: [Ada, {name: Cy, personality: zealot}, Dot]", dice=15)
    told = play(game, "talk cy", "want help Dot", "chat")
    assert "Cy spends 1 Willpower and refuses." in told
    told = play(game, "duel")
    assert "Cy gives way after all, and will help Dot." in told and "agrees" not in told


def test_a_secret_is_made_public_only_once(start, play, ferry):
    game = start(ferry.replace("time: 20m, gives: rum", "exposes: leak"))
    told = play(game, "offer gossip", "go jetty", "expose", "go inn", "do fetch")
    assert told.count("You make it known") == 1


def test_an_event_of_format_1_is_in_the_journal_in_its_own_words(start):
    game = start()
    for kind, text in (("lead", "Mind the step."), ("sway", "Cy spends 1 hour on Ada.")):
        game.table.record(Retold("Cy", "Ada", kind, Phrase.parse(text)))
    assert '> Cy: "Mind the step."\n\nCy spends 1 hour on Ada.' in pages.journal(game)


def test_a_secret_told_back_to_one_who_knows_it_is_old_news(start, play, ferry):
    game = start(ferry.replace("The boat leaks.,", "The boat leaks., known_by: [Ada, Cy],"))
    assert "having known for some time" in play(game, "tell cy about bram's secret")


def test_one_who_gives_away_a_thing_named_for_them_is_not_named_twice():
    deed = Deed(Act("help", "Cy"), "give {name} Bram's reliquary", like="hand over")
    assert say(deed, doer="Bram") == "give Cy the reliquary"
    assert say(deed, doer="Dot") == "give Cy Bram's reliquary"
