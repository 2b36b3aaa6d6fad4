"""Rule-based NPCs for the social side of tabletop games. The public names are in `api`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import *  # noqa: F403
else:
    # Loaded on first use, so that a command pays only for what it runs.
    def __getattr__(name):
        if name.startswith("_") and name != "__all__":
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.api"), name)

    def __dir__():
        return __getattr__("__all__")
