"""The operations over HTTP, against a real server."""

import shutil
import subprocess
from pathlib import Path

import pytest
from programs import Program
from serving import serving, titles

from suasion import operations as ops

CLIENT = Path(__file__).parents[2] / "examples" / "play_a_scene.mjs"
ASKED = {"actor": "isa", "target": "orrin", "act": "help refugees"}


@pytest.fixture
def gm(server, campaign):
    program = Program(server.links["GM"])
    yield program
    program.send("drop_scene")


@pytest.fixture
def isa(server):
    return Program(server.links["Isa Quill"])


def test_a_scene_waits_at_each_choice_of_a_player_and_is_saved_at_its_end(gm, campaign):
    reply = gm("ask", **ASKED)
    assert (reply["pending"]["who"], reply["result"], titles(campaign)) == ("Isa Quill", None, [])
    reply = gm.play_out(reply)
    assert (reply["result"]["target"], reply["action"]) == ("Orrin Vale", 1)
    assert titles(campaign) == ["ask isa orrin 'help refugees'"]


def test_a_player_answers_only_its_own_steps_and_is_given_no_advice(gm, isa, server):
    step = gm("ask", **ASKED)["pending"]
    wren = Program(server.links["Wren Vale"])
    assert wren("pending")["pending"] is None
    assert wren.send("answer", step=step["id"], answer="request")[0] == 409
    assert isa("pending")["pending"] == step | {"suggested": "", "why": ""}
    assert isa.send("answer", step=step["id"])[0] == 422
    assert isa("answer", step=step["id"], answer="request")["events"]
    assert isa.send("answer", step=step["id"], answer="request")[0] == 409


def test_a_player_can_tell_a_scene_that_waits_for_another_from_one_that_is_over(gm, isa, server):
    reply = gm("ask", **ASKED, override=True)
    reply = isa("answer", step=reply["pending"]["id"], answer="request")
    assert (reply["pending"], reply["result"], reply["is_waiting"]) == (None, None, True)
    assert not Program(server.links["Wren Vale"])("pending")["is_waiting"]
    status, refusal = gm.send("award", who="isa", points=1)
    assert status == 409 and "waits for Orrin Vale" in refusal["error"]
    won = gm.play_out(gm("pending"))["result"]["won"]
    assert (isa("pending")["result"], isa("pending")["is_waiting"]) == ({"won": won}, False)


def test_a_player_is_given_an_npcs_open_reasons_and_not_its_runner_up(gm, isa):
    gm.play_out(gm("ask", **ASKED))
    assert "Runner-up" in str(gm("log"))
    for told in (isa("pending"), isa("log")["result"][-1]):
        assert any(each["why"] for each in told["events"]) and "Runner-up" not in str(told)


def test_one_value_stands_for_a_list_and_a_suggested_ruling_is_the_gms_own(gm):
    step = gm("ask", actor="isa", target="pell", act="whistle a tune", witnesses="wren")["pending"]
    events = gm("answer", step=step["id"])["events"]
    assert [each["outcome"] for each in events if each["kind"] == "risk"] == ["grave"]
    assert any("Wren Vale" in each["witnesses"] for each in events)


def test_each_link_describes_and_serves_only_what_its_page_can_do(gm, isa, server):
    assert {"/ask", "/set_trait", "/run"} <= {*gm.description()["paths"]}
    own = "answer log overview pending recap show"
    assert sorted(isa.description()["paths"]) == [f"/{name}" for name in own.split()]
    assert isa.send("set_trait", name="isa", trait="charisma", value="5")[0] == 404
    assert isa.send("log", viewers=["Pell"])[0] == isa.send("show", name="zq-lurker")[0] == 422
    assert "zq" not in str([isa(name) for name in ("overview", "log", "recap")])
    assert Program(f"{server.address}/nobody/").send("overview")[0] == 403


