"""What happened, as data. Each kind of event is a class, and the narrator has its phrases."""

from inspect import get_annotations
from typing import Any, ClassVar, Self, dataclass_transform

from attrs import asdict, define, field

from ...agents.personality.rules import Why
from ...npcs.knowledge.bare_deeds import without_terms
from ...npcs.knowledge.disguises import Disguise, covered
from ...npcs.sheets.names import EVERYONE, Keyed, Name
from ..narration.narrator import say


@dataclass_transform(field_specifiers=(field,))
class _Declared:
    """Makes each subclass an attrs class. There are a hundred, so only `__init__` is generated."""

    KIND: ClassVar[str] = ""
    IS_DETAIL: ClassVar[bool] = False
    """It belongs in the log, and would clog a story."""
    LEADS: ClassVar[bool] = False
    """It is the cause of what comes next in its scene."""
    TEACHES: ClassVar[bool] = False
    """Its witnesses have now heard of all whom it names."""

    def __init_subclass__(
        cls, kind: str = "", is_detail: bool = False, leads: bool = False, teaches: bool = False
    ) -> None:
        cls.KIND = kind or cls.KIND
        cls.IS_DETAIL |= is_detail
        cls.LEADS |= leads
        cls.TEACHES |= teaches
        if get_annotations(cls):
            define(cls, slots=False, eq=False, repr=False, match_args=False)

    def but(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Event(_Declared):
    """The table fills in all that follows the outcome, and after that nothing changes it."""

    actor: Name
    target: Name
    outcome: Keyed = field(default="", kw_only=True)
    witnesses: tuple[Name, ...] = field(default=(), kw_only=True)
    reasons: Why = field(default=Why(), kw_only=True)
    open_reasons: Why = field(default=Why(), kw_only=True)
    day: int = field(default=0, kw_only=True)
    disguises: tuple[Disguise, ...] = field(default=(), kw_only=True)
    number: int = field(default=0, kw_only=True)
    """Its place among the events of its action, from 1."""
    causes: tuple[int, ...] = field(default=(), kw_only=True)

    @property
    def kind(self) -> str:
        return self.KIND

    @property
    def key(self) -> str:
        """Of its phrase. One for the class alone serves every outcome that has none."""
        return f"{type(self).__name__}.{self.outcome}"

    @property
    def text(self) -> str:
        return say(self)

    @property
    def why(self) -> str:
        return str(self.reasons)

    @property
    def open_why(self) -> str:
        return str(self.open_reasons)

    @property
    def unsaid(self) -> set[str]:
        """Names that it refers to, and that even its actor was not given."""
        return set()

    @property
    def faces(self) -> tuple[int, ...]:
        return ()

    def seen_by(self, viewer: str) -> Self | None:
        """As one character saw it, without others' private reasons or who else was there."""
        if viewer not in self.witnesses and EVERYONE not in self.witnesses:
            return None
        reasons = self.reasons if viewer == self.actor else self.open_reasons
        plain = {name: without_terms(value) for name, value in vars(self).items()}
        seen = self.but(**plain | {"reasons": reasons, "witnesses": (viewer,), "disguises": ()})
        if self.kind in ("exposure", "telling"):
            seen.outcome = ""  # The secret's key, which is the GM's.
        return covered(seen, self.disguises, viewer)

    def in_brief(self) -> Self:
        """With the reasons for its move, and not what else was weighed."""
        why, open_why = Why(self.reasons.reasons), Why(self.open_reasons.reasons)
        return self.but(reasons=why, open_reasons=open_why)

    def as_json(self) -> dict[str, Any]:
        keys = "kind actor target text witnesses outcome why open_why faces day number causes"
        worn = [asdict(each) for each in self.disguises]
        return {key: getattr(self, key) for key in keys.split()} | {"disguises": worn}
