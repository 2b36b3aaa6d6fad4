"""A campaign that is exported and started anew goes on as the first would."""

import re
import tempfile
from pathlib import Path
from random import Random

import jsonschema
import pytest
import yaml
from attrs import frozen
from campaign.random_play import QUAY, RandomPlay, random_line, run
from click.testing import CliRunner
from effort import some
from hypothesis import given, settings
from hypothesis import strategies as st

from suasion.cli import main
from suasion.npcs.files.exporters.world import world_yaml
from suasion.npcs.files.tree import FileError
from suasion.npcs.graph.fact import KINDS, Fact, Tie
from suasion.npcs.graph.ties import Duty, Secret, Trait
from suasion.npcs.graph.town_facts import Pursuit
from suasion.npcs.sheets.character import Want
from suasion.npcs.sheets.phrase import Phrase, Quote
from suasion.rules.acts import Act, Repute
from suasion.table.campaign.opening import open_world, parse_world


def random_world(rng):
    if rng.random() < 0.5:
        return QUAY
    size = f"--characters {rng.randint(6, 12)} --crowd 60 --seed {rng.randrange(999)}"
    return CliRunner().invoke(main, f"generate {size}").stdout


def carry_on(seed, commands=25):
    """Returns the kinds of fact that were carried over."""
    rng = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        play = RandomPlay(folder, random_world(rng), seed)
        first, later, second = play.path, Path(folder, "later.yaml"), Path(folder, "b.c")
        for _ in range(commands):
            play.step(but=("undo", "redo"))
        run("resume --drop", first)
        for each in ("run --days 9 --accept", f"export {later}"):
            assert not (result := run(each, first)).exit_code, result.output
        assert not (result := run(f"new {second}", later)).exit_code, result.output
        world = open_world(first)
        facts = world.facts()
        assert open_world(second).facts() == facts
        further = [random_line(rng, world, but=("sync", "undo", "redo")) for _ in range(8)]
        views = [*([each, "--as", world.names()[0]] for each in ("show", "export")), "export"]
        for each in (*views, *further, "run --days 7 --accept", *views):
            ours, theirs = (run(each, path, "\n" * 200) for path in (first, second))
            assert told(ours, first) == told(theirs, second), each
        assert open_world(second).facts() == open_world(first).facts()
    return {type(fact).__name__ for fact in facts}


def told(result, path):
    """All but the file's name and the action's number, which starts again."""
    return re.sub(r'([Aa]ction"?:?) \d+', r"\1", result.output.replace(str(path), ""))


@settings(max_examples=some(4))
@given(st.integers(0, 10**6))
def test_a_campaign_exported_and_started_anew_goes_on_as_the_first_would(seed):
    assert carry_on(seed) & {"Aim", "Memories"}, "the days left nothing to carry"


def test_a_kind_of_fact_that_nobody_has_listed_is_kept():
    @frozen
    class OldDebt(Tie):
        owed: int = 0
        why: Phrase | None = None
        was: tuple[Fact, ...] = ()

    try:
        world = parse_world("characters: [Ann, '7']")
        slots = {"who": "7", "n": 7, "yes": True, "all": (Quote("7"), Repute("", "gin"), None)}
        why = Phrase("why.begun", act=Act("do", "gin"), inner=Phrase("x", share=0.5), **slots)
        world.put(OldDebt("Ann", "the bank", -3, why, (Trait("Gone", "Ann"),)))
        world.put(Duty("Ann", "7", Want(Act("help", "Ann"), of="Gone")))
        assert "old_debt:" in world_yaml(world)
        assert parse_world(world_yaml(world)).facts() == world.facts()
    finally:
        del KINDS["OldDebt"]


def test_a_trait_edited_out_of_the_file_is_gone():
    world = parse_world("characters: [Ann]")
    world.put(Trait("Ann", "gin", kind="failing", gained=2))
    text = world_yaml(world)
    assert parse_world(text).every(Trait) == world.every(Trait)
    edited = "characters: [Ann]\n" + text[text.index("now:") :]
    assert parse_world(edited).every(Trait) == []


@pytest.mark.parametrize(
    ("entry", "mend"),
    [
        ("acclaims: []", 'Did you mean "acclaim"'),
        ("acclaim: [{who: Ann, toward: Ann, points: many}]", "Use a whole number"),
        ("acclaim: [{who: Zed, toward: Zed}]", "unknown character"),
        ("held: [{who: Ann, toward: Ann, why: {as: os.system}}]", "there is no phrase"),
        ("held: [{who: Ann, toward: Ann, why: {as: why.begun, a: {eval: x}}}]", "cannot hold"),
        ("retired: [{who: Ann, own: [{popen: {}}]}]", "unknown key"),
        ("conditions: [{who: Ann}, {who: Ann}]", "Keep one"),
        ("dice: {seed: -1}", "Use a whole number"),
    ],
)
def test_a_bad_value_in_the_state_of_play_is_located(entry, mend):
    with pytest.raises(FileError, match=f"^w.yaml:3: .*{mend}"):
        parse_world(f"characters: [Ann]\nnow:\n  {entry}", "w.yaml")


def test_a_later_format_is_named_before_its_unknown_keys():
    with pytest.raises(FileError, match="Upgrade"):
        parse_world("format: 99\nweather: fair\ncharacters: [Ann]")


def test_an_export_fits_the_schema_and_its_json_says_the_same(gm, suasion):
    gm("run --days 9 --accept")
    data = yaml.safe_load(gm("export").stdout)
    assert (data["format"], data["now"]["dice"]) == (2, {"seed": 1, "actions": 1})
    assert gm("export --json").json == data
    jsonschema.Draft7Validator(suasion("schema", "--json").json).validate(data)


def test_a_players_export_does_not_foretell_the_dice(gm):
    gm("end day")
    assert "dice" not in yaml.safe_load(gm("export --as isa").stdout)["now"]


def test_format_1_still_says_who_used_a_secret_and_which_traits_are_new():
    world = parse_world("""
characters: [Bo, {name: Ann, failings: {toward: sloe gin, virtue: temperance, text: Daily}}]
secrets: {debt: {about: ann, text: She owes., known_by: [Bo]}}
now:
  used_secrets: {debt: [Bo]}
  gained: {Ann: {failing temperance sloe gin: 2}}
  pursuits: [{who: Bo, toward: Ann, why: she owes him}]
""")
    [secret], [trait], [pursuit] = (world.every(kind) for kind in (Secret, Trait, Pursuit))
    assert (secret.used_by, secret.known_by, secret.text) == (("Bo",), ("Bo",), "She owes.")
    assert (trait.gained, trait.text, str(pursuit.why)) == (2, "Daily", "she owes him")


def test_a_rename_reaches_into_reasons_and_an_import_keeps_the_format(suasion, tmp_path):
    world = parse_world("characters: [Ann, Bo]")
    world.put(Pursuit("Bo", "Ann", "help Ann", why=Phrase("why.far", who="Ann")))
    (path := tmp_path / "w.yaml").write_text(world_yaml(world))
    (roster := tmp_path / "r.csv").write_text("name\nAnna")
    suasion("import", roster, "--into", path, "--rename", "Ann=Anna")
    why = Phrase("why.far", who="Anna")
    assert open_world(path).every(Pursuit) == [Pursuit("Bo", "Anna", "help Anna", why=why)]
    assert suasion("import", path, "--json").json["format"] == 2
