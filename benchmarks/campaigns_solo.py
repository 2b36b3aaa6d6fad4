"""Whether solo campaigns vary, bring people back, and turn on what the player did before.

    python benchmarks/campaigns_solo.py [SEEDS [FIRST]]

A bot that sees only the player's view plays eight evenings on each seed, in Saltmere and in a
generated town by turns. An evening is decided by the past if a debt or a lie from an earlier one
bought a step of the road that won it, and if it is lost when it is played again, with the same bot
and dice, without the debts and lies of earlier evenings.
"""

import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy

from attrs import evolve

from suasion import operations as ops
from suasion.npcs.graph.states import Flag
from suasion.npcs.graph.ties import Debt
from suasion.table.engine.steps import Choice
from suasion.table.solo.campaigner import Campaigner
from suasion.table.solo.ledger import lies_told
from suasion.table.solo.roads import TURNED, about
from suasion.table.solo.saga import Saga

SEEDS, EVENINGS = 500, 8
OFTEN = 4
"""Evenings in whose cast someone must be, and be spoken to, to count as coming back."""


def step(game, bot):
    game.do(bot.intend(game.situation()))
    while asked := game.step:
        game.answer(bot.choose(asked) if isinstance(asked, Choice) else None)


def play_evening(game, bot):
    """How it went, and whom the player faced."""
    faced, number = set(), len(game.saga.over)
    while len(game.saga.over) == number and not game.ending:
        faced.add(game.stage.sitting.facing)
        step(game, bot)
    return game.saga.over[number], faced - {""}


def debts(game):
    world, me = game.table.world, game.player
    return [*world.out(Debt, me), *world.into(Debt, me)]


def campaign(seed):
    start, in_saltmere = time.process_time(), seed % 2 == 0
    source, player = ("town", "Isa") if in_saltmere else ("endless", ops.Newcomer())
    game = ops.start_game(source, player, seed=seed, evenings=EVENINGS, save=False)
    bot, world, first = Campaigner(seed), game.table.world, debts(game)
    faced, used, decided, spent = Counter(), 0, Counter(), 0.0
    while not game.ending:
        if not game.saga.tonight:
            step(game, bot)
            continue
        past = [each for each in debts(game) if each not in first]
        lies = lies_told(world, game.player)
        bare, twin = world.copy(), deepcopy(bot)
        played, met = play_evening(game, bot)
        faced.update(met)
        debtors = {each.who for each in past}
        causes = {
            "lie" if "dupe" in each.slots else "debt"
            for each in played.turned_on
            if "dupe" in each.slots or each.slots["debtor"] in debtors
        }
        if not causes:
            continue
        began, used = time.process_time(), used + 1
        bare.drop(*past, *lies, *(Flag(about(TURNED, lie.who)) for lie in lies))
        bare.put(evolve(bare.get(Saga), length=1))  # No week need follow it.
        again = ops.SoloGame(bare, seed, past=game.table.events[:1])
        if not play_evening(again, twin)[0].way:
            decided.update(causes)
        spent += time.process_time() - began
    evenings = ops.summary(game)["evenings"]
    return {
        "town": "Saltmere" if in_saltmere else "generated",
        "evenings": len(evenings),
        "objectives": len({each["objective"] for each in evenings}),
        "kinds": len({each["kind"] for each in evenings}),
        "regulars": sum(count >= OFTEN for count in faced.values()),
        "used": used,
        "debt": decided["debt"],
        "lie": decided["lie"],
        "about": sum(each["kind"] in ("debt", "cover", "amends") for each in evenings),
        "won": sum(bool(each["way"]) for each in evenings),
        "ways": [(each["way"] or "lost").split()[0] for each in evenings],
        "ending": game.ending.name,
        "seconds": time.process_time() - start - spent,
    }


def report(name, runs):
    def share(test):
        return f"{sum(map(test, runs))} of {len(runs)}"

    def mean(key):
        return f"{sum(run[key] for run in runs) / len(runs):.1f}"

    ways = Counter(way for run in runs for way in run["ways"])
    print(f"""{name}
  all {EVENINGS} evenings played: {share(lambda r: r["evenings"] == EVENINGS)}
  7 or more objectives: {share(lambda r: r["objectives"] >= 7)}; {mean("kinds")} kinds of evening
  3 or more people met in {OFTEN} or more evenings: {share(lambda r: r["regulars"] >= 3)}
  an evening is won by an earlier debt or lie: {share(lambda r: r["used"] > 0)}
    and is lost without them (target: most): {share(lambda r: r["debt"] + r["lie"] > 0)}
    by a debt {share(lambda r: r["debt"] > 0)}, by a lie {share(lambda r: r["lie"] > 0)}
  an evening is about a debt or a lie: {share(lambda r: r["about"] > 0)}
  evenings won: {mean("won")}; {dict(ways.most_common())}
  endings: {dict(Counter(run["ending"] for run in runs).most_common())}
  {mean("seconds")} CPU seconds a campaign""")


if __name__ == "__main__":
    seeds, first = [*map(int, sys.argv[1:]), *(SEEDS, 0)[len(sys.argv) - 1 :]]
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(campaign, range(first, first + seeds)))
    report("both", played)
    for town in dict.fromkeys(run["town"] for run in played):
        report(town, [run for run in played if run["town"] == town])
