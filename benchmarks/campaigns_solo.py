"""Whether solo campaigns vary, bring people back, and turn on what the player did before.

    python benchmarks/campaigns_solo.py [SEEDS [FIRST]] [--workers N]

A bot that sees only the player's view plays a whole campaign on each seed, in Saltmere and in a
generated town by turns. The past decides an evening if a debt or a lie from an earlier one bought a
step of the road that won it, and if the evening is lost when it is played again, with the same bot
and seed, without the debts and lies of earlier evenings. Another road meets other dice, so every
evening in which one was spent is played again, won or lost, to show how much of that is luck.
The campaign was tuned on seeds below 1,000.
"""

import argparse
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
from suasion.table.solo.roads import FAVOR, LIE, TURNED, about
from suasion.table.solo.saga import Saga

EVENINGS = 8
"""The first so many are those in which objectives and people are counted."""
OFTEN = 4
"""Evenings that someone must be in, to count as coming back."""


def step(game, bot):
    game.do(bot.intend(game.situation()))
    while asked := game.step:
        game.answer(bot.choose(asked) if isinstance(asked, Choice) else None)


def play_evening(game, bot):
    """How it went, whom the player faced, and who did something for a favor or a lie."""
    faced, spent, number, cast = set(), set(), len(game.saga.over), game.saga.tonight.cast
    while len(game.saga.over) == number and not game.ending:
        faced.add(game.stage.sitting.facing)
        spent |= {
            (how, n) for how in (FAVOR, LIE) for n in cast if game.stage.is_set(about(how, n))
        }
        step(game, bot)
    return game.saga.over[number], faced - {""}, spent


def debts(game):
    world, me = game.table.world, game.player
    return [*world.out(Debt, me), *world.into(Debt, me)]


def campaign(seed):
    start, in_saltmere = time.process_time(), seed % 2 == 0
    source, player = ("town", "Isa") if in_saltmere else ("endless", ops.Newcomer())
    game = ops.start_game(source, player, seed=seed, save=False)
    bot, world, first = Campaigner(seed), game.table.world, debts(game)
    faced, pairs, decided, replaying = Counter(), [], [], 0.0
    while not game.ending:
        if not game.saga.tonight:
            step(game, bot)
            continue
        past = [each for each in debts(game) if each not in first]
        lies, debtors = lies_told(world, game.player), {each.who for each in past}
        bare, twin, number = world.copy(), deepcopy(bot), len(game.saga.evenings)
        played, met, spent = play_evening(game, bot)
        faced.update(met if number <= EVENINGS else ())
        causes = {
            "lie" if "dupe" in each.slots else "debt"
            for each in played.turned_on
            if "dupe" in each.slots or each.slots["debtor"] in debtors
        }
        if not (causes or any(how == LIE or who in debtors for how, who in spent)):
            continue
        began = time.process_time()
        bare.drop(*past, *lies, *(Flag(about(TURNED, lie.who)) for lie in lies))
        bare.put(evolve(bare.get(Saga), length=1))  # No week need follow it.
        again = play_evening(ops.SoloGame(bare, seed, past=game.table.events[:1]), twin)[0]
        pairs.append((bool(played.way), bool(again.way)))
        decided += [(cause, number) for cause in causes if not again.way]
        replaying += time.process_time() - began
    evenings = ops.summary(game)["evenings"]
    return {
        "town": "Saltmere" if in_saltmere else "generated",
        "evenings": len(evenings),
        "is_ended": evenings[-1]["kind"] in ("topple", "yield"),
        "objectives": len({each["objective"] for each in evenings[:EVENINGS]}),
        "kinds": len({each["kind"] for each in evenings[:EVENINGS]}),
        "regulars": sum(count >= OFTEN for count in faced.values()),
        "cast": sum(
            n >= OFTEN for n in Counter(n for e in evenings[:EVENINGS] for n in e["cast"]).values()
        ),
        "pairs": pairs,
        "causes": {cause for cause, number in decided if number <= EVENINGS},
        "ways": [(each["way"] or "lost").split()[0] for each in evenings],
        "ending": game.ending.name,
        "seconds": time.process_time() - start - replaying,
    }


def report(name, runs):
    def share(test):
        return f"{sum(map(test, runs))} of {len(runs)}"

    def mean(key):
        return f"{sum(run[key] for run in runs) / len(runs):.1f}"

    ways = Counter(way for run in runs for way in run["ways"])
    pairs = [pair for run in runs for pair in run["pairs"]]
    with_past, without = (sum(pair[n] for pair in pairs) for n in (0, 1))
    print(f"""{name}
  a showdown in 8 to 12 evenings: {share(lambda r: r["is_ended"] and 8 <= r["evenings"] <= 12)}
  in the first {EVENINGS} evenings
    7 or more objectives: {share(lambda r: r["objectives"] >= 7)}; {mean("kinds")} kinds of evening
    3 or more people in the cast of {OFTEN} or more: {share(lambda r: r["cast"] >= 3)}
      and spoken to as often: {share(lambda r: r["regulars"] >= 3)}
    the past decides one (target: most): {share(lambda r: bool(r["causes"]))}
      a debt {share(lambda r: "debt" in r["causes"])}, a lie {share(lambda r: "lie" in r["causes"])}
  of {len(pairs)} evenings in which the past was spent, {with_past} were won; {without} without it
  of {ways.total()} evenings in all: {dict(ways.most_common())}
  endings: {dict(Counter(run["ending"] for run in runs).most_common())}
  {mean("evenings")} evenings and {mean("seconds")} CPU seconds a campaign""")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="?", type=int, default=500)
    parser.add_argument("first", nargs="?", type=int, default=10_000)
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.workers) as pool:
        played = list(pool.map(campaign, range(given.first, given.first + given.seeds)))
    report("both", played)
    for town in dict.fromkeys(run["town"] for run in played):
        report(town, [run for run in played if run["town"] == town])
