"""The present state as a world file."""

from typing import Any

from ...graph.cast import Cast
from ...knowledge.outlook import Outlook
from ..building import world_file
from ..now import Luck
from ..schema import written
from ..tree import in_bulk
from ..yamlfile import dump_yaml


@in_bulk()
def world_data(cast: Cast, dice: Luck | None = None) -> dict[str, Any]:
    """A world file as plain data. From an outlook, it has only what the viewer knows."""
    data: dict[str, Any] = written(world_file(cast, dice))
    if isinstance(cast, Outlook):
        for sheet in data["characters"]:
            sheet.pop("personality", None)  # The viewer's own may be one that only the GM has.
            sheet.pop("policy", None)
    return data


def world_yaml(cast: Cast, dice: Luck | None = None) -> str:
    return dump_yaml(world_data(cast, dice))
