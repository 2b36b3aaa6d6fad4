"""Crowds and unattended days: their speed, their growth with size, and a year's balance.

With no arguments it runs every part; or name some of: speech, memory, scenes, days, year.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path

from release import both_versions
from timing import SUASION, best_of, compare, faster, row, timed, within

from suasion.npcs.files.building import build_world
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.goal import Goal
from suasion.npcs.terms import members
from suasion.rules.acts import Act
from suasion.rules.dice import Roll
from suasion.table.campaign.opening import parse_world
from suasion.table.city.days import Days
from suasion.table.city.draft import Draft
from suasion.table.city.generating import generate
from suasion.table.crowds.audience import Speech, Voice
from suasion.table.crowds.speech import speak
from suasion.table.crowds.support import supporters
from suasion.table.engine.steps import Throw
from suasion.table.engine.table import Table

DOCKS = """
characters: [{name: Mara, like: agitator}, {name: Silas, like: agitator}]
factions: [Union]
templates: {docker: {willpower: 2-6, virtues: {conviction: 1-4}}}
crowds:
  - name: Dockers
    size: SIZE
    like: docker
    blocs:
      - {name: union hands, share: 35, intimacies: [{toward: Union, virtue: conviction}]}
      - {name: casuals, share: 65}
"""
ROLLS = [(4, 2), (3, 3), (5, 2), (2, 3)]
DANGER = 1
VERDICTS = ("won", "wavering", "unmoved")
STUCK = 3
"""Mornings in a row at 0 Willpower."""
CPU = time.process_time
DRAFTING = """
import json, sys, time
from collections import Counter
from importlib import import_module

import suasion

