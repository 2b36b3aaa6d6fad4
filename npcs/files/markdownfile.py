"""Markdown's tables, front matter and links."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import takewhile
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from ...rules.words import tidy
from .tablefile import Grid
from .tree import Node
from .yamlfile import parse_yaml

LINK = re.compile(
    r"(?<!!)\[\[([^\[\]|#\n]+?)(?:#[^\[\]|\n]*)?(?:\\?\|[^\[\]\n]*)?\]\]"
    r"|(?<!!)\[([^\[\]\n]*)\]\(<?([^()\n:#]+\.md)(?:#[^()\n]*)?>?\)"
)
"""`[[Note]]`, `[[Folder/Note#Part|shown]]` or `[shown](Note.md)`."""
_FRONT = re.compile(r"(\s*---[ \t]*\n(?:.*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_RULE = re.compile(r"(?=.*\|)(?=.*-)[ \t>|:+-]+")
_BAR = re.compile(r"(?<!\\)\|(?![^\[\]|]*\]\])")
_MARKUP = re.compile(r"[*_`\[<\\&~]")


def front_matter(text: str, file: str) -> tuple[Node, str]:
    """A note's properties, and its text with them blanked so that its lines keep their numbers."""
    text = re.sub("\r\n?", "\n", text)
    if not (found := _FRONT.match(text)):
        return Node(None, file, 1), text
    return parse_yaml(found[1], file), "\n" * found[0].count("\n") + text[found.end() :]


def target(link: re.Match[str]) -> str:
    """The name of the note that a link leads to."""
    return tidy(PurePosixPath(link[1] or unquote(link[3])).name.removesuffix(".md"))


def called(link: re.Match[str]) -> str:
    """With no note to ask. The words shown, unless the file has a name of its own that differs."""
    shown, file = tidy(link[2] or ""), target(link)
    is_name = file != file.lower() and not any(map(str.isdigit, file))
    is_shown = _letters(file) in _letters(shown) and not shown.islower()
    return file if not shown or (is_name and not is_shown) else shown


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.casefold()))


Namer = Callable[[re.Match[str]], str]


def unmarked(text: str, name_of: Namer = called) -> str:
    """A line as it reads, with each link as the name that it leads to."""
    if not _MARKUP.search(text):
        return tidy(text)
    words = []
    for token in _parser().parseInline(LINK.sub(name_of, text))[0].children:
        is_break = token.type == "html_inline" and token.content.casefold().startswith("<br")
        words.append("\n" if is_break else token.content * (token.type in ("text", "code_inline")))
    return tidy("".join(words))


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt().enable("strikethrough")


def tables(text: str, file: str, name_of: Namer = called) -> Iterator[Grid]:
    """Each table, titled by the heading above it. A cell too many is kept, to be refused."""
    lines = re.split("\r\n?|\n", text)
    title, end = "", 0
    for number, line in enumerate(lines):
        if number < end:
            continue
        if line.startswith("#") and "|" not in line:
            title = line.strip("# ")
        elif number and "|" in lines[number - 1] and _RULE.fullmatch(line):
            later = (lines[n] for n in range(number + 1, len(lines)))
            body = list(takewhile(lambda each: "|" in each, later))
            rows = [_cells(each, name_of) for each in (lines[number - 1], *body)]
            rows.insert(1, [])
            end = number + len(body) + 1
            yield Grid(file, rows, title, number - 1)


def _cells(line: str, name_of: Namer) -> list[str]:
    cells = _BAR.split(line.lstrip("> \t").removeprefix("|"))
    return [unmarked(cell.strip(), name_of) for cell in cells]
