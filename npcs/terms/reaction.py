"""How one character stands with another at first sight: the reaction modifier, part by part."""

from collections import Counter

from attrs import frozen

from ...rules import reaction
from ...rules.acts import BELIEVERS, GRUDGES
from ...rules.house import RESULTS, Alignment
from ..graph.cast import Cast
from ..graph.ties import BurnedBridge, Impression, KnownFor, Mask, Renown


@frozen
class Face:
    """A character as it presents itself, under its own name or a persona's."""

    name: str
    wearer: str
    charisma: int
    shown_charisma: int
    side: Alignment
    level: int
    disguise: int


@frozen
class Standing:
    parts: tuple[tuple[str, int], ...]
    reputation: int
    """Unsigned."""

    @property
    def modifier(self) -> int:
        return sum(amount for _, amount in self.parts)


def face(cast: Cast, name: str) -> Face:
    mask = None if cast.is_character(name) else next(iter(cast.into(Mask, name)), None)
    sheet = cast.sheet(mask.who if mask else name)
    real = sheet.score("charisma")
    worn = mask.persona if mask else sheet
    shown = real if worn.shown_charisma is None else worn.shown_charisma
    side, level = worn.side or sheet.side, worn.level or sheet.level
    return Face(name, sheet.name, real, shown, side, level, sheet.training.disguise)


def reputation(cast: Cast, subject: str, audience: str, believer: bool = False) -> int:
    seen = face(cast, subject)
    renown = cast.get(Renown, subject, subject, audience)
    return reaction.reputation(seen.charisma, seen.level, renown.awards if renown else 0, believer)


def see_through_chance(cast: Cast, viewer: str, subject: str) -> int:
    """In 100; 0 where there is no act to see through."""
    seen = face(cast, subject)
    if seen.shown_charisma == seen.charisma:
        return 0
    return reaction.see_through_chance(cast.sheet(viewer).score("intelligence"), seen.disguise)


def standing(cast: Cast, viewer: str, subject: str, sees_through: bool = False) -> Standing:
    sheet, seen, tables = cast.sheet(viewer), face(cast, subject), cast.house.reaction
    nodes = cast.stands_for(subject, viewer)
    people = [node for node in nodes if node in (subject, seen.wearer)]
    score = seen.charisma if sees_through else seen.shown_charisma
    grudge = any(cast.holds(viewer, person, GRUDGES) for person in people)
    believer = any(cast.holds(viewer, person, BELIEVERS) for person in people)
    size = reputation(cast, subject, sheet.audience, believer)
    heard = [tie for tie in cast.out(KnownFor, subject) if cast.knows(viewer, tie.known_by)]
    regard = sum(tie.repute.regarded(cast.regard(viewer, tie.toward)) for tie in heard)
    sign = reaction.reputation_sign(regard, sheet.side, seen.side)
    known_for = f", known for {', '.join(str(tie.repute) for tie in heard)}" if regard else ""
    if subject in sheet.reputation_signs:
        sign, known_for = 1 if sheet.reputation_signs[subject] == "plus" else -1, ", by the GM"
    feelings = ", ".join(str(trait) for trait in cast.traits(viewer) if trait.toward in nodes)
    note = ", resented" if sheet.resents_charisma else ", with a grudge" if grudge else ""
    charm = reaction.charisma_modifier(tables, score, grudge, sheet.resents_charisma)
    parts = (
        (f"charisma {score}{note}", charm),
        (f"sides: {sheet.side} sees {seen.side}", tables.sides[sheet.side][seen.side]),
        (f"reputation ({sheet.audience}){known_for}", sign * size),
        (f"feelings: {feelings or 'none'}", cast.regard(viewer, *nodes)),
    )
    is_burned = any(cast.get(BurnedBridge, person, viewer) for person in people)
    return Standing((*parts, *[("a burned bridge", tables.burned_bridge)] * is_burned), size)


def outcome(cast: Cast, viewer: str, stands: Standing, d20: int, d10: int) -> str:
    result = reaction.result(cast.house.reaction, d20 + stands.modifier)
    deterred = reaction.deterred(d10, stands.reputation, cast.sheet(viewer).challenger)
    return reaction.HOSTILE if result == reaction.VIOLENT and deterred else result


def attitude(cast: Cast, viewer: str, subject: str) -> str | None:
    """The remembered reaction as it stands today, or None if they have not met."""
    if not (first := cast.get(Impression, viewer, subject)):
        return None
    stands = standing(cast, viewer, subject, first.saw_through)
    return outcome(cast, viewer, stands, first.d20, first.d10)


def reaction_chances(cast: Cast, viewer: str, subject: str) -> dict[str, float]:
    """The exact chance of each result on a first meeting."""
    through = see_through_chance(cast, viewer, subject)
    ways: Counter[str] = Counter()
    for sees_through, weight in ((False, 100 - through), (True, through)):
        if weight:
            stands = standing(cast, viewer, subject, sees_through)
            for d20 in range(1, 21):
                for d10 in range(1, 11):
                    ways[outcome(cast, viewer, stands, d20, d10)] += weight
    return {result: ways[result] / ways.total() for result in RESULTS}
