"""Words as people type them, and the bounds on the numbers beside them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache, partial
from typing import Annotated

from attrs import frozen

from .errors import unknown

_SPELLINGS = {
    "valour": "valor",
    "armour": "armor",
    "demeanour": "demeanor",
    "favoured": "favored",
    "favours": "favors",
    "socialise": "socialize",
    "towards": "toward",
    "labourer": "laborer",
    "defence": "defense",
}


@frozen
class Between:
    """Marks a number in a user's file with its least and greatest values."""

    least: float
    most: float


@frozen
class OneOf:
    """Marks a word in a user's file with what it is and the words allowed."""

    what: str
    words: tuple[str, ...]


Dots = Annotated[int, Between(0, 10)]
Count = Annotated[int, Between(0, 100)]
Modifier = Annotated[int, Between(-100, 100)]
Price = Annotated[float, Between(0, 1000)]


@lru_cache(maxsize=1 << 16)
def folded(name: str) -> str:
    """A name with letter case, spacing and the shape of apostrophes evened out."""
    plain = unicodedata.normalize("NFKC", name).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(plain.casefold().split())


@lru_cache(maxsize=1 << 16)
def unaccented(name: str) -> str:
    """Folded, and as a keyboard without accents would type it."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", folded(name)))


@lru_cache(maxsize=1 << 12)
def keyword(word: str) -> str:
    """A key or a game term in its one spelling: `Known By` is `known_by`."""
    plain = folded(word).replace(" ", "_").replace("-", "_")
    return _SPELLINGS.get(plain, plain)


def one_of(what: str, word: str, known: Collection[str]) -> str:
    """The known keyword that a user meant."""
    if (plain := keyword(word)) in known:
        return plain
    raise unknown(what, word, known)


def name_changer(old: str, new: str, others: Iterable[str]) -> Callable[[str], str]:
    """Changes a whole name in prose, but not where it is a part of one of the `others`."""
    names = sorted({old, *(name for name in others if old in name)}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
    return partial(pattern.sub, lambda at: new if at[0] == old else at[0])


def counted(number: float, one: str, many: str = "") -> str:
    """`1 die`, `3 dice`."""
    return f"{number:,.15g} {one if number == 1 else many or one + 's'}"
