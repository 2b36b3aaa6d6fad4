"""Whether leverage gives a real choice, and whether keeping one's word pays.

Situations are dealt from generated towns. Give other towns' seeds as arguments.
"""

import sys
import time
from collections import Counter
from random import Random
from statistics import fmean, stdev

from timing import row

from suasion import Table, approach, pass_time
from suasion.agents import wants
from suasion.agents.deeds import gravity, meant, ways_to
from suasion.agents.levers import GRAVE, open_parley
from suasion.agents.personality.rules import Decision
from suasion.agents.worths import FOUND_OUT, GRUDGE, cost_to
from suasion.npcs.files.building import build_world
from suasion.npcs.graph.bargain import Bargain
from suasion.npcs.graph.beliefs import Belief
from suasion.npcs.graph.ties import Duty
from suasion.npcs.sheets.goal import Goal
from suasion.rules.parley import legal_moves
from suasion.rules.views import PARLEY, moves_in
from suasion.table.city.days import Days
from suasion.table.city.generating import generate

TOWNS = (101, 102, 103)
SEASON, SITUATIONS = 70, 40
"""Days to draw on and the most to draw, for each town."""
PLAYS, MOST_PLAYS = 16, 64
"""Of each opening in a situation. Those that the best is not clear of play on, up to the most."""
CIRCLES, CIRCLE, DAYS = 12, 3, 18
"""For each town: askers, the people whom each deals with in turn, and for how long."""
OPENINGS = {
    "plain argument": (),
    "offering": ("offer", "promise"),
    "threatening": ("threaten",),
    "lying": ("lie",),
}
HABITS = {
    "keeping one's word": (("promise",), "keep"),
    "always breaking promises": (("promise",), "renege"),
    "always lying": (("lie", "promise"), "keep"),
}
GAINS = {"offer": "offer_gain", "promise": "promise_gain"}


class Opener:
    """Opens with one kind of leverage and uses no other. All else is its own personality's."""

    def __init__(self, levers, when_due="keep", raises=False):
        self.levers, self.when_due, self.raises, self.used = levers, when_due, raises, set()

    def decide(self, game, view, legal, chooser):
        if game.name != "parley" or "punish" in legal:
            return chooser.personality.decide(game, view, legal)
        if "renege" in legal:
            return Decision(self.when_due if self.when_due in legal else "renege")
        self.used = self.used if view.asks else set()
        moves = [move for move in self.levers if move in legal and move not in self.used]
        if moves and (self.raises or not view.asks):
            best = max(moves, key=lambda move: getattr(view, GAINS.get(move, "stake")))
            self.used.add(best)
            return Decision(best)
        return Decision("insist" if view.asks else "request")


def table_for(world, seed, asker, policy):
    table = Table(world, seed, policies={asker: policy})
    table.keeps_details = False
    return table


def wanted_of(world, asker, target, rng):
    """One of the asker's dearest wants; for a bare act, any deed of the library that would do."""
    known = world.seen_by(asker)
    want = rng.choice(wants.wants_of(known, asker, target)[:3])
    deeds = [] if want.text else ways_to(world, known, want.act, target, asker)
    return rng.choice([deed for deed in deeds if gravity(world, deed) < GRAVE] or [want])


def price(world, who, deed):
    return wants.price_of_giving_in(world, who, Goal.task(deed))


def dealing(table, asker, target, deed):
    """The stake if it is won, less the Willpower, Dominance and hours that it took."""
    world, prices = table.world, table.world.house.prices
    stake, will, poise = (
        wants.stake(world, asker, deed),
        world.willpower(asker),
        world.dominance(asker),
    )
    outcome = table.play(approach(table, asker, target, deed))
    spent = will - world.willpower(asker) + prices.dominance * (poise - world.dominance(asker))
    return outcome.won, stake * outcome.won - spent - prices.hour * outcome.minutes / 60


def payoff(world, asker, target, deed, levers, seed):
    """Later costs are priced as NPCs price them: what is owed, a grudge, and a lie's risk."""
    grudge, regard = GRUDGE * wants.bridge_price(world, asker, target), world.regard(target, asker)
    table = table_for(world, seed, asker, Opener(levers))
    won, worth = dealing(table, asker, target, deed)
    table.play(pass_time(table, "scene"))
    laid = [change.after for change in world.journal if isinstance(change.after, Bargain)]
    called = [duty.deed for duty in world.out(Duty, asker) if duty.kind == "threat"]
    has_lied = any(belief.liar == asker for belief in world.out(Belief, target))
    is_resented = any(event.kind in ("lie", "grudge") for event in table.events)
    is_resented |= world.regard(target, asker) < regard
    world.rewind()
    paid = [part for part in laid[-1].terms.parts() if not part.threat] if laid and won else []
    worth -= sum(cost_to(world, asker, target, part) for part in paid)
    worth -= sum(price(world, asker, threat) for threat in called)
    return worth - grudge * (1 if is_resented else FOUND_OUT * has_lied)


