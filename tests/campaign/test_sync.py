"""Editing the world file of a running campaign."""

import re

import pytest
from attrs import evolve

from suasion.npcs.graph.ties import Duty, Pile, Rapport, Renown, Secret, Trait
from suasion.npcs.terms.reaction import attitude
from suasion.table.campaign.opening import open_world

ORRIN = "Orrin Vale"
LOYALTY = "{toward: Harbor Office, virtue: conviction}"
PRESSED = "attack ash orrin help pell --roll ash=3 --roll orrin=0 --choose orrin=refuse"


@pytest.fixture
def edit(world_file):
    def replace(old, new):
        text = world_file.read_text()
        assert old in text
        world_file.write_text(text.replace(old, new))

    return replace


@pytest.fixture
def remove_pell(world_file, edit):
    def remove():
        text = world_file.read_text()
        edit(re.search(r"  - name: Pell\n(    .*\n)+", text)[0], "")
        edit("known_by: [Pell], ", "")
        edit("of: Pell, ", "")

    return remove


def test_an_unplayed_campaign_becomes_the_file(gm, edit, now, world_file):
    edit("willpower: 6", "willpower: 7")
    edit("toward: gin, virtue: temperance", "toward: dice, virtue: temperance")
    edit(LOYALTY, "{toward: Harbor Office, virtue: compassion}")
    edit("title: Harbor", "title: Port\nhouse: {duel_turns: 3}")
    edit("characters:", "characters:\n  - {name: Tam, member_of: [the Choir]}")
    assert "Orrin Vale: willpower 6 -> 7." in gm("sync").stdout
    assert now().facts() == open_world(world_file).facts()
    assert gm("sync --json").json["action"] is None


def test_an_edit_is_applied_and_what_play_did_is_kept(gm, edit, now):
    gm(PRESSED)
    gm("set orrin wits 5")
    gm("set orrin items --add furs")
    edit("manipulation: 3, intelligence: 4", "manipulation: 1, intelligence: 4")
    edit("items: [seal]", "items: []")
    gm("sync")
    sheet = now().sheet(ORRIN)
    assert sheet.attributes == {"manipulation": 1, "intelligence": 4, "wits": 5}
    assert sheet.items == ("furs",)
    assert now().into(Pile, ORRIN)


def test_those_who_found_a_secret_out_still_know_it_when_it_is_reworded(gm, edit, now):
    gm("expose pell bribe --to isa")
    edit("zinc money., known_by: [Pell]", "tin money., known_by: [Mother Ash]")
    gm("sync")
    (secret,) = now().out(Secret, ORRIN)
    assert (secret.text, secret.known_by) == (
        "Orrin took the tin money.",
        ("Isa Quill", "Mother Ash"),
    )


@pytest.mark.parametrize(("side", "held"), [("play", 1), ("file", 2)])
@pytest.mark.parametrize("edited", ["conviction, text: Forty years", "compassion"])
def test_a_trait_destroyed_in_play_and_edited_is_asked_about(gm, edit, now, side, held, edited):
    gm("end day 8")
    gm("set orrin destroy intimacy Harbor Office")
    edit(LOYALTY, LOYALTY.replace("conviction", edited))
    asked = gm("sync", input=f"{side}\n").stdout
    assert "destroyed on day 9, edited in the file" in " ".join(asked.split())
    assert len(now().out(Trait, ORRIN)) == held
    assert "already agrees" in gm("sync").stdout


def test_a_conflict_with_nobody_to_ask_changes_nothing(gm, edit, now, path):
    gm("set orrin willpower 3")
    edit("willpower: 6", "willpower: 7")
    before = path.read_bytes()
    assert "set to 3 in play, set to 7 in the file" in gm("sync", status=2).stdout
    assert path.read_bytes() == before
    gm("sync --keep play")
    assert [now().sheet(name).willpower for name in (ORRIN, "Isa Quill")] == [3, 7]
    gm("undo")
    gm("sync --keep file")
    assert now().sheet(ORRIN).willpower == 7


def test_taking_the_files_paradigm_restores_a_destroyed_one(gm, edit, now):
    gm("set orrin destroy paradigm")
    edit("forbids: [do smuggling]", "forbids: [do gin]")
    gm("sync --keep file")
    sheet = now().sheet(ORRIN)
    assert (sheet.has_paradigm, str(*sheet.paradigm.forbids)) == (True, "do gin")


