import sys
from pathlib import Path

import pexpect
import pytest
import yaml

from suasion.table.campaign.opening import open_world

WORLD = Path("world.yaml")


def edit(name, *changes):
    text = Path(name).read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path(name).write_text(text, encoding="utf-8")


def sheet(index=0, path=WORLD):
    return yaml.safe_load(Path(path).read_text(encoding="utf-8"))["characters"][index]


@pytest.fixture
def again(suasion):
    suasion("import", "Teal.ecg", "roster.csv", "ties.csv", "-o", WORLD)
    return lambda *files: suasion("import", *files, "--into", WORLD, "--json").json["changes"]


def test_importing_the_same_files_again_changes_nothing(again):
    before = WORLD.read_bytes()
    assert again("Teal.ecg", "roster.csv", "ties.csv") == []
    assert again("ties.csv") == again("roster.csv") == []
    assert WORLD.read_bytes() == before


def test_experience_comes_in_and_the_gms_corrections_stay(again):
    edit(
        WORLD,
        ("- name: Teal Heron\n", "# The envoy.\n- name: Teal Heron  # Mine.\n  level: 3\n"),
        ("{toward: Odile Fenn, virtue: compassion}", "{toward: Odile Fenn, virtue: valor}"),
        ("act: help Ferrymen", "act: harm Lucan Dray"),
        ('  - The Motivation\'s act, "help Ferrymen", is a guess.\n', ""),
    )
    edit(
        "Teal.ecg",
        ('<Wits creationValue="3"', '<Wits creationValue="3" experiencedValue="4"'),
        ('Café gossip" complete="false"', 'Tea (Compassion)" complete="true"'),
        ('<Intimacy name="Ferrymen (Conviction)" complete="true"/>', ""),
    )
    changes = again("Teal.ecg")
    assert "Teal Heron: wits 3 -> 4" in changes
    teal = sheet()
    assert (teal["attributes"]["wits"], teal["level"]) == (4, 3)
    assert teal["intimacies"] == [
        {"toward": "Odile Fenn", "virtue": "valor"},
        {"toward": "Tea", "virtue": "compassion"},
    ]
    assert teal["motivation"]["act"] == "harm Lucan Dray"
    assert "# The envoy.\n- name: Teal Heron  # Mine.\n" in WORLD.read_text(encoding="utf-8")
    assert again("Teal.ecg") == []


def test_a_guess_that_the_gm_has_cleared_does_not_come_back(again):
    data = yaml.safe_load(WORLD.read_text(encoding="utf-8"))
    del data["characters"][0]["review"]
    WORLD.write_text(yaml.safe_dump(data))
    edit("Teal.ecg", ('<Essence creationValue="2"', '<Essence creationValue="3"'))
    assert again("Teal.ecg") == ["Teal Heron: essence 2 -> 3"]
    assert "review" not in sheet()


def test_where_both_changed_a_rating_the_gms_stands_and_is_marked(again):
    edit(WORLD, ("essence: 2", "essence: 4"))
    edit("Teal.ecg", ('<Essence creationValue="2"', '<Essence creationValue="3"'))
    assert again("Teal.ecg") == ["Teal Heron: essence is 3 in the file; your 4 is kept"]
    assert sheet()["essence"] == 4
    assert "your 4 is kept" in sheet()["review"][-1]


def test_a_character_that_the_gm_renamed_is_still_found(again):
    edit(WORLD, ("name: Teal Heron", "name: The Envoy"))
    edit("Teal.ecg", ('<Essence creationValue="2"', '<Essence creationValue="3"'))
    assert again("Teal.ecg") == ["The Envoy: essence 2 -> 3"]


def test_a_roster_brings_new_people_and_changed_secrets(again):
    edit(
        "roster.csv", ("are cracking", "have cracked"), ("the river,,,,,,", "the river\nPip,,Eels")
    )
    assert again("roster.csv", "ties.csv")[-1] == "Pip: added"
    assert sheet(-1)["member_of"] == ["Eels"]
    assert "have cracked" in WORLD.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "characters: [Teal Heron, Pell]",
        "{characters: [{name: Teal Heron, level: 2}, Pell]}",
        "characters:\r\n  - Teal Heron\r\n  - Pell  # Keep.\r\n",
        "Characters:\n  - name: Teal Heron\n    attributes:\n      wits: 3\n    favored:\n"
        "      - lore\n    willpower:\n    notes: |\n      Tall.\n\n  - Pell\nfactions: []\n",
        "characters:\n  - {name: Teal Heron, like: clerk, attributes: {}}\n  - Pell\nsecrets:\n",
        "characters: [Pell]\nsecrets: {}",
        "include: [people.yaml]\n",
    ],
    ids=range(7),
)
def test_a_world_written_in_any_style_takes_an_import(text, suasion, write):
    write("people.yaml", "characters:\n  - name: Teal Heron\n  - Pell")
    suasion("import", "Teal.ecg", "roster.csv", "--into", write(WORLD, text))
    people = {each["name"]: each for each in suasion("show", WORLD, "--json").json["characters"]}
    assert len(people) == 6
    assert (people["Teal Heron"]["attributes"]["charisma"], people["No"]["willpower"]) == (4, 8)
    assert people["Teal Heron"]["willpower"] == 6


