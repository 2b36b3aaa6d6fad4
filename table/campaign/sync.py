"""Starting a campaign from a world file, and bringing the file's later edits into it."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from attrs import Factory, asdict, evolve, frozen

from ...agents.personality.roster import Roster
from ...agents.policy import because
from ...npcs.files.building import build_world
from ...npcs.files.loading import load, read_tree
from ...npcs.files.now import Luck, PlayedWorld
from ...npcs.files.tree import in_bulk
from ...npcs.graph.fact import Address, Fact
from ...npcs.graph.states import FactionSheet, Guise, Retired, Sheet
from ...npcs.graph.ties import Mask, Membership, Secret, Trait
from ...npcs.knowledge.hearsay import keeping_hidden
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.references import with_names
from ...npcs.world import World
from ...rules.errors import SuasionError, quoted
from ...rules.words import folded
from ..engine.choosing import Wording, choose
from ..engine.steps import GM, Scene
from ..engine.table import Table
from .action import Action
from .campaign import EARLIER, Campaign
from .gm_events import Synced
from .merging import Edit, in_words, keeping_what_is_left, merge
from .opening import checked, is_campaign, open_world, world_path
from .relabelling import Relabelling
from .renames import find_renames
from .renaming import rename
from .retiring import bring_back, keep_away, retire, strike

SOURCE = "source"
CONFLICT = "conflict"
"""The topic of the GM's choice between play and the file."""
LONGEST_VALUE = 100
LABELS = {
    "Trait": ("virtue", "kind"),
    "Membership": (),
    "Bond": ("kind",),
    "Mask": (),
    "KnownFor": ("verb",),
    "Secret": ("name",),
    "Renown": ("audience",),
}
"""The facts that have a phrase of their own, and the fields that it needs."""
Facts = dict[Address, Fact]


@frozen
class Source:
    """The world file as it was last read."""

    path: str
    """From the campaign's folder, so that the two can be moved together."""
    facts: tuple[Fact, ...]
    """In the names that play has."""
    renamed: dict[str, str] = Factory(dict)
    """Each name in the file that play has changed, with what it is now."""
    retired: tuple[str, ...] = ()
    """Who has been retired in play, and is still in the file."""
    relabelled: tuple[Relabelling, ...] = ()
    """The items, secrets, offices and places that play has renamed, in order."""

    def relabelling(self, change: Relabelling) -> "Source":
        facts = tuple(World(change.of(self.facts)).facts())
        if _by_address(facts) == _by_address(self.facts):
            return self
        return evolve(self, facts=facts, relabelled=(*self.relabelled, change))

    def renaming(self, old: str, new: str) -> "Source":
        written = next((was for was, now in self.renamed.items() if now == old), old)
        facts = tuple(World(with_names(fact, {old: new}) for fact in self.facts).facts())
        is_in_file = _by_address(facts) != _by_address(self.facts)
        return (
            evolve(self, facts=facts, renamed=self.renamed | {written: new}) if is_in_file else self
        )

    def in_play(self, file: World) -> World:
        """A world file's people, by the names that play has given them."""
        names = {old: new for old, new in self.renamed.items() if old in file.nodes()}
        for old, new in names.items():
            if new in file.nodes() and new not in names:
                raise SuasionError(
                    f"{old} is called {new} in play, and the file has both. Rename one of them."
                )
        for change in self.relabelled:
            file = World(change.of(file.facts()))
        return World(with_names(fact, names) for fact in file.facts()) if names else file


@in_bulk()
def start(file_path: str | Path, path: str | Path, seed: int | None = None) -> Campaign:
    """A new campaign from a world file, or from another campaign as it stands today."""
    file_path, path = Path(file_path), Path(path)
    if path.suffix.casefold() in (".yaml", ".yml"):
        raise SuasionError(f"{path} is a name for a world file. End it in .campaign instead.")
    notes: dict[str, object] = {}
    luck: Luck | None
    if is_campaign(file_path):
        with Campaign.open(file_path) as first:
            world, luck = first.world, first.luck
            if was := first.note(SOURCE, Source):
                notes[SOURCE] = evolve(was, path=_from(path, _file(first, was)))
    else:
        file = checked(load(world_path(file_path))).file
        world = build_world(file)
        luck = file.now.dice if isinstance(file, PlayedWorld) else None
        notes[SOURCE] = Source(_from(path, file_path), tuple(world.facts()))
    if luck and luck.actions:
        seed, notes[EARLIER] = luck.seed if seed is None else seed, luck.actions
    return Campaign.create(path, world, seed, notes)


