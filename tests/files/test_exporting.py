import csv
import itertools
import os
import re
import tempfile
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from suasion.npcs.files.building import build_world
from suasion.npcs.files.exporters.graphml import graphml_bytes
from suasion.npcs.files.exporters.layout import positions
from suasion.npcs.files.exporters.obsidian import obsidian_notes
from suasion.npcs.files.exporters.roster import roster_rows
from suasion.npcs.files.exporters.world import world_yaml
from suasion.npcs.files.importers.batch import import_files
from suasion.npcs.files.loading import load_tree
from suasion.npcs.files.saving import save_folder
from suasion.npcs.files.tablefile import table_bytes
from suasion.npcs.files.tree import node_of
from suasion.npcs.graph.crowd_facts import Converts, Wavering
from suasion.npcs.graph.states import Calendar, Condition, FactionSheet, Sheet
from suasion.npcs.graph.ties import BurnedBridge, KnownFor, Learned, Pile, Rapport, Secret, Trait
from suasion.npcs.sheets.goal import Goal
from suasion.rules.acts import VIRTUES, Act
from suasion.rules.hesitation import Hesitation
from suasion.rules.ratings import ABILITIES, ATTRIBUTES, Pair
from suasion.rules.words import folded, tidy
from suasion.table.campaign.opening import open_world, parse_world
from suasion.table.operations.cards import sheet_rows

AWKWARD = ["=cmd()", "<script>", "[bold]", "../x", "No", "null", "007", "-", "'=a", "a; b", "a, b"]
AWKWARD += ['"Q" Lee', "x (secret)", '{"a": 1}', "$x^$", "nobody", "name", "CON", "_x0041_", "李雷"]
AWKWARD += ["a|b", "x (secretly)", "[[y]]", "Total", "Guard:"]
OUTPUTS = ["o.yaml", "o.csv", "o.xlsx", "o.graphml", "o.svg", "o.png", "o.html", "vault"]
WRITERS = {
    ".yaml": lambda world: world_yaml(world).encode(),
    ".graphml": graphml_bytes,
    ".csv": lambda world: table_bytes(roster_rows(world), ".csv"),
    ".tsv": lambda world: table_bytes(roster_rows(world), ".tsv"),
    ".xlsx": lambda world: table_bytes(roster_rows(world), ".xlsx"),
}
HIDDEN = """\
characters:
  - name: Isa
    personality: own
    intimacies: [{toward: Pell, virtue: compassion}]
  - name: Pell
    willpower: WILL
    notes: WORD
    motivation: help WORD
    failings:
      - {toward: gin, virtue: temperance, known_by: [Isa, Roe]}
      - {toward: WORD, virtue: valor, known_by: [Roe]}
      - {toward: OTHER, virtue: compassion}
    member_of: [{faction: Eels, known_by: [Roe]}]
    scores: {charisma: 1WILL}
    personas:
      - {name: The WORD, reputation: {public: WILL}}
      - {name: Heron, shown_charisma: 1WILL, known_by: [Isa]}
    items: [WORD]
  - Roe
items: {WORD: prop}
personalities: [{name: own, extends: sensible, about: WORD}]
secrets:
  WORD: {about: Pell, text: WORD}
"""

prose = st.text(st.characters(exclude_categories=["Cs", "Cn"]), min_size=1, max_size=12)
words = (st.sampled_from(AWKWARD) | prose).map(lambda text: " ".join(tidy(text).split()) or "x")


