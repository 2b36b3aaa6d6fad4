"""What an operation's signature tells a front end, and the kinds of argument that several share."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from inspect import Parameter, signature
from numbers import Real
from typing import Annotated, Any, Literal, ParamSpec, TypeVar, get_args, get_origin

from attrs import frozen

from ...rules.acts import Virtue
from ...rules.errors import SuasionError, unknown
from ...rules.words import Between

P = ParamSpec("P")
R = TypeVar("R")


@frozen
class Help:
    """Marks an argument with what it is for, and a word for the form that it takes."""

    text: str = ""
    form: str = ""


Progress = Callable[[Sequence[int]], Iterable[int]]
"""Is handed the steps of long work, and gives them back one by one."""
Using = Annotated[str, Help("An Attribute and Ability: charisma+presence.", "PAIR")]
Dice = Annotated[
    int, Between(-30, 30), Help("Extra dice for the one acting, from a Charm or a stunt.", "+N")
]
HelpedBy = Annotated[Sequence[str], Help("Lends dice to the one acting; or party.", "NAME")]
Seed = Annotated[int | None, Between(0, 2**63 - 1), Help("The same seed gives the same dice.")]
Workers = Annotated[int | None, Between(1, 256), Help("Processes; one a core unless given.")]
Scheduler = Annotated[str | None, Help("Play on this Dask cluster.", "ADDRESS")]
Most = Annotated[int, Between(1, 1000)]
Time = Annotated[str | float, Help("The time there is: 10m, 1h, day.")]
Turns = Annotated[int | None, Between(1, 100), Help("The turn limit.")]
Text = Annotated[str, Help("How to say it, after 'to': 'lift the seal'.")]
Involves = Annotated[Sequence[str], Help("What it also amounts to.", "ACT")]
Serious = Annotated[bool | None, Help("Casual Sway buys only what is minor.")]
Danger = Annotated[int | None, Between(0, 5), Help("The risk to the one who does it.")]
Demands = Annotated[Sequence[str], Help("Face this act's armor: 'harm Pell'.", "ACT")]
Lie = Annotated[bool | None, Help("By default, a lie is what the speaker has no grounds for.")]
Armor = Annotated[int, Between(0, 100), Help("More armor, set by hand.")]
Items = Annotated[Sequence[str], Help("Invoke an item, influence, or 'influence 2'.", "NAME")]
TheirInfluence = Annotated[bool, Help("The target bargains from its position.")]
Frame = Annotated[Sequence[str], Help("A name, motivation or paradigm.", "TRAIT")]
Subtle = Annotated[bool, Help("Unnoticed if it lands; the target adds Wits.")]
Relevant = Annotated[Sequence[Virtue], Help("Count this Virtue as relevant.")]
Strike = Annotated[Sequence[Virtue], Help("Count this Virtue as not relevant.")]
EntryKind = Literal["character", "faction", "crowd", "secret", "item", "office", "place", "ideal"]
ENTRY_KINDS: tuple[EntryKind, ...] = get_args(EntryKind)
KIND = Help("What it is, if the name does not say.")
Kind = Annotated[EntryKind | None, KIND]


@frozen
class Input:
    """One argument of an operation."""

    parameter: Parameter
    kind: Any
    """The type of one value, as it would be typed."""
    is_many: bool
    choices: tuple[str, ...]
    about: Help
    bounds: Between | None

    def check(self, given: Any) -> None:
        name, bounds = self.parameter.name, self.bounds
        if self.is_many and isinstance(given, str):
            raise SuasionError(f"{name} takes several. Put even one in a list.")
        for value in (each for each in (given if self.is_many else [given]) if each is not None):
            if self.choices and value not in self.choices:
                raise unknown(name, str(value), self.choices)
            if self.kind in (int, float) and not isinstance(value, Real):
                raise SuasionError(f"{name} is {value!r}. Give a number.")
            if bounds and not bounds.least <= value <= bounds.most:
                span = f"{bounds.least:,.0f} to {bounds.most:,.0f}"
                raise SuasionError(f"{name} is {value}. Give {span}.")


def slots(function: Callable[..., Any], start: int = 1) -> list[Input]:
    """By default all but the first argument, which is the table, the world or the campaign."""
    return [_slot(each) for each in list(signature(function).parameters.values())[start:]]


def _slot(parameter: Parameter) -> Input:
    kind, marks = parameter.annotation, {}
    if get_origin(kind) is Annotated:
        kind, marks = kind.__origin__, {type(mark): mark for mark in kind.__metadata__}
    is_many = get_origin(kind) is Sequence
    # Of a sequence or a union, the first member is what is typed.
    while get_args(kind) and get_origin(kind) is not Literal:
        kind = get_args(kind)[0]
    about = marks.get(Help, Help())
    return Input(parameter, kind, is_many, get_args(kind), about, marks.get(Between))


def operation(function: Callable[P, R]) -> Callable[P, R]:
    """Hold every caller to the ranges and choices in the signature."""
    bind, checks = signature(function).bind, slots(function)

    @wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> R:
        given = bind(*args, **kwargs).arguments
        for slot in checks:
            if slot.parameter.name in given:
                slot.check(given[slot.parameter.name])
        return function(*args, **kwargs)

    return checked
