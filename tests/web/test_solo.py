"""Solo play in headless Chromium."""

from pathlib import Path

import pytest
from serving import LAPTOP, PHONE, broken_words, button, fits, take

from suasion import operations as ops

expect = pytest.importorskip("playwright.sync_api").expect
HERO = "characters: [{name: Kit Vane, concept: a courier}]"


@pytest.fixture
def solo(open_page):
    """The solo link's page, with no game left in hand by another test."""

    def opened(size=LAPTOP):
        page = open_page("Solo play", size)
        if button(page, "Leave").is_visible():
            button(page, "Leave").click()
        page.get_by_text("Choose an evening").wait_for()
        return page

    return opened


def type_in(page, line):
    page.get_by_label("Or type").fill(line)
    take(button(page, "Do it"))


def test_a_solo_scenario_is_played_to_its_end_and_survives_a_reload(solo):
    page = solo(PHONE)
    page.get_by_role("button", name="Last Train from Orlo").click()
    clock, move = page.get_by_role("heading", level=1), page.get_by_label("Your move")
    move.wait_for()
    first = clock.inner_text()
    while clock.inner_text() == first:
        take(move.locator(".option").last)
    later = clock.inner_text()
    assert fits(page)
    page.reload()
    expect(clock).to_have_text(later, use_inner_text=True)
    button(page, "Undo").click()
    expect(clock).not_to_have_text(later, use_inner_text=True)
    button(page, "Notes").click()
    expect(page.locator(".notes").first).to_contain_text("Emil")
    button(page, "Story").click()
    move.get_by_label("Or type").fill("let's head over to the station")
    button(page, "Do it").click()
    expect(clock).to_contain_text("Station")
    while not button(page, "Another game").is_visible():
        take(move.locator(".option").last)
    with page.expect_download() as journal:
        button(page, "Keep a journal").click()
    assert "Orlo" in Path(journal.value.path()).read_text()
    button(page, "The same over").click()
    expect(clock).to_have_text(first, use_inner_text=True)
    button(page, "Leave").click()
    expect(page.get_by_text("a campaign in a harbor town")).to_be_visible()


def test_a_character_is_made_or_brought_in_and_begins_a_campaign(solo, tmp_path):
    page = solo(PHONE)
    page.get_by_label("Evenings").fill("2")
    page.get_by_text("a campaign in a town made up").click()
    page.get_by_label("Name of someone new").fill("Nell")
    button(page, "Begin").click()
    expect(page.get_by_text("You are Nell")).to_be_visible()
    expect(page.get_by_text("Evening 1")).to_be_visible()
    page.locator("section.turn .options button").first.click()
    expect(page.get_by_text("Objective: ")).to_be_visible()
    assert broken_words(page) == []
    expect(page.get_by_text("Objective: ")).to_be_in_viewport()
    take(page.locator(".option", has_text="Give up for tonight"))
    expect(page.get_by_label("Your move")).to_contain_text("Evening 2")
    button(page, "Leave").click()
    (file := tmp_path / "kit.yaml").write_text(HERO)
    page.get_by_text("a campaign in a harbor town").click()
    page.get_by_text("Who will you be?").wait_for()
    page.locator("input[type=file]").set_input_files(file)
    button(page, "Sheets").click()
    expect(page.locator(".card h2")).to_contain_text("Kit Vane")


def test_all_that_a_terminal_takes_can_be_typed_and_a_second_tab_keeps_up(solo, open_page):
    page, other = solo(), open_page("Solo play")
    page.get_by_label("Seed").fill("11")
    page.get_by_text("Last Train from Orlo").last.click()
    story = page.get_by_role("log")
    expect(other.get_by_role("log").locator(".told-lesson code").first).to_have_text("notes")
    type_in(page, "is it raining?")
    expect(story.locator(".told-lesson").last).to_contain_text("oracle")
    type_in(page, "let's head over to the station")
    expect(story).to_contain_text("Taken as: ")
    expect(other.get_by_role("heading", level=1)).to_contain_text("Station")
    type_in(other, "oops")
    expect(page.get_by_role("heading", level=1)).not_to_contain_text("Station")
    type_in(page, "1")
    type_in(page, "why")
    expect(story.locator(".told-answer").first).to_be_visible()
    type_in(page, "help soak")
    expect(page.locator(".stack .told-lesson")).to_contain_text("A duel is a fight with words")
    button(page, "Journal").click()
    with page.expect_download() as journal:
        button(page, "Download").click()
    assert journal.value.suggested_filename == "journal-11.md"
    button(other, "Leave").click()
    expect(page.get_by_text("Go on with Last Train from Orlo").first).to_be_visible()


def test_every_unfinished_game_is_listed(solo, campaign_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(campaign_path.parent))
    for seed in range(6):
        game = ops.start_game("lantern", seed=seed)
        game.do(game.situation().intentions[0].key)
        game.save.close()
    page = solo()
    page.get_by_text("unfinished games").click()
    expect(page.get_by_text("Go on with The Ninth Lantern")).to_have_count(6)
