"""Whether the games are worth playing, and how well the built-in policies play them."""

from collections import Counter
from itertools import product

import numpy as np
from timing import row

from suasion.agents import skill
from suasion.agents.personality.roster import Roster
from suasion.agents.solver.solution import solve
from suasion.arena.engine.deals import open_duels, standard
from suasion.arena.engine.records import from_record
from suasion.arena.engine.referee import Outsider, Witness, play
from suasion.arena.games import MACHINES
from suasion.arena.games.bout import ROLES
from suasion.arena.policies.players import Reader, seat
from suasion.arena.tournament.intervals import interval_of, is_gain
from suasion.arena.tournament.pairings import PANEL
from suasion.rules.duel import Duel
from suasion.rules.plans import every_plan

ROSTER = Roster()
PLANS = list(every_plan().values())


def scores(deal_set, player, opponents, dealt):
    """The mean payoff on each deal."""
    games = (
        play(deal_set.machine, (other, player) if role else (player, other), *dealt)[:, role]
        for other, role in product(opponents, ROLES)
    )
    return np.mean(list(games), axis=0)


def shown(gains, scale=1):
    return f"{scale * gains.mean():+.2f} ±{scale * interval_of(gains):.2f}"


def met(holds, target):
    return f"{target}: {'met' if holds else 'MISSED'}"


def every_move_has_a_use(name):
    deal_set = standard(name)
    game, panel = deal_set.machine.game, [seat(ROSTER[each], deal_set) for each in PANEL]
    scores(deal_set, search := seat("search", deal_set), panel, deal_set.deal(4, np.arange(100)))
    kinds = Counter({kind: 0 for move in game.moves for kind in move.split("+")})
    for move, count in zip(game.moves, search.book["made"][0], strict=False):
        kinds.update(dict.fromkeys(move.split("+"), int(count)))
    rarest, count = kinds.most_common()[-1]
    row(f"{name}: search's rarest kind of move", str(count), rarest, "", met(count, "all used"))


def near_the_solver():
    """Against the solver's best play, on matchups from a key that no rule was fitted to.

    The win chance that a game loses is what each of its moves gives up, which the solver knows
    exactly. Summing that is far less noisy than counting wins.
    """
    names, gaps = ("tactician", "sensible"), []
    for number in range(160):
        deal_set = open_duels(1, key=20_000 + number)
        machine, dealt = deal_set.machine, deal_set.deal(number, np.arange(20))
        solution = solve(deal_set.matchups[0].duel, longest=3)
        witnesses = [Witness(machine, seat(ROSTER[name], deal_set)) for name in names]
        for witness in witnesses:
            scores(deal_set, witness, [BestPlay(machine, solution)], dealt)
        gaps.append([given_up(solution, witness) / (2 * 20) for witness in witnesses])
    for name, gap in zip(names, np.transpose(gaps), strict=True):
        target = met(gap.mean() <= 0.02, "at most 2") if name == names[0] else ""
        row(f"{name}: points of win chance below the solver", shown(gap, 100), "", "", target)


class BestPlay(Outsider):
    """As the `solver` policy, from a solution already in hand."""

    def __init__(self, machine, solution):
        super().__init__(machine)
        self.solution = solution

    def answer(self, questions, bouts):
        duels = (from_record(Duel, record) for record in bouts["duel"][questions["game"]])
        return np.array([PLANS.index(self.solution.best_plan(duel)) for duel in duels])


def given_up(solution, witness):
    total = 0
    for _, bouts, moves in witness.heard:
        for record, move in zip(bouts["duel"], moves, strict=True):
            chances = solution.plan_values(from_record(Duel, record))
            total += max(chances.values()) - chances.get(PLANS[move], 0)  # Conceding has none.
    return total


def skills(game, names, rounds, deals):
    """Against `sensible`. Duels are open, and a matchup at a time, as at the table."""
    found = {level: [] for level in skill.SKILLS}
    for number in range(rounds):
        deal_set = open_duels(1, key=number) if game == "duel" else standard(game)
        dealt, other = deal_set.deal(number, np.arange(deals)), seat(ROSTER["sensible"], deal_set)
        for level, means in found.items():
            npc = Reader(deal_set.machine, ROSTER[names[number % len(names)]], skill.SKILLS[level])
            means.append(scores(deal_set, npc, [other], dealt).mean())
    scale, unit = (100, "points of win chance") if game == "duel" else (1, "payoff")
    who = names[0] if len(names) == 1 else "all personalities"
    for better, worse in (("normal", "easy"), ("hard", "normal")):
        gains = np.subtract(found[better], found[worse])
        what = f"{game}, {who}: {better} over {worse}"
        row(what, shown(gains, scale), unit, "", met(is_gain(gains), "above 0"))


def honest_intervals(trials=2000, deals=100):
    """Two copies of `random` with the same deals, but dice and choices of their own."""
    deal_set = standard("duel")
    player, other, alarms = seat("random", deal_set), seat(ROSTER["sensible"], deal_set), 0
    for seed in range(trials):
        dealt, keys = deal_set.deal(seed, np.arange(deals))
        one, copy = (scores(deal_set, player, [other], (dealt, keys ^ n)) for n in range(2))
        alarms += is_gain(one - copy) or is_gain(copy - one)
    share = alarms / trials
    row(
        "equals called different",
        f"{share:.1%}",
        f"{trials:,} trials",
        "",
        met(share <= 0.06, "about 5%"),
    )


if __name__ == "__main__":
    for each in ("duel", "sway", "debate"):
        every_move_has_a_use(each)
    near_the_solver()
    skills("duel", ["sensible"], 60, 20)
    for each in MACHINES:
        skills(each, ROSTER.names(), 50, 12)
    honest_intervals()
