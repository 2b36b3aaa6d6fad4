"""Who knows whom, and who has a hold on whom."""

from collections.abc import Iterator

from attrs import frozen

from ...rules.acts import CLOSE_ASSOCIATES
from ..sheets.names import EVERYONE
from .cast import Cast
from .ties import BurnedBridge, Duty, Membership, Rapport, Secret, Trait

CLOSE, PASSING, DISTANT = 1.0, 1.5, 2.0


@frozen
class Hold:
    """A way in to someone, for a person or a faction."""

    who: str
    how: str
    distance: float


def tied_to(cast: Cast, who: str) -> list[str]:
    """The characters whom one has feelings about, or who have feelings about one."""
    names = {trait.toward for trait in cast.traits(who)}
    names.update(trait.who for trait in cast.into(Trait, who))
    return sorted(filter(cast.is_character, names - {who}))


def holds_on(cast: Cast, target: str) -> list[Hold]:
    """The strongest first, less those of anyone who has burned the bridge."""
    burned = {tie.who for tie in cast.into(BurnedBridge, target)}
    holds = (hold for hold in _holds(cast, target) if hold.who not in (target, *burned))
    return sorted(holds, key=lambda hold: (hold.distance, hold.who))


def _holds(cast: Cast, target: str) -> Iterator[Hold]:
    for trait in cast.traits(target):
        if cast.is_character(trait.toward):
            if (trait.kind, trait.virtue) in CLOSE_ASSOCIATES:
                yield Hold(trait.toward, f"{target} {trait}", CLOSE)
            elif (trait.kind, trait.virtue) == ("failing", "valor"):
                yield Hold(trait.toward, f"{target} {trait}", PASSING)
    for duty in cast.out(Duty, target):
        yield Hold(duty.toward, f"{target} is bound to {duty.toward}", CLOSE)
    for held in cast.into(Rapport, target):
        if held.casual or held.intimate:
            how = f"{held.who} holds Sway over {target}"
            yield Hold(held.who, how, CLOSE if held.intimate else PASSING)
    for secret in cast.out(Secret, target):
        if EVERYONE not in secret.known_by:
            for knower in set(secret.known_by) - set(secret.used_by):
                yield Hold(knower, f"{knower} knows a secret of {target}'s", PASSING)
    for place in cast.out(Membership, target):
        yield Hold(place.toward, f"{target} is in {place.toward}", DISTANT)
