"""The answers to questions about the town."""

from collections.abc import Sequence

from ....rules.words import capital, counted, first_few
from ....table.operations import Camp, Linchpin, Rivalry, Route
from ..parts import tag

CAMPS = 8


def draw_routes(routes: Sequence[Route]) -> None:
    for each in routes:
        _draw_line(" \N{RIGHTWARDS ARROW} ".join(each.people), "; ".join(each.holds))
    if not routes:
        tag("p.aside", "There is no way to them.")


def draw_linchpins(linchpins: Sequence[Linchpin]) -> None:
    for each in linchpins:
        only_way = "; some have no other way in" if each.splits_town else ""
        paths = f"on {each.between:.0%} of all paths"
        _draw_line(each.name, f"{paths}, with {counted(each.ties, 'tie')}{only_way}")
    if not linchpins:
        tag("p.aside", "Nobody stands between any two others.")


def draw_camps(found: tuple[Sequence[Camp], Sequence[Rivalry]]) -> None:
    camps, rivalries = found
    for camp in camps[:CAMPS]:
        _draw_line(camp.name, first_few(camp.members))
    for each in rivalries[:CAMPS]:
        _draw_line(" against ".join(each.camps), first_few(each.grudges, 2, "; "))
    if not camps:
        tag("p.aside", "Nobody here has ties to anyone else.")


def _draw_line(what: str, why: str) -> None:
    with tag("p", capital(what)):
        tag("span.why", capital(why))
