"""The town moves on between scenes, and the GM sees and can veto all of it."""

import networkx as nx
import pytest
import yaml

from suasion import Leverage, approach
from suasion.npcs.graph.aims import every_aim
from suasion.npcs.graph.states import FactionSheet
from suasion.npcs.sheets.clause import Clause
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.effects import Effects
from suasion.npcs.terms.conditions import holds
from suasion.rules.acts import Act
from suasion.table.campaign.opening import parse_world
from suasion.table.city.days import Days
from suasion.table.city.draft import Draft
from suasion.table.consequences.tidings import cause_of, news_of
from suasion.table.engine.table import Table
from suasion.table.narration.narrator import say
from suasion.table.scenes.deeds import perform
from suasion.table.scenes.outcomes import apply

TOWN = """
house: {activity: 0}
items: {ring: {}}
offices: {Seal: {holder: Chief, appointed_by: King, influence: 3}}
factions: [{name: Eels, leader: Chief}, {name: Crows, leader: Crow}, {name: England}]
crowds: [{name: Dockers, size: 50}]
characters:
  - {name: Hero, pc: true}
  - {name: King, influence: 5}
  - name: Chief
    member_of: [Eels]
    items: [ring]
    resources: 4
    bonds: [{toward: Dot, kind: daughter}]
  - {name: Dot, resources: 1}
  - {name: Ann, member_of: [Eels], influence: 2}
  - {name: Bo, member_of: [Eels], influence: 1}
  - {name: Crow, member_of: [Crows]}
  - {name: Exile, status: away}
"""


def after(world, days, seed=1):
    """With nobody planning scenes, so that only the turns happen."""
    passing = Quiet(Table(world, seed, unattended=True))
    for _ in range(days):
        passing.pass_day()
    return [each.text for each in passing.happenings]


class Quiet(Days):
    def _planned(self, *_):
        return iter(())


def done(who, act, text, seen=()):
    world = parse_world(TOWN)
    perform(Table(world, 1), who, Deed(Act.parse(act), text), witnesses=seen)
    return world


def is_so(world, text):
    return holds(world, Clause.parse(text))


def test_the_dead_are_buried_inherited_from_succeeded_and_in_time_replaced():
    world = done("Crow", "harm Chief", "kill Chief")
    living = len(world.names()) - 1
    told = after(world, 84)
    assert "Dot buries Chief" in told and "Dot inherits the ring from Chief" in told
    assert is_so(world, "Dot has ring") and not is_so(world, "Chief has ring")
    assert "Ann takes the lead of Eels, after Chief" in told
    assert "Bo disputes Ann's right to lead Eels" in told
    assert sum("puts in for the office of Seal" in each for each in told) == 2
    assert "King names Ann to the office of Seal" in told
    assert sum(not world.is_gone(name) for name in world.names()) == living + 1
    assert any("one of Dockers" in each for each in told)


def test_a_faction_ends_with_its_last_member_but_one_written_empty_stays():
    after(world := parse_world(TOWN), 7)
    apply(Table(world), Effects(status={"Crow": "dead"}), "Ann")
    assert "It is the end of Crows" in after(world, 7)
    assert world.is_free("England")


@pytest.mark.parametrize("seed", range(3))
def test_a_captive_gets_out_in_time_and_one_written_as_away_stays_away(seed):
    world = done("Crow", "harm Dot", "abduct Dot")
    after(world, 13, seed)
    assert is_so(world, "Dot is captive")
    after(world, 120, seed)
    assert is_so(world, "Dot is free") and is_so(world, "Exile is away")


def test_a_loan_falls_due_and_wealth_drifts_back():
    world = done("Chief", "help Dot", "lend Dot money")
    assert is_so(world, "Dot owes Chief")
    after(world, 300)
    assert not is_so(world, "Dot owes Chief")
    assert [world.sheet(name).resources for name in ("Chief", "Dot")] == [4, 1]


def test_a_war_is_answered_in_kind_and_ends():
    apply(Table(world := parse_world(TOWN)), Effects(standing={"Eels": {"Crows": -3}}), "Ann")
    assert "There is open war between Eels and Crows" in after(world, 7)
    after(world, 300)
    assert not is_so(world, "Eels is at war with Crows")


def test_a_victim_who_does_not_know_the_thief_inquires_and_may_find_out():
    runs = [after(done("Crow", "harm Chief", "steal the ring"), 25, seed) for seed in range(6)]
    assert all(any(each.startswith("Chief sets out to learn who") for each in r) for r in runs)
    found = [any("finds out that it was Crow" in each for each in run) for run in runs]
    assert any(found) and not all(found)


