import gc
import json
import os
import sys

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from suasion.cli import main
from suasion.table.narration.narrator import Narrator

# As the command does, before numpy loads: on busy cores its threads mostly wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000, 100)

# Without bytecode, each process that a test starts would spend seconds compiling its imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Chosen with --hypothesis-profile. Through `effort.py` they set every test's number of seeds.
settings.register_profile(
    "full",
    max_examples=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("quick", settings.get_profile("full"), max_examples=8)
settings.register_profile(
    "deep", settings.get_profile("full"), max_examples=2000, derandomize=False
)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """Only the whole suite is worth starting workers for."""
    cores = yield
    is_whole = config.args_source != pytest.Config.ArgsSource.ARGS and not config.option.keyword
    return min(cores, 4) if is_whole and cores > 1 else 0


def pytest_collection_finish():
    gc.freeze()  # All that is loaded by now stays, and need not be searched for garbage.


def pytest_sessionfinish():
    gc.freeze()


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
