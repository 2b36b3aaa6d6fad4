"""What the player is shown between scenes. A bot is given this and nothing else."""

import re
from collections.abc import Callable, Iterable, Mapping

from attrs import frozen

from ...npcs.graph.bargain import Leverage
from ...rules.errors import SuasionError, quoted
from ...rules.time import duration
from ...rules.words import folded
from ..engine.steps import Scene

BANDS = (
    (1.0, "certain"),
    (0.8, "very likely"),
    (0.6, "likely"),
    (0.4, "about even"),
    (0.2, "unlikely"),
    (0.04, "long shot"),
    (0.0, "hopeless"),
)

FILLER = {"a", "and", "do", "in", "it", "of", "on", "the", "to", "you"}
"""Words that pick out no line by themselves."""


def key_meant(typed: str, labels: Mapping[str, str], facing: str = "") -> str | None:
    """The one key that these words pick out, by the key itself or by whole words of its label."""
    if exact := [key for key in labels if folded(key) == folded(typed)]:
        return exact[0]
    verb, *rest = folded(typed).split() or [""]
    words = _words(typed)
    if words and words <= _words(facing):
        raise SuasionError(f"you are with {facing} already. Choose what to do.")
    found = [
        key
        for key, label in labels.items()
        if (folded(key).split()[0] == verb and all(word in folded(key) for word in rest))
        or (words - FILLER and words <= _words(label))
    ]
    if len(found) > 1:
        meant = " or ".join(quoted(labels[key]) for key in found[:4])
        if len({labels[key] for key in found}) < len(found):
            meant = " or ".join(map(quoted, found[:4]))
        raise SuasionError(f"{quoted(typed)} could be {meant}. Say which, or give its number.")
    return found[0] if found else None


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w+]+", folded(text)))


@frozen
class Intention:
    key: str
    """What to type for it. Its first word says what kind of thing it is."""
    label: str
    heading: str = ""
    minutes: int = 0
    chance: float | None = None
    """As far as the player knows."""
    is_guess: bool = False
    """The chance rests on presuming what a stranger is like."""
    note: str = ""
    willpower: int = 0
    """What it is known to cost."""
    act: str = ""
    """The scenario's name for the act that it is after."""
    people: tuple[str, ...] = ()
    """Whom it is aimed at, or leads to."""
    upshot: str = ""
    """What its note warns of or promises: `confides`, `strips`, `tests`, `collects`..."""
    supposes: str = ""
    """The answer that it stakes something on."""

    @property
    def kind(self) -> str:
        return self.key.split()[0]

    @property
    def title(self) -> str:
        """A heading that is aimed at nobody only groups the menu's lines."""
        return f"{self.heading}: {self.label}" if self.heading and self.people else self.label

    @property
    def band(self) -> str:
        if self.chance is None:
            return ""
        return next(word for least, word in BANDS if self.chance >= least) + "?" * self.is_guess

    @property
    def outlook(self) -> str:
        cost = f"costs {self.willpower} Willpower" if self.willpower else ""
        notes = "; ".join(filter(None, (self.note, cost)))
        return (" " if self.is_guess else "; ").join(filter(None, (self.band, notes)))

    @property
    def hint(self) -> str:
        if not self.minutes:
            return self.outlook
        return f"{duration(self.minutes):<6}  {self.outlook}".rstrip()


@frozen
class Move:
    intention: Intention
    scene: Callable[[], Scene[object]]
    more: Callable[[], Iterable["Move"]] = tuple
    """The moves that it only leads on to."""
    backed_by: Callable[[Leverage], "Move | None"] = lambda given: None
    """For a request, the same with something on the table."""
    price: str = ""
    """For a trade of the author's."""
    typed: str = ""
    """The sentence that it was made from."""


@frozen
class Status:
    time: str
    place: str
    minutes_left: int | None
    deadline: str
    willpower: int
    most_willpower: int
    dominance: int
    most_dominance: int

    @property
    def parts(self) -> tuple[str, str, str]:
        """When and where, the time left, and how the player is holding up."""
        left = ""
        if self.minutes_left is not None:
            until = f"to {self.deadline}" if self.deadline else "left"
            left = f"{duration(self.minutes_left)} {until}"
        return (
            f"{self.time}  {self.place}".strip(),
            left,
            f"Willpower {self.willpower}/{self.most_willpower}  "
            f"Dominance {self.dominance}/{self.most_dominance}",
        )


@frozen
class Objective:
    """Something that the player knows to ask for, and of whom."""

    act: str
    who: str
    text: str
    """The whole of it, with whom and where."""
    place: str
    is_objective: bool
    supposes: tuple[str, ...] = ()
    """The answers on which its ways rest, if it has no way but a guess."""
    doubts: int = 0
    """How many have still to be got past."""


@frozen
class Clue:
    lead: str
    text: str
    teller: str
    """Nobody, for what the player has seen at first hand."""
    rules_out: tuple[str, ...]
    witnesses: tuple[str, ...]
    """Who could say whether it is true."""
    is_tested: bool
    is_caught: bool


@frozen
class Puzzle:
    """A question, as the notebook has it."""

    text: str
    answers: dict[str, str]
    left: tuple[str, ...]
    """The answers that have not been tried and found wrong."""
    clues: tuple[Clue, ...]


@frozen
class Situation:
    status: Status
    facing: str
    remarks: tuple[str, ...]
    """What the player knows that bears on the choice."""
    intentions: tuple[Intention, ...]
    aims: tuple[Objective, ...] = ()
    puzzles: tuple[Puzzle, ...] = ()
