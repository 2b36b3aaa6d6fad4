"""The scene on the browser's stage outlives the server."""

import asyncio
from functools import partial

import pytest
from serving import button, pair, play_out, serving, start, take, visit

from suasion import Campaign, SuasionError, open_world
from suasion import operations as ops
from suasion.ui.web.session import Session

DUEL = partial(ops.duel, actor="Isa", target="Pell", act="help Isa")


@pytest.fixture
def served(tmp_path):
    """Does something in a new session, as a server that starts and is then killed would."""
    Campaign.create(path := tmp_path / "town.campaign", open_world("town"), seed=1).close()

    async def run(work):
        with Campaign.open(path) as campaign:
            session = Session(campaign)
            session.take_up()
            work(session)
            return session

    return lambda work=id: asyncio.run(run(work))


def answer(session, count):
    for _ in range(count):
        if step := session.step:
            session.answer(step, step.advice.move if hasattr(step, "advice") else None)


def begin(session):
    session.start("a duel", ("Isa", "Pell"), DUEL)
    answer(session, 4)


def test_a_scene_waits_at_the_same_question_and_is_saved_once(served):
    before, after = served(begin), served()
    assert before.step and after.step == before.step
    for part in ("title", "people", "events", "audience"):
        assert getattr(after.stage, part) == getattr(before.stage, part)
    assert served(lambda session: answer(session, 200)).campaign.number == 1
    assert served().stage is None


def test_a_speech_keeps_the_rounds_that_were_heard(served):
    def speak(session):
        rounds, speech = [], ops.plan_speech(session.world, "Dockers", "Isa", "strike", rounds=3)
        scene = partial(ops.speak, speech=speech, each_round=rounds.append)
        session.start("a speech", ("Isa",), scene).rounds = rounds
        while not rounds:
            answer(session, 1)

    before = served(speak)
    assert served().stage.rounds == before.stage.rounds


def test_a_scene_that_was_taken_back_stays_so(served):
    served(begin)
    served(Session.clear_stage)
    assert served().stage is None


def test_a_scene_that_a_terminal_has_overtaken_is_dropped_with_a_word(served, suasion):
    suasion("end", served(begin).campaign.path, "day")
    with pytest.raises(SuasionError, match="a duel, is dropped"):
        served()
    assert served().stage is None


def test_the_gms_screen_shows_the_same_question_after_a_restart(browser, tmp_path):
    path = tmp_path / "town.campaign"
    Campaign.create(path, open_world("town"), seed=2).close()
    page, asked = browser.new_page(), None
    question = page.locator(".stage .turn").first
    # Each server finishes the scene that the last one left, and leaves another.
    for way, target in (("sway", "Pell"), ("debate", "Hob Tarrow"), ("duel", "Tam"), (None, None)):
        with serving(tmp_path, path) as server:
            visit(page, server.links["GM"])
            if asked:
                assert question.inner_text() == asked
                play_out(page)
                take(button(page, "Done"))
                visit(page, server.links["GM"])
            if way:
                pair(page, "Silas Crane", target)
                start(page, way)
                asked = question.inner_text()
            assert not server.errors.read_text()
    page.close()
    with Campaign.open(path) as campaign:
        assert campaign.number == 3
