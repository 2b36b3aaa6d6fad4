"""Starting a campaign from a world file, bringing in the file's edits, and departing from it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from attrs import evolve

from ...npcs.graph.states import Setting
from ...npcs.graph.ties import Bond, KnownFor, Membership, Trait
from ...npcs.graph.town_facts import Errand
from ...npcs.knowledge.hearsay import keeping_hidden
from ...npcs.sheets.names import NODES
from ...npcs.sheets.references import Renaming, names_in
from ...npcs.world import World
from ...rules.errors import SuasionError
from ..campaign import renaming
from ..campaign import sync as syncing
from ..campaign.action import Action
from ..campaign.campaign import Campaign
from ..campaign.gm_events import Rewrote
from ..campaign.relabelling import Relabelling
from ..campaign.retiring import retire as take_out_of_play
from ..campaign.retiring import strike
from ..engine.steps import GM, Scene
from .answers import answering
from .days import DRAFT, KeptDraft, kept_draft
from .entry_values import find_entry, unused_name
from .revising import soundly
from .signatures import EntryKind, Kind, operation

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
    with soundly(action.table):
        yield from answering(action.table, scene, {(GM, syncing.CONFLICT): keep or ""})
    renamed = {e.was: e.actor for e in action.table.events if isinstance(e, renaming.Renamed)}
    if renamed and (kept := kept_draft(campaign)):
        action.notes[DRAFT] = Renaming(renamed)(kept)


@operation
def rename(
    campaign: Campaign, action: Action, name: str, new_name: str, *, kind: Kind = None
) -> str:
    """Give anyone or anything another name. The world file may keep the old one."""
    table, source = action.table, campaign.note(syncing.SOURCE, syncing.Source)
    kind, old = find_entry(table.world, name, kind)
    new = unused_name(table.world, kind, new_name, old)
    change: Callable[[KeptDraft], KeptDraft]
    if kind in NODES:
        renaming.rename(table, old, new)
        source, change = source and source.renaming(old, new), Renaming({old: new})
    else:
        (change := Relabelling(kind, old, new)).apply(table.world)
        table.record(Rewrote("", "", kind, old, "name", old, new), only=())
        source = source and source.relabelling(change)
    if source:
        action.notes[syncing.SOURCE] = source
    if kept := kept_draft(campaign):
        action.notes[DRAFT] = change(kept)
    return new


@operation
def retire(campaign: Campaign, action: Action, name: str, *, kind: Kind = None) -> str:
    """Take anyone or anything out of the story, though the world file still has it."""
    table, world = action.table, action.table.world
    kind, name = find_entry(world, name, kind)
    if kind != "character":
        with soundly(table), keeping_hidden(world):
            _remove(world, kind, name)
            table.record(Rewrote("", "", kind, name, is_removed=True), only=())
        return name
    with soundly(table), keeping_hidden(world):
        take_out_of_play(table, name)
        if (file := world.setting).is_apart and name in names_in(
            (file.scenario, *file.acts.values())
        ):
            raise SuasionError(
                f"{name} has a part in the scenario. Set their status to away, or write them out "
                "of it in the world file and `sync`."
            )
    if source := campaign.note(syncing.SOURCE, syncing.Source):
        action.notes[syncing.SOURCE] = evolve(source, retired=(*source.retired, name))
    return name


def _remove(world: World, kind: EntryKind, name: str) -> None:
    file = world.setting
    if kind == "place":  # Whoever is there still is, and it is only no longer far.
        world.put(Setting(evolve(file, places={n: p for n, p in file.places.items() if n != name})))
    elif kind == "ideal":
        world.put(Setting(evolve(file, ideals=tuple(n for n in file.ideals if n != name))))
        world.drop(*world.into(Trait, name), *world.into(Bond, name), *world.into(KnownFor, name))
        if name in world.nodes():
            raise SuasionError(f"someone's aims or ways still name {name}. Change those first.")
    elif kind in NODES:
        world.put(Setting(evolve(file, crowds=tuple(c for c in file.crowds if c.name != name))))
        world.drop(*world.into(Membership, name))
        world.drop(*(errand for errand in world.every(Errand) if errand.faction == name))
        strike(world, [name])
    else:
        Relabelling(kind, name).apply(world)
