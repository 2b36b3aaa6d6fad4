"""The player's place in the town: who and what is dear, and who stands against it."""

from ...npcs.graph.aims import aims_of
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS
from ..city.holding import carers


def townsfolk(world: World, player: str) -> list[str]:
    """Those who could be called on tonight, under their own names."""
    known = world.seen_by(player)
    return [
        name
        for name in world.names()
        if name != player and not world.sheet(name).pc and known.has_heard_of(name)
        if world.is_free(name) and world.region(name) == world.region(player)
        if world.face_of(name) == name
    ]


def causes(world: World, player: str) -> list[str]:
    """The people, factions and ideals that the player's sheet is for."""
    drives = [each.act for each in world.sheet(player).motivations if each.act]
    nodes = [act.node for act in drives if act.verb == "help"]
    # A craving is no cause.
    dear = (t for t in world.traits(player) if t.kind == "intimacy" and t.stance.regard > 0)
    nodes += [trait.toward for trait in dear]
    return [node for node in dict.fromkeys((*nodes, *world.factions(player))) if node != player]


def friends(world: World, player: str) -> dict[str, float]:
    """Each with how close, from 0 to 3."""
    dear, found = causes(world, player), dict[str, float]()
    for name in world.names():
        regard = world.regard(name, player)
        if name == player or world.is_gone(name) or regard < 0 or world.regard(player, name) < 0:
            continue
        is_fellow = world.regard(name, *dear) > 0
        ties = bool(carers(world, name, [player])), regard > 0, is_fellow
        if closeness := 1.5 * ties[0] + ties[1] + 0.5 * ties[2]:
            found[name] = closeness
    return found


def likeliest_adversary(world: World, player: str) -> str:
    """Whoever has most against the player and what is dear, and most power to act on it."""
    dear, close = causes(world, player), friends(world, player)
    theirs = {player, *dear, *(side for name in dear for side in world.factions(name))}
    drives = [each.act for each in world.sheet(player).motivations if each.act]
    quarry = {act.node for act in drives if act.verb in HOSTILE_VERBS}

    def enmity(name: str) -> float:
        sides = world.factions(name)
        aims = [aim for owner in (name, *sides) for aim in aims_of(world, owner)]
        plots = sum(
            aim.toward in theirs and aim.goal.deed.act.verb in HOSTILE_VERBS
            for aim in aims
            if aim.goal.deed
        )
        return (
            20 * (name in quarry)
            - 3 * (world.regard(name, player) + world.regard(player, name))
            - world.regard(name, *theirs)
            - world.regard(player, *sides)
            + min(3, plots)
            + world.influence(name)
            + world.sheet(name).resources / 2
            - 10 * close.get(name, 0)
        )

    return max(townsfolk(world, player), key=enmity, default="")
