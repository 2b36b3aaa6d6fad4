"""`exploit`: how much more than a policy gets can be got against the same panel, and how."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from os import PathLike, fspath
from typing import Any

import numpy as np
from attrs import frozen

from ...agents.master.saved import mastery_of
from ...agents.named_policies import RANDOM
from ...agents.personality.roster import EXPERT, Roster
from ...npcs.files.schema import written
from ...npcs.sheets.personality import WrittenRule
from ...rules.errors import SuasionError
from ..engine.deals import DealSet, standard
from ..engine.records import Floats, Ints, Records
from ..engine.referee import Forfeit, Player, play
from ..games.bout import ROLES, by_role
from ..policies.learned import NetworkPolicy
from ..policies.players import seat
from ..reports.replay import replay_command
from ..tournament.intervals import FEWEST_DEALS, interval_of, is_gain
from ..tournament.pairings import PANEL, Lineup, Tournament, arrange
from .advice import advice, amended
from .practice import ROUND, Learner, blank_networks, for_seconds, fresh_deals
from .small import SmallGame
from .stand_in import stand_in

Data = dict[str, Any]
DEALS, PRACTICE = 20_000, 120_000
GUIDED_SHARE = 0.6
"""Of the practice, when there is no `master` to start from."""
ADVISED_DEALS, MOST_ADVISED_MOVES = 2000, 10
LEAST_GAIN = 0.005
_STRETCH = 8192


@frozen
class Effort:
    practice: int = PRACTICE
    """Deals to learn from."""
    seconds: float | None = None
    """CPU time to learn for, in place of a number of deals."""
    from_nothing: bool = False
    """Learn without `master`'s networks to start from."""

    def __attrs_post_init__(self) -> None:
        if self.practice < 1 or (self.seconds is not None and not self.seconds > 0):
            raise SuasionError("it needs some practice. Give deals, or seconds, above 0.")

    def rounds(self) -> Iterator[float]:
        """How far along each round begins."""
        if self.seconds:
            return for_seconds(self.seconds)
        return (done / self.practice for done in range(0, self.practice, ROUND))


def exploit(
    policy: str | PathLike[str],
    game: str | DealSet = "duel",
    *,
    panel: Sequence[str] = PANEL,
    seed: int = 1,
    deals: int | None = None,
    practice: int = PRACTICE,
    seconds: float | None = None,
    small: bool = False,
) -> Data:
    """What `suasion exploit --json` prints. Policies are named as on the command line."""
    deal_set, typed = standard(game) if isinstance(game, str) else game, fspath(policy)
    panel = [panel] if isinstance(panel, str) else panel
    tournament = arrange([typed], deal_set, seed=seed, panel=panel)
    return headroom(tournament, deals, None if small else Effort(practice, seconds))


def headroom(
    tournament: Tournament,
    deals: int | None,
    effort: Effort | None,
    deal_options: Sequence[str] = (),
    progress: Callable[[int], None] = lambda percent: None,
) -> Data:
    """For the tournament's first policy. With no effort it is exact, in the small variant."""
    if deals is not None and deals < FEWEST_DEALS:
        raise SuasionError(f"an interval takes {FEWEST_DEALS} deals. Give that many or more.")
    deal_set, names = tournament.deal_set, [player.name for player in tournament.players]
    terms: Data = {
        "policy": names[0],
        "game": deal_set.game,
        "deal_set": deal_set.name,
        "panel": [names[place] for place in tournament.panel],
        "seed": tournament.seed,
        "notes": list(tournament.players[0].misfit(deal_set.game)),
    }
    with closing(Lineup(tournament)) as lineup:
        try:
            if effort is None:
                return terms | _exactly(lineup)
            return terms | _Search(lineup, deals).found(effort, deal_options, progress)
        except Forfeit as forfeit:
            raise SuasionError(
                f"{forfeit.reason} A policy that forfeits cannot be measured. "
                "Mend it; `suasion conform` finds a game that shows the fault."
            ) from None


def _exactly(lineup: Lineup) -> Data:
    tournament = lineup.tournament
    if tournament.deal_set.is_open:
        raise SuasionError("the small variant is not played with open information. Drop --open.")
    small = SmallGame(tournament.deal_set, tournament.seed)
    chances = {place: small.chances(lineup[place]) for place in {0, *tournament.panel}}
    panel = [chances[place][0] for place in tournament.panel]
    values = np.array([small.values(role, chances[0][0], panel) for role in ROLES])
    is_exact = all(each for _, each in chances.values())
    figures = _figures(small.machine.roles, values[:, :1], values[:, 1:])
    for entry in (figures, *figures["by_role"].values()):
        entry["interval"] = 0.0 if is_exact else None
    return figures | {"small": True, "exact": is_exact, "deals": len(small.roots), "rules": []}


def _figures(roles: Sequence[str], own: Floats, best: Floats) -> Data:
    """From payoffs by [role, deal]. Where the policy did better, it is itself the best found."""
    gains = best - own
    each_role: Data = {
        name: {
            "headroom": max(0.0, float(gains[role].mean())),
            "interval": interval_of(gains[role]),
            "payoff": float(own[role].mean()),
            "response": float(best[role].mean()),
        }
        for role, name in enumerate(roles)
    }
    mean = sum(each["headroom"] for each in each_role.values()) / len(roles)
    return {"headroom": mean, "interval": interval_of(gains.mean(axis=0)), "by_role": each_role}


