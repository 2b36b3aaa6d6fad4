"""The GM's screen, lived in."""

import re
from functools import partial

import pytest
from serving import PHONE, button, fill_in, find, pair, start, take, titles

from suasion.table import operations as ops

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need playwright").expect


def tap_twice(page, control):
    expect(control).to_be_enabled()
    box = control.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(200)
    expect(control).to_be_enabled()


def test_a_second_tap_neither_undoes_twice_nor_answers_the_next_panel(gm, open_page, campaign):
    for points in (1, 2, 3):
        with campaign.action(f"award {points}") as table:
            ops.award(table, "Pell", points)
    # Longer than at a table, since a busy machine stretches the time between the taps.
    page = open_page("GM", pause=1200)
    tap_twice(page, button(page, "Undo"))
    expect(page.get_by_text("Undone: award 3")).to_be_visible()
    assert titles(campaign) == ["award 1", "award 2"]

    def answers():
        return len(campaign.kept("unfinished scene on stage").scene.answers)

    pair(page, "Isa Quill", "Orrin Vale")
    start(page, "debate")
    first = page.locator(".people .turn :is(.option, form button)").first
    expect(first).to_be_enabled()
    before = answers()
    tap_twice(page, first)
    after = answers()
    assert after > before
    button(page, "Back a step").click()
    button(page, "Back a step").wait_for(state="detached")
    assert answers() == before
    expect(first).to_be_enabled()
    first.focus()
    for _ in range(2):
        page.keyboard.press("Enter")
        page.wait_for_timeout(200)
    expect(button(page, "Back a step")).to_be_enabled()
    assert answers() == after
    button(page, "Take the scene back").click()


def test_typing_a_third_name_finds_them_and_rolls_nothing(gm, campaign):
    find(gm, "Isa")
    find(gm, "Orrin")
    expect(gm.get_by_role("button", name="Roll d20")).to_be_focused()
    gm.keyboard.type("pell\n")
    expect(gm.get_by_label("Sheet")).to_contain_text("customs")
    assert titles(campaign) == []


def test_the_screen_opens_on_a_hook_which_is_put_off_and_then_played(gm, open_page, campaign):
    page = open_page("GM", tab="")
    hook = ops.hooks(campaign.world)[0]
    coming = page.get_by_label("Coming for the party")
    coming.locator("article", has_text=hook.text).get_by_text("Put off").click()
    expect(coming).not_to_contain_text(hook.text)
    page.get_by_label("Put off").get_by_text("Show 1").click()
    button(page.get_by_label("Put off"), "Play").click()
    expect(page.get_by_role("heading", name=hook.text)).to_be_visible()
    button(page, "Take the scene back").click()
    expect(page.get_by_label("Put off")).to_contain_text("back on day 8")


def test_a_council_a_promise_and_a_deed_come_from_their_forms(gm, campaign):
    choose = partial(fill_in, gm)
    button(gm, "Now").click()
    side = gm.locator(".today .side")
    choose(
        "Ask for something", "Who asks", actor="isa", target="tam", act="help Isa", offer="yacht"
    )
    button(gm, "Show odds").click()
    expect(side.get_by_role("alert")).to_contain_text('has no "yacht" to offer')
    choose("Ask for something", "Who asks", offer="", promise="help you")
    button(gm, "Show odds").click()
    expect(side).to_contain_text("A promise to ")

    typed = {"decider": "roe", "goal": "help Tam", "backers": "mara", "against": "silas"}
    choose("Hold a council", "Who decides", **typed)
    button(gm, "Show odds").click()
    expect(side).to_contain_text("to be granted")
    button(gm, "Hold it").click()
    button(gm, "Play on").click()
    expect(gm.locator(".today .turn")).to_contain_text("Captain Roe will")
    assert titles(campaign) == ["A council before Captain Roe: help Tam"]
    button(gm, "Undo").click()
    expect(gm.locator(".today .stage")).to_be_hidden()

    choose("Record a deed", "Did what", name="isa", act="harm Pell", witnesses="party")
    button(gm, "Record it").click()
    expect(side).to_contain_text("Isa Quill chooses to harm Pell")
    choose("Read the recap", "As seen by", viewers="wren")
    gm.keyboard.press("Enter")
    expect(gm.get_by_label("Recap")).to_contain_text(re.compile("by Wren Vale.*harmed Pell"))


