import shutil
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples" / "cast"
SHEETS = Path(__file__).parent / "sheets"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test runs in a folder of its own that holds the example files."""
    here = tmp_path / "table"
    for source in (EXAMPLES, SHEETS):
        shutil.copytree(source, here, dirs_exist_ok=True)
    monkeypatch.chdir(here)
    return here


@pytest.fixture
def write():
    def write_file(name, content):
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return write_file


@pytest.fixture
def cast(suasion):
    """Imports files, and gives the characters by name."""

    def imported(*files):
        return {
            each["name"]: each for each in suasion("import", *files, "--json").json["characters"]
        }

    return imported


@pytest.fixture
def refused(suasion):
    """Runs a command that must fail with nothing on standard output, and gives its message."""

    def message(*args):
        result = suasion(*args, status=2)
        assert result.stdout == ""
        return result.stderr

    return message