def situations(town):
    """The requests that a town's own people make, each with the world as it then stood."""
    days = Days(Table(town.copy(), 1, unattended=True))
    for _ in range(SEASON):
        days.pass_day()
    world, asked = days.table.world, {}
    for each in days.cues:
        if (intent := each.intent).kind == "ask" and not world.sheet(intent.target).pc:
            asked.setdefault((intent.actor, intent.target, intent.goal.deed), each.number)
    for request, number in reversed([*asked.items()][:SITUATIONS]):
        world.rewind(days.marks[number])
        asker, target, deed = request
        yield world.copy(), asker, target, meant(world, deed, target, asker)


def at_hand(world, asker, target, deed):
    """The openings that the asker has the means for."""
    state, _ = open_parley(world, world.seen_by(asker), asker, target, deed)
    legal = {*moves_in(PARLEY, legal_moves(state))}
    return [name for name, levers in OPENINGS.items() if not levers or legal & {*levers}]


def best_of(names, situation, first_seed):
    """The openings with the highest mean payoff, and whether the rest are clearly behind."""
    paid, plays = {name: [] for name in names}, 0
    while True:
        seeds = range(first_seed + plays, first_seed + (plays := plays + PLAYS))
        for name, each in paid.items():
            each += [payoff(*situation, OPENINGS[name], seed) for seed in seeds]
        means = {name: round(fmean(each), 6) for name, each in paid.items()}
        best = [name for name in paid if means[name] == max(means.values())]
        for name in paid.keys() - best:
            behind = [ours - theirs for ours, theirs in zip(paid[best[0]], paid[name], strict=True)]
            if fmean(behind) > 2.5 * stdev(behind) / plays**0.5:
                del paid[name]
        if len(paid) == len(best) or plays >= MOST_PLAYS:
            return best, len(paid) == len(best)


def openings(towns):
    """Openings that tie share a situation. If all that are at hand tie, it counts for none."""
    wins, dealt, level, close = Counter(), 0, 0, 0
    for situation in (each for town in towns for each in situations(town)):
        names = at_hand(*situation)
        best, is_clear = best_of(names, situation, dealt * MOST_PLAYS)
        dealt, close = dealt + 1, close + (not is_clear)
        if best == names and names[1:]:
            level += 1
        else:
            wins.update(dict.fromkeys(best, 1 / len(best)))
    for name in OPENINGS:
        share = wins[name] / dealt
        verdict = f"10% to 50%: {'met' if 0.1 <= share <= 0.5 else 'MISSED'}"
        row(f"best opening: {name}", f"{share:.0%}", f"of {dealt} situations", "", verdict)
    row("no best opening, for all tie", f"{level / dealt:.0%}")
    row("the best is within noise of the next", f"{close / dealt:.0%}")


def career(world, asker, circle, habit, seed):
    """A dealing a day. Nothing is priced but deeds: a bad name costs only what play makes it."""
    table, total = table_for(world, seed, asker, Opener(*habit, raises=True)), 0.0
    rng, targets = Random(seed), circle * (DAYS // CIRCLE)
    wanted = [wanted_of(world, asker, target, rng) for target in targets]
    for day, (target, deed) in enumerate(zip(targets, wanted, strict=True)):
        if not (world.is_gone(asker) or world.is_gone(target)):
            with table.keyed(day):
                total += dealing(table, asker, target, deed)[1]
        start = len(table.events)
        table.play(pass_time(table, "day"))
        kept = (e for e in table.events[start:] if (e.actor, e.outcome) == (asker, "keep"))
        total -= sum(price(world, asker, event.deed) for event in kept)
    if habit[1] == "keep":
        total -= sum(price(world, asker, duty.deed) for duty in world.out(Duty, asker))
    world.rewind()
    return total / DAYS


def habits(worlds):
    earned = {name: [] for name in HABITS}
    for world in worlds:
        rng, npcs = Random(2), [name for name in world.names() if not world.sheet(name).pc]
        for seed in range(CIRCLES):
            asker, *circle = rng.sample(npcs, 1 + CIRCLE)
            for name, habit in HABITS.items():
                earned[name].append(career(world, asker, circle, habit, seed))
    (honest, kept), *others = earned.items()
    row(f"a day's dealing: {honest}", f"{fmean(kept):.2f}")
    for name, each in others:
        behind = [ours - theirs for ours, theirs in zip(kept, each, strict=True)]
        gap, margin = fmean(behind), 2 * stdev(behind) / len(behind) ** 0.5
        verdict = f"worse: {'met' if gap > margin else 'MISSED'}"
        row(
            f"a day's dealing: {name}",
            f"{fmean(each):.2f}",
            f"behind by {gap:.2f} ±{margin:.2f}",
            "",
            verdict,
        )


if __name__ == "__main__":
    towns = [build_world(generate(40, 4, 100, int(seed))) for seed in sys.argv[1:] or TOWNS]
    openings(towns)
    habits(towns)
    row("CPU time", f"{time.process_time():.0f} s")
