"""What Windows and macOS need, as far as it can be shown on any system."""

import os
import signal
import subprocess
import sys
import tomllib
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from suasion.rules.words import command_line
from suasion.table.campaign.store import Store, sqlite_uri
from suasion.workers import crew

POOL = """
import multiprocessing, os, sys, time
from concurrent.futures import ProcessPoolExecutor
from suasion.workers.orphans import die_with_parent

pool = ProcessPoolExecutor(2, multiprocessing.get_context(sys.argv[1]), die_with_parent)
list(pool.map(time.sleep, [0.2, 0.2]))
print("ready", flush=True)
list(pool.map(time.sleep, [600, 600]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("start", ["fork", "forkserver", "spawn"])
def test_workers_end_with_their_tournament_however_they_were_started(start):
    command = [sys.executable, "-c", POOL, start]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as parent:
        try:
            assert parent.stdout.readline() == b"ready\n"
            parent.terminate()
            # The pipe closes only when every process that inherited it has ended.
            assert parent.communicate(timeout=30)[0] == b""
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(parent.pid, signal.SIGKILL)


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(crew, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(crew, "_pool", lambda _, size: size)
    assert [crew.crew_for(None, asked, None, print) for asked in (8, 62)] == [8, 61]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\share\a b.campaign", "file:////server/share/a%20b.campaign"),
        (r"C:\Games\#1.campaign", "file:///C:/Games/%231.campaign"),
    ],
)
def test_a_windows_path_reaches_sqlite_with_no_host(path, uri):
    assert sqlite_uri(PureWindowsPath(path)) == uri


def test_a_campaign_is_flushed_past_the_drives_cache(suasion, tmp_path):
    suasion("new", "town", path := tmp_path / "50% é?.campaign", "--seed", 1)
    with closing(Store(path)) as store:
        store.lock()
        assert store.one("PRAGMA fullfsync") == 1


def test_a_command_to_copy_is_quoted_for_the_shell_at_hand(monkeypatch):
    words = ["suasion", "my games\\a.py", "3=attack", "x&y", "duel"]
    monkeypatch.setattr("suasion.rules.words.sys", SimpleNamespace(platform="win32"))
    assert command_line(words) == 'suasion "my games\\a.py" "3=attack" "x&y" duel'


def test_the_lock_names_only_the_public_index_and_has_wheels_for_intel_macs():
    lock = tomllib.loads((Path(__file__).parents[1] / "uv.lock").read_text("utf-8"))
    others = [each for each in lock["package"] if each["name"] != "suasion"]
    assert {each["source"]["registry"] for each in others} == {"https://pypi.org/simple"}
    urls = [wheel["url"] for each in others for wheel in each["wheels"]]
    assert all(url.startswith("https://files.pythonhosted.org/") for url in urls)
    for name in ("numba", "llvmlite"):
        assert any(f"/{name}-" in url and "macosx" in url and "x86_64" in url for url in urls)
