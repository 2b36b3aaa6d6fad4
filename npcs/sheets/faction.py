"""A faction as a world file writes it."""

from functools import cached_property
from typing import Annotated, ClassVar

from attrs import field, frozen

from ...rules.acts import PASS_UP, VERBS, VIRTUES, Act
from ...rules.errors import SuasionError, nearest, quoted
from ...rules.words import Between, Dots, one_of
from .character import Day, Feeling, Motivation, Paradigm, WrittenBond
from .deed import Deed
from .effects import Effects, Rival
from .goal import Goal, GoalKind
from .names import CharacterName, FactionName, NameOf

WAR = 3
SLIP = 75
"""A first word this like a verb, in percent, is taken for a slip and not for a practice."""


@frozen(cache_hash=True)
class Wish(Act):
    """An act, a practice alone (`strike`), or a change of heart (`add intimacy valor the Watch`).

    The verb is all that stands before the name.
    """

    @classmethod
    def parse(cls, text: str) -> "Wish":
        words = text.split()
        plain = [word.casefold() for word in words]
        if plain[1:2] in (["intimacy"], ["failing"], ["motivation"], ["paradigm"]):
            change = one_of("change", words[0], ("add", "destroy"))
            if len(words) < 4 or plain[1] in ("motivation", "paradigm"):
                raise SuasionError(
                    f"{quoted(text)} cannot be on an agenda. Write an act, or "
                    f"{change} intimacy VIRTUE NAME, or the same with failing."
                )
            virtue = one_of("virtue", words[2], VIRTUES)
            return cls(f"{change} {plain[1]} {virtue}", " ".join(words[3:]))
        has_verb = " ".join(plain).startswith((PASS_UP, *(f"{verb} " for verb in VERBS)))
        is_slip = len(words) > 1 and nearest(plain[0], VERBS, SLIP)
        act = Act.parse(text if has_verb or is_slip or text.casefold() in VERBS else f"do {text}")
        return cls(act.verb, act.node)


@frozen(slots=False)
class Ambition(Effects):
    """One item of an agenda: what a faction would have a person or a crowd do."""

    who: Annotated[str, NameOf(("character", "crowd"))]
    """The person or crowd to be won."""
    to: Wish
    """An act, a practice such as `strike`, or a change of heart."""
    text: str = ""
    """How to say it, after "to": `close the hall`."""
    needs: Annotated[float, Between(1, 100)] = 50
    """Of a crowd, the percentage that must be won."""
    danger: Annotated[int, Between(0, 5)] = 0
    name: str = ""
    """A flag that is set once it is done."""
    like: str = ""
    """The deed of the library that gives it its effects."""
    deadline: Day | None = None
    """The last day for it."""

    @cached_property
    def goal(self) -> Goal:
        verb, node = self.to.verb, self.to.node
        if not verb.startswith(("add ", "destroy ")):
            text = self.text or (node if verb == "do" else "")
            terms = self.terms()
            terms.update(danger=self.danger, like=self.like, name=self.name)
            return Goal.task(Deed(Act(verb, node), text, **terms))
        change, kind, virtue = verb.split()
        aim: GoalKind = "intimacy" if kind == "intimacy" else "failing"
        return Goal(aim, change == "destroy", VIRTUES[VIRTUES.index(virtue)], node)


@frozen(slots=False)
class Faction:
    SHORT: ClassVar[str] = "name"
    name: FactionName
    intimacies: tuple[Feeling, ...] = ()
    failings: tuple[Feeling, ...] = ()
    motivation: Motivation = Motivation()
    paradigm: Paradigm = Paradigm()
    agents: tuple[CharacterName, ...] = ()
    """Whom it sends. With none named, it sends its best speakers."""
    agenda: tuple[Ambition, ...] = ()
    influence: Dots = 0
    leader: CharacterName | None = None
    resources: Dots = 2
    standing: dict[Rival, Annotated[int, Between(-WAR, WAR)]] = field(factory=dict)
    """Toward factions and `party`: -3 is war, and 2 an alliance. Opposing is -1, and hating -2."""
    dissolved: bool = False
    hidden: bool | None = None
    """Yet to be heard of. If not given, it is so while it has only secret members."""
    notes: str = ""
    bonds: tuple[WrittenBond, ...] = ()
    imported: str = ""
    """What `import` last read, by which it tells the GM's changes from the file's."""
