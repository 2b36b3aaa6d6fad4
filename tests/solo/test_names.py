"""Whom the player is told about, and by what name."""

from random import Random

import pytest

from suasion.npcs.graph.states import Guise
from suasion.npcs.graph.ties import Mask
from suasion.npcs.sheets.references import with_names
from suasion.rules.errors import SuasionError
from suasion.table.scenes.events import Urged
from suasion.table.solo import pages
from suasion.table.solo.grudges import wrong
from suasion.table.solo.ledger import creditors

MASKED = """
characters:
  - {name: Isa, attributes: {charisma: 4, perception: 1}, abilities: {presence: 4}}
  - name: Mara Voss
    concept: the dockers' leader
    personality: %s
    personas: [{name: The Wren}]
    attributes: {charisma: 4, manipulation: 5}
    abilities: {presence: 4, socialize: 5}
    intimacies: [{toward: the Union, virtue: conviction, known_by: [everyone]}]
    wants: [{of: Isa, act: help Mara Voss, text: lend Mara the key}]
  - {name: Pell, influence: 3, intimacies: [{toward: Isa, virtue: valor}]}
"""


def all_that_is_read(game, rng, *first):
    """In these moves, and then in thirty at random."""
    for command in (*first, *[""] * 30):
        situation = game.situation()
        yield str(situation)
        near = [each.key for each in situation.intentions if "Pell" not in each.key]
        game.do(command or rng.choice(near))
        while step := game.step:
            yield str((step.question, step.options, step.other))
            game.answer(rng.choice([None, None, rng.choice(step.options).key]))
        yield str((game.news(), pages.notebook(game)))
    game.do("end")
    yield pages.journal(game) + str(pages.summary(game))


@pytest.mark.parametrize("personality", ["sensible", "bully", "charmer"])
def test_the_player_never_reads_the_true_name_of_one_who_is_masked(start, personality):
    game = start(MASKED % personality, player="Isa")
    game.table.world.amend(Guise, "Mara Voss", persona="The Wren")
    read = "\n".join(all_that_is_read(game, Random(personality), "talk wren", "listen"))
    assert "The Wren wants you to lend a hand." in read and "Go and see The Wren" in read
    assert any(
        f"The Wren {asks}" in read for asks in ("would have you", "has declared", "asks you")
    )
    assert "Mara" not in read and "dockers" not in read


def test_asking_for_the_wearer_does_not_lead_to_the_mask(start):
    game = start(MASKED % "sensible", player="Isa")
    game.table.world.amend(Guise, "Mara Voss", persona="The Wren")
    with pytest.raises(SuasionError, match="unknown character"):
        game.do("talk mara")


def test_a_hidden_character_is_named_from_the_moment_that_it_appears(start, play, ferry):
    game = start(ferry.replace("{name: Dot,", "{name: Dot, hidden: true,"))
    assert "Dot" not in str(game.situation())
    told = play(game, "wait", "wait", "wait", "wait")
    assert "Dot has come looking for you." in told and "someone" not in told.casefold()


def test_a_hidden_character_is_introduced_by_the_objective_or_by_being_there(start, play, ferry):
    hidden = ferry.replace("- name: Bram\n", "- name: Bram\n    hidden: true\n")
    game = start(hidden.replace("{name: Dot,", "{name: Dot, hidden: true, concept: a clerk,"))
    told = play(game, "go office")
    assert "get Bram to row you over" in told and "Dot, a clerk." in told


def test_free_play_does_not_list_someone_who_is_yet_to_be_heard_of(start, play):
    game = start("characters: [Ada, Bo, Cy, {name: Zed, hidden: true}]")
    assert "Zed" not in str(game.situation())
    assert "You come upon Zed." in play(game, "talk zed")


def test_a_rename_follows_all_that_a_game_remembers(start, play):
    play(game := start(), "gossip", "go jetty", "duel", "go inn")
    renamed = with_names(game.stage.sitting, {"Cy": "Sy", "Bram": "Abe", "Ada": "Ida"})
    assert (renamed.player, renamed.facing, renamed.heard["thirst"]) == ("Ida", "Sy", "Sy")
    assert ("PRESSED", "Abe") in renamed.marks
    assert not any(name in str(renamed) for name in ("Cy", "Bram", "Ada"))


def test_a_scenario_sends_the_player_to_a_masked_doer_by_the_masks_name(start, play, ferry):
    game = start(ferry.replace("{name: Cy,", "{name: Cy, personas: [{name: The Owl}],"))
    game.table.world.amend(Guise, "Cy", persona="The Owl")
    game.news()
    told = play(game, "go jetty") + str(game.situation().aims) + play(game, "go inn", "gossip")
    told += str([(each.heading, each.label, each.key) for each in game.situation().intentions])
    told += play(game, "debate gossip") + str(pages.notebook(game))
    assert "get The Owl to tell on Bram" in told and 'The Owl: "Bram is dry."' in told
    assert "Cy" not in told


def test_a_rename_follows_whom_someone_is_asked_to_speak_freely_about(start, play, ferry):
    game = start(ferry.replace("text: The boat leaks.,", "text: The boat leaks., known_by: [Dot],"))
    play(game, "go office", "gossip")
    assert "speak freely about Bram" in play(game, "debate")
    asked = next(event for event in game.table.events if isinstance(event, Urged))
    assert "speak freely about Abe" in with_names(asked, {"Bram": "Abe"}).text
    assert str(with_names(asked.goal.deed, {"Bram": "Abe"})) == "speak freely about Abe"


def test_a_debt_to_a_persona_stays_under_its_name_until_the_player_finds_out(start, play):
    game = start(MASKED % "sensible", player="Isa")
    world = game.table.world
    world.amend(Guise, "Mara Voss", persona="The Wren")
    play(game, "talk wren")
    wrong(game.stage, "Mara Voss", "threat")
    play(game, "amends", "talk pell")
    world.amend(Guise, "Mara Voss", persona="")
    notes = str(pages.notebook(game))
    assert "You owe The Wren." in notes and "You owe Mara" not in notes
    assert "No." in play(game, "do I owe Mara?") and not creditors(world, "Isa")
    world.put(world.get(Mask, "Mara Voss", "The Wren").told("Isa"))
    assert "You owe Mara Voss." in str(pages.notebook(game))
