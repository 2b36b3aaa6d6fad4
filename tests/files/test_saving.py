"""Nothing is written over that was read, and a save is whole or not at all."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import suasion as package
from suasion import SuasionError
from suasion.table import operations as ops

POLICY = """
from suasion import policy
@policy(game="duel")
def first(view, legal):
    return legal[0]
"""
FORMS = ["yaml", "csv", "tsv", "xlsx", "graphml", "svg", "cards", "obsidian"]
WRITERS = [
    *(f"export w.yaml {{}} --format {form} --force" for form in FORMS),
    "export a.save {} --format yaml --as Isa --force",
    "import w.yaml -o {} --force",
    "tournament sensible --world w.yaml --csv {} --force",
    "tournament sensible --world w.yaml --html {} --force",
    "tune sensible --world w.yaml -o {} --force",
]


@pytest.fixture(autouse=True)
def files(suasion, write):
    write("own.yaml", "name: own\nextends: sensible")
    write("part.yaml", "characters: [Isa]")
    write("w.yaml", "include: [part.yaml]\ncharacters: [{name: Pell, personality: own.yaml}]")
    suasion("new", "w.yaml", "a.save", "--seed", 1)


def everything(folder="."):
    return {p: p.is_file() and p.read_bytes() for p in Path(folder).rglob("*")}


def spellings(name):
    Path("deep").mkdir(exist_ok=True)
    Path(f"soft-{name}").symlink_to(name)
    os.link(name, f"hard-{name}")
    return [name, f"deep/../{name}", f"absent/../{name}", f"soft-{name}", f"hard-{name}"]


@pytest.mark.parametrize("line", WRITERS)
def test_no_writer_replaces_a_campaign_or_an_input_however_it_is_spelled(line, refused):
    paths = [p for n in ("a.save", "w.yaml", "part.yaml", "own.yaml") for p in spellings(n)]
    before = everything()
    for path in paths:
        assert re.search("never written over|where a folder", refused(*line.format(path).split()))
    assert everything() == before


@pytest.mark.parametrize(
    "line",
    [
        "tune own.yaml -o own.yaml --force",
        "tournament mine.py --csv mine.py --force",
        "tournament sensible --panel own.yaml --html own.yaml --force",
        "import roster.csv -o roster.csv --force",
        "import notes -o notes/Ada.md --force",
        "import w.yaml roster.csv --into w.yaml",
        "import roster.csv --into a.save",
        "import --template save.csv --force",
        "play town --auto --journal a.save",
        "play town --auto --save a.save",
        "new town a.save",
        "export a.save part.yaml --as Isa --force",
        "export town w.yaml --as Pell --force",
    ],
)
def test_policies_rosters_notes_saves_and_other_campaigns_sources_are_safe(
    line, suasion, refused, write
):
    write("mine.py", POLICY)
    suasion("new", "w.yaml", "save.csv")
    Path("notes").mkdir()
    write("notes/Ada.md", "---\ntype: npc\n---\n")
    before = everything()
    assert re.search("never written over|already", refused(*line.split()))
    assert everything() == before


def test_the_operation_is_as_careful_as_the_command():
    with pytest.raises(SuasionError, match="never written over"):
        ops.export("w.yaml", Path("part.yaml"), force=True)


def test_only_the_guarded_writer_can_replace_a_file():
    """Opening with "x" can only make a new one."""
    root = Path(package.__file__).parent
    writing = re.compile(r"""write_(text|bytes)\(|open\([^()]*["'][wa]b?["']|os\.replace\(""")
    folders = ("rules", "npcs", "agents", "arena", "table", "ui", "workers")
    sources = (path for folder in folders for path in (root / folder).rglob("*.py"))
    assert [p.name for p in sources if writing.search(p.read_text("utf-8"))] == ["staging.py"]


KILLED = """
import os, sys
from suasion.cli import main
event, left = sys.argv.pop(1), [int(sys.argv.pop(1))]
def die(name, args):
    if name == event and ".part" in str(args[0]):
        left[0] -= 1
        if not left[0]:
            os._exit(9)
sys.addaudithook(die)
main()
"""


def killed(event, count, *args):
    """The pipes stay open until all is tidied."""
    command = [sys.executable, "-c", KILLED, event, str(count), "export", *args, "--force"]
    assert subprocess.run(command, check=False, capture_output=True).returncode == 9


@pytest.mark.parametrize("output", ["out/o.csv", "out/vault"])
def test_a_killed_export_leaves_nothing(output):
    before = everything()
    killed("os.rename", 1, "w.yaml", output)
    assert everything() == before


def test_a_killed_export_leaves_all_the_old_notes_or_all_the_new(suasion, write):
    suasion("export", "w.yaml", "vault")
    write("vault/Mine.md", "mine")
    old = everything("vault")
    write("w.yaml", "title: New\ncharacters: [{name: Isa, bonds: Pell}, Pell]")
    killed("open", 2, "w.yaml", "vault")
    assert everything("vault") == old
    killed("os.rename", 3, "w.yaml", "vault")
    finished = everything("vault")
    suasion("export", "w.yaml", "vault", "--force")
    assert finished == everything("vault") != old
