"""An evening at the table, in headless Chromium."""

import re
from pathlib import Path

import pytest
from attrs import evolve
from serving import PHONE, button, find, fits, pair, play_out, press_on, start, take, titles

from suasion.npcs.graph.ties import Impression, Trait
from suasion.npcs.terms.reaction import attitude
from suasion.table.odds.exact import reaction_odds

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need playwright").expect

ROSTER = Path(__file__).parents[2] / "examples" / "cast" / "roster.csv"
MARKUP = "<img src=x onerror=alert(1)> {{ 6 * 7 }} `${6 * 7}` </script>"


def test_a_reaction_takes_three_actions_and_explains_each_modifier(gm, campaign):
    pair(gm, "Silas Crane", "Mara Voss")
    card = gm.get_by_label("Reaction")
    for what, _ in reaction_odds(campaign.world, "Mara Voss", "Silas Crane").parts:
        expect(card).to_contain_text(what, ignore_case=True)
    card.get_by_role("button", name="Roll d20").click()
    expect(card).to_contain_text("rolled")
    campaign.refresh()
    felt = attitude(campaign.world, "Mara Voss", "Silas Crane")
    expect(card.get_by_role("status")).to_contain_text(felt, ignore_case=True)


@pytest.mark.parametrize("actor", ["Isa Quill", "Silas Crane"])
def test_every_kind_of_scene_reaches_its_first_roll_within_five_actions(gm, actor):
    # The reaction that opens a scene is a roll too, but is not counted as one here.
    rolls = gm.locator(".stage .event").filter(has_text=re.compile(f"{actor} rolls|is quicker"))
    pair(gm, actor, "Hob Tarrow")
    for way in ("sway", "debate", "duel"):
        start(gm, way)
        actions = 3
        while not rolls.count():
            press_on(gm)
            actions += 1
        assert actions <= 5, way
        take(button(gm, "Take the scene back").or_(button(gm, "Done")))


def test_a_whole_session_from_first_meeting_to_the_next_week(gm, campaign):
    pair(gm, "Silas Crane", "Hob Tarrow")
    start(gm, "debate")
    expect(gm.locator(".option.advised")).to_contain_text("Suggested")
    expect(gm.locator(".option.advised .why")).not_to_be_empty()
    take(gm.locator(".option:not(.advised)").first)
    expect(gm.get_by_role("log").first).to_contain_text("The GM chooses for Silas Crane")
    play_out(gm)
    button(gm, "Done").click()

    button(gm, "Speech").click()
    button(gm, "Show odds").click()
    expect(gm.get_by_label("The crowd")).to_contain_text("to win half of Dockers")
    gm.get_by_label("Appealing to").dispatch_event("change", {"bubbles": True})
    expect(gm.get_by_label("The crowd")).to_be_empty()
    button(gm, "Give the speech").click()
    crowd = gm.get_by_label("The crowd")
    expect(gm.locator(".split .option.advised")).to_be_focused()
    gm.keyboard.press("Enter")
    expect(crowd.get_by_text("Round 1")).to_have_count(2)
    expect(crowd.get_by_text("Round 2")).to_have_count(0)
    button(gm, "Play on").click()
    expect(crowd.get_by_text("Round 4")).to_have_count(2)
    expect(crowd).to_contain_text("of 400 are won")
    expect(gm.get_by_label("As it stands")).to_contain_text("strike")
    button(gm, "Read the crowd").click()
    expect(gm.get_by_role("heading", name="Mara Voss reads Dockers")).to_be_visible()
    button(gm, "Take the scene back").click()

    button(gm, "Week").click()
    button(gm, "Draft them").click()
    vetoable = gm.locator(".happening").filter(has=button(gm, "Veto 1"))
    first = vetoable.locator("p").evaluate("(p) => p.firstChild.textContent")
    support = gm.get_by_label("Support")
    expect(support).to_contain_text(re.compile(r"Dockers' Union, among Dockers.*\d+% to \d+%"))
    before = re.search(r"Union, among Dockers\D*(\d+%)", support.inner_text())[1]
    button(gm, "Why 1").click()
    expect(gm.locator(".reasons")).to_contain_text("Why:")
    button(gm, "Veto 1").click()
    expect(gm.get_by_label("Vetoed")).to_contain_text(first.rstrip("."))
    assert len(titles(campaign)) == 2
    gm.reload()
    expect(gm.get_by_label("Vetoed")).to_contain_text(first.rstrip("."))
    button(gm, "Accept 7 days").click()
    expect(gm.locator(".clock")).to_contain_text("Day 8")
    campaign.refresh()
    assert first not in [event.text for entry in campaign.log() for event in entry.events]

    button(gm, "Factions").click()
    history = gm.get_by_role("region", name="Dockers' Union").get_by_role("img")
    expect(history).to_have_attribute("aria-label", re.compile(f"; day 1: {before}; .*day 8: "))
    start_of_axis = history.get_attribute("aria-label").split(";")[0].capitalize()
    expect(gm.get_by_role("region", name="Dockers' Union")).to_contain_text(start_of_axis)

    button(gm, "Log").click()
    expect(gm.locator(".entry")).to_have_count(3)
    expect(gm.locator(".entry").first).to_contain_text("Events on days 1 to ")
    expect(gm.locator(".entry .faces")).to_have_count(0)
    take(button(gm, "Undo the last 2"))
    take(button(gm, "Keep them"))
    assert "7 days pass" in titles(campaign)
    button(gm, "Undo the last 2").click()
    button(gm, "Undo 2 actions").click()
    expect(gm.locator(".clock")).to_contain_text("Day 1")
    assert titles(campaign) == [
        "Silas Crane would have Hob Tarrow say where the strike fund is kept"
    ]
    button(gm, "Redo").click()
    expect(gm.locator(".entry")).to_have_count(2)


