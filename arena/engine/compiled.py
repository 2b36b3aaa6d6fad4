"""The one module that knows of numba. It compiles the rules as they stand, for bulk play."""

import hashlib
import inspect
import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

import numba
import numpy as np
import platformdirs
from numba.core.event import Listener, install_listener
from numba.extending import overload, overload_method, register_jitable

from ... import rules
from .. import games
from ..games import MACHINES, MATCHES, keyed_dice, match
from . import inlining, loops, records, rulebook

_RULES = [import_module(each.name) for each in walk_packages(rules.__path__, f"{rules.__name__}.")]
_GAMES = [import_module(each.name) for each in walk_packages(games.__path__, f"{games.__name__}.")]
_MODULES = (*_RULES, *_GAMES, rulebook, loops)
# An out-of-range read would otherwise be silent.
_OPTIONS = {"boundscheck": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INLINED = {**_OPTIONS, "forceinline": True, "pipeline_class": inlining.Inlined}

# numba's own cache misses a change in another file, so the folder is named for all the sources.
_SOURCES = [*(inspect.getfile(module) for module in (*_MODULES, inlining, records)), __file__]
VERSION = hashlib.sha256(b"".join(Path(file).read_bytes() for file in _SOURCES)).hexdigest()[:16]


def cache_folder() -> Path:
    return Path(os.environ.get("SUASION_CACHE") or platformdirs.user_cache_dir("suasion"))


class _Notice(Listener):  # type: ignore[misc]
    def __init__(self, tell: Callable[[], None]) -> None:
        self._tell = tell

    def on_start(self, event: Any) -> None:
        self._tell()

    def on_end(self, event: Any) -> None:
        pass


def if_compiling(tell: Callable[[], None]) -> Any:
    """A context that calls `tell` before each function that is compiled rather than loaded."""
    return install_listener("numba:compile", _Notice(tell))


def _lend_method(name: str, like: Callable[..., Any]) -> None:
    """Let a bout's record call the method of the class that it was derived from."""

    def method(record: Any, *args: Any) -> Any:
        return getattr(_BOUTS.get(record), name, None)

    method.__signature__ = inspect.signature(like)  # type: ignore[attr-defined]
    overload_method(numba.types.Record, name, strict=False, jit_options=_INLINED)(method)


def _compiled(loop: Callable[..., Any]) -> Any:
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(cache_folder() / "compiled" / VERSION)
    try:
        return numba.njit(cache=True, pipeline_class=inlining.Loop, **_OPTIONS)(loop)
    finally:
        numba.config.CACHE_DIR = usual


@overload(keyed_dice.wrapped_product, jit_options=_INLINED)  # type: ignore[untyped-decorator]
def _wrapped_product(left: Any, right: Any) -> Any:
    """Compiled, a signed product may not overflow."""

    def unsigned(left: Any, right: Any) -> Any:
        return np.int64(np.uint64(left) * np.uint64(right)) & keyed_dice.KEY_MASK

    return unsigned


@overload(match.copied, jit_options=_INLINED)  # type: ignore[untyped-decorator]
def _copied(bout: Any) -> Any:
    def itself(bout: Any) -> Any:
        return bout

    return itself


_OVERLOADED = keyed_dice.wrapped_product, match.copied
for _module in _MODULES:
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__ and _function not in _OVERLOADED:
            # A rulebook's indices are its own, but for a feature's value, which it checks.
            register_jitable(**_INLINED | {"boundscheck": _module is not rulebook})(_function)

_BOUTS = {
    numba.from_dtype(records.record_type(machine.bout)): machine.bout
    for machine in (*MACHINES.values(), *MATCHES.values())
}
_METHODS = {
    name: method
    for bout in _BOUTS.values()
    for name, method in inspect.getmembers(bout, inspect.isfunction)
    if not name.startswith("_")
}
for _name, _method in _METHODS.items():
    _lend_method(_name, _method)

deal = _compiled(loops.deal)
advance = _compiled(loops.advance)
answer = _compiled(loops.answer)
observe = _compiled(loops.observe)
imagine = _compiled(loops.imagine)
