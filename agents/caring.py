"""How much someone minds what is done to another, and who might."""

from collections.abc import Iterator
from itertools import chain

from ..npcs.graph.holds import tied_to
from ..npcs.graph.ties import Bond, Membership, Trait
from ..npcs.sheets.phrase import Phrase
from ..npcs.terms.conditions import faction_of
from ..npcs.terms.judging import judge
from ..npcs.world import World
from ..rules.acts import Act
from ..rules.words import folded

OWN, DRIVEN, KIN, LEADER, FELLOW, BOUND = 5, 4, 3.5, 3, 1.5, 1.5
"""On the scale of a Virtue's dots, which is what a feeling counts for."""
KINDS_OF_KIN = (
    "spouse", "wife", "husband", "heir", "child", "son", "daughter", "parent", "father", "mother",
    "sibling", "brother", "sister", "twin", "ward", "nephew", "niece", "uncle", "aunt", "cousin",
    "grandchild", "grandparent", "kin",
)  # fmt: skip
"""In the order in which they inherit."""
MOST_FELLOWS = 6
UNMOVED = 0.0, Phrase("why.unsaid")


def kin_of(world: World, who: str) -> dict[str, Bond]:
    """The nearest first."""
    found = []
    for bond in (*world.out(Bond, who), *world.into(Bond, who)):
        other = bond.toward if bond.who == who else bond.who
        words = folded(bond.kind).replace("married", "spouse").replace("-", " ").split()
        if (ranks := [KINDS_OF_KIN.index(w) for w in words if w in KINDS_OF_KIN]) and other != who:
            found.append((min(ranks), other, bond))
    nearest = sorted(found, key=lambda each: each[:2])
    return {other: bond for _, other, bond in nearest if world.is_character(other)}


def care(world: World, who: str, victim: str) -> tuple[float, Phrase]:
    """With the chief reason. It is below 0 for one who wishes the victim ill."""
    if who == victim:
        return OWN, Phrase("why.own skin", me=who)
    sheet, judgement = world.sheet(who), judge(world, who, [Act("harm", victim)])

    def felt(trait: Trait) -> tuple[float, Phrase]:
        member = victim if trait.toward != victim else ""
        dots = sheet.rated_virtue(trait.virtue) * (0.6 if member else 1) + 1
        return dots, Phrase("why.feeling", trait=trait.phrase, member=member)

    reasons = [felt(trait) for trait in judgement.against if trait.stance.regard > 0]
    if judgement.against_motivation:
        reasons.append((DRIVEN, Phrase("why.driven", me=who, drive=sheet.motivation.phrase)))
    for bond in (*world.between(Bond, who, victim), *world.between(Bond, victim, who)):
        if bond.kind != "knows":
            dots = KIN if victim in kin_of(world, who) else BOUND
            reasons.append((dots, Phrase("why.feeling", trait=bond.phrase)))
    for side in sides_shared(world, who, victim):
        is_leader = (faction := faction_of(world, side)) and faction.leader == who
        why = Phrase("why.one of ours", me=who, side=side, who=victim if victim != side else "")
        reasons.append((LEADER if is_leader else FELLOW, why))
    best = max(reasons, key=lambda each: each[0], default=UNMOVED)
    spite = max(map(felt, judgement.favored), key=lambda each: each[0], default=UNMOVED)
    if judgement.for_motivation and spite[0] < DRIVEN:
        spite = DRIVEN, Phrase("why.driven", me=who, drive=sheet.motivation.phrase)
    return best[0] - spite[0], best[1] if best[0] >= spite[0] else spite[1]


def sides_shared(world: World, who: str, node: str) -> list[str]:
    """Its own factions that it takes an act on this node to be an act on."""
    return [side for side in world.stands_for(node, who) if world.get(Membership, who, side)]


def concerned_with(world: World, node: str) -> Iterator[str]:
    """Those whom the graph's edges tie to a node or its side, and the town's officers."""
    yield node
    yield from tied_to(world, node)
    for side in (node, *world.factions(node)):
        if faction := faction_of(world, side):
            yield faction.leader or ""
            yield from faction.agents
            yield from (each.who for each in world.into(Membership, side)[:MOST_FELLOWS])
            yield from (each.who for each in world.into(Trait, side)[:MOST_FELLOWS])
    yield from (office.holder or "" for office in world.setting.offices.values() if office.powers)


def spokesman(world: World, who: str) -> str:
    """The NPC through whom a faction speaks, if it has one that is free. A person is its own."""
    if not (faction := faction_of(world, who)):
        return who
    members = (place.who for place in world.into(Membership, who))
    names = chain([faction.leader or ""], faction.agents, members)
    return next(filter(world.is_free_npc, names), "")