def test_an_edit_that_would_reach_another_through_an_alias_is_refused(refused, write):
    text = "characters:\n- name: Teal Heron\n  virtues: &v {valor: 1}\n- {name: Pell, virtues: *v}"
    assert "anchors" in refused("import", "Teal.ecg", "--into", write(WORLD, text))
    assert WORLD.read_text() == text


def test_a_dry_run_writes_nothing(suasion, write):
    result = suasion("import", "Teal.ecg", "--into", write(WORLD, "characters: [A]"), "--dry-run")
    assert result.stdout == "Teal Heron: added\n"
    assert WORLD.read_text() == "characters: [A]"


def test_a_roster_speaks_only_for_the_columns_that_it_has(suasion, write):
    def again(text):
        return suasion("import", write("a.csv", text), "--into", WORLD, "--json").json["changes"]

    suasion("import", write("a.csv", "name,wits,loves,hates\nPell,3,Ash,rain"), "-o", WORLD)
    assert again("name,loves\nPell,Roe") == [
        "Pell: loves Roe, added",
        "Pell: loves Ash, removed",
    ]
    assert again("name,wits\nPell,4") == ["Pell: wits 3 -> 4"]
    assert again("name,wits\nPell,3") == ["Pell: wits 4 -> 3"]
    assert again("who,toward,kind\nPell,Ash,fears") == ["Pell: fears Ash, added", "Ash: added"]
    assert [each["toward"] for each in sheet()["failings"]] == ["rain", "Ash"]


def test_force_lets_the_file_win_a_clash(suasion, write):
    write(WORLD, "characters: [{name: Teal Heron, essence: 5, level: 3}]")
    suasion("import", "Teal.ecg", "--into", WORLD, "--force")
    assert (sheet()["essence"], sheet()["level"]) == (2, 3)


def test_a_world_listed_beside_its_own_source_is_pointed_to_into(again, refused):
    assert "--into" in refused("import", WORLD, "Teal.ecg")


def test_a_renamed_row_stops_the_import_until_the_world_has_the_name_too(again, refused):
    edit("roster.csv", ("\nNo,", "\nNoh,"))
    before = WORLD.read_bytes()
    assert '"Noh" looks like "No"' in refused("import", "roster.csv", "--into", WORLD)
    assert WORLD.read_bytes() == before
    edit(WORLD, ("name: 'No'", "name: Noh"))
    assert again("roster.csv") == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("name,wits\nAnn,3\nBo,2", "name,wits\nZara,4\nBo,2"),
        (
            "name,wits,WP,faction\nAnn,3,5,Eels\nBo,2,2,",
            "name,wits,WP,faction\nZara,4,5,Eels\nBo,2,2,",
        ),
        ("name,wits,WP,secret\nAnn,3,5,Broke", "name,wits,WP,secret\nZara,4,5,Broke"),
    ],
)
def test_a_renamed_row_with_a_changed_rating_is_offered_as_a_rename(
    before, after, suasion, refused, write
):
    suasion("import", write("a.csv", before), "-o", WORLD)
    secrets = yaml.safe_load(WORLD.read_text()).get("secrets", {}).keys()
    assert "--rename" in refused("import", write("a.csv", after), "--into", WORLD)
    made = suasion("import", "a.csv", "--into", WORLD, "--rename", "Ann=Zara", "--json").json
    assert made["changes"] == ["Ann: renamed to Zara", "Zara: wits 3 -> 4"]
    assert "Ann" not in open_world(WORLD).names()
    assert yaml.safe_load(WORLD.read_text()).get("secrets", {}).keys() == secrets
    assert suasion("import", "a.csv", "--into", WORLD, "--json").json["changes"] == []


def test_a_rename_reaches_every_reference_and_no_prose(suasion, write):
    suasion("import", write("a.csv", "name,wits\nRose,3\nBo,2"), "-o", "people.yaml")
    text = """\
include: [people.yaml]
characters:
  - name: Will  # Rose's brother.
    concept: Rose
    bonds: [{toward: rose, kind: sister}]
    motivation: {act: help Rose, text: Rob Rose Street, known_by: [Rose]}
    reputation_signs: {Rose: plus}
now:
  sway:
    - who: Will
      toward: Rose
      casual: 1
"""
    write("a.csv", "name,wits\nMarta,4\nBo,2")
    suasion("import", "a.csv", "--into", write(WORLD, text), "--rename", "rose=Marta")
    for old in ("toward: rose", "help Rose", "[Rose]", "{Rose:", "toward: Rose"):
        text = text.replace(old, old.replace("Rose", "Marta").replace("rose", "Marta"))
    assert WORLD.read_text() == text
    assert open_world(WORLD).sheet("Marta").attribute("wits") == 4


