"""What a Python policy holds outside any match, summed up so that a change in it shows."""

import hashlib
import inspect
import itertools
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

_PLAIN = int, float, complex, str, bytes, bytearray, type(None), itertools.count
_DEEPEST = 8


def held_by(function: Any, path: str) -> dict[str, str]:
    """A digest for each global of the policy's file, and of the files that lie beside it."""
    folder, own = Path(path).absolute().parent, sys.modules.get(function.__module__)
    modules = {
        name: module
        for name, module in list(sys.modules.items())
        if module is own or Path(getattr(module, "__file__", None) or "/").parent == folder
    }
    return {
        key if module is own else f"{name}.{key}": hashlib.sha256(
            "\n".join(_parts(thing, set(modules), set(), _DEEPEST)).encode(errors="replace")
        ).hexdigest()
        for name, module in modules.items()
        for key, thing in vars(module).items()
        if not key.startswith("__")
    }


def _parts(thing: Any, modules: set[str], met: set[int], depth: int) -> Iterator[str]:
    if isinstance(thing, _PLAIN):
        yield repr(thing)
    elif hasattr(type(thing), "tobytes"):
        yield hashlib.sha256(thing.tobytes()).hexdigest()
    elif depth and id(thing) not in met:
        met.add(id(thing))
        yield str(len(inner := _inside(thing, modules)))
        for each in inner:
            yield from _parts(each, modules, met, depth - 1)


def _inside(thing: Any, modules: set[str]) -> list[Any]:
    """A library's own objects are left closed, as they may cache what they like."""
    if isinstance(thing, Mapping):
        return [*thing.keys(), *thing.values()]
    if isinstance(thing, list | tuple | set | frozenset | deque):
        return list(thing)
    home = getattr(thing, "__module__", None) or type(thing).__module__
    if isinstance(thing, ModuleType) or home not in {*modules, "types"}:
        return []
    inner = [each for key, each in getattr(thing, "__dict__", {}).items() if key[:2] != "__"]
    if isinstance(thing, FunctionType):
        inner += [thing.__defaults__, thing.__kwdefaults__]
        inner += inspect.getclosurevars(thing).nonlocals.values()
    return inner + [getattr(thing, slot, None) for slot in getattr(type(thing), "__slots__", ())]
