"""Records the arena's standard deals from generated towns, over those in `arena/engine`.

Each is a scene as the table opened it. New deals need a new `towns.NAME`, and `master` made again.
"""

from copy import deepcopy
from random import Random

import numpy as np
from leverage import wanted_of

from suasion import Goal, SuasionError, Table, debate, duel
from suasion.agents.named_policies import constant
from suasion.arena.engine import towns
from suasion.arena.engine.deals import standard
from suasion.arena.engine.records import to_records
from suasion.arena.engine.referee import play_on
from suasion.arena.engine.world_deals import cut_to_fit, parley_over
from suasion.arena.games import MACHINES
from suasion.arena.games.bout import OVER, Scales
from suasion.arena.games.debate import DebateBout
from suasion.arena.games.duel import DuelBout
from suasion.arena.games.sway import SwayBout
from suasion.arena.policies.players import seat
from suasion.npcs.files.building import build_world
from suasion.npcs.graph.bargain import Leverage
from suasion.rules.debate import Debate
from suasion.rules.duel import Duel
from suasion.rules.parley import LIE, TELL, UNSETTLED
from suasion.rules.sway import MOST_REQUESTS, Request, Sway
from suasion.rules.views import SWAY
from suasion.table.city.days import Days
from suasion.table.city.generating import generate
from suasion.table.engine.running import Running
from suasion.table.engine.steps import Choice
from suasion.table.scenes.approach import counter_goal
from suasion.table.scenes.meeting import meet
from suasion.table.scenes.persuade import persuade
from suasion.table.scenes.request import RequestScene

TOWNS, SEASON = range(1001, 1011), 42
BY_THE_GM = 3
TRIES, HELD = 40, range(1, 6)
MINUTES = (60, 120, 240, 240)
ANSWERED_BACK = 0.5
"""The share of debates in which the other argues for a want of its own, if it has stated none."""


def situations(seed):
    """The world as it stood at each request that a town made, and some that a GM might run."""
    days = Days(Table(build_world(generate(40, 4, 100, seed)), seed, unattended=True))
    for _ in range(SEASON):
        days.pass_day()
    world, rng = days.table.world, Random(seed)
    for cue in reversed(days.cues):
        if (intent := cue.intent).kind == "ask" and cue.number in days.marks:
            world.rewind(days.marks[cue.number])
            yield world, rng, intent.actor, intent.target, intent.goal.deed
            for _ in range(BY_THE_GM):
                pair = rng.sample([name for name in world.names() if world.is_free(name)], 2)
                yield world, rng, *pair, wanted_of(world, *pair, rng)


def machine_in(scene):
    """The state that a scene under way is driving, if it has come so far."""
    while scene is not None and scene.gi_frame:
        for local in scene.gi_frame.f_locals.values():
            if isinstance(state := getattr(local, "state", None), Sway | Debate | Duel):
                return state
        scene = scene.gi_yieldfrom
    return None


def opened(world, rng, begin, *terms):
    """A scene's machine at its first step. The world is left as it was."""
    mark, table = len(world.journal), Table(world, rng.getrandbits(32))
    try:
        running = Running(table, begin(table, *terms))
        while running.step and not machine_in(running.scene):
            running.answer(None if isinstance(running.step, Choice) else rng.randint(1, 6))
        state = deepcopy(running.step and machine_in(running.scene))
        running.scene.close()
    except SuasionError:
        state = None
    world.rewind(mark)
    return state


def bouts_from(world, rng, asker, target, deed):
    """The request; and if that does not settle it, each way of pressing on, with its terms."""
    mark, table = len(world.journal), Table(world, rng.getrandbits(32))
    table.play(meet(table, asker, target))
    if not (request := parley_over(world, asker, target, deed)).parley.is_barred:
        yield "parley", request
        table.play((scene := RequestScene(table, asker, target, deed, Leverage())).run(()))
        if scene.state.ending == UNSETTLED:
            yield from pressed(table, rng, asker, target, deed)
    world.rewind(mark)


def pressed(table, rng, asker, target, deed):
    world, as_recorded = table.world, Scales(1, 1)
    if state := opened(world, rng, persuade, asker, target, deed, rng.choice(MINUTES)):
        state.requests += [Request(is_open=0)] * (MOST_REQUESTS - len(state.requests))
        yield "sway", SwayBout(state, scales=as_recorded)
    if state := opened(world, rng, duel, asker, target, deed):
        burns = state.aggressor.burned | state.defender.burned << 1
        yield "duel", DuelBout(state, scales=as_recorded, old_burns=burns)
    counter = counter_goal(table, target, asker)
    if not counter and rng.random() < ANSWERED_BACK:
        counter = Goal.task(wanted_of(world, target, asker, rng))
    if state := opened(world, rng, debate, asker, target, Goal.task(deed), counter):
        yield "debate", DebateBout(cut_to_fit(state), scales=as_recorded)


def recorded(seeds):
    found = {game: [] for game in MACHINES}
    for seed in seeds:
        for situation in situations(seed):
            for game, bout in bouts_from(*situation):
                if bout.to_move() != OVER:
                    found[game].append(bout)
    return {game: to_records(bouts) for game, bouts in found.items()}


def courted(records):
    """Most Sway in a town never comes to a demand. Half of that begins with Sway held."""
    deal_set, picks = standard("sway"), np.arange(len(records)).repeat(TRIES)
    keen = seat(constant([SWAY], ["ask", "linger", "chat", "hurry", "refuse"]), deal_set)
    keys = np.random.default_rng(1).integers(1 << 62, size=len(picks))
    payoffs = play_on(deal_set.machine, [keen] * 2, records, picks, np.full(len(picks), -1), keys)
    demanded = (payoffs[:, 1] < 0).reshape(-1, TRIES).mean(axis=1)
    state, rows = records["sway"], np.flatnonzero(demanded < 0.5)[::2]
    state["casual"][rows] = state["earned"][rows] = HELD[0] + np.arange(len(rows)) % len(HELD)
    return records


def truthful(records):
    """An NPC's pretexts are nearly all lies, and a player's are not. A third are made true."""
    levers = records["parley"]["levers"][::3]
    lies = levers["move"] == LIE
    levers["move"][lies], levers["cost"][lies] = TELL, 0
    return records


def save(found):
    found |= {"sway": courted(found["sway"]), "parley": truthful(found["parley"])}
    for game, records in found.items():
        print(len(records), towns.save(MACHINES[game], records))


if __name__ == "__main__":
    save(recorded(TOWNS))
