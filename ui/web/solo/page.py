"""A solo game in the browser. All that the game gives is already only what its player knows."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from attrs import asdict
from nicegui import ui

from ....rules.errors import SuasionError
from ....table import operations as ops
from ....table.operations import END, Line, Situation, SoloGame, Status
from ...terminal.screen import LONGEST_ANSWER, QUIT
from ...terminal.seat import event_lines, numbered
from ..parts import Fields, Panel, button, field, form, menu, tabs, tag
from ..scene import Feed, draw_option, draw_step
from ..sheet import Vitals, draw_card, draw_vitals
from . import reading
from .reading import LINES_A_PAGE
from .shelf import Shelf

TABS = ("Story", "Notes", "Sheets", "Journal", "Help")
EXAMPLE = "what you do, or a question"
UNKEPT = ("roll", "why", "lesson")
LOOKING = 0.3
"""Seconds between looks for what another tab or a program has done."""


class SoloPage:
    def __init__(self, solo: ops.Solo) -> None:
        self.solo, self.shelf = solo, Shelf(solo)
        self.shows = {"dice": False, "hints": True}
        self._game: SoloGame | None = None
        self._drawn = solo.moment
        self._transcript = ops.Transcript()
        self._typings = 0
        """How many lines have been taken. Each empties the field."""
        self._turn_to("Story")
        with tag("div.page.player.solo") as self.page:
            self.heading = Panel("header.top")
            with tag("div.body"):
                with tag("div.now") as self.now:
                    self.feed = Feed(reading.draw_line, "The story")
                self.body = Panel("div.stack")
            self.turn = Panel("section.turn", aria_label="Your move")
            self.nav = Panel("nav.tabs", aria_label="Screens")
        ui.timer(LOOKING, self._keep_up)

    def _keep_up(self) -> None:
        if self.solo.moment != self._drawn:
            self.draw()

    def draw(self) -> None:
        game, moment = self.solo.game, self.solo.moment
        if game is not self._game:
            self._turn_to("Story")
        self._game, self._drawn = game, moment
        self.page.visible, self.shelf.panel.element.visible = bool(game), not game
        if not game:
            self.turn.hide()
            self.shelf.show()
            return
        self.shelf.panel.hide()
        self.heading.show(self._draw_heading, game, game.status)
        self.nav.show(tabs, TABS, self.current, self._turn_to)
        self.now.visible = self.current == "Story"
        self.body.element.visible = not self.now.visible
        self._show_tab(game)
        if game.ending:
            self.turn.show(self._draw_ending, game, as_of=moment)
        elif game.step:
            self.turn.show(self._draw_step, game, as_of=moment)
        else:
            self.turn.show(self._draw_menu, game, game.situation(), as_of=(moment, self._typings))

    def _turn_to(self, tab: str, about: str = "", leaf: int = 0) -> None:
        self.current, self.about, self.leaf = tab, about, leaf
        self.asides: tuple[object, list[Line]] = (None, [])
        """Said after the story, until the game moves on."""

    def _show_tab(self, game: SoloGame) -> None:
        match self.current:
            case "Story":
                shown = self._styles_shown(game)
                lines = [each for each in self._transcript.of(game) if shown.get(each.style, True)]
                # The oldest go a page at a time, so that most moves only add to the feed.
                start = max(0, len(lines) // LINES_A_PAGE - 1) * LINES_A_PAGE
                cut = [Line("What came before is in the Journal.", "aside")] * bool(start)
                asides = self.asides[1] if self.asides[0] == self._drawn else []
                self.feed.show([*cut, *lines[start:], *asides])
            case "Notes":
                self.body.show(reading.draw_sections, ops.notebook(game))
            case "Sheets":
                card = ops.show(game.stage.shown, self.about or game.player)
                self.body.show(self._draw_sheet, ops.people_met(game), card)
            case "Journal":
                told = [each for each in self._transcript.of(game) if each.style not in UNKEPT]
                self.body.show(self._draw_journal, game, told, self.leaf)
            case _:
                self.body.show(self._draw_help, game, self.about, as_of=self._switches(game))

    def _styles_shown(self, game: SoloGame) -> dict[str, bool]:
        on = self._switches(game)
        rolls = on["dice"] or on["own_dice"]
        return {"roll": rolls, "why": on["reveal"], "lesson": on["hints"]}

    def _switches(self, game: SoloGame) -> dict[str, bool]:
        return self.shows | asdict(game.preferences)

    def _switch(self, game: SoloGame, name: str, is_on: bool) -> None:
        if name in self.shows:
            self.shows[name] = is_on
        else:
            setattr(game.preferences, name, is_on)

    def _fresh(self, act: Callable[..., object], *given: Any) -> Callable[..., None]:
        """An act that is refused once the game is no longer as this page shows it."""

        def guarded(*more: Any) -> None:
            if self.solo.moment != self._drawn:
                raise SuasionError("the game has moved on in another tab. This is how it stands.")
            self._turn_to("Story")
            act(*given, *more)

        return guarded

    def _draw_heading(self, game: SoloGame, status: Status) -> None:
        where, left, _ = status.parts
        with tag("h1", where):
            tag("small", left)
        with tag("div.vitals"):
            willpower = status.willpower, status.most_willpower
            draw_vitals(Vitals(willpower, (status.dominance, status.most_dominance)))
        with tag("div"):
            button("Undo", self._fresh(self._command, game, "undo"), "quiet")
            button("Leave", self._fresh(self.solo.take_up, None), "quiet", title="It is saved")

    def _draw_sheet(self, people: list[str], card: ops.Card) -> None:
        with form(lambda typed: self._turn_to("Sheets", typed["who"]), "row", on="change"):
            menu("What you know of", "who", dict.fromkeys([*people, card.name]).keys(), card.name)
        with tag("section.card"):
            draw_card(card)

    def _draw_journal(self, game: SoloGame, lines: list[Line], leaf: int) -> None:
        with tag("header"):
            tag("h2", f"Page {leaf + 1} of {-(-len(lines) // LINES_A_PAGE) or 1}")
            button("Download", partial(_download, game))
        reading.draw_page(lines, leaf, partial(self._turn_to, "Journal", ""))

    def _draw_help(self, game: SoloGame, asked: str) -> None:
        def switch(ticked: Fields) -> None:
            for name in reading.SWITCHES:
                self._switch(game, name, name in ticked)

        if not asked:
            reading.draw_switches(self._switches(game), switch)
        reading.draw_help(ops.typed_verbs(game), asked)

    def _draw_step(self, game: SoloGame) -> None:
        if step := game.step:
            draw_step(step, self._fresh(game.answer), advised=True)
        for topic, text in ops.lessons_now(game).items():
            reading.draw_topic(f"About {topic}", text)
        with tag("div.row"):
            self._draw_looking_back(game)

    def _draw_looking_back(self, game: SoloGame) -> None:
        for label, verb in (("Why?", "why"), ("Rolls", "rolls")):
            button(label, self._fresh(self._command, game, verb), "quiet")

    def _draw_menu(self, game: SoloGame, situation: Situation) -> None:
        for remark in situation.remarks:
            tag("p.aside", remark)
        listed = enumerate(situation.intentions, 1)
        for heading, group in groupby(listed, lambda each: each[1].heading):
            if heading:
                tag("h3", heading)
            with tag("div.options"):
                for number, each in group:
                    hint = ", ".join(filter(None, map(str.strip, each.hint.split("  "))))
                    draw_option(number, each.label, hint, self._fresh(game.do, each.key))
        with tag("div.row"):
            self._draw_looking_back(game)
            with tag("details.ending"):
                tag("summary", "End the campaign" if game.saga else "End it here")
                button("Yes, see how it comes out", self._fresh(game.do, END))
        with form(self._fresh(self._take, game), "row.typing"):
            field("Or type", "command", placeholder=EXAMPLE, required=True, data_typing=True)
            tag("button", "Do it")

    def _take(self, game: SoloGame, sent: Fields) -> None:
        """All that the terminal takes."""
        typed = sent["command"][:LONGEST_ANSWER]
        verb, rest = ops.command_meant(typed)
        if verb in QUIT:
            self.solo.take_up(None)
        elif verb in ops.script().commands and verb != END:
            self._command(game, verb, rest)
        elif typed.isdecimal():
            game.do(numbered(typed, game.situation().intentions).key)
        elif read_back := ops.do_typed(game, typed):
            self._say(f"Taken as: {read_back}")
        self._typings += 1

    def _command(self, game: SoloGame, verb: str, rest: str = "") -> None:
        match verb:
            case "undo":
                if not game.undo():
                    raise SuasionError("there is nothing to take back.")
            case "notes":
                self._turn_to("Notes")
            case "sheet":
                self._turn_to("Sheets", ops.show(game.stage.shown, rest or game.player).name)
            case "why":
                self._say(*ops.latest_reasons(game) or ["The last move had no reasons to show."])
            case "rolls":
                rolls = (event_lines(each, game.reworded(each)) for each in ops.latest_rolls(game))
                self._say(*[text for of in rolls for text, _ in of] or ["Nothing was rolled."])
            case "journal":
                _download(game)
            case "dice" | "hints" | "detail":
                self._switch(game, verb, is_on := not self._switches(game)[verb])
                self._say(f"{reading.SWITCHES[verb]}: {'on' if is_on else 'off'}.")
            case "help":
                self._turn_to("Help", rest and ops.lesson_on(rest))

    def _say(self, *texts: str) -> None:
        self.asides = self.solo.moment, [Line(text, "answer") for text in texts]

    def _draw_ending(self, game: SoloGame) -> None:
        solo = self.solo
        reading.draw_sections(ops.last_screen(game))
        with tag("div.row"):
            button("Another game", self._fresh(solo.take_up, None), "main")
            if again := solo.again:
                button("Another go", self._fresh(partial(again, seed=None)), title="New dice")
                button("The same over", self._fresh(partial(again, seed=game.seed)))
            if game.save:
                level = game.stage.sitting.level
                on = partial(solo.start, str(game.save.path), level=level, endless=True)
                button("Live on here", self._fresh(on))
            button("Keep a journal", partial(_download, game))


def _download(game: SoloGame) -> None:
    ui.download.content(ops.journal(game), f"journal-{game.seed}.md")
