"""A solo game in a terminal: its screens, and the words that can be typed at any of them."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from ...rules.errors import SuasionError
from ...rules.words import capital
from ...table import operations as ops
from ...table.engine.steps import Choice, Step
from ...table.operations import END, Intention, Line, SoloGame
from ..sheets import sheet_lines
from .lobby import pick
from .screen import QUIT, Quit, Row, Screen
from .seat import Answer, answer_to, event_lines, numbered, show_step, words_for

FRAME = 3
"""Lines of a screen that are not the menu's: the rule, the status and the prompt."""
PROSE = ("story", "speech", "heading", "lesson")


class SoloTerminal:
    def __init__(self, game: SoloGame, screen: Screen) -> None:
        self.game, self.screen = game, screen
        self.shown = {"roll": game.preferences.own_dice, "lesson": True, "choice": False}
        self.shown["why"] = game.preferences.reveal
        self.words = ops.script()
        self._last_style = ""
        self._wants_all = False
        self._is_watched = False
        """A bot is playing, so nobody is waited for."""

    def run(self) -> None:
        """Until the game ends. Leaving it raises `Quit`."""
        game = self.game
        self.tell(ops.opening_lines(game))
        while not game.ending:
            self._show()
            while not self._take(self.screen.ask(words=self._words())):
                pass
            self.tell(game.news())
        self.show_pages(ops.last_screen(game))

    def watch_bot(self, quietly: bool) -> None:
        game = self.game
        if quietly:
            ops.autoplay(game)
            return
        self._is_watched = True
        self.shown |= {"choice": True, "lesson": False}
        ops.autoplay(game, lambda: self.tell(game.news()))
        self.show_pages(ops.last_screen(game))

    def what_next(self, may_repeat: bool) -> str:
        """After the last screen: `again`, `same`, `on` or `other`."""
        rows: list[Row] = [
            ("again", "Another go", "new dice, and perhaps a different truth"),
            ("same", "The same evening over", "the same seed, knowing what you know now"),
        ] * may_repeat
        if self.game.save:
            rows.append(("on", "Live on here", "a campaign, in the world as you have left it"))
        rows += [("other", "Something else", ""), ("journal", "Keep a journal of this one", "")]
        while True:
            self.screen.make_room(len(rows) + 3)
            self.screen.gap()
            picked = pick(self.screen, [*rows, ("quit", "Quit", "")], verb="journal")
            if picked == "quit":
                raise Quit
            if not picked.startswith("journal"):
                return picked
            self._take(picked)

    def tell(self, lines: Iterable[Line]) -> None:
        self._last_style = "heading"
        for line in lines:
            if self.shown.get(line.style, True):
                # A heading stays with what comes under it.
                self._make_room(line.text + "\n\n" * (line.style == "heading"))
                # Prose is set in paragraphs; the rules' account runs on.
                if line.style in PROSE or self._last_style in PROSE:
                    self.screen.gap()
                self.screen.say(
                    f"> {line.text}" if line.style == "choice" else line.text, line.style
                )
                self._last_style = line.style

    def show_pages(self, sections: Iterable[ops.Section]) -> None:
        for section in sections:
            self.screen.gap()
            self.screen.say(section.title, "heading")
            for entry in section.entries:
                self._make_room(entry)
                self.screen.say(entry, "story" if section.is_prose else "entry")

    def _make_room(self, text: str) -> None:
        if not self._is_watched:
            self.screen.make_room(len(text) // self.screen.width + 2 * text.count("\n") + 4)

    def write_journal(self, path: Path) -> None:
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(ops.journal(self.game))
        except FileExistsError:
            raise SuasionError(f"{path} already exists. Choose another name.") from None
        except OSError as error:
            raise SuasionError(f"{path}: {error.strerror}. Choose another place.") from None
        self.screen.say(f"The journal is in {path}.", "aside")

    def _show(self) -> None:
        game, screen = self.game, self.screen
        if step := game.step:
            screen.make_room(len(step.options if isinstance(step, Choice) else ()) + 4)
            screen.bar(*game.status.parts, ruled=False)
            show_step(screen, step)
            return
        situation = game.situation()
        above = FRAME + sum(1 + len(each) // screen.width for each in situation.remarks)
        room = screen.height and not self._wants_all and screen.height - above
        lines = self._fitted(situation.intentions, room or None)
        self._wants_all = False
        screen.make_room(len(lines) + above - 1)
        screen.bar(*game.status.parts)
        for remark in situation.remarks:
            screen.say(remark)
        for text, style in lines:
            screen.line(text, style)

    def _fitted(self, menu: Sequence[Intention], room: int | None) -> list[tuple[str, str]]:
        """In full if there is room. If not, what has no odds is set close, and then the rest."""
        screen, full, brief = self.screen, menu_rows(menu), menu_rows(menu, is_brief=True)
        starts = [at for at, row in enumerate(full) if not row[0]]
        groups = [*map(slice, starts, [*starts[1:], None])]
        whole = [*screen.menu_lines(full), ("notes, sheet, why, undo, help, quit", "aside")]
        mixed = [
            line
            for at in groups
            for line in (
                screen.menu_lines(full[at]) if full[at][0][1] else screen.paired_lines(brief[at])
            )
        ]
        close = [line for line in screen.paired_lines(brief) if line[0]]
        more = [("look (for all the details), notes, sheet, why, undo, help, quit", "aside")]
        fits = (each for each in (whole, mixed + more) if room is None or len(each) <= room)
        return next(fits, close + more)

    def _words(self) -> list[str]:
        words = [*self.words.commands, *(f"help {topic}" for topic in self.words.lessons)]
        if step := self.game.step:
            return [*words, *words_for(step)]
        return [*words, *ops.completions(self.game)]

    def _take(self, typed: str) -> bool:
        """Act on a line. True if the screen should be shown anew."""
        verb, rest = ops.command_meant(typed)
        if verb in QUIT:
            raise Quit
        try:
            if verb in self.words.commands and verb != END:
                return self._command(verb, rest)
            if step := self.game.step:
                self.game.answer(self._answer(step, typed))
            elif typed.isdecimal():
                self.game.do(numbered(typed, self.game.situation().intentions).key)
            elif typed:
                return self._do_typed(typed)
            else:
                raise SuasionError("type a number from the menu, or help.")
        except SuasionError as error:
            first, *more = str(error).split("\n")
            self.screen.say(capital(first), "error")
            for line in more:
                self.screen.say(line, "entry")
            return False
        return True

    def _do_typed(self, typed: str) -> bool:
        """The menu is not shown again after the oracle, unless something has changed."""
        game = self.game
        before = game.situation()
        if read_back := ops.do_typed(game, typed):
            self.screen.say(read_back, "aside")
        if game.step or game.ending or game.situation() != before:
            return True
        self.tell(game.news())
        return False

    def _answer(self, step: Step, typed: str) -> Answer:
        if typed.partition(" ")[0].casefold() in ("go", "talk", END):
            raise SuasionError("this comes first. Answer it, or `undo` to back out of the move.")
        is_worded = isinstance(step, Choice) and typed and not typed.isdecimal()
        return typed if is_worded else answer_to(step, typed)

    def _command(self, verb: str, rest: str) -> bool:
        game, screen = self.game, self.screen
        match verb:
            case "look":
                self._wants_all = True
                return True
            case "undo":
                if not game.undo():
                    raise SuasionError("there is nothing to take back.")
                screen.say("Taken back.", "aside")
                return True
            case "notes":
                self.show_pages(ops.notebook(game))
            case "sheet":
                for line in sheet_lines(game.stage.shown, rest or game.player, screen.width):
                    screen.line(line)
            case "why" | "rolls":
                self._look_back(verb)
            case "journal":
                self.write_journal(Path(os.path.expanduser(rest or f"journal-{game.seed}.md")))
                return False
            case "detail":
                game.preferences.detail = not game.preferences.detail
                screen.say(f"Detail is {'on' if game.preferences.detail else 'off'}.", "aside")
            case "dice" | "hints":
                style = "roll" if verb == "dice" else "lesson"
                self.shown[style] = not self.shown[style]
                screen.say(f"{verb.title()} are {'on' if self.shown[style] else 'off'}.", "aside")
            case _:
                self._help(rest)
        screen.say("`look` shows the menu again.", "aside")
        return False

    def _look_back(self, verb: str) -> None:
        game = self.game
        rolls = (event_lines(each, game.reworded(each)) for each in ops.latest_rolls(game))
        found = ops.latest_reasons(game) if verb == "why" else [t for of in rolls for t, _ in of]
        nothing = f"The last move had no {'reasons' if verb == 'why' else verb} to show."
        for text in found or [nothing]:
            self.screen.say(text, "entry")

    def _help(self, topic: str) -> None:
        if topic:
            self.screen.say(ops.lesson_on(topic), "lesson")
            return
        verbs = ops.typed_verbs(self.game)
        rows = self.words.commands | ({"talk NAME": "go and see anyone"} | verbs if verbs else {})
        self.screen.say(
            "Type a number, a word that only one line has, or a sentence. Tab completes words. "
            "`help typing` has the moves that menus leave out."
        )
        self.screen.menu([(" ", verb, does) for verb, does in rows.items()])
        self.screen.say(f"Topics: {', '.join(self.words.lessons)}.")


def menu_rows(intentions: Iterable[Intention], is_brief: bool = False) -> list[Row]:
    rows: list[Row] = []
    heading = None
    for number, intention in enumerate(intentions, 1):
        if intention.heading != heading:
            heading = intention.heading
            rows.append(("", heading, ""))
        label, hint = intention.label, intention.hint
        if is_brief and intention.kind == "go":
            label, hint = intention.key.removeprefix("go "), intention.note
        elif is_brief and intention.kind != "evening":
            hint = intention.band
        rows.append((str(number), label, hint))
    return rows
