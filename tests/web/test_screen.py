"""The GM's screen, lived in."""

import pytest
from serving import button, find, pair, start, titles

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
