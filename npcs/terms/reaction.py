"""How one character stands with another at first sight: the reaction modifier, part by part."""

from collections import Counter
from collections.abc import Callable

from attrs import define, frozen

from ...rules import reaction
from ...rules.acts import BELIEVERS, GRUDGES
from ...rules.house import RESULTS, Alignment
from ..graph.cast import Cast
from ..graph.ties import BurnedBridge, Impression, KnownFor, Mask, Renown
from ..sheets.phrase import Phrase, Quote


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


@define
class Standing:
    modifier: int
    reputation: int
    """Unsigned."""
    is_fond: bool
    explain: Callable[[], tuple[tuple[Phrase, int], ...]]

    @property
    def parts(self) -> tuple[tuple[Phrase, int], ...]:
        return self.explain()


def face(cast: Cast, name: str) -> Face:
    mask = None if cast.is_character(name) else next(iter(cast.into(Mask, name)), None)
    sheet = cast.sheet(mask.who if mask else name)
    if not mask and Face in sheet.memo:
        seen: Face = sheet.memo[Face]
        return seen
    real = sheet.score("charisma")
    worn = mask.persona if mask else sheet
    shown = real if worn.shown_charisma is None else worn.shown_charisma
    side, level = worn.side or sheet.side, worn.level or sheet.level
    seen = Face(name, sheet.name, real, shown, side, level, sheet.training.disguise)
    return seen if mask else sheet.memo.setdefault(Face, seen)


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
    people, felt = (subject, seen.wearer), cast.feelings(viewer, nodes)
    kinds = {(trait.kind, trait.virtue) for trait in felt if trait.toward in people}
    score = seen.charisma if sees_through else seen.shown_charisma
    grudge = not kinds.isdisjoint(GRUDGES)
    size = reputation(cast, subject, sheet.audience, not kinds.isdisjoint(BELIEVERS))
    heard = [tie.repute for tie in cast.known(viewer, KnownFor, subject)]
    regard = sum([each.regarded(cast.regard(viewer, each.node)) for each in heard])
    feelings = cast.regard(viewer, *nodes) if felt else 0
    # An enemy believes the worst, and a friend the best.
    sign = reaction.reputation_sign(feelings or regard, sheet.side, seen.side)
    if ruled := sheet.reputation_signs.get(subject):
        sign = 1 if ruled == "plus" else -1
    is_burned = cast.get(BurnedBridge, subject, viewer) or (
        seen.wearer != subject
        and seen.wearer in nodes
        and cast.get(BurnedBridge, seen.wearer, viewer)
    )
    amounts = [
        reaction.charisma_modifier(tables, score, grudge, sheet.resents_charisma),
        tables.sides[sheet.side][seen.side],
        sign * size,
        feelings,
        *([tables.burned_bridge] if is_burned else []),
    ]

    def explain() -> tuple[tuple[Phrase, int], ...]:
        fame = tuple(
            Phrase("standing.habit", node=e.node)
            if e.verb == "do"
            else Phrase("standing.repute", verb=Quote(e.verb) if e.verb else None, node=e.node)
            for e in heard
        )
        parts = (
            Phrase(
                "standing.charisma", score=score, resented=sheet.resents_charisma, grudge=grudge
            ),
            Phrase("standing.sides", viewer=Quote(sheet.side), subject=Quote(seen.side)),
            Phrase(
                "standing.reputation",
                audience=Quote(sheet.audience),
                ruled=bool(ruled),
                fame=fame if regard and not feelings else (),
            ),
            Phrase(
                "standing.feelings",
                felt=tuple(
                    Phrase("standing.trait", says=Quote(t.stance.says), toward=t.toward)
                    for t in felt
                ),
            ),
            Phrase("standing.bridge"),
        )
        return tuple(zip(parts, amounts, strict=False))

    return Standing(sum(amounts), size, feelings > 0, explain)


def outcome(
    cast: Cast, viewer: str, stands: Standing, d20: int, d10: int, has_cause: bool = False
) -> str:
    tables, modifier = cast.house.reaction, stands.modifier
    total = d20 + modifier if has_cause else reaction.total(tables, d20, modifier, stands.is_fond)
    if (result := reaction.result(tables, total)) != reaction.VIOLENT:
        return result
    is_deterred = reaction.deterred(d10, stands.reputation, cast.sheet(viewer).challenger)
    return reaction.HOSTILE if is_deterred else result


def attitude(cast: Cast, viewer: str, subject: str) -> str | None:
    """The remembered reaction as it stands today, or None if they have not met."""
    if not ((first := cast.get(Impression, viewer, subject)) and first.is_felt):
        return None
    stands = standing(cast, viewer, subject, first.saw_through)
    return outcome(cast, viewer, stands, first.d20, first.d10, first.has_cause)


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
