"""From a world file's classes to the graph's facts, and back."""

from collections.abc import Iterator
from typing import TypeVar

from attrs import evolve

from ...rules.acts import TraitKind
from ...rules.errors import SuasionError
from ..graph.beliefs import Belief
from ..graph.cast import Cast
from ..graph.fact import KINDS, Fact
from ..graph.states import FactionSheet, Setting, Sheet
from ..graph.ties import (
    Bond,
    Custody,
    Debt,
    KnownFor,
    Mask,
    Membership,
    Possession,
    Renown,
    Secret,
    Trait,
)
from ..knowledge.truth import shows
from ..sheets.character import Character, Feeling, Persona, WrittenBelief
from ..sheets.faction import Faction
from ..sheets.items import WrittenSecret
from ..sheets.names import EVERYONE
from ..sheets.references import names_in
from ..sheets.worldfile import FORMAT, WorldFile
from ..world import World
from .claim_parsing import parse_claim
from .now import Luck, PlayedWorld, Present, difference, ends, recast
from .spelling import Names
from .tree import Node, in_bulk

Face = TypeVar("Face", Character, Persona)


@in_bulk()
def build_world(file: WorldFile) -> World:
    return World(world_facts(file))


def world_facts(file: WorldFile) -> Iterator[Fact]:
    authored = _authored_facts(file)
    return file.now.over(authored) if isinstance(file, PlayedWorld) else authored


def _authored_facts(file: WorldFile) -> Iterator[Fact]:
    yield from _true_facts(file)
    if believers := [each for each in file.characters if each.believes]:
        cast = World(_true_facts(file))
        yield from (belief_of(cast, c.name, each) for c in believers for each in c.believes)


def check_beliefs(file: WorldFile, names: Names, tree: Node) -> None:
    """A claim's words can be read only once all the names are known."""
    sheets = zip(file.characters, tree.at("characters").items(), strict=True)
    believers = [(each, node.at("believes").items()) for each, node in sheets if each.believes]
    cast = World(_true_facts(file) if believers else ())
    for character, nodes in believers:
        for written, node in zip(character.believes, nodes, strict=False):
            with (words := node if node.text else node.at("that")).blamed(character.name):
                claim = belief_of(cast, character.name, written).claim
            names.uses += [(name, words) for name in sorted(names_in(claim))]


def belief_of(cast: Cast, who: str, written: WrittenBelief) -> Belief:
    source = written.from_ or ""
    claim, liar = parse_claim(cast, written.that, who), source * written.lie
    if claim.who == who:
        raise SuasionError(f"{who} would know that. Write a belief about someone else.")
    if cast.sheet(who).pc:
        return Belief.held_by(who, claim, source, taken="heard", liar=liar)
    is_despite = shows(cast, claim, who) is False
    return Belief.held_by(who, claim, source, liar=liar, is_despite=is_despite)


def _true_facts(file: WorldFile) -> Iterator[Fact]:
    yield Setting(
        recast(file, WorldFile, format=1, include=(), characters=(), factions=(), secrets={})
    )
    joined = {member.faction for each in file.characters for member in each.member_of}
    undeclared = sorted(joined - {faction.name for faction in file.factions})
    for faction in (*file.factions, *map(Faction, undeclared)):
        standing = _standing(faction, {*joined, *(each.name for each in file.factions)})
        bare = evolve(faction, intimacies=(), failings=(), bonds=(), standing=standing)
        yield FactionSheet(faction.name, bare)
        yield from _ties(faction)
    for character in file.characters:
        yield from character_facts(character)
        for item in character.items:
            if item in file.items and (known_by := file.items[item].known_by):
                yield Possession(character.name, character.name, known_by, item)
    for name, secret in file.secrets.items():
        about, known_by, reserved = secret.about, secret.known_by, secret.reserved
        yield Secret(about, about, known_by, name, secret.text, secret.exposed, reserved=reserved)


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
            believes=(),
            debts={},
            kept_by=None,
        ),
    )
    yield from (Debt(name, creditor, dots) for creditor, dots in character.debts.items())
    if character.kept_by:
        yield Custody(name, character.kept_by, (character.kept_by,))
    yield from _ties(character)
    yield from _fame(character)
    for member in character.member_of:
        known_by = (EVERYONE,) if member.known_by is None else member.known_by
        yield Membership(name, member.faction, known_by)
    for persona in character.personas:
        bare = evolve(persona, reputation={}, known_for=(), known_by=())
        yield Mask(name, persona.name, persona.known_by, bare)
        yield from _fame(persona)


def world_file(cast: Cast, dice: Luck | None = None) -> PlayedWorld:
    """The world as it stands, or as one character knows it, in the form of its file."""
    rumored = {(r.who, r.repute) for r in cast.every(KnownFor) if EVERYONE not in r.known_by}

    def famed(face: Face) -> Face:
        open_to_all = (each for each in face.known_for if (face.name, each) not in rumored)
        return evolve(face, known_for=tuple(open_to_all))

    characters = [cast.character(name) for name in cast.names()]
    if rumored:
        characters = [evolve(famed(c), personas=tuple(map(famed, c.personas))) for c in characters]
    setting = cast.setting
    # An evening that a solo campaign has cut has no written form, and is kept under `now`.
    if setting.scenario and not setting.is_apart:
        setting = evolve(setting, scenario=None, acts={})
    file = recast(
        setting,
        PlayedWorld,
        characters=tuple(characters),
        factions=tuple(map(cast.faction, cast.faction_names())),
        secrets={
            each.name: WrittenSecret(
                each.who,
                each.words if each.deed else each.text,
                each.known_by,
                each.exposed,
                each.reserved,
            )
            for each in cast.every(Secret)
        },
    )
    named = {*cast.names(), *(mask.toward for mask in cast.every(Mask))}
    named.update([each.name for each in file.factions], [each.name for each in file.crowds])
    facts = [fact for _, kind in sorted(KINDS.items()) for fact in cast.every(kind)]
    if not isinstance(cast, World):
        # A viewer may have met a persona without knowing whose it is, and then it has no sheet.
        facts = [fact for fact in facts if named.issuperset(ends(fact))]
    now = evolve(difference(facts, _authored_facts(file), named), dice=dice)
    return file if now == Present() else evolve(file, format=FORMAT, now=now)


def _standing(faction: Faction, factions: set[str]) -> dict[str, int]:
    """Unless the file says otherwise, it is at odds with those that it opposes or hates."""
    felt = {each.toward: -1 for each in faction.intimacies if each.virtue == "valor"}
    felt |= {each.toward: -2 for each in faction.failings if each.virtue == "compassion"}
    others = set() if faction.dissolved else factions - {faction.name, *faction.standing}
    return faction.standing | {name: level for name, level in felt.items() if name in others}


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
