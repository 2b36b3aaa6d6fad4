"""Before a campaign: a new character, a town for one who has none, and a place in it."""

from collections.abc import Iterator
from itertools import count
from random import Random

from attrs import evolve

from ...npcs.files.building import build_world, character_facts
from ...npcs.graph.aims import aims_of
from ...npcs.graph.states import Calendar, Setting
from ...npcs.graph.ties import Debt, Impression, Trait
from ...npcs.sheets.character import Feeling, Motivation
from ...npcs.sheets.names import EVERYONE, LONGEST_NAME
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.town import Place
from ...npcs.terms.reaction import attitude, standing
from ...npcs.world import World
from ...rules.acts import Act
from ...rules.errors import SuasionError, quoted
from ...rules.words import folded, one_of
from ..city.generating import generate
from ..narration.narrator import say
from . import circle
from .cutting import evenings_flags
from .evening_kinds import makings
from .grammar import among
from .saga import Saga
from .stage import AWAY

TOWN = 16, 3, 400
"""People, factions and the crowd, in a town that is made up for a campaign."""
FEWEST = 7
"""A world with fewer people than this is too small for a made-up campaign."""
FRIENDS_LISTED = 4


def new_town(seed: int, around: World | None = None) -> World:
    """One that has none of the names of those who are to live in it."""
    taken = {folded(name) for name in (*around.nodes(), *around.hidden)} if around else set()
    towns = (generate(*TOWN, each) for each in count(seed))
    free = (t for t in towns if taken.isdisjoint(folded(each.name) for each in t.characters))
    return moved_in(build_world(next(free)), around) if around else build_world(next(free))


def moved_in(town: World, guests: World) -> World:
    """A copy of the town, with all that the guests' world has too."""
    if clash := {*map(folded, town.names())} & {*map(folded, guests.names())}:
        raise SuasionError(f"{town.find(min(clash))} lives here already. Give that name to --as.")
    world, file, own = town.copy(), town.setting, guests.setting
    world.put(*(fact for fact in guests.facts() if not isinstance(fact, Setting | Calendar)))
    merged = {key: getattr(file, key) | getattr(own, key) for key in ("items", "places", "offices")}
    merged |= {key: getattr(file, key) | getattr(own, key) for key in ("deeds", "abilities")}
    for key in ("ideals", "audiences", "personalities", "events"):
        merged[key] = (*getattr(file, key), *getattr(own, key))
    crowds = {each.name: each for each in (*file.crowds, *own.crowds)}
    merged |= {"crowds": tuple(crowds.values()), "templates": file.templates | own.templates}
    house = own.house if own.house != type(own.house)() else file.house
    world.put(Setting(evolve(file, title=own.title or file.title, house=house, **merged)))
    return world


def callings() -> dict[str, str]:
    return {each.name: each.concept for each in makings().callings}


def likely_friends(world: World) -> list[str]:
    """Those with most afoot, who would bring a newcomer most to do. The powerful need nobody."""
    people = [n for n in world.names() if world.is_free(n) and n not in world.hidden]
    people = [n for n in people if not world.sheet(n).pc and world.sheet(n).side != "evil"]
    afoot = {name: len(aims_of(world, name)) + len(world.traits(name)) / 4 for name in people}
    return sorted(people, key=lambda name: world.influence(name) - afoot[name])[:FRIENDS_LISTED]


def new_name(world: World, typed: str) -> str:
    name = " ".join(typed.split()) or makings().stranger
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable() or folded(name) == EVERYONE:
        raise SuasionError(f"{quoted(name)} will not do for a name. Give a short, plain one.")
    if folded(name) in map(folded, world.nodes()):
        raise SuasionError(f"{quoted(name)} is taken in this world. Choose another name.")
    return name


