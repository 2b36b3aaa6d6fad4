"""Every kind of scene on the shared stage can be stepped back, and taken up after a restart."""

import shutil
from functools import partial

import pytest

from suasion.rules.errors import SuasionError
from suasion.table import operations as ops

HERO, ROCH, KING = "D'Artagnan", "Rochefort", "Louis XIII"


def speech(table):
    planned = ops.plan_speech(table.world, "Parisians", HERO, "help Musketeers", against=ROCH)
    return ops.speak(table, speech=planned, each_round=lambda _: None)


def swaying(table):
    ways = ops.prospects(table.world, HERO, "Planchet", "help Athos")
    return next(each for each in ways if each.way == "sway").scene(table)


SCENES = {
    "ask": partial(ops.ask, actor=HERO, target=ROCH, act="help Athos", promise="help you"),
    "sway": swaying,
    "debate": partial(ops.debate, actor=HERO, target=ROCH, goal="help Athos"),
    "duel": partial(ops.duel, actor=HERO, target=ROCH, act="help Athos"),
    "letter": partial(ops.attack, actor=HERO, target=ROCH, goal="help Athos", letter=True),
    "read": partial(ops.read, actor=HERO, target=ROCH),
    "claim": partial(ops.claim, actor=HERO, target=ROCH, claim="Athos hates Porthos"),
    "council": partial(
        ops.council, decider=KING, goal="help Athos", backers=[HERO], against=[ROCH]
    ),
    "hook": partial(ops.play_hook, number=1),
    "speech": speech,
    "read a crowd": partial(ops.read_crowd, crowd="Parisians", reader=HERO),
    "sway a crowd": partial(ops.sway_crowd, crowd="Parisians", actor=HERO),
}


@pytest.fixture(scope="module")
def paris(tmp_path_factory):
    path = tmp_path_factory.mktemp("paris") / "paris.campaign"
    ops.new_campaign("musketeers", path, seed=1).close()
    return path


def answer(session):
    step = session.step
    session.answer(step, step.options[0].key if hasattr(step, "options") else None)


def told(session):
    return [event.text for event in session.stage.events], session.step


@pytest.mark.parametrize("kind", SCENES)
def test_a_scene_steps_back_and_outlives_a_restart(paris, tmp_path, kind):
    path = shutil.copy(paris, tmp_path)
    with ops.Campaign.open(path) as campaign:
        session = ops.Session(campaign)
        session.start(kind, (HERO,), SCENES[kind])
        opening = told(session)
        answer(session)
        next_ = told(session)
        session.step_back()
        assert told(session) == opening and campaign.number == 0
        answer(session)
        assert told(session) == next_ and not session.stage.failure
        if not session.step:
            session.step_back()
        waiting = told(session)
    with ops.Campaign.open(path) as campaign:
        session = ops.Session(campaign)
        session.take_up()
        assert told(session) == waiting
        for _ in range(300):
            if session.step:
                answer(session)
        assert campaign.number == 1 and not session.stage.failure
        assert bool(session.stage.rounds) == (kind == "speech")
        session.step_back()
        assert campaign.number == 0 and session.step


def test_a_hook_is_known_by_what_it_is_when_the_inbox_has_shifted(paris, tmp_path):
    with ops.Campaign.open(shutil.copy(paris, tmp_path)) as campaign:
        ops.accept_days(campaign, ops.draft_days(campaign))
        first, second, *_ = ops.hooks(campaign.world)
        with campaign.action("dismiss") as table:
            ops.dismiss_hooks(table, [1])
        texts = {each.number: each.text for each in ops.hooks(campaign.world)}
        assert texts[ops.number_of(campaign.world, second)] == second.text
        with pytest.raises(SuasionError, match="no longer coming"):
            ops.number_of(campaign.world, first)


def test_an_agenda_item_is_known_by_its_own_words():
    world = ops.open_world("musketeers")
    deed = ops.goal_sought(world, "Athos", KING, "Overlook the fight behind the convent").deed
    assert (str(deed.act), deed.danger) == ("help Musketeers", 3)
