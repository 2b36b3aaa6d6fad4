"""The arena's speed beside OpenSpiel's and PettingZoo's, and `search` beside ISMCTS.

`python benchmarks/arena.py 200 400` gives ISMCTS 200 simulations a move, and 400 deals.
"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.classic import tictactoe_v3
from timing import SUASION, compare, row

from suasion.agents.personality.roster import Roster, bundled_names
from suasion.arena.engine.deals import CLASSIC, classic, standard
from suasion.arena.engine.records import from_record
from suasion.arena.engine.referee import Outsider, play
from suasion.arena.games import MACHINES
from suasion.arena.policies.players import seat
from suasion.arena.rl import spiel
from suasion.arena.rl.stepper import Stepper
from suasion.arena.rl.zoo import SuasionEnv
from suasion.arena.tournament.intervals import interval_of, is_gain
from suasion.arena.tournament.pairings import PANEL, Lineup, arrange

MINE = str(Path(__file__).parents[1] / "examples" / "mine.py")
SIMULATIONS, SEARCHED_DEALS = map(int, sys.argv[1:] or (60, 60))
REPEATS = 3


def rate(number):
    return f"{number / 1e6:.2f}M/s" if number >= 1e5 else f"{number / 1e3:.1f}k/s"


def versus(what, ours, peer, theirs, target):
    compare(what, rate(ours), f"{peer} {rate(theirs)}", ours / theirs, at_least=target)


def best_rate(work):
    """In a CPU-second. `work` returns how many things it did."""

    def once():
        start = time.process_time()
        return work() / (time.process_time() - start)

    return max(once() for _ in range(REPEATS))


def tournament(*words, workers=1, repeats=REPEATS):
    """Decisions a second. One worker is held to one core, with any process that it starts."""

    def one_core():
        if workers == 1 and hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])

    command = [SUASION, "tournament", *words, "--workers", workers, "--review", 0, "--fresh"]
    command = [*map(str, command), "--json"]
    runs = [
        json.loads(subprocess.check_output(command, preexec_fn=one_core)) for _ in range(repeats)
    ]
    return max(run["decisions"] / run["seconds"] for run in runs)


def pig_in_cpp():
    game, games = pyspiel.load_game("pig"), 10_000
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]

    def played(seed):
        pyspiel.evaluate_bots(state := game.new_initial_state(), bots, seed)
        return state

    # Decisions are counted apart, so that the counting is not charged to the peer.
    each = np.mean([sum(h.player >= 0 for h in played(n).full_history()) for n in range(1000)])
    return best_rate(lambda: each * sum(1 for n in range(games) if played(n)))


def pig_in_python():
    game, rng = pyspiel.load_game("pig"), random.Random(1)

    def bot(state):
        return state.legal_actions()[0 if rng.random() < 0.5 else -1]

    def work():
        decisions = 0
        for _ in range(1000):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(int(rng.random() * 6))
                else:
                    state.apply_action(bot(state))
                    decisions += 1
        return decisions

    return best_rate(work)


def zoo_steps(env):
    """Moves made a second, by the loop that PettingZoo's manual gives."""
    rng = random.Random(1)

    def work():
        steps = 0
        env.reset(seed=1)
        for _ in range(1000):
            env.reset()
            for _ in env.agent_iter():
                seen, _, ended, cut, _ = env.last()
                steps += not (ended or cut)
                env.step(None if ended or cut else rng.choice(seen["action_mask"].nonzero()[0]))
        return steps

    return best_rate(work)


def stepper_steps():
    games = Stepper("duel", 4096)

    def work():
        turn = games.reset()
        for _ in range(50):
            turn = games.step(turn.masks.argmax(axis=1))
        return 50 * games.size

    return best_rate(work)


def decisions(game, policies, deals, **terms):
    """A tournament's own work in this process, dealing and scoring included."""
    lineup = Lineup(arrange(policies, standard(game), **terms))
    lineup.start()
    return best_rate(lambda: lineup.play(range(deals), frozenset()).made.sum())


