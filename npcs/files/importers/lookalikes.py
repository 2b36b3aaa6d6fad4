"""Names that may be one name spelled twice. Only names that share a key are ever compared."""

import re
from collections.abc import Iterable, Iterator

from rapidfuzz import fuzz

from ....rules.errors import quoted
from ....rules.words import unaccented
from ..spelling import Names

ALIKE = 75
SHORTEST = 4
_ARTICLES = ("the", "a", "an")


def lookalikes(declared: Iterable[str], mentioned: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    """Each name that is like an earlier one, with that one."""
    by_key: dict[str, str] = {}
    by_word: dict[str, str] = {}
    alone: dict[str, str] = {}
    declared = list(declared)
    for index, name in enumerate([*declared, *mentioned]):
        words = _words(name)
        bare = "".join(sorted(words))
        keys = _keys(bare)
        rivals = (by_key[key] for key in keys if key in by_key)
        rival = next((other for other in rivals if _are_alike(bare, other)), None)
        by_key.update(dict.fromkeys(keys, name))
        if rival:
            yield name, rival
        elif len(words) == 1:
            alone[bare] = name
        elif index < len(declared):
            by_word.update(dict.fromkeys(words, name))
    # `Mara` may be short for `Mara Voss`.
    yield from ((name, by_word[word]) for word, name in alone.items() if word in by_word)


def doubtful_ideals(names: Names) -> Iterator[str]:
    """Undeclared names, such as `Mara` or `the Guild`, that may be meant for someone."""
    ideals = {name: at for (kind, name), at in names.implied.items() if kind == "ideal"}
    for name, other in lookalikes(names.of("character", "faction", "crowd"), ideals):
        if name in ideals and other not in ideals:
            yield (
                f"{ideals[name].place}: {quoted(name)} is taken for an ideal, and not for "
                f"{quoted(other)}. Spell it the same, or list it under ideals."
            )


def _words(name: str) -> list[str]:
    words = re.findall(r"\w+", unaccented(name).replace("'", ""))
    return [word for word in words if word not in _ARTICLES] or words or [name]


def _keys(bare: str) -> list[str]:
    """The name, its consonants, and the name less each letter. Guard 1 is not Guard 2."""
    if len(bare) < SHORTEST:
        return [bare]
    consonants = re.sub(r"[aeiouy]|(\D)(?=\1)", "", bare)
    shortened = (bare[:n] + bare[n + 1 :] for n, letter in enumerate(bare) if not letter.isdigit())
    return [bare, f" {consonants}", *shortened]


def _are_alike(bare: str, other: str) -> bool:
    return fuzz.ratio(bare, "".join(sorted(_words(other)))) >= ALIKE
