"""What a solo player reads: the story's lines, the notebook, the journal and help."""

from collections.abc import Callable, Sequence
from functools import partial

from ....table import operations as ops
from ..parts import Fields, button, form, tag, tick

LINES_A_PAGE = 150
SWITCHES = {
    "dice": "Show every roll",
    "hints": "Explain each rule as it comes up",
    "detail": "Ask me about every Ability, item and point of Willpower",
    "own_dice": "I roll real dice, and type what they show",
    "reveal": "Show others' private reasons, which spoils their secrets",
}


def draw_line(line: ops.Line) -> None:
    if line.style == "lesson":
        draw_lesson(line.text, "p.told.told-lesson")
    else:
        tag(f"p.told.told-{line.style}", line.text)


def draw_lesson(text: str, name: str = "p") -> None:
    """What is between backticks is something to type."""
    with tag(name):
        for number, part in enumerate(text.split("`")):
            tag("code" if number % 2 else "span", part)


def draw_sections(sections: Sequence[ops.Section]) -> None:
    for section in sections:
        with tag("section.notes"):
            tag("h2", section.title)
            for entry in section.entries:
                tag("p", entry)


def draw_page(lines: Sequence[ops.Line], page: int, turn: Callable[[int], object]) -> None:
    start = page * LINES_A_PAGE
    for line in lines[start : start + LINES_A_PAGE]:
        tag(f"p.told-{line.style}", line.text)
    with tag("div.row.pages"):
        if page:
            button("Earlier", partial(turn, page - 1))
        if lines[start + LINES_A_PAGE :]:
            button("Later", partial(turn, page + 1))


def draw_switches(on: dict[str, bool], switch: Callable[[Fields], object]) -> None:
    with tag("section.card"), form(switch, "switches", on="change"):
        for name, label in SWITCHES.items():
            tick(label, name, on[name])


def draw_help(verbs: dict[str, str], asked: str) -> None:
    words = ops.script()
    if asked:
        draw_lesson(asked, "p.told-lesson")
    tag("h2", "What you can type")
    draw_lesson(words.lessons["sentences"].text)
    with tag("dl.words"):
        for verb, does in (verbs | words.commands).items():
            with tag("dt"):
                tag("code", verb)
            tag("dd", does)
    tag("h2", "The rules")
    for topic, lesson in words.lessons.items():
        draw_topic(topic.title(), lesson.text)


def draw_topic(title: str, text: str) -> None:
    with tag("details.topic"):
        tag("summary", title)
        draw_lesson(text)
