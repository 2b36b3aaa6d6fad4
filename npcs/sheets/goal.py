"""What a social attack is for."""

from functools import cached_property
from typing import Literal

from attrs import evolve, frozen

from ...rules.acts import Act, Virtue
from .character import Motivation, Paradigm
from .deed import Deed, bare
from .names import Name
from .phrase import Phrase

GoalKind = Literal["intimacy", "failing", "motivation", "paradigm", "task"]


@frozen(cache_hash=True, slots=False)
class Goal:
    """To add or destroy a trait, or to assign a Task."""

    aim: GoalKind
    destroy: bool = False
    virtue: Virtue | None = None
    node: Name = ""
    deed: Deed | None = None
    """The Task, or the act of a new Motivation."""
    paradigm: Paradigm | None = None
    involves: tuple[Act, ...] = ()
    """What an argument says that it also amounts to. A deed keeps its own."""
    motivation: Motivation | None = None
    """Which of several is to be destroyed. If none is named, the first."""

    @classmethod
    def task(cls, deed: Deed | Act) -> "Goal":
        return cls("task", deed=deed if isinstance(deed, Deed) else bare(deed))

    @property
    def about(self) -> Name:
        """Whom or what it concerns, whether it is a deed or a feeling."""
        return self.deed.act.node if self.deed else self.node

    def involving(self, *acts: Act) -> "Goal":
        if self.deed:
            more = tuple(dict.fromkeys((*self.deed.involves, *acts)))
            return evolve(self, deed=evolve(self.deed, involves=more))
        return evolve(self, involves=acts)

    def __str__(self) -> str:
        return self.typed

    @cached_property
    def typed(self) -> str:
        act = self.deed.act if self.deed else self.motivation and self.motivation.act
        if self.aim == "task" and self.deed:
            return f"task {self.deed.circle} {act}"
        name = self.paradigm.name if self.paradigm else act or self.motivation
        words = (self.aim, self.virtue, self.node, name)
        return " ".join(["destroy" if self.destroy else "add", *map(str, filter(None, words))])

    @property
    def trait(self) -> str:
        """The name of the trait that it adds or destroys."""
        return f"{self.aim} {self.virtue} {self.node}" if self.virtue else self.aim

    @cached_property
    def contested(self) -> str:
        """What is at issue. A Task is the same matter as a duel over its act."""
        return str(self.deed.act if self.aim == "task" and self.deed else self)

    @cached_property
    def opposite(self) -> "Goal":
        """What a heckler argues for, or the other side in a council."""
        if self.deed:
            return evolve(self, deed=Deed(self.deed.act.opposites()[0], circle=self.deed.circle))
        return evolve(self, destroy=not self.destroy, paradigm=None, involves=())

    @property
    def contraries(self) -> tuple[str, ...]:
        """Each matter that would undo it, as `contested` has them."""
        if self.aim == "task" and self.deed:
            return tuple(dict.fromkeys(map(str, self.deed.act.breaches())))
        return (self.opposite.contested,)

    def spares(self, motivation: Motivation) -> bool:
        """Whether it names another Motivation than this."""
        return self.motivation not in (None, evolve(motivation, known_by=()))

    @property
    def words(self) -> str:
        """What the target is to do, to follow "to"."""
        return str(Phrase("as said", it=self))
