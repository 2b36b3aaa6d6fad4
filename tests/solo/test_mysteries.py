"""Questions, clues and guesses."""

import pytest

from suasion.rules.errors import SuasionError
from suasion.table.solo import pages
from suasion.table.solo.mystery import tellers
from suasion.table.solo.reasoner import beliefs
from suasion.table.solo.shelf import SCENARIOS, world_of

PIE = """
scenario:
  player: Ada
  objective: lunch
  questions:
    - text: Who ate the pie?
      answers:
        bo_did: {who: Bo, truth: It was Bo., tellers: {hint: [Cy]}}
        cy_did: {who: Cy, truth: It was Cy.}
  leads:
    hint: {from: [Bo], text: Try the larder.}
    alibi: {from: [Bo], text: I was out., rules_out: bo_did, lie_when: bo_did, checked_by: Cy}
    small: {doing: search, unless: bo_did, rules_out: bo_did, text: Small bites.}
    large: {doing: search, unless: cy_did, rules_out: cy_did, text: Large bites.}
acts:
  search: {by: Ada, text: search the larder}
  blame: {by: Ada, text: blame Bo, supposes: bo_did, otherwise: {text: Bo weeps., sets: cruel}}
  lunch:
    by: Bo
    text: buy you lunch
    ways: []
    for:
      - {price: give cork, supposes: bo_did}
      - {price: threat, supposes: bo_did}
items: {cork: prop}
characters: [{name: Ada, items: [cork]}, Bo, Cy]
"""


@pytest.fixture
def when(start):
    """A game in which this is the answer."""
    games = (start(PIE, seed) for seed in range(40))
    return lambda answer: next(game for game in games if game.stage.is_set(answer))


def test_nothing_on_the_menu_or_in_the_notebook_gives_the_answer_away(when):
    one, other = when("bo_did"), when("cy_did")
    assert one.situation().intentions == other.situation().intentions
    assert one.situation().puzzles == other.situation().puzzles
    assert one.situation().aims == other.situation().aims


def test_a_wrong_accusation_costs_and_is_not_offered_again(when, play):
    assert "Bo weeps." in play(game := when("cy_did"), "do blame")
    assert game.stage.is_set("cruel") and not game.stage.is_set("blame")
    assert not any(each.supposes for each in game.situation().intentions)
    assert game.situation().puzzles[0].left == ("cy_did",)


def test_a_guess_cannot_be_undone_though_the_next_move_can(when, play):
    play(game := when("cy_did"), "do blame", "wait")
    assert game.undo()
    with pytest.raises(SuasionError, match="cannot be taken back"):
        game.undo()


def test_a_right_guess_does_the_act_and_the_last_screen_tells_the_truth(when, play):
    play(game := when("bo_did"), "offer lunch 2")
    assert game.stage.is_set("lunch") and game.stage.is_marked("pressed", "Bo")
    assert ("It was Bo.",) in [section.entries for section in pages.last_screen(game)]


def test_a_bribe_on_a_wrong_guess_is_lost_for_nothing(when, play):
    play(game := when("cy_did"), "offer lunch 1")
    assert not game.stage.item("cork") and not game.ending


def test_a_search_turns_up_a_clue_that_outweighs_an_alibi(when, play):
    play(game := when("bo_did"), "gossip")
    assert beliefs(game.situation().puzzles[0])["bo_did"] < 0.5
    assert "Large bites." in play(game, "do search")
    assert beliefs(game.situation().puzzles[0])["bo_did"] > 0.9
    notes = {section.title: section.entries for section in pages.notebook(game)}
    assert 'Bo: "I was out." That would rule out Bo. Cy would know.' in notes["Who ate the pie?"]


def test_an_answer_moves_who_has_a_lead(when, play):
    assert "larder." in play(when("cy_did"), "gossip")
    assert "larder." not in play(game := when("bo_did"), "gossip")
    assert tellers(game.stage, "hint") == ("Cy",)


@pytest.mark.parametrize("name", [each.name for each in SCENARIOS])
def test_no_one_lead_of_a_bundled_scenario_names_an_answer(name):
    scenario = world_of(name).setting.scenario
    assert len(scenario.questions) == 2
    for question in scenario.questions:
        for lead in scenario.leads.values():
            assert len({*question.answers} - {*lead.rules_out}) > 1


@pytest.mark.parametrize(
    ("right", "wrong", "mend"),
    [
        ("supposes: bo_did, other", "supposes: bo_dud, other", 'Did you mean "bo_did"?'),
        ("rules_out: cy_did", "rules_out: cy_dud", 'Did you mean "cy_did"?'),
        ("rules_out: cy_did, ", "", 'no lead tells against "cy_did"'),
        ("doing: search", "doing: serch", 'Did you mean "search"?'),
        ("{hint: [Cy]}", "{hnit: [Cy]}", 'Did you mean "hint"?'),
        ("who: Cy, ", "", "Give it a who or a text"),
        ("        cy_did: {who", "        hint: {text: a rat}\n        cy_did: {who", "Change one"),
        ("    ways: []", "    supposes: bo_did", "only an act of the player's own"),
    ],
)
def test_a_slip_in_a_mystery_is_given_with_its_line_and_mend(suasion, tmp_path, right, wrong, mend):
    (path := tmp_path / "pie.yaml").write_text(PIE.replace(right, wrong))
    output = suasion("check", path, status=2).output
    assert mend in output and output.removeprefix(f"{path}:")[0].isdigit()
