"""What a reader should be told about a tournament, which its figures do not show."""

from collections.abc import Iterator, Mapping, Sequence

from ...agents.scripts import Script
from ...rules.words import counted
from ..tournament.conformance import UNREPEATABLE, seems_repeatable
from ..tournament.pairings import Lineup, Tournament
from ..tournament.running import Played
from .review import MOST_DEALS, Review


def notes(lineup: Lineup, outcome: Played, unexplained: Mapping[int, Review]) -> Iterator[str]:
    """`unexplained` has the reviews that found nothing wrong with a policy that is worse."""
    tournament = lineup.tournament
    names = [player.name for player in tournament.players]
    if tournament.baseline in outcome.out:
        yield (
            f"Nothing is compared with {names[tournament.baseline]}, the --against policy, "
            "because it forfeited. Mend it, or name another."
        )
    playing = [place for place in range(len(names)) if place not in outcome.out]
    for place in playing:
        player = tournament.players[place]
        if isinstance(player.policy, Script) and not seems_repeatable(lineup, place):
            yield f"Warning: {player.name} {UNREPEATABLE}"
        yield from player.misfit(tournament.deal_set.game)
    yield from _twins(tournament, outcome, [each for each in playing if each < tournament.ranked])
    for place, review in unexplained.items():
        mend = f"Try --review {MOST_DEALS} with at least as many --deals, or compare"
        yield (
            f"{names[place]} is worse, but no one kind of decision stood out in "
            f"{counted(review.deals, 'deal')}. {mend if review.deals < MOST_DEALS else 'Compare'} "
            f"its moves with those of {names[tournament.baseline]} in --html."
        )


def _twins(tournament: Tournament, outcome: Played, ranked: Sequence[int]) -> Iterator[str]:
    """Policies that could not be told from the baseline on any deal."""
    game, baseline = tournament.deal_set.machine.game, tournament.players[tournament.baseline]
    for place in ranked if tournament.baseline in ranked else ():
        player = tournament.players[place]
        if place == tournament.baseline or any(outcome.tally.gap(place, tournament.baseline)):
            continue
        both = f"{player.name} and {baseline.name}"
        if player.rules_in(game) and player.rules_in(game) == baseline.rules_in(game):
            yield f"{both} played identically: their {game.name} rules are the same."
        else:
            yield f"{both} had the same payoff on every deal."