def test_the_last_answer_can_be_taken_back_even_if_it_ended_the_scene(gm, campaign):
    last = reply = gm("ask", **ASKED)
    while reply["pending"]:
        last, reply = reply, gm("answer", step=reply["pending"]["id"])
    assert (gm("step_back")["pending"], titles(campaign)) == (last["pending"], [])
    assert gm("answer", step=last["pending"]["id"]) == reply


def test_a_retried_request_is_answered_again_and_acts_once(gm, campaign):
    award = {"who": "isa", "points": 1, "key": "first"}
    assert gm("award", **award) == gm("award", **award)
    assert gm.send("award", **award | {"points": 2})[0] == 409
    assert gm.send("award", who="nobody", points=1, key="second")[0] == 422
    assert gm("award", **award | {"key": "second"})["result"] == 2
    assert len(titles(campaign)) == 2


def test_a_retry_and_a_scene_both_outlive_the_server(tmp_path, server):
    ops.new_campaign("town", path := tmp_path / "a.campaign", 1).close()
    with serving(tmp_path, path) as first:
        gm = Program(first.links["GM"])
        gm("set_trait", name="isa", trait="pc", value="true", key="once")
        step = gm("ask", **ASKED)["pending"]
    with serving(tmp_path, path) as second:
        gm = Program(second.links["GM"])
        assert gm.send("set_trait", name="isa", trait="pc", value="true", key="once")[0] == 409
        assert gm.play_out(gm("answer", step=step["id"]))["action"] == 2


@pytest.mark.parametrize(
    ("name", "body", "status", "said"),
    [
        ("aks", b"{}", 404, 'Did you mean "ask"?'),
        ("ask", b"actor=isa", 422, "one JSON object"),
        ("ask", b"[" * 100_000, 422, "one JSON object"),
        ("ask", b'{"actor": "isa"}', 422, "ask needs target"),
        ("ask", b'{"actr": "isa"}', 422, 'Did you mean "actor"?'),
        ("ask", b'{"actor": "isa", "target": "orin vael"}', 422, "Orrin Vale"),
        ("ask", b'{"actor": "isa", "target": "pell", "dice": 99}', 422, "dice: "),
        ("say", b'{"actor": "isa", "target": "pell", "text": "\\ud800"}', 422, "JSON"),
        ("forecast", b'{"scheduler": "localhost"}', 422, "unknown argument"),
        ("run", b'{"policies": {"Pell": "mine.py"}}', 422, "unknown argument"),
        ("run", b'{"veto": [9999], "days": 1, "accept": true}', 422, "no event 9999"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_bad_request_is_told_why_and_changes_nothing(gm, campaign, name, body, status, said):
    answer = gm.post(name, body)
    assert answer[0] == status and said in answer[1]["error"]
    assert (titles(campaign), campaign.note_names("unfinished")) == ([], [])


def test_a_draft_keeps_its_vetoes_until_it_is_accepted(gm, campaign):
    vetoed = gm("run", days=2)["result"]["events"][0]["text"]
    assert gm("run", veto=[1])["result"]["vetoes"] == [1]
    gm("set_trait", name="tam", trait="notes", value="an edit")
    assert gm.send("run", veto=[2])[0] == 409
    accepted = gm("run", accept=True)["result"]
    assert vetoed not in [each["text"] for each in accepted["events"]]
    assert gm("overview")["result"]["day"] == 3


def test_the_solo_link_plays_only_what_it_lists(server, campaign_path):
    solo = Program(server.links["Solo play"])
    assert solo.send("start", game=str(campaign_path))[0] == 422
    begun = solo("start", game="orlo", seed=1)["result"]
    moved = solo.play_out(solo("do", move=begun["moves"][0]["key"]))["result"]
    assert begun["story"] and moved["moves"] != begun["moves"]
    assert solo("undo")["result"]["moves"] == begun["moves"]


@pytest.mark.skipif(not shutil.which("node"), reason="the example client needs node")
def test_the_example_client_plays_a_scene(server, gm, campaign):
    command = ["node", CLIENT, server.links["GM"], *ASKED.values()]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "You would have Orrin Vale" in printed and printed.endswith(("Won.\n", "Lost.\n"))
    assert len(titles(campaign)) == 1
