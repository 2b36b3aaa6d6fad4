"""A rename follows every reference, and nothing else."""

import re
from functools import cache, partial, partialmethod
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import attrs
import pytest
from effort import some
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from suasion import Campaign, SuasionError, Table, open_world, parse_world
from suasion import operations as ops
from suasion.npcs.graph.aims import every_aim
from suasion.npcs.graph.crowd_facts import FirstName
from suasion.npcs.graph.states import Flag
from suasion.npcs.graph.ties import Secret
from suasion.npcs.sheets.crowd import stable_hash
from suasion.npcs.sheets.phrase import Phrase, Quote
from suasion.npcs.sheets.references import with_names
from suasion.table.campaign.renaming import rename
from suasion.table.campaign.retiring import retire
from suasion.table.city.draft import Draft
from suasion.table.solo.bots import Explorer, play_out
from suasion.table.solo.game import SoloGame, seat

GULLHAVEN = Path(__file__).parents[1] / "fixtures" / "format-1" / "world.yaml"
SCENARIOS = ("orlo", "lantern", "halcyon")
DRAW_BY_NAME = (
    *("city.days", "city.brakes", "city.happening", "city.lies", "city.turns.night"),
    *("consequences.answers", "crowds.converts", "crowds.faces"),
)
PROSE = {
    *("text", "notes", "concept", "look", "lines", "intro", "title", "pitch", "done", "failed"),
    *("label", "truth", "places", "at", "deadline", "say", "about", "nature", "demeanor"),
}
"""Fields that an author writes in sentences."""


def mentions(value, name, where=""):
    """Each field that has the name in it, found without the help of any annotation."""
    if isinstance(value, str):
        yield from [(where, value)] * bool(re.search(rf"(?<!\w){re.escape(name)}$", value))
    elif isinstance(value, dict | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            yield from mentions(each, name, where)
    elif attrs.has(type(value)) and not isinstance(value, Quote):
        for key, each in attrs.asdict(value, recurse=False).items():
            if key not in PROSE or isinstance(each, Phrase):
                yield from mentions(each, name, f"{type(value).__name__}.{key}")


def scenes(table, people):
    for actor, target in pairwise(people):
        for scene in (ops.ask, ops.debate, ops.duel):
            try:
                table.play(scene(table, actor, target, f"harm {people[-1]}"))
            except SuasionError as error:
                yield type(error)
    table.play(ops.end(table, "day"))
    Draft(table.world, 2, table.seed).accept(table)
    yield from table.events


@cache
def played(source):
    if source in SCENARIOS:
        world = open_world(source)
        game = SoloGame(seat(world, world.setting.scenario.player), 2)
        play_out(game, Explorer(2))
        return world
    table = Table(open_world(source), 2, auto=True)
    Draft(table.world, 12, 2).accept(table)
    if source == GULLHAVEN:
        ops.set_trait(table, "Isa Quill", "wearing", "the Tern")
        ops.add_character(table, "Wren", {"pc": "yes"})
        table.play(ops.sway(table, "Isa Quill", "Wren"))
        table.play(ops.speak(table, ops.plan_speech(table.world, "Dockers", "Silas", "do gin")))
        table.play(ops.sway_crowd(table, "Dockers", "Mara"))
        retire(table, "Orrin Vale")
    for actor, target in zip(table.world.names()[:4], table.world.names()[1:], strict=False):
        table.play(ops.read(table, actor, target))
        table.play(ops.attack(table, actor, target, f"help {actor}", subtle=True))
    return table.world


def successor(name):
    """Another name, which sorts where this one does."""
    return f"{name[:-1]}{chr(ord(name[-1]) + 1)}é"


@pytest.mark.parametrize(
    "source", [GULLHAVEN, "town", *SCENARIOS], ids=lambda each: Path(each).stem
)
def test_no_reference_to_an_old_name_is_left(source):
    table = Table(played(source).copy())
    names = sorted({*table.world.nodes(), *table.world.graph}, key=len, reverse=True)
    assert set(mentions(tuple(table.world.facts()), table.world.names()[0]))
    new = {old: f"Q{number}" for number, old in enumerate(names)}
    facts = with_names(tuple(table.world.facts()), new)
    left = {each for old in names for each in mentions(facts, old)}
    # An item, an act, a secret, a flag or a Paradigm may have a node's name, and be another thing.
    world = table.world
    others = {*world.setting.items, *world.setting.acts, *(s.name for s in world.every(Secret))}
    others |= {world.sheet(name).paradigm.name for name in world.names()}
    others |= {flag.name for flag in world.every(Flag)}
    # Solo play names an act after whoever can tell a secret, and never renames anyone.
    others |= {text for where, text in left if where.startswith("Sitting") and " from " in text}
    assert not [(where, text) for where, text in left if not text.endswith(tuple(others))]
    assert with_names(facts, {b: a for a, b in new.items()}) == tuple(table.world.facts())


def test_a_cause_that_was_won_stays_won_under_another_name():
    table = Table(open_world(GULLHAVEN))
    aim = next(each for each in every_aim(table.world) if each.toward == "strike")
    table.world.put(aim.but(ending="won", ended=1))
    rename(table, "strike", "down tools")
    [aim] = (each for each in every_aim(table.world, True) if each.toward == "down tools")
    assert (aim.goal.deed.text, aim.ending) == ("down tools", "won")


@settings(max_examples=some(60), phases=[Phase.generate])
@given(st.sampled_from([GULLHAVEN, "town", "orlo"]), st.integers(0, 1000), st.data())
def test_play_goes_on_after_a_rename_as_it_would_have(source, seed, data):
    plain, renamed = (Table(played(source).copy(), seed, auto=True) for _ in range(2))
    # A strike has its stock effects by its name, and rightly loses them with it.
    old = data.draw(st.sampled_from([each for each in plain.world.nodes() if each != "strike"]))
    people = data.draw(st.permutations(plain.world.names()))[:3]
    if plain.world.is_character(old) and old not in people:
        people[1] = old
    names = {old: successor(old)}
    expected = with_names(tuple(scenes(plain, people)), names)

    def as_formerly(draw, *key):
        return draw(
            *(k if isinstance(k, int | Table) else str(k).replace(names[old], old) for k in key)
        )

    # Luck between scenes is drawn by name, so the new name is given the old one's.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            Table, "keyed", partialmethod(lambda t, f, *k: as_formerly(f, t, *k), Table.keyed)
        )
        for module in DRAW_BY_NAME:
            patch.setattr(f"suasion.table.{module}.stable_hash", partial(as_formerly, stable_hash))
        for module in ("npcs.graph.aims", "agents.planning.aiming"):
            patch.setattr(f"suasion.{module}.stable_hash", partial(as_formerly, stable_hash))
        patch.setattr(
            "suasion.agents.planning.planner._hashed", lambda key: as_formerly(stable_hash, *key)
        )
        new, was = names[old].encode(), old.encode()
        patch.setattr("suasion.table.city.turns.night.crc32", lambda n: crc32(n.replace(new, was)))
        # An author's sentence keeps the old name, so a secret rightly adds whom it is said of.
        names_it, back = Secret.names_its_subject.fget, {names[old]: old}
        patch.setattr(
            Secret, "names_its_subject", property(lambda s: names_it(with_names(s, back)))
        )
        rename(renamed, old, successor(old))
        renamed.events.clear()
        assert tuple(scenes(renamed, [names.get(each, each) for each in people])) == expected
    facts = sorted(with_names(tuple(plain.world.facts()), names), key=lambda each: each.address)
    assert [each for each in renamed.world.facts() if not isinstance(each, FirstName)] == facts