@st.composite
def worlds(draw):
    names = draw(st.lists(words, min_size=5, max_size=7, unique_by=folded))
    faction, ideal, persona, *people = names
    node = st.sampled_from(names)
    act = st.builds("{} {}".format, st.sampled_from(["help", "pass up do"]), node)
    knowers = st.lists(st.sampled_from([*people, faction]), max_size=2, unique=True)

    def keys(required=None, **optional):
        return st.fixed_dictionaries(required or {}, optional=optional)

    def few(item):
        return st.lists(item, max_size=2)

    def dots(traits, least=0):
        return st.dictionaries(st.sampled_from(traits), st.integers(least, 5), max_size=2)

    bond = st.sampled_from(["mother", "friend", "Sworn To", "secret lover", "7"])
    feeling = keys(
        {"toward": node, "virtue": st.sampled_from(VIRTUES)}, known_by=knowers, text=words
    )
    sheet = keys(
        pc=st.booleans(),
        concept=words,
        notes=prose,
        nature=words,
        attributes=dots(ATTRIBUTES),
        mega=dots(ATTRIBUTES),
        abilities=dots(ABILITIES),
        virtues=dots(VIRTUES, 1),
        scores=dots(["charisma"], -3),
        willpower=st.integers(1, 10),
        resists_with=st.just("wits+integrity"),
        favored=few(st.sampled_from(ABILITIES)),
        intimacies=few(feeling),
        failings=few(feeling),
        motivation=keys(act=act, text=words, known_by=knowers),
        forced_motivations=few(act),
        paradigm=keys(name=words, forbids=few(act), demands=few(act), known_by=knowers),
        lost=st.just(["paradigm"]),
        member_of=few(keys({"faction": st.just(faction)}, known_by=knowers)),
        bonds=few(keys({"toward": node}, kind=bond, known_by=knowers, text=words)),
        wants=few(keys({"act": act}, of=st.sampled_from(people), serious=st.booleans())),
        reputation=dots(["public", "police"], -5),
        known_for=few(node | act),
        items=st.just([ideal]),
        training=keys(spread=st.integers(0, 3)),
        lines=st.dictionaries(st.just("refuse"), few(words)),
        review=few(words),
    )
    characters = [{"name": name} | draw(sheet) for name in people]
    characters[0]["personas"] = [{"name": persona, "known_by": draw(knowers)}]
    secret = keys({"about": st.sampled_from(people)}, text=words, known_by=knowers)
    faction_keys = keys(failings=few(feeling), notes=words, bonds=few(node))
    data = {
        "characters": characters,
        "factions": [{"name": faction} | draw(faction_keys)],
        "items": {ideal: "prop"},
        "secrets": draw(st.dictionaries(st.sampled_from(names), secret, max_size=2)),
    }
    return build_world(load_tree(node_of(data)).file)


def facts(world):
    """All that is true of a world, less the record of its import."""
    parts = {Sheet: "character", FactionSheet: "faction"}
    return [
        fact.but(**{part: evolve(getattr(fact, part), imported="")})
        if (part := parts.get(type(fact)))
        else fact
        for fact in world.facts()
    ]


def there_and_back(world, suffix):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"cast{suffix}")
        path.write_bytes(WRITERS[suffix](world))
        return parse_world(import_files([path]).yaml)


@given(worlds())
def test_export_then_import_loses_nothing(world):
    for suffix in WRITERS:
        assert facts(there_and_back(world, suffix)) == facts(world), suffix


@given(worlds())
def test_our_own_notes_are_read_back_whole(world):
    with tempfile.TemporaryDirectory() as folder:
        notes = obsidian_notes(world, sheet_rows)
        save_folder(Path(folder), {name: text.encode() for name, text in notes.items()})
        assert facts(parse_world(import_files([folder]).yaml)) == facts(world)


def played():
    world = parse_world(HIDDEN.replace("WILL", "5").replace("OTHER", "Roe"))
    world.put(
        Calendar(day=9),
        Condition("Pell", 2, 1, hesitation=Hesitation(stumbles=1)),
        Rapport("Isa", "Pell", casual=3, botched=(Pair("wits", "presence"),)),
        BurnedBridge("Roe", "Pell"),
        Pile("Isa", "Pell", Goal.task(Act("help", "Isa")), 4),
        Learned("Isa", "Pell", attributes=("wits",), willpower=True),
        KnownFor("Pell", "Roe", ("Roe",), "harm"),
        Trait("Roe", "Isa", ("Isa",), "failing", "valor", gained=1),
        evolve(world.every(Secret)[0], known_by=("Roe",), used_by=("Roe",)),
    )
    return world


@pytest.mark.parametrize("suffix", [".yaml", ".graphml"])
def test_what_play_has_changed_is_kept(suffix):
    assert facts(there_and_back(played(), suffix)) == facts(played())


