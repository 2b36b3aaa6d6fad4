"""Click to answer in the browser: 500 characters and six players, beside 12 and none.

Each click is timed in the page, from the event until the frame that shows the answer is drawn.
The players' pages share this machine's cores, which at a table they would not.
"""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import yaml
from timing import SUASION, within

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from serving import LAPTOP, PHONE, chromium, serving, visit

ROUNDS, PLAYERS, TARGET = 12, 6, 2
PAUSE = 0.3
"""Seconds between clicks, which is quicker than any GM."""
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


class ServedTown:
    """A generated town with six players' characters, and the GM's page open on it."""

    def __init__(self, stack, browser, characters, factions, connected):
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sizes = f"--characters {characters} --factions {factions} --seed 1".split()
        made = subprocess.run([SUASION, "generate", *sizes], check=True, capture_output=True)
        world = yaml.safe_load(made.stdout)
        for sheet in world["characters"][:PLAYERS]:
            sheet["pc"] = True
        (folder / "town.yaml").write_text(yaml.safe_dump(world))
        names = [sheet["name"] for sheet in world["characters"]]
        self.party = names[:PLAYERS]
        links = stack.enter_context(serving(folder, "town.yaml", "--seed", 1)).links
        self.page = visit(browser.new_page(viewport=LAPTOP), links["GM"])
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


def main():
    with chromium() as browser, ExitStack() as stack:
        small = ServedTown(stack, browser, 12, 3, connected=0)
        large = ServedTown(stack, browser, 500, 12, connected=PLAYERS)
        for number in range(ROUNDS):
            small.play(number)
            large.play(number)
    print(f"Medians of {ROUNDS} clicks, with 500 characters and {PLAYERS} players connected")
    for what, times in large.times.items():
        within(what, median(times), "12 and none", median(small.times[what]), TARGET)


if __name__ == "__main__":
    main()
