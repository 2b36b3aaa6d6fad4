"""Spans of time, as typed and as the rules count them."""

import re
from typing import Literal, get_args

from .errors import SuasionError, quoted
from .sway import DAY_MINUTES

Span = Literal["scene", "day", "session", "story"]
SPANS: tuple[Span, ...] = get_args(Span)
DOMINANCE_HEALED_A_DAY = 1
CASUAL_FADE_A_DAY = 1

_MINUTES = {
    **dict.fromkeys(("s", "sec", "second"), 1 / 60),
    **dict.fromkeys(("", "m", "min", "minute"), 1.0),
    **dict.fromkeys(("h", "hr", "hour"), 60.0),
    **dict.fromkeys(("d", "day"), 24 * 60.0),
}
_PART = re.compile(r"(\d{1,6}(?:\.\d{1,6})?)(?!\d) ?([a-z]*) ?")


def parse_minutes(text: str | float) -> float:
    """Minutes in `10m`, `1h30`, `2 hours` or `day`. A number is minutes already."""
    text = text if isinstance(text, str) else f"{text}m"
    plain = " ".join(text.casefold().split())
    if plain == "day":
        return DAY_MINUTES
    parts = _PART.findall(plain)
    units = [unit if unit in _MINUTES else unit.removesuffix("s") for _, unit in parts]
    if not parts or _PART.sub("", plain) or not set(units) <= _MINUTES.keys():
        raise SuasionError(f"{quoted(text)} is not a length of time. Write it as 10m, 1h30 or day.")
    return sum(float(n) * _MINUTES[unit] for (n, _), unit in zip(parts, units, strict=True))


def duration(minutes: float) -> str:
    """`10 min`, `1 hour`, `5h45`."""
    hours, rest = divmod(round(minutes), 60)
    if not hours:
        return f"{rest} min"
    return f"{hours}h{rest:02}" if rest else f"{hours} hour{'s' * (hours > 1)}"
