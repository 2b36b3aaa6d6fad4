"""Every parser, given mangled input, either reads it or says what is wrong."""

import random
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from effort import some
from hypothesis import given
from hypothesis import strategies as st

from suasion.agents.personality.conditions import parse_condition
from suasion.npcs.files.exporters.graphml import graphml_bytes
from suasion.npcs.files.importers.batch import import_files
from suasion.npcs.files.yamlfile import dump_yaml
from suasion.npcs.graph.goal_parsing import parse_goal
from suasion.npcs.sheets.clause import Clause, Hour
from suasion.npcs.sheets.crowd import Range
from suasion.npcs.sheets.faction import Wish
from suasion.npcs.sheets.scenario import Price, While
from suasion.rules.acts import Act, Repute
from suasion.rules.errors import SuasionError
from suasion.rules.plans import parse_plan
from suasion.rules.ratings import Pair
from suasion.rules.time import parse_minutes
from suasion.rules.views import DUEL
from suasion.table.campaign.opening import CONTENT, TOWN, checked, open_world, parse_world

QUAY = Path(__file__).parents[1] / "campaign" / "quay.yaml"
ODD = [
    *"\0\n\t\"'{}[]<>:;,+-*/=&#%.\\ ²٣İ",
    *["", "0", "-1", "1e999", "nan", "inf", "9" * 5000, "null", "[]", "{}", "true", "everyone"],
    *["[[", "]]", "|", "::", "---", "(", ")", "party", "faction", "&#0;", "\u2028", "\ufeff"],
]


def mangle(rng, text):
    """A few words, marks or lines are cut, repeated, or replaced by odd ones or its own."""
    pieces = re.findall(rng.choice([r"\w+|\s+|.", r"\w+|\s+|.", r".*\n|.+"]), text)
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(pieces)), rng.choice(rng.choice([ODD, pieces]))
        pieces[at] = rng.choice([other, other, pieces[at] + other, ""])
    return "".join(pieces)


def survives(parse, text, times):
    parse(text)
    rng = random.Random(1)
    for _ in range(some(times)):
        with suppress(SuasionError):
            parse(mangle(rng, text))


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (Act.parse, "pass up harm Orrin Vale"),
        (Repute.parse, "help the Guild"),
        (Wish.parse, "add intimacy valor the Watch"),
        (Pair.parse, "charisma+presence"),
        (parse_plan, "attack+defend"),
        (parse_minutes, "1.5 hours"),
        (Range.parse, "2-6"),
        (Hour.parse, "21:30"),
        (While.parse, "2 hours"),
        (Clause.parse, "not knows debt"),
        (Price.parse, "give union card"),
        (lambda text: parse_condition(text, DUEL, {}), "turns_left <= 2 * turns_left + 1"),
    ],
)
def test_a_mangled_phrase_is_read_or_refused(parse, text):
    survives(parse, text, 600)


@pytest.mark.parametrize(
    "text", ["task 2 help Wren Vale", "add intimacy valor Pell", "destroy failing temperance gin"]
)
def test_a_mangled_goal_is_read_or_refused(text):
    world = open_world(TOWN)
    survives(lambda typed: parse_goal(world, "Pell", typed), text, 300)


@pytest.mark.parametrize("name", ["town", "lantern"])
def test_a_mangled_world_is_read_or_refused(name):
    survives(parse_world, (CONTENT / f"{name}.yaml").read_text("utf-8"), 60)


SMALL = {
    "nodes.csv": "Id,Label,Type,timeset\n1,Ada,,\n2,Bo,,\n3,Eels,faction,\n",
    "edges.csv": "Source,Target,Type,Kind,Weight\nAda,Bo,Directed,fears,1.0\nBo,Cy,Undirected,,2\n",
    "a.gml": 'graph [\n directed 1\n node [ id 0 label "Ada" wits 3 ]\n node [ id 1 label "Bo" ]\n'
    ' edge [ source 0 target 1 kind "loves" ]\n]\n',
    "a.net": '*Vertices 3\n1 "Ada Vale" 0.1 0.2 box\n2 Bo\n3 Cy\n*Arcs\n1 2 1.0\n*Edges\n2 3\n',
    "table.md": "# Cast\n\n| name | wits | loves | faction |\n|---|--:|---|---|\n"
    "| **Ada** | 3 | [[Bo]]; tea | Eels (secret) |\n| Bo | | gin (known to Ada) | |\n",
}
SAMPLES = ("roster.csv", "ties.csv", "Teal.ecg", "nova.abe", "second.json", "third.json")
SAMPLES += ("a.graphml", "drawn.graphml", "web.gexf", "note.md", *SMALL)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_mangled_character_file_is_refused_or_gives_a_world_that_opens(write, name):
    text = SMALL.get(name) or (
        graphml_bytes(parse_world(QUAY.read_text())).decode()
        if name == "a.graphml"
        else Path(name).read_text("utf-8", "replace")
    )
    import_files([Path(write(name, text))])

    @given(st.randoms(use_true_random=True))
    def check(rng):
        try:
            imported = import_files([Path(write(name, mangle(rng, text)))])
            checked(imported.loaded)
        except SuasionError:
            return
        again = parse_world(dump_yaml(imported.data))
        assert again.names() == sorted(each.name for each in imported.loaded.file.characters)

    check()


ALIASES = "a0: &a0 [x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)
TOO_MUCH = {
    "big.yaml": (lambda: "#" * 33_000_000, "32 MB"),
    "deep.yaml": (lambda: "characters: " + "[" * 1_000_000, "nested"),
    "aliases.yaml": (lambda: ALIASES, "aliases"),
    "deep.json": (lambda: "[" * 1_000_000, "nested"),
    "deep.ecg": (lambda: "<a>" * 1_000_000, "nested"),
    "cells.csv": (lambda: "name,wits\n" + "," * 6_000_000, "cells"),
}
CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (15, 15))
from suasion.cli import main
main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's caps")
@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused_within_caps_on_memory_and_time(write, name):
    content, cause = TOO_MUCH[name]
    command = [sys.executable, "-c", CAPPED, "import", write(name, content())]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert result.returncode == 2, result.stderr
    assert cause in result.stderr.removeprefix(name)
