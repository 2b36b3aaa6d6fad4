"""Click to answer in the browser.

    web.py           500 characters and six players, beside 12 and none
    web.py CHECKOUT  beside an earlier version, at 12 and at 1,000 characters (on Linux)

Each click is timed in the page, from the event until the frame that shows the answer is drawn.
The players' pages share this machine's cores, which at a table they would not. Beside an earlier
version, the CPU time of the server and of the page is given too, since other work skews it less.
It runs until the next click, so it has whatever is done after the answer as well.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from unittest.mock import patch

import yaml
from timing import within

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from serving import LAPTOP, PHONE, chromium, serving, visit

ROUNDS, PLAYERS, TARGET = 12, 6, 2
PAUSE = 0.3
"""Seconds between clicks, which is quicker than any GM."""
IDLE = 0.002
"""A server that uses fewer CPU seconds than this in half a pause is at rest."""
CLICK = """([control, answer]) => new Promise((resolve) => {
    const before = document.querySelector(answer), start = performance.now();
    const observer = new MutationObserver(() => {
        if ([before, null].includes(document.querySelector(answer))) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000)));
    });
    observer.observe(document.body, {childList: true, subtree: true});
    document.querySelector(control).dispatchEvent(new MouseEvent("click", {bubbles: true}));
})"""


def generated(characters, factions):
    sizes = f"--characters {characters} --factions {factions} --seed 1".split()
    command = [sys.executable, "-m", "suasion", "generate", *sizes]
    return yaml.safe_load(subprocess.run(command, check=True, capture_output=True).stdout)


class ServedTown:
    """A generated town with six players' characters, and the GM's page open on it."""

    def __init__(self, stack, browser, world, connected=0):
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for sheet in world["characters"][:PLAYERS]:
            sheet["pc"] = True
        (folder / "town.yaml").write_text(yaml.safe_dump(world))
        names = [sheet["name"] for sheet in world["characters"]]
        self.party = names[:PLAYERS]
        self.server = stack.enter_context(serving(folder, "town.yaml", "--seed", 1))
        links = self.server.links
        self.page = visit(stack.enter_context(browser.new_page(viewport=LAPTOP)), links["GM"])
        self.page.wait_for_selector(".graph .node")
        drawn = self.page.locator(".node").evaluate_all("(all) => all.map((n) => n.ariaLabel)")
        self.others = [name for name in names[PLAYERS:] if name in drawn]
        for name in self.party[:connected]:
            visit(browser.new_page(viewport=PHONE), links[name])
        self.times = defaultdict(list)

    def click(self, what, control, answer):
        self.page.wait_for_selector(control)
        time.sleep(PAUSE)
        self.times[what].append(self.page.evaluate(CLICK, [control, answer]))

    def play(self, number):
        """An NPC leans on a player's character, with the whole party looking on."""
        npc = self.others[(number + number // PLAYERS) % PLAYERS]
        for what, name, answer in [
            ("open a sheet", npc, ".sheet"),
            ("a pair's reaction and approaches", self.party[number % PLAYERS], ".way"),
        ]:
            self.click(what, f'.graph [aria-label="{name}"]', answer)
        self.page.get_by_label("The party looks on").check()
        self.click("roll a reaction", "[aria-label=Reaction] .main", ".side .verdict")
        self.click("start a scene", "[data-way=debate]:enabled", ".turn header")
        self.click("take a step", ".turn .option, .turn form button", ".turn header")
        self.page.locator(".turn header button").last.click()


class MeteredTown(ServedTown):
    def __init__(self, *args):
        super().__init__(*args)
        self.meter = self.page.context.new_cdp_session(self.page)
        self.meter.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.used = {"server": defaultdict(list), "page": defaultdict(list)}

    def at_rest(self):
        """The CPU seconds of each, once the server has stopped working."""
        last, stat = -1, Path(f"/proc/{self.server.pid}/schedstat")
        while (server := int(stat.read_text().split()[0]) / 1e9) > last + IDLE:
            last = server
            time.sleep(PAUSE / 2)
        metrics = self.meter.send("Performance.getMetrics")["metrics"]
        page = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
        return {"server": server, "page": page}

    def click(self, what, control, answer):
        self.page.wait_for_selector(control)
        before = self.at_rest()
        self.times[what].append(self.page.evaluate(CLICK, [control, answer]))
        for part, after in self.at_rest().items():
            self.used[part][what].append(after - before[part])


def play_in_turn(*towns):
    for number in range(ROUNDS):
        for town in towns:
            town.play(number)


def by_size(browser):
    with ExitStack() as stack:
        small = ServedTown(stack, browser, generated(12, 3))
        large = ServedTown(stack, browser, generated(500, 12), connected=PLAYERS)
        play_in_turn(small, large)
    print(f"Medians of {ROUNDS} clicks, with 500 characters and {PLAYERS} players connected")
    for what, times in large.times.items():
        within(what, median(times), "12 and none", median(small.times[what]), TARGET)


def by_version(browser, checkout, characters, factions):
    """Both serve the same town, which the earlier one generates."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        Path(folder, "suasion").symlink_to(checkout)
        with patch.dict(os.environ, PYTHONPATH=folder):
            world = generated(characters, factions)
            then = MeteredTown(stack, browser, world)
        now = MeteredTown(stack, browser, world)
        now.others = then.others = [name for name in now.others if name in then.others]
        play_in_turn(then, now)
    print(f"Medians of {ROUNDS} clicks, with {characters:,} characters")
    for what, times in now.times.items():
        within(what, median(times), "earlier", median(then.times[what]), 1)
        for part in now.used:
            ours, theirs = (median(town.used[part][what]) for town in (now, then))
            within(f"  CPU of the {part}", ours, "earlier", theirs)


if __name__ == "__main__":
    with chromium() as opened:
        if sys.argv[1:]:
            by_version(opened, Path(sys.argv[1]).resolve(), 12, 3)
            by_version(opened, Path(sys.argv[1]).resolve(), 1000, 12)
        else:
            by_size(opened)
