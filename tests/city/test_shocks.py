"""Scandals, word of a death, a captivity that ends, and what events overtake."""

import pytest
from scripted import Script, play

from suasion.npcs.files.claim_parsing import parse_claim
from suasion.npcs.graph.aims import aims_of
from suasion.npcs.graph.beliefs import Belief
from suasion.npcs.graph.ties import Duty, Renown
from suasion.npcs.graph.town_facts import Stirred
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.effects import Effects
from suasion.rules.acts import Act
from suasion.rules.errors import SuasionError
from suasion.table import operations as ops
from suasion.table.campaign.opening import parse_world
from suasion.table.city.draft import Draft
from suasion.table.city.hooks import lapsed
from suasion.table.city.progress import clocks
from suasion.table.city.threads import threads
from suasion.table.crowds.faces import meet_member
from suasion.table.engine.table import Table
from suasion.table.scenes.believing import believe, settle
from suasion.table.scenes.outcomes import apply
from suasion.ui.digest import digest

COURT = """
newcomers: [Ann, Bauer]
crowds: [{name: Mob, size: 20}]
offices: {Regent: {holder: Duke}}
characters:
  - {name: Hero, pc: true}
  - {name: Duke, member_of: [Court]}
  - {name: Ann, intimacies: [{toward: Duke, virtue: compassion}]}
  - {name: Bo, intimacies: [{toward: Duke, virtue: compassion}, {toward: Tam, virtue: compassion}]}
  - {name: Marshal, member_of: [Court]}
  - {name: Tam, status: captive, kept_by: Duke}
  - name: Cy
    wants:
      - {of: Hero, act: help Cy, text: marry Ann before Duke can}
      - {of: Hero, act: help Tam, text: take Duke's keys}
      - {of: Hero, act: help Bo, text: bury Duke, when: Duke is dead}
factions:
  - name: Court
    leader: Marshal
    agenda:
      - {who: Cy, to: harm Hero, text: ambush Hero, name: ambush}
      - {who: Ann, to: harm Tam, text: poison Tam, when: [ambush, Hero is dead]}
secrets:
  son: {about: Duke, text: There is a son upriver., known_by: [Hero, Bo]}
  fraud: {about: Duke, text: He is a fraud., known_by: [Hero], exposed: {undoes: Duke holds Regent}}
  theft: {about: Cy, text: Cy cheated Ann., known_by: [Hero]}
"""


@pytest.fixture
def table():
    return Table(parse_world(COURT), 1)


def answers(table, who):
    aims = aims_of(table.world, who)
    return [(aim.kind, aim.toward) for aim in aims if aim.kind not in ("want", "agenda")]


def test_a_scandal_costs_its_subject_and_is_held_against_it_by_those_who_did_not_know(table):
    ops.expose(table, "Hero", "son")
    assert table.world.get(Renown, "Duke", "Duke", "public").awards == -2
    assert ("reckoning", "Duke") in answers(table, "Ann")
    assert ("reckoning", "Duke") not in answers(table, "Bo") + answers(table, "Court")
    assert table.world.between(Stirred, "Duke", "Hero")


def test_a_ruinous_one_costs_what_was_written_and_is_taken_up_by_its_subjects_side(table):
    ops.expose(table, "Duke", "fraud")
    assert not table.world.get(Renown, "Duke", "Duke", "public")
    assert any("who hid the truth" in each.text for each in table.events)
    assert ("reckoning", "Duke") in answers(table, "Ann") + answers(table, "Court")


@pytest.mark.parametrize("to", [(), ("Ann",)])
def test_a_secret_whose_words_are_a_deed_is_news_of_it(table, to):
    ops.expose(table, "Hero", "theft", to=to)
    assert [toward for _, toward in answers(table, "Ann")] == ["Cy"]


def test_one_who_believes_a_dear_one_dead_calls_someone_to_account_until_undeceived(table):
    claim = parse_claim(table.world, "Duke is dead")
    for who in ("Ann", "Cy"):
        believe(table, Belief.held_by(who, claim, "Hero", day=1))
    assert answers(table, "Ann") == [("inquest", "Hero")] and not answers(table, "Cy")
    assert any("Ann grieves for Duke" in each.text for each in table.events)
    settle(table, table.world.out(Belief, "Ann")[0])
    assert not answers(table, "Ann")


@pytest.mark.parametrize(("by", "then"), [("Hero", [("revenge", "Duke")]), ("Duke", [])])
def test_a_freed_captive_turns_on_a_keeper_who_did_not_let_them_go(table, by, then):
    apply(table, Effects(status={"Tam": "free"}), by)
    assert answers(table, "Tam") == then


def test_a_want_that_was_written_of_the_living_ends_with_them_and_the_gm_is_told(table):
    world = table.world
    before = ops.hooks(world)
    apply(table, Effects(status={"Duke": "dead"}))
    assert [aim.toward for aim in aims_of(world, "Cy")] == ["Tam", "Bo"]
    [gone] = lapsed(world, before, ops.hooks(world))
    assert (gone.actor, gone.why) == ("Cy", "Over, as Duke is dead")


