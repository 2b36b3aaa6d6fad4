"""The cast of an endless evening: the user's own people, and strangers to make up the number."""

from itertools import count
from random import Random

from attrs import evolve

from ...agents.tactics import social_dice
from ...npcs.files.building import character_facts
from ...npcs.sheets.character import Character
from ...npcs.world import World
from ...rules.words import folded
from ..city.generating import strangers
from ..crowds.town_names import town_names

CAST = 6
FEWEST_DICE = 4
"""However plain the player, strangers are not made plainer than this."""


def cast_for(world: World, player: str, rng: Random, spared: str = "") -> list[str]:
    """Adds whoever is lacking to the world. An enemy of the player's comes last, as the rival."""
    others = [name for name in world.names() if name not in (player, spared)]
    enemies = [name for name in others if world.regard(player, name) < 0]
    rival = rng.sample(enemies, min(1, len(enemies)))
    others = [name for name in others if name not in rival]
    others += _strangers(world, player, CAST - len(rival) - len(others), rng)
    cast = [*rng.sample(others, CAST - len(rival)), *rival]
    _tell_apart(world, cast, rng)
    return cast


def _strangers(world: World, player: str, wanted: int, rng: Random) -> list[str]:
    if wanted <= 0:
        return []
    taken = set(map(folded, world.nodes()))
    towns = (strangers(wanted, seed) for seed in count(rng.getrandbits(32)))
    people = next(each for each in towns if taken.isdisjoint(folded(c.name) for c in each))
    for person in people:
        world.put(*character_facts(_matched(person, max(FEWEST_DICE, social_dice(world, player)))))
    return [person.name for person in people]


def _matched(person: Character, dice: int) -> Character:
    """No better than a player with so many dice."""
    most = max(0, dice - max(person.attributes.values(), default=2))
    return evolve(
        person,
        abilities={name: min(dots, most) for name, dots in person.abilities.items()},
        willpower=min(person.willpower, dice - 1),
        virtues={name: min(dots, dice // 2) for name, dots in person.virtues.items()},
    )


def _tell_apart(world: World, cast: list[str], rng: Random) -> None:
    """A generated town has fewer looks than people."""
    worn = [world.sheet(name).look for name in cast]
    spare = [look for look in town_names().looks if look not in worn]
    rng.shuffle(spare)
    for place, name in enumerate(cast):
        if worn[place] in worn[:place] and worn[place] in town_names().looks:
            world.put_sheet(evolve(world.sheet(name), look=spare.pop()))
