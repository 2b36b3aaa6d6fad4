"""A character sheet on screen."""

from attrs import frozen

from ...npcs.graph.cast import Cast
from ...table.operations import Card
from .parts import pips, tag

LISTS = (
    "Intimacies",
    "Failings",
    "Secrets",
    "Wants",
    "Sway",
    "Owes",
    "Bound",
    "To review",
    "Aims",
    "Standing",
    "Offices",
    "Debts",
)


@frozen
class Vitals:
    willpower: tuple[int, int]
    dominance: tuple[int, int]

    @classmethod
    def of(cls, cast: Cast, name: str) -> "Vitals":
        return cls(
            (cast.willpower(name), cast.sheet(name).willpower),
            (cast.dominance(name), cast.max_dominance(name)),
        )


def draw_vitals(vitals: Vitals) -> None:
    pips("Willpower", *vitals.willpower)
    pips("Dominance", *vitals.dominance)


def draw_card(card: Card) -> None:
    with tag("h2", card.name):
        tag("small", card.concept)
    if look := card.rows.get("Look"):
        tag("p.look", look)
    draw_rows({heading: text for heading, text in card.rows.items() if heading != "Look"})


def draw_rows(rows: dict[str, str]) -> None:
    with tag("dl.sheet"):
        for heading, text in rows.items():
            tag("dt", heading)
            tag("dd", text.replace("; ", "\n") if heading in LISTS else text)
