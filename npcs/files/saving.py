"""Writing each file whole or not at all, and never over a campaign or an input."""

import os
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ...guard import guarded
from . import staging
from .tree import FileError

SQLITE = b"SQLite format 3\0"


def holds_campaign(path: str | Path) -> bool:
    """Told by how the file starts, whatever it is called."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return False
    with open(path, "rb") as file:
        return file.read(len(SQLITE)) == SQLITE


def save_file(
    path: Path, data: bytes, overwrite: bool = False, inputs: Collection[Path] | None = None
) -> None:
    """The `inputs` are all that has been read under `guarding`, unless others are given."""
    check_writable(path, overwrite, inputs)
    _save(path, {"": data})


def save_folder(folder: Path, files: Mapping[str, bytes], overwrite: bool = False) -> None:
    """Files by their paths in the folder. Whatever else is there is left alone."""
    for inner in {folder, *((folder / name).parent for name in files)}:
        if not (real := Path(os.path.realpath(inner))).is_relative_to(os.path.realpath(folder)):
            raise FileError(f"{inner}: this leads outside {folder}. Remove the link.")
        if os.path.lexists(real) and not real.is_dir():
            raise FileError(f"{inner}: this is a file, where a folder must go. Choose another.")
    for name in files:
        check_writable(folder / name, overwrite)
    _save(folder, files)


def check_writable(path: Path, overwrite: bool, inputs: Collection[Path] | None = None) -> None:
    """Every save asks this. A long job may also ask before it starts."""
    real = Path(os.path.realpath(path))
    if ".campaign" in (path.suffix.casefold(), real.suffix.casefold()) or holds_campaign(real):
        raise FileError(
            f"{path}: this is for a campaign, which is never written over. Choose another."
        )
    if os.path.exists(real) and not real.is_file():
        raise FileError(f"{path}: this is a folder, or no ordinary file. Choose another name.")
    if _is_among(real, guarded() if inputs is None else inputs):
        raise FileError(f"{path}: this is an input, which is never written over. Choose another.")
    if (os.path.lexists(path) or os.path.exists(real)) and not overwrite:
        raise FileError(f"{path}: this already exists. Choose another name or add --force.")


def _is_among(path: Path, others: Iterable[Path]) -> bool:
    """By what the system says is the same file, so that no link or spelling matters."""
    return os.path.exists(path) and any(os.path.exists(o) and path.samefile(o) for o in others)


def _save(path: Path, files: Mapping[str, bytes]) -> None:
    target = Path(os.path.realpath(path))
    try:
        with _staged(target) as draft:
            for name, data in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                with (draft / name).open("xb") as file:
                    if (target / name).is_file():
                        shutil.copymode(target / name, draft / name)
                    file.write(data)
                    if len(files) == 1:
                        file.flush()
                        _flush_to_disk(file.fileno())
    except OSError as error:
        raise FileError(
            f"{path}: {error.strerror}. Close it if another program has it open, or choose "
            "another place."
        ) from None


@contextmanager
def _staged(target: Path) -> Iterator[Path]:
    """A place to write in full first. A second process outlives a kill, to finish or undo it."""
    import subprocess

    near = next(each for each in (target, *target.parents) if os.path.isdir(each))
    stage = near / f".{os.urandom(8).hex()}.part"
    command = [sys.executable, "-I", "-S", str(staging.__file__), str(stage), str(target)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as sweeper:
        try:
            yield stage / staging.DRAFT
            (stage / staging.DRAFT).rename(stage / staging.READY)
        finally:
            staging.settle(str(stage), str(target))
            sweeper.kill()


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network share cannot do it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
