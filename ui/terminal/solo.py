"""A solo game in a terminal: its screens, and the words that can be typed at any of them."""

import os
from collections.abc import Iterable
from pathlib import Path

from ...npcs.sheets.phrase import Quote
from ...rules.errors import SuasionError, unknown
from ...rules.words import folded
from ...table.engine.steps import Choice, Step
from ...table.operations import autoplay
from ...table.solo import pages
from ...table.solo.evening import Evening
from ...table.solo.free import FreePlay
from ...table.solo.game import END, SoloGame
from ...table.solo.menu import Intention
from ...table.solo.prose import Line, script
from ..sheets import sheet_lines
from .lobby import pick
from .screen import Quit, Row, Screen
from .seat import QUIT, Answer, answer_to, event_lines, numbered, show_step, words_for

COMMANDS = {
    "notes": "what you are after, what you have, and all that you have learned",
    "sheet": "your character, or with a name, what you know of theirs",
    "why": "others' reasons for what they just did, with what they nearly did instead",
    "rolls": "the dice behind what just happened",
    "undo": "take back the last move; the same move will meet the same dice",
    "look": "show the menu again",
    "journal": "write the evening so far to a Markdown file, named or not",
    "dice": "switch: show every roll",
    "detail": "switch: be asked about every Ability, item and point of Willpower",
    "hints": "switch: explain each rule as it comes up",
    "help": "this list, or with a topic, that rule",
    "end": "stop here, and see how it comes out",
    "quit": "leave; the game is saved, even in the middle of a scene",
}
ALIASES = {"leads": "notes", "notebook": "notes", "n": "notes", "?": "help", "l": "look"}
RECAP = 3
PROSE = ("story", "speech", "heading", "lesson")


