"""Deeds change the world, whoever brings them about and however."""

import pytest
from attrs import evolve

from suasion.agents.deeds import meant, ways_to
from suasion.npcs.files.exporters.world import world_data
from suasion.npcs.graph.aims import aims_of
from suasion.npcs.knowledge.shown import Shown
from suasion.npcs.sheets.clause import Clause
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.effects import Effects
from suasion.npcs.terms.conditions import holds
from suasion.rules.acts import Act
from suasion.rules.errors import SuasionError
from suasion.table import operations
from suasion.table.campaign.opening import parse_world
from suasion.table.engine.table import Table
from suasion.table.scenes.outcomes import apply
from suasion.table.scenes.passing import pass_time

WORLD = """
characters:
  - {name: Duke, concept: the Duke, at: London, items: [studs], resources: 4}
  - {name: Felton, status: away}
  - name: Anne
    wants: [{of: Duke, act: help Anne, text: send back the studs, gives: studs}]
  - {name: Louis, member_of: [Guards]}
  - {name: Jussac, member_of: [Guards]}
  - {name: Constance, debts: {Anne: 2}}
  - {name: Red, member_of: [{faction: Reds, known_by: [Reds]}]}
factions:
  - {name: Guards, leader: Jussac}
  - name: Reds
    leader: Red
    hidden: true
    agenda:
      - {name: ball, who: Louis, to: harm Anne, text: give a ball, deadline: 3}
      - name: abduct
        who: Jussac
        to: harm Constance
        text: carry her off
        when: ball
        status: {Constance: captive}
      - {who: Louis, to: harm Guards, text: disband the Guards}
items:
  studs: {known_by: [Anne]}
places:
  London: {far: true}
offices:
  Captain: {holder: Jussac, appointed_by: Louis, influence: 3, powers: [arrest]}
secrets:
  gift: {about: Anne, known_by: [Duke], exposed: {moves: {Anne: the convent}, exposes: plot}}
  plot: {about: Red, exposed: {exposes: gift, wealth: {Reds: -1}}}
events:
  - {day: 2, text: Felton comes home., status: {Felton: free}}
"""


@pytest.fixture
def table():
    return Table(parse_world(WORLD), seed=1)


def is_so(table, text):
    return holds(table.world, Clause.parse(text))


def endings(table, who):
    return [aim.ending for aim in aims_of(table.world, who, ended_too=True)]


def test_a_ruling_wins_a_want_and_the_item_changes_hands(table):
    operations.deed(table, "Duke", "help Anne")
    assert [table.world.sheet(name).items for name in ("Duke", "Anne")] == [(), ("studs",)]
    assert endings(table, "Anne") == ["won"]


def test_another_deed_for_the_same_person_wins_nothing(table):
    operations.deed(table, "Duke", "help Anne", text="lend her money")
    assert endings(table, "Anne") == [""]
    assert is_so(table, "Anne owes Duke") and is_so(table, "Duke has studs")


def test_a_captive_is_kept_by_whoever_took_her(table):
    operations.deed(table, "Jussac", "harm Constance", text="carry her off")
    assert is_so(table, "Constance is captive") and is_so(table, "Jussac keeps Constance")
    assert not holds(table.world.seen_by("Anne"), Clause.parse("Jussac keeps Constance"))


def test_an_agenda_item_with_only_words_takes_the_effects_that_they_mean(table):
    operations.deed(table, "Louis", "harm Guards")
    assert is_so(table, "Guards is dissolved") and not table.world.factions("Jussac")


def test_the_dead_lose_office_and_command_and_do_nothing_more(table):
    assert table.world.influence("Jussac") == 3
    operations.deed(table, "Red", "harm Jussac", text="murder him")
    assert is_so(table, "Captain is vacant") and table.world.faction("Guards").leader is None
    assert endings(table, "Reds")[1] == "foiled"
    with pytest.raises(SuasionError, match="Jussac is dead"):
        operations.deed(table, "Jussac", "harm Red")


@pytest.mark.parametrize(
    ("text", "kills"),
    [
        ("assassinate the Duke", True),
        ("Kill {name} at the docks", True),
        ("kill the Duke's dog", False),
        ("kill the rumor", False),
        ("refuse to kill the Duke", False),
    ],
)
def test_words_mean_a_grave_deed_only_if_they_name_its_victim(table, text, kills):
    deed = meant(table.world, Deed(Act("harm", "Duke"), text), "Felton")
    assert (deed.status == {"Duke": "dead"}) == kills


