"""Slips, interruptions and second thoughts, in headless Chromium."""

import tomllib
from pathlib import Path

import pytest
from serving import PHONE, button, find, pair, play_out, start, take, titles

from suasion.npcs.graph.states import Guise
from suasion.table.scenes.meeting import meet

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need playwright").expect

ROOT = Path(__file__).parents[2]


def test_every_script_and_style_is_installed_with_the_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    listed = project["tool"]["setuptools"]["package-data"]
    for path in (ROOT / "ui" / "web").rglob("*.*"):
        if path.suffix not in (".py", ".pyc"):
            package = ".".join(("suasion", *path.parent.relative_to(ROOT).parts))
            assert any(map(path.match, [*listed["*"], *listed.get(package, ())])), path


def test_nothing_typed_on_a_sheet_is_lost(gm, suasion, campaign):
    find(gm, "Pell")
    button(gm, "Edit").click()
    notes = gm.get_by_label("Notes")
    notes.fill("likes")
    expect(gm.get_by_text("Not saved yet")).to_be_visible()
    notes.press("End")
    suasion("set", campaign.path, "Pell", "wits", "5")
    expect(gm.get_by_label("Wits")).to_have_value("5")
    gm.keyboard.type(" tea")
    gm.on("dialog", lambda warning: warning.accept())
    gm.reload()
    button(gm, "Pell").click()
    button(gm, "Edit (not saved)").click()
    expect(notes).to_have_value("likes tea")
    take(button(gm, "Done editing"))
    campaign.refresh()
    pell = campaign.world.sheet("Pell")
    assert (pell.notes, pell.attribute("wits")) == ("likes tea", 5)
    button(gm, "Edit").click()
    notes.fill("no he does not")
    button(gm, "Discard").click()
    button(gm, "Edit").click()
    expect(notes).to_have_value("likes tea")


def test_a_scene_outlasts_a_note_and_stops_at_once_for_more(gm, open_page, suasion, campaign):
    isa, wren = open_page("Isa Quill", PHONE), open_page("Wren Vale", PHONE)
    pair(gm, "Isa Quill", "Orrin Vale")
    start(gm, "duel")
    expect(isa.get_by_role("log")).to_contain_text("presses Orrin Vale")
    suasion("set", campaign.path, "orrin", "wits", "1")
    expect(gm.locator(".stage").first).to_contain_text("Another command changed Orrin Vale")
    expect(isa.get_by_label("Your move")).to_contain_text("That scene was taken back")
    expect(wren.get_by_label("Your move")).to_be_hidden()
    take(button(isa, "OK"))
    take(button(gm, "Done"))
    start(gm, "duel")
    suasion("set", campaign.path, "orrin", "notes", "likes tea")
    play_out(gm)
    assert titles(campaign)[-1].startswith("Isa Quill would have Orrin Vale")
    assert campaign.world.sheet("Orrin Vale").notes == "likes tea"


def test_a_mistyped_goal_for_a_speech_gets_the_near_miss_and_no_odds(gm):
    button(gm, "Speech").click()
    gm.get_by_label("Goal").fill("strik")
    button(gm, "Show odds").click()
    expect(gm.locator("form").get_by_role("alert")).to_contain_text('Did you mean "strike"?')
    expect(gm.get_by_label("The crowd")).to_be_hidden()


def test_a_player_lists_whom_it_has_met_and_nobody_hidden(gm, open_page, suasion, campaign):
    # One who has feelings about her has heard of her.
    suasion("set", campaign.path, "Isa", "destroy", "intimacy", "Mara Voss")
    suasion("set", campaign.path, "Mara Voss", "hidden", "true")
    suasion("react", campaign.path, "Pell", "Isa")
    isa = open_page("Isa Quill", PHONE)
    button(isa, "People").click()
    expect(isa.locator(".title b")).to_have_text(["Brother Anselm", "Pell", "Wren Vale"])
    button(isa, "Everyone").click()
    expect(isa.get_by_role("listbox")).to_contain_text("Captain Roe")
    expect(isa.get_by_role("listbox")).not_to_contain_text("Mara Voss")
    suasion("react", campaign.path, "Mara", "Isa")
    expect(isa.locator(".title b", has_text="Mara Voss")).to_have_count(1)
    suasion("undo", campaign.path)
    expect(isa.locator(".title b", has_text="Mara Voss")).to_have_count(0)


def test_the_gm_finds_slips_personas_and_factions_or_lists_everyone(gm, campaign):
    for typed, concept in (("sials", "Silas Crane"), ("zq-pers", "Orrin Vale")):
        find(gm, typed)
        expect(gm.get_by_label("Sheet")).to_contain_text(concept)
        take(button(gm, "Clear"))
    find(gm, "the eels")
    expect(gm.get_by_label("Faction", exact=True)).to_have_value("the Eels")
    button(gm, "Everyone").click()
    listed = gm.get_by_role("listbox").locator("b").all_inner_texts()
    assert set(listed) > set(campaign.world.names())


def test_a_revoked_link_shuts_the_open_page_and_a_new_one_works(gm, open_page, suasion, campaign):
    suasion("set", campaign.path, "Tam", "pc", "true")
    button(gm, "Players").click()
    card = gm.get_by_role("region", name="Tam")
    old = card.get_by_role("link").inner_text()
    tam = open_page(old)
    expect(card).to_contain_text("connected")
    button(card, "Copy").click()
    gm.get_by_label("Give a character").press("ControlOrMeta+V")
    expect(gm.get_by_label("Give a character")).to_have_value(old)
    button(card, "QR code").click()
    expect(card.get_by_role("img", name="QR code")).to_be_visible()
    take(button(card, "Revoke"))
    expect(tam.get_by_role("main")).to_have_text(
        "This link does not open anything. Ask the GM for a new one."
    )
    expect(card).to_contain_text("away")
    assert gm.request.get(old).status == 403
    anew = open_page(card.get_by_role("link").inner_text())
    expect(anew.get_by_role("heading", level=1)).to_contain_text("Tam")


def test_one_met_under_a_persona_is_not_listed_by_their_true_name(open_page, campaign):
    with campaign.action("Masked") as table:
        table.world.put(Guise("Orrin Vale", "zq-persona"))
        table.play(meet(table, "Orrin Vale", "Isa Quill"))
        table.play(meet(table, "Pell", "Isa Quill"))
    isa = open_page("Isa Quill", PHONE)
    button(isa, "People").click()
    expect(isa.locator(".title b")).to_have_text(
        ["Brother Anselm", "Mara Voss", "Pell", "Wren Vale"]
    )
