"""Every command, the Python API and the browser, on a small, a usual and a ten-times town.

The towns come from `generate`, with a seed that nothing was tuned to. Name `commands`, `release`,
`api`, `operations` or `browser` to time only those.
"""

import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from statistics import median

import yaml
from release import both_versions
from timing import IMPORT_BASELINE, SUASION, best_of, command_seconds, seconds, timed, within

import suasion
from suasion import operations as ops
from suasion.cli import main as cli

SIZES = (12, 100, 1000)
SEED = 90210
WAITING = {"serve", "resume"}
"""Commands that wait for a person."""
SOLO = {"seed": 1, "save": False, "evenings": 2}
CHARM = "charisma+presence"

# In order: each finds the campaign as those before it left it.
COMMANDS = f"""
generate --characters {{size}} --factions {{factions}} --crowd {{crowd}} --seed {SEED}
check town.yaml
show town.yaml --json
schema
odds sway town.yaml {{a}} {{b}} --using {CHARM}
odds duel town.yaml {{a}} {{b}} --using {CHARM} --against {CHARM}
odds debate town.yaml {{a}} {{b}} --using {CHARM} --goal 'task 1 do chores'
odds ask town.yaml {{a}} {{b}} do chores --promise 'do ledgers'
odds reaction town.yaml {{a}} {{b}}
play town.yaml --evenings 2 --auto --seed 1
new town.yaml c.campaign --seed 1
react c.campaign {{a}} {{b}}
sway c.campaign {{a}} {{b}} --using {CHARM} --dice +15
demand c.campaign {{a}} {{b}} do chores
say c.campaign {{b}} {{a}} Nothing happened.
claim c.campaign {{a}} {{b}} I mean to help you
odds claim c.campaign {{b}} {{a}} I mean to help you
verify c.campaign {{b}} help --proof
read c.campaign {{a}} {{b}}
attack c.campaign {{a}} {{b}} task 1 do errands --subtle --dice +25 --choose {{b}}=refuse
warn c.campaign {{c}} {{b}} --of {{a}}
cash c.campaign {{a}} {{b}}
attack c.campaign {{a}} {{b}} task 1 do sums --dice +25 \
    --choose {{b}}=capitulate --choose {{b}}=later
task c.campaign {{b}}
debate c.campaign {{b}} {{c}} task 1 do chores
council c.campaign {{d}} task 1 do accounts --for {{a}} {{b}} --against {{c}}
odds council c.campaign {{d}} task 1 do ledgers --for {{a}} --against {{c}}
prepare c.campaign {{c}} {{a}}
duel c.campaign {{c}} {{a}} do chores
ask c.campaign {{d}} {{c}}
set c.campaign {{d}} add failing temperance sugar
tempt c.campaign {{d}} sugar
change c.campaign {{d}} add intimacy valor rats
train c.campaign {{d}} reputation
deed c.campaign {{d}} do chores --witness {{a}}
expose c.campaign {{hiding}} 'secret 1'
award c.campaign {{a}} 1
add c.campaign Walk-On
rename c.campaign Walk-On Extra
retire c.campaign Extra
crowd c.campaign Townsfolk --speaker {{d}} --using {CHARM} --goal 'task 1 do chores'
meet c.campaign Townsfolk
end c.campaign day
undo c.campaign
redo c.campaign
forecast c.campaign --days 7 --futures 2 --workers 1
run c.campaign --days 7 --accept
hooks c.campaign
reserve c.campaign 'secret 2'
city reach c.campaign {{a}}
city linchpins c.campaign
city camps c.campaign
city factions c.campaign
city storylines c.campaign
log c.campaign
recap c.campaign --as {{a}}
sync c.campaign
mcp c.campaign
export c.campaign today.yaml
export c.campaign cast.csv
export c.campaign web.png --around {{a}}
import cast.csv
personality bully --game duel
conform sensible --game duel
tournament sensible bully --game duel --deals {{deals}} --seed 1 --fresh
exploit sensible --game duel --deals {{deals}} --practice 3000 --seed 1
tune sensible --game duel --deals {{deals}} --rounds 2 --seed 1
""".strip().splitlines()


