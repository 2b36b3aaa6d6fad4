"""A scenario as a world file writes it: an objective, a clock, and the acts that lead there."""

import re
from typing import Annotated, ClassVar, Literal

from attrs import field, frozen

from ...rules.acts import Act
from ...rules.errors import SuasionError, quoted
from ...rules.time import duration, parse_minutes
from ...rules.words import Between, Modifier, folded
from .character import Awards
from .names import (
    NODES,
    CharacterName,
    ItemName,
    Knower,
    Name,
    NameIf,
    NodeName,
    PersonalityName,
    SecretName,
)

DAY = 24 * 60
Way = Literal["sway", "debate", "duel", "offer"]
TESTS = {
    "has": "item",
    "knows": "secret",
    "exposed": "secret",
    "burned": "character",
    "defeated": "character",
    "pressed": "character",
    "likes": "character",
    "as": "persona",
    "caught": "lead",
    "after": "time",
}
"""The first word of a clause, and the kind of name that follows it."""
PRICES = {"give": "item", "show": "item", "tell": "secret"}


@frozen
class Hour:
    """A time of day."""

    minute: int

    @classmethod
    def parse(cls, text: str) -> "Hour":
        found = re.fullmatch(r"(\d\d?)(?:[:.]([0-5]\d))? ?([ap]m)?", text.casefold())
        if not (found and (found[2] or found[3]) and int(found[1]) <= (12 if found[3] else 24)):
            raise SuasionError(f"{quoted(text)} is not a time of day. Write it as 18:30 or 6:30pm.")
        hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1])
        return cls((hour * 60 + int(found[2] or 0)) % DAY)

    def __str__(self) -> str:
        return f"{self.minute // 60 % 24:02}:{self.minute % 60:02}"


@frozen
class While:
    """A length of time."""

    minutes: int

    @classmethod
    def parse(cls, text: str) -> "While":
        if not 1 <= (minutes := round(parse_minutes(text))) <= DAY:
            raise SuasionError(f"{quoted(text)} is out of range. Use from 1m to 24h.")
        return cls(minutes)

    def __str__(self) -> str:
        return duration(self.minutes)


@frozen
class Clock:
    start: Hour = Hour(18 * 60)
    ends: Hour = Hour(0)
    travel: While = While(15)
    deadline: str = ""
    """What comes at the end, to follow "2h15 to"."""

    def since_start(self, hour: Hour) -> int:
        return (hour.minute - self.start.minute) % DAY

    @property
    def length(self) -> int:
        return self.since_start(self.ends) or DAY


@frozen
class Clause:
    """Something that holds or does not. With no test, the name is a flag, an act or a lead."""

    test: str
    name: Annotated[str, NameIf("names_a_node")]

    @property
    def names_a_node(self) -> bool:
        return TESTS.get(self.test) in NODES

    @classmethod
    def parse(cls, text: str) -> "Clause":
        test, _, name = " ".join(text.split()).partition(" ")
        if not (name and test.casefold() in TESTS):
            return cls("", folded(text))
        if test.casefold() == "after":
            Hour.parse(name)
        return cls(test.casefold(), name)

    def __str__(self) -> str:
        return f"{self.test} {self.name}".strip()


@frozen
class Price:
    """To give or show an item, to tell a secret, to do an act, or only to ask."""

    verb: str
    name: Annotated[str, NameIf("is_an_act")] = ""

    @property
    def is_an_act(self) -> bool:
        return self.verb not in (*PRICES, "ask")

    @classmethod
    def parse(cls, text: str) -> "Price":
        verb, _, name = " ".join(text.split()).partition(" ")
        if (verb.casefold() in PRICES and name) or folded(text) == "ask":
            return cls(verb.casefold(), name)
        try:
            act = Act.parse(text)
        except SuasionError:
            raise SuasionError(
                f"{quoted(text)} is not a price. Write give ITEM, show ITEM, tell SECRET, ask, "
                'or an act such as "betray the Watch".'
            ) from None
        return cls(act.verb, act.node)

    def __str__(self) -> str:
        return f"{self.verb} {self.name}".strip()


