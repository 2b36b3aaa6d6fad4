"""Writing each file whole or not at all, and never over a campaign or an input."""

import os
import shutil
import sys
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from .tree import FileError

SQLITE = b"SQLite format 3\0"


def holds_campaign(path: str | Path) -> bool:
    """Told by how the file starts, whatever it is called."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return False
    with open(path, "rb") as file:
        return file.read(len(SQLITE)) == SQLITE


def save_file(
    path: Path, data: bytes, overwrite: bool = False, inputs: Collection[Path] = ()
) -> None:
    """`inputs` are the files that the data was made from."""
    _save({Path(os.path.realpath(path)) if overwrite else path: data}, overwrite, inputs)


def save_folder(
    folder: Path, files: Mapping[str, bytes], overwrite: bool = False, inputs: Collection[Path] = ()
) -> None:
    """Files by their paths in the folder. Whatever else is there is left alone."""
    for inner in {(folder / name).parent for name in files}:
        if not inner.resolve().is_relative_to(folder.resolve()):
            raise FileError(f"{inner}: this leads outside {folder}. Remove the link.")
    _save({folder / name: data for name, data in files.items()}, overwrite, inputs)


def _save(files: Mapping[Path, bytes], overwrite: bool, inputs: Iterable[Path]) -> None:
    try:
        for path in files:
            _check(path, overwrite, inputs)
        for path, data in files.items():
            _write(path, data, durable=len(files) == 1)
    except OSError as error:
        raise FileError(
            f"{path}: {error.strerror}. Close it if another program has it open, or choose "
            "another place."
        ) from None


def _check(path: Path, overwrite: bool, inputs: Iterable[Path]) -> None:
    if path.suffix.casefold() == ".campaign" or holds_campaign(path):
        raise FileError(
            f"{path}: this is for a campaign, which is never written over. Choose another."
        )
    if path.is_dir():
        raise FileError(f"{path}: this is a folder. Choose another name.")
    if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
        raise FileError(f"{path}: this is an input, which is never written over. Choose another.")
    if os.path.lexists(path) and not overwrite:
        raise FileError(f"{path}: this already exists. Choose another name or add --force.")


def _write(path: Path, data: bytes, durable: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Always the same name, so that the next run clears away what a killed one left.
    part = path.with_name(f".{path.name[:50]}.part")
    part.unlink(missing_ok=True)
    try:
        with part.open("xb") as file:
            if path.is_file():
                shutil.copymode(path, part)
            file.write(data)
            if durable:
                file.flush()
                _flush_to_disk(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network share cannot do it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