def test_a_rename_keeps_state_and_history(gm, edit, now):
    gm("add 'Pell Junior'")
    gm("set isa sway 3 --toward Pell")
    gm("say junior isa Hello")
    gm("deed Pell help refugees --witness isa")
    gm(PRESSED)
    edit("Pell", "Pell Harrow")
    assert gm("sync").stdout.splitlines()[:-1] == ["  Pell is now Pell Harrow."]
    world = now()
    assert "Pell" not in world.graph
    assert world.of(Rapport, "Isa Quill", "Pell Harrow").casual == 3
    assert world.into(Pile, ORRIN)[0].key == "task 1 help Pell Harrow"
    assert "Pell Harrow helped refugees" in gm("recap --as harrow").stdout
    assert "Pell Junior said" in gm("recap").stdout
    edit("Pell Harrow", "Quince")
    gm("sync")
    assert "Quince chooses to help refugees" in gm("log --as quince").stdout
    gm("undo 2")
    assert "Pell chooses to help refugees" in gm("log --as Pell").stdout


@pytest.mark.parametrize(("flags", "typed"), [("--rename pell=quince", ""), ("", "1\n")])
def test_a_rename_with_other_edits_is_told_or_asked(gm, edit, now, flags, typed):
    gm("award pell 2")
    edit("Pell", "Quince")
    edit("a clerk", "a spy")
    gm(f"sync {flags}", input=typed)
    assert now().sheet("Quince").concept == "a spy"
    assert now().out(Renown, "Quince")[0].awards == 2


def test_a_newcomer_need_not_be_the_one_who_left(gm, edit, now):
    gm("award pell 2")
    edit("Pell", "Quince")
    assert "Pell is retired" in gm("sync --retire pell").stdout
    assert not now().out(Renown, "Quince")


def test_factions_and_personas_are_renamed_too(gm, edit, now):
    gm("set pell reaction hostile --toward heron")
    gm("set isa member_of Harbor Office")
    edit("the Heron", "the Crane")
    edit("Harbor Office", "Customs")
    gm("sync")
    assert attitude(now(), "Pell", "the Crane") == "hostile"
    assert now().factions("Isa Quill") == ["Customs"]


def test_a_removed_character_is_retired_and_can_come_back(gm, now, remove_pell, world_file):
    gm("sway ash pell --roll ash=5")
    gm("expose ash doubt --to pell")
    gm("set pell wits 5")
    before, written = now(), world_file.read_text()
    remove_pell()
    assert "Pell is retired." in gm("sync").stdout
    assert "unknown character" in gm("sway ash pell", status=2).stderr
    assert "quince" in gm("log --as pell").stdout
    assert now().between(Trait, ORRIN, "Pell")
    gm("check")
    gm("end story")
    gm("undo")
    world_file.write_text(written)
    gm("sync")
    assert now().facts() == before.facts()


def test_a_walk_on_outlasts_a_sync_and_can_be_written_up(gm, edit, now):
    gm("add Nan wits=4")
    gm("sync")
    edit("characters:", "characters:\n  - {name: Nan, willpower: 8}")
    gm("sync")
    assert (now().sheet("Nan").attribute("wits"), now().sheet("Nan").willpower) == (4, 8)


def test_what_play_made_of_a_removed_thing_goes_with_it(gm, edit, now):
    gm("set pell items furs")
    gm("set ash pc yes")
    gm("set ash wearing heron")
    gm("react pell heron")
    edit("  furs: {kind: clothing}\n", "")
    edit("    personas:\n      - {name: the Heron, reputation: {underworld: 3}}\n", "")
    gm("sync")
    assert (now().sheet("Pell").items, now().face_of("Mother Ash")) == ((), "Mother Ash")
    gm("check")


def test_a_broken_file_changes_nothing_and_a_moved_one_is_remembered(gm, edit, world_file):
    edit("willpower: 5", "willpower: lots")
    assert "harbor.yaml:" in gm("sync", status=2).stderr
    edit("lots", "5")
    moved = world_file.rename(world_file.with_name("port.yaml"))
    gm("sync", status=2)
    gm(f"sync {moved}")
    assert "already agrees" in gm("sync").stdout


