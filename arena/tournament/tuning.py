"""Improving a personality's weights by play, one rule at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path

import numpy as np
from attrs import evolve, frozen

from ...agents.named_policies import ALWAYS, is_yaml
from ...agents.personality.roster import Roster, games_of, read_temperament
from ...agents.personality.rules import Personality
from ...npcs.sheets.personality import Temperament, WrittenRule
from ...rules.errors import SuasionError, quoted
from ..engine.records import Floats, Ints, Records
from ..engine.referee import Forfeit, play
from ..games.bout import ROLES, by_role
from ..policies.players import seat
from .intervals import interval_of, is_gain
from .pairings import Lineup, Tournament

STEPS = (0.5, 1.0, 2.0, 4.0, 8.0)
HEAVIEST = 1000.0
GLIMPSE, FEWEST_GLIMPSED = 10, 300
CHECKING_DEALS = 5
"""The last check has so many times the deals of a round."""


@frozen
class Tweak:
    say: str
    before: float
    after: float


@frozen
class Tuned:
    """The payoffs are from deals that the tuning never saw."""

    temperament: Temperament
    changes: tuple[Tweak, ...]
    before: float
    after: float
    interval: float | None


def tune(
    tournament: Tournament,
    roster: Roster,
    rounds: int,
    name: str = "",
    progress: Callable[[int], object] = int,
) -> Tuned:
    """Tune the tournament's first policy against its panel. Nothing changes unless it helps.

    The result has a new `name`, so that standings can tell it from the original.
    """
    entrant, game = tournament.players[0], tournament.deal_set.game
    if not isinstance(entrant.policy, Personality) or entrant.typed.startswith(ALWAYS):
        raise SuasionError(f"{quoted(entrant.typed)} has no weights to tune. Name a personality.")
    rules = entrant.policy.rules[game]
    original = [rule.weight for rule in rules]
    weights, starts = list(original), count(0, tournament.deals)
    with closing(Lineup(tournament)) as lineup:
        for done in range(rounds):
            trial = _Trial(lineup, entrant.policy, next(starts), tournament.deals)
            scores = trial.scores(weights)
            for number in (n for n, rule in enumerate(rules) if not rule.veto):
                weights, scores = trial.best(weights, scores, number)
                progress(round(100 * (done + (number + 1) / len(rules)) / rounds))
        check = _Trial(lineup, entrant.policy, next(starts), CHECKING_DEALS * tournament.deals)
        before, after = check.scores(original), check.scores(weights)
    if not is_gain(after - before):
        weights, after = original, before
    changes = zip((rule.say for rule in rules), original, weights, strict=True)
    rewritten = _rewritten(roster, entrant.typed, game, weights)
    return Tuned(
        evolve(rewritten, name=name or f"{entrant.name}-tuned"),
        tuple(Tweak(*change) for change in changes if change[1] != change[2]),
        float(before.mean()),
        float(after.mean()),
        interval_of(after - before),
    )


class _Trial:
    """One set of deals, on which weights are compared with the same dice."""

    def __init__(self, lineup: Lineup, personality: Personality, start: int, size: int) -> None:
        self.lineup, self.personality = lineup, personality
        self.deal_set = lineup.tournament.deal_set
        numbers = np.arange(start, start + size)
        self.dealt: tuple[Records, Ints] = self.deal_set.deal(lineup.tournament.seed, numbers)

    def scores(self, weights: Sequence[float], most: int | None = None) -> Floats:
        """The mean payoff on each deal, or on the first so many."""
        dealt = self.dealt[0][:most], self.dealt[1][:most]
        game, machine = self.deal_set.game, self.deal_set.machine
        weighed = zip(self.personality.rules[game], weights, strict=True)
        rules = tuple(evolve(rule, weight=weight) for rule, weight in weighed)
        player = seat(evolve(self.personality, rules={game: rules}), self.deal_set)
        try:
            payoffs = [
                play(machine, by_role(player, role, other), *dealt)[:, role]
                for other in (self.lineup[place] for place in self.lineup.tournament.panel)
                for role in ROLES
            ]
        except Forfeit as forfeit:
            raise SuasionError(f"{forfeit.reason} Mend it, or drop it from the panel.") from None
        mean: Floats = np.mean(payoffs, axis=0)
        return mean

    def best(self, weights: list[float], scores: Floats, rule: int) -> tuple[list[float], Floats]:
        """These weights with one of them moved, as little as gives the gain."""
        for weight in _near(weights[rule]):
            tried = [*weights[:rule], weight, *weights[rule + 1 :]]
            # Most weights change no move, or plainly lose, and a few of the deals show that.
            few = max(FEWEST_GLIMPSED, len(scores) // GLIMPSE)
            glimpse = self.scores(tried, few) - scores[:few]
            if not glimpse.any() or is_gain(-glimpse):
                continue
            if is_gain((found := self.scores(tried)) - scores):
                weights, scores = tried, found
        return weights, scores


def _near(weight: float) -> Iterator[float]:
    """The nearest first. A sentence for a move never comes to weigh against it, or the reverse."""
    least, most = (0.0, HEAVIEST) if weight >= 0 else (-HEAVIEST, -STEPS[0])
    moved = [weight + sign * step for step in STEPS for sign in (1, -1)] + [0.0]
    nearby = dict.fromkeys(round(min(most, max(least, each)), 2) for each in moved)
    return (each for each in nearby if each != weight)


def _rewritten(roster: Roster, typed: str, game: str, weights: Sequence[float]) -> Temperament:
    """A file's own rules with their new weights, and any inherited rule whose weight changed."""
    if is_yaml(typed):
        temperament = read_temperament(Path(typed))
    else:
        temperament = Temperament(typed, typed, roster.written(typed).about)
    restated = {rule.say for rule in temperament.rules}
    rules: list[WrittenRule] = []
    remaining = iter(weights)
    for rule in roster.all_rules(temperament):
        games = games_of(rule)
        if game not in games or (weight := next(remaining)) == rule.weight:
            rules.append(rule)
            continue
        restated.add(rule.say)
        # A rule that serves two games keeps its old weight in the other.
        rules.append(evolve(rule, weight=weight, game=game if len(games) > 1 else rule.game))
        rules += [evolve(rule, game=other) for other in games if other != game]
    return evolve(temperament, rules=tuple(rule for rule in rules if rule.say in restated))
