"""One campaign, played through commands, the browser, HTTP and MCP, comes out the same."""

import pytest
from programs import Program, assisting
from serving import button, fill_in, find, take, visit

from suasion import operations as ops

pytest.importorskip("mcp", reason="assistants need the mcp extra")
expect = pytest.importorskip("playwright.sync_api", reason="browser tests need playwright").expect

ASK = {"actor": "isa", "target": "tam", "act": "help refugees"}
CHOICES = ("press", "sway")
"""Isa's, whenever they are offered. Otherwise she does as is suggested."""
DEED = {"name": "isa", "act": "harm Silas", "witnesses": ["mara"]}
SECRET = {"teller": "odile", "secret": "pension"}
SPEECH = {"speaker": "mara", "goal": "down tools", "against": "silas"}
SLIP = {"name": "isa", "act": "harm Mara", "witnesses": ["everyone"]}


def by_commands(suasion, path):
    def run(command, *words):
        suasion(command, path, *words, input="\n" * 40)

    run("set", "isa", "wits", 4)
    run("ask", *ASK.values(), *(f"--choose=isa={each}" for each in CHOICES))
    run("deed", DEED["name"], DEED["act"], "--witness", *DEED["witnesses"])
    run("expose", *SECRET.values())
    run("crowd", "dockers", *(f"--{option}={value}" for option, value in SPEECH.items()))
    run("end", "day")
    run("run")
    run("run", "--veto", 1, "--accept")
    run("deed", SLIP["name"], SLIP["act"], "--witness", *SLIP["witnesses"])
    run("undo")


def chosen(step):
    offered = [each["key"] for each in step["options"]]
    return next((key for key in CHOICES if key in offered), step["suggested"])


def by_calls(call):
    """HTTP and MCP have the same names."""

    def play(name, /, **arguments):
        reply = call(name, **arguments)
        while step := reply.get("pending"):
            reply = call("answer", step=step["id"], answer=chosen(step))

    play("set_trait", name="isa", trait="wits", value="4")
    play("ask", **ASK)
    play("deed", **DEED)
    play("expose", **SECRET)
    play("speak", crowd="dockers", **SPEECH)
    play("end", span="day")
    play("run")
    play("run", veto=[1])
    play("run", accept=True)
    play("deed", **SLIP)
    play("undo")


def by_clicks(page, link):
    def do(act, first, given, label):
        typed = {name: v if isinstance(v, str) else ", ".join(v) for name, v in given.items()}
        fill_in(page, act, first, **typed)
        button(page, label).click()

    def play_out(tab, spends=True):
        """The screen gives a player no advice, so the step is only looked up as a program would."""
        turn = page.locator(f"{tab} .turn")
        turn.locator("header").wait_for()
        while step := Program(link)("pending")["pending"]:
            key = (
                "save"
                if step["topic"] == "effort" and not spends
                else step["options"] and chosen(step)
            )
            labels = {each["key"]: each["label"] for each in step["options"]}
            if not key:
                take(button(turn, "Roll"))
            elif key in labels:
                take(turn.locator(".option", has=page.get_by_text(labels[key], exact=True)))
            else:
                take(turn.locator(".advised"))
        take(button(turn, "Done"))

    def record(deed, said):
        do("Record a deed", "Did what", deed, "Record it")
        expect(page.locator(".today .side")).to_contain_text(said)

    find(page, "Isa")
    button(page, "Edit").click()
    page.get_by_label("Wits").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("saved", ignore_case=True)
    take(button(page, "Now"))
    do("Ask for something", "Who asks", ASK, "Ask")
    play_out(".today")
    record(DEED, "harm Silas")
    do("Expose a secret", "Who tells", SECRET, "Tell it")
    expect(page.locator(".today .side")).to_contain_text("Odile")
    take(button(page, "Speech"))
    for name, text in SPEECH.items():
        page.locator(f".split [name={name}]").fill(text)
    button(page, "Give the speech").click()
    play_out(".split", spends=False)
    page.locator(".clock summary").click()
    take(button(page, "End the day"))
    for label in ("Week", "Draft them", "Veto 1"):
        button(page, label).click()
    page.get_by_label("Vetoed").wait_for()
    button(page, "Accept 7 days").click()
    record(SLIP, "harm Mara")
    button(page, "Undo").click()
    expect(page.get_by_text("Undone: ")).to_be_visible()


def outcome(made, page):
    """Every fact, what the log tells, and the charts as the browser draws them."""
    visit(page, made["gm"], "Factions")
    charts = page.locator(".chart").evaluate_all("(all) => all.map((each) => each.title)")
    lines = page.locator("polyline").evaluate_all(
        "(all) => all.map((e) => e.getAttribute('points'))"
    )
    with ops.Campaign.open(made["path"]) as campaign:
        events = [event for entry in campaign.log() for event in entry.events]
        return {
            "actions": campaign.number,
            "told": [each.text for each in events if each.kind not in ("choice", "override")],
            "facts": campaign.world.facts(),
            "charts": charts,
            "lines": lines,
        }


def test_every_front_end_ends_in_the_same_state_with_the_same_charts(lobby, open_page, suasion):
    made = {way: lobby("start", seed=1)["result"] for way in ("commands", "browser", "HTTP", "MCP")}
    for each in made.values():
        suasion("set", each["path"], "isa", "pc", "true")
    by_commands(suasion, made["commands"]["path"])
    by_clicks(page := open_page(link := made["browser"]["gm"]), link)
    by_calls(Program(made["HTTP"]["gm"]))
    with assisting(made["MCP"]["path"]) as assistant:
        by_calls(assistant)

    expected = outcome(made.pop("commands"), page)
    assert expected["actions"] == 8
    story = " ".join(expected["told"])
    assert "Isa Quill works on Tam" in story and "chooses to harm Mara" not in story
    assert any("; day 1: " in each and "; day 9: " in each for each in expected["charts"])
    for way, each in made.items():
        found = outcome(each, page)
        for part in expected:
            assert found[part] == expected[part], (way, part)
