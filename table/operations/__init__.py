"""Each thing that a GM or a player can do, once. `__init__.pyi` lists them, and what they return.

An operation takes a table, a world or a campaign, and then names and acts as a person types them.
One that may ask or roll is a generator of steps.
"""

import ast
from importlib import import_module
from pathlib import Path

# A command pays only for what it uses. `lazy_loader` cannot follow an import out of its folder.
_HOMES = {
    alias.name: "." * line.level + (line.module or "")
    for line in ast.parse(Path(__file__).with_suffix(".pyi").read_text("utf-8")).body
    if isinstance(line, ast.ImportFrom)
    for alias in line.names
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"there is no operation called {name}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