def test_a_newcomer_who_only_looks_like_a_rename_can_be_let_in(suasion, write):
    suasion("import", write("a.csv", "name,wits\nAnn,3\nBo,2"), "-o", WORLD)
    suasion("import", write("a.csv", "name,wits\nCy,3\nBo,2"), "--into", WORLD, "--no-renames")
    assert open_world(WORLD).names() == ["Ann", "Bo", "Cy"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_the_rename_is_asked_about_and_made(suasion, write):
    suasion("import", write("a.csv", "name,wits\nAnn,3\nBo,2"), "-o", WORLD)
    write("a.csv", "name,wits\nAnna,4\nBo,2")
    command = ["-m", "suasion", "import", "a.csv", "--into", str(WORLD)]
    terminal = pexpect.spawn(sys.executable, command, timeout=60)
    terminal.expect("Is Anna the same person as Ann")
    terminal.sendline("y")
    terminal.expect(pexpect.EOF)
    assert open_world(WORLD).names() == ["Anna", "Bo"]


@pytest.mark.parametrize("way", [("--into", WORLD), ("-o", WORLD, "--force")])
@pytest.mark.parametrize(
    ("cell", "known"),
    [("Ann is the killer; Ann is broke", ["Ann is broke"]), ("Ann is the killer", [])],
)
def test_one_who_knows_a_secret_is_never_handed_another(way, cell, known, suasion, write):
    suasion("import", write("a.csv", "name,secret\nAnn,Ann is broke\nIsa,"), "-o", WORLD)
    suasion("new", WORLD, "a.campaign", "--seed", 1)
    suasion("expose", "a.campaign", "Ann", "is broke", "--to", "Isa")
    suasion("import", write("a.csv", f"name,secret\nAnn,{cell}\nIsa,"), *way)
    suasion("sync", "a.campaign")
    assert [each.text for each in open_world("a.campaign").secrets("Ann", "Isa")] == known
    assert "the killer" in suasion("show", "a.campaign", "Ann").stdout


def test_a_secret_keeps_the_name_that_it_has_in_the_world(suasion, write):
    write(WORLD, "characters: [Ann]\nsecrets:\n  Ann's secret: {about: Ann, text: Broke}\n")
    suasion("import", write("a.csv", "name,secret\nAnn,Killer; Broke"), "--into", WORLD)
    secrets = yaml.safe_load(WORLD.read_text())["secrets"]
    assert [each["text"] for each in secrets.values()] == ["Broke", "Killer"]
    assert secrets["Ann's secret"]["text"] == "Broke"


def test_a_bond_comes_and_goes_with_its_column(suasion, write):
    suasion("import", write("a.csv", "name,mother\nAnn,Bo\nBo,\nCy,"), "-o", WORLD)
    suasion("import", write("a.csv", "name,mother\nAnn,Cy\nBo,\nCy,"), "--into", WORLD)
    assert sheet()["bonds"] == [{"toward": "Cy", "kind": "mother"}]


def test_a_deleted_row_is_pointed_out_and_its_character_kept(again, suasion):
    Path("roster.csv").write_text(Path("roster.csv").read_text("utf-8").split("\nNo,")[0], "utf-8")
    result = suasion("import", "roster.csv", "--into", WORLD, "--json").json
    assert any("not in this roster: No." in warning for warning in result["warnings"])
    assert "oracle of the shallows" in WORLD.read_text("utf-8")


def test_a_faction_that_an_import_only_names_may_be_written_up_in_another_file(again, suasion):
    Path("main.yaml").write_text(
        "include: [world.yaml]\nfactions: [{name: Bridge Company, influence: 3}]"
    )
    assert "influence: 3" in suasion("export", "main.yaml").stdout


def test_a_factions_edits_arrive_as_a_characters_do(suasion):
    people = "## Cast\n\n| Name | Faction |\n|---|---|\n| Ada | Court |\n\n"
    factions = "| Name | Influence | Hidden |\n|---|---|---|\n| Court | 3 | |\n| Eels | 2 | yes |\n"
    Path("cast.md").write_text(f"{people}## Factions\n\n{factions}")
    suasion("import", "cast.md", "-o", WORLD)
    assert open_world(WORLD).hidden == {"Eels"}
    edit(WORLD, ("influence: 2", "influence: 5"))
    edit("cast.md", ("Court | 3", "Court | 4"), ("2 | yes", "1 | "))
    assert suasion("import", "cast.md", "--into", WORLD, "--json").json["changes"] == [
        "Court: influence 3 -> 4",
        "Eels: influence is 1 in the file; your 5 is kept",
        "Eels: hidden True, removed",
    ]
    assert not open_world(WORLD).hidden
