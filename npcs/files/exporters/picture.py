"""A picture of who feels what for whom: the whole cast, or those around one of them."""

import io
import warnings
from collections.abc import Iterator
from textwrap import shorten, wrap
from typing import Any
from unicodedata import east_asian_width

from attrs import frozen
from matplotlib import font_manager, rc_context
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch, Polygon

from ....rules.errors import SuasionError
from ...graph.cast import Cast, find_name
from ...graph.ties import Mask
from ..roster_columns import BURNED, FEELINGS, MEMBER, SWAY
from .layout import Curve, Point, curves, positions
from .tie_graph import Web, web_of

MOST_NODES = 150
MOST_TIES = 1200
INCHES = 2.3
"""For one unit of the layout."""
PERSONA, LOYAL, BOND = "persona of", "loyal to", "kin or other bond"
# Colors that stay apart for color-blind readers, and dashes that stay apart in black and white.
LINES: dict[str, tuple[str, Any]] = {
    "loves": ("#009E73", "-"),
    "loyal to": ("#0072B2", (0, (9, 1.5))),
    "opposes": ("#E69F00", (0, (4, 2))),
    "hates": ("#D02020", (0, (6, 1.5, 1.5, 1.5))),
    "fears": ("#8E44AD", (0, (1.2, 1.4))),
    "craves": ("#CC79A7", (0, (3, 1))),
    "abstains from": ("#56B4E9", (0, (2, 3))),
    "balks at": ("#8C6D31", (0, (4, 1, 1, 1, 1, 1))),
    BURNED: ("#000000", (0, (2, 1))),
    SWAY: ("#6B8E23", (0, (5, 4))),
    MEMBER: ("#B8B8B8", "-"),
    BOND: ("#555555", "-"),
    PERSONA: ("#777777", (0, (1, 3))),
}
_TINTS = ("#DCEBFA", "#FDE9CF", "#DDF2E3", "#F6DFEC", "#FBF6C9", "#E5E0F7", "#D5F2F2", "#EDE2D8")
_FONTS = (
    "Noto Sans",
    "Noto Sans CJK JP",
    "Noto Sans CJK SC",
    "Arial Unicode MS",
    "Microsoft YaHei",
)
_NAME_POINTS, _NOTE_POINTS, _MOST_NOTES = 12, 8.5, 4


@frozen
class _Box:
    title: list[str]
    notes: list[str]
    tint: str
    kind: str

    @property
    def size(self) -> Point:
        wide = [_width(line) * _NAME_POINTS * 0.66 for line in self.title]
        wide += [_width(line) * _NOTE_POINTS * 0.56 for line in self.notes]
        tall = (len(self.title) * _NAME_POINTS + len(self.notes) * _NOTE_POINTS) * 1.2
        return (max(wide) + 12) / 72 / INCHES, (tall + 8) / 72 / INCHES


@frozen
class Picture:
    data: bytes
    lacks_letters: bool
    """No font on this computer has some of the letters. An SVG leaves fonts to its viewer."""


def picture(cast: Cast, form: str = "svg", around: str | None = None) -> Picture:
    """`form` is `svg` or `png`. A feeling for an ideal is written in its holder's box."""
    web = web_of(cast)
    web.add_edges_from((m.toward, m.who, PERSONA, {"kind": PERSONA}) for m in cast.every(Mask))
    around = around and find_name("name", around, list(web))
    shown = _shown(web, around)
    ties = list(_ties(web, shown, around))
    if not 0 < len(shown) <= MOST_NODES or len(ties) > MOST_TIES:
        raise SuasionError(
            f"a picture holds 1 to {MOST_NODES} names and {MOST_TIES:,} ties, not "
            f"{len(shown):,} and {len(ties):,}. Draw those --around one person, or use GraphML."
        )
    factions = [name for name in shown if web.nodes[name]["kind"] == "faction"]
    factions.sort(key=lambda name: -web.in_degree(name))
    tints = dict(zip(factions, _TINTS, strict=False))
    boxes = {name: _box(web, name, shown, tints) for name in shown}
    at = positions(shown, [tie[:2] for tie in ties], around, loose=web.subgraph(shown).edges())
    installed = font_manager.get_font_names()
    style: Any = {
        "font.family": ["DejaVu Sans", *(f for f in _FONTS if f in installed), "sans-serif"],
        "text.parse_math": False,
        "text.usetex": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "suasion",
    }
    file = io.BytesIO()
    with rc_context(style), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        figure = _draw(boxes, ties, at, around, cast.setting.title)
        figure.savefig(file, format=form, dpi=100, metadata={"Date": None} if form == "svg" else {})
    return Picture(
        file.getvalue(), form == "png" and any("Glyph" in str(w.message) for w in caught)
    )


def _shown(web: Web, around: str | None) -> list[str]:
    if around:
        return sorted({around, *web.succ[around], *web.pred[around]})
    return [name for name, kind in web.nodes(data="kind") if kind != "ideal"]


def _ties(web: Web, shown: list[str], around: str | None) -> Iterator[tuple[str, str, str, bool]]:
    """Each line to draw, and whether it runs both ways."""
    inside = web.subgraph(shown)
    lines = {(a, b, kind if kind in LINES else BOND) for a, b, kind in inside.edges(keys=True)}
    for who, toward, kind in sorted(lines):
        is_mutual = (toward, who, kind) in lines
        # A box names its own factions, and any loyalty to them, which saves a web of lines.
        is_own = kind in (MEMBER, LOYAL) and web.has_edge(who, toward, MEMBER)
        is_implied = is_own and around not in (who, toward)
        if who != toward and not is_implied and not (is_mutual and who > toward):
            yield who, toward, kind, is_mutual


