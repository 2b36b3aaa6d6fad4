"""What someone feels or knows about a wearer stays out of dealings with a mask that fools them."""

from random import Random

import pytest
from scripted import deed, seen, table_of

from suasion import Goal, approach, debate, duel
from suasion.agents.planning.planner import Planner
from suasion.agents.planning.town import Town
from suasion.npcs.graph.states import Guise


def masked(virtue, known_by=(), **rest):
    table = table_of(
        {"name": "Ana", "willpower": 6, "failings": [{"toward": "Glyde", "virtue": virtue}]},
        {"name": "Glyde", "personas": [{"name": "the Stranger", "known_by": list(known_by)}]},
        **rest,
    )
    table.world.put(Guise("Glyde", "the Stranger"))
    return table


SCENES = {
    "approach": lambda table: approach(table, "Ana", "Glyde", deed("help Ana")),
    "duel": lambda table: duel(table, "Ana", "Glyde", deed("help Ana")),
    "debate": lambda table: debate(table, "Ana", "Glyde", Goal.task(deed("help Ana"))),
}


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("virtue", ["compassion", "valor"])
def test_a_hatred_or_fear_of_the_wearer_is_not_stirred(scene, virtue):
    table = masked(virtue)
    table.play(SCENES[scene](table))
    told = seen(table, "Ana")
    assert "the Stranger" in told and "Glyde" not in told
    assert not [each for each in table.events if each.kind == "toll" and each.actor == "Ana"]


def test_one_who_knows_the_wearer_must_pass_up_the_chance():
    table = masked("compassion", known_by=["Ana"])
    table.play(SCENES["approach"](table))
    assert "pass up a chance to harm Glyde" in seen(table, "Ana")


@pytest.mark.parametrize(("known_by", "usable"), [((), 0), (["Ana"], 1)])
def test_nobody_plans_blackmail_on_a_wearer_whom_they_cannot_recognize(known_by, usable):
    secrets = {"birth": {"about": "Glyde", "text": "Glyde is no baronet.", "known_by": ["Ana"]}}
    world = masked("valor", known_by, secrets=secrets).world
    assert len(Planner(Town(world), "Ana", Random(1)).secrets_of("Glyde")) == usable


def test_a_player_gets_a_card_for_a_persona_that_it_has_met(suasion, tmp_path):
    world, campaign, cards = (tmp_path / name for name in ("w.yaml", "c.campaign", "ana.html"))
    world.write_text("characters: [{name: Ana, pc: true}, {name: Glyde, personas: [the Stranger]}]")
    suasion("new", world, campaign, "--seed", 1)
    suasion("set", campaign, "glyde", "wearing", "the Stranger")
    suasion("sway", campaign, "glyde", "ana")
    suasion("export", campaign, cards, "--as", "ana")
    assert "the Stranger" in cards.read_text(encoding="utf-8")