Draft = import_module(sys.argv[1]).Draft
world = suasion.open_world(sys.argv[2])
Draft(world, 3, 0)
start = time.process_time()
draft = Draft(world, 28, int(sys.argv[3]))
took = time.process_time() - start
print(json.dumps([took, Counter(each.kind for each in draft.happenings), suasion.__file__]))
"""


def verdict(what, figure, target, met):
    row(what, figure, verdict=f"{target}: {'met' if met else 'MISSED'}")
    return met


def our_speech(table):
    goal = Goal.task(Deed(Act("help", "Union"), danger=DANGER))
    speech = Speech("Dockers", Voice("Mara", frame=("Union",)), goal, Voice("Silas"))
    rolls = iter([n for pair in ROLLS for n in pair])
    heard = table.play(
        speak(table, speech), lambda s: Roll(next(rolls)) if isinstance(s, Throw) else "save"
    )
    table.world.rewind()
    return {(b.bloc, key): getattr(b, key) for b in heard.blocs for key in VERDICTS}


def speech(size=100_000):
    from mesa_speech import Docks

    text = DOCKS.replace("SIZE", str(size))
    table = Table(parse_world(text), 1)
    ours = our_speech(table)
    warm = best_of(lambda: our_speech(table), 15, CPU)

    def from_nothing():
        members.evenly.cache_clear()
        our_speech(Table(parse_world(text), 1))

    cold = best_of(from_nothing, 15, CPU)
    builds, speeches = [], []
    for seed in range(2):
        built, docks = timed(lambda seed=seed: Docks(size, DANGER, seed), CPU)
        spoken, theirs = timed(lambda docks=docks: docks.speech(ROLLS), CPU)
        builds.append(built), speeches.append(spoken)
    met = faster(f"a heckled speech to {size:,}", warm, "Mesa", min(speeches), 100)
    met &= faster("  with making the crowd", cold, "Mesa", min(builds) + min(speeches), 100)
    worst = 0
    for (bloc, key), count in ours.items():
        heads = sum(ours[bloc, each] for each in VERDICTS)
        share = (count + theirs[bloc, key]) / (2 * heads)
        error = sqrt(2 * heads * share * (1 - share)) or 1
        worst = max(worst, abs(count - theirs[bloc, key]) / error)
        row(f"  {bloc}, {key}", f"{count:,}", f"Mesa {theirs[bloc, key]:,}")
    return met & verdict("  widest gap, in standard errors", f"{worst:.1f}", "under 3", worst < 3)


def memory():
    peak = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, "
        "stdout=subprocess.DEVNULL); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    met = True
    with tempfile.TemporaryDirectory() as folder:
        world, campaign = Path(folder, "docks.yaml"), Path(folder, "docks.campaign")
        world.write_text(DOCKS.replace("SIZE", "1000000"))
        subprocess.run([SUASION, "new", world, campaign], check=True, capture_output=True)
        scenes = {
            "a speech": ["--speaker", "Mara", "--goal", "help Union", "--against", "Silas"],
            "Sway": ["--sway", "Mara", "--demand", "help Union"],
        }
        for what, options in scenes.items():
            command = [sys.executable, "-c", peak, SUASION, "crowd", campaign, "Dockers", *options]
            took, out = timed(lambda command=command: subprocess.check_output(command))
            megabytes = int(out) / (1e6 if sys.platform == "darwin" else 1e3)
            label = f"{what} to a million, whole command ({took:.1f} s)"
            met &= verdict(label, f"{megabytes:.0f} MB", "under 500 MB", megabytes < 500)
        row("  the campaign file afterwards", f"{campaign.stat().st_size / 1e6:.1f} MB")
    return met


def scenes(seeds=3):
    """Four weeks of one town, drafted by 0.1.0 and by this source in turn."""
    with both_versions() as (old, new), tempfile.TemporaryDirectory() as folder:
        town = Path(folder, "town.yaml")

        def python(home, *words):
            env = os.environ | {"PYTHONPATH": str(home)}
            return subprocess.check_output([sys.executable, *map(str, words)], env=env, cwd=folder)

        size = ("--characters", 200, "--factions", 6, "--crowd", 2000, "--seed", 11)
        town.write_bytes(python(old, "-m", "suasion", "generate", *size))
        drafts = {old: "suasion.table.city.draft", new: Draft.__module__}
        spent, kinds = Counter(), {old: Counter(), new: Counter()}
        for seed in range(seeds):
            for home, module in drafts.items():
                took, played, ran = json.loads(python(home, "-c", DRAFTING, module, town, seed))
                assert Path(ran).is_relative_to(home), ran
                spent[home] += took
                kinds[home].update(played)
    ours, theirs = (kinds[home].total() / spent[home] for home in (new, old))
    peer = f"0.1.0 {theirs:,.0f}"
    met = compare("unattended scenes a second", f"{ours:,.0f}", peer, ours / theirs, at_least=5)
    ours, theirs = (28 * seeds / spent[home] for home in (new, old))
    row("  days a second", f"{ours:.1f}", f"0.1.0 {theirs:.1f}")
    for kind, _ in (kinds[old] + kinds[new]).most_common():
        row(f"  {kind}", f"{kinds[new][kind]:,}", f"0.1.0 {kinds[old][kind]:,}")
    return met


def days():
    def took(characters, days, seeds):
        worlds = (build_world(generate(characters, 8, 10_000, seed)) for seed in range(seeds))
        drafts = (partial(Draft, world, days, seed) for seed, world in enumerate(worlds))
        return sum(timed(draft, CPU)[0] for draft in drafts) / seeds

    took(100, 7, 1)
    met = within("two weeks for 1,000 NPCs", took(1_000, 14, 1), "100 NPCs", took(100, 14, 5), 12)
    large, small = took(10_000, 1, 1), took(1_000, 1, 5)
    return met & within("a day for 10,000 NPCs", large, "1,000 NPCs", small, 12)


def a_year(seed):
    world = build_world(generate(24, 3 + seed % 3, 1_000, seed))
    town, top, spent, facts = Days(Table(world, seed, unattended=True)), 0, 0, []

    # The peak of a following is on the day of a rally, before anyone drifts back.
    def watch(event):
        nonlocal top
        if event.kind == "speech":
            top = max(top, *supporters(world).values())

    town.table.listener = watch
    mornings = {}
    for day in range(1, 366):
        town.pass_day()
        world.journal.clear(), town.table.events.clear()
        mornings = {n: mornings.get(n, 0) + 1 for n in world.names() if not world.willpower(n)}
        spent = max(spent, sum(count >= STUCK for count in mornings.values()))
        if day in (90, 365):
            facts.append(len(world.facts()))
    notable = [h.day for h in town.happenings if h.is_notable]
    months = [sum(30 * (month - 1) < day <= 30 * month for day in notable) for month in (2, 12)]
    return top, spent / len(world.names()), months, facts


def year():
    with ProcessPoolExecutor() as pool:
        towns = list(pool.map(a_year, range(10)))
    for seed, (top, spent, (early, late), (young, old)) in enumerate(towns):
        figures = f"notable {early} then {late}; facts {young} then {old}"
        row(f"  town {seed}: top faction {top:.0%}, stuck {spent:.0%}", "", figures)
    top, spent = max(town[0] for town in towns), max(town[1] for town in towns)
    early, late = min((town[2] for town in towns), key=lambda months: months[1] / months[0])
    met = verdict("ten towns' year: top following", f"{top:.1%}", "at most 70%", top <= 0.7)
    met &= verdict("  most ever stuck at 0 Willpower", f"{spent:.1%}", "under 10%", spent < 0.1)
    what = "  notable events in month 12, worst town"
    return met & compare(what, str(late), f"month 2: {early}", late / early, at_least=0.5)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speech, memory, scenes, days, year)}
    met = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(not all(met))
