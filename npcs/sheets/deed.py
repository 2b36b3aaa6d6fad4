"""Something asked of a character, or done by one: an act, with what the rules need beside it."""

from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Literal

from attrs import frozen

from ...rules.acts import Act
from ...rules.words import Between
from .effects import Effects
from .names import NodeName


@frozen(cache_hash=True, slots=False)
class Deed(Effects):
    SHORT: ClassVar[str] = "act"
    act: Act
    """harm, help, betray, confront or do, and a name."""
    text: str = ""
    """How to say it, after "to": `lift the seal`. `{name}` stands for the act's node."""
    involves: tuple[Act, ...] = ()
    """Other acts that it amounts to."""
    serious: bool | None = None
    """If not given, harm and betrayal are serious and the rest is minor."""
    danger: Annotated[int, Between(0, 5)] = 0
    """Armor against Sway, and added to the price of giving in."""
    circle: Annotated[int, Between(1, 3)] = 1
    """As a Task."""
    self_harm: bool = False
    changes: Literal["belief", "demeanor", "nature", "personality"] | None = None
    about: NodeName | None = None
    """Whom `{name}` stands for, if not the act's node."""
    like: str = ""
    """The deed of the library that gives it its effects, if it has none of its own."""
    name: str = ""
    """A flag that is set once it is done, for `when` and `unless`."""

    def __str__(self) -> str:
        return self.text.replace("{name}", self.about or self.act.node) or self.act.words

    @cached_property
    def acts(self) -> tuple[Act, ...]:
        return (self.act, *self.involves)


@frozen(cache_hash=True, slots=False)
class StockDeed(Deed):
    """A deed of the library. Its act is done to `$name`, and `when` fills any other blanks."""

    did: str = ""
    """Its text in the past tense."""
    cues: tuple[str, ...] = ()
    """How a want or a typed act that means it may begin. The longest that fits wins."""
    gravity: Annotated[int, Between(0, 10)] = 2
    """How much it matters to the one whom it is done to: 2 is a slight, 10 a death."""
    tags: tuple[str, ...] = ()
    """What a personality goes by, such as violent, sly, lawful, greedy or kind."""
    seen: Literal["public", "rumor", "secret"] = "rumor"
    """How far it is known who did it, when it is done unattended."""
    plain: bool = False
    """It is what its verb means, where nothing more is said."""


WORDS_ALONE = "nothing"
"""What a deed is `like` if its scene or scenario brings about whatever follows."""


@lru_cache(maxsize=1 << 12)
def bare(act: Act) -> Deed:
    """With no words or effects. A deed is slow to make, and these are wanted over and over."""
    return Deed(act)


@lru_cache(maxsize=1 << 12)
def confronting(name: str) -> Deed:
    """Ruling: what starting a duel or a debate amounts to."""
    return Deed(Act("confront", name))


@lru_cache(maxsize=1 << 12)
def exposing(name: str) -> Deed:
    """Ruling: telling someone's secret betrays them, and harms them."""
    return Deed(Act("betray", name), involves=(Act("harm", name),))


LYING = Deed(Act("do", "lying"))
"""What every lie amounts to as it is told, for those who have a trait about that."""


def lying_to(hearer: str, slandered: str = "") -> Deed:
    """Ruling: a lie that is found out has betrayed its hearer, and harmed anyone it slandered."""
    harm = (Act("harm", slandered),) if slandered else ()
    return Deed(Act("betray", hearer), "lie to {name}", harm, bool(slandered), like=WORDS_ALONE)
