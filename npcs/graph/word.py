"""Whose word has held, and how far it is believed now."""

from typing import Literal

from attrs import frozen

from ..sheets.names import Name
from .cast import Cast
from .fact import Tie

WordKind = Literal["claim", "promise", "threat"]

BENEFIT_OF_THE_DOUBT = 2
"""A first opinion weighs as much as this many words that held."""
BREACH = 2
"""One word that failed undoes this many that held."""
SECOND_HAND = 0.5
"""The weight of what a friend has told, and of a lie upon a promise or a promise upon a claim."""


@frozen
class Word(Tie):
    """What a character remembers of one kind of word from another, by the face that gave it."""

    kind: WordKind = "claim"
    held: int = 0
    failed: int = 0
    heard_held: int = 0
    heard_failed: int = 0
    yielded: int = 0
    """Threats given in to, and so never tested."""
    told_by: tuple[Name, ...] = ()
    """The friends who have warned of this speaker."""
    day: int = 0
    """Of the latest. All is forgotten `memory_days` after it."""
    untold: tuple[bool, ...] = ()
    """Whether each word since last night held. Its friends have yet to hear of these."""

    @property
    def key(self) -> str:
        return self.kind

    @property
    def weights(self) -> tuple[float, float]:
        """For the speaker, and against."""
        failed = self.failed + SECOND_HAND * self.heard_failed
        return self.held + SECOND_HAND * self.heard_held, BREACH * failed

    @property
    def owing(self) -> float:
        """The weight of the words that failed, less that of those that held."""
        held, failed = self.weights
        return failed - held


def word_of(cast: Cast, hearer: str, speaker: str, kind: WordKind) -> Word:
    """To be added to today."""
    word = cast.get(Word, hearer, speaker, kind) or Word(hearer, speaker, kind)
    return word.but(day=cast.calendar.day)


def credence(cast: Cast, hearer: str, speaker: str, kind: WordKind) -> float:
    """How far a word is believed, from 0 to 1. `speaker` is the face that the hearer sees."""
    held, failed = evidence(cast, hearer, speaker, kind)
    return held / (held + failed)


def evidence(cast: Cast, hearer: str, speaker: str, kind: WordKind) -> tuple[float, float]:
    """The weight of all that speaks for a word, and against it."""
    regard = cast.regard(hearer, speaker)
    if kind == "threat":
        # The powerful can do as they say, and a friend probably would not.
        influence = cast.influence(speaker) if cast.is_character(speaker) else 0
        first = 0.4 + 0.1 * influence - 0.05 * max(0, regard)
    else:
        # People take what they are told for true more readily than they count on a promise.
        first = (0.85 if kind == "claim" else 0.6) + 0.07 * regard
    held = BENEFIT_OF_THE_DOUBT * min(0.95, max(0.05, first))
    failed = BENEFIT_OF_THE_DOUBT - held
    for word in cast.between(Word, hearer, speaker):
        good, bad = word.weights
        if word.kind == kind:
            held, failed = held + good, failed + bad
        elif "threat" not in (kind, word.kind):
            failed += SECOND_HAND * bad
    return held, failed


def bullying(cast: Cast, who: str, other: str) -> int:
    """The other's threats that a character has given in to, or knows to have been carried out."""
    word = cast.get(Word, who, other, "threat")
    return word.held + word.heard_held + word.yielded if word else 0


def broken(cast: Cast, who: str, other: str) -> int:
    """The other's lies and broken promises that a character knows of, less those made up for."""
    words = (word for word in cast.between(Word, who, other) if word.kind != "threat")
    # A kept promise does not make up for a lie, nor a truth for a broken promise.
    return int(sum(max(0, word.owing) for word in words) / BREACH)


def ill_famed(cast: Cast, who: str) -> dict[str, list[str]]:
    """Each bully, liar or oath-breaker that a character knows of, with the friends who know too."""
    found: dict[str, list[str]] = {}
    for word in cast.out(Word, who):
        if (bullying if word.kind == "threat" else broken)(cast, who, word.toward):
            found[word.toward] = sorted({*found.get(word.toward, ()), *word.told_by})
    return found
