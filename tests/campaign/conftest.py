import shlex
from pathlib import Path

import pytest

HARBOR = Path(__file__).with_name("harbor.yaml")


@pytest.fixture
def world_file(tmp_path):
    path = tmp_path / "harbor.yaml"
    path.write_text(HARBOR.read_text())
    return path


@pytest.fixture
def path(world_file, suasion):
    """A new campaign."""
    made = world_file.with_suffix(".campaign")
    suasion("new", world_file, made, "--seed", 1)
    return made


@pytest.fixture
def gm(path, suasion):
    """Runs a command line on the campaign."""

    def run(line, **how):
        command, *words = shlex.split(line)
        return suasion(command, path, *words, **how)

    return run


@pytest.fixture
def now(path):
    """The campaign's world as the file has it at this moment."""
    from suasion.table.campaign.opening import open_world

    return lambda: open_world(path)
