"""How a feature is declared, and those that every game has."""

from collections.abc import Mapping
from typing import Any

from attrs import field

from ..parley import Footing


def feature(means: str, *, is_open: bool = False, words: Mapping[str, int] | None = None) -> Any:
    return field(default=0, metadata={"means": means, "open": is_open, "words": words or {}})


REGARD = "own feelings toward them"
TRUST = "how far their promises are believed, in 100"
FEAR = "own Valor, if they or what they threaten is feared"
BULLYING = "threats of theirs that are known to have been meant, or given in to"
BROKEN = "lies and broken promises of theirs that are known, and not made up for"
OFFER = "for the target, what the offers and promises on the table are worth"
MENACE = "for the target, the harm threatened, times how far it is believed"


def see_footing(view: Any, footing: Footing) -> None:
    view.regard = footing.regard
    view.trust = footing.trust
    view.fear = footing.fear
    view.bullying = footing.bullying
    view.broken = footing.broken