def sync(
    campaign: Campaign,
    action: Action,
    file_path: Path | None = None,
    renames: Mapping[str, str] | None = None,
    retiring: Collection[str] = (),
) -> Scene[None]:
    """Apply what has changed in the file since it was last read, and keep what play has done.

    The GM is asked where both changed one thing, and whether a name that has gone was renamed.
    """
    table = action.table
    if not (source := campaign.note(SOURCE, Source)):
        raise SuasionError(f"{campaign.path} was not made by `suasion new`: it has no world file.")
    file_path = file_path or _file(campaign, source)
    if is_campaign(file_path):
        raise SuasionError(f"{file_path} is a campaign. Name the world file that was edited.")
    with in_bulk():
        written = open_world(file_path)
        base, fresh = World(source.facts), source.in_play(written)
    # What play did by hand lapses once the file has caught up with it.
    by_hand = {old: new for old, new in source.renamed.items() if old in written.nodes()}
    retired = tuple(filter(fresh.is_character, source.retired))
    renamed = yield from find_renames(table, base, fresh, renames or {}, retiring)
    for old, new in renamed.items():
        rename(table, old, new)
        base = World(with_names(fact, {old: new}) for fact in base.facts())
    with keeping_hidden(table.world):
        away = _settle_cast(table, base, fresh, retired)
        drawn = {old: new for old, new in source.renamed.items() if old not in by_hand}
        drawn = renamed | {old: renamed.get(new, new) for old, new in drawn.items()}
        edited = source.in_play(_as_drawn_before(file_path, drawn)) if drawn else fresh
        for was, now in _pairs(_by_address(base.facts()), _by_address(edited.facts())):
            if (either := was or now) and either.address.who not in away:
                yield from _merge_fact(campaign, table, was, now)
        _tie_off(table, base, away)
    _respell(table, fresh)
    _check_names(table.world)
    # What the file said of the retired is kept, to compare with if they come back.
    kept = _by_address(fact for fact in base.facts() if fact.address.who in away)
    facts = tuple(fact for _, fact in sorted((kept | _by_address(fresh.facts())).items()))
    relabelled = source.relabelled if any(c.is_in(written) for c in source.relabelled) else ()
    latest = Source(_from(campaign.path, file_path), facts, by_hand, retired, relabelled)
    if latest != source:
        action.notes[SOURCE] = latest


def guard_source(path: Path) -> None:
    """Count a campaign's world file among the inputs, with those that it includes."""
    with suppress(SuasionError), Campaign.open(path, upgrade=False) as campaign:
        if source := campaign.note(SOURCE, Source):
            read_tree(_file(campaign, source))  # Even halfway through an edit, it has been read.


def _as_drawn_before(file_path: Path, renamed: Mapping[str, str]) -> World:
    """A template's ranges are drawn by name, but a new name does not make another person."""
    formerly = {folded(new): old for old, new in renamed.items()}
    return build_world(load(world_path(file_path), formerly).file)


def _from(campaign_path: Path, file_path: Path) -> str:
    world, folder = world_path(file_path).resolve(), campaign_path.resolve().parent
    return Path(os.path.relpath(world, folder) if world.drive == folder.drive else world).as_posix()


def _file(campaign: Campaign, source: Source) -> Path:
    return Path(os.path.normpath(campaign.path.resolve().parent / source.path))


def _by_address(facts: Iterable[Fact]) -> Facts:
    return {fact.address: fact for fact in facts}


def _settle_cast(
    table: Table, base: World, fresh: World, staying_away: Collection[str]
) -> set[str]:
    """Retire those who have left the file, and bring back those who return. Returns who is away."""
    world = table.world
    back = (each for each in world.every(Retired) if fresh.is_character(each.who))
    bring_back(table, *(each for each in back if each.who not in staying_away))
    gone = (name for name in base.names() if not fresh.is_character(name))
    retire(table, *filter(world.is_character, gone), sparing=_labels(fresh)["secret"])
    return {name for each in world.every(Retired) for name in each.faces}


def _tie_off(table: Table, base: World, away: set[str]) -> None:
    """Play may have put to use what the file has now removed."""
    world = table.world
    was_named = {*(m.toward for m in base.every(Mask)), *base.faction_names()}
    is_named = {*(m.toward for m in world.every(Mask)), *world.faction_names()}
    gone = sorted(was_named - is_named - away - set(world.names()))
    world.drop(*(tie for name in gone for tie in world.into(Membership, name)))
    world.drop(*(guise for guise in world.every(Guise) if guise.persona in gone))
    crowds = [{crowd.name for crowd in side.setting.crowds} for side in (base, world)]
    strike(world, [*gone, *sorted(crowds[0] - crowds[1] - is_named - set(world.names()))])
    keep_away(world)
    labels = _labels(world)
    for kind, names in _labels(base).items():
        for name in sorted(names - labels[kind]):
            Relabelling(kind, name).apply(world)
    personalities = Roster(world.setting.personalities).names()
    for sheet in map(world.sheet, world.names()):
        if folded(sheet.personality) not in personalities:
            raise SuasionError(
                f"{sheet.name} has the personality {quoted(sheet.personality)}, which the file no "
                "longer has. Put it back, or `set` another first."
            )


def _labels(world: World) -> dict[str, set[str]]:
    file, secrets = world.setting, {secret.name for secret in world.every(Secret)}
    return {"secret": secrets, "item": set(file.items), "office": set(file.offices)}