def test_a_campaign_exports_as_it_stands_crowds_and_all(suasion, write):
    text = "characters: [{name: Ash, like: agitator}, Roe]\ncrowds: [{name: Mob, size: 200}]"
    suasion("new", write("world.yaml", text), "a.campaign", "--seed", 1)
    goal = ("--using", "charisma+performance", "--goal", "task 1 help Ash", "--seed", 1)
    suasion("crowd", "a.campaign", "Mob", "--speaker", "Ash", *goal)
    suasion("export", "a.campaign", "later.yaml")
    campaign, later = open_world("a.campaign"), open_world("later.yaml")
    assert campaign.every(Converts) + campaign.every(Wavering)
    for kind in (Converts, Wavering, Sheet):
        assert later.every(kind) == campaign.every(kind)


@pytest.mark.parametrize("suffix", WRITERS)
def test_a_rumor_does_not_become_common_knowledge(suffix):
    assert there_and_back(played(), suffix).seen_by("Isa").every(KnownFor) == []


def test_a_players_export_is_itself_a_world():
    seen = parse_world(world_yaml(played().seen_by("Isa")))
    assert [trait.toward for trait in seen.traits("Pell")] == ["gin"]
    assert seen.of(Rapport, "Isa", "Pell").casual == 3
    assert not seen.every(BurnedBridge)


def contents(path):
    if path.is_dir():
        return {file.relative_to(path): file.read_bytes() for file in path.rglob("*.md")}
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            return {name: book.read(name) for name in book.namelist() if name.startswith("xl/")}
    return path.read_bytes()


@pytest.mark.parametrize("output", OUTPUTS)
def test_what_a_player_does_not_know_changes_nothing_in_their_export(output, suasion, write):
    seen, whole = [], []
    for word, will, other in (("moon", "5", "Roe"), ("tide", "7", "Isa")):
        text = HIDDEN.replace("WORD", word).replace("WILL", will).replace("OTHER", other)
        write("world.yaml", text)
        suasion("export", "world.yaml", f"{word}/as/{output}", "--as", "isa")
        suasion("export", "world.yaml", f"{word}/{output}")
        seen.append(contents(Path(word, "as", output)))
        whole.append(contents(Path(word, output)))
    assert seen[0] == seen[1]
    assert whole[0] != whole[1]


def test_a_players_notes_are_not_mixed_with_the_gms(suasion, refused, write):
    path = write("world.yaml", HIDDEN.replace("WILL", "5"))
    suasion("export", path, "vault")
    assert "a new folder" in refused("export", path, "vault", "--as", "Isa", "--force")


@pytest.fixture
def awkward(write):
    data = [
        {"name": name, "failings": [{"toward": other, "virtue": "valor"}]}
        for name, other in itertools.pairwise([*AWKWARD, "../../y"])
    ]
    return write(
        "world.yaml", world_yaml(build_world(load_tree(node_of({"characters": data})).file))
    )


