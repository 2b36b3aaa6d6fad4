import textwrap
from pathlib import Path

import pytest

from suasion.arena.engine.compiled import cache_folder

EXAMPLES = Path(__file__).parents[2] / "examples"
GRUDGING = """
from suasion import policy

@policy
class Grudging:
    def __init__(self):
        self.moves = self.round = 0

    def __call__(self, view, rng):
        assert view.rounds_played >= self.round, "it has another match's memory"
        self.moves, self.round = self.moves + 1, view.rounds_played
        assert self.moves <= 8 * (1 + self.round)
        return view.legal[self.moves % len(view.legal)]
"""


@pytest.fixture(autouse=True)
def own_unfinished_tournaments(tmp_path, monkeypatch):
    """Tests that run side by side share compiled code, but never see each other's progress."""
    (compiled := cache_folder() / "compiled").mkdir(parents=True, exist_ok=True)
    (own := tmp_path / "cache").mkdir()
    (own / "compiled").symlink_to(compiled)
    monkeypatch.setenv("SUASION_CACHE", str(own))


@pytest.fixture(params=["duel", "debate", "sway", "parley"])
def game(request):
    return request.param


@pytest.fixture
def examples():
    return EXAMPLES


@pytest.fixture
def script(tmp_path):
    """Writes a policy with this body, whose first line is the file's fifth."""

    def write(body, name="mine", above=""):
        path = tmp_path / f"{name}.py"
        head = f"import os, time; from suasion import policy\n{above}\n@policy\n"
        body = textwrap.indent(textwrap.dedent(body).strip(), "    ")
        path.write_text(f"{head}def {name}(view, rng):\n{body}\n")
        return str(path)

    return write


@pytest.fixture
def grudging(tmp_path):
    """A policy with memory, which fails if it is given another match's."""
    (path := tmp_path / "grudging.py").write_text(GRUDGING)
    return str(path)


@pytest.fixture
def tournament(suasion):
    """The JSON of a small tournament."""

    def run(*words, deals=200):
        defaults = ["--deals", deals, "--workers", 1, "--review", 0, "--json"]
        return suasion("tournament", *defaults, *words).json

    return run