def _check_names(world: World) -> None:
    """The file may have given a name to one thing that play had given to another."""
    nodes = [*world.names(), *world.faction_names()]
    nodes += [*(m.toward for m in world.every(Mask)), *(c.name for c in world.setting.crowds)]
    for names in (nodes, [secret.name for secret in world.every(Secret)]):
        for name, count in Counter(names).most_common(1):
            if count > 1:
                raise SuasionError(
                    f"{quoted(name)} is one thing in play, and another in the file. Rename one."
                )


def _respell(table: Table, fresh: World) -> None:
    """A name that was first typed in play may since have been written up, in other letter case."""
    spellings = {folded(name): name for name in fresh.nodes()}
    for name in sorted({*table.world.nodes(), *table.world.graph}):
        if (written := spellings.get(folded(name), name)) != name:
            rename(table, name, written)


def _pairs(base: Facts, fresh: Facts) -> Iterator[tuple[Fact | None, Fact | None]]:
    """Each fact that the file has changed, before and after."""
    gone = {at: fact for at, fact in base.items() if at not in fresh}
    moved = {_likeness(fact): at for at, fact in gone.items()}
    for at, fact in fresh.items():
        was = base.get(at)
        if was is None and (formerly := moved.pop(_likeness(fact), None)):
            was = gone.pop(formerly)
        if was != fact:
            yield was, fact
    yield from ((fact, None) for fact in gone.values())


def _likeness(fact: Fact) -> tuple[str, ...]:
    """A trait given another Virtue, or a secret another name, is the same at a new address."""
    if isinstance(fact, Trait):
        return fact.kind, fact.who, fact.toward
    return (fact.who, fact.text) if isinstance(fact, Secret) and fact.text else fact.address


def _merge_fact(
    campaign: Campaign, table: Table, was: Fact | None, now: Fact | None
) -> Scene[None]:
    world, fact = table.world, was or now
    assert fact
    played = world.current(fact)
    merged = yield from merge(was, played, now, partial(_settle, campaign, table, fact))
    if played and (merged is None or merged.address != played.address):
        world.drop(played)
    if merged:
        with keeping_what_is_left(world, merged.who if isinstance(merged, Sheet) else ""):
            world.put(merged)


def _settle(campaign: Campaign, table: Table, fact: Fact, edit: Edit) -> Scene[bool]:
    """Whether to take the file's side."""
    who = fact.address.who
    # A sheet's facts hold all of it under one field, which tells the GM nothing.
    path = [step for step in edit.path if step not in ("character", "faction", "file")]
    if path == ["imported"]:
        return True
    subject = Phrase(
        "sync.subject", who=who, label=_label(fact), path=Quote(".".join(path)) if path else None
    )
    if edit.path:
        change = _change(edit.play, edit.file)
        slots: dict[str, object] = {"played": _short(edit.play), "written": _short(edit.file)}
    else:
        change = Phrase("sync.removed" if edit.file is None else "sync.added")
        slots = {"is_destroyed": edit.play is None, "is_removed": edit.file is None}
    side = "file"
    if edit.conflicts:
        day = None if edit.path else campaign.day_changed(fact.address)
        wording = partial(Wording, slots | {"subject": subject, "day": day})
        asking = choose(table, GM, CONFLICT, ("play", "file"), because("play"), who, wording)
        side = (yield from asking).move
    table.record(Synced(who, "", subject, change, outcome=side), only=())
    return side == "file"


def _change(old: object, new: object) -> Phrase:
    """Of a long list, only what comes and goes."""
    if isinstance(old, tuple) and isinstance(new, tuple):
        if edits := _edits_within(old, new):
            return Phrase("sync.listed", changes=edits)
        if any(each in new for each in old):
            lost = [Phrase("sync.loses", value=_short(each)) for each in old if each not in new]
            gained = [Phrase("sync.gains", value=_short(each)) for each in new if each not in old]
            return Phrase("sync.listed", changes=(*lost, *gained))
    return Phrase("sync.changed", old=_short(old), new=_short(new))


def _edits_within(old: tuple[Any, ...], new: tuple[Any, ...]) -> tuple[Phrase, ...]:
    """If both lists are of the same named things, such as crowds, what differs inside them."""
    names = [[getattr(each, "name", None) for each in side] for side in (old, new)]
    if names[0] != names[1] or not all(names[0]):
        return ()
    return tuple(
        Phrase("sync.within", name=was.name, key=Quote(key), change=_change(value, now))
        for was, edited in zip(old, new, strict=True)
        for key, value in asdict(was, recurse=False).items()
        if value != (now := getattr(edited, key))
    )


def _label(fact: Fact) -> Phrase | None:
    kind, who, toward, _ = fact.address
    if kind in LABELS:
        words = {name: Quote(word) for name in LABELS[kind] if (word := getattr(fact, name))}
        return Phrase(f"sync.{kind}", toward=toward, **words)
    return Phrase.parse(kind) if who and not isinstance(fact, Sheet | FactionSheet) else None


def _short(value: object) -> Quote:
    """As the world file writes it."""
    words = "..." if isinstance(value, bytes) else in_words(value)
    return Quote(words if len(words) <= LONGEST_VALUE else f"{words[:LONGEST_VALUE]}...")
