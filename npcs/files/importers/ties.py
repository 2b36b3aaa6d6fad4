"""One row of a list of ties, or one edge of a graph, as a feeling, a membership or a bond."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from attrs import frozen

from ....rules.errors import SuasionError, nearest, quoted, unknown
from ....rules.words import folded
from ...sheets.character import KNOWS
from ..roster_columns import BLANKS, FEELINGS, MEMBER, NOBODY, SECRECY, SECRETLY
from ..tree import Node
from .draft import Cells, Piece
from .headings import GUESSED_KINDS, KINDS, ONE_WAY_BONDS, OPEN_BONDS, plain
from .rows import Rows, placed

DIRECTED, UNDIRECTED = "directed", "undirected"
_DIRECTIONS = {DIRECTED: False, "mixed": False, UNDIRECTED: True, "mutual": True, "both": True}
_PRACTICES = ("craves", "abstains from", "balks at")
_SECRET = re.compile(rf"^{SECRECY} | {SECRECY}$|{SECRETLY.pattern}", re.IGNORECASE)
_DEGREE = re.compile(
    "^(?:step|half|foster|adopt(?:ed|ive)|god|great|grand|elder|older|younger|twin(?=.)"
    "|first|second)+|s?inlaw$"
)
"""A stepson is kin as a son is."""
_SOURCE = frozenset(["ties"])
SLIP = 86


@frozen
class _Meaning:
    kind: str
    is_mutual: bool = False
    is_secret: bool = False
    guessed_from: str = ""
    text: str = ""


def tie_pieces(cells: Cells, rows: Rows, factions: Collection[str]) -> Iterator[Piece]:
    """What a tie adds to `who`, and if it runs both ways, to `toward`."""
    who, toward = cells["who"], cells["toward"]
    said = [cells[column] for column in ("kind", "type", "label", "direction") if column in cells]
    try:
        meant = _meaning(tuple(each.text for each in said), "bond" in cells and "kind" in cells)
    except SuasionError as error:
        raise next(each for each in said if _is_word(each.text)).error(error) from None
    kind, keys = meant.kind, dict[str, object]()
    # A graph's ends are its nodes' own names, but a table's cell may say `Eels (secretly)`.
    bare = toward.text if "direction" in cells else SECRETLY.sub("", toward.text) or toward.text
    if meant.is_secret or bare != toward.text:
        toward, keys["known_by"] = placed(toward, bare), []
    if knowers := cells.get("known by"):
        names = [name for name, _ in rows.items("known by", knowers)]
        keys["known_by"] = placed(knowers, [] if folded(knowers.text) == NOBODY else names)
    if kind != MEMBER and (text := cells.get("text") or meant.text):
        keys["text"] = text
    if _is_someone(kind, who.text, toward.text):
        rows.draft.mentions.append(toward)
    ends = [(who, toward), (toward, who)] if meant.is_mutual else [(who, toward)]
    if meant.is_mutual and kind == MEMBER:
        ends = [ends[1] if folded(who.text) in factions else ends[0]]
    for one, other in ends:
        entry = Piece(one, columns=frozenset(), sources=_SOURCE)
        _add(
            entry,
            "part of" if kind == MEMBER and folded(one.text) in factions else kind,
            other,
            keys,
        )
        if meant.guessed_from:
            entry.guessed(f'The tie {quoted(meant.guessed_from)} is read as "{kind} {other.text}".')
        yield entry


def _add(entry: Piece, kind: str, toward: Node, keys: dict[str, object]) -> None:
    if kind == MEMBER:
        entry.add("member_of", placed(toward, {"faction": toward} | keys))
    elif kind in FEELINGS:
        key, virtue = FEELINGS[kind]
        entry.add(key, placed(toward, {"toward": toward, "virtue": virtue} | keys))
    else:
        entry.add("bonds", placed(toward, {"toward": toward, "kind": kind} | keys))


@lru_cache(maxsize=1 << 10)
def _meaning(said: tuple[str, ...], is_exported_bond: bool) -> _Meaning:
    """The kind is one of ours if any word is, and else the first that is no direction or weight."""
    if is_exported_bond:
        return _Meaning(said[0])
    ways = [_DIRECTIONS[plain(each)] for each in said if plain(each) in _DIRECTIONS]
    words = sorted(filter(_is_word, said), key=lambda each: plain(each) not in KINDS)
    if not words:
        return _Meaning(KNOWS, ways[0] if ways else True)
    bare = _SECRET.sub("", words[0])
    sure, guess = KINDS.get(plain(bare)), GUESSED_KINDS.get(_stem(bare))
    kind, ours = sure or guess or folded(bare), [*FEELINGS, MEMBER]
    if kind not in ours and nearest(kind, ours, SLIP):
        raise unknown("kind of tie", bare, ours)
    # A bond such as `blackmails` may be the GM's secret, so only everyday ones are public.
    bond = _DEGREE.sub("", _stem(kind))
    is_open = bare == words[0] and (kind in ours or bond in OPEN_BONDS)
    is_mutual = any(ways[:1]) and kind not in _PRACTICES and bond not in ONE_WAY_BONDS
    text = next((each for each in words if each != words[0]), "")
    return _Meaning(kind, is_mutual, not is_open, words[0] if guess and not sure else "", text)


def _stem(kind: str) -> str:
    return plain(folded(kind).removeprefix("is ").removesuffix(" of"))


def _is_word(text: str) -> bool:
    return text not in BLANKS and plain(text) not in _DIRECTIONS and any(map(str.isalpha, text))


def _is_someone(kind: str, who: str, toward: str) -> bool:
    """Among names with capitals, a feeling for `the river` is a feeling for an ideal."""
    is_lowly = kind in FEELINGS and toward[0].islower() and not who[0].islower()
    return kind not in (MEMBER, *_PRACTICES) and not is_lowly
