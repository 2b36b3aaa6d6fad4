"""From a world file's classes to the graph's facts, and back."""

from collections.abc import Iterator

from attrs import evolve

from ..rules.acts import TraitKind
from .cast import Cast
from .character import Character, Feeling, Persona
from .fact import Fact
from .faction import Faction
from .names import EVERYONE
from .props import WrittenSecret
from .states import FactionSheet, Setting, Sheet
from .ties import KnownFor, Mask, Membership, Renown, Secret, Trait
from .world import World
from .worldfile import WorldFile


def build_world(file: WorldFile) -> World:
    return World(world_facts(file))


def world_facts(file: WorldFile) -> Iterator[Fact]:
    yield Setting(evolve(file, include=(), characters=(), factions=(), secrets={}))
    joined = {member.faction for each in file.characters for member in each.member_of}
    undeclared = sorted(joined - {faction.name for faction in file.factions})
    for faction in (*file.factions, *map(Faction, undeclared)):
        yield FactionSheet(faction.name, evolve(faction, intimacies=(), failings=()))
        yield from _traits(faction)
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
            personas=(),
            reputation={},
            known_for=(),
        ),
    )
    yield from _traits(character)
    yield from _fame(character)
    for member in character.member_of:
        known_by = (EVERYONE,) if member.known_by is None else member.known_by
        yield Membership(name, member.faction, known_by)
    for persona in character.personas:
        bare = evolve(persona, reputation={}, known_for=(), known_by=())
        yield Mask(name, persona.name, persona.known_by, bare)
        yield from _fame(persona)


def world_file(cast: Cast) -> WorldFile:
    """The world as it stands, or as one character knows it, in the form of its file."""
    return evolve(
        cast.setting,
        characters=tuple(map(cast.character, cast.names())),
        factions=tuple(cast.faction(sheet.who) for sheet in cast.every(FactionSheet)),
        secrets={
            each.name: WrittenSecret(each.who, each.text, each.known_by, each.exposed)
            for each in cast.every(Secret)
        },
    )


def _traits(holder: Character | Faction) -> Iterator[Trait]:
    kinds: dict[TraitKind, tuple[Feeling, ...]]
    kinds = {"intimacy": holder.intimacies, "failing": holder.failings}
    for kind, feelings in kinds.items():
        for each in feelings:
            yield Trait(holder.name, each.toward, each.known_by, kind, each.virtue, each.text)


def _fame(face: Character | Persona) -> Iterator[Fact]:
    for audience, awards in face.reputation.items():
        yield Renown(face.name, face.name, audience, awards)
    for repute in face.known_for:
        yield KnownFor(face.name, repute.node, (EVERYONE,), repute.verb)