def _box(web: Web, name: str, shown: list[str], tints: dict[str, str]) -> _Box:
    ties = [(kind, toward) for _, toward, kind in web.out_edges(name, keys=True)]
    joined = [toward for kind, toward in ties if kind == MEMBER]
    notes = [f"{each} (loyal)" if (LOYAL, each) in ties else each for each in joined]
    for kind in FEELINGS:
        unseen = [n for k, n in ties if k == kind and (n == name or n not in shown)]
        if unseen := [each for each in unseen if kind != LOYAL or each not in joined]:
            notes.append(f"{kind} {', '.join(unseen)}")
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES - 1 :] = [f"and {len(notes) - _MOST_NOTES + 1} more"]
    tint = next((tints[each] for each in (name, *joined) if each in tints), "#FFFFFF")
    title = wrap(name, 15 * len(name) // _width(name), max_lines=3, placeholder="...") or [name]
    return _Box(title, [_clipped(note, 26) for note in notes], tint, web.nodes[name]["kind"])


def _draw(
    boxes: dict[str, _Box],
    ties: list[tuple[str, str, str, bool]],
    at: dict[str, Point],
    around: str | None,
    title: str,
) -> Figure:
    ends = [(who, toward) for who, toward, _, _ in ties]
    lines = curves(ends, at, {name: box.size for name, box in boxes.items()})
    xs, ys = zip(*at.values(), *(point for line in lines for point in line[::10]), strict=True)
    left, right, bottom, top = min(xs) - 0.5, max(xs) + 0.5, min(ys) - 0.55, max(ys) + 0.45
    spare = max(0, 3.2 - (right - left)) / 2  # Room for the key.
    left, right = left - spare, right + spare
    figure = Figure(figsize=((right - left) * INCHES, (top - bottom) * INCHES))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(left, right), ylim=(bottom, top))
    axes.set_axis_off()
    for (who, toward, kind, is_mutual), line in zip(ties, lines, strict=True):
        _draw_tie(axes, line, kind, is_mutual, faint=bool(around) and around not in (who, toward))
    for name, box in boxes.items():
        _draw_box(axes, box, at[name], is_center=name == around)
    kinds = {kind for _, _, kind, _ in ties}
    key = [
        Line2D([], [], color=c, ls=ls, lw=2, label=k) for k, (c, ls) in LINES.items() if k in kinds
    ]
    if key:
        columns = int((right - left) * 1.1)
        axes.legend(handles=key, loc="lower center", ncols=columns, frameon=False, handlelength=3.5)
    heading = ": ".join(filter(None, (title, around and f"around {around}")))
    axes.text(left + 0.08, top - 0.06, shorten(heading, 70), size=15, va="top", color="#444444")
    return figure


def _draw_tie(axes: Any, line: Curve, kind: str, is_mutual: bool, faint: bool) -> None:
    if len(line) < 2:
        return
    color, dashes = LINES[kind]
    is_plain = kind in (MEMBER, PERSONA)
    look = {"color": color, "alpha": 0.3 if faint else 1, "zorder": 1 if is_plain else 2}
    axes.add_line(Line2D(*line.T, ls=dashes, lw=1 if is_plain else 1.7, **look))  # type: ignore[arg-type]
    for way in () if is_plain else (line, line[::-1])[: 1 + is_mutual]:
        along = way[-1] - way[-2]
        along *= 0.06 / (along @ along) ** 0.5
        across = along[::-1] * (0.4, -0.4)
        head = [way[-1] + along * 0.2, way[-1] - along + across, way[-1] - along - across]
        axes.add_artist(Polygon(head, lw=0, **look))  # type: ignore[arg-type]


def _draw_box(axes: Any, box: _Box, at: Point, is_center: bool) -> None:
    (x, y), (wide, tall) = at, box.size
    is_bold = is_center or box.kind == "faction"
    frame = FancyBboxPatch(
        (x - wide / 2, y - tall / 2),
        wide,
        tall,
        "square,pad=0" if box.kind == "faction" else "round,pad=0,rounding_size=0.04",
        facecolor=box.tint,
        edgecolor="#222222" if is_bold else "#888888",
        linewidth=2.4 if is_bold else 0.9,
        linestyle="-" if box.kind in ("character", "faction") else ":",
        zorder=3,
    )
    axes.add_artist(frame)
    y += tall / 2 - 4 / 72 / INCHES
    for lines, points in ((box.title, _NAME_POINTS), (box.notes, _NOTE_POINTS)):
        for line in lines:
            y -= points * 1.2 / 72 / INCHES
            is_name = points == _NAME_POINTS
            weight = "bold" if is_name and box.kind != "ideal" else "normal"
            lift = points * 0.28 / 72 / INCHES
            axes.text(x, y + lift, line, size=points, weight=weight, ha="center", zorder=4)


def _width(text: str) -> int:
    """In letters, of which a Chinese or Japanese one takes two."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _clipped(text: str, most: int) -> str:
    return text if _width(text) <= most else f"{text[: most * len(text) // _width(text) - 2]}..."
