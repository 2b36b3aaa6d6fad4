"""From a world file's classes to the graph's facts, and back."""

from collections.abc import Iterator
from typing import Any, TypeVar

from attrs import evolve, fields

from ...rules.acts import TraitKind
from ..graph.cast import A, Cast
from ..graph.fact import Fact, Tie
from ..graph.states import FactionSheet, Setting, Sheet, Unnamed
from ..graph.ties import Bond, KnownFor, Mask, Membership, Renown, Secret, Trait
from ..knowledge.veils import Veil
from ..sheets.character import Character, Feeling, Persona
from ..sheets.faction import Faction
from ..sheets.items import WrittenSecret
from ..sheets.names import EVERYONE
from ..sheets.worldfile import WorldFile
from ..world import World
from .now import ABOUT_ANYTHING, LISTS, PlayedWorld, Present, WrittenVeil
from .tree import in_bulk

Face = TypeVar("Face", Character, Persona)
File = TypeVar("File", bound=WorldFile)


@in_bulk()
def build_world(file: WorldFile) -> World:
    return World(world_facts(file))


def world_facts(file: WorldFile) -> Iterator[Fact]:
    if not isinstance(file, PlayedWorld):
        yield from _authored_facts(file)
        return
    facts = [*_played_facts(file)]
    yield from facts
    placed = {fact.address: fact for fact in facts} if file.now.veils else {}
    yield from (each.veil(placed) for each in file.now.veils)


def _played_facts(file: PlayedWorld) -> Iterator[Fact]:
    now = file.now
    for fact in _authored_facts(_recast(file, WorldFile)):
        if isinstance(fact, Secret):
            yield evolve(fact, used_by=now.used_secrets.get(fact.name, ()))
        elif isinstance(fact, Trait):
            yield evolve(fact, gained=now.gained.get(fact.who, {}).get(fact.name, 0))
        else:
            yield fact
    yield from now.facts()


def _authored_facts(file: WorldFile) -> Iterator[Fact]:
    yield Setting(evolve(file, include=(), characters=(), factions=(), secrets={}))
    joined = {member.faction for each in file.characters for member in each.member_of}
    undeclared = sorted(joined - {faction.name for faction in file.factions})
    for faction in (*file.factions, *map(Faction, undeclared)):
        yield FactionSheet(faction.name, evolve(faction, intimacies=(), failings=(), bonds=()))
        yield from _ties(faction)
    for character in file.characters:
        yield from character_facts(character)
    for name, secret in file.secrets.items():
        yield Secret(secret.about, secret.about, secret.known_by, name, secret.text, secret.exposed)


def character_facts(character: Character) -> Iterator[Fact]:
    name = character.name
    yield Sheet(
        name,
        evolve(
            character,
            intimacies=(),
            failings=(),
            member_of=(),
            bonds=(),
            personas=(),
            reputation={},
            known_for=(),
        ),
    )
    yield from _ties(character)
    yield from _fame(character)
    for member in character.member_of:
        known_by = (EVERYONE,) if member.known_by is None else member.known_by
        yield Membership(name, member.faction, known_by)
    for persona in character.personas:
        bare = evolve(persona, reputation={}, known_for=(), known_by=())
        yield Mask(name, persona.name, persona.known_by, bare)
        yield from _fame(persona)


def world_file(cast: Cast) -> PlayedWorld:
    """The world as it stands, or as one character knows it, in the form of its file."""
    now = _present(cast)
    rumored = {(each.who, each.repute) for each in now.rumors}

    def famed(face: Face) -> Face:
        open_to_all = (each for each in face.known_for if (face.name, each) not in rumored)
        return evolve(face, known_for=tuple(open_to_all))

    characters = [cast.character(name) for name in cast.names()]
    if rumored:
        characters = [evolve(famed(c), personas=tuple(map(famed, c.personas))) for c in characters]
    return evolve(
        _recast(cast.setting, PlayedWorld),
        characters=tuple(characters),
        factions=tuple(cast.faction(sheet.who) for sheet in cast.every(FactionSheet)),
        secrets={
            each.name: WrittenSecret(
                each.who, each.words if each.deed else each.text, each.known_by, each.exposed
            )
            for each in cast.every(Secret)
        },
        now=now,
    )


def _present(cast: Cast) -> Present:
    # A viewer may have met a persona without knowing whose it is, and then it has no sheet.
    named = {*cast.names(), *(mask.toward for mask in cast.every(Mask))}
    named.update(sheet.who for sheet in cast.every(FactionSheet))
    named.update(crowd.name for crowd in cast.setting.crowds)

    def every(kind: type[A]) -> tuple[A, ...]:
        ends = slice(1, 3 if issubclass(kind, Tie) and kind not in ABOUT_ANYTHING else 2)
        return tuple(fact for fact in cast.every(kind) if named.issuperset(fact.address[ends]))

    gained: dict[str, dict[str, int]] = {}
    for trait in cast.every(Trait):
        if trait.gained:
            gained.setdefault(trait.who, {})[trait.name] = trait.gained
    lists: dict[str, Any] = {key: every(kind) for key, kind in LISTS.items()}
    return Present(
        cast.calendar,
        rumors=tuple(each for each in every(KnownFor) if EVERYONE not in each.known_by),
        used_secrets={each.name: each.used_by for each in cast.every(Secret) if each.used_by},
        gained=gained,
        veils=tuple(
            WrittenVeil.of(v, cast) for v in cast.every(Veil) if {v.who, v.toward} <= named
        ),
        unnamed=tuple(cast.every(Unnamed)),
        **lists,
    )


def _recast(file: WorldFile, kind: type[File]) -> File:
    return kind(**{each.name: getattr(file, each.name) for each in fields(WorldFile)})


def _ties(holder: Character | Faction) -> Iterator[Fact]:
    kinds: dict[TraitKind, tuple[Feeling, ...]]
    kinds = {"intimacy": holder.intimacies, "failing": holder.failings}
    for kind, feelings in kinds.items():
        for each in feelings:
            yield Trait(holder.name, each.toward, each.known_by, kind, each.virtue, each.text)
    for bond in holder.bonds:
        known_by = (EVERYONE,) if bond.known_by is None else bond.known_by
        yield Bond(holder.name, bond.toward, known_by, bond.kind, bond.text)


def _fame(face: Character | Persona) -> Iterator[Fact]:
    for audience, awards in face.reputation.items():
        yield Renown(face.name, face.name, audience, awards)
    for repute in face.known_for:
        yield KnownFor(face.name, repute.node, (EVERYONE,), repute.verb)
