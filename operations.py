"""`suasion.operations`: the public name of `table.operations`."""

from typing import TYPE_CHECKING

from .table import operations as _operations

if TYPE_CHECKING:
    from .table.operations import *  # noqa: F403
else:
    __getattr__, __dir__, __all__ = (
        _operations.__getattr__,
        _operations.__dir__,
        _operations.__all__,
    )
