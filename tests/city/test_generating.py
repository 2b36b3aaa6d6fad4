"""Generated towns have a government and plots, and no two tell the same stories."""

from suasion.agents.moot import is_moot
from suasion.npcs.files.building import build_world
from suasion.npcs.files.schema import written
from suasion.npcs.graph.aims import every_aim
from suasion.npcs.graph.ties import Debt
from suasion.table.campaign.opening import parse_world
from suasion.table.city.generating import generate
from suasion.table.city.plots import plots


def stories(town):
    aims = [want for person in town.characters for want in person.wants]
    aims += [item for faction in town.factions for item in faction.agenda]
    return {aim.name for aim in aims if aim.name}


def test_a_town_has_leaders_offices_debts_kin_and_a_far_place():
    town = generate(24, 4, 100, seed=1)
    assert all(faction.leader and len(faction.agenda) > 2 for faction in town.factions)
    assert town.offices["Constable"].appointed_by == "Mayor" and town.places["the Capital"].far
    assert any(person.debts for person in town.characters)
    assert any(person.bonds and person.items for person in town.characters)
    assert all(secret.exposed.has_effects for secret in town.secrets.values())


def test_two_towns_tell_different_stories():
    towns = [frozenset(stories(generate(24, 4, 100, seed))) for seed in range(6)]
    assert len(set(towns)) == 6 and min(map(len, towns)) >= 8


def test_a_town_with_every_plot_in_it_is_a_sound_world_file():
    town = generate(150, 20, 100, seed=1)
    assert len(town.events) > len(plots("households"))
    assert parse_world(written(town)).facts() == build_world(town).facts()


def test_nobody_asks_for_a_debt_to_be_forgiven_once_it_is_paid():
    world = build_world(generate(100, 4, 100, seed=1))
    pleas = [a for a in every_aim(world) if a.goal.deed and "forgive what" in a.goal.deed.text]
    assert pleas and not any(is_moot(world, plea) for plea in pleas)
    world.drop(*world.every(Debt))
    assert all(is_moot(world, plea) for plea in pleas)
