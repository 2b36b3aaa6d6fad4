import re

import pytest

from suasion.rules.errors import SuasionError
from suasion.table.solo import pages


def keys(game):
    return [each.key for each in game.situation().intentions]


def test_an_evening_opens_with_its_intro_its_objective_and_whoever_is_there(start, play):
    told = play(game := start())
    assert "The ferry leaves at ten." in told
    assert "Objective: get Bram to row you over (Jetty)." in told
    assert game.situation().facing == "Cy"


def test_every_move_takes_the_time_that_the_menu_says(start, play):
    play(game := start(), "do fetch", "go jetty")
    assert (game.status.time, game.status.minutes_left) == ("18:35", 205)


def test_a_trade_is_offered_only_to_one_who_can_pay_and_needs_no_dice(start, play):
    play(empty_handed := start(), "go jetty")
    assert "offer passage 1" not in keys(empty_handed)
    told = play(game := start(), "do fetch", "go jetty", "offer passage 1")
    assert "You no longer have the rum." in told and "He spits on his hands." in told
    assert (game.ending.name, game.ending.score) == ("Across", 3)


def test_a_price_that_goes_against_the_players_own_intimacy_costs_willpower(start, play):
    play(game := start(), "go jetty")
    offer = next(each for each in game.situation().intentions if each.label == "Name the smuggler")
    play(game, offer.key)
    assert offer.willpower == 1 and game.status.willpower == 2


def test_when_the_clock_runs_out_the_first_ending_that_holds_is_the_one(start, play):
    game = start()
    while not game.ending:
        play(game, "wait")
    assert (game.ending.name, game.status.time) == ("Ashore", "22:00")
    with pytest.raises(SuasionError, match="over"):
        game.do("wait")


def test_a_timed_event_comes_at_its_hour_unless_it_has_been_headed_off(start, play):
    assert "fog" not in play(game := start(), "wait")
    assert "The fog comes down." in play(game, "wait")
    assert "fog" not in play(start(), "do fetch", "wait", "wait")


def test_a_failure_turns_up_the_authors_lead_or_else_what_stood_in_the_way(start, play, ferry):
    assert "rum in the inn's cellar" in play(start(), "go jetty", "duel")
    unled = ferry.replace("failing: [passage], ", "")
    assert "Bram is loyal to the Toll." in play(start(unled), "go jetty", "duel")


def test_a_spent_contest_is_open_again_with_something_new_in_hand(start, play):
    play(game := start(), "go jetty", "debate")
    assert "debate passage" not in keys(game)
    play(game, "go inn", "do fetch", "go jetty")
    assert "debate passage" in keys(game)


def test_small_talk_fills_the_notebook(start, play):
    play(game := start(), "gossip")
    notes = {section.title: section.entries for section in pages.notebook(game)}
    assert 'Cy: "Bram is dry."' in notes["Heard"]
    assert game.stage.known.traits("Bram")[0].toward == "rum"
    assert "gossip" not in keys(game)


def test_a_reading_can_catch_a_lie(start, play):
    play(game := start(dice=20), "gossip")
    game.do("watch")
    while game.step:
        lies = [each.key for each in game.step.options if "no secrets" in each.key]
        game.answer(lies[0] if lies else None)
    notes = {section.title: section.entries for section in pages.notebook(game)}
    assert 'Cy: "Bram has no secrets." A lie.' in notes["Heard"]


def test_one_who_has_agreed_may_go_and_ask_another(start, play):
    told = play(game := start(), "offer gossip")
    assert "The boat leaks." in told and "Dot agrees to write a permit." in told
    assert "permit" in game.table.world.sheet("Ada").items


def test_making_a_secret_public_strips_influence(start, play):
    play(game := start(), "offer gossip", "go jetty", "expose")
    assert game.table.world.sheet("Bram").influence == 0


def test_npcs_come_after_the_player_and_the_player_may_say_yes(start, play):
    play(game := start(), "wait", "wait", "wait")
    game.do("wait")
    assert game.step.question == "Dot would have you sell the ring."
    game.answer("accept")
    assert "ring" not in game.table.world.sheet("Ada").items


def test_npcs_act_before_the_player_does_and_leave_a_trace(start, play, ferry):
    busy = ferry.replace("wanted_by: Cy, when: gossip,", "wanted_by: Cy,")
    game = start(busy)
    assert "permit" in game.table.world.sheet("Cy").items
    assert "Cy has been to see Dot before you." in play(game, "go office")


def test_someone_who_was_forced_remembers_it(start, play):
    play(game := start(), "go jetty", "duel", "go inn", "go jetty")
    assert next(e for e in game.situation().intentions if e.kind == "gossip").note == "uphill work"


def test_the_seed_picks_a_variant_and_whoever_knows_a_secret_can_be_asked(start, play, ferry):
    varied = ferry.replace(
        "  endings:", "  variants: [{}, {secrets: {leak: {known_by: [Dot]}}}]\n  endings:"
    )
    askable = set()
    for seed in range(8):
        play(game := start(varied, seed), "go office", "gossip")
        askable.add(any(re.fullmatch(r"debate secret \d+ from Dot", key) for key in keys(game)))
    assert askable == {True, False}


def test_easy_is_quicker_and_likelier_than_hard(start):
    def terms(level):
        shown = {each.key: each for each in start(level=level).situation().intentions}
        return shown["linger gossip"].chance, -shown["go Jetty"].minutes

    easy, normal, hard = map(terms, ("easy", "normal", "hard"))
    assert all(easy[n] > normal[n] > hard[n] for n in (0, 1))


def test_the_last_screen_gives_reasons_what_was_missed_and_the_seed(start, play):
    play(game := start(seed=77), "gossip", "end")
    text = str(pages.last_screen(game))
    for said in ("You stay.", "is loyal to the Toll", "Cy lied to you", "Bram had a secret", "77"):
        assert said in text


def test_the_journal_is_markdown_in_which_a_worlds_words_stay_words(start, play, ferry):
    sly = ferry.replace("The ferry leaves at ten.", '"<script>x</script> [a](b) *c*"')
    play(game := start(sly), "do fetch", "go jetty", "offer passage 1")
    journal = pages.journal(game)
    assert journal.startswith("# The Ferry\n") and "## 18:35 Jetty" in journal
    assert r"\<script\>x\</script\> \[a\](b) \*c\*" in journal
    assert "## Across" in journal


def test_a_wrong_command_is_refused_and_changes_nothing(start):
    game = start()
    before = game.table.world.facts()
    for typed in ("", "fly", "go", "go nowhere", "talk Zed", "duel passage"):
        with pytest.raises(SuasionError):
            game.do(typed)
    assert game.table.world.facts() == before
