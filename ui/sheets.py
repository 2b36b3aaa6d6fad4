"""A character sheet in plain text."""

from textwrap import wrap

from ..npcs.graph.cast import Cast
from ..table.operations import Card, show

LABEL = 12
ONE_A_LINE = ("Aims", "Offices", "Not free", "Standing")


def sheet_lines(cast: Cast, name: str, width: int = 80) -> list[str]:
    return card_lines(show(cast, name), width)


def card_lines(card: Card, width: int = 80) -> list[str]:
    lines = [", ".join(filter(None, (card.name, card.concept)))]
    for heading, text in card.rows.items():
        label = f"  {heading:<{LABEL}}"
        for part in text.split("; ") if heading in ONE_A_LINE else [text]:
            lines += wrap(part, width, initial_indent=label, subsequent_indent=" " * len(label))
            label = " " * len(label)
    return lines
