"""Whoever wears a persona goes by its name, for all who do not know whose it is."""

from attrs import frozen

from ...rules.words import name_changer
from ..graph.cast import Cast
from ..graph.ties import Mask, Membership
from ..sheets.names import EVERYONE


@frozen
class Disguise:
    """A persona as it was worn at one moment. Learning whose it is does not rewrite the past."""

    wearer: str
    persona: str
    known_to: tuple[str, ...]
    namesakes: tuple[str, ...] = ()
    """Longer names with the wearer's inside them, which must be left alone."""

    def fools(self, viewer: str) -> bool:
        return viewer not in self.known_to

    def cover(self, text: str) -> str:
        return name_changer(self.wearer, self.persona, self.namesakes)(text)


def disguise_of(cast: Cast, who: str) -> Disguise | None:
    mask = cast.get(Mask, who, cast.face_of(who))
    if not mask or EVERYONE in mask.known_by:
        return None
    members = (tie.who for name in mask.known_by for tie in cast.into(Membership, name))
    namesakes = (name for name in cast.nodes() if who in name and name != who)
    return Disguise(who, mask.toward, (who, *mask.known_by, *members), tuple(namesakes))
