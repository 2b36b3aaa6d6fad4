import pickle
import subprocess
import sys
from inspect import signature
from pathlib import Path
from random import Random

import pytest
from effort import IS_FULL

import suasion
from suasion import Campaign, Choice, Running, SavedScene, SuasionError, Table, open_world
from suasion import operations as ops
from suasion.agents.personality.rules import Decision
from suasion.table.campaign.codec import decode, encode
from suasion.table.engine.saved import _SCENES, Outdated

MARA, ISA, SILAS = "Mara Voss", "Isa", "Silas Crane"
TOWN = open_world("town")
HELP = suasion.Deed(suasion.parse_act(TOWN, f"help {MARA}"))
CHARM = suasion.Pair.parse("charisma+presence")
SCENES = {
    "leverage": lambda t: suasion.approach(
        t, MARA, SILAS, HELP, leverage=suasion.Leverage(wealth=1, threat=HELP)
    ),
    "approach": lambda t: suasion.approach(t, MARA, SILAS, HELP),
    "persuade": lambda t: suasion.persuade(t, MARA, SILAS, HELP, minutes=600),
    "duel": lambda t: suasion.duel(t, MARA, SILAS, HELP),
    "debate": lambda t: suasion.debate(t, MARA, SILAS, suasion.Goal.task(HELP)),
    "attack": lambda t: suasion.attack(
        t, MARA, SILAS, suasion.Goal.task(HELP), CHARM, suasion.Argument()
    ),
    "attempt": lambda t: suasion.attempt_sway(t, MARA, SILAS, suasion.Attempt(CHARM)),
    "read": lambda t: suasion.read(t, MARA, SILAS, seeking=["secret"]),
    "speech": lambda t: ops.speak(t, ops.plan_speech(t.world, "Dockers", MARA, "strike"), id),
    "crowd": lambda t: ops.read_crowd(t, "Dockers", MARA),
    "typed duel": lambda t: ops.duel(t, "mara", "silas", "help mara", using="charisma+presence"),
    "council": lambda t: ops.council(
        t, "silas,hob", "help mara", backers=["mara"], against=["pell"], helped_by=["tam"]
    ),
    "petition": lambda t: suasion.petition(t, MARA, SILAS, suasion.Goal.task(HELP)),
    "typed ask": lambda t: ops.ask(t, "mara", "silas", "help mara", involves=["harm pell"]),
}


def go_on(running, steps=10**6, whim=None):
    """A GM who now and then overrules the advice, and logs it."""
    for _ in range(steps):
        if not (step := running.step):
            break
        answer = None
        if whim and isinstance(step, Choice) and whim.random() < 0.3:
            ops.note_answer(running.table, step, answer := whim.choice(step.options).key)
        running.answer(answer)
    return running


def end_of(running):
    go_on(running, whim=Random(1))
    return running.result, running.table.events, running.table.world.facts()


def begun(name="duel", seed=1, steps=3, table=None):
    table = table or Table(TOWN.copy(), seed, skill="easy")
    return go_on(Running(table, SCENES[name](table)), steps, Random(seed))


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_saved_at_any_step_ends_as_it_would_have(name):
    saves = 0
    for steps in (0, 1, 2, 5, 9, 20) if IS_FULL else (0, 2, 9):
        if (running := begun(name, seed=steps, steps=steps)).step:
            saved = decode(encode(running.saved()), SavedScene)
            again = Running.resume(Table(TOWN.copy()), saved)
            assert again.step == running.step
            assert encode(again.saved()) == encode(running.saved())
            assert end_of(again) == end_of(running)
            saves += 1
    assert saves


def test_every_public_scene_can_be_saved():
    for module in (suasion, ops):
        for name in module.__all__:
            each = getattr(module, name)
            if type(each).__name__ == "function" and name not in ("answering", "resumable"):
                first = next(iter(signature(each).parameters), "")
                if first == "table" and "Generator" in str(signature(each).return_annotation):
                    assert each in _SCENES.values(), name


def test_a_policy_is_not_asked_again_for_what_it_has_said():
    class Fickle:
        def decide(self, game, view, legal, chooser):
            return Decision(Random().choice([move for move in legal if move != "concede"]))

    tables = (Table(TOWN.copy(), seed, policies={MARA: Fickle()}) for seed in range(50))
    running = next(each for t in tables if (each := begun("duel", t.seed, 14, t)).step)
    assert any(
        step.who == MARA and step.topic == "plan"
        for step in running._steps
        if isinstance(step, Choice)
    )
    running.table.policies.clear()
    again = Running.resume(Table(TOWN.copy()), pickle.loads(pickle.dumps(running.saved())))
    assert again.step == running.step
    assert end_of(again) == end_of(running)


