"""Who plays whom, over which deals, and the playing of one stretch of those deals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, permutations, product

import numpy as np
from attrs import define, evolve, frozen

from ...agents.personality.roster import BASELINE, Roster
from ...agents.scripts import Script
from ...rules.errors import SuasionError
from ..engine.deals import DealSet
from ..engine.records import Floats, Ints, Records
from ..engine.referee import Forfeit, Player, Shelf, Witness, play
from ..games.bout import ROLES, by_role
from ..policies.host import PATIENCE
from ..policies.players import Entrant, entrant, seat

PANEL = ("sensible", "stickler", "bully", "charmer", "schemer", "zealot")
DEALS, DEALS_WITH_SEARCH = 4000, 400
MOST_POLICIES = 64
_FIRST_STRETCH, _LONGEST_STRETCH, _SEARCH_STRETCH, _SOLVER_STRETCH = 256, 8192, 32, 4


@frozen(slots=False)
class Tournament:
    deal_set: DealSet
    players: tuple[Entrant, ...]
    """Those to be ranked come first."""
    ranked: int
    panel: tuple[int, ...]
    baseline: int
    deals: int
    seed: int
    patience: float

    @cached_property
    def pairings(self) -> list[tuple[int, int]]:
        """Each in its order of roles: everyone against the panel, then against each other."""
        ranked = range(self.ranked)
        pairs = [
            by_role(one, role, other) for one, other, role in product(ranked, self.panel, ROLES)
        ]
        return list(dict.fromkeys([*pairs, *permutations(ranked, 2)]))

    def stretch_from(self, start: int) -> range:
        """The deals played as one piece of work. It never depends on who does the work.

        The first are short, so that progress shows and a faulty policy is found at once.
        """
        longest = _SEARCH_STRETCH if _has(self.players, "search") else _LONGEST_STRETCH
        # At first the solver meets a new matchup, and works it out, in nearly every deal.
        first = _SOLVER_STRETCH if _has(self.players, "solver") else _FIRST_STRETCH
        size = min(max(start, first), longest)
        return range(start, min(start + size, self.deals))


def _has(players: Sequence[Entrant], built_in: str) -> bool:
    return any(player.policy == built_in for player in players)


def arrange(
    policies: Sequence[str],
    deal_set: DealSet,
    *,
    deals: int | None = None,
    seed: int = 1,
    panel: Sequence[str] = PANEL,
    against: str = BASELINE,
    patience: float = PATIENCE,
    roster: Roster | None = None,
) -> Tournament:
    """A tournament of policies named as on the command line. `against` is ranked with them."""
    if not 1 <= len(panel) <= MOST_POLICIES or len(policies) > MOST_POLICIES:
        raise SuasionError(f"name from 1 to {MOST_POLICIES} policies, and as many for a panel.")
    typed = dict.fromkeys([*policies, against, *panel])
    found = {each: entrant(each, deal_set, roster) for each in typed}
    players = [found[each] for each in policies]

    def place_of(name: str) -> int:
        if found[name] not in players:
            players.append(found[name])
        return players.index(found[name])

    baseline = place_of(against)
    ranked = len(players)
    places = tuple(dict.fromkeys(map(place_of, panel)))
    deals = deals or (DEALS_WITH_SEARCH if _has(players, "search") else DEALS)
    return Tournament(
        deal_set, _told_apart(players), ranked, places, baseline, deals, seed, patience
    )


def _told_apart(players: list[Entrant]) -> tuple[Entrant, ...]:
    """A file that shares its name goes by its path, and a policy named twice by a number."""
    typings = Counter(name for name, _ in {(each.name, each.typed) for each in players})
    seen: Counter[str] = Counter()
    named = []
    for player in players:
        name = player.typed if typings[player.name] > 1 else player.name
        seen[name] += 1
        named.append(evolve(player, name=f"{name}#{seen[name]}" if seen[name] > 1 else name))
    return tuple(named)


@define
class Scores:
    """Running sums, whose size does not depend on the number of deals."""

    deals: int
    payoffs: Floats
    """By [pairing, role]."""
    scores: Floats
    """For each ranked policy. A score is the mean payoff on one deal, over the panel and roles."""
    products: Floats
    """Of each two policies' scores, from which come the intervals."""
    made: Ints
    """By [player, move]."""
    fired: list[int]

    @classmethod
    def blank(cls, tournament: Tournament) -> "Scores":
        ranked, players = tournament.ranked, len(tournament.players)
        moves = len(tournament.deal_set.machine.game.moves)
        sums = np.zeros((len(tournament.pairings), 2)), np.zeros(ranked), np.zeros((ranked, ranked))
        return cls(0, *sums, np.zeros((players, moves), np.int64), [0] * players)

    def gap(self, one: int, other: int) -> tuple[float, float]:
        """The sum of the differences between two policies' scores, and of their squares."""
        products = self.products
        squares = products[one, one] - 2 * products[one, other] + products[other, other]
        return self.scores[one] - self.scores[other], squares

    def add(self, other: "Scores") -> None:
        self.deals += other.deals
        self.payoffs += other.payoffs
        self.scores += other.scores
        self.products += other.products
        self.made += other.made
        self.fired = [ours | theirs for ours, theirs in zip(self.fired, other.fired, strict=True)]


