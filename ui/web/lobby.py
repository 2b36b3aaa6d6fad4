"""The owner's page: the campaigns that there are, and the ways to start another."""

import asyncio
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from pathlib import Path

from nicegui import background_tasks, ui

from ...rules.errors import SuasionError
from ...rules.words import capital, counted
from ...table import operations as ops
from .dropping import Drop, Report
from .gate import LARGEST_CAMPAIGN
from .gm.links import revoke_own
from .parts import Fields, Panel, button, field, form, menu, say, tag
from .served import Guest, Served

A_PAGE = 8


class Lobby:
    def __init__(self, served: Served) -> None:
        self.served, self.client = served, ui.context.client
        self.listed: list[ops.Listing] | None = None
        self.most, self.is_starting = A_PAGE, False
        with tag("main.stack.lobby"):
            with tag("header"):
                tag("h1", "Your campaigns")
                tag("a", "Solo play", href=self.served.nearby(Guest("solo")))
            self.list = Panel("div.campaigns")
            tag("h2", "Start another")
            self.progress = Panel("div", role="status")
            self._draw_starts()
            with tag("div.row"):
                tag("p.aside", "This page's link opens every campaign. Keep it to yourself.")
                renew = partial(revoke_own, served, Guest("owner"))
                button("Revoke", renew, "quiet", title="Shut this link, and make a new one")
        self.client.on_connect(self._look)

    def draw(self) -> None:
        self.list.show(self._draw_list, self.listed, self.most)
        if self.is_starting:
            self.progress.show(lambda: tag("progress", aria_label="Starting"))
        else:
            self.progress.hide()

    async def _look(self) -> None:
        self.listed = await asyncio.to_thread(ops.your_campaigns)
        self.draw()

    def _draw_list(self, listed: list[ops.Listing] | None, most: int) -> None:
        if not listed:
            tag("p.aside", "Looking\N{HORIZONTAL ELLIPSIS}" if listed is None else "None yet.")
            return
        for each in listed[:most]:
            if each.trouble:
                with tag("section.card", aria_label=each.title):
                    tag("b", each.title)
                    tag("p.aside", each.trouble if each.changed else f"{each.path}: {each.trouble}")
                    if not each.changed:
                        button("Forget it", partial(self._forget, each), "quiet")
                continue
            with button("", partial(self._enter, each.path), "option"):
                tag("b", each.title)
                tag("span.hint", _standing(each))
                tag("span.hint.path", each.path)
        if older := listed[most:]:
            button(f"Show {len(older)} more", partial(setattr, self, "most", len(listed)), "quiet")

    def _draw_starts(self) -> None:
        ready, empty = (partial(self._start, op) for op in (ops.start_from_world, ops.start_empty))
        with tag("section.card", aria_label="Ready"), form(ready, "row"):
            menu("A ready world", "world", ops.bundled_worlds(), "town")
            tag("button.main", "Start")
        with tag("section.card", aria_label="Empty"), form(empty, "row"):
            field("An empty world", "title", placeholder="Its title", required=True)
            tag("button", "Start")
        with tag("section.card", aria_label="Made up"), form(self._generate, "row"):
            field("A made-up town", "title", placeholder="Its title")
            field("People", "characters", 24, type="number", min=0, required=True)
            field("Factions", "factions", 4, type="number", min=0, required=True)
            tag("button", "Start")
        kinds = " ".join(sorted({".campaign", ".yaml", *ops.importers()}))
        label = "Or drop a world file, a campaign, a roster or character files"
        Drop(label, kinds, LARGEST_CAMPAIGN, self._read)

    def _generate(self, typed: Fields) -> None:
        try:
            sizes = {key: int(typed[key]) for key in ("characters", "factions")}
        except ValueError:
            raise SuasionError("give whole numbers of people and factions.") from None
        self._start(ops.start_generated, typed | sizes)

    def _start(self, start: Callable[..., Path], typed: Mapping[str, object]) -> None:
        async def work() -> None:
            with self.client:
                try:
                    self._enter(await asyncio.to_thread(start, **typed, seed=self.served.seed))
                except SuasionError as error:
                    say(capital(error), "refusal")
                    self.is_starting = False
                    self.draw()

        # It stays set until the browser has left, so that a second tap starts nothing.
        if not self.is_starting:
            self.is_starting = True
            background_tasks.create(work())

    async def _read(self, files: list[Path]) -> Report:
        path, remarks = await asyncio.to_thread(ops.start_from_files, files, seed=self.served.seed)
        if not remarks:
            self._enter(path)
        await self._look()
        return "It is started, and is first in the list above.", remarks

    def _enter(self, path: str | Path) -> None:
        ui.navigate.to(self.served.nearby(Guest("gm", session=self.served.open(path))))

    def _forget(self, gone: ops.Listing) -> None:
        ops.forget_campaign(gone.path)
        self.listed = [each for each in self.listed or () if each != gone]


def _standing(each: ops.Listing) -> str:
    played = f"day {each.day}, {counted(each.actions, 'action')}" if each.actions else "not begun"
    when = f"{datetime.fromtimestamp(each.changed):%Y-%m-%d %H:%M}"
    parts = [capital(played), counted(each.characters, "character"), ", ".join(each.party), when]
    return " \N{MIDDLE DOT} ".join(filter(None, parts))
