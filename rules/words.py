"""Words as people type them, and the bounds on the numbers beside them."""

import re
import shlex
import sys
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Annotated

from attrs import frozen

from .errors import SuasionError, printable, quoted, unknown

_INVISIBLE = dict.fromkeys([0x200B, 0x2060, 0xFEFF, 0xFFFE, 0xFFFF, *range(0xD800, 0xE000)])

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
_FULL_DOTS = "\N{BULLET}\N{BLACK CIRCLE}\N{BLACK LARGE CIRCLE}\N{MEDIUM BLACK CIRCLE}*"
_HOLLOW_DOTS = "\N{WHITE CIRCLE}\N{WHITE BULLET}\N{LARGE CIRCLE}\N{MEDIUM WHITE CIRCLE} "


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
    if (spaced := plain.replace("_", " ")) in known:
        return spaced
    raise unknown(what, word, known)


def number(text: str, kind: type, bounds: Between, key: str) -> float:
    """A number as people type it: `3`, `3.0`, `3,0`, `35%`, or a row of dots."""
    try:
        value = float(text)
    except ValueError:
        value = _typed_number(text)
    if not bounds.least <= value <= bounds.most or (kind is int and not value.is_integer()):
        what = "a whole number" if kind is int else "a number"
        raise SuasionError(
            f"{key} is {quoted(text)}. Use {what} from {bounds.least:,.0f} to {bounds.most:,.0f}."
        )
    # A float would round a long seed.
    return int(text if value > 2**53 and text.isdecimal() else value) if kind is int else value


def _typed_number(text: str) -> float:
    if text and not text.strip(_FULL_DOTS + _HOLLOW_DOTS):
        return float(sum(map(text.count, _FULL_DOTS)))
    # Three digits after a comma could be thousands or a fraction, so they are neither.
    plain = text.replace("\N{MINUS SIGN}", "-").removesuffix("%").strip()
    is_number = re.fullmatch(r"[-+]?\d+(\.\d+|,\d\d?)?", plain)
    return float(plain.replace(",", ".") if is_number else "nan")


def command_line(words: Iterable[str]) -> str:
    """Quoted for this system's shell. cmd.exe knows only double quotes."""
    if sys.platform != "win32":
        return shlex.join(words)
    bare = re.compile(r"[\w./\\:+-]+").fullmatch
    return " ".join(w if bare(w) else '"{}"'.format(w.replace('"', '""')) for w in words)


def counted(number: float, one: str, many: str = "") -> str:
    """`1 die`, `3 dice`."""
    return f"{number:,.15g} {one if number == 1 else many or one + 's'}"


def capital(text: object) -> str:
    """With its first letter raised, and the rest as they are."""
    return str(text)[:1].upper() + str(text)[1:]


def first_few(names: Sequence[str], most: int = 8, between: str = ", ") -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return between.join(names[:most]) + more


def in_markdown(text: str) -> str:
    """One line that Markdown shows as it is, whatever reads it."""
    escaped = re.sub(r"[\\`*_\[\]<>#|~&]|^[-+=]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)


@lru_cache(maxsize=1 << 16)
def tidy(text: str) -> str:
    """Text that compares equal however its accents and spaces were typed."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
        text = text.translate(_INVISIBLE)
    return (text if text.isprintable() else printable(text.replace("\r\n", "\n"))).strip()
