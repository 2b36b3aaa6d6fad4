"""A three-way merge of one fact: as the file had it, as play left it, and as the file has it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import attrs
from attrs import evolve, frozen

from ...npcs.files.schema import default_of, written
from ...npcs.files.yamlfile import dump_inline
from ...npcs.graph.fact import Fact
from ...npcs.graph.states import Condition
from ...npcs.sheets.character import Character, Motivation, Paradigm
from ...npcs.world import World
from ..engine.steps import Scene


@frozen
class Edit:
    """One value that the file has changed. None stands for one that is not there."""

    path: tuple[str, ...]
    base: Any
    play: Any
    file: Any

    @property
    def conflicts(self) -> bool:
        return bool(_but_for_knowers(self.play) != _but_for_knowers(self.base))


Settle = Callable[[Edit], Scene[bool]]
"""Says whether to take an edit."""


def merge(base: Any, play: Any, file: Any, settle: Settle, *path: str) -> Scene[Any]:
    if file in (base, play):
        return play
    if isinstance(play, dict) and isinstance(file, dict):
        merged = {}
        for key in {**play, **file}:
            was = (base or {}).get(key)
            merged[key] = yield from merge(
                was, play.get(key), file.get(key), settle, *path, str(key)
            )
        return {key: value for key, value in merged.items() if value is not None}
    if _has_parts(play, file, base):
        return (yield from _merge_parts(base, play, file, settle, *path))
    if isinstance(play, tuple) and isinstance(file, tuple) and play != base:
        # Each side's additions and removals stand, so a list never conflicts.
        was = base or ()
        kept = [each for each in play if each in file or each not in was]
        file = (*kept, *(each for each in file if each not in was and each not in kept))
        if file == play:
            return play
        base = play
    return file if (yield from settle(Edit(path, base, play, file))) else play


def _merge_parts(base: Any, play: Any, file: Any, settle: Settle, *path: str) -> Scene[Any]:
    parts = {}
    for field in attrs.fields(type(file)):
        # What both sides made afresh is compared with a blank one.
        was = default_of(field) if base is None else getattr(base, field.name)
        was = None if was is attrs.NOTHING else was
        ours, theirs = getattr(play, field.name), getattr(file, field.name)
        parts[field.alias] = yield from merge(was, ours, theirs, settle, *path, field.name)
    merged = type(file)(**parts)
    if isinstance(merged, Character):
        # To take the file's Motivation or Paradigm is to have one again.
        regained = [n for n in merged.lost if getattr(merged, n) != getattr(play, n)]
        lost = tuple(name for name in merged.lost if name in file.lost or name not in regained)
        return evolve(merged, lost=lost)
    return merged


def _has_parts(play: Any, file: Any, base: Any) -> bool:
    """Half of one Motivation and half of another would be nobody's, and so with an act."""
    if type(play) is not type(file) or not attrs.has(type(file)) or hasattr(file, "parse"):
        return False
    if isinstance(file, Motivation | Paradigm):
        what = file.SHORT
        return base is not None and getattr(base, what) == getattr(play, what) == getattr(
            file, what
        )
    return True


def _but_for_knowers(value: Any) -> Any:
    """That someone has found a thing out is no reason to keep it against the file."""
    is_knowable = isinstance(value, Fact | Motivation | Paradigm) and hasattr(value, "known_by")
    return evolve(value, known_by=()) if is_knowable else value


@contextmanager
def keeping_what_is_left(world: World, who: str) -> Iterator[None]:
    """To lower a character's Willpower or Dominance takes first from what it has spent."""
    was = world.get(Condition, who) if world.is_character(who) else None
    willpower, dominance = (world.willpower(who), world.dominance(who)) if was else (0, 0)
    yield
    if was and world.is_character(who):
        sheet, now = world.sheet(who), world.of(Condition, who)
        spent = min(now.willpower_spent, max(0, sheet.willpower - willpower))
        lost = min(now.dominance_lost, max(0, sheet.max_dominance - dominance))
        world.amend(Condition, who, willpower_spent=spent, dominance_lost=lost)


def in_words(value: object) -> str:
    """A value as a world file writes it."""
    plain = written(value)
    if plain in (None, "", [], {}):
        return "none"
    return f'"{plain}"' if isinstance(plain, str) and " " in plain else dump_inline(plain).strip()