def test_a_name_is_never_a_formula(awkward, suasion):
    suasion("export", awkward, "o.csv")
    with open("o.csv", encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=cmd()" in cells
    assert not any(cell.startswith("=") for cell in cells)
    suasion("export", awkward, "o.xlsx")
    assert b"<f>" not in contents(Path("o.xlsx"))["xl/worksheets/sheet1.xml"]


def test_a_name_is_never_markup(awkward, suasion):
    cards = suasion("export", awkward, "--format", "cards").stdout
    assert "&lt;script&gt;" in cards and "<script" not in cards
    picture = ElementTree.fromstring(suasion("export", awkward, "--format", "svg").stdout)
    assert set(AWKWARD) <= set(picture.itertext())


def test_notes_stay_in_their_folder_and_every_link_leads_to_one(awkward, suasion, tmp_path):
    before = set(tmp_path.rglob("*"))
    suasion("export", awkward, "vault")
    assert all("vault" in path.parts for path in set(tmp_path.rglob("*")) - before)
    notes = {path.stem: path.read_text(encoding="utf-8") for path in Path("vault").rglob("*.md")}
    bodies = "".join(text.rpartition("---\n")[2] for text in notes.values())
    assert len(notes) == len(AWKWARD) + 2
    assert set(re.findall(r"\[\[(.*?)\]\]", bodies)) == notes.keys() - {"Cast"}
    assert "<script" not in bodies and "CON" not in notes


def test_a_link_out_of_the_folder_is_not_followed(awkward, refused, tmp_path):
    Path("vault").mkdir()
    Path("vault/People").symlink_to(tmp_path)
    assert "leads outside" in refused("export", awkward, "vault", "--force")


@pytest.mark.parametrize("output", ["o.csv", "vault"])
def test_nothing_is_overwritten_unasked(output, awkward, suasion, refused):
    suasion("export", awkward, output)
    mine = Path(output) if "." in output else Path("vault/Cast.md")
    mine.write_text("mine")
    assert "--force" in refused("export", awkward, output)
    assert mine.read_text() == "mine"
    suasion("export", awkward, output, "--force")
    assert mine.read_text(encoding="utf-8") != "mine"
    assert "never written over" in refused("export", awkward, awkward, "--force")


@pytest.mark.parametrize("output", ["w.yaml", "part.yaml", "a.campaign"])
def test_a_players_view_never_replaces_a_campaign_or_its_source(output, suasion, refused, write):
    write("part.yaml", "characters: [Isa]")
    suasion("new", write("w.yaml", "include: [part.yaml]"), "a.campaign", "--seed", 1)
    before = Path(output).read_bytes()
    command = ("export", "a.campaign", output, "--format", "yaml", "--as", "Isa", "--force")
    assert "never written over" in refused(*command)
    assert Path(output).read_bytes() == before


def test_a_write_that_fails_leaves_the_old_file_whole(awkward, refused, write, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write("o.csv", "old")
    before = sorted(Path().iterdir())
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in refused("export", awkward, "o.csv", "--force")
    assert (Path("o.csv").read_text(), sorted(Path().iterdir())) == ("old", before)


def test_gephi_can_tell_two_ties_between_one_pair_apart(suasion, write):
    text = "characters: [Bo, {name: Ada, bonds: Bo, failings: {toward: Bo, virtue: valor}}]"
    root = ElementTree.fromstring(
        suasion("export", write("w.yaml", text), "--format", "graphml").stdout
    )
    assert [edge.get("label") for edge in root.findall(".//{*}edge")] == ["fears", "knows"]


def test_networkx_reads_the_graph(suasion):
    suasion("import", "roster.csv", "ties.csv", "-o", "world.yaml")
    suasion("export", "world.yaml", "o.graphml")
    graph = nx.read_graphml("o.graphml")
    assert graph.nodes["Lucan Dray"]["willpower"] == 7
    assert graph.nodes["Ferrymen"]["kind"] == "faction"
    assert ("Zoë Brandt", "Lucan Dray", "fears") in set(graph.edges(data="kind"))


def test_a_picture_round_one_person_leaves_out_strangers(suasion):
    suasion("import", "roster.csv", "-o", "world.yaml")
    svg = suasion("export", "world.yaml", "--format", "svg", "--around", "odile").stdout
    drawn = set(ElementTree.fromstring(svg).itertext())
    assert {"Odile Fenn", "Zoë Brandt"} <= drawn
    assert "Lucan Dray" not in drawn


def test_too_many_people_for_a_picture_are_sent_to_around(refused, write):
    path = write("world.yaml", f"characters: {[f'P{n}' for n in range(200)]}")
    assert "--around" in refused("export", path, "o.png")


def test_thirty_people_each_have_a_place_and_stand_near_their_ties():
    names = [f"P{n * 7 % 30}" for n in range(30)]
    ring = [(f"P{n}", f"P{(n + 1) % 30}") for n in range(30)]
    at = {name: complex(*point) for name, point in positions(names, ring).items()}
    assert min(abs(at[a] - at[b]) for a, b in itertools.combinations(names, 2)) > 0.7
    assert max(abs(at[a] - at[b]) for a, b in ring) < 2
