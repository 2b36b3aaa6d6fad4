"""The approaches offered for a pair."""

from functools import partial

import pytest

from suasion import operations as ops
from suasion.npcs.graph.goal_parsing import parse_goal
from suasion.operations import goal_sought, likely_goals, prospects
from suasion.table.campaign.opening import TOWN, open_world
from suasion.table.engine.running import Running
from suasion.table.engine.steps import Choice, Throw
from suasion.table.engine.table import Table
from suasion.table.scenes.meeting import meet


@pytest.fixture
def world():
    return open_world(TOWN)


@pytest.mark.parametrize(
    ("actor", "target"),
    [("Silas Crane", "Hob Tarrow"), ("Mara Voss", "Wren Vale"), ("Captain Roe", "Tam")],
)
def test_each_scene_opens_with_the_dice_that_its_odds_were_for(world, actor, target):
    table = Table(world, 1)
    table.play(meet(table, actor, target))
    found = prospects(world, actor, target, goal_sought(world, actor, target))
    assert [each.chance for each in found] == sorted((each.chance for each in found), reverse=True)
    for way in (each for each in found if each.way != "duel"):
        running, opening, pools = Running(table, way.scene(table)), list(way.opening), []
        while len(pools) < 2:
            step = running.step
            if isinstance(step, Throw):
                pools.append(step.pool)
            if isinstance(step, Choice) and opening:
                topic, key = opening.pop(0)
                assert topic == step.topic
                running.answer(key)
            else:
                running.answer("save" if getattr(step, "topic", "") == "effort" else None)
            if pools and "against 0" in way.terms:
                break
        running.abandon()
        assert f": {pools[0]} against {pools[1].dice if pools[1:] else 0}" in way.terms


def test_what_a_paradigm_forbids_is_closed_to_all_but_debate(world):
    goal = goal_sought(world, "Silas Crane", "Mara Voss", "betray Dockers' Union")
    found = prospects(world, "Silas Crane", "Mara Voss", goal)
    assert {each.way for each in found if each.scene} == {"debate"}
    assert all("Paradigm forbids" in each.note for each in found if not each.scene)


def test_only_a_debate_changes_a_trait(world):
    goal = parse_goal(world, "Pell", "destroy failing gin")
    assert {each.way for each in prospects(world, "Tam", "Pell", goal)} == {"debate"}


def test_the_gm_is_shown_a_lever_that_the_actor_has_not_found(world):
    goal = goal_sought(world, "Isa Quill", "Pell", "do gin")
    guess, plain = (
        each for each in prospects(world, "Isa Quill", "Pell", goal) if each.way == "debate"
    )
    assert "gin" in guess.label and "does not know" in guess.note
    assert guess.chance > plain.chance


def test_a_goal_that_would_betray_a_private_failing_is_kept_apart(world):
    def about(goals):
        return {goal.deed.act.node for goal in goals}

    public, private = likely_goals(world, "Pell", "Tam")
    assert "gin" in about(private) - about(public)
    world.put(*(trait.told("everyone") for trait in world.traits("Pell")))
    assert "gin" in about(likely_goals(world, "Pell", "Tam")[0])


def test_after_a_refusal_nobody_is_told_that_they_may_ask(world):
    table, people = Table(world, 1), ("Silas Crane", "Hob Tarrow")
    goal = goal_sought(world, *people, "betray Mara")
    ops.set_trait(table, people[0], "intimate_sway", "4", toward=people[1])

    def note():
        return next(each.note for each in prospects(world, *people, goal) if each.way == "sway")

    assert "enough Sway to ask" in note()
    table.play(ops.demand(table, *people, "betray Mara"), lambda step: "refuse")
    assert "enough Sway to ask" not in note()


def test_the_dead_are_marked_and_cannot_be_approached(world):
    ops.deed(Table(world, 1), "Silas Crane", "killed Pell")
    assert ops.chart(world, ops.Lens()).statuses == {"Pell": "dead"}
    ways = prospects(world, "Tam", "Pell", "help Tam")
    assert {(way.scene, way.note.split(".")[0]) for way in ways} == {(None, "Pell is dead")}


def test_playing_on_stops_for_the_gms_ruling(campaign):
    session = ops.Session(campaign)
    scene = partial(ops.ask, actor="Silas", target="Pell", act="leave the gate unbarred")
    session.start("ask", ("Silas Crane", "Pell"), scene)
    session.play_on()
    assert session.step.topic == "risk"
    session.answer(session.step, "grave")
    assert "--choose" not in " ".join(event.text for event in session.stage.events)
    session.clear_stage()
