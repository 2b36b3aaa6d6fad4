"""The one language of conditions and effects, for deeds, agendas, secrets, events and scenarios."""

from collections.abc import Iterator, Mapping
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, Literal, TypeVar

import attrs
from attrs import evolve, field, frozen

from ...rules.words import Between, Modifier, folded
from .clause import Clause
from .names import NODES, Audience, Name, NameOf

T = TypeVar("T")
Status = Literal["free", "away", "captive", "dead"]
Awards = dict[Audience, Annotated[float, Between(-1000, 1000)]]
Person = Annotated[str, NameOf(("character",), or_role=True)]
Side = Annotated[str, NameOf(("faction",), or_role=True)]
Party = Annotated[str, NameOf(("character", "faction"), or_role=True)]
Rival = Annotated[str, NameOf((*NODES, "party"), or_role=True)]
Thing = Annotated[str, NameOf(("item",), or_role=True)]
Tidings = Annotated[str, NameOf(("secret",), or_role=True)]
DOER, ASKER, NAME = "$doer", "$asker", "$name"
"""Who does a deed; who had it done, or else the doer; and the node of its act."""


MOST_DOTS = 5
"""Of wealth or Influence that effects can give."""


def _mapping() -> Any:
    return field(factory=dict, hash=False)


# A frozen class with many fields is made much sooner without slots.
@frozen(kw_only=True, slots=False)
class Gated:
    """Applies when all of `when` hold and none of `unless` does."""

    when: tuple[Clause, ...] = ()
    """Conditions that must all hold."""
    unless: tuple[Clause, ...] = ()
    """Conditions of which none may hold."""


@frozen(kw_only=True, slots=False)
class Effects(Gated):
    """What names nobody goes to the gainer: whoever asked for the act, or the solo player."""

    gives: tuple[Thing, ...] = ()
    """Items, to the gainer: whoever asked for the act, or the solo player."""
    takes: tuple[Thing, ...] = ()
    """Items, from the gainer."""
    tells: tuple[Tidings, ...] = ()
    """Secrets, to the gainer."""
    exposes: tuple[Tidings, ...] = ()
    """Secrets, to everyone."""
    reveals: dict[Person, tuple[Name, ...]] = _mapping()
    """Of each person: traits toward these, or `motivation`, `paradigm`, `ratings`, `secret`."""
    sets: tuple[str, ...] = ()
    """Flags."""
    moves: dict[Person, str] = _mapping()
    """To a place, or `away`."""
    status: dict[Person, Status] = _mapping()
    """Whoever takes a captive keeps them."""
    dissolves: tuple[Side, ...] = ()
    """Factions."""
    makes: tuple[Clause, ...] = ()
    """Anything that a condition can ask, such as `Bo holds the Seal`."""
    undoes: tuple[Clause, ...] = ()
    """Conditions that stop holding."""
    wealth: dict[Party, Modifier] = _mapping()
    """A change for a person or faction, which stays within 0 to 5."""
    influences: dict[Party, Modifier] = _mapping()
    """The same, of Influence."""
    renown: dict[Person, Modifier] = _mapping()
    """Public reputation."""
    standing: dict[Side, dict[Rival, Modifier]] = _mapping()
    """A change in a faction's, toward another: it stays within -3 (war) to 3."""
    willpower: Modifier = 0
    """The gainer's."""
    dominance: Modifier = 0
    """The gainer's."""
    reputation: Awards = _mapping()
    """The gainer's, by audience, for the face that is being worn."""
    ends: bool = False
    """It ends a scenario."""

    @property
    def has_effects(self) -> bool:
        return any(_effects_of(self))

    def terms(self) -> dict[str, Any]:
        """Its conditions and effects, as the fields of another kind of value that has them."""
        return {name: getattr(self, name) for name in ("when", "unless", *_EFFECTS)}

    def made(self, gainer: str = ASKER) -> Iterator[tuple[Clause, bool]]:
        """All that it makes so or not so, however it is written, in the order that it happens."""
        for item in self.takes:
            yield Clause("has", item, gainer), False
        for item in self.gives:
            yield Clause("has", item, gainer), True
        for secret in self.tells:
            yield Clause("knows", secret, gainer), True
        for secret in self.exposes:
            yield Clause("exposed", secret), True
        for clauses, is_so in ((self.undoes, False), (self.makes, True)):
            for each in clauses:
                is_own = not each.who and each.test in ("has", "knows")
                yield (evolve(each, who=gainer) if is_own else each), is_so
        for who, state in self.status.items():
            yield Clause("is", state, who), True
        for who, place in self.moves.items():
            yield Clause("is at", place, who), True
        for side in self.dissolves:
            yield Clause("is", "dissolved", side), True
        for flag in self.sets:
            yield Clause("", folded(flag)), True


_EFFECTS = [each.name for each in attrs.fields(Effects)][2:]
_effects_of = attrgetter(*_EFFECTS)


def filled(value: T, roles: Mapping[str, str]) -> T:
    """The same conditions and effects, with these of their blanks filled in."""
    new: Any = value
    if isinstance(value, str):
        new = roles.get(value, value)
    elif isinstance(value, Clause):
        new = value.filled(roles)
    elif isinstance(value, tuple):
        new = tuple([filled(each, roles) for each in value])
    elif isinstance(value, dict):
        new = {}
        for blank, each in value.items():
            key = roles.get(blank, blank)
            # One who pays and is paid is no richer.
            new[key] = new.get(key, 0) + each if isinstance(each, int) else filled(each, roles)
    elif names := _fields(new.__class__):
        parts = [(name, was) for name in names if (was := getattr(value, name))]
        changes = {name: now for name, was in parts if (now := filled(was, roles)) != was}
        new = evolve(new, **changes) if changes else value
    return new  # type: ignore[no-any-return]


@cache
def _fields(kind: type) -> list[str]:
    return list(attrs.fields_dict(kind)) if attrs.has(kind) else []