def test_an_aim_lapses_past_its_deadline_and_so_does_one_that_waited_on_it(table):
    for _ in range(4):
        table.play(pass_time(table, "day"))
    assert endings(table, "Reds") == ["late", "pointless", ""]
    assert is_so(table, "Felton is free")


def test_secrets_that_expose_each_other_come_out_once_each(table):
    operations.expose(table, "Duke", "gift")
    assert is_so(table, "Anne is at the convent") and is_so(table, "exposed plot")
    assert table.world.faction("Reds").resources == 1


def test_only_one_who_knows_of_an_item_and_is_near_could_steal_it(table):
    def could_steal(who):
        ways = ways_to(table.world, table.world.seen_by(who), Act("harm", "Duke"), who)
        return any(("studs" in deed.gives) for deed in ways)

    assert not could_steal("Anne")
    table.world.put_sheet(evolve(table.world.sheet("Anne"), at="London"))
    table.world.put_sheet(evolve(table.world.sheet("Louis"), at="London"))
    assert could_steal("Anne") and not could_steal("Louis")


def test_an_export_has_all_that_deeds_have_changed(table):
    operations.deed(table, "Duke", "help Anne")
    operations.deed(table, "Louis", "harm Anne")
    operations.deed(table, "Jussac", "harm Constance")
    operations.deed(table, "Louis", "harm Guards")
    assert parse_world(world_data(table.world)).facts() == table.world.facts()


@pytest.mark.parametrize(
    ("written", "mend"),
    [
        ("when: bal", 'Did you mean "ball"'),
        ("when: Constanse is captive", 'Did you mean "Constance"'),
        ("when: Constance is captiv", 'Did you mean "captive"'),
        ("makes: Louis holds Captian", 'Did you mean "Captain"'),
        ("makes: Louis can arrest", "not made so"),
        ("like: abdcut", 'Did you mean "abduct"'),
        ("gives: $loot", "nothing fills"),
    ],
)
def test_a_slip_in_a_condition_or_an_effect_is_located(written, mend):
    with pytest.raises(SuasionError, match=rf"<text>:\d+: .*{mend}"):
        parse_world(WORLD.replace("when: ball", written))


def test_a_witness_sees_a_deed_and_nothing_of_what_hangs_on_it():
    table = Table(parse_world(WORLD.replace("gives: studs", "tells: plot, sets: doom")), seed=1)
    operations.deed(table, "Duke", "help Anne", asker="Anne")
    seen = [*filter(None, (event.seen_by("Anne") for event in table.events))]
    shown = repr((seen, Shown(table.world, "Anne").sheet("Anne")))
    assert "send back the studs" in shown
    assert "'plot'" not in shown and "doom" not in shown


def test_a_player_sees_a_wound_but_not_a_secret_drugging_or_the_gms_own_tag():
    world = parse_world("characters: [{name: Hero, pc: true}, Ann, {name: Bo, tags: [a witch]}]")
    table = Table(world, 1)
    made = (Clause("is", "drugged", "Bo"), Clause("is", "wounded", "Bo"))
    apply(table, Effects(makes=made), "Ann")
    assert Shown(world, "Hero").sheet("Bo").tags == ("wounded",)
    assert [e.clause.name for e in table.events if world.knows("Hero", e.witnesses)] == ["wounded"]


def test_a_secret_timed_event_happens_and_no_player_hears_of_it():
    world = parse_world(
        "characters: [{name: Hero, pc: true}, Bo]\n"
        "events: [{day: 2, text: Bo sickens., seen: secret, makes: Bo is ill},"
        " {day: 2, text: Rain.}]"
    )
    table = Table(world, 1)
    table.play(pass_time(table, "day"))
    heard = " ".join(each.text for each in table.events if world.knows("Hero", each.witnesses))
    assert world.sheet("Bo").tags == ("ill",)
    assert "Rain" in heard and "Bo" not in heard


def test_a_secret_that_is_told_is_worded_for_those_who_know_it_and_no_others(table):
    table.onlookers = ("Louis",)
    apply(table, Effects(tells=("gift",)), "Duke", "Constance")
    [told] = table.events
    assert told.text == "Constance learns a secret: Has something to hide (said of Anne)."
    assert {*told.witnesses} == {"Constance", "Duke"}
