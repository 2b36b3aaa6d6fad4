"""Meeting one of a crowd, who becomes a character and keeps all that has happened to them."""

from collections.abc import Iterator
from itertools import chain, count

import numpy as np
from attrs import evolve

from ...npcs.files.spelling import Names
from ...npcs.files.tree import Node
from ...npcs.graph.cast import find_name
from ...npcs.graph.crowd_facts import Converts, Departed, StoodOut, Wavering
from ...npcs.graph.ties import Duty, Pile
from ...npcs.sheets.crowd import stable_hash
from ...npcs.terms.members import Members, blocs_of
from ...npcs.world import World
from ...rules.errors import SuasionError, quoted
from ...rules.words import folded
from ..engine.table import Table
from . import events
from .converts import credited
from .kinds import embody, recall
from .town_names import town_names


def unused_names(world: World) -> Iterator[str]:
    """Of those that the world file lists for newcomers."""
    if listed := world.setting.newcomers:
        known = {*map(folded, world.nodes())}
        yield from (name for name in listed if folded(name) not in known)


def name_for(members: Members, number: int) -> str:
    """What a member is called. It is not a name that anyone else has."""
    world, place = members.world, (members.crowd, members.bloc.name, number)
    taken = {each.name: (each.who, each.bloc, each.number) for each in world.every(StoodOut)}
    # Once the plain names run short, longer ones are drawn from.
    stock = (
        town_names().name(stable_hash(*place, tries) % (town_names().plain_names << tries // 4))
        for tries in count()
    )
    own = (name for name, whose in taken.items() if whose == place)
    names = chain(own, unused_names(world), stock)
    return next(n for n in names if n not in world.graph and taken.get(n, place) == place)


def meet_member(table: Table, who: str, bloc: str = "", name: str = "") -> str:
    """`who` is a member whom a speech named, or a crowd to pick anyone from. Returns the name."""
    world = table.world
    named = {each.name: each for each in world.every(StoodOut)}
    crowds = [crowd.name for crowd in world.setting.crowds]
    found = find_name("crowd or member", who, [*named, *crowds])
    if face := named.get(found):
        members = _bloc(blocs_of(world, face.who), face.bloc)
        number, called = face.number, face.name
    else:
        blocs = blocs_of(world, found)
        members, number = _anyone(table, [_bloc(blocs, bloc)] if bloc else blocs)
        called = name_for(members, number)
    if number >= members.size:
        raise SuasionError(f"{called} is no longer among {members.crowd}. Meet another.")
    name = _checked(table, name) if name else called
    _step_out(members, number, name)
    table.record(events.SteppedOut(name, "", members.crowd))
    return name


def _bloc(blocs: list[Members], typed: str) -> Members:
    by_name = {members.bloc.name: members for members in blocs}
    return by_name[find_name("bloc", typed, list(by_name))]


def _anyone(table: Table, blocs: list[Members]) -> tuple[Members, int]:
    present = [np.flatnonzero(members.present) for members in blocs]
    if not any(map(len, present)):
        raise SuasionError(f"nobody is left there in {blocs[0].crowd}. Raise the crowd's size.")
    picked = table.rng.choices(range(len(blocs)), [len(numbers) for numbers in present])[0]
    return blocs[picked], int(present[picked][table.rng.randrange(len(present[picked]))])


def _checked(table: Table, typed: str) -> str:
    names = Names()
    names.declare("character", typed, Node(None))
    if folded(typed) in map(folded, table.world.nodes()):
        raise SuasionError(f"{quoted(typed)} is already a name. Choose another.")
    return names.of("character")[0]


def _step_out(members: Members, number: int, name: str) -> None:
    world, crowd, bloc = members.world, members.crowd, members.bloc.name
    sheet = members.sheet(number, name)
    origin = f"one of {crowd}" if bloc == crowd else f"one of {crowd} ({bloc})"
    embody(members, number, evolve(sheet, concept=sheet.concept or origin))
    recall(members, number, name)
    # A speaker may since have been retired, and nothing is owed to one who has.
    for task in (each for each in members.stored(Converts) if each.goal.aim == "task"):
        for speaker, theirs in credited(members, task).items():
            if task.goal.deed and theirs[number] and world.is_character(speaker):
                world.put(Duty(name, speaker, task.goal.deed))
    for doubt in (each for each in members.stored(Wavering) if world.is_character(each.speaker)):
        if obligations := int(members.column(doubt)[number]):
            world.put(Pile(doubt.speaker, name, doubt.goal, obligations))
    gone = ~members.present
    gone[number] = True
    members.store(members.blank(Departed), gone)
    place = (crowd, bloc, number)
    world.drop(*(e for e in world.every(StoodOut) if (e.who, e.bloc, e.number) == place))
