"""A character sheet in plain text."""

from textwrap import wrap

from ..npcs.graph.cast import Cast
from ..table.operations import show

LABEL = 12


def sheet_lines(cast: Cast, name: str, width: int = 80) -> list[str]:
    card = show(cast, name)
    lines = [", ".join(filter(None, (card.name, card.concept)))]
    for heading, text in card.rows.items():
        label = f"  {heading:<{LABEL}}"
        lines += wrap(text, width, initial_indent=label, subsequent_indent=" " * len(label))
    return lines