def test_a_name_at_the_end_of_a_longer_one_is_not_renamed():
    drinks = [{"toward": each, "virtue": "temperance"} for each in ("gin", "sloe gin")]
    table = Table(parse_world({"characters": [{"name": "Pell", "failings": drinks}, "Ann"]}), 1)
    table.play(ops.duel(table, "Ann", "Pell", "do sloe gin"))
    table.play(ops.tempt(table, "Pell", "sloe gin"))
    rename(table, "gin", "rum")
    assert "sloe rum" not in repr(table.world.facts()) and "rum" in table.world.nodes()


STREET = """
secrets: {theft: {about: Will, text: Will robbed Rose Street., known_by: [Rose]}}
factions: [{name: Watch, agenda: [{who: Mob, to: strike}]}]
crowds: [{name: Mob, size: 20}]
characters:
  - {name: Isa, pc: true}
  - {name: Will, virtues: {temperance: 3}, failings: [{toward: gin, virtue: temperance}]}
  - {name: Rose, member_of: [Watch], intimacies: [{toward: temperance, virtue: temperance}]}
"""


@pytest.fixture
def world_file(tmp_path):
    (tmp_path / "street.yaml").write_text(STREET)
    return tmp_path / "street.yaml"


def test_prose_is_left_alone(gm, world_file):
    gm("expose rose theft")
    world_file.write_text(STREET.replace("Rose]", "Marta]").replace("name: Rose", "name: Marta"))
    gm("sync")
    recap = gm("recap").stdout
    assert "Marta" in recap and "Rose Street" in recap and "Marta Street" not in recap


def test_an_ideal_is_renamed_and_not_the_virtue_of_the_same_name(gm, world_file, now):
    world_file.write_text(STREET.replace("toward: temperance", "toward: sobriety"))
    assert gm("sync --rename temperance=sobriety").stdout.count("\n") == 2
    assert now().sheet("Will").virtues == {"temperance": 3}
    traits = [(t.virtue, t.toward) for who in ("Will", "Rose") for t in now().traits(who)]
    assert traits == [("temperance", "gin"), ("temperance", "sobriety")]


def test_a_factions_past_support_follows_its_name(path, gm, world_file):
    with Campaign.open(path) as campaign:
        ops.accept_days(campaign, ops.draft_days(campaign, 8))
        before = ops.support_history(campaign.world)["Watch", "Mob"]
        world_file.write_text(STREET.replace("Watch", "Guard"))
        gm("sync --rename Watch=Guard")
        campaign.refresh()
        assert ops.support_history(campaign.world)["Guard", "Mob"] == before and 7 in before


@pytest.mark.parametrize("answer", ["comply", "refuse"])
def test_the_sway_spent_on_a_demand_is_in_the_log(gm, answer):
    gm("set isa sway 3 --toward will")
    gm(f"demand isa will help isa --choose will={answer}")
    assert re.search(r"takes 1 of Isa's (Casual )?Sway", gm("log -n 1").stdout)
