"""0.1.0, taken from git: the baseline wherever no peer does the job."""

import io
import subprocess
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
FIRST_RELEASE = "fe84bc9"


@contextmanager
def both_versions():
    """Two folders for PYTHONPATH: 0.1.0's, and this source's."""
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=SOURCE)
    with tempfile.TemporaryDirectory() as folder:
        old, new = Path(folder, "old"), Path(folder, "new")
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(old / "suasion", filter="data")
        new.mkdir()
        (new / "suasion").symlink_to(SOURCE)
        yield old, new
