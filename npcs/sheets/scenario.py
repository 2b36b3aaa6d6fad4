"""A scenario as a world file writes it: an objective, a clock, and the acts that lead there."""

from typing import Annotated, ClassVar, Literal

from attrs import field, frozen

from ...rules.acts import Act
from ...rules.errors import SuasionError, quoted
from ...rules.time import duration, parse_minutes
from ...rules.words import Between, Modifier, folded
from .clause import DAY, Clause, Hour
from .effects import Effects, Gated
from .names import (
    CharacterName,
    Knower,
    NameIf,
    NodeName,
    PersonalityName,
    SecretName,
)

Way = Literal["sway", "debate", "duel", "offer"]
Plea = Literal["request", "bribe", "promise", "threat", "claim"]
PRICES = {"give": "item", "show": "item", "tell": "secret"}
WORDS = ("ask", "lie", "threat", "promise")
"""Prices that are only spoken. What comes of them later is the author's to write."""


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
class Price:
    """To give or show an item, to tell a secret, to do an act, or only to speak."""

    verb: str
    name: Annotated[str, NameIf("is_an_act")] = ""

    @property
    def is_an_act(self) -> bool:
        return self.verb not in (*PRICES, *WORDS)

    @classmethod
    def parse(cls, text: str) -> "Price":
        verb, _, name = " ".join(text.split()).partition(" ")
        if (verb.casefold() in PRICES and name) or folded(text) in WORDS:
            return cls(verb.casefold(), name)
        try:
            act = Act.parse(text)
        except SuasionError:
            raise SuasionError(
                f"{quoted(text)} is not a price. Write give ITEM, show ITEM, tell SECRET, ask, "
                'lie, threat, promise, or an act such as "betray the Watch".'
            ) from None
        return cls(act.verb, act.node)

    def __str__(self) -> str:
        return f"{self.verb} {self.name}".strip()


@frozen(kw_only=True)
class Involvement(Gated):
    SHORT: ClassVar[str] = "act"
    act: Act


@frozen(kw_only=True)
class Setback(Effects):
    SHORT: ClassVar[str] = "text"
    text: str = ""


@frozen(kw_only=True)
class Guess(Effects):
    """Offered whatever the truth is. It works only if the answer that it `supposes` is so."""

    supposes: str = ""
    otherwise: Setback = Setback()


@frozen(kw_only=True)
class Offer(Guess):
    """A way to have an act done without dice."""

    SHORT: ClassVar[str] = "price"
    price: Price
    label: str = ""
    text: str = ""


@frozen(kw_only=True)
class PlotAct(Guess):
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
    deaf_to: tuple[Plea, ...] = ()
    """What is no use on the doer. The rest can be tried, if there is any way with dice."""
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
    about: tuple[NodeName, ...] = ()
    """If given, it is told only to one who asks about any of these."""
    checked_by: tuple[CharacterName, ...] = ()
    """Who can say whether it is true."""
    failing: tuple[str, ...] = ()
    doing: tuple[str, ...] = ()
    """Acts, each of which turns up one such lead when it is done."""
    rules_out: tuple[str, ...] = ()
    """Answers that cannot be so, if it is true."""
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
    tellers: dict[str, tuple[CharacterName, ...]] = field(factory=dict)
    """Who has each of these leads, in place of its `from`."""


@frozen(kw_only=True)
class Answer(Variant):
    """A variant that the player is to find out. It is a person, or else its `text`."""

    SHORT: ClassVar[str] = "text"
    text: str = ""
    who: CharacterName | None = None


@frozen(kw_only=True)
class Question(Gated):
    """The seed picks one answer, and sets its name as a flag."""

    text: str
    answers: dict[str, Answer]


@frozen(kw_only=True)
class Scenario:
    IS_APART: ClassVar[bool] = True
    """Its author has written all that follows from a deed, so the town adds nothing."""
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
    questions: tuple[Question, ...] = ()

    @property
    def answers(self) -> dict[str, Answer]:
        return {folded(name): it for each in self.questions for name, it in each.answers.items()}