def with_newcomer(world: World, name: str, calling: str, friend: str, seed: int) -> World:
    """A copy with a new character in it, who stands by a friend and by the friend's cause."""
    rng, world, sheets = Random(f"newcomer:{seed}"), world.copy(), makings().callings
    calling = one_of("calling", calling, callings()) if calling else rng.choice(sheets).name
    sheet = evolve(next(each for each in sheets if each.name == calling), name=name, pc=True)
    if friend := world.find(friend) if friend else rng.choice(likely_friends(world) or [""]):
        sides = (node for node in circle.causes(world, friend) if not world.is_character(node))
        public = (n for n in sides if n not in world.hidden and _is_known(world, friend, n))
        cause = next(public, friend)
        dear = [Feeling(friend, "compassion", (friend,))]
        dear += [Feeling(cause, "conviction", (EVERYONE,))] * (cause != friend)
        drive = Motivation(Act("help", cause), say(Phrase("campaign.drive", cause=cause)))
        sheet = evolve(sheet, intimacies=tuple(dear), motivation=drive)
        world.put(Trait(friend, name, (name,), "intimacy", "compassion"))
    world.put(*character_facts(sheet))
    lenders = [n for n in circle.townsfolk(world, name) if n != friend]
    lenders = [n for n in lenders if n != circle.likeliest_adversary(world, name)][: TOWN[0]]
    if lenders:
        world.put(Debt(name, max(lenders, key=lambda n: world.sheet(n).resources + rng.random())))
    return world


def _is_known(world: World, who: str, cause: str) -> bool:
    return any(EVERYONE in trait.known_by for trait in world.feelings(who, (cause,)))


def settled_in(world: World, player: str, seed: int, evenings: int, keep_scenario: bool) -> World:
    """A copy that is ready for a campaign. The player's own feelings are never made up."""
    world, rng = world.copy(), Random(f"settling:{seed}")
    if keep_scenario:
        schemers = [act.wanted_by for act in world.setting.acts.values() if act.wanted_by]
        world.put(Saga(evenings, max(schemers, key=schemers.count, default="")))
        return _with_its_places(world)
    world.drop(*evenings_flags(_with_its_places(world)))
    world.put(Setting(evolve(world.setting, scenario=None, acts={})))
    sheet = world.sheet(player)
    world.put_sheet(evolve(sheet, status="free", at="" if sheet.at == AWAY else sheet.at))
    world.put(Saga(evenings, foe := circle.likeliest_adversary(world, player)))
    if foe:
        world.put(*_ties(world, player, foe, rng))
    world.put(*_old_friends(world, player))
    return world


def _old_friends(world: World, player: str) -> Iterator[Impression]:
    """House: one who is known to love the player met them long ago, and it went well."""
    friendly = world.house.reaction.results["friendly"]
    for trait in world.seen_by(player).into(Trait, player):
        who, is_love = trait.who, (trait.kind, trait.virtue) == ("intimacy", "compassion")
        if is_love and who in circle.townsfolk(world, player) and not attitude(world, who, player):
            d20 = friendly - standing(world, who, player).modifier
            yield Impression(who, player, min(20, max(10, d20)))


def _with_its_places(world: World) -> World:
    """A written scenario's places outlast it."""
    if (file := world.setting).scenario and file.is_apart:
        places = {name: Place(text) for name, text in file.scenario.places.items()}
        world.put(Setting(evolve(file, places=places | file.places)))
    return world


def _ties(world: World, player: str, foe: str, rng: Random) -> Iterator[Trait]:
    """A friend, who like the adversary has a feeling about what the player holds dear."""
    people = [name for name in circle.townsfolk(world, player) if name != foe]
    close = circle.friends(world, player)
    if any(close.get(name, 0) >= 1 for name in people) or not people:
        return
    friend = rng.choice([name for name in likely_friends(world) if name in people] or people)
    yield Trait(friend, player, (player,), "intimacy", "compassion")
    causes = [each for each in circle.causes(world, player) if not world.is_character(each)]
    for cause in causes[:1]:
        is_own = cause.partition(" ")[0].casefold() in among("owners")  # `her brother`
        if not (is_own or world.feelings(friend, (cause,)) or world.feelings(foe, (cause,))):
            yield Trait(friend, cause, (player,), "intimacy", "conviction")
            yield Trait(foe, cause, (EVERYONE,), "intimacy", "valor")
