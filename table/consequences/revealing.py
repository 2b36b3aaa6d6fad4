"""Letting one character know another's traits."""

from collections.abc import Iterator

from attrs import evolve

from ...npcs.graph.ties import Learned, Secret
from ...npcs.knowledge.hearsay import hear_of
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.judging import MOTIVATION, PARADIGM
from ...npcs.world import World
from ...rules.ratings import SOCIAL_ATTRIBUTES
from ...rules.words import folded

SECRET, RATINGS = "secret", "ratings"


def reveal(world: World, who: str, about: str, topics: set[str]) -> Iterator[Phrase]:
    """Yields each thing that is news. A topic is what a trait is toward, or part of a sheet."""
    sheet = world.sheet(about)
    for trait in world.traits(about):
        if folded(trait.toward) in topics and not world.knows(who, trait.known_by):
            world.put(trait.told(who))
            hear_of(world, who, [trait.toward])
            yield Phrase("revealed.trait", trait=trait.phrase)
    if MOTIVATION in topics and not world.knows(who, sheet.motivation.known_by):
        learn_motivation(world, who, about, sheet.motivation)
        yield Phrase("revealed.motivation", about=about, aim=sheet.motivation.phrase)
    if SECRET in topics:
        unknown = (s for s in world.out(Secret, about) if not world.knows(who, s.known_by))
        if secret := next((each for each in unknown if not each.reserved), None):
            world.put(secret.told(who))
            yield Phrase("revealed.secret", secret=secret.phrase)
    if PARADIGM in topics and not world.knows(who, sheet.paradigm.known_by):
        learn_paradigm(world, who, about)
        yield Phrase("revealed.paradigm", about=about, name=Quote(sheet.paradigm.name))
    if RATINGS in topics:
        before = world.of(Learned, who, about)
        attributes = tuple(dict.fromkeys((*before.attributes, *SOCIAL_ATTRIBUTES)))
        abilities = tuple(dict.fromkeys((*before.abilities, *sheet.abilities)))
        if (
            after := before.but(attributes=attributes, abilities=abilities, willpower=True)
        ) != before:
            world.put(after)
            yield Phrase("revealed.ratings", about=about)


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