def compiled_play():
    """Pairings share a game until their moves differ. In one pairing alone nothing is shared."""
    for game, target in (("duel", 3), ("debate", 2), ("sway", 2), ("parley", 2)):
        peer, ours = pig_in_cpp(), decisions(game, bundled_names(), 8192)
        versus(f"decisions, all personalities, {game}", ours, "evaluate_bots", peer, target)
        ours = decisions(game, ["sensible"], 8192, panel=["sensible"])
        versus(f"decisions, one pairing, {game}", ours, "evaluate_bots", peer, None)


def speed():
    compiled_play()
    # With one policy as the panel and the baseline too, every decision is the Python function's.
    ours = tournament(MINE, "--panel", MINE, "--against", MINE, "--deals", 150_000)
    versus("decisions, a Python function", ours, "Python loop over pig", pig_in_python(), 2)
    peer = zoo_steps(tictactoe_v3.env())
    for game in MACHINES:
        versus(f"PettingZoo steps, {game}", zoo_steps(SuasionEnv(game)), "tictactoe", peer, 2)
    row("batched steps, duel, 4,096 games", rate(stepper_steps()))
    words = "tactician", "--deals", 500_000
    one, two = (tournament(*words, workers=workers, repeats=2) for workers in (1, 2))
    versus("two workers", two, "one", one, 1.8)


def redealt(state, role, key):
    """A state that was set up in mid-game has no history to draw again, so only its hand is."""
    state = state.clone()
    state.play.bout.deal_traits(role, key)
    state.play.bout.deal_stakes(role, key)
    return state


class Ismcts(Outsider):
    """OpenSpiel's bot, seated in the arena so that it gets the same deals and dice as `search`."""

    def __init__(self, machine):
        super().__init__(machine)
        self.game = pyspiel.load_game(f"suasion_{machine.game.name}")
        rng = np.random.RandomState(1)
        evaluator = mcts.RandomRolloutEvaluator(1, rng)
        # Exploration is scaled to payoffs of a few points, and the best mean is played.
        self.bot = ismcts.ISMCTSBot(
            self.game,
            evaluator,
            uct_c=4.0,
            max_simulations=SIMULATIONS,
            random_state=rng,
            final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VALUE,
        )
        self.bot.set_resampler(
            lambda state, role: redealt(state, 1 - role, int(rng.randint(1 << 30)))
        )

    def answer(self, questions, bouts):
        moves = []
        for record in bouts[questions["game"]]:
            state, bout = self.game.new_initial_state(), from_record(self.machine.bout, record)
            state.play = spiel.Play(self.machine.game.name, bout, spiel.DEALING_NODES)
            state.play.look()
            moves.append(self.bot.step(state))
        return np.array(moves)


def against_panel(deal_set, player):
    """The payoff on each deal over both roles, and seconds a move. Deals go round the panel."""
    panel = [seat(Roster()[name], deal_set) for name in PANEL]
    scores, start = [], time.process_time()
    for place, other in enumerate(panel):
        dealt = deal_set.deal(1, np.arange(place, SEARCHED_DEALS, len(panel)))
        first = play(deal_set.machine, (player, other), *dealt)[:, 0]
        scores.append((first + play(deal_set.machine, (other, player), *dealt)[:, 1]) / 2)
    return np.concatenate(scores), (time.process_time() - start) / player.book["made"].sum()


def search():
    for game in CLASSIC:
        deal_set = classic(game)
        against_panel(deal_set, seat("search", deal_set))  # Loads what is compiled.
        ours, our_time = against_panel(deal_set, seat("search", deal_set))
        theirs, their_time = against_panel(deal_set, Ismcts(deal_set.machine))
        gains = ours - theirs
        met = "met" if is_gain(gains) else "MISSED"
        peer = f"ISMCTS {theirs.mean():+.2f}, {SIMULATIONS} simulations"
        gain = f"{gains.mean():+.2f} ±{interval_of(gains):.2f}"
        row(f"search's payoff, {game}", f"{ours.mean():+.2f}", peer, gain, f"higher: {met}")
        times = f"{our_time * 1e3:.2f} ms", f"ISMCTS {their_time * 1e3:.1f} ms"
        compare(f"search's time a move, {game}", *times, their_time / our_time, at_least=10)


if __name__ == "__main__":
    if not sys.argv[1:]:
        speed()
    search()
