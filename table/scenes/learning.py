"""Finding things out about another character."""

from typing import Any

from attrs import evolve

from ...npcs.graph.ties import Conversation, Learned, Secret, Statement
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.names import EVERYONE
from ...npcs.terms.judging import MOTIVATION, Judgement
from ...npcs.world import World
from ...rules.ratings import Pair
from ..engine.table import Table


def learn(world: World, who: str, about: str, field: str, *names: str) -> None:
    """Add to one of the lists in `Learned`."""
    known: Any = getattr(world.of(Learned, who, about), field)
    world.amend(Learned, who, about, **{field: tuple(sorted({*known, *names}))})


def learn_pair(world: World, who: str, about: str, pair: Pair) -> None:
    """Dice rolled in the open show the ratings behind them."""
    learn(world, who, about, "attributes", pair.attribute)
    learn(world, who, about, "abilities", pair.ability)
    bring_up(world, who, about, pair.attribute, pair.ability)


def learn_motivation(world: World, who: str, about: str, motivation: Motivation) -> None:
    sheet = world.sheet(about)
    told = evolve(motivation, known_by=_with(motivation.known_by, who))
    world.put_sheet(
        sheet.with_motivations(*(told if m == motivation else m for m in sheet.motivations))
    )


def learn_paradigm(world: World, who: str, about: str) -> None:
    sheet = world.sheet(about)
    told = evolve(sheet.paradigm, known_by=_with(sheet.paradigm.known_by, who))
    world.put_sheet(evolve(sheet, paradigm=told))


def _with(known_by: tuple[str, ...], who: str) -> tuple[str, ...]:
    return tuple(sorted({*known_by, who}))


def bring_up(world: World, actor: str, target: str, *topics: str) -> None:
    """What a scene has touched on costs a reading half as much."""
    before = world.of(Conversation, actor, target).came_up
    world.amend(Conversation, actor, target, came_up=tuple(sorted({*before, *topics})))


def bring_up_traits(world: World, actor: str, target: str, judgement: Judgement) -> None:
    virtues = [trait.virtue for trait in (*judgement.against, *judgement.favored)]
    drive = [MOTIVATION] * (judgement.against_motivation or judgement.for_motivation)
    bring_up(world, actor, target, *virtues, *drive)


def state(table: Table, speaker: str, hearer: str, text: str, is_true: bool = True) -> None:
    """Say something that a reading could test."""
    table.world.put(Statement(speaker, hearer, text, is_true))
    table.tell("statement", speaker, hearer, f'{speaker} says: "{text}"')


def expose(table: Table, teller: str, secret: Secret) -> None:
    """Make a secret public. It is then no use for an Ambush."""
    world = table.world
    world.put(evolve(secret.told(EVERYONE), used_by=(EVERYONE,)))
    text = f"{teller} makes it known: {secret}"
    if secret.exposed.strips == "influence":
        world.put_sheet(evolve(world.sheet(secret.who), influence=0))
        text += f" {secret.who} loses all Influence."
    table.tell(
        "exposure",
        teller,
        secret.who,
        text,
        outcome=secret.name,
        only=[EVERYONE],
        in_person=[teller],
    )
