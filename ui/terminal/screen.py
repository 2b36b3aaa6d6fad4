"""Text in and out. The same words reach a terminal, a terminal without color, and a pipe."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from textwrap import wrap
from typing import Any, TypeVar

import click

from ...rules.errors import SuasionError, printable
from ...rules.words import capital

T = TypeVar("T")
QUIT = ("quit", "exit", "q")
WIDEST = 80
NARROWEST = 40
LONGEST_ANSWER = 500
MORE = "[Enter for more] "
STYLES: dict[str, dict[str, Any]] = {
    "heading": {"bold": True},
    "choice": {"bold": True},
    "speech": {"fg": "yellow"},
    "note": {"fg": "green"},
    "lesson": {"fg": "cyan"},
    "error": {"fg": "red"},
    "roll": {"dim": True},
    "why": {"dim": True},
    "aside": {"dim": True},
}
MARGINS = {
    "entry": "  - ",
    "rule": "  ",
    "roll": "    ",
    "why": "    ",
    "note": "  + ",
    "lesson": "  ? ",
}
"""What sets each style apart where there is no color."""

Row = tuple[str, str, str]
"""What to type, what it does, and a hint. With nothing to type, it is a heading."""


class Quit(Exception):
    """The person has left: by a word, by Ctrl-C, or because the input has run out."""


class Screen:
    def __init__(self, err: bool = False) -> None:
        self.err = err
        """Write to standard error, to keep standard output for JSON."""
        self.is_live = sys.stdin.isatty() and (sys.stderr if err else sys.stdout).isatty()
        self._session: Any = None
        self._is_blank = True
        self._unread = 0
        """Lines written since the person last typed."""
        self._typed_ahead = ""

    @property
    def width(self) -> int:
        columns = shutil.get_terminal_size().columns if self.is_live else WIDEST
        # A line that fills the last column wraps twice on some terminals.
        return max(NARROWEST, min(WIDEST, columns)) - 1

    def line(self, text: str, style: str = "") -> None:
        """One line, as it is."""
        plain = printable(text).rstrip()
        is_styled = style in STYLES and not os.environ.get("NO_COLOR")
        click.echo(click.style(plain, **STYLES[style]) if is_styled else plain, err=self.err)
        self._is_blank = not plain
        self._unread += 1

    def make_room(self, lines: int) -> None:
        """Wait for the reader, if so many more lines would push unread ones off the screen."""
        is_full = self._unread + lines >= shutil.get_terminal_size().lines
        if self.is_live and is_full and self._unread > 1 and not self._typed_ahead:
            self.gap()
            self._typed_ahead = self.ask(MORE)
            self._is_blank = True

    def gap(self) -> None:
        if not self._is_blank:
            self.line("")

    def say(self, text: str, style: str = "") -> None:
        """Text wrapped to the screen. A line break in it starts a new paragraph."""
        margin = MARGINS.get(style, "")
        for place, paragraph in enumerate(filter(str.strip, text.splitlines())):
            if place:
                self.gap()
            for line in wrap(
                paragraph,
                self.width,
                break_on_hyphens=False,
                initial_indent=margin,
                subsequent_indent=" " * len(margin),
            ):
                self.line(line, style)

    def bar(self, *parts: str, ruled: bool = True) -> None:
        """A status line, its parts spread across the screen."""
        shown = [part for part in parts if part]
        room = (self.width - sum(map(len, shown))) // max(1, len(shown) - 1)
        self.gap()
        if ruled:
            self.line("-" * self.width, "aside")
        if room < 2:
            for part in filter(None, ("  ".join(shown[:-1]), *shown[-1:])):
                self.say(part, "heading")
        else:
            self.line((" " * room).join(shown), "heading" if ruled else "aside")

    @property
    def height(self) -> int | None:
        return shutil.get_terminal_size().lines if self.is_live else None

    def menu(self, rows: Sequence[Row]) -> None:
        for text, style in self.menu_lines(rows):
            if text or not self._is_blank:
                self.line(text, style)

    def menu_lines(self, rows: Sequence[Row]) -> Iterator[tuple[str, str]]:
        """Each with its style."""
        lengths = [len(label) for key, label, hint in rows if key and hint]
        column = min(max(lengths, default=0), self.width // 2)
        for key, label, hint in rows:
            if not key:
                yield "", ""
                yield from ((line, "heading") for line in wrap(label, self.width))
                continue
            start = f"{key:>3}  {label:<{column}}  " if hint else f"{key:>3}  "
            if hint and len(label) > column:
                yield from self._hang(f"{key:>3}  ", label)
                start = " " * (column + 7)
            yield from self._hang(start, hint or label)

    def paired_lines(self, rows: Sequence[Row]) -> Iterator[tuple[str, str]]:
        """Two to a line where both fit, for a menu that would not fit the screen."""
        half, left = self.width // 2 + 1, ""
        for key, label, hint in rows:
            text = f"{key:>3}  {label}{f' ({hint})' if hint else ''}"
            if left and key and len(text) <= self.width - half:
                yield f"{left:<{half}}{text}", ""
                left = ""
                continue
            if left:
                yield left, ""
            left = text if key and len(text) < half else ""
            if not left:
                yield from self._hang(text[:5], text[5:]) if key else [(label, "heading")]
        if left:
            yield left, ""

    def _hang(self, start: str, text: str) -> Iterator[tuple[str, str]]:
        lines = wrap(text, self.width, initial_indent=start, subsequent_indent=" " * len(start))
        return ((line, "") for line in lines)

    def ask(self, prompt: str = "> ", words: Iterable[str] = ()) -> str:
        """One line from the person, with these words for Tab to complete."""
        self._unread = 0
        if typed := self._typed_ahead:
            self._typed_ahead = ""
            self.line(prompt + typed)
            return typed
        try:
            typed = self._prompt(prompt, words) if self.is_live else self._read(prompt)
        except (EOFError, KeyboardInterrupt):
            raise Quit from None
        self._is_blank = False
        return " ".join(printable(typed[:LONGEST_ANSWER]).split())

    def ask_for(self, meant: Callable[[str], T], words: Iterable[str]) -> T:
        """Ask until a line has a meaning, saying what is wrong with each that has none."""
        while (typed := self.ask(words=words)).casefold() not in QUIT:
            try:
                return meant(typed)
            except SuasionError as error:
                self.say(capital(str(error)), "error")
        raise Quit

    def _read(self, prompt: str) -> str:
        if not (typed := sys.stdin.readline()):
            raise EOFError
        # A pipe does not echo, and a transcript needs both sides.
        self.line(prompt + typed[:LONGEST_ANSWER].strip())
        return typed

    def _prompt(self, prompt: str, words: Iterable[str]) -> str:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter
        from prompt_toolkit.output import create_output
        from prompt_toolkit.shortcuts import CompleteStyle

        self._session = self._session or PromptSession(
            output=create_output(sys.stderr if self.err else sys.stdout),
            complete_style=CompleteStyle.READLINE_LIKE,
        )
        completer = WordCompleter(sorted(set(words)), ignore_case=True, sentence=True)
        self._session.app.erase_when_done = prompt == MORE
        return str(self._session.prompt(prompt, completer=completer))