def test_a_copy_is_played_on_without_touching_the_original():
    running = begun(steps=8)
    before = running.saved(), running.table.world.facts(), list(running.table.events)
    ending = end_of(running.copy())
    assert (running.saved(), running.table.world.facts(), running.table.events) == before
    assert end_of(running) == ending


def test_a_copy_with_other_dice_goes_its_own_way_and_can_be_saved_in_turn():
    running = begun(steps=8)
    other = running.copy()
    other.table.rng.seed(99)
    again = go_on(other, 3).copy()
    assert end_of(again) == end_of(other) != end_of(running)


def test_a_scene_is_refused_once_its_people_have_changed_and_not_for_others():
    saved, table = begun(steps=8).saved(), Table(TOWN.copy(), 5)
    suasion.award(table, "Hob Tarrow", 1)
    Running.resume(table, saved).abandon()
    table = Table(table.world, 5)
    suasion.award(table, SILAS, 1)
    facts = table.world.facts()
    with pytest.raises(Outdated, match="has changed since it began"):
        Running.resume(table, saved)
    assert (table.world.facts(), table.seed, table.skill) == (facts, 5, "normal")


def test_a_saved_scene_runs_nothing_but_a_scene():
    text = encode(begun().saved()).replace("suasion.table.scenes.duel:duel", "os:getcwd")
    with pytest.raises(Outdated, match="not one that this program has"):
        Running.resume(Table(TOWN.copy()), decode(text, SavedScene))


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "town.campaign", TOWN, seed=3) as made:
        yield made


def test_a_scene_left_unfinished_in_an_action_is_kept_and_none_of_it_is_saved(campaign):
    with campaign.action("a quarrel") as table:
        suasion.award(table, SILAS, 1)
        facts = table.world.facts()
        ending = end_of(begun(steps=8, table=table).copy())
    assert open_world(campaign.path).facts() == campaign.world.facts() == facts
    program = """
import sys, suasion
with suasion.Campaign.open(sys.argv[1]) as campaign:
    action, running = campaign.resume()
    with action:
        from campaign.test_resuming import end_of
        end_of(running)
"""
    subprocess.run(
        [sys.executable, "-c", program, campaign.path], check=True, cwd=Path(__file__).parents[1]
    )
    assert campaign.refresh() and campaign.world.facts() == ending[2]
    assert [e.text for e in campaign.log()[-1].events] == [e.text for e in ending[1][1:]]
    assert (campaign.number, campaign.kept()) == (2, None)


def test_an_unfinished_scene_that_cannot_be_saved_is_rolled_back(campaign):
    def unmarked(table):
        yield from SCENES["duel"](table)

    with campaign.action("a quarrel") as table:
        go_on(Running(table, unmarked(table)), 8)
    assert (campaign.number, campaign.kept(), campaign.world.facts()) == (0, None, TOWN.facts())


def test_going_on_past_an_unfinished_scene_is_refused_whole(campaign):
    with pytest.raises(SuasionError, match="left unfinished"), campaign.action("both") as table:
        begun(steps=8, table=table)
        suasion.award(table, SILAS, 1)
    assert (campaign.number, campaign.world.facts()) == (0, TOWN.facts())


def test_a_command_broken_off_at_a_question_is_taken_up_there(gm, path, now):
    line, before = "duel isa pell help isa", now().facts()
    assert "suasion resume" in gm(line, input="1\n", status=2).stderr
    assert "presses Pell" in gm("resume", input="quit\n", status=2).stdout
    assert now().facts() == before
    assert gm("resume --json", input="1\n" * 50).json["action"] == 1
    resumed = now().facts(), gm("log --all").stdout
    assert "no scene" in gm("resume", status=2).stderr
    gm("undo")
    gm(line, input="1\n" * 53)
    assert (now().facts(), gm("log --all").stdout) == resumed


def test_a_scene_that_play_has_passed_by_is_refused_until_that_is_undone(gm):
    gm("duel isa pell help isa", input="1\n", status=2)
    gm("end day")
    assert "has changed since it began" in gm("resume", status=2).stderr
    gm("undo")
    assert "Broken off" in gm("resume", status=2).stderr
    assert "Dropped: duel isa pell" in gm("resume --drop").stdout
    assert "no scene" in gm("resume", status=2).stderr
