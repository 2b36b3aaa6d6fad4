"""A player's page on a phone, in headless Chromium."""

import re

import pytest
from programs import Program
from serving import PHONE, broken_words, button, take

from suasion import operations as ops

expect = pytest.importorskip("playwright.sync_api").expect


def test_the_whole_story_can_be_read_and_large_text_breaks_no_word(campaign, open_page):
    for number in range(45):
        with campaign.action("a remark") as table:
            ops.say(table, "Pell", "Isa", f"Bell {number} rang.")
    page = open_page("Isa Quill", PHONE)
    for tab in ("You", "People", "Story"):
        take(button(page, tab))
        assert broken_words(page) == []
    told = page.locator(".card .event").all_inner_texts()
    take(button(page, "Earlier"))
    told = page.locator(".card .event").all_inner_texts() + told
    assert re.findall(r"Bell (\d+)", str(told)) == [*map(str, range(45))]
    expect(button(page, "Earlier")).to_have_count(0)
    button(page, "Later").click()
    expect(page.get_by_text("Bell 44 rang.").last).to_be_visible()


def test_a_new_choice_starts_at_its_top(lobby, open_page):
    gm = Program((made := lobby("start", seed=1)["result"])["gm"])
    gm("set_trait", name="isa", trait="pc", value="true")
    screen = open_page(made["gm"], tab="Players")
    link = screen.get_by_role("region", name="Isa Quill").get_by_role("link").inner_text()
    page = open_page(link, {"width": 390, "height": 220})
    gm("duel", actor="isa", target="pell", act="help Isa")
    turn = page.get_by_label("Your move")
    turn.locator(".question").wait_for()
    assert broken_words(page) == []
    assert turn.evaluate("(turn) => (turn.scrollTop = 999) && turn.scrollTop")
    take(turn.locator("button").first)
    assert turn.evaluate("(it) => [it.scrollHeight > it.clientHeight, it.scrollTop]") == [True, 0]


def test_the_page_follows_the_readers_text_size_and_tells_no_runner_up(campaign, open_page):
    with campaign.action("a request") as table:
        table.onlookers = ("Isa Quill",)
        table.play(ops.ask(table, "Silas", "Pell", "help Silas"))
    assert any(event.open_reasons.runner_up for event in table.events)
    page = open_page("Isa Quill", PHONE)
    expect(page.locator(".event .why").first).to_be_visible()
    expect(page.get_by_role("log")).not_to_contain_text("Runner-up")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(page.locator(".event:not(.roll)").first).to_have_css("font-size", "30px")
