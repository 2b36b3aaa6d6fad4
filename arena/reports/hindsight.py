"""What another move would have made of one decision."""

import numpy as np
from attrs import frozen

from ...agents.personality.roster import BASELINE, Roster
from ...rules.errors import SuasionError, quoted, unknown
from ...rules.words import folded, one_of
from ..engine.records import Floats, Ints, Records
from ..engine.referee import Forfeit, Player, play_on
from ..games.bout import Machine
from ..policies.players import seat
from ..tournament.pairings import Lineup

FRESH_DICE = 400


@frozen
class Instead:
    """Another move for a role's first decision of a game, or its second, and so on."""

    role: str
    decision: int
    move: str

    def __str__(self) -> str:
        return f"{self.role}:{self.decision}:{self.move}"

    @classmethod
    def parse(cls, typed: str, machine: Machine) -> "Instead":
        parts, moves = folded(typed).replace(" ", "").split(":"), machine.game.moves
        if len(parts) != 3 or not (parts[1].isdecimal() and len(parts[1]) < 16):
            example = cls(machine.roles[0], 2, moves[0])
            raise SuasionError(f"{quoted(typed)} is not a decision. Write it as {example}.")
        if parts[2] not in moves:
            raise unknown(f"{machine.game.name} move", parts[2], moves)
        return cls(one_of("role", parts[0], machine.roles), int(parts[1]), parts[2])


@frozen
class Hindsight:
    """A row to each decision."""

    payoffs: Floats
    """Of the game as it was played."""
    otherwise: Floats
    """With the other move, on the same dice. Both are NaN if a policy forfeits or has memory."""
    gains: Floats
    """From the other move on fresh dice, by [decision, try]."""


def finishers(lineup: Lineup, pair: tuple[int, int]) -> list[Player]:
    """`sensible` stands in for one who is too slow to play an alternative out many times."""
    stand_in = seat(Roster()[BASELINE], lineup.tournament.deal_set)
    return [lineup[place] if lineup[place].is_quick else stand_in for place in pair]


def hindsight(
    lineup: Lineup,
    pair: tuple[int, int],
    role: int,
    bouts: Records,
    keys: Ints,
    moves: tuple[int, int],
) -> Hindsight:
    """`moves` are the one made in each of these bouts and the other; `keys` are for their dice."""
    machine, count = lineup.tournament.deal_set.machine, len(bouts)

    def payoffs(players: list[Player], dice: Ints) -> list[Floats]:
        picks = np.arange(count).repeat(dice.shape[1])
        games = ((bouts, picks, np.full(len(picks), move), dice.ravel()) for move in moves)
        return [play_on(machine, players, *each)[:, role] for each in games]

    made, other = payoffs(finishers(lineup, pair), keys[:, None] ^ np.arange(1, FRESH_DICE + 1))
    blank = np.full(count, np.nan)
    if any(lineup[place].remembers for place in pair):
        # It cannot be put back in mid-match with all that it had seen.
        return Hindsight(blank, blank, (other - made).reshape(count, FRESH_DICE))
    try:
        played, otherwise = payoffs([lineup[place] for place in pair], keys[:, None])
    except Forfeit as forfeit:
        # The other move can lead where no game of the tournament went.
        lineup.unseat(pair[forfeit.role])
        played = otherwise = blank
    return Hindsight(played, otherwise, (other - made).reshape(count, FRESH_DICE))
