"""A deed as anyone sees it: its words and its acts, and not what the GM has hung on it."""

from typing import Any, TypeVar

from attrs import evolve

from ..sheets.clause import Clause
from ..sheets.deed import Deed
from ..sheets.effects import Effects
from ..sheets.goal import Goal
from ..sheets.phrase import Phrase

T = TypeVar("T")
_BARE = Effects().terms() | {"name": ""}


def without_terms(value: T) -> T:
    """Conditions and effects name secrets by their keys, and tell what is to come."""
    new: Any = value
    if isinstance(value, Deed):
        if value.has_effects or value.when or value.unless or value.name:
            new = evolve(new, **_BARE)
    elif isinstance(value, Goal) and value.deed:
        new = evolve(new, deed=without_terms(value.deed))
    elif isinstance(value, Clause) and value.kind == "secret":
        new = evolve(new, name="")
    elif isinstance(value, Phrase):
        new = Phrase(value.key, **{key: without_terms(each) for key, each in value.slots.items()})
    elif type(value) is tuple:
        new = tuple([without_terms(each) for each in new])
    return new  # type: ignore[no-any-return]
