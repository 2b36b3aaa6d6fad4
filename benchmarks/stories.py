"""Whether generated towns make stories, and keep to what cannot happen.

    python benchmarks/stories.py [--seeds 101 102 ...] [--years 100]

Each seed is half a year of 24 people, read a week at a time. Each year is another town, watched
from its events and its state, and not by the code that ought to keep the rules.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

from timing import row

from suasion.npcs.files.building import build_world
from suasion.npcs.graph.states import FactionSheet
from suasion.npcs.graph.storyline import Storyline
from suasion.table.city.days import Days
from suasion.table.city.draft import Draft
from suasion.table.city.generating import generate
from suasion.table.engine.table import Table

PEOPLE, WEEKS, LONG = 24, 26, 5
HOSTILE = ("harm", "betray")
INITIATIVES = ("move", "demand", "request", "duel", "deed", "exposure", "statement", "preparation")
ASKING = ("demand", "request", "duel")
SHARES = (
    ("in a storyline", "storied", 0.8),
    ("in one of two or more events", "in more", 0.8),
    ("that change something lasting", "lasting", 0.7),
)
NEVER = (
    "acts while dead",
    "acts while captive",
    "acts while away",
    "a dissolved faction acts",
    "an item is in two places",
    "freely acts against own Motivation",
    "freely acts against own side",
)


def verdict(what, figure, target, met):
    row(what, figure, verdict=f"{target}: {'met' if met else 'MISSED'}")
    return met


def town(seed):
    return build_world(generate(PEOPLE, 3 + seed % 3, 1_000, seed))


def half_a_year(seed):
    world, tally, patterns = town(seed), Counter(), Counter()
    events, told, ended, lied_in = Counter(), Counter(), {}, set()
    for _ in range(WEEKS):
        draft = Draft(world, 7, seed)
        draft.accept(table := Table(world, seed))
        tally += count_lies(table.events)
        world.journal.clear()
        for each in draft.headlines:
            tally.update(headlines=1, storied=bool(each.storyline), lasting=bool(each.changes))
            patterns[each.pattern] += 1
            told[each.storyline] += 1
        for each in draft.happenings:
            events[each.storyline] += bool(each.events)
            if count_lies(each.events):
                lied_in.add(each.storyline)
        ended |= {each.id: bool(each.ended) for each in world.every(Storyline)}
    long = [story for story, count in events.items() if story and count >= LONG]
    tally.update(long=len(long), ended=sum(ended.get(story, False) for story in long))
    tally["in more"] = sum(count for story, count in told.items() if story and events[story] > 1)
    tally.update(storylines=len(ended), lied_in=len(lied_in - {None}))
    return tally, patterns


def count_lies(events):
    lies, is_lie = Counter(), False
    for event in events:
        if event.kind == "statement":
            lies["told"] += (is_lie := event.is_lie)
        lies["believed"] += is_lie and event.kind == "belief" and event.outcome == "believed"
        lies["exposed"] += event.kind == "lie"
    return +lies


def stories(seeds, pool):
    towns = list(pool.map(half_a_year, seeds))
    total, patterns = (sum(each, Counter()) for each in zip(*towns, strict=True))
    for seed, (tally, _) in zip(seeds, towns, strict=True):
        row(f"  town {seed}: long storylines", str(tally["long"]), f"{tally['ended']} ended")
    headlines = total["headlines"]
    row("headlines a week", f"{headlines / WEEKS / len(seeds):.1f}")
    met = True
    for what, key, least in SHARES:
        share = total[key] / headlines
        met &= verdict(f"  {what}", f"{share:.0%}", f"at least {least:.0%}", share >= least)
    name, _ = patterns.most_common(1)[0]
    row(f"  the commonest pattern: {name}", f"{patterns[name] / headlines:.0%}")
    most = max(max(own.values()) / own.total() for _, own in towns)
    met &= verdict("  the most of one, in any town", f"{most:.0%}", "at most 20%", most <= 0.2)
    fewest, share = min(tally["long"] for tally, _ in towns), total["ended"] / (total["long"] or 1)
    what = f"storylines of {LONG} or more events, worst town"
    met &= verdict(what, str(fewest), "at least 6", fewest >= 6)
    met &= verdict("  that end, in all towns", f"{share:.0%}", "most", share > 0.5)
    row("lies told, believed, exposed", f"{total['told']}, {total['believed']}, {total['exposed']}")
    row("  storylines with one", f"{total['lied_in']} of {total['storylines']}")
    return met


def breaches(world, event):
    """As the event is recorded, which is before its effects."""
    who = event.actor
    if event.kind not in INITIATIVES or not world.is_character(who):
        return
    sheet, deed = world.sheet(who), getattr(event, "deed", None)
    if sheet.status != "free":
        yield f"acts while {sheet.status}"
    # A deed done for another was not free. One asked of another was.
    if not deed or not (event.kind in ASKING or (event.kind == "deed" and not event.target)):
        return
    is_hostile, node = deed.act.verb in HOSTILE, deed.act.node
    for act in (each.act for each in sheet.motivations if each.act and each.act.node == node):
        if (act.verb == "help" and is_hostile) or (act.verb in HOSTILE and deed.act.verb == "help"):
            yield "freely acts against own Motivation"
    if is_hostile and node in world.factions(who):
        yield "freely acts against own side"


def holders(world):
    return Counter(item for name in world.names() for item in world.sheet(name).items)


def a_year(seed):
    world, found, first = town(seed), Counter(), {}
    days, written = Days(Table(world, seed, unattended=True)), holders(world)

    def note(what, example):
        found[what] += 1
        first.setdefault(what, f"town {seed}, day {world.calendar.day}: {example}")

    days.table.keeps_details = False
    days.table.listener = lambda event: [note(what, event.text) for what in breaches(world, event)]
    for _ in range(365):
        gone = {each.who for each in world.every(FactionSheet) if each.faction.dissolved}
        start = len(days.happenings)
        days.pass_day()
        for each in days.happenings[start:]:
            if each.faction in gone and each.events:
                note("a dissolved faction acts", each.text)
        for item, count in holders(world).items():
            if count > max(1, written[item]):
                note("an item is in two places", item)
        world.journal.clear(), days.table.events.clear()
    free = sum(world.sheet(name).status == "free" for name in world.names())
    changed = [0, *(each.day for each in days.happenings if each.changes), 366]
    return found, first, free, max(later - earlier for earlier, later in pairwise(changed))


def invariants(years, first_seed, pool):
    found, examples, free, lulls = zip(
        *pool.map(a_year, range(first_seed, first_seed + years)), strict=True
    )
    total, met = sum(found, Counter()), True
    row("town-years", str(years))
    for what in NEVER:
        met &= verdict(f"  {what}", str(total[what]), "never", not total[what])
        if total[what]:
            print("   ", next(each[what] for each in examples if what in each))
    least, lull = min(free), max(lulls)
    what = f"  fewest free at a year's end, of {PEOPLE}"
    met &= verdict(what, str(least), "at least two thirds", 3 * least >= 2 * PEOPLE)
    return met & verdict("  most days with no lasting change", str(lull), "at most 21", lull <= 21)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, nargs="+", default=[*range(7001, 7011)])
    parser.add_argument("--years", type=int, default=100)
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.workers) as pool:
        met = stories(given.seeds, pool)
        met &= not given.years or invariants(given.years, max(given.seeds) + 1, pool)
    sys.exit(not met)
