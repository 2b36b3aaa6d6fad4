"""Runs the examples in the manual, each page in a folder of its own."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from effort import IS_FULL

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEEDS = {"learning.md": ("gymnasium", "pettingzoo", "pyspiel")}
FENCE = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def python(*words, status=0):
    done = subprocess.run(
        [sys.executable, *words],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == status, (words, done.stdout)
    return done.stdout


def check_session(session, suasion):
    """Each command exits as it says, and prints the lines under it in that order."""
    for entry in re.split(r"^\$ ", session.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, *shown = entry.splitlines()
        program, *words = shlex.split(command, comments=True)
        assert program == "suasion"
        status = int(said[1]) if (said := re.search(r"# exits (\d+)$", command)) else 0
        if IS_FULL:  # Only a new process shows that a command imports all that it needs.
            printed = python("-m", "suasion", *words, status=status)
        else:
            printed = suasion(*words, status=status).output
        rest = " ".join(printed.split())
        for piece in (piece for line in shown for piece in line.split("...")):
            _, found, rest = (
                rest.partition(" ".join(piece.split())) if piece.strip() else (0, 1, rest)
            )
            assert found, f"{command}\ndid not print\n{piece}\nbut\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page_do_what_it_says(page, tmp_path, monkeypatch, suasion):
    for library in NEEDS.get(page.name, ()):
        pytest.importorskip(library)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    program = ""
    for language, title, body in FENCE.findall(page.read_text(encoding="utf-8")):
        if title:
            (tmp_path / title).write_text(body, encoding="utf-8")
        elif language == "console":
            check_session(body, suasion)
        elif language == "python":
            program += body
    if program:
        python("-c", program)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_on_a_page_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / (link or page.name)
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each.casefold()).replace(" ", "-") for each in headings]
            assert anchor in slugs, f"{link}#{anchor}"
