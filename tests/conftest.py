import json

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from suasion.cli import main

settings.register_profile(
    "quick",
    max_examples=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Autosaves never land in the real user's folders."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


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
