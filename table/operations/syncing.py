"""Starting a campaign from a world file, bringing in the file's edits, and departing from it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from attrs import evolve

from ...npcs.files.spelling import Names
from ...npcs.files.tree import Node
from ...npcs.graph.states import Retired
from ...npcs.knowledge.hearsay import keeping_hidden
from ...npcs.sheets.references import with_names
from ...rules.errors import SuasionError, quoted
from ...rules.words import folded
from ..campaign import renaming
from ..campaign import sync as syncing
from ..campaign.action import Action
from ..campaign.campaign import Campaign
from ..campaign.retiring import retire as take_out_of_play
from ..engine.steps import GM, Scene
from .answers import answering
from .days import DRAFT, kept_draft
from .names import find_holder

new_campaign = syncing.start


def sync(
    campaign: Campaign,
    action: Action,
    file: str | Path | None = None,
    *,
    keep: Literal["play", "file"] | None = None,
    renames: Mapping[str, str] | None = None,
    retiring: Sequence[str] = (),
) -> Scene[None]:
    """Apply the file's edits and keep what play has done. Unless told, it asks about conflicts."""
    scene = syncing.sync(campaign, action, Path(file) if file else None, renames, retiring)
    yield from answering(action.table, scene, {(GM, syncing.CONFLICT): keep or ""})


def rename(campaign: Campaign, action: Action, name: str, new_name: str) -> str:
    """Give a character or faction another name. The world file may keep the old one."""
    world, names = action.table.world, Names()
    names.declare("character", new_name, Node(None))
    old, new = find_holder(world, name), names.of("character")[0]
    taken = {*world.nodes(), *world.graph, *(each.who for each in world.every(Retired))}
    if new == old or folded(new) in map(folded, taken - {old}):
        raise SuasionError(f"{quoted(new)} is already a name. Choose another.")
    renaming.rename(action.table, old, new)
    if source := campaign.note(syncing.SOURCE, syncing.Source):
        action.notes[syncing.SOURCE] = source.renaming(old, new)
    if kept := kept_draft(campaign):
        action.notes[DRAFT] = with_names(kept, {old: new})
    return new


def retire(campaign: Campaign, action: Action, name: str) -> str:
    """Take a character out of the story, though the world file still has it."""
    who = action.table.world.find(name)
    with keeping_hidden(action.table.world):
        take_out_of_play(action.table, who)
    if source := campaign.note(syncing.SOURCE, syncing.Source):
        action.notes[syncing.SOURCE] = evolve(source, retired=(*source.retired, who))
    return who
