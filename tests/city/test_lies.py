"""Lies on unattended days."""

from random import Random

import pytest
import yaml
from attrs import evolve

from suasion import Table, parse_claim, parse_world
from suasion.agents.planning.planner import Planner
from suasion.agents.planning.talk import pass_it_on, turn_a_friend
from suasion.agents.planning.town import Town
from suasion.npcs.files.building import build_world
from suasion.npcs.graph.beliefs import Belief
from suasion.npcs.graph.ties import Secret
from suasion.rules.house import House
from suasion.table.city.days import Days
from suasion.table.city.generating import generate
from suasion.table.scenes.claim_events import LieExposed

TALK = "slander", "deceive", "gossip", "verify"


def loves(*names):
    known = {"virtue": "compassion", "known_by": ["everyone"]}
    return [{"toward": name} | known for name in names]


def village(personality="schemer", pc=False):
    hates = [{"toward": "Pell", "virtue": "compassion"}]
    return {
        "characters": [
            {"name": "Silas", "personality": personality, "failings": hates, "bonds": ["Roe"]},
            {"name": "Roe", "pc": pc, "intimacies": loves("Tam", "Silas"), "bonds": ["Kid"]},
            *("Pell", "Tam", "Kid"),
        ],
        "house": {"activity": 100},
    }


def talk(world, days, seed=1):
    played = Days(Table(world, seed, unattended=True))
    for _ in range(days):
        played.pass_day()
    return [each for each in played.happenings if each.kind in TALK]


@pytest.mark.parametrize(("personality", "lies"), [("schemer", True), ("stickler", False)])
def test_a_schemer_slanders_a_foe_and_a_stickler_never_does(personality, lies):
    told = talk(parse_world(yaml.safe_dump(village(personality))), 40)
    assert any("Silas lies to Roe that Pell" in each.text for each in told) == lies


def test_a_lie_to_a_players_character_waits_for_the_gm_and_can_be_played(suasion, tmp_path):
    source, path = tmp_path / "w.yaml", tmp_path / "a.campaign"
    source.write_text(yaml.safe_dump(village(pc=True)))
    suasion("new", source, path, "--seed", 1)
    suasion("run", path, "--days", 14, "--accept")
    hooks = suasion("hooks", path, "--all", "--json").json["hooks"]
    hook = next(h for h in hooks if "lie to" in h["text"])
    assert "Was told" not in suasion("show", path, "roe").output
    suasion("hooks", path, "--play", hook["number"])
    assert "Silas told Roe that Pell" in (recap := suasion("recap", path).output)
    assert (
        "lie" not in recap.split("day 15")[-1] and "Was told" in suasion("show", path, "roe").output
    )


def test_one_who_would_publish_a_false_secret_only_spreads_the_claim():
    world = village("sensible")
    world["characters"][0]["believes"] = ["Pell robs the poor box"]
    played = Days(Table(world := parse_world(yaml.safe_dump(world)), 1, unattended=True))
    for _ in range(14):
        played.pass_day()
    assert any("wrongly but in good faith" in each.text for each in played.happenings)
    assert not any("poor box" in secret.text for secret in world.every(Secret))


def test_in_a_generated_town_lies_are_told_believed_and_exposed_in_storylines():
    town = evolve(generate(24, 4, 0, seed=4), house=House(activity=50))
    told = talk(build_world(town), 60)
    lies = {each.storyline for each in told if each.kind in TALK[:2]} - {""}
    believed = {each.storyline for each in told if each.text.endswith("is believed")}
    exposed = {h.storyline for h in told if any(isinstance(e, LieExposed) for e in h.events)}
    assert lies & believed and lies & exposed


@pytest.mark.parametrize(("first", "hearer"), [("Tam", None), ("Silas", "Tam")])
def test_a_tale_is_carried_to_its_victim_unless_the_victim_started_it(first, hearer):
    people = [{"name": "Kid", "bonds": ["Tam"]}, "Roe", "Pell", "Tam", "Silas"]
    world = parse_world(yaml.safe_dump({"characters": people}))
    claim = parse_claim(world, "Pell harmed Tam")
    world.put(Belief.held_by("Roe", claim, first), heard := Belief.held_by("Kid", claim, "Roe"))
    mind = Planner(Town(world), "Kid", Random(1))
    mind.circle = ["Tam"]
    gossip = pass_it_on(mind, heard)
    assert (gossip and gossip.target) == hearer


@pytest.mark.parametrize(("influence", "brawls"), [(0, True), (4, False)])
def test_nobody_is_told_that_one_of_the_great_came_to_blows(influence, brawls):
    written = village()
    written["characters"][2] = {"name": "Pell", "influence": influence}
    table = Table(parse_world(written), 1)
    town = Town(table.world, table.roster)
    lies = [turn_a_friend(Planner(town, "Silas", Random(seed))) for seed in range(40)]
    assert any(each.claim.like == "wound" for each in lies if each) == brawls
