"""People remember whether a word held, and tell their friends."""

from collections.abc import Iterable

from ...npcs.graph.ties import Duty
from ...npcs.graph.word import Word, WordKind, word_of
from ...npcs.knowledge.disguises import taken_for
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.names import EVERYONE, Name
from ...rules.words import folded
from ..engine.event import Event
from ..engine.table import Table


class Warned(Event, kind="warning", is_detail=True, teaches=True):
    """The outcome is the kind of word, and whether it held: `promise failed`."""

    about: Name


class Answered(Event, kind="word", leads=True):
    """For a promise or a threat. The outcome is the move."""

    deed: Deed


def make_good(table: Table, duties: Iterable[Duty], deed: Deed, seen_by: Iterable[str]) -> None:
    """To do what one was bound to do settles it, with no more said."""
    world = table.world
    for duty in duties:
        who, owed = duty.who, duty.deed
        is_same = folded(owed.text) in ("", folded(deed.text)) or (
            owed.has_effects and [*owed.made()] == [*deed.made()] and owed.like == deed.like
        )
        is_only_tried = deed.like == WORDS_ALONE != owed.like
        if duty.lasts is None and owed.act == deed.act and is_same and not is_only_tried:
            world.drop(duty)
            if duty.kind != "task":
                told = [*dict.fromkeys((duty.toward, *seen_by))]
                outcome = "keep" if duty.kind == "promise" else "punish"
                table.record(Answered(who, duty.toward, owed, outcome=outcome), only=[who, *told])
                note_word(table, who, told, duty.kind, True)


def note_word(
    table: Table, speaker: str, hearers: Iterable[str], kind: WordKind, held: bool
) -> None:
    """Each hearer has seen a word of the speaker's hold or fail."""
    world, names = table.world, dict.fromkeys(hearers)
    is_public = EVERYONE in names
    for who in world.names() if is_public else names:
        if who == speaker or not world.is_character(who):
            continue
        word = word_of(world, who, taken_for(world, who, speaker), kind)
        untold = word.untold if is_public else (*word.untold, held)
        world.put(word.but(held=word.held + held, failed=word.failed + (not held), untold=untold))


def tell_friends(table: Table) -> None:
    """Each night NPCs tell those close to them what they saw for themselves, and no hearsay."""
    world = table.world
    words, long_ago = world.every(Word), world.calendar.day - world.house.memory_days
    world.drop(*[word for word in words if word.day <= long_ago and not word.untold])
    fresh = [word for word in words if word.untold]
    # Who saw it too, or has been told tonight, does not count it again.
    aware = {(word.who, word.toward, word.kind) for word in fresh}
    for word in fresh:
        world.put(word.but(untold=()))
        if not world.is_character(word.who) or world.sheet(word.who).pc:
            continue
        for friend in _friends(table, word.who):
            if friend != word.toward and (friend, word.toward, word.kind) not in aware:
                aware.add((friend, word.toward, word.kind))
                _tell(table, word, friend)


def _friends(table: Table, who: str) -> list[str]:
    world = table.world
    known = dict.fromkeys(trait.toward for trait in world.traits(who))
    return [each for each in known if world.is_character(each) and world.is_close(who, each)]


def _tell(table: Table, word: Word, friend: str) -> None:
    known, held = word_of(table.world, friend, word.toward, word.kind), sum(word.untold)
    failed = len(word.untold) - held
    known = known.but(heard_held=known.heard_held + held, heard_failed=known.heard_failed + failed)
    table.world.put(known)
    if failed or word.kind == "threat":
        table.world.put(known.but(told_by=tuple(sorted({*known.told_by, word.who}))))
        outcome = f"{word.kind} {'failed' if failed else 'held'}"
        table.record(
            Warned(word.who, friend, word.toward, outcome=outcome), only=[word.who, friend]
        )
