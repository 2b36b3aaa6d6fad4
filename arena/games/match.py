"""Several rounds between the same two, as one bout. Its payoff is the mean of theirs."""

from copy import deepcopy
from typing import Any, ClassVar, TypeVar

from attrs import Factory, define

from .bout import OVER, Bout
from .debate import DebateBout
from .duel import DuelBout
from .keyed_dice import between, mixed
from .parley import ParleyBout
from .sway import SwayBout

T = TypeVar("T")
MOST_ROUNDS = 100
_MOMENT_BITS = 32


def copied(bout: T) -> T:
    """Compiled, a record is copied as it is assigned."""
    return deepcopy(bout)


@define
class Match:
    """Each game's own class adds the bout under way, `now`, and that bout as it began."""

    now: ClassVar[Any]
    opening: ClassVar[Any]
    rounds: int = 1
    rounds_played: int = 0
    firsts_hand: int = 0
    seconds_hand: int = 0
    """Keys to the stakes of later rounds."""
    firsts_total: float = 0.0
    seconds_total: float = 0.0

    def deal_matchup(self, key: int) -> None:
        self.opening.deal_matchup(key)
        self.now.deal_matchup(key)

    def deal_traits(self, role: int, key: int) -> None:
        self.opening.deal_traits(role, key)
        self.now.deal_traits(role, key)

    def deal_stakes(self, role: int, key: int) -> None:
        self.now.deal_stakes(role, key)
        if role:
            self.seconds_hand = between(key, -1, 0, 1 << 30)
        else:
            self.firsts_hand = between(key, -1, 0, 1 << 30)

    def to_move(self) -> int:
        return int(self.now.to_move())

    def moment(self) -> int:
        return (self.rounds_played << _MOMENT_BITS) + int(self.now.moment())

    def roll_due(self) -> int:
        return int(self.now.roll_due())

    def take_roll(self, result: int) -> None:
        self.now.take_roll(result)
        self.meet_again()

    def legal_menu(self) -> int:
        return int(self.now.legal_menu())

    def make_move(self, move: int) -> None:
        self.now.make_move(move)
        self.meet_again()

    def meet_again(self: Any) -> None:
        if self.now.to_move() == OVER and self.rounds_played + 1 < self.rounds:
            self.firsts_total += self.now.payoff_of(0)
            self.seconds_total += self.now.payoff_of(1)
            self.rounds_played += 1
            self.opening.carry_over(self.now)
            self.now = copied(self.opening)
            for role in range(2):
                hand = self.seconds_hand if role else self.firsts_hand
                self.now.deal_stakes(role, mixed(hand, self.rounds_played))

    def see(self, view: Any, role: int) -> None:
        self.now.see(view, role)

    def payoff_of(self, role: int) -> float:
        total = self.seconds_total if role else self.firsts_total
        return float(total + self.now.payoff_of(role)) / self.rounds


@define
class DuelMatch(Match):
    now: DuelBout = Factory(DuelBout)  # type: ignore[misc]
    opening: DuelBout = Factory(DuelBout)  # type: ignore[misc]


@define
class DebateMatch(Match):
    now: DebateBout = Factory(DebateBout)  # type: ignore[misc]
    opening: DebateBout = Factory(DebateBout)  # type: ignore[misc]


@define
class SwayMatch(Match):
    now: SwayBout = Factory(SwayBout)  # type: ignore[misc]
    opening: SwayBout = Factory(SwayBout)  # type: ignore[misc]


@define
class ParleyMatch(Match):
    now: ParleyBout = Factory(ParleyBout)  # type: ignore[misc]
    opening: ParleyBout = Factory(ParleyBout)  # type: ignore[misc]


MATCH_OF: dict[type, Any] = {
    DuelBout: DuelMatch,
    DebateBout: DebateMatch,
    SwayBout: SwayMatch,
    ParleyBout: ParleyMatch,
}


def round_of(bout: Bout) -> Bout:
    """The round under way, whether or not it is one of several."""
    return bout.now if isinstance(bout, Match) else bout