class SoloTerminal:
    def __init__(self, game: SoloGame, screen: Screen) -> None:
        self.game, self.screen = game, screen
        self.shown = {"roll": game.preferences.own_dice, "lesson": True, "choice": False}
        self._last_style = ""
        self._is_watched = False
        """A bot is playing, so nobody is waited for."""

    def run(self) -> None:
        """Until the game ends. Leaving it raises `Quit`."""
        game = self.game
        news = game.news()
        title = [Line(text, "heading") for text in [game.table.world.setting.title] if text]
        is_resumed = game.stage.sitting.moves or not news
        self.tell([*title, *(self._recap(len(news)) if is_resumed else ()), *news])
        while not game.ending:
            self._show()
            while not self._take(self.screen.ask(words=self._words())):
                pass
            self.tell(game.news())
        self.show_pages(pages.last_screen(game))

    def _recap(self, still_to_tell: int) -> list[Line]:
        """What the player is here for, and the last few things that were said."""
        game, story = self.game, self.game.story()
        objective = game.mode.objective if isinstance(game.mode, Evening) else {}
        told = story[: max(0, len(story) - still_to_tell)]
        arrived = max((n for n, line in enumerate(told) if line.style == "heading"), default=-1)
        last = [line for line in told[arrived + 1 :] if line.style in ("story", "speech", "note")]
        return [
            Line(game.stage.say("resumed", name=Quote(game.player), **objective), "story"),
            *[Line("Where you left off:", "heading")] * bool(last),
            *last[-RECAP:],
        ]

    def watch_bot(self, quietly: bool) -> None:
        game = self.game
        if quietly:
            autoplay(game)
            return
        self._is_watched = True
        self.shown |= {"choice": True, "lesson": False}
        autoplay(game, lambda: self.tell(game.news()))
        self.show_pages(pages.last_screen(game))

    def what_next(self, may_repeat: bool) -> str:
        """After the last screen: `again`, `same` or `other`."""
        rows: list[Row] = [
            ("again", "Another go", "new dice, and perhaps a different truth"),
            ("same", "The same evening over", "the same seed, knowing what you know now"),
        ] * may_repeat
        rows += [("other", "Something else", ""), ("journal", "Keep a journal of this one", "")]
        while True:
            self.screen.make_room(len(rows) + 3)
            self.screen.gap()
            picked = pick(self.screen, [*rows, ("quit", "Quit", "")], default="quit")
            if picked == "quit":
                raise Quit
            if picked != "journal":
                return picked
            self._take("journal")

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

    def show_pages(self, sections: Iterable[pages.Section]) -> None:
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
                file.write(pages.journal(self.game))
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
        rows = menu_rows(situation.intentions)
        headings = sum(1 + bool(label) for key, label, _ in rows if not key)
        screen.make_room(len(situation.intentions) + headings + len(situation.remarks) + 4)
        screen.bar(*game.status.parts)
        for remark in situation.remarks:
            screen.say(remark)
        screen.menu(rows)
        screen.say("notes, sheet, why, undo, help, quit", "aside")

    def _words(self) -> list[str]:
        game = self.game
        words = [*COMMANDS, *(f"help {topic}" for topic in script().lessons)]
        if step := game.step:
            return [*words, *words_for(step)]
        names = [game.stage.name_of(name) for name in game.stage.known.names()]
        words += [f"sheet {name}" for name in names if game.table.world.is_character(name)]
        if isinstance(game.mode, FreePlay):
            words += [*script().verbs, *(f"talk {name}" for name in names)]
        return [*words, *(each.key for each in game.situation().intentions)]

    def _take(self, typed: str) -> bool:
        """Act on a line. True if the screen should be shown anew."""
        verb, _, rest = typed.partition(" ")
        verb = ALIASES.get(verb.casefold(), verb.casefold())
        if verb in QUIT:
            raise Quit
        try:
            if verb in COMMANDS and verb != END:
                return self._command(verb, rest)
            if step := self.game.step:
                self.game.answer(self._answer(step, typed))
            elif typed.isdecimal():
                intentions = self.game.situation().intentions
                self.game.do(intentions[numbered(typed, intentions)].key)
            elif typed:
                self.game.do(typed)
            else:
                raise SuasionError("type a number from the menu, or help.")
        except SuasionError as error:
            self.screen.say(str(error)[:1].upper() + str(error)[1:], "error")
            return False
        return True

    def _answer(self, step: Step, typed: str) -> Answer:
        if typed.partition(" ")[0].casefold() in ("go", "talk", END):
            raise SuasionError("this comes first. Answer it, or `undo` to back out of the move.")
        is_worded = isinstance(step, Choice) and typed and not typed.isdecimal()
        return typed if is_worded else answer_to(step, typed)

    def _command(self, verb: str, rest: str) -> bool:
        game, screen = self.game, self.screen
        match verb:
            case "look":
                return True
            case "undo":
                if not game.undo():
                    raise SuasionError("there is nothing to take back.")
                screen.say("Taken back.", "aside")
                return True
            case "notes":
                self.show_pages(pages.notebook(game))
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
        """The reasons, or the rolls, of the latest move."""
        game, events = self.game, self.game.witnessed()
        start = max((n for n, event in enumerate(events) if event.kind == "choice"), default=0)
        found = []
        for event in events[start:]:
            if verb == "rolls" and event.kind == "roll":
                found += [text for text, _ in event_lines(event, game.reworded(event))]
            elif verb == "why" and event.why and event.actor != game.player:
                said = f"{game.reworded(event)} Why: {event.why}"
                found += [said] * (said not in found)
        if verb == "why" and isinstance(step := game.step, Choice) and str(step.advice.why):
            labels = {option.key: option.label for option in step.options}
            starred = labels.get(step.advice.move, step.advice.move)
            found.append(f'The star is on "{starred}". {step.advice.why}')
        for text in found or [
            f"The last move had no {'reasons' if verb == 'why' else verb} to show."
        ]:
            self.screen.say(text, "entry")

    def _help(self, topic: str) -> None:
        lessons = script().lessons
        if topic:
            word = folded(topic)
            # A term with no lesson of its own, such as soak, is in the first that speaks of it.
            about = (name for name, lesson in lessons.items() if word in folded(lesson.text))
            if not (name := word if word in lessons else next(about, "")):
                raise unknown("topic", topic, lessons)
            self.screen.say(lessons[name].text, "lesson")
            return
        rows = dict(COMMANDS)
        if isinstance(self.game.mode, FreePlay):
            rows["talk NAME"] = "go and see anyone"
            rows |= {f"{verb} {what}": does for verb, (what, does) in script().verbs.items()}
        self.screen.say(
            "Type a number, or any word that only one line has. Tab completes words. "
            "`help typing` has the moves that menus leave out."
        )
        self.screen.menu([(" ", verb, does) for verb, does in rows.items()])
        self.screen.say(f"Topics: {', '.join(lessons)}.")


def menu_rows(intentions: Iterable[Intention]) -> list[Row]:
    rows: list[Row] = []
    heading = None
    for number, intention in enumerate(intentions, 1):
        if intention.heading != heading:
            heading = intention.heading
            rows.append(("", heading, ""))
        rows.append((str(number), intention.label, intention.hint))
    return rows
