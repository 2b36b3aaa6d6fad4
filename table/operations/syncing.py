"""Starting a campaign from a world file, and bringing in the edits made to the file since."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from ..campaign import sync as syncing
from ..campaign.action import Action
from ..campaign.campaign import Campaign
from ..campaign.renaming import Renamed
from ..engine.steps import GM, Scene
from .answers import answering

new_campaign = syncing.start


def sync(
    campaign: Campaign,
    action: Action,
    file: Path | None = None,
    *,
    keep: Literal["play", "file"] | None = None,
    renames: Mapping[str, str] | None = None,
    retiring: Sequence[str] = (),
) -> Scene[None]:
    """Apply the file's edits and keep what play has done. Unless told, it asks about conflicts."""
    scene = syncing.sync(campaign, action, file, renames, retiring)
    yield from answering(action.table, scene, {(GM, syncing.CONFLICT): keep or ""})
    if names := {each.was: each.actor for each in action.table.events if isinstance(each, Renamed)}:
        from .days import rename_support

        rename_support(campaign, action, names)