def test_a_secret_under_a_new_name_is_still_known(gm, edit, now):
    gm("expose pell bribe --to isa")
    edit("  bribe:", "  payoff:")
    gm("sync")
    assert [secret.name for secret in now().secrets(ORRIN, "Isa Quill")] == ["payoff"]


def test_two_who_retire_together_can_come_back_apart(gm, now, remove_pell, world_file):
    gm("sway ash pell --roll ash=5")
    gm("react pell heron")
    before, written = now(), world_file.read_text()
    remove_pell()
    without_pell = world_file.read_text()
    without_either = without_pell[: without_pell.index("  - name: Mother Ash")]
    for text in (re.sub(r"  doubt:.*\n", "", without_either), without_pell, written):
        world_file.write_text(text)
        gm("sync")
        gm("check")
    assert now().facts() == before.facts()


def test_a_new_name_does_not_draw_a_template_again(gm, edit, now):
    edit("characters:", "characters:\n  - {name: Marta Kiln, like: agitator}")
    gm("sync")
    before = now().sheet("Marta Kiln")
    edit("Marta Kiln,", "Martha Kiln, influence: 2,")
    gm("sync --rename 'Marta Kiln=Martha Kiln'")
    gm("sync")
    assert now().sheet("Martha Kiln") == evolve(before, name="Martha Kiln", influence=2)


def test_a_name_first_typed_in_play_becomes_the_character_that_is_later_written_up(gm, edit, now):
    gm("set pell add failing valor tam")
    edit("characters:", "characters:\n  - {name: Tam}")
    gm("sync")
    assert "fears Tam" in map(str, now().traits("Pell"))
    gm("check")


def test_a_crowd_member_owes_nothing_to_a_speaker_who_has_been_retired(gm, edit, remove_pell, now):
    edit("characters:", "crowds: [{name: Folk, size: 3}]\ncharacters:")
    gm("sync")
    gm("crowd Folk --speaker pell --goal 'task 1 do strike' --dice 30")
    remove_pell()
    gm("sync")
    gm("meet Folk")
    assert not now().every(Duty)


def test_a_name_changed_in_play_stands_and_takes_the_files_edits(gm, edit, now):
    gm("rename pell Pelham")
    gm("rename pelham 'Pell Harrow'")
    gm("rename eels 'the Pike'")
    assert gm("sync --json").json == {"events": [], "action": None}
    edit("concept: a clerk", "concept: a spy")
    gm("sync")
    assert now().sheet("Pell Harrow").concept == "a spy"
    assert not {"Pell", "Pelham", "the Eels"} & set(now().nodes())
    edit("Pell", "Pell Harrow")
    before = now().facts()
    gm("sync")
    edit("characters:", "characters:\n  - {name: Pell}")
    gm("sync")
    assert [fact for fact in now().facts() if fact.address.who != "Pell"] == before
    assert now().is_character("Pell")


def test_a_name_changed_in_play_keeps_its_drawn_ratings_when_the_file_follows(gm, edit, now):
    edit("characters:", "templates:\n  hand: {willpower: 2-9, level: 1-20}\ncharacters:")
    edit("concept: a clerk", "like: hand")
    gm("sync")
    drawn = now().sheet("Pell")
    gm("rename pell Pelham")
    edit("Pell", "Pelham")
    gm("sync")
    assert now().sheet("Pelham") == evolve(drawn, name="Pelham")


def test_a_name_in_use_is_refused_in_play_and_in_the_file(gm, edit):
    for taken in ("'orrin vale'", "gin", "'the Heron'", "Pell"):
        assert "already a name" in gm(f"rename pell {taken}", status=2).stderr
    gm("rename pell Tam")
    edit("characters:", "characters:\n  - {name: Tam}")
    assert "the file has both" in gm("sync", status=2).stderr


def test_one_retired_in_play_stays_away_until_the_file_lets_go(gm, now, world_file, remove_pell):
    whole, before = world_file.read_text(), now().facts()
    gm("retire pell")
    gm("undo")
    assert now().facts() == before
    gm("retire pell")
    assert gm("sync --json").json == {"events": [], "action": None}
    assert not now().is_character("Pell")
    remove_pell()
    gm("sync")
    world_file.write_text(whole)
    assert "Pell comes back" in gm("sync").stdout
