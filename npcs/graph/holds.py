"""Who knows whom, and who has a hold on whom."""

from collections.abc import Iterator

from attrs import frozen

from ...rules.acts import CLOSE_ASSOCIATES
from ..sheets.names import EVERYONE
from ..sheets.phrase import Phrase
from .cast import Cast
from .ties import BurnedBridge, Duty, Membership, Rapport, Secret, Trait

CLOSE, PASSING, DISTANT = 1.0, 1.5, 2.0


@frozen
class Hold:
    """A way in to someone, for a person or a faction."""

    who: str
    how: Phrase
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


def _how(kind: str, who: str, toward: str) -> Phrase:
    return Phrase(f"hold.{kind}", who=who, toward=toward)


def _holds(cast: Cast, target: str) -> Iterator[Hold]:
    for trait in cast.traits(target):
        if cast.is_character(trait.toward):
            if (trait.kind, trait.virtue) in CLOSE_ASSOCIATES:
                yield Hold(trait.toward, trait.phrase, CLOSE)
            elif (trait.kind, trait.virtue) == ("failing", "valor"):
                yield Hold(trait.toward, trait.phrase, PASSING)
    for duty in cast.out(Duty, target):
        yield Hold(duty.toward, _how("duty", target, duty.toward), CLOSE)
    for held in cast.into(Rapport, target):
        if held.casual or held.intimate:
            how = _how("sway", held.who, target)
            yield Hold(held.who, how, CLOSE if held.intimate else PASSING)
    for secret in cast.out(Secret, target):
        if EVERYONE not in secret.known_by:
            for knower in set(secret.known_by) - set(secret.used_by):
                yield Hold(knower, _how("secret", knower, target), PASSING)
    for place in cast.out(Membership, target):
        yield Hold(place.toward, _how("member", target, place.toward), DISTANT)
