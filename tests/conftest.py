import json
import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from suasion.cli import main
from suasion.table.narration.narrator import Narrator

# As the command does, before numpy loads: on busy cores its threads mostly wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Without bytecode, each process that a test starts would spend seconds compiling its imports.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    folder = str(Path(__file__).parents[1] / ".pytest_cache" / "bytecode")
    sys.pycache_prefix = os.environ.setdefault("PYTHONPYCACHEPREFIX", folder)
    sys.dont_write_bytecode = False

# Hundreds of tests start Python. Where bytecode is unwanted beside the source, it goes elsewhere.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    sys.dont_write_bytecode = False
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(
        Path(__file__).parents[1] / ".pytest_cache/bytecode"
    )

settings.register_profile(
    "quick",
    max_examples=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
# For a long search: pytest --hypothesis-profile deep -k "fuzz or random"
settings.register_profile(
    "deep", settings.get_profile("quick"), max_examples=2000, derandomize=False
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Autosaves never land in the real user's folders."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture(autouse=True)
def no_empty_slots(monkeypatch):
    """Any sentence that any test has worded must be whole."""

    def fail(self, key, slot=None):
        raise AssertionError(f"{key} has an empty slot: {slot}" if slot else f"no phrase {key}")

    monkeypatch.setattr(Narrator, "empty", fail)


@pytest.fixture
def suasion():
    """Runs a command, and checks its exit status. With --json the result has `.json`."""

    def run(*args, status=0, input=None):
        args = [str(arg) for arg in args]
        result = CliRunner().invoke(main, args, input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        if "--json" in args and status == 0:
            result.json = json.loads(result.stdout)
        return result

    return run