@frozen(kw_only=True)
class Gated:
    """Applies when all of `when` hold and none of `unless` does."""

    when: tuple[Clause, ...] = ()
    unless: tuple[Clause, ...] = ()


@frozen(kw_only=True)
class Effects(Gated):
    gives: tuple[ItemName, ...] = ()
    takes: tuple[ItemName, ...] = ()
    tells: tuple[SecretName, ...] = ()
    exposes: tuple[SecretName, ...] = ()
    reveals: dict[CharacterName, tuple[Name, ...]] = field(factory=dict)
    """For each person: what their traits are toward, or `motivation`, or `paradigm`."""
    sets: tuple[str, ...] = ()
    moves: dict[CharacterName, str] = field(factory=dict)
    """To a place, or `away`."""
    willpower: Modifier = 0
    dominance: Modifier = 0
    reputation: Awards = field(factory=dict)
    ends: bool = False


@frozen(kw_only=True)
class Involvement(Gated):
    SHORT: ClassVar[str] = "act"
    act: Act


@frozen(kw_only=True)
class Offer(Effects):
    """A way to have an act done without dice."""

    SHORT: ClassVar[str] = "price"
    price: Price
    label: str = ""
    text: str = ""


@frozen(kw_only=True)
class PlotAct(Effects):
    """Something that one character, or a crowd, can be brought to do."""

    by: NodeName
    text: str
    """How to say it, after "to"."""
    act: Act | None = None
    """Helping whoever asks, if not given."""
    involves: tuple[Involvement, ...] = ()
    serious: bool | None = None
    danger: Annotated[int, Between(0, 5)] = 0
    circle: Annotated[int, Between(1, 3)] = 1
    ways: tuple[Way, ...] | None = None
    for_: tuple[Offer, ...] = ()
    asks: str = ""
    """Another act, which the doer then goes and asks for."""
    wanted_by: CharacterName | None = None
    """The NPC who is after this. Without one, the player is."""
    pitch: str = ""
    done: str = ""
    failed: str = ""
    at: str = ""
    """Where the player's own act, or a speech, takes place."""
    time: While = While(15)
    needs: Annotated[float, Between(0, 100)] = 50
    """The percentage of a crowd that must be won."""
    heckler: CharacterName | None = None


@frozen(kw_only=True)
class Lead(Effects):
    """Something to be heard in small talk, or found out by failing."""

    SHORT: ClassVar[str] = "text"
    text: str
    from_: tuple[CharacterName, ...] = ()
    failing: tuple[str, ...] = ()
    lie: bool = False
    lie_when: tuple[Clause, ...] = ()
    """It is a lie only if these hold, as in one variant."""


@frozen(kw_only=True)
class TimedEvent(Effects):
    """It happens once, as soon as its hour has come and its conditions hold."""

    text: str = ""
    at: Hour | None = None


@frozen(kw_only=True)
class Ending(Gated):
    text: str
    name: str = ""
    score: Modifier = 0

    @property
    def title(self) -> str:
        return self.name or self.text


@frozen
class SecretVariant:
    known_by: tuple[Knower, ...] | None = None
    text: str = ""


@frozen(kw_only=True)
class Variant(Effects):
    truth: str = ""
    """What was really so, for the last screen."""
    secrets: dict[SecretName, SecretVariant] = field(factory=dict)
    personalities: dict[CharacterName, PersonalityName] = field(factory=dict)


@frozen(kw_only=True)
class Scenario:
    player: CharacterName
    objective: tuple[str, ...]
    """Acts, any one of which ends the scenario."""
    intro: str = ""
    clock: Clock = Clock()
    places: dict[str, str] = field(factory=dict)
    ways: tuple[Way, ...] = ("sway", "debate", "duel")
    leads: dict[str, Lead] = field(factory=dict)
    events: tuple[TimedEvent, ...] = ()
    endings: tuple[Ending, ...] = ()
    variants: tuple[Variant, ...] = ()
