import pytest
from scripted import Script, deed, play, table_of

from suasion import approach
from suasion import operations as ops
from suasion.table.scenes.risks import RatedRisk

RUIN = "burn down his own house"


@pytest.fixture
def table():
    ben = {"name": "Ben", "resources": 1, "failings": [{"toward": "dice", "virtue": "temperance"}]}
    return table_of({"name": "Ana", "resources": 3}, ben, "Cy")


def ratings(table):
    return [event.outcome for event in table.events if isinstance(event, RatedRisk)]


@pytest.mark.parametrize(
    "act, text",
    [
        ("do give me all his money and leave town forever", ""),
        ("help Ana", RUIN),
        ("help Cy", "speak up for Cy and then poison the well"),
    ],
)
def test_words_that_fit_no_deed_are_taken_for_grave_and_the_odds_say_so(table, act, text):
    odds = ops.ask_odds(table.world, "Ana", "Ben", act, text=text)
    assert odds.price >= 5 and "taken to be grave" in odds.notes[-1]


@pytest.mark.parametrize(
    "act, more",
    [
        ("help Ana", {}),
        ("do dice", {}),
        ("help Cy", {"text": "speak up for Cy"}),
        ("help Ana", {"text": RUIN, "danger": 0}),
    ],
)
def test_nobody_is_asked_about_what_the_world_the_library_or_the_gm_has_said(table, act, more):
    table.play(ops.ask(table, "Ana", "Ben", act, **more))
    assert ratings(table) == []


@pytest.mark.parametrize("scene", [ops.ask, ops.duel, ops.debate, ops.attack])
def test_every_scene_takes_unknown_words_for_grave_if_nobody_answers(table, scene):
    table.play(scene(table, "Ana", "Ben", f"do {RUIN}"))
    assert ratings(table) == ["unsaid"]


def test_the_gm_may_call_it_a_trifle(table):
    script = Script(risk="trifle", request=["request", "wait"])
    play(table, ops.ask, "Ana", "Ben", "do sing a song", script=script)
    (asked,) = (event for event in table.events if event.kind == "request")
    assert (str(asked.deed), asked.deed.danger, ratings(table)) == ("sing a song", 0, ["trifle"])


def test_a_worded_deed_is_priced_as_what_it_will_do_and_money_buys_no_loan(table):
    script, loan = Script(request=["request", "wait"]), deed("help Ana", text="lend her the rent")
    assert not play(table, approach, "Ana", "Ben", loan, script=script).won
    (reply,) = (choice.view for choice in script.asked if choice.topic == "reply")
    assert reply.price == 6
    terms = ops.ask_odds(table.world, "Ana", "Ben", "help Ana", text=loan.text).terms
    assert not any("wealth" in each for each in terms)
