"""A real server and a real Chromium, for the tests, the benchmark and the screenshot."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from attrs import frozen

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 800}
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
WATCHED = """
import sys
from suasion.cli import main

def tell(event, args):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print("The server reached out:", event, args, file=sys.stderr)

sys.addaudithook(tell)
main()
"""
TAKE = """(control) => new Promise((resolve, reject) => {
    const watch = new MutationObserver(() => control.isConnected || resolve(watch.disconnect()));
    watch.observe(document.body, {childList: true, subtree: true});
    setTimeout(() => reject(`no answer to ${control.textContent}`), 30000);
    control.click();
})"""
BROKEN_WORDS = r"""() => {
    const all = [...document.querySelectorAll("body *")];
    const sizes = all.map((each) => parseFloat(getComputedStyle(each).fontSize));
    all.forEach((each, at) => (each.style.fontSize = `${sizes[at] * 1.75}px`));
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    for (const range = new Range(); texts.nextNode(); ) {
        if (texts.currentNode.parentElement.closest("[aria-hidden=true]")) continue;
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/\w+/g)) {
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            const [first, second] = range.getClientRects();
            if (second || first?.right > innerWidth) broken.push(word);
        }
    }
    all.forEach((each) => (each.style.fontSize = ""));
    return broken;
}"""
NEXT = """() => document.querySelector(".people .turn :is([title^=Until], .option, form button)")"""


@frozen
class Server:
    links: dict[str, str]
    said: str
    errors: Path
    pid: int

    @property
    def address(self):
        return self.links["Solo play"].rsplit("/", 2)[0]


@contextmanager
def serving(folder, *args):
    """`suasion serve` on a free port, with the user's data kept in `folder`."""
    errors = Path(folder, "errors.txt")
    with errors.open("w") as stderr:
        process = subprocess.Popen(
            [sys.executable, "-c", WATCHED, "serve", "--port", "0", *map(str, args)],
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
            cwd=folder,
            env=os.environ | {"XDG_DATA_HOME": str(folder)},
        )
    try:
        said = ""
        while "Ctrl-C" not in said:
            line = process.stdout.readline()
            assert line, errors.read_text()
            said += line
        links = dict(re.findall(r"(?m)^(.+?) +(http\S+)$", said))
        yield Server(links, said, errors, process.pid)
    finally:
        process.send_signal(signal.SIGINT)
        try:
            process.communicate(timeout=20)
        finally:
            process.kill()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


def visit(page, link, tab="People", pause=0):
    """A script taps faster than any person, so without a `pause` no tap is taken for a double."""
    page.add_init_script(f"window.tapPause = {json.dumps(pause)}")
    page.goto(link if "?" in link or not tab else f"{link}?tab={tab}")
    page.wait_for_function("() => window.did_handshake")
    return page


def find(page, name):
    page.get_by_label("Find anyone").fill(name)
    page.keyboard.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def fill_in(page, act, label, /, **typed):
    """Choose something to do at the table, which has a field of this label."""
    page.locator("select[name=doing]").select_option(act)
    page.get_by_label(label, exact=True).first.wait_for()
    for name, text in typed.items():
        page.locator(f".today [name={name}]").first.fill(text)


def pair(page, actor, target):
    for name in (actor, target):
        button(page.locator(".graph"), name).click()


def start(page, way):
    page.locator(f"[data-way={way}]").first.click()
    page.locator(".stage .turn header").wait_for()


def take(control):
    """Click, and wait until the server has answered by drawing that part again."""
    control.evaluate(f"(control) => ({TAKE})(control)")


def press_on(page):
    """The GM takes every suggestion, and a player's first option."""
    page.evaluate(f"() => ({TAKE})(({NEXT})())")


def play_out(page):
    page.evaluate(f"async () => {{ for (let next; (next = ({NEXT})()); ) await ({TAKE})(next) }}")


def titles(campaign):
    campaign.refresh()
    return [entry.title for entry in campaign.log()]


def fits(page):
    return page.evaluate(
        "[document.documentElement, ...document.querySelectorAll('.body')]"
        ".every((each) => each.scrollWidth <= each.clientWidth)"
    )


def broken_words(page):
    """Those that large text would split, or push off the side."""
    return page.evaluate(BROKEN_WORDS)
