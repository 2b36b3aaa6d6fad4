"""The dice that a character rolls, with its wounds and its equipment."""

import re
from collections.abc import Iterable, Sequence

from attrs import evolve

from ...rules import equipment
from ...rules.acts import VOLITION_COST
from ...rules.debate import ATTACKS_ALOUD, ATTACKS_IN_WRITING
from ...rules.dice import EXALTED, Pool, penalized
from ...rules.duel import CRUSHED_PENALTY, Side
from ...rules.equipment import Equipment
from ...rules.errors import SuasionError
from ...rules.ratings import ABERRANT_ONLY, Pair
from ...rules.sway import bridge_difficulty
from ..graph.cast import Cast, find_name
from ..graph.states import Condition, Strain
from ..graph.ties import BurnedBridge, Learned, Preparation, Secret, Trait
from ..knowledge.disguises import put_to_the_face
from ..sheets.names import EVERYONE
from .leverage import fear_dice

INFLUENCE = "influence"


def aberrant_pool(cast: Cast, who: str, pair: Pair, bonus: int = 0) -> Pool:
    sheet = cast.sheet(who)
    dice = penalized(sheet.dice(pair) + bonus, cast.wounds(who))
    return Pool(dice, sheet.mega.get(pair.attribute, 0))


def exalted_pool(cast: Cast, who: str, pair: Pair, bonus: int = 0, social: bool = True) -> Pool:
    """Low Dominance hinders social rolls; only a crushing defeat hinders others."""
    penalty = cast.wounds(who) if social else CRUSHED_PENALTY * cast.of(Condition, who).crushed
    return Pool(penalized(cast.sheet(who).dice(pair) + bonus, penalty), die=EXALTED)


def attack_pool(cast: Cast, who: str, pair: Pair, bonus: int = 0) -> Pool:
    """For a debate, which allows only some Abilities, or their nearest in Aberrant."""
    allowed = (*ATTACKS_ALOUD, *ATTACKS_IN_WRITING)
    if ABERRANT_ONLY.get(pair.ability, pair.ability) not in allowed:
        raise SuasionError(
            f"{pair.ability.title()} cannot attack in a debate. Use one of: {', '.join(allowed)}."
        )
    return exalted_pool(cast, who, pair, bonus)


def across_bridge(cast: Cast, who: str, against: str) -> int:
    """The difficulty that a bridge once burned adds to Sway and to debate."""
    return bridge_difficulty(bool(cast.get(BurnedBridge, who, against)))


def usable(cast: Cast, who: str, against: str) -> tuple[Equipment, ...]:
    """All that a character could call attention to with this person."""
    sheet = cast.sheet(who)
    influence = cast.influence(sheet.name)
    found = [equipment.standard(INFLUENCE, INFLUENCE, influence)] if influence else []
    for name in sheet.items:
        item, faces = cast.setting.items.get(name), set(cast.stands_for(against, who))
        if item and item.kind != "thing" and (not item.against or faces & set(item.against)):
            given = {key: getattr(item, key) for key in ("accuracy", "damage", "soak")}
            own = {key: number for key, number in given.items() if number is not None}
            found.append(evolve(equipment.standard(name, item.kind, item.rating), **own))
    return tuple(found)


def invoked(cast: Cast, who: str, against: str, names: Sequence[str]) -> tuple[Equipment, ...]:
    """The named equipment, as it stacks. `influence 2` is Influence that applies in part."""
    if not names:
        return ()
    at_hand = {item.name: item for item in usable(cast, who, against)}
    return equipment.best_of_each_kind(
        at_hand.get(name) or _typed(at_hand, name, who, against) for name in names
    )


def _typed(at_hand: dict[str, Equipment], typed: str, who: str, against: str) -> Equipment:
    rated = re.fullmatch(r"(.+?)[ =](\d{1,3})", typed)
    what = f"item of {who}'s, for use on {against},"
    if rated and (name := rated[1].casefold()) in at_hand and at_hand[name].kind == INFLUENCE:
        if not 1 <= int(rated[2]) <= (most := at_hand[name].accuracy):
            raise SuasionError(f"{who}'s {name} is {most}. Rate it from 1 to {most}.")
        return equipment.standard(f"{name} {rated[2]}", INFLUENCE, int(rated[2]))
    return at_hand[find_name(what, typed, list(at_hand))]


def ambushes(cast: Cast, who: str, against: str) -> list[Secret | Trait]:
    """The secrets and private Failings that one knows of another, and has not yet sprung."""
    failings = [
        trait
        for trait in cast.traits(against)
        if trait.kind == "failing" and EVERYONE not in trait.known_by
        if cast.knows(who, trait.known_by)
        and trait.name not in cast.of(Learned, who, against).sprung
    ]
    return put_to_the_face(cast, who, against, [*cast.secrets(against, who), *failings])


def armed(side: Side, cast: Cast, who: str, attack: Pair, defense: Pair, bonus: int = 0) -> Side:
    """Set the pools that a duelist's pairs give it."""
    sheet = cast.sheet(who)
    side.attack_dice = sheet.dice(attack) + bonus
    side.attack_mega = sheet.mega.get(attack.attribute, 0)
    side.ability = sheet.ability(attack.ability)
    side.defense_dice = sheet.dice(defense) + bonus
    side.defense_mega = sheet.mega.get(defense.attribute, 0)
    return side


def duelist(
    cast: Cast, who: str, against: str, pair: Pair, gear: Iterable[Equipment] = (), bonus: int = 0
) -> Side:
    """A character as it would enter a duel now."""
    sheet, gear = cast.sheet(who), tuple(gear)

    def with_mega(attribute: str) -> int:
        return sheet.attribute(attribute) + sheet.mega.get(attribute, 0)

    preparation = cast.get(Preparation, who, against)
    is_ready = preparation is not None and preparation.scene == cast.calendar.scene - 1
    side = Side(
        max_dominance=cast.max_dominance(who),
        soak=with_mega("manipulation") + sum(item.soak for item in gear),
        initiative=with_mega("appearance") + with_mega("wits"),
        intelligence=sheet.attribute("intelligence"),
        multitasking=sheet.multitasking,
        accuracy=sum(item.accuracy for item in gear) + fear_dice(cast, who, against),
        damage=sum(item.damage for item in gear),
        dossier=int(any(item.kind == "dossier" for item in gear)),
        knows_trait=int(any(cast.knows(who, trait.known_by) for trait in cast.traits(against))),
        dominance=cast.dominance(who),
        willpower=cast.willpower(who),
        secrets=len(ambushes(cast, who, against)),
        burned=int(cast.get(BurnedBridge, who, against) is not None),
        prepared=sheet.attribute("intelligence") if is_ready else 0,
    )
    return armed(side, cast, who, pair, pair, bonus)


def volition_due(cast: Cast, who: str) -> int:
    has_will = cast.sheet(who).motivations or cast.of(Strain, who).volition
    return 0 if has_will else VOLITION_COST


def reading_pool(cast: Cast, who: str, pair: Pair, dice: int = 0) -> Pool:
    return exalted_pool(cast, who, pair, dice, social=pair.ability == "socialize")