@frozen
class Fault:
    """The game in which a player forfeited."""

    player: int
    reason: str
    pairing: int
    deal: int


class Lineup:
    """A tournament's players, seated in one process or thread."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self._seated: dict[int, Player] = {}
        self._shelf: Shelf | None = None

    def __getitem__(self, place: int) -> Player:
        if place not in self._seated:
            plan = self.tournament
            self._seated[place] = seat(plan.players[place].policy, plan.deal_set, plan.patience)
        return self._seated[place]

    def unseat(self, place: int) -> None:
        """After a forfeit its process is spent. It gets a new one if it is needed again."""
        self._seated.pop(place).close()

    def watch(self, place: int, role: int, other: Player, dealt: tuple[Records, Ints]) -> Witness:
        """Play these deals with one player in a role, and keep its decisions."""
        machine = self.tournament.deal_set.machine
        play(machine, by_role(witness := Witness(machine, self[place]), role, other), *dealt)
        return witness

    def warm_up(self) -> None:
        """Load the compiled loops, which takes some seconds the very first time."""
        deal_set = self.tournament.deal_set
        player = seat("search" if _has(self.tournament.players, "search") else "random", deal_set)
        play(deal_set.machine, (player, player), *deal_set.deal(0, np.arange(1)))

    def start(self) -> None:
        self.warm_up()
        for place in range(len(self.tournament.players)):
            self[place]

    def play(self, stretch: range, out: frozenset[int]) -> Scores | Fault:
        """Play these deals in every pairing that has no player who is out."""
        tournament = self.tournament
        numbers = np.arange(stretch.start, stretch.stop)
        deals, keys = tournament.deal_set.deal(tournament.seed, numbers)
        tally, scores = Scores.blank(tournament), np.zeros((tournament.ranked, len(stretch)))
        for player in self._seated.values():
            player.clear_counts()
        pairings = {n: pair for n, pair in enumerate(tournament.pairings) if out.isdisjoint(pair)}
        played = self._payoffs(list(pairings.values()), deals, keys)
        for number, pair in pairings.items():
            try:
                payoffs = next(played)
            except Forfeit as forfeit:
                self.unseat(pair[forfeit.role])
                return Fault(pair[forfeit.role], forfeit.reason, number, stretch[forfeit.game])
            for role, place in enumerate(pair):
                tally.payoffs[number, role] = payoffs[:, role].sum()
                if place < tournament.ranked and pair[1 - role] in tournament.panel:
                    scores[place] += payoffs[:, role]
        scores /= 2 * len(tournament.panel)
        # Not a matrix product, whose rounding would depend on the machine's linear algebra.
        tally.products = np.array([(scores * row).sum(axis=1) for row in scores])
        tally.deals, tally.scores = len(stretch), scores.sum(axis=1)
        for place, player in self._seated.items():
            tally.made[place] = player.book["made"][0, : tally.made.shape[1]]
            tally.fired[place] = player.fired
        return tally

    def _payoffs(
        self, pairings: list[tuple[int, int]], deals: Records, keys: Ints
    ) -> Iterator[Floats]:
        """Of each pairing in turn."""
        machine = self.tournament.deal_set.machine
        pairs = [[self[place] for place in pair] for pair in pairings]
        if not self._shelf:
            entrants = enumerate(self.tournament.players)
            built_in = (self[n] for n, each in entrants if not isinstance(each.policy, Script))
            self._shelf = Shelf(machine, [each for each in built_in if not each.is_outside])
        for stops, run in groupby(pairs, lambda pair: any(each.is_outside for each in pair)):
            if stops:
                yield from (play(machine, pair, deals, keys) for pair in run)
            else:
                yield from self._shelf.play(list(run), deals, keys)

    def close(self) -> None:
        self._shelf = None
        while self._seated:
            self._seated.popitem()[1].close()
