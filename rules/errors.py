"""The one kind of error that a user is meant to read."""

from collections.abc import Iterable, Iterator

MOST_LISTED = 12
LONGEST_QUOTE = 60
OTHER_WORDS = {
    "pc": ("player", "player character"),
    "when": ("after", "requires", "if", "needs"),
    "deadline": ("by", "due", "until"),
    "at": ("location", "place", "where"),
    "resources": ("wealth", "money"),
    "member_of": ("faction", "factions"),
    "concept": ("description", "role"),
    "compassion": ("love", "friendship"),
    "conviction": ("loyalty", "duty"),
    "valor": ("hate", "hatred", "fear", "courage"),
    "melee": ("swordplay", "fencing", "sword"),
    "captive": ("a prisoner", "prisoner", "imprisoned", "jailed", "captured"),
    "dead": ("killed", "slain"),
}
"""What people write for a word of ours, which no likeness of spelling would find."""


class SuasionError(ValueError):
    """Bad input, or a move that the rules do not allow. The message says how to mend it."""


def quoted(text: object) -> str:
    """A user's text, fit to stand in a message: short, on one line, with no control codes."""
    plain = printable(str(text)[: LONGEST_QUOTE + 1]).replace("\n", " ")
    return f'"{plain[:LONGEST_QUOTE]}..."' if len(plain) > LONGEST_QUOTE else f'"{plain}"'


_CONTROL_CODES = dict.fromkeys((*range(10), *range(11, 32), *range(127, 160)), " ")


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return text.translate(_CONTROL_CODES)


def swaps(word: str) -> Iterator[str]:
    """With each two neighboring letters changed round: a slip, however short the word."""
    for at in range(len(word) - 1):
        if (two := word[at : at + 2]).isalpha() and two != two[::-1]:
            yield word[:at] + two[::-1] + word[at + 2 :]


def nearest(word: str, known: Iterable[str], likeness: int = 65) -> str | None:
    """The known word that this one may be a slip for. Likeness is a percentage."""
    from rapidfuzz import fuzz, process

    word, names = word.casefold(), {name.casefold(): name for name in known}
    found = process.extractOne(word, list(names), scorer=fuzz.ratio, score_cutoff=likeness)
    swapped = swaps(word) if len(word) in map(len, names) else ()
    return next(
        (names[each] for each in swapped if each in names), names[found[0]] if found else None
    )


def missing_extra(what: str, extra: str) -> str:
    return f"{what} needs the {extra} extra. In a clone of Suasion: pip install '.[{extra}]'"


def unknown(what: str, word: str, known: Iterable[str]) -> SuasionError:
    """The error for a word that is not one of those known, with the likeliest mend."""
    names = list(known)
    meant = (name for name in names if word.casefold() in OTHER_WORDS.get(name, ()))
    if guess := next(meant, None) or nearest(word, names):
        mend = f"Did you mean {quoted(guess)}?"
    elif names:
        more = ", ..." if len(names) > MOST_LISTED else "."
        mend = f"Use one of: {', '.join(names[:MOST_LISTED])}{more}"
    else:
        mend = "There are none yet: add it first."
    return SuasionError(f"unknown {what} {quoted(word)}. {mend}")
