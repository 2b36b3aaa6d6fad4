"""The odds of a request, a claim and a council."""

from collections.abc import Iterable, Mapping

from ....rules.words import capital
from ....table.operations import ClaimOdds, CouncilOdds, RequestOdds
from ...output import percent
from ..parts import bar, modifiers, tag


def draw_request_odds(odds: RequestOdds) -> None:
    haggling = {f"asks for {terms}": chance for terms, chance in odds.terms.items()}
    _draw_chances(
        {"says yes": odds.answers["comply"], **haggling, "says no": odds.answers["refuse"]}
    )
    tag("h3", f"Giving in would cost {odds.price:.3g} Willpower")
    modifiers((what, round(amount, 1)) for what, amount in odds.parts)
    _draw_notes(odds.notes)


def draw_claim_odds(odds: ClaimOdds) -> None:
    _draw_chances({"believed": odds.believed, "doubted": odds.doubted, "caught": odds.caught})
    tested = f"{'The lie' if odds.is_lie else 'It'} is tested with {odds.testing}"
    tag("h3", f"{tested} against {odds.hiding}, and weighed in 100")
    modifiers(odds.parts)
    _draw_notes(odds.notes)


def draw_council_odds(odds: CouncilOdds) -> None:
    with tag("p.verdict", f"{odds.win:.0%} to be granted"):
        tag("small", f"±{odds.margin:.0%}, from {odds.samples:,} councils")
    if len(odds.votes) > 1:
        _draw_chances({f"{name} votes for it": chance for name, chance in odds.votes.items()})
    against = ", ".join(odds.opponents) or "nobody"
    _draw_notes([f"For: {', '.join(odds.backers)}. Against: {against}.", *odds.notes])


def _draw_chances(chances: Mapping[str, float]) -> None:
    for what, chance in chances.items():
        with tag("div.agenda"):
            tag("span", capital(what))
            tag("b", percent(chance))
            bar(chance)


def _draw_notes(notes: Iterable[str]) -> None:
    for note in notes:
        tag("p.aside", note)
