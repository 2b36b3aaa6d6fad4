"""Something asked of a character, or done by one: an act, with what the rules need beside it."""

from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Literal

from attrs import frozen

from ...rules.acts import Act
from ...rules.words import Between
from .names import NodeName


@frozen(cache_hash=True)
class Deed:
    SHORT: ClassVar[str] = "act"
    act: Act
    text: str = ""
    """How to say it, after "to": `lift the seal`. `{name}` stands for the act's node."""
    involves: tuple[Act, ...] = ()
    serious: bool | None = None
    """If not given, harm and betrayal are serious and the rest is minor."""
    danger: Annotated[int, Between(0, 5)] = 0
    circle: Annotated[int, Between(1, 3)] = 1
    self_harm: bool = False
    changes: Literal["belief", "demeanor", "nature", "personality"] | None = None
    about: NodeName | None = None
    """Whom `{name}` stands for, if not the act's node."""

    def __str__(self) -> str:
        return self.text.replace("{name}", self.about or self.act.node) or self.act.words

    @cached_property
    def acts(self) -> tuple[Act, ...]:
        return (self.act, *self.involves)


@lru_cache(maxsize=1 << 12)
def confronting(name: str) -> Deed:
    """Ruling: what starting a duel or a debate amounts to."""
    return Deed(Act("confront", name))


def exposing(name: str) -> Deed:
    """Ruling: telling someone's secret betrays them, and harms them."""
    return Deed(Act("betray", name), involves=(Act("harm", name),))
