from suasion.table.campaign.opening import parse_world
from suasion.table.city.questions import camps, linchpins, routes

WORLD = parse_world("""
characters:
  - {name: Mara, member_of: [Union], intimacies: [{toward: Guild, virtue: valor}]}
  - {name: Hob, member_of: [Union], intimacies: [{toward: Mara, virtue: conviction}]}
  - {name: Tam, member_of: [Union], intimacies: [{toward: Hob, virtue: compassion}]}
  - {name: Wren, intimacies: [{toward: Hob, virtue: compassion, known_by: [Mara]}]}
  - {name: Orrin, member_of: [Guild], intimacies: [{toward: Wren, virtue: compassion}]}
  - {name: Silas, member_of: [Guild], intimacies: [{toward: Orrin, virtue: conviction}]}
  - {name: Odile, member_of: [Guild], intimacies: [{toward: Silas, virtue: compassion}]}
  - Hermit
secrets:
  bribe: {about: Orrin, known_by: [Odile]}
""")


def test_the_way_to_someone_runs_through_those_who_have_a_hold():
    best = routes(WORLD, "Orrin", "Mara")[0]
    assert best.people == ("Mara", "Hob", "Wren", "Orrin")
    assert best.holds == ("Hob is loyal to Mara", "Wren loves Hob", "Orrin loves Wren")
    assert [route.people[0] for route in routes(WORLD, "Orrin", most=2)] == ["Wren", "Odile"]
    assert routes(WORLD, "Orrin", "Hermit") == routes(WORLD, "Hermit") == []


def test_a_character_finds_no_way_through_ties_that_it_does_not_know_of():
    known = WORLD.seen_by("Mara")
    assert routes(known, "Orrin", "Mara") == []
    assert routes(known, "Wren", "Mara")[0].people == ("Mara", "Union", "Hob", "Wren")


def test_those_between_two_camps_hold_the_town_together():
    found = linchpins(WORLD, 3)
    assert {each.name for each in found} == {"Hob", "Wren", "Orrin"}
    assert all(each.splits_town for each in found)


def test_camps_are_named_for_their_factions_and_grudges_make_rivalries():
    found, (rivalry,) = camps(WORLD)
    members = {camp.name: set(camp.members) - {"Wren"} for camp in found}
    assert members == {"Union": {"Mara", "Hob", "Tam"}, "Guild": {"Orrin", "Silas", "Odile"}}
    assert (rivalry.camps, rivalry.grudges) == (("Guild", "Union"), ("Mara opposes Guild",))
