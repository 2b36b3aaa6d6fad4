"""The arguments that name a deed or a goal, as the last words of a command."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from ..npcs.graph.cast import Cast
from ..npcs.graph.goal_parsing import FORMS, parse_act
from ..rules.acts import VERBS, VIRTUES

F = TypeVar("F", bound=Callable[..., Any])
ACT_HELP = f"ACT is a verb ({', '.join(VERBS)}) and a name: help the refugees."
GOAL_HELP = f"GOAL is {FORMS}. An ACT alone is a Task."
TAKES_SIGNED_NUMBERS = {"ignore_unknown_options": True}
"""Click would take an argument such as -1 for an option."""
VIRTUE = click.Choice(VIRTUES, case_sensitive=False)


def _all(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _joined(_: click.Context, __: click.Parameter, words: tuple[str, ...]) -> str:
    return " ".join(words)


def words_argument(name: str, required: bool = True) -> Callable[[F], F]:
    """The rest of the line as one piece of text, so that it needs no quotes."""
    metavar = f"{name.upper()}..." if required else f"[{name.upper()}...]"
    return click.argument(name, nargs=-1, required=required, metavar=metavar, callback=_joined)


two_arguments = _all(click.argument("actor"), click.argument("target"))
using_option = click.option("--using", metavar="PAIR", help="Such as charisma+presence.")
turns_option = click.option("--turns", type=click.IntRange(1, 100), help="The turn limit.")
deed_options = _all(
    click.option("--text", help="How to say it, after 'to': 'lift the seal'."),
    click.option("--involves", multiple=True, metavar="ACT", help="What it also amounts to."),
    click.option("--serious/--minor", default=None, help="Casual Sway buys only what is minor."),
    click.option("--danger", type=click.IntRange(0, 5), help="The risk to the one who does it."),
)
argument_options = _all(
    using_option,
    click.option("--frame", multiple=True, metavar="TRAIT", help="A name, motivation or paradigm."),
    click.option("--subtle", is_flag=True, help="Unnoticed if it lands; the target adds Wits."),
    click.option("--relevant", multiple=True, type=VIRTUE, help="Count this Virtue as relevant."),
    click.option("--strike", multiple=True, type=VIRTUE, help="Count it as not relevant."),
)


def marks(cast: Cast, involves: tuple[str, ...] = (), **given: Any) -> dict[str, Any]:
    """The fields of a deed that were set on the command line."""
    given["involves"] = tuple(parse_act(cast, act) for act in involves) or None
    return {field: value for field, value in given.items() if value is not None}