class Refused(Exception):
    pass


def sizes_of(size):
    return {"size": size, "factions": 2 + size // 50, "crowd": 100 * size, "deals": 40 * size}


def run(line, folder, version=None):
    program = [sys.executable, "-m", "suasion"] if version else [SUASION]
    done = subprocess.run(
        [*program, *shlex.split(line)],
        cwd=folder,
        env=os.environ | ({"PYTHONPATH": str(version)} if version else {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if done.returncode:
        raise Refused(f"suasion {line}\n{done.stderr.decode()}")
    return done.stdout


def town_in(folder, size, version=None):
    """Write the town, and return what the commands need to know of it."""
    text = run(COMMANDS[0].format(**sizes_of(size)), folder, version)
    (folder / "town.yaml").write_bytes(text)
    town = yaml.load(text, yaml.CSafeLoader)
    far = {name for name, place in town.get("places", {}).items() if place.get("far")}
    near = (sheet["name"] for sheet in town["characters"] if sheet.get("at") not in far)
    names = dict(zip("abcd", near, strict=False))
    names["hiding"] = town["secrets"]["secret 1"]["about"]
    return sizes_of(size) | {key: shlex.quote(name) for key, name in names.items()}


def label(line):
    words = line.split()
    if words[0] == "export":
        return f"export {Path(words[2]).suffix}"
    return " ".join(words[: 2 if words[0] in ("odds", "city") else 1])


def print_table(title, times):
    print(f"\n{title:<34}" + "".join(f"{size:>10,}" for size in SIZES) + "  at ten times")
    for what, row in times.items():
        cells = "".join(f"{seconds(each):>10}" for each in row.values())
        print(f"{what:<34}{cells}{row[SIZES[2]] / row[SIZES[1]]:>13.1f}x", flush=True)


def commands():
    untimed = set(cli.list_commands(None)) - {line.split()[0] for line in COMMANDS} - WAITING
    assert not untimed, f"no timing for {untimed}"
    times = defaultdict(dict)
    for size in SIZES:
        print(f"Timing the commands on {size} characters...", file=sys.stderr)
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            town = town_in(folder, size)
            lines = [line.format(**town) for line in COMMANDS]
            if size == SIZES[0]:
                run(lines[-2], folder)  # The first tournament on a machine compiles the game.
                of_a_file = [
                    each for each in lines if each.startswith("odds") and "town.yaml" in each
                ]
                start_up(folder, of_a_file, town)
            for line in lines:
                times[label(line)][size] = timed(lambda: run(line, folder))[0]  # noqa: B023
    print_table("Whole commands, by characters", times)


def release():
    """The commands that 0.1.0 has too, by each in turn, on the towns that it generates."""
    ratios = defaultdict(dict)
    with both_versions() as versions:
        # The first round is not counted: it compiles.
        for size in (SIZES[0], *SIZES):
            print(f"Timing both versions on {size} characters...", file=sys.stderr)
            with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
                folders = Path(one), Path(other)
                town, _ = (town_in(folder, size, versions[0]) for folder in folders)
                for line in (line.format(**town) for line in COMMANDS):
                    with suppress(Refused):
                        old, new = (
                            timed(partial(run, line, folder, version))[0]
                            for folder, version in zip(folders, versions, strict=True)
                        )
                        ratios[label(line)][size] = new / old
    print(f"\n{'Time taken, against 0.1.0':<34}" + "".join(f"{size:>10,}" for size in SIZES))
    ratios["median"] = {n: median(row[n] for row in ratios.values() if n in row) for n in SIZES}
    for what, row in ratios.items():
        print(f"{what:<34}" + "".join(f"{row[n]:>9.2f}x" if n in row else " " * 10 for n in SIZES))


def start_up(folder, lines, town):
    baseline = command_seconds(IMPORT_BASELINE)
    for line in [*lines, "react town.yaml {a} {b}".format(**town)]:
        ours = command_seconds([SUASION, *shlex.split(line)], cwd=folder)
        within(label(line), ours, "importing the libraries", baseline, 2)


def api():
    times = defaultdict(dict)
    for size in SIZES:
        with tempfile.TemporaryDirectory() as name:
            town_in(Path(name), size)
            path = Path(name) / "town.yaml"
            times["open_world"][size] = best_of(lambda: suasion.open_world(path), 3)  # noqa: B023
            world = suasion.open_world(path)
        for what, call in api_calls(world).items():
            pairs = zip(world.names()[:11], world.names()[1:12], strict=True)
            each = []
            for pair in pairs:
                each.append(timed(lambda: call(*pair))[0])  # noqa: B023
                world.rewind()
            times[what][size] = median(each)
    print_table("Python, median of 11 pairs", times)


def api_calls(world):
    table, pair = suasion.Table(world, 1), suasion.Pair.parse(CHARM)
    deed = suasion.Deed(suasion.Act("do", "chores"))
    goal = suasion.Goal.task(deed)
    return {
        "sway_odds": lambda a, b: suasion.sway_odds(world, a, b, suasion.Attempt(pair)),
        "duel_odds": lambda a, b: suasion.duel_odds(world, a, b, pair, pair),
        "debate_odds": lambda a, b: suasion.debate_odds(world, a, b, pair, goal),
        "reaction_odds": lambda a, b: suasion.reaction_odds(world, a, b),
        "parse_act": lambda a, b: suasion.parse_act(world, "do chores"),
        "approach": lambda a, b: table.play(suasion.approach(table, a, b, deed)),
        "duel": lambda a, b: table.play(suasion.duel(table, a, b, deed)),
        "debate": lambda a, b: table.play(suasion.debate(table, a, b, goal)),
        "pass_time, a day": lambda a, b: table.play(suasion.pass_time(table, "day")),
    }


def operations():
    """Those that have no command of their own. `calls.py` adds the cost of HTTP and MCP."""
    times = defaultdict(dict)
    for size in SIZES:
        with tempfile.TemporaryDirectory() as name:
            town_in(folder := Path(name), size)
            with ops.new_campaign(folder / "town.yaml", folder / "c.campaign", 1) as campaign:
                for what, call in operation_calls(campaign).items():
                    each = [timed(partial(call, who))[0] for who in campaign.world.names()[:5]]
                    times[what][size] = median(each)
            who = campaign.world.names()[0]
            took, game = timed(partial(ops.start_game, folder / "town.yaml", who, **SOLO))
            times["start_game"][size] = took
            times["a solo situation"][size] = best_of(game.situation, 3)
    print_table("Operations, median of 5 people", times)


def operation_calls(campaign):
    world = campaign.world

    def saved(operation, *given):
        with campaign.action("timed") as table:
            operation(table, *given)

    return {
        "show": partial(ops.show, world),
        "beliefs": partial(ops.beliefs, world),
        "entries": lambda who: ops.entries(world, "character"),
        "entry": partial(ops.entry, world, "character"),
        "add_entry": lambda who: saved(ops.add_entry, "item", f"{who}'s hat", {"held_by": [who]}),
        "edit_entry": lambda who: saved(ops.edit_entry, "character", who, {"notes": "Tall."}),
        "set_trait": lambda who: saved(ops.set_trait, who, "charisma", 3),
        "census": lambda who: ops.census(world, "Townsfolk"),
        "support_history": lambda who: ops.support_history(world),
    }


def browser():
    from web import ServedTown, chromium, generated

    times = defaultdict(dict)
    with chromium() as opened:
        for size in SIZES:
            with ExitStack() as stack:
                town = ServedTown(stack, opened, generated(size, sizes_of(size)["factions"]))
                for number in range(5):
                    town.play(number)
            for what, each in town.times.items():
                times[what][size] = median(each)
    print_table("Browser, median of 5 clicks", times)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (commands, release, api, operations, browser)}
    for name in sys.argv[1:] or parts:
        parts[name]()
