"""One row of a list of ties, or one edge of a graph, as a feeling, a membership or a bond."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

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
SLIP = 86


def tie_pieces(cells: Cells, rows: Rows, factions: Collection[str]) -> Iterator[Piece]:
    """What a tie adds to `who`, and if it runs both ways, to `toward`.

    Its kind is the first of `kind`, `type` and `label` that is not just a direction or a weight.
    """
    said = [cells[column] for column in ("kind", "type", "label", "direction") if column in cells]
    ways = [_DIRECTIONS[folded(each.text)] for each in said if folded(each.text) in _DIRECTIONS]
    words = [each for each in said if _is_word(each.text)]
    word = next((each for each in words if plain(each.text) in KINDS), words[0] if words else None)
    kind, keys = _read_kind(word, cells)
    if text := cells.get("text") or next((w for w in words if word and w.text != word.text), None):
        keys["text"] = text
    if knowers := cells.get("known by"):
        names = [name for name, _ in rows.items("known by", knowers)]
        keys["known_by"] = placed(knowers, [] if folded(knowers.text) == NOBODY else names)
    who, toward = cells["who"], cells["toward"]
    if (bare := SECRETLY.sub("", toward.text)) not in (
        "",
        toward.text,
    ) and "direction" not in cells:
        toward, keys = placed(toward, bare), {"known_by": []} | keys
    if _is_someone(kind, who.text, toward.text):
        rows.draft.mentions.append(toward)
    is_mutual = ways[0] if ways else not words
    ends = [(who, toward)]
    if is_mutual and kind == MEMBER and folded(who.text) in factions:
        ends = [(toward, who)]
    elif is_mutual and kind not in (MEMBER, *_PRACTICES) and _stem(kind) not in ONE_WAY_BONDS:
        ends.append((toward, who))
    for one, other in ends:
        entry = Piece(one, columns=frozenset(), sources=frozenset(["ties"]))
        _add(
            entry,
            "part of" if kind == MEMBER and folded(one.text) in factions else kind,
            other,
            keys,
        )
        if word and kind in FEELINGS and _stem(_SECRET.sub("", word.text)) in GUESSED_KINDS:
            entry.guessed(f'The tie {quoted(word.text)} is read as "{kind} {other.text}".')
        yield entry


def _add(entry: Piece, kind: str, toward: Node, keys: dict[str, object]) -> None:
    if kind == MEMBER:
        secrecy = {key: each for key, each in keys.items() if key != "text"}
        entry.add("member_of", placed(toward, {"faction": toward} | secrecy))
    elif kind in FEELINGS:
        key, virtue = FEELINGS[kind]
        entry.add(key, placed(toward, {"toward": toward, "virtue": virtue} | keys))
    else:
        entry.add("bonds", placed(toward, {"toward": toward, "kind": kind} | keys))


def _read_kind(word: Node | None, cells: Cells) -> tuple[str, dict[str, object]]:
    """A bond such as `blackmails` may be the GM's secret, so only everyday ones are public."""
    if "bond" in cells and "kind" in cells:  # As `export` wrote it.
        return cells["kind"].text, {}
    if not word:
        return KNOWS, {}
    bare = _SECRET.sub("", word.text)
    try:
        kind = _kind(folded(bare))
    except SuasionError as error:
        raise word.error(error) from None
    is_open = kind in (*FEELINGS, MEMBER) or _stem(kind) in OPEN_BONDS
    return kind, {} if is_open and bare == word.text else {"known_by": []}


@lru_cache(maxsize=1 << 10)
def _kind(word: str) -> str:
    if kind := KINDS.get(plain(word)) or GUESSED_KINDS.get(_stem(word)):
        return kind
    ours = [*FEELINGS, MEMBER]
    if sorted(word) in map(sorted, ours) or nearest(word, ours, SLIP):
        raise unknown("kind of tie", word, ours)
    return word


def _stem(kind: str) -> str:
    return plain(folded(kind).removeprefix("is ").removesuffix(" of"))


def _is_word(text: str) -> bool:
    return text not in BLANKS and folded(text) not in _DIRECTIONS and any(map(str.isalpha, text))


def _is_someone(kind: str, who: str, toward: str) -> bool:
    """Among names with capitals, a feeling for `the river` is a feeling for an ideal."""
    is_lowly = kind in FEELINGS and toward[0].islower() and not who[0].islower()
    return kind not in (MEMBER, *_PRACTICES) and not is_lowly