def test_the_graph_filters_by_tie_faction_and_distance(gm):
    def shown(*names):
        expect(gm.locator(".graph .node")).to_have_count(len(names))
        labels = gm.locator(".graph .node").evaluate_all("(all) => all.map((n) => n.ariaLabel)")
        assert sorted(labels) == sorted(names)

    gm.get_by_label("Tie", exact=True).select_option("hates")
    shown("Hob Tarrow", "the Watch")
    gm.get_by_label("Tie", exact=True).select_option("")
    button(gm, "the Eels").click()
    shown("the Eels", "Mother Ash", "Tam", "zq-lurker")
    gm.get_by_label("Faction", exact=True).select_option("")
    button(gm, "Isa Quill").click()
    gm.get_by_label("Distance from Isa Quill").select_option("1")
    shown("Isa Quill", "Mara Voss", "refugees")


def test_a_sheet_and_its_ties_are_edited_and_a_bad_value_changes_nothing(gm, campaign):
    find(gm, "customs")
    button(gm, "Edit").click()
    gm.get_by_label("Wits").fill("5")
    gm.get_by_label("Valor").fill("9")
    button(gm, "Save").click()
    expect(gm.get_by_label("Valor").and_(gm.locator(":invalid"))).to_be_focused()
    assert titles(campaign) == []
    gm.get_by_label("Valor").fill("4")
    button(gm, "Remove craves gin").click()
    button(gm, "Add a feeling").click()
    gm.get_by_label("Toward").last.select_option("Wren Vale")
    gm.get_by_label("Feelings").get_by_label("Known to").last.select_option("Tam")
    take(button(gm, "Done editing"))
    campaign.refresh()
    pell = campaign.world.sheet("Pell")
    assert (pell.attribute("wits"), pell.virtue("valor")) == (5, 4)
    assert sorted(map(str, campaign.world.traits("Pell"))) == [
        "fears Orrin Vale",
        "loves Wren Vale",
    ]
    assert campaign.world.between(Trait, "Pell", "Wren Vale")[0].known_by == ("Tam",)


