"""The standard deals, as `benchmarks/town_deals.py` recorded them: a file to each game.

A file has a column for each field that is not at its default, so a bout may gain fields freely.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ..games.bout import Machine
from .records import Records, to_records

NAME = "towns-1"
"""A change to what is dealt, or to how it plays, needs a new number here."""
FOLDER = Path(__file__).parent


def save(machine: Machine, records: Records) -> Path:
    blank = dict(_columns(to_records([machine.bout()])))
    columns = {name: each for name, each in _columns(records) if (each != blank[name]).any()}
    np.savez_compressed(path := _path(machine), allow_pickle=False, **columns)
    return path


@cache
def load(machine: Machine) -> Records:
    with np.load(_path(machine)) as file:
        records = to_records([machine.bout()]).repeat(len(file[file.files[0]]))
        columns = dict(_columns(records))
        for name in file.files:
            columns[name][:] = file[name]
    return records


def _path(machine: Machine) -> Path:
    return FOLDER / f"towns-{machine.game.name}.npz"


def _columns(records: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    for name in records.dtype.names:
        if records[name].dtype.names:
            yield from _columns(records[name], f"{path}{name}.")
        else:
            yield path + name, records[name]
