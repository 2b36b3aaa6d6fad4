"""Where games come from: a versioned set, or the matchups of a user's world."""

from functools import cached_property

import numpy as np
from attrs import evolve, frozen

from ...rules.errors import SuasionError
from ..games import MACHINES, MATCHES, machine_of
from ..games.bout import Bout, Machine
from ..games.duel import DuelBout
from ..games.keyed_dice import mixed
from ..games.match import MOST_ROUNDS
from . import compiled, towns
from .loops import deal_key, matchup_of
from .records import Ints, Records, record_type, to_records

CLASSIC = {"duel": "standard-1", "sway": "standard-1", "debate": "standard-2"}
OPEN = "open-1"
"""A change to what is dealt, or to how it plays, needs a new number here."""
OPEN_MATCHUPS = 50


@frozen(slots=False)
class DealSet:
    name: str
    game: str
    blank: Bout
    """A bout with nothing dealt: the prices and limits that everybody knows."""
    matchups: tuple[Bout, ...] = ()
    """If there are none, they are the towns', or else each deal draws a classic one."""
    labels: tuple[str, ...] = ()
    """Who meets in each matchup, if they are people with names."""
    rounds: int = 1
    is_towns: bool = False

    @property
    def machine(self) -> Machine:
        return (MATCHES if self.rounds > 1 else MACHINES)[self.game]

    @property
    def is_open(self) -> bool:
        return isinstance(self.blank, DuelBout) and bool(self.blank.is_open)

    @property
    def is_classic(self) -> bool:
        return not self.matchups and not self.is_towns

    @cached_property
    def records(self) -> Records:
        if self.is_towns:
            bouts = towns.load(MACHINES[self.game])
        else:
            bouts = to_records(list(self.matchups or [self.blank]))
        if self.rounds == 1:
            return bouts
        matches = np.zeros(len(bouts), record_type(self.machine.bout))
        matches["rounds"], matches["now"], matches["opening"] = self.rounds, bouts, bouts
        return matches

    def over(self, rounds: int) -> "DealSet":
        """The same deals, with each pair kept together for so many rounds."""
        if not 1 <= rounds <= MOST_ROUNDS:
            raise SuasionError(f"a match has 1 to {MOST_ROUNDS} rounds. Give a number between.")
        if rounds > 1 and self.is_open:
            raise SuasionError("an open duel has one round. Drop --open or --rounds.")
        name = self.name.removesuffix(f", {self.rounds} rounds")
        return evolve(self, name=f"{name}, {rounds} rounds" if rounds > 1 else name, rounds=rounds)

    def deal(self, seed: int, numbers: Ints) -> tuple[Records, Ints]:
        """The deals with these numbers, and the keys for their dice."""
        deals = np.empty(len(numbers), record_type(self.machine.bout))
        keys = np.empty(len(numbers), np.int64)
        compiled.deal(deals, keys, numbers, seed, self.records, self.is_classic)
        return deals, keys

    def label(self, seed: int, number: int) -> str:
        if not self.labels:
            return ""
        return self.labels[matchup_of(deal_key(seed, number), len(self.labels))]


def standard(game: str) -> DealSet:
    """The terms that people met in generated towns."""
    machine = machine_of(game)
    return DealSet(towns.NAME, machine.game.name, machine.bout(), is_towns=True)


def classic(game: str) -> DealSet:
    """Terms drawn evenly from small ranges."""
    machine = machine_of(game)
    if (name := machine.game.name) not in CLASSIC:
        raise SuasionError(f"the {name} has no classic deals. Drop --classic.")
    return DealSet(CLASSIC[name], name, machine.bout())


def open_duels(matchups: int = OPEN_MATCHUPS, key: int = 1) -> DealSet:
    """Classic duels with nothing hidden. They are few, since the solver works each one out."""
    bouts = [DuelBout() for _ in range(matchups)]
    for number, bout in enumerate(bouts):
        bout.deal_matchup(mixed(key, number))
    return evolve(laid_open(DealSet(OPEN, "duel", DuelBout(), tuple(bouts))), name=OPEN)


def laid_open(deals: DealSet) -> DealSet:
    """The same duels with no secrets and no bridges to burn, played only to win."""

    def opened(bout: Bout, matchup: int = 0) -> Bout:
        assert isinstance(bout, DuelBout)
        sides = {
            role: evolve(getattr(bout.duel, role), secrets=0, may_burn=0)
            for role in deals.machine.roles
        }
        return evolve(bout, duel=evolve(bout.duel, **sides), is_open=1, matchup=matchup)

    matchups = tuple(map(opened, deals.matchups, range(len(deals.matchups))))
    return evolve(deals, name=f"{deals.name}, open", blank=opened(deals.blank), matchups=matchups)
