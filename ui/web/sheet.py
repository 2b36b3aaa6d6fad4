"""A character sheet on screen."""

from attrs import frozen

from ...npcs.graph.cast import Cast
from ..sheets import sheet_rows
from .parts import pips, tag

LISTS = ("Intimacies", "Failings", "Secrets", "Wants", "Sway", "Owes", "Bound", "To review")


@frozen
class Card:
    """All that a sheet shows. Made from an outlook, it holds only what that character knows."""

    name: str
    concept: str
    rows: dict[str, str]

    @classmethod
    def of(cls, cast: Cast, name: str) -> "Card":
        return cls(name, cast.sheet(name).concept, sheet_rows(cast, name))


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
    with tag("dl.sheet"):
        for heading, text in card.rows.items():
            if heading != "Look":
                tag("dt", heading)
                tag("dd", text.replace("; ", "\n") if heading in LISTS else text)