def test_the_digest_says_when_a_hook_dies_with_its_owner():
    world = parse_world(COURT + "events: [{day: 2, text: Fever., status: {Cy: dead}}]")
    page = " ".join(" ".join(digest(Draft(world, 3, 1))).split())
    assert "Over, as Cy is dead: Cy will try to get Hero to marry Ann" in page


def test_an_agenda_item_says_what_it_waits_for(table):
    state = "until Cy can be brought to ambush Hero and Hero is dead"
    assert [each.outcome for each in clocks(table.world, "Court")] == ["", f"waits {state}"]
    apply(table, Effects(status={"Cy": "dead"}))
    assert clocks(table.world, "Court")[1].outcome == f"waited in vain {state}"


def test_newcomers_take_the_worlds_own_names_while_they_last(table):
    assert meet_member(table, "Mob") == "Bauer"
    assert " " in meet_member(table, "Mob")
    with pytest.raises(SuasionError, match="everyone"):
        parse_world("characters: [Ann]\nnewcomers: [everyone]")


@pytest.mark.parametrize(
    ("moves", "topics"),
    [
        ([None] * 3, ["debate"] * 3 + ["effort"]),
        (
            ["strive", None, None, None],
            ["debate", "debate", "effort", "debate", "debate", "effort"],
        ),
    ],
)
def test_a_council_asks_a_player_one_thing_a_speech_and_never_suggests_a_guess(
    table, moves, topics
):
    script = Script(*[1] * 40, debate=[move or "argue" for move in moves])
    goal = {"backers": ["Hero"], "danger": 1, "rounds": 3}
    play(table, ops.council, "Ann,Marshal", "harm Duke", **goal, script=script)
    asked = [each for each in script.asked if each.who == "Hero"]
    assert [each.topic for each in asked] == topics
    assert "guess" not in {each.advice.move for each in asked}


REALM = """
house: {activity: 0, vacancy_days: 1}
offices: {King: {influence: 5}, Mayor: {influence: 2}}
characters: [{name: Hero, pc: true}, Ann, Bo]
"""


def test_an_empty_throne_is_filled_only_at_the_table():
    table = Table(parse_world(REALM), 1)
    (draft := Draft(table.world, 20, 1)).accept(table)
    assert len(draft.held) == 1
    assert [bool(each.holder) for each in table.world.setting.offices.values()] == [False, True]
    [hook] = ops.hooks(table.world)
    assert "named to the office of King" in hook.text
    play(table, ops.play_hook, hook.number)
    assert table.world.setting.offices["King"].holder == hook.actor


def test_a_storyline_that_begins_with_an_answer_at_the_table_is_named_for_it(table):
    ops.expose(table, "Duke", "fraud")
    Draft(table.world, 7, 1).accept(table)
    titles = [each.title for each in threads(table.world, 7)]
    assert any(title.endswith("against Duke") for title in titles)
    assert not {*titles} & {*table.world.names()}


@pytest.mark.parametrize(
    ("kind", "act", "words", "stands"),
    [
        ("threat", Act("do", "telling"), "tell Duke about the silver", False),
        ("task", Act("harm", "Duke"), "poison Duke", False),
        ("threat", Act("do", "telling"), "tell everyone who poisoned Duke", True),
        ("promise", Act("help", "Duke"), "avenge Duke", True),
    ],
)
def test_a_word_that_needs_someone_alive_ends_with_them(table, kind, act, words, stands):
    table.world.put(Duty("Hero", "Cy", Deed(act, words), kind=kind))
    apply(table, Effects(status={"Duke": "dead"}), "Bo")
    assert bool(ops.duties(table.world)) == stands


PLOTTERS = """
house: {activity: 0}
offices: {King: {}}
characters:
  - {name: Duke, %s}
  - {name: Witch, member_of: [Coven]}
  - {name: Thane, member_of: [Glamis], personality: schemer}
factions:
  - name: Glamis
    leader: Thane
    agenda: [{who: Thane, %s}]
"""


def told(duke, step):
    world = parse_world(PLOTTERS % (duke, step))
    return [each for seed in range(2) for each in Draft(world, 21, seed).happenings]


@pytest.mark.parametrize(("keeper", "is_tried"), [("Witch", False), ("Thane", True)])
def test_only_the_keepers_side_can_get_at_a_captive(keeper, is_tried):
    happenings = told(f"status: captive, kept_by: {keeper}", "to: harm Duke, text: murder Duke")
    assert any("murder" in each.text for each in happenings) == is_tried


def test_nobody_takes_an_office_in_secret():
    step = "to: help Glamis, text: seize the throne, makes: Thane holds King"
    heard = {each.heard for each in told("at: Keep", step) if each.kind == "do"}
    assert heard == {"public"}