def test_a_dropped_roster_joins_the_cast_and_bad_or_huge_files_do_not(gm, campaign):
    def drop(name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        gm.get_by_label("Add people").locator("[type=file]").set_input_files(file)

    report = gm.get_by_label("Add people").get_by_role("status")
    drop("bad.csv", b"name,willpower\nNell,99\n")
    expect(report).to_contain_text(re.compile(r"Nothing was added\.bad\.csv:row 2"))
    drop("huge.csv", b"x" * 2**23)
    expect(gm.get_by_role("alert").filter(has_text="8 MB")).to_be_visible()
    assert titles(campaign) == []
    odile = campaign.world.sheet("Odile Fenn")
    drop("roster.csv", ROSTER.read_bytes())
    expect(report).to_contain_text("3 newcomers")
    expect(button(gm, "Lucan Dray")).to_be_visible()
    campaign.refresh()
    assert evolve(campaign.world.sheet("Odile Fenn"), imported="") == odile


def test_it_all_works_by_keyboard(gm):
    def press(*keys):
        for key in keys:
            gm.keyboard.press(key)

    press("/", *"isa", "Enter")
    expect(gm.get_by_label("Sheet")).to_contain_text("a ship's advocate")
    press("/", *"orirn", "Enter")
    expect(gm.get_by_role("button", name="Roll d20")).to_be_focused()
    press("Enter")
    expect(gm.get_by_label("Reaction")).to_contain_text("rolled")
    gm.locator("[data-way=sway]").focus()
    press("Enter")
    expect(button(gm, "Roll")).to_be_focused()
    press(*"=4", "Enter")
    expect(gm.get_by_role("log").first).to_contain_text(re.compile(r"Isa Quill rolls .*: 4 succ"))
    press(gm.get_by_role("button", name="Let it go").get_attribute("data-key"))
    expect(button(gm, "Done")).to_be_focused()
    press("Enter")
    button(gm, "Pell").focus()
    reached = set()
    for arrow in ("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"):
        press(arrow)
        reached.add(gm.locator(".node:focus").get_attribute("aria-label"))
    assert len(reached) > 1
    button(gm, "Tam").press("Enter")
    expect(gm.get_by_label("Sheet")).to_contain_text("a boatman's boy")


def test_a_players_choice_and_dice_arrive_at_the_gms_screen(gm, open_page, campaign):
    isa, wren = open_page("Isa Quill", PHONE), open_page("Wren Vale", PHONE)
    pair(gm, "Mara Voss", "Isa Quill")
    start(gm, "debate")
    button(gm, "Play on").click()
    expect(gm.locator(".whose").first).to_have_text("Waiting for Isa Quill's player")
    move, log = isa.get_by_label("Your move"), gm.get_by_role("log").first
    move.get_by_role("button", name="Channel").click()
    expect(log).to_contain_text("Isa Quill spends 1 Willpower to channel")
    expect(isa.locator(".top")).to_contain_text("5/6")
    move.get_by_label("Or type the faces").fill("11")
    button(isa, "Use these").click()
    expect(move.get_by_role("alert")).to_contain_text("give a face from 1 to 10 for each")
    move.get_by_label("Or type the faces").fill("=0")
    button(isa, "Use these").click()
    expect(move).to_contain_text("Capitulate")
    assert fits(isa)
    expect(wren.get_by_label("Your move")).to_be_hidden()
    expect(wren.get_by_role("log")).to_be_empty()
    isa.reload()
    move.get_by_role("button", name="Capitulate").click()
    expect(log).to_contain_text("Isa Quill Capitulates")
    play_out(gm)
    assert titles(campaign) == ["Mara Voss would have Isa Quill stand with the strikers"]


def test_nothing_sent_to_a_player_holds_a_planted_secret(gm, open_page, server, suasion, campaign):
    def recorded(into):
        def prepare(page):
            page.on("response", into.append)
            page.on("websocket", lambda socket: socket.on("framereceived", into.append))

        return prepare

    def text_of(sent):
        whole = (
            each if isinstance(each, str) else f"{each.headers} {each.text()}" for each in sent
        )
        return "\n".join(whole)

    def look_everywhere():
        for tab in ("You", "Story", "People"):
            take(button(isa, tab))
        for name in ("Orrin Vale", "Wren Vale", "Silas Crane", "Pell", "Brother Anselm"):
            find(isa, name)
            expect(isa.get_by_role("heading", name=name)).to_be_visible()
        take(button(isa, "Now"))

    to_isa, to_gm = [], []
    gm.close()
    isa, gm = (
        open_page("Isa Quill", PHONE, recorded(to_isa)),
        open_page("GM", prepare=recorded(to_gm)),
    )
    for actor, target, way in [
        ("Silas Crane", "Pell", "debate"),
        ("Isa Quill", "Orrin Vale", "debate"),
        ("Orrin Vale", "Isa Quill", "duel"),
    ]:
        pair(gm, actor, target)
        start(gm, way)
        play_out(gm)
        take(button(gm, "Done"))
    for name in ("Wren Vale", "Isa Quill"):
        take(button(gm, "Clear"))
        button(gm, name).click()
    expect(gm.get_by_label("Sheet")).to_contain_text("zq-note-on-isa")
    look_everywhere()

    seen = text_of(to_isa)
    assert "Anselm has not prayed" in seen and "Isa Quill urges Orrin Vale" in seen
    assert re.findall(r"zq-[\w-]+", seen) == []
    assert all(server.links[other].split("/")[3] not in seen for other in ("GM", "Wren Vale"))
    planted = set(re.findall(r"zq-[\w-]+", campaign.path.with_suffix(".yaml").read_text()))
    assert set(re.findall(r"zq-[\w-]+", text_of(to_gm))) == planted

    suasion("expose", campaign.path, "Pell", "bribe", "--to", "Isa")
    expect(isa.get_by_role("log")).to_contain_text("zq-secret")


def test_the_terminal_and_the_browser_share_a_campaign(gm, suasion, campaign):
    button(gm, "Pell").click()
    suasion("set", campaign.path, "Pell", "willpower", "8")
    expect(gm.get_by_label("Sheet")).to_contain_text("Willpower 8/8")
    button(gm, "Tam").click()
    start(gm, "sway")
    suasion("set", campaign.path, "Tam", "willpower", "7")
    expect(gm.locator(".stage").first).to_contain_text("Another command changed Tam")
    campaign.refresh()
    assert campaign.world.sheet("Tam").willpower == 7
    assert not campaign.world.get(Impression, "Tam", "Pell")


def test_names_and_notes_stay_text_and_a_new_player_gets_a_link(gm, open_page):
    gm.on("dialog", lambda _: pytest.fail("markup ran"))
    gm.get_by_label("A walk-on's name").fill(MARKUP)
    button(gm, "Add").click()
    button(gm, "Edit").click()
    gm.get_by_label("Notes").fill(f"[draft] {MARKUP}")
    button(gm, "Done editing").click()
    expect(gm.get_by_label("Sheet")).to_contain_text(f"[draft] {MARKUP}")
    button(gm, "Players").click()
    gm.get_by_label("Give a character to a player").fill(MARKUP)
    button(gm, "Make a link").click()
    player = open_page(gm.locator(".link", has_text=MARKUP).get_by_role("link").inner_text())
    expect(player.get_by_role("heading", level=1)).to_contain_text(MARKUP)
    assert player.locator("img").count() == gm.locator("img").count() == 0
    button(gm, "Undo").click()
    expect(player.get_by_role("main")).to_have_text(re.compile("^This link does not open anything"))


def test_every_tab_of_the_gms_fits_a_phone(gm):
    gm.set_viewport_size(PHONE)
    find(gm, "Isa")
    find(gm, "Orrin")
    gm.locator("[data-way=duel]").wait_for()
    for tab in ("Now", "Speech", "Week", "Factions", "Log", "Players", "People"):
        assert fits(gm), tab
        take(button(gm, tab))
