"""The scene on the browser's stage outlives the server."""

import asyncio
from functools import partial

import pytest
from serving import button, pair, play_out, serving, start, take, visit

pytest.importorskip("nicegui", reason="serving needs the web extra")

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


@pytest.mark.parametrize("way", ["sway", "debate", "duel"])
def test_each_approach_of_a_pair_is_taken_up_and_finished(served, way):
    def approach(session):
        people = ("Silas Crane", "Hob Tarrow")
        found = next(each for each in ops.prospects(session.world, *people) if each.way == way)
        session.start(way, people, found.scene, found.opening)

    before = served(approach)
    assert before.step and served().step == before.step
    assert served(lambda session: answer(session, 200)).campaign.number == 1


def test_the_gms_screen_shows_the_same_question_and_vetoes_after_a_restart(browser, tmp_path):
    path = tmp_path / "town.campaign"
    Campaign.create(path, open_world("town"), seed=2).close()
    with browser.new_page() as page:
        question, vetoed = page.locator(".people .turn"), page.get_by_label("Vetoed").locator("s")
        with serving(tmp_path, path) as server:
            visit(page, server.links["GM"], "Week").get_by_label("Days").first.fill("2")
            button(page, "Draft them").click()
            button(page, "Veto 1").click()
            struck = vetoed.inner_text()
            take(button(page, "People"))
            pair(page, "Silas Crane", "Hob Tarrow")
            start(page, "debate")
            asked = question.inner_text()
        with serving(tmp_path, path) as server:
            visit(page, server.links["GM"])
            assert question.inner_text() == asked
            play_out(page)
            take(button(page, "Week"))
            assert vetoed.inner_text() == struck
            assert not server.errors.read_text()
    with Campaign.open(path) as campaign:
        assert campaign.number == 1