def test_a_draft_is_redone_after_an_edit_with_its_vetoes_and_a_forecast_lapses(gm, campaign):
    draft = ops.draft_days(campaign, 2)
    draft.veto(1)
    ops.keep_draft(campaign, draft)
    button(gm, "Week").click()
    expect(gm.get_by_label("Vetoed")).to_contain_text(draft.vetoed[0].text)
    gm.get_by_label("Futures").fill("1")
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("region", name="Forecast")).to_contain_text("in 1 future")
    actor = draft.vetoed[0].says.slots["actor"]
    with campaign.begin("a new name") as action:
        ops.rename(campaign, action, actor, "Zebedee")
    expect(gm.get_by_label("Vetoed")).to_contain_text("Zebedee")
    expect(gm.get_by_role("region", name="Forecast")).to_contain_text("Play has gone on since")
    button(gm, "Restore").click()
    expect(gm.get_by_label("Vetoed")).to_be_hidden()
    button(gm, "Discard").click()
    expect(button(gm, "Discard")).to_be_hidden()
    assert ops.kept_draft(campaign) is None


def test_what_a_week_holds_for_the_party_is_waiting_once_it_is_accepted(gm, campaign):
    drafts = (ops.draft_days(campaign, days) for days in (7, 14, 28))
    draft = next(each for each in drafts if each.held)
    ops.keep_draft(campaign, draft)
    before = ops.hooks(campaign.world)
    take(button(gm, "Week"))
    expect(gm.get_by_label("For the party", exact=True)).to_contain_text(draft.held[0].text)
    button(gm, f"Accept {draft.days} days").click()
    held = next(hook for hook in draft.hooks if hook not in before)
    expect(gm.get_by_label("Coming for the party")).to_contain_text(held.text)
    expect(gm.get_by_label("Storylines")).to_contain_text("week ")


def test_on_a_phone_a_scene_comes_into_view_and_a_question_is_not_logged(gm, campaign):
    gm.set_viewport_size(PHONE)
    take(button(gm, "Now"))
    fill_in(gm, "Who can reach someone?", "Whom", target="tam")
    button(gm, "Show").click()
    expect(gm.locator(".today .side")).to_contain_text("Tam is loyal to Mother Ash")
    fill_in(gm, "Roll for Sway", "On whom", actor="isa", target="tam")
    button(gm, "Begin").click()
    expect(gm.locator(".today .question")).to_be_in_viewport()
    take(button(gm, "Take the scene back"))
    fill_in(gm, "Tempt someone", "With what", name="tam", thing="gin")
    button(gm, "Tempt them").click()
    expect(gm.locator(".today .turn")).to_contain_text("Nothing comes of it")
    assert titles(campaign) == []


def test_a_crowds_panels_go_with_an_undo_or_a_change_of_speaker(gm, campaign):
    take(button(gm, "Speech"))
    crowd = gm.get_by_label("The crowd")
    button(gm, "Roll its reaction").click()
    expect(crowd).to_contain_text("How they take Mara Voss")
    gm.get_by_label("Speaker").fill("silas")
    gm.get_by_label("Speaker").blur()
    expect(crowd).to_be_empty()
    button(gm, "Sway it").click()
    expect(crowd).to_contain_text("Union hands")
    assert titles(campaign)[-1] == "Silas Crane works on Dockers"
    button(gm, "Undo").click()
    expect(crowd).to_be_empty()
    expect(gm.locator(".split .stage")).to_be_hidden()
