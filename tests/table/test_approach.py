from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import CHARM, Script, deed, play, seen, table_of

from suasion import (
    Attempt,
    Choice,
    Pair,
    Running,
    SuasionError,
    Table,
    approach,
    attempt_sway,
    open_world,
    pass_time,
    sway_odds,
)
from suasion.agents.wants import wants_of
from suasion.rules.dice import Roll
from suasion.table.campaign.opening import TOWN
from suasion.table.scenes.events import Pressed, Studied

TOWNSFOLK = open_world(TOWN)
two_people = st.lists(st.sampled_from(TOWNSFOLK.names()), min_size=2, max_size=2, unique=True)


def visit(table, actor, target, seat=None):
    wanted, *_ = *wants_of(table.world.seen_by(actor), actor, target), deed(f"help {actor}")
    return play(table, approach, actor, target, wanted, script=seat)


def test_npcs_take_every_road_between_them_and_say_why_once():
    ways, rng = set(), Random(1)
    for seed in range(60):
        table = Table(TOWNSFOLK.copy(), seed, auto=True)
        visit(table, *rng.sample(TOWNSFOLK.names(), 2))
        chosen = [event for event in table.events if event.kind == "approach"]
        for event in chosen:
            later = table.events[event.number :]
            begun = next((e for e in later if isinstance(e, Studied | Pressed)), None)
            if event.outcome in ("read", "duel"):
                assert begun.why and not event.why
            else:
                assert event.why
        ways |= {event.outcome for event in chosen}
    assert ways >= {"sway", "duel", "debate", "read"}


@given(two_people, st.integers(0, 999))
def test_the_same_seed_plays_the_same_scene(people, seed):
    first, second = (Table(TOWNSFOLK.copy(), seed, auto=True) for _ in range(2))
    assert visit(first, *people) == visit(second, *people)
    assert first.events == second.events


@given(two_people, st.randoms(use_true_random=True))
def test_any_legal_choices_keep_the_world_sound_and_can_be_taken_back(people, rng):
    world = TOWNSFOLK.copy()
    table = Table(world, rng.randrange(999), auto=True)

    def anything(step):
        if isinstance(step, Choice):
            return rng.choice([*(option.key for option in step.options), *step.unlisted[:9]])
        return None

    for span in ("scene", "day", "story"):
        visit(table, *people, anything)
        for name in people:
            assert 0 <= world.willpower(name) <= world.sheet(name).willpower
            assert 0 <= world.dominance(name) <= world.max_dominance(name)
        play(table, pass_time, span)
    world.rewind()
    assert world.facts() == TOWNSFOLK.facts()
    assert set(world.graph.edges) == set(TOWNSFOLK.graph.edges)
    assert set(world.graph) == set(TOWNSFOLK.graph)


def test_a_wrong_answer_is_refused_and_the_step_still_waits():
    table = table_of({"name": "Ana"}, {"name": "Ben"})
    running = Running(table, attempt_sway(table, "Ana", "Ben", Attempt(CHARM)))
    with pytest.raises(SuasionError, match="1 to 20"):
        running.answer(21)
    running.answer(10)
    running.answer(10)
    with pytest.raises(SuasionError, match="0 to 2 successes"):
        running.answer(Roll(3))
    running.answer(running.step.pool.count([7, 10]))
    running.answer(Roll(1))
    assert (running.step, running.result) == (None, 1)


def test_an_ability_from_the_other_game_uses_the_nearest_and_says_so():
    table = table_of({"name": "Ana", "abilities": {"presence": 3}}, {"name": "Ben"})
    found = sway_odds(table.world, "Ana", "Ben", Attempt(Pair.parse("charisma+command")))
    assert (found.pool, found.notes) == ("5 dice", ["Ana has no Command, so Presence stands in."])
    script = Script(
        0, 0, request="sway", approach="wait", sway=["hurry", "leave"], pair="charisma+command"
    )
    play(table, approach, "Ana", "Ben", deed("help Ana"), script=script)
    assert "Presence stands in" in seen(table, "Ana")
