"""Finding things out about another character."""

from attrs import evolve

from ...npcs.graph.ties import Conversation, Learned, Secret
from ...npcs.sheets.deed import exposing
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.judging import MOTIVATION, Judgement
from ...npcs.world import World
from ...rules.ratings import Pair
from ..consequences.tidings import news_of
from ..engine.table import Table
from ..narration.narrator import say
from .deeds import pay_for
from .outcomes import learn_of, make_public


def learn(world: World, who: str, about: str, **names: str) -> bool:
    """Add to the lists in `Learned`, by their fields. False if none of it is new."""
    known = world.of(Learned, who, about)
    grown = {
        field: tuple(sorted((*getattr(known, field), name)))
        for field, name in names.items()
        if name not in getattr(known, field)
    }
    if grown:
        world.amend(Learned, who, about, **grown)
    return bool(grown)


def learn_pair(world: World, who: str, about: str, pair: Pair) -> bool:
    """Dice rolled in the open show the ratings behind them."""
    bring_up(world, who, about, pair.attribute, pair.ability)
    return learn(world, who, about, attributes=pair.attribute, abilities=pair.ability)


def bring_up(world: World, actor: str, target: str, *topics: str) -> None:
    """What a scene has touched on costs a reading half as much."""
    before = world.of(Conversation, actor, target).came_up
    if not set(topics).issubset(before):
        world.amend(Conversation, actor, target, came_up=tuple(sorted({*before, *topics})))


def bring_up_traits(world: World, actor: str, target: str, judgement: Judgement) -> None:
    virtues = [trait.virtue for trait in (*judgement.against, *judgement.favored)]
    drive = [MOTIVATION] * (judgement.against_motivation or judgement.for_motivation)
    bring_up(world, actor, target, *virtues, *drive)


def give_away(table: Table, teller: str, about: str, is_chosen: bool = True) -> None:
    """Pay for telling a secret. One's own costs nothing."""
    if teller != about and table.world.is_character(teller):
        pay_for(table, teller, exposing(about), is_chosen=is_chosen)


def expose(table: Table, teller: str, secret: Secret) -> None:
    give_away(table, teller, secret.who)
    make_public(table, teller, secret)
    world = table.world
    if teller != secret.who and world.is_character(teller):
        told = evolve(exposing(secret.who), text=say(Phrase("exposing", name=Quote("{name}"))))
        learn_of(table, news_of(world, world.face_of(teller), told), [EVERYONE])
