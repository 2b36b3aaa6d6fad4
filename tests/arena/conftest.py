import textwrap
from pathlib import Path

import pytest

from suasion.arena.engine.compiled import cache_folder

EXAMPLES = Path(__file__).parents[2] / "examples"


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


@pytest.fixture(params=["duel", "debate", "sway"])
def searched(request):
    """A game that can be imagined from a view. These have classic deals too."""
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
def tournament(suasion):
    """The JSON of a small tournament."""

    def run(*words, deals=200):
        defaults = ["--deals", deals, "--workers", 1, "--review", 0, "--json"]
        return suasion("tournament", *defaults, *words).json

    return run
