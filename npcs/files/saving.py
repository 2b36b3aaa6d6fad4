"""Writing files whole or not at all, and never over another unasked."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .tree import FileError


def save_file(path: Path, data: bytes, overwrite: bool = False) -> None:
    path = path.resolve() if overwrite else path
    _save(path.parent, {path.name: data}, overwrite)


def save_folder(folder: Path, files: Mapping[str, bytes], overwrite: bool = False) -> None:
    """Files by their paths in the folder. Whatever else is there is left alone."""
    for name in files:
        if not (folder / name).parent.resolve().is_relative_to(folder.resolve()):
            raise FileError(f"{folder / name}: this leads outside {folder}. Remove the link.")
    _save(folder, files, overwrite)


def _save(folder: Path, files: Mapping[str, bytes], overwrite: bool) -> None:
    try:
        for path in (folder / name for name in files):
            if path.is_dir():
                raise FileError(f"{path}: this is a folder. Choose another name.")
            if os.path.lexists(path) and not overwrite:
                raise FileError(f"{path}: this already exists. Choose another name or add --force.")
        is_new = not folder.exists()
        beside = folder.parent if is_new else folder
        beside.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".suasion-", dir=beside) as scratch:
            staged = Path(scratch, "staged")
            staged.mkdir()
            for name, data in files.items():
                _write(staged / name, data, durable=len(files) == 1)
            if is_new:
                staged.rename(folder)
            for name in () if is_new else files:
                _move(staged / name, folder / name)
    except OSError as error:
        raise FileError(f"{folder}: {error.strerror}. Choose another place.") from None


def _write(path: Path, data: bytes, durable: bool) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _move(staged: Path, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    if path.is_file():
        shutil.copymode(path, staged)
    staged.replace(path)
