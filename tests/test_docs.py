"""Runs the examples in the manual, each page in a folder of its own."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEEDS = {"learning.md": ("gymnasium", "pettingzoo", "pyspiel")}
FENCE = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def run(command, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        command,
        shell=isinstance(command, str),
        cwd=folder,
        env=os.environ | {"PATH": path, "COLUMNS": "80"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
    )


def check_session(session, folder):
    """Each command exits as it says, and prints the lines under it in that order."""
    for entry in re.split(r"^\$ ", session.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, *shown = entry.splitlines()
        result = run(command, folder)
        status = re.search(r"# exits (\d+)$", command)
        assert result.returncode == (int(status[1]) if status else 0), (command, result.stdout)
        rest = " ".join(result.stdout.split())
        for piece in (piece for line in shown for piece in line.split("...")):
            _, found, rest = (
                rest.partition(" ".join(piece.split())) if piece.strip() else (0, 1, rest)
            )
            assert found, f"{command}\ndid not print\n{piece}\nbut\n{result.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page_do_what_it_says(page, tmp_path):
    for library in NEEDS.get(page.name, ()):
        pytest.importorskip(library)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    program = ""
    for language, title, body in FENCE.findall(page.read_text(encoding="utf-8")):
        if title:
            (tmp_path / title).write_text(body, encoding="utf-8")
        elif language == "console":
            check_session(body, tmp_path)
        elif language == "python":
            program += body
    if program:
        result = run([sys.executable, "-c", program], tmp_path)
        assert result.returncode == 0, result.stdout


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