class _Search:
    """The first deals of the tournament's seed find the rules, and those after them measure."""

    def __init__(self, lineup: Lineup, deals: int | None) -> None:
        self.lineup, self.tournament = lineup, lineup.tournament
        self.deal_set, self.places = self.tournament.deal_set, {0, *self.tournament.panel}
        self.rng = np.random.default_rng(self.tournament.seed)
        policies = [self.tournament.players[place].policy for place in self.places]
        self.is_slow = "search" in policies or "solver" in policies
        self.deals = deals or (DEALS // 50 if self.is_slow else DEALS)

    def found(
        self, effort: Effort, deal_options: Sequence[str], progress: Callable[[int], None]
    ) -> Data:
        rivals = [seat(Roster()[EXPERT], self.deal_set)]
        if not effort.from_nothing and (mastery := mastery_of(self.deal_set.machine.game)):
            rivals.append(NetworkPolicy(self.deal_set.machine, mastery.networks))
        foes = [*rivals, seat(RANDOM, self.deal_set)]
        quick = {place: self._quick(place, foes) for place in sorted(self.places)}
        panel = [quick[place] for place in self.tournament.panel]
        learned, rounds = self._learned(rivals[-1], panel, effort, progress)
        responses = [self._best([learned, *rivals], panel, role) for role in ROLES]
        own = self._payoffs([self.lineup[0]] * 2)
        for response in responses:
            response.clear_counts()
        best = self._payoffs(responses)
        progress(85)
        rules, mended = self._rules(own, responses, quick, deal_options)
        # The policy with its rules is a response too, and may beat one that had little practice.
        for role in ROLES:
            if mended[role].mean() > max(best[role].mean(), own[role].mean()):
                best[role] = mended[role]
        figures = _figures(self.deal_set.machine.roles, own, best)
        terms = {"small": False, "exact": False, "deals": self.deals, "practice": rounds * ROUND}
        return figures | terms | {"rules": rules}

    def _quick(self, place: int, foes: Sequence[Player]) -> Player:
        if (player := self.lineup[place]).is_quick:
            return player
        return stand_in(self.deal_set, player, foes, self.deals, self.rng)

    def _learned(
        self, start: Player, panel: list[Player], effort: Effort, progress: Callable[[int], None]
    ) -> tuple[Player, int]:
        """From `master`'s networks, or from nothing with a rulebook for a guide."""
        if isinstance(start, NetworkPolicy):
            networks, guided = start.networks, 0.0
        else:
            networks, guided = blank_networks(self.deal_set, [start], self.rng), GUIDED_SHARE
        learner, rounds = Learner(self.deal_set, networks, self.rng), 0
        opponents = [(player, -(-ROUND // len(panel))) for player in panel]
        for along in effort.rounds():
            progress(int(80 * along))
            if along < guided:
                learner.practice(opponents, along / guided, start)
            else:
                learner.practice(opponents, (along - guided) / (1 - guided))
            rounds += 1
        return learner.player, rounds

    def _best(self, players: list[Player], panel: list[Player], role: int) -> Player:
        """Chosen on deals of its own, so that luck in the choosing is not measured as gain."""
        dealt = fresh_deals(self.deal_set, min(self.deals, _STRETCH), self.rng)
        return max(players, key=lambda player: self._paid(player, role, panel, dealt).mean())

    def _paid(
        self, player: Player, role: int, panel: list[Player], dealt: tuple[Records, Ints]
    ) -> Floats:
        games = (play(self.deal_set.machine, by_role(player, role, each), *dealt) for each in panel)
        paid: Floats = np.mean([payoffs[:, role] for payoffs in games], axis=0)
        return paid

    def _payoffs(self, players: Sequence[Player]) -> Floats:
        """By [role, deal], on the fresh deals and against the panel itself."""
        panel, parts = [self.lineup[place] for place in self.tournament.panel], []
        for start in range(0, self.deals, _STRETCH):
            numbers = ADVISED_DEALS + np.arange(start, min(self.deals, start + _STRETCH))
            dealt = self.deal_set.deal(self.tournament.seed, numbers)
            parts.append([self._paid(players[role], role, panel, dealt) for role in ROLES])
        return np.concatenate(parts, axis=1)

    def _rules(
        self,
        before: Floats,
        responses: Sequence[Player],
        quick: dict[int, Player],
        deal_options: Sequence[str],
    ) -> tuple[list[Data], Floats]:
        """Those that surely gain, each on top of the ones before it; and the payoffs with all."""
        machine, kept, found = self.deal_set.machine, list[WrittenRule](), list[Data]()
        is_compiled = not any(player.is_outside for player in quick.values())
        games = ADVISED_DEALS * len(PANEL) // (1 if is_compiled else 4)
        deals = min(ADVISED_DEALS, games // len(self.tournament.panel), self.deals // 2)
        for role in ROLES:
            made = responses[role].book["made"][0, : len(machine.game.moves)]
            moves = (made > 0) & (np.argsort(np.argsort(-made)) < MOST_ADVISED_MOVES)
            for each in advice(self.lineup, role, deals, moves, quick):
                after = self._payoffs([amended(self.lineup, [*kept, each.rule])] * 2)
                gains = (after - before).sum(axis=0)
                if not is_gain(gains) or gains.mean() < LEAST_GAIN:
                    continue
                kept, before = [*kept, each.rule], after
                shown = self.tournament, each.pair, each.deal, deal_options, each.instead
                entry = {
                    "role": machine.roles[role],
                    "rule": written(each.rule),
                    "replaces": each.replaces,
                    "gain": float(gains.mean()),
                    "interval": interval_of(gains),
                    "deal": each.deal,
                    "replay": replay_command(*shown),
                }
                found.append(entry)
        return found, before
