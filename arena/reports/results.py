"""A finished tournament as plain data, which every kind of report is made from."""

from collections.abc import Sequence
from contextlib import closing
from itertools import combinations

from ..engine.referee import Forfeit
from ..games.bout import ROLES, by_role
from ..tournament.intervals import interval, verdict
from ..tournament.pairings import Fault, Lineup, Tournament
from ..tournament.running import Played
from .notes import notes
from .replay import replay_command
from .review import REVIEWED_DEALS, Mistake, Review, review
from .tables import Data

_PLACES = 6


def results(
    tournament: Tournament,
    outcome: Played,
    reviewed: int = REVIEWED_DEALS,
    deal_options: Sequence[str] = (),
) -> Data:
    """`reviewed` deals are looked through for mistakes. `deal_options` go into replay commands."""
    tally, names = outcome.tally, [player.name for player in tournament.players]
    playing = [place for place in range(tournament.ranked) if place not in outcome.out]
    playing.sort(key=lambda place: -round(float(tally.scores[place]) / tally.deals, _PLACES))
    standings = {p: _standing(tournament, outcome, p) for p in (*playing, *sorted(outcome.out))}
    is_worse = {place: standings[place]["verdict"] == "worse" for place in playing}
    with closing(Lineup(tournament)) as lineup:
        reviews = _reviews(lineup, is_worse, min(reviewed, tally.deals))
        unexplained = {p: each for p, each in reviews.items() if is_worse[p] and not each.mistakes}
        noted = list(notes(lineup, outcome, unexplained))
    return {
        "game": tournament.deal_set.game,
        "deal_set": tournament.deal_set.name,
        "deals": tally.deals,
        "seed": tournament.seed,
        "roles": list(tournament.deal_set.machine.roles),
        "panel": [names[place] for place in tournament.panel],
        "against": names[tournament.baseline],
        "standings": list(standings.values()),
        "differences": [
            {"policy": names[one], "other": names[other], **_difference(outcome, one, other)}
            for one, other in combinations(playing, 2)
        ],
        "head_to_head": {
            names[one]: {
                names[other]: _rounded(sum(_payoffs(tournament, outcome, one, [other])) / 2)
                for other in dict.fromkeys([*playing, *tournament.panel])
                if (one, other) in tournament.pairings
            }
            for one in playing
        },
        "moves": {names[place]: _moves(tournament, outcome, place) for place in playing},
        "never_fired": {names[place]: _unfired(tournament, outcome, place) for place in playing},
        "mistakes": {
            names[place]: [_mistake(tournament, each, deal_options) for each in found.mistakes]
            for place, found in reviews.items()
        },
        "notes": noted,
        "forfeits": [_forfeit(tournament, fault, deal_options) for fault in outcome.faults],
        "decisions": int(tally.made.sum()),
        "seconds": outcome.seconds,
    }


def _rounded(number: float | None) -> float | None:
    return None if number is None else round(float(number), _PLACES) + 0.0


def _payoffs(
    tournament: Tournament, outcome: Played, place: int, opponents: Sequence[int]
) -> list[float]:
    def total(role: int, opponent: int) -> float:
        pairing = tournament.pairings.index(by_role(place, role, opponent))
        return float(outcome.tally.payoffs[pairing, role])

    games = outcome.tally.deals * len(opponents)
    return [sum(total(role, opponent) for opponent in opponents) / games for role in ROLES]


def _difference(outcome: Played, one: int, other: int) -> Data:
    tally = outcome.tally
    total, squares = tally.gap(one, other)
    difference, half_width = total / tally.deals, interval(total, squares, tally.deals)
    return {
        "difference": _rounded(difference),
        "interval": _rounded(half_width),
        "verdict": verdict(difference, half_width),
    }


def _standing(tournament: Tournament, outcome: Played, place: int) -> Data:
    roles = tournament.deal_set.machine.roles
    standing: Data = {"policy": tournament.players[place].name, "payoff": None}
    standing |= {"by_role": dict.fromkeys(roles), "difference": None, "interval": None}
    if place in outcome.out:
        return standing | {"verdict": "forfeit"}
    payoffs = map(_rounded, _payoffs(tournament, outcome, place, tournament.panel))
    standing["payoff"] = _rounded(outcome.tally.scores[place] / outcome.tally.deals)
    standing["by_role"] = dict(zip(roles, payoffs, strict=True))
    if tournament.baseline in (place, *outcome.out):
        return standing | {"verdict": ""}
    return standing | _difference(outcome, place, tournament.baseline)


def _moves(tournament: Tournament, outcome: Played, place: int) -> dict[str, int]:
    moves, made = tournament.deal_set.machine.game.moves, outcome.tally.made[place].tolist()
    counts = sorted(zip(moves, made, strict=True), key=lambda count: -count[1])
    return {move: count for move, count in counts if count}


def _unfired(tournament: Tournament, outcome: Played, place: int) -> list[str]:
    rules = tournament.players[place].rules_in(tournament.deal_set.machine.game)
    return [rule.say for bit, rule in enumerate(rules) if not outcome.tally.fired[place] >> bit & 1]


def _reviews(lineup: Lineup, is_worse: dict[int, bool], deals: int) -> dict[int, Review]:
    found = {}
    for place in is_worse if deals else ():
        if lineup.tournament.players[place].policy not in ("search", "solver"):
            try:
                found[place] = review(lineup, place, deals, is_worse[place])
            except Forfeit:
                # These games were played once already, so only an erratic policy fails here.
                lineup.close()
    return found


def _mistake(tournament: Tournament, mistake: Mistake, deal_options: Sequence[str]) -> Data:
    replay = replay_command(tournament, mistake.pair, mistake.deal, deal_options, mistake.instead)
    told = {key: getattr(mistake, key) for key in ("move", "role", "when", "better", "cost")}
    return told | {"replay": replay}


def _forfeit(tournament: Tournament, fault: Fault, deal_options: Sequence[str]) -> Data:
    name, pair = tournament.players[fault.player].name, tournament.pairings[fault.pairing]
    replay = replay_command(tournament, pair, fault.deal, deal_options)
    return {"policy": name, "reason": fault.reason, "replay": replay}
