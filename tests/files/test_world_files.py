import json
from pathlib import Path

import jsonschema
import pytest
import yaml

ROOT = Path(__file__).parents[2]
CLEAN = """\
characters:
  - name: Zoë Brandt
    attributes: {charisma: 3}
    virtues: {valor: 4}
    favored: [socialize]
    intimacies:
      - {toward: "No", virtue: valor, known_by: ["No"]}
  - name: "No"
"""
SAVED_AS = {
    "a BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "big-endian UTF-16": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "a bare No": CLEAN.replace('"No"', "No"),
    "capitals": CLEAN.replace("characters", "Characters").replace("valor", "VALOR"),
    "stray spaces": CLEAN.replace("Zoë Brandt", '" Zoë  Brandt "').replace("\n", "  \n\n"),
    "no-break spaces": CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
    "separate accents": CLEAN.replace("ë", "e\N{COMBINING DIAERESIS}"),
    "3.0": CLEAN.replace("3", "3.0"),
    "dots": CLEAN.replace("3", "•••").replace("4", "●●●●○"),
    "British": CLEAN.replace("valor", "valour").replace("favored", "favoured").replace("iz", "is"),
    "known by": CLEAN.replace("known_by", "Known By").replace('toward: "No"', "toward: NO"),
}
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
PELL = "characters:\n  - name: Pell\n"
MISTAKES = {
    "a misspelled key": (PELL + "    wilpower: 3", 3, 'Did you mean "willpower"?'),
    "a misspelled Virtue": (PELL + "    virtues: {temperence: 3}", 3, 'mean "temperance"?'),
    "a misspelled name": (PELL + "    motivation: {known_by: [Pel]}", 3, 'Did you mean "Pell"?'),
    "a duplicate key": (PELL + "    level: 2\n    level: 3", 4, "first on line 3. Keep one"),
    "a duplicate in another case": (PELL + "    level: 2\n    Level: 3", 4, "Keep one"),
    "a duplicate name": (PELL + "  - name: PELL", 3, "world.yaml:2. Rename one"),
    "a rating out of range": (PELL + "    willpower: 11", 3, "from 1 to 10"),
    "half a dot": (PELL + "    willpower: 2.5", 3, "Use a whole number"),
    "a comma in bare text": (PELL + "    motivation: {text: Drink, and forget}", 3, "Put quotes"),
    "an open bracket": (PELL + "    favored: [presence\n    level: 2", 4, "begun on line 3"),
    "a tab": (PELL + "\tlevel: 2", 3, "spaces rather than tabs"),
    "endless nesting": (PELL + "    notes: " + "[" * 100_000, 3, "Flatten it"),
    "an alias bomb": (BOMB, 6, "Use fewer"),
    "an alias of itself": ("characters: &all [*all]", 1, "no finished anchor"),
    "code": ("title: !!python/object/apply:os.getcwd []", 1, "Remove it"),
    "an include of itself": ("include: [world.yaml]", 1, "Remove this entry"),
    "nothing": ("", 1, 'starts with "characters:"'),
    "a stranger's state": (PELL + "now:\n  conditions: [{who: Pel}]", 4, 'mean "Pell"?'),
    "a damaged crowd": (
        "crowds: [{name: Mob, size: 9}]\nnow:\n  crowds_met: [{who: Mob, packed: AAAA}]",
        3,
        "Export it again",
    ),
    "Willpower from nowhere": (
        PELL + "now:\n  conditions: [{who: Pell, willpower_spent: -4}]",
        4,
        "Use 0 or more",
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_world_reads_the_same_however_it_was_saved(way, suasion, write):
    clean = suasion("show", write("clean.yaml", CLEAN), "--json").json
    assert [each["name"] for each in clean["characters"]] == ["No", "Zoë Brandt"]
    assert suasion("show", write("saved.yaml", SAVED_AS[way]), "--json").json == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "name", ["é", "惧歹浑程惧歹浑程", "Тизо", "잇됴꽐", "•••", "46 ℃ ㎡ №", "👩‍🎨"]
)
def test_a_name_in_any_script_is_not_garbled(name, encoding, suasion, write):
    path = write("world.yaml", f"characters: [{name}]".encode(encoding))
    assert suasion("check", path, "--json").json["characters"] == [name]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_refused_with_its_line_and_its_mend(mistake, refused, write):
    text, line, mend = MISTAKES[mistake]
    message = refused("check", write("world.yaml", text))
    assert message.startswith(f"world.yaml:{line}: ")
    assert mend in message


def test_a_file_that_is_not_text_is_named_as_such(refused, write):
    assert "Save it as UTF-8" in refused(
        "check", write("world.yaml", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    )


def test_a_world_in_a_legacy_encoding_says_how_it_was_read(suasion, write, caplog):
    suasion("check", write("world.yaml", CLEAN.encode("cp1252")))
    assert 'read as Windows-1252, which gives "Zoë Brandt"' in caplog.text


@pytest.mark.parametrize(
    "name",
    ['Kit "Rook" Vale', "Kit 'Rook' Vale", "Kit “Rook” Vale", "Kit (Rook) Vale", "Rook, Kit"],
)
def test_a_nickname_finds_its_owner(name, suasion, write):
    path = write("world.yaml", json.dumps({"characters": [name, "Pell"]}, ensure_ascii=False))
    assert suasion("show", path, "rook", "--json").json["characters"][0]["name"] == name


def validator(suasion, kind):
    schema = json.loads(suasion("schema", kind).stdout)
    return jsonschema.Draft7Validator(schema)


def test_the_schema_takes_what_import_writes_and_the_bundled_worlds(suasion):
    world = validator(suasion, "world")
    world.validate(yaml.safe_load(suasion("import", *sorted(Path().iterdir())).stdout))
    world.validate({"templates": {"docker": {"like": "laborer", "willpower": "2-6"}}})
    for path in [ROOT / "tests/cases/world.yaml", *(ROOT / "table/content").glob("*.yaml")]:
        if "characters" in (data := yaml.safe_load(path.read_text(encoding="utf-8"))):
            world.validate(data)


@pytest.mark.parametrize("kind", ["world", "personality"])
def test_a_schema_is_a_sound_one(suasion, kind):
    jsonschema.Draft7Validator.check_schema(validator(suasion, kind).schema)


def test_the_schema_takes_the_bundled_personalities(suasion):
    personality = validator(suasion, "personality")
    paths = list((ROOT / "agents/personalities").glob("*.yaml"))
    assert paths
    for path in paths:
        personality.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not personality.is_valid({"name": "proud", "rules": [{"say": "No move."}]})


@pytest.mark.parametrize("keys", [{"wilpower": 3}, {"willpower": 11}, {"virtues": {"luck": 2}}])
def test_the_schema_refuses_what_the_reader_refuses(keys, suasion):
    assert not validator(suasion, "world").is_valid({"characters": [{"name": "Pell"} | keys]})
