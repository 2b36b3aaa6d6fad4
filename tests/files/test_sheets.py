import json
from pathlib import Path

import pytest

from suasion import import_files, parse_world

ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 9}">' for n in range(1, 12))
BAD_XML = {
    "an open tag": ("<ExaltedCharacter>\n<Description>\n</ExaltedCharacter>", 3, "begun on line 2"),
    "endless nesting": ("<a>" * 100_000, 1, "nested more than"),
    "an entity bomb": (f'<!DOCTYPE a [<!ENTITY e0 "x">{ENTITIES}]><a>&e11;</a>', 1, "the DOCTYPE"),
    "another file": ('<!DOCTYPE a [<!ENTITY e SYSTEM "roster.csv">]><a>&e;</a>', 1, "the DOCTYPE"),
    "some other XML": ("<html/>", 1, "again"),
}


def edit(name, old, new):
    text = Path(name).read_text(encoding="utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), encoding="utf-8")


def test_an_anathema_sheet_gives_its_ratings_after_experience(cast):
    teal = cast("Teal.ecg")["Teal Heron"]
    assert teal["attributes"]["charisma"] == 4
    assert (teal["abilities"]["martial_arts"], teal["abilities"]["craft"]) == (1, 2)
    assert (teal["willpower"], teal["essence"], teal["influence"]) == (6, 2, 2)
    assert teal["favored"] == ["presence"]


def test_a_typed_virtue_is_taken_and_a_guessed_one_is_marked(cast):
    teal = cast("Teal.ecg")["Teal Heron"]
    assert teal["intimacies"] == [
        {"toward": "Ferrymen", "virtue": "conviction"},
        {"toward": "Odile Fenn", "virtue": "compassion"},
    ]
    assert teal["motivation"] == {"act": "help Ferrymen", "text": "Protect the Ferrymen from ruin"}
    virtue, motivation = teal["review"]
    assert "Odile Fenn" in virtue and "help Ferrymen" in motivation


def test_a_motivation_with_no_plain_act_stays_prose(cast):
    edit("Teal.ecg", "Protect the Ferrymen from ruin", "See the sea")
    teal = cast("Teal.ecg")["Teal Heron"]
    assert teal["motivation"] == {"text": "See the sea"}
    assert "only prose" in teal["review"][-1]


def test_a_first_edition_sheet_has_a_nature_and_may_have_no_name(cast, write):
    sheet = '<Statistics><CharacterConcept><Nature type="Rebel"/></CharacterConcept></Statistics>'
    old = cast(write("Old Hand.ecg", f"<ExaltedCharacter>{sheet}</ExaltedCharacter>"))["Old Hand"]
    assert old["nature"] == "Rebel"
    assert "no name" in old["review"][0]


@pytest.mark.parametrize("file", ["Teal.ecg", "second.json", "players.csv"])
def test_a_players_own_name_is_left_out(file, suasion, write):
    write("players.csv", "name,Player\nPell,A Player")
    result = suasion("import", file)
    assert "A Player" not in result.output
    assert "player" in result.stderr


def test_what_a_world_has_no_place_for_is_listed(suasion):
    [dropped] = suasion("import", "Teal.ecg", "--json").json["dropped"]
    assert all(part in dropped for part in ("Café gossip", "1 Charm", "Eclipse"))
    assert "Resources" not in dropped


@pytest.mark.parametrize("encoding", ["iso-8859-1", "utf-16", "utf-8-sig"])
def test_an_anathema_sheet_is_read_in_whatever_encoding_it_really_has(encoding, cast, write):
    text = Path("Teal.ecg").read_text(encoding="utf-8").replace("UTF-8", "ISO-8859-1")
    assert list(cast(write("a.ecg", text.replace("Teal Heron", "Jörð").encode(encoding)))) == [
        "Jörð"
    ]


def test_a_rating_out_of_range_is_blamed_on_its_line(refused):
    edit("Teal.ecg", '<Valor creationValue="1"', '<Valor creationValue="9"')
    assert refused("import", "Teal.ecg").startswith('Teal.ecg:20: Teal Heron: valor is "9". Use')


@pytest.mark.parametrize("suffix", ["ecg", "graphml", "gexf"])
@pytest.mark.parametrize("fault", BAD_XML)
def test_bad_xml_is_refused_with_its_line_and_its_mend(fault, suffix, refused, write):
    text, line, mend = BAD_XML[fault]
    message = refused("import", write(f"bad.{suffix}", text))
    assert message.startswith(f"bad.{suffix}:{line}: ")
    assert mend in message


def test_a_second_edition_foundry_actor_has_its_permanent_willpower(cast):
    wren = cast("second.json")["Sable Wren"]
    assert (wren["willpower"], wren["virtues"]) == (6, {"compassion": 3, "valor": 2})
    assert (wren["abilities"], wren["favored"]) == (
        {"presence": 2, "martial_arts": 1},
        ["presence"],
    )
    assert [(each["toward"], each["virtue"]) for each in wren["intimacies"]] == [
        ("Salt Barons", "valor"),
        ("Renée", "compassion"),
    ]
    assert wren["notes"] == "Born at sea & proud of it."


@pytest.mark.parametrize("pool", ['{"value": 7}', "7"])
def test_an_npc_with_only_a_pool_rolls_that_pool(pool, cast):
    edit("third.json", '{"value": 7}', pool)
    sergeant = cast("third.json")["Gate Sergeant"]
    assert sergeant["attributes"]["charisma"] + sergeant["abilities"]["presence"] == 7
    assert "pool of 7" in sergeant["review"][0]


def test_a_third_edition_principle_is_conviction_and_a_fear_is_a_failing(cast):
    sergeant = cast("third.json")["Gate Sergeant"]
    assert [each["virtue"] for each in sergeant["intimacies"]] == ["conviction"]
    [fear] = sergeant["failings"]
    assert (fear["toward"], fear["virtue"], fear["known_by"]) == (
        "The captain",
        "valor",
        ["everyone"],
    )


def actor(write, system, *items):
    system = {"attributes": {"charisma": {"value": 3}}} | system
    listed = [{"type": kind, "name": name, "system": about} for kind, name, about in items]
    return write("a.json", json.dumps({"name": "Orla", "system": system, "items": listed}))


def test_the_best_kind_of_craft_and_of_influence_stands(cast, write):
    path = actor(
        write,
        {"abilities": {"craft": {"value": 0}, "martialarts": {"value": 0}}},
        ("customability", "Pottery", {"abilitytype": "craft", "points": 5}),
        ("craft", "Cooking", {"points": 2}),
        ("martialart", "Heron", {"points": 4}),
        ("merit", "Influence (river)", {"points": 1}),
        ("merit", "Influence (palace)", {"points": 4}),
    )
    orla = cast(path)["Orla"]
    assert (orla["abilities"], orla["influence"]) == ({"craft": 5, "martial_arts": 4}, 4)


def test_an_older_actor_has_its_total_willpower(cast, write):
    assert cast(actor(write, {"willpower": {"value": 1, "total": 7}}))["Orla"]["willpower"] == 7


def test_a_pool_beyond_any_sheet_is_held_to_the_most(cast, write):
    orla = cast(actor(write, {"attributes": {}, "pools": {"social": 22}}))["Orla"]
    assert (orla["attributes"]["charisma"], orla["abilities"]["presence"]) == (10, 10)
    assert "pool of 22" in orla["review"][0]


def test_a_biography_keeps_its_lines_and_gives_up_its_motivation(cast, write):
    story = (
        "<h2>Past</h2><ul><li>one</li><li>two</li></ul><p>Kin of @UUID[Actor.x1]{Pell}</p>"
        "<p><strong>Motivation:</strong> See the sea</p>"
    )
    orla = cast(actor(write, {"biography": story}))["Orla"]
    assert orla["notes"] == "Past\none\ntwo\nKin of Pell"
    assert orla["motivation"] == {"text": "See the sea"}


@pytest.mark.parametrize(
    ("written", "kind", "read"),
    [
        ("The Guild (Hostility)", "tie", "opposes The Guild"),
        ("The Guild - Disdain", "tie", "opposes The Guild"),
        ("Pell (Wary respect)", "tie", "is loyal to Pell"),
        ("Hatred of the Realm", "tie", "opposes the Realm"),
        ("Fear of deep water", "", "fears deep water"),
        ("I fear the dark", "principle", "fears the dark"),
        (
            "I will never show fear",
            "principle",
            'is loyal to the principle "I will never show fear"',
        ),
        ("Fear is for the weak", "principle", 'is loyal to the principle "Fear is for the weak"'),
        ("Fight for the poor", "principle", "is loyal to the poor"),
        ("Defend the weak", "principle", "is loyal to the weak"),
        ("To be a healer", "", "is loyal to being a healer"),
        ("To see the sea", "", "is loyal to the aim to see the sea"),
        ("Guard the crew (Valor)", "", "opposes threats to the crew"),
        ("Will Scarlet", "tie", "loves Will Scarlet"),
        ("The Dread Pirate", "tie", "loves The Dread Pirate"),
    ],
)
def test_an_intimacy_in_prose_is_read_as_it_was_meant(written, kind, read, write):
    path = actor(write, {}, ("intimacy", written, {"intimacytype": kind}))
    assert [str(each) for each in parse_world(import_files([path]).yaml).traits("Orla")] == [read]


def test_a_nova_keeps_its_mega_attributes(cast):
    nova = cast("nova.abe")["Halcyon"]
    assert (nova["mega"], nova["willpower"], nova["influence"]) == ({"charisma": 2}, 7, 3)
    assert (nova["abilities"]["command"], nova["member_of"]) == (3, ["Relief Corps"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{\n"name":\n}', "bad.json:3: broken JSON"),
        ("[" * 100_000, "nested more than"),
        ("[" * 200 + "]" * 200, "nested more than"),
        ('{"system": {"a": 1, "a": 2}}', 'bad.json:system: duplicate key "a"'),
        ("[1]", "not a Foundry VTT actor"),
        ('{"name": "A", "system": {"a": 1}, "_stats": {"systemId": "other"}}', '"other" is not'),
        ('{"name": "A", "system": {"pools": {"social": 50}}}', "system.pools.social: A: the"),
    ],
    ids=range(7),
)
def test_bad_json_is_refused_with_its_place(text, said, refused, write):
    assert said in refused("import", write("bad.json", text))


def test_imported_characters_can_duel(suasion):
    suasion("import", "Teal.ecg", "nova.abe", "-o", "world.yaml")
    pairs = ("--using", "charisma+presence", "--against", "charisma+command")
    plans = ("--plans", "attack,attack", "--turns", 3)
    odds = suasion("odds", "duel", "world.yaml", "Teal", "Halcyon", *pairs, *plans, "--json").json
    assert 0 < odds["win"] < 1