def test_a_victim_who_finds_out_is_not_named_twice():
    news = news_of(world := parse_world(TOWN), "Crow", Deed(Act("harm", "Chief"), "stab Chief"))
    assert say(cause_of(world, news, "Chief")).endswith("stabbed them")
    assert say(cause_of(world, news, "Dot")).endswith("stabbed Chief")


def test_what_is_left_to_a_players_character_waits_for_the_gm():
    world = parse_world(TOWN.replace("toward: Dot", "toward: Hero"))
    apply(Table(world), Effects(status={"Chief": "dead"}), "Crow")
    draft = Draft(world, 3, 1)
    assert any("Hero inherits the ring" in each.text for each in draft.held)
    draft.accept(Table(world))
    assert not is_so(world, "Hero has ring")


def test_a_turn_can_be_vetoed_for_good_and_restored_and_the_rest_replays_the_same():
    world = parse_world(TOWN)
    apply(Table(world), Effects(status={"Chief": "dead"}), "Crow")
    draft = Draft(world, 14, 1)
    before = [(each.number, each.text) for each in draft.happenings]
    [heir] = (each for each in draft.happenings if "inherits" in each.text)
    assert "next of kin" in draft.why(heir.number)[1]
    assert draft.veto(heir.number).dropped == (heir.number,)
    draft.restore(heir.number)
    assert [(each.number, each.text) for each in draft.happenings] == before
    draft.veto(heir.number)
    draft.accept(Table(world))
    after(world, 14)
    assert not is_so(world, "Dot has ring")


def club(**more):
    """Zachary's karate club, whose two leaders have fallen out."""
    graph = nx.karate_club_graph()
    people = [{"name": f"P{n}", "bonds": [f"P{m}" for m in graph[n] if m > n]} for n in graph]
    for one, other in ((0, 33), (33, 0)):
        people[one]["intimacies"] = [{"toward": f"P{other}", "virtue": "valor"}]
    people[5] |= more
    return parse_world(yaml.safe_dump({"characters": people, "house": {"activity": 0}})), graph


@pytest.mark.parametrize("seed", range(2))
def test_within_a_year_most_friends_of_two_rivals_have_taken_the_side_of_their_friends(seed):
    world, graph = club()
    after(world, 364, seed)
    sides = {n: world.factions(f"P{n}") for n in graph}
    assert len(world.every(FactionSheet)) == 2 and sum(map(bool, sides.values())) >= 28
    pairs = [(sides[a], sides[b]) for a, b in graph.edges if sides[a] and sides[b]]
    assert sum(a == b for a, b in pairs) > 0.7 * len(pairs)


def test_nobody_takes_a_side_against_their_own_motivation():
    world, _ = club(motivation="help P33")
    after(world, 364)
    assert world.factions("P6") == world.factions("P0") != world.factions("P5")


def test_those_with_no_aim_take_one_up_and_ended_ones_are_forgotten():
    people = [{"name": f"P{n}", "motivation": f"harm P{(n + 1) % 24}"} for n in range(24)]
    world = parse_world(yaml.safe_dump({"characters": people}))
    counts = []
    for _ in range(8):
        after(world, 28)
        counts.append((len(every_aim(world)), len(every_aim(world, ended_too=True))))
    assert all(4 <= open_ <= 12 and kept < 40 for open_, kept in counts), counts


def test_friends_who_have_warned_each_other_of_a_bully_stand_up_to_it():
    world = parse_world("""
house: {activity: 0}
characters:
  - {name: Kroll, personality: bully}
  - {name: Roe, personality: coward, intimacies: [{toward: Tam, virtue: compassion}]}
  - Tam
""")
    table, favor = Table(world, 1), Deed(Act("help", "Kroll"), danger=2)
    threat = Leverage(threat=Deed(Act("harm", "Roe")))
    assert table.play(approach(table, "Kroll", "Roe", favor, leverage=threat)).won
    assert sum("Tam and Roe agree to stand up to Kroll" in each for each in after(world, 15)) == 1
    assert world.regard("Tam", "Kroll") < 0
    assert ("Tam", "common cause") in [(aim.who, aim.kind) for aim in every_aim(world)]


def test_a_faction_is_not_taken_over_from_abroad():
    abroad = TOWN.replace("{name: Ann,", "{name: Ann, at: Rome,")
    more = "  - {name: Cy, member_of: [Eels]}\nplaces: {Rome: {far: true}}"
    world = parse_world(abroad + more)
    perform(Table(world, 1), "Crow", Deed(Act("harm", "Chief"), "kill Chief"))
    assert "Bo takes the lead of Eels, after Chief" in after(world, 21)
