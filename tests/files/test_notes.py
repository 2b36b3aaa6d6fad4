"""A folder of Markdown notes, as a GM keeps them."""

from pathlib import Path

import pytest

VAULT = {
    "NPCs/Ana.md": """\
---
aliases: [The Miller]
faction: [[Millers, Bakers and Co]]
attributes: {charisma: 4}
loves: "[[NPCs/bo-reed|Bo]], [[Cy]]"
mother: "[[Meg]]"
blackmails: "[[Cy]]"
cssclasses: wide
---
# Ana
**Willpower:** 6
- hates [[The Mill]] (known to Cy)

Seen at [[The Mill]] with [[Dee]].
""",
    "NPCs/bo-reed.md": "---\r\nname: Bo Reed\r\nfears: '[[The Miller]]'\r\n---\r\n",
    "NPCs/Cy.md": "No properties at all. #quest",
    "Dee.md": "#npc/minor",
    "Meg.md": "An old woman.",
    "Millers, Bakers and Co.md": "---\ntype: faction\ninfluence: 2\n---\nThey grind.",
    "The Mill.md": "---\ntags: [location]\n---\n",
    "Shopping.md": "Dice, and a word with [[Ana]].",
    "Templates/NPC.md": "---\nname: {{title}}\n---",
    ".trash/Old.md": "#npc",
}


@pytest.fixture
def vault(write):
    for name, text in VAULT.items():
        Path("vault", name).parent.mkdir(parents=True, exist_ok=True)
        write(f"vault/{name}", text)
    return "vault"


def test_only_the_notes_about_people_are_people(vault, suasion):
    result = suasion("import", vault, "--json").json
    assert {each["name"] for each in result["characters"]} == {"Ana", "Bo Reed", "Cy", "Dee", "Meg"}
    assert result["factions"][0].pop("imported")
    assert result["factions"] == [
        {"name": "Millers, Bakers and Co", "influence": 2, "notes": "They grind."}
    ]
    assert any("Shopping.md" in each for each in result["dropped"])


def test_properties_fields_and_links_fill_a_sheet(vault, cast):
    people = cast(vault)
    ana = people["Ana"]
    assert (ana["attributes"], ana["willpower"]) == ({"charisma": 4}, 6)
    assert ana["member_of"] == ["Millers, Bakers and Co"]
    assert [each["toward"] for each in ana["intimacies"]] == ["Bo Reed", "Cy"]
    assert ana["failings"] == [{"toward": "The Mill", "virtue": "compassion", "known_by": ["Cy"]}]
    assert ana["notes"] == "Seen at The Mill with Dee."
    assert people["Bo Reed"]["failings"][0]["toward"] == "Ana"


def test_kin_are_public_and_the_gms_other_links_are_not(vault, cast):
    assert cast(vault)["Ana"]["bonds"] == [
        {"toward": "Dee", "known_by": []},
        {"toward": "Meg", "kind": "mother"},
        {"toward": "Cy", "kind": "blackmails", "known_by": []},
    ]


def test_a_folder_that_says_nothing_of_kinds_is_all_people(cast, write):
    Path("town").mkdir()
    write("town/Ana.md", "Owes [Bo](Bo%20Reed.md) money.")
    write("town/Bo Reed.md", "")
    people = cast("town")
    assert (list(people), people["Ana"]["bonds"][0]["toward"]) == (["Ana", "Bo Reed"], "Bo Reed")


def test_a_lone_note_that_is_neither_a_table_nor_a_person_is_refused(refused, write):
    assert "tag it #npc" in refused("import", write("a.md", "## Ana\nTall.\n## Bo\nShort."))


def test_notes_with_a_sheet_in_their_text_give_it_back(cast, write):
    text = (
        "---\ntags: [character]\n---\n# Ana\n\n## Sheet\n- **Now:** Willpower 2/6; Dominance 4/4\n"
        "- **Abilities:** Martial Arts 2, Presence 3\n\n## Ties\n- member of [[Eels]] (in secret)\n"
    )
    ana = cast(write("Ana.md", text))["Ana"]
    assert (ana["willpower"], ana["abilities"]) == (6, {"martial_arts": 2, "presence": 3})
    assert ana["member_of"] == [{"faction": "Eels", "known_by": []}]


def test_one_note_is_one_person(cast):
    zoe = cast("note.md")["Zoë Brandt"]
    assert (zoe["member_of"], zoe["failings"][0]["toward"]) == (["Eels"], "deep water")


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [("charisma: 4", "charisma: high", "Ana.md:4: "), ("** 6", "** lots", "Ana.md:11: ")],
)
def test_a_mistake_in_a_note_has_its_line(old, new, place, vault, refused, write):
    write("vault/NPCs/Ana.md", VAULT["NPCs/Ana.md"].replace(old, new))
    assert place in refused("import", vault)


def test_what_a_gm_adds_to_our_own_notes_comes_back(suasion, cast, write):
    suasion("export", write("w.yaml", "characters: [Ana, Bo]"), "vault")
    note = Path("vault/People/Ana.md")
    text = note.read_text().replace("name: Ana", 'name: Ana\nloves: "[[Bo]]"')
    note.write_text(f"{text}\nShe limps.\n")
    ana = cast("vault")["Ana"]
    assert (ana["intimacies"][0]["toward"], ana["notes"]) == ("Bo", "She limps.")


@pytest.mark.parametrize("name", ["t.md", "t.txt"])
def test_a_terminals_colors_do_not_shift_a_tables_columns(name, cast, write):
    text = "| \x1b[1mName\x1b[0m | Wits |\n|--|--|\n\x1b[32m| Ada | \x1b[31m4\x1b[0m |\x1b[0m\n"
    assert cast(write(name, text))["Ada"]["attributes"] == {"wits": 4}
