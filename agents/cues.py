"""Telling from a GM's own words which deeds of the library they might mean."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..npcs.graph.cast import Cast
from ..npcs.sheets.clause import is_role
from ..npcs.sheets.effects import NAME
from ..npcs.terms.conditions import Roles
from ..rules.words import unaccented

Words = tuple[str, ...]
_SMALL = {"the", "a", "an", "of", "de", "and", "in", "to", "s"}
_PRONOUNS = {"him", "her", "them", "me", "us", "you", "yourself", "himself", "herself"}
_OWNERS = {"his", "her", "their", "my", "our", "your"}
_TITLES = {
    *("king", "queen", "prince", "princess", "duke", "duchess", "count", "countess", "baron"),
    *("lord", "lady", "sir", "madame", "monsieur", "mr", "mrs", "ms", "dr", "doctor", "captain"),
    *("mayor", "father", "mother", "old", "young", "poor"),
}
_FIGURES = {"cards", "chess", "dice", "kindness", "words", "questions", "darts", "poker"}
_AFTER_A_NAME = {
    *("and", "in", "to"),
    *("at", "on", "with", "for", "from", "by", "before", "after", "as", "if", "when", "while"),
    *("up", "out", "off", "down", "into", "through", "over", "during", "until", "outside"),
    *("tonight", "today", "tomorrow", "now", "again", "twice"),
}
"""Any other word after a name may be what the name describes: `kill the Duke rumor`."""


@lru_cache(maxsize=1 << 12)
def words_of(text: str) -> Words:
    return tuple(re.findall(r"\$?\w+", unaccented(text.replace("{name}", NAME))))


@lru_cache(maxsize=1 << 12)
def openings(text: str) -> frozenset[tuple[str, Words]]:
    """Each verb that it may begin with, past any adverb and whatever its tense, and the rest."""
    words, found = words_of(text), set()
    for at in range(min(len(words), 1 + (bool(words) and words[0].endswith("ly")))):
        verb = words[at]
        stems = {verb, verb.removesuffix("s"), verb.removesuffix("es"), verb.removesuffix("ed")}
        if verb.endswith("ed"):
            stems |= {verb[:-1], verb[:-3] if verb[-3:-2] == verb[-4:-3] else verb}
        found |= {(stem, words[at + 1 :]) for stem in stems}
    return frozenset(found)


def follows(cast: Cast, words: Words, cue: Sequence[str], roles: Roles) -> bool:
    """Whether the words go on as the cue does. A blank must be what they name there."""
    if not cue:
        return True
    if not is_role(cue[0]):
        return words[:1] == (cue[0],) and follows(cast, words[1:], cue[1:], roles)
    name = roles.get(cue[0], "")
    if cue[0] != NAME:
        return _head(words_of(name)) in words
    if tuple(cue[1:2]) == ("s",) and words[:1] and words[0] in _OWNERS:
        return follows(cast, words[1:], cue[2:], roles)
    rest = _past(cast, words, name)
    if rest is None:
        return False
    if cue[1:]:
        return follows(cast, rest, cue[1:], roles)
    if rest[:1] in (("at",), ("with",)):
        # `beat him at cards`, `kill him with kindness`; but `at the docks`.
        return _FIGURES.isdisjoint(rest[1:2])
    return not rest or rest[0] in _AFTER_A_NAME or rest[0].endswith("ly")


def _head(name: Words) -> str:
    """The word that says what a thing is: `studs`, or the `captain` of the guard."""
    end = next((at for at, word in enumerate(name) if at and word in ("of", "to")), len(name))
    return name[end - 1] if name else ""


def _past(cast: Cast, words: Words, name: str) -> Words | None:
    """What follows the name, if the words begin with it, a title of its own or a pronoun."""
    if not words or words[0] in (NAME, *_PRONOUNS):
        return words[1:]
    titles = [cast.sheet(name).concept, *cast.offices(name)] if cast.is_character(name) else []
    own = {*words_of(name)} | {word for t in titles for word in words_of(t.split(",")[0])[:4]}
    end = 0
    for at, word in enumerate(words):
        if word == "s" or word not in own | _SMALL | _TITLES:
            break
        if word in own - _SMALL:
            end = at + 1
    return words[end:] if end else None
