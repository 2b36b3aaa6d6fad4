"""Writing up a world through the GM's forms."""

import pytest
from serving import PHONE, button, fits, take, titles

from suasion.table import operations as ops
from suasion.ui.web.gm.forms.sentences import block_of, rows_of, sentences
from suasion.ui.web.gm.forms.values import COINED, controls_of, fates, fields_of, rebased, today

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need playwright").expect

BLANKS = {
    "character": ["Pell", "Tam"],
    "faction": ["the Eels", "Dockers' Union"],
    "item": ["net"],
    "secret": ["bribe"],
    "office": ["Reeve"],
    "place": ["the mill"],
    "event": ["the fair"],
    "tag": ["wounded"],
}


@pytest.mark.parametrize("world", ops.bundled_worlds())
def test_every_form_sent_back_as_it_is_shown_changes_nothing(world, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with ops.Campaign.open(ops.start_from_world(world, seed=1)) as campaign:
        table = campaign.begin("the same").table
        for kind in ops.ENTRY_KINDS:
            for name in ops.entries(table.world, kind):
                fields = fields_of(controls_of(kind), today(table.world, kind, name))
                filled_in = (
                    "attributes",
                    "virtues",
                    "willpower_",
                    "dominance",
                    "secrets",
                    "hidden",
                )
                sent = {k: v for k, v in fields.items() if not k.startswith((*filled_in, COINED))}
                ops.edit_entry(table, kind, name, sent)
                assert not table.events, name


@pytest.mark.parametrize(("kind", "key"), [("effects", "effects"), ("conditions", "when")])
def test_every_sentence_is_accepted_and_shown_again_as_it_was_picked(campaign, kind, key):
    def filled(blank, at):
        some = blank.get("options") or BLANKS.get(blank.get("suggests") or blank.get("of", "-")[0])
        return some[at % len(some)] if some else 2

    action = campaign.begin("each sentence")
    ops.add_entry(table := action.table, "item", "net")
    ops.add_entry(table, "office", "Reeve")
    for number, each in enumerate(sentences(kind)):
        if each.says == "It is now so that {event}" or (kind == "conditions" and not number):
            continue
        blanks = [filled(blank, at) for at, blank in enumerate(each.blanks)]
        block = block_of(kind, key, [{"says": number, "blanks": blanks}])
        wants = [{"act": "help Tam", **block}, {"act": "harm Tam", "name": "the fair"}]
        ops.edit_entry(table, "character", "Pell", {"wants": wants})
        [row] = rows_of(kind, key, ops.entry(table.world, "character", "Pell")["wants"][0])
        assert (row["says"], [*map(str, row["blanks"])]) == (number, [*map(str, blanks)]), each.says
    action.abandon()


def test_a_want_that_is_won_is_marked_so_in_its_form(campaign):
    with campaign.action("play") as table:
        ops.edit_entry(
            table,
            "character",
            "Tam",
            {"wants": [{"act": "harm Pell"}, {"act": "help Tam", "of": "Pell"}]},
        )
        ops.deed(table, "Pell", "help Tam")
    assert fates(campaign.world, "Tam") == ["", "Done on day 1."]


def test_a_form_says_what_its_words_are_taken_to_do(campaign):
    wants = [{"act": "harm Pell", "text": text} for text in ("poison Pell", "outwit Pell")]
    with campaign.action("edit") as table:
        ops.edit_entry(table, "character", "Tam", {"wants": wants})
    known, unknown = fates(campaign.world, "Tam")
    assert known.startswith("Taken to mean: Pell is wounded.")
    assert unknown.startswith("These words fit no known deed")


def test_a_list_keeps_what_play_did_to_it_while_it_was_being_edited():
    was, typed, now = ["ring", "key", "map"], ["ring", "key", "seal"], ["key", "map", "coin"]
    assert rebased(was, typed, now) == ["key", "seal", "coin"]


def control(within, label):
    return within.get_by_label(label, exact=True).and_(within.page.locator("input, select"))


def name_new(within, label, kind, name):
    control(within, label).select_option(label=f"A new {kind}…")
    control(within, label).fill(name)
    control(within, label).press("Enter")


def test_a_faction_is_written_up_on_a_phone_mended_renamed_and_retired(open_page, campaign):
    gm = open_page("GM", PHONE, tab="World")
    form = gm.locator(".entry-form")
    button(gm.get_by_label("Kinds"), "Factions").click()
    button(gm, "New faction").click()
    control(form, "Name").fill("Pell")
    name_new(form, "Leader", "person", "Old Nan")
    button(form, "Add to the agenda").click()
    control(form, "Who is to do it").select_option("Tam")
    control(form, "What it amounts to").select_option("help")
    control(form, "Whom or what").first.select_option("Old Nan")
    control(form, "Add: What follows").select_option(label="Whoever asked gets an item")
    name_new(form, "An item", "item", "net")
    control(form, "Add: Only when").select_option(label="Something named has happened")
    form.get_by_label("Something named", exact=True).fill("the flood")
    assert fits(gm)
    button(form, "Add the faction").click()
    expect(form.locator("header + [role=alert]")).to_contain_text("already a name")
    control(form, "Name").fill("Menders")
    button(form, "Add the faction").click()
    expect(form.get_by_label("Only when").get_by_role("alert")).to_contain_text("the flood")
    assert titles(campaign) == []
    button(form, "Remove the flood").click()
    take(button(form, "Add the faction"))
    control(form, "Name").fill("Net Menders")
    take(button(form, "Save"))
    assert titles(campaign) == ["Add Menders", "Edit Menders"]
    faction = ops.entry(campaign.world, "faction", "Net Menders")
    assert faction["leader"] == "Old Nan"
    assert faction["agenda"] == [{"who": "Tam", "to": "help Old Nan", "gives": ["net"]}]
    button(form, "Retire…").click()
    button(form, "Yes, retire").click()
    form.wait_for(state="detached")
    campaign.refresh()
    assert "Net Menders" not in ops.entries(campaign.world, "faction")


def test_a_sheet_gains_a_second_secret_and_item_and_a_slip_is_shown_at_its_tie(gm, campaign):
    button(gm, "Pell").click()
    button(gm, "Edit").click()
    form, before = gm.locator(".entry-form"), today(campaign.world, "character", "Pell")
    button(form, "Add a secret").click()
    control(form, "The secret").last.fill("Pell cannot read.")
    name_new(form, "Items", "item", "quill")
    name_new(form, "Items", "item", "ink")
    button(form, "Add a feeling").click()
    tie = form.get_by_label("Feelings").locator(".item").last
    name_new(tie, "Toward", "ideal or practice", "Orin")
    button(form, "Save").click()
    expect(tie.get_by_role("alert")).to_contain_text("Did you mean")
    button(tie, "Remove loves Orin").click()
    take(button(form, "Done editing"))
    campaign.refresh()
    after = today(campaign.world, "character", "Pell")
    assert after["items"] == [*before["items"], "quill", "ink"]
    assert after["feelings"] == before["feelings"]
    texts = [{each["text"] for each in sheet["secrets"]} for sheet in (before, after)]
    assert texts[1] == texts[0] | {"Pell cannot read."}


def test_writing_up_a_faction_is_no_news_and_its_later_steps_wait(campaign):
    step = {"who": "Pell", "to": "harm Tam", "when": ["Tam is captive"]}
    with campaign.action("edit") as table:
        ops.add_entry(table, "faction", "Owls", {"agenda": [step]})
        ops.edit_entry(table, "faction", "Owls", {"leader": "Pell"})
    assert campaign.world.faction("Owls").leader == "Pell"
    assert ops.Sight(campaign, "Isa Quill").today() == ()
    owls = next(each for each in ops.factions(campaign.world) if each.name == "Owls")
    assert [each.outcome for each in owls.agenda] == ["waits until Tam is captive"]
