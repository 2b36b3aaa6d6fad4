"""A player's page on a phone, in headless Chromium."""

import re

import pytest
from serving import PHONE, broken_words, button, pair, start, take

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


def test_a_new_choice_starts_at_its_top(gm, open_page):
    page = open_page("Isa Quill", {"width": 390, "height": 220})
    pair(gm, "Isa Quill", "Pell")
    start(gm, "duel")
    turn = page.get_by_label("Your move")
    while not turn.locator(".option").count():
        take(gm.locator(".stage .turn :is([title^=Until], .option, form button)").first)
        page.wait_for_timeout(100)
    assert broken_words(page) == []
    assert turn.evaluate("(turn) => (turn.scrollTop = 999) && turn.scrollTop")
    take(turn.locator(".option").first)
    while not turn.locator(".question").count():
        take(gm.locator(".stage .turn :is([title^=Until], .option, form button)").first)
        page.wait_for_timeout(100)
    assert turn.evaluate("(it) => [it.scrollHeight > it.clientHeight, it.scrollTop]") == [True, 0]
    take(button(gm, "Take the scene back"))
