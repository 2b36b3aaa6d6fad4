"""People take sides as their friends do, leave a side that they have come to hate, or found one."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ....agents.new_aims import would_want
from ....npcs.graph.holds import tied_to
from ....npcs.graph.states import FactionSheet
from ....npcs.graph.ties import Bond, Membership, Trait
from ....npcs.graph.turns import Grudge, Turn
from ....npcs.sheets.character import Motivation
from ....npcs.sheets.clause import Clause
from ....npcs.sheets.effects import Effects
from ....npcs.sheets.faction import Faction
from ....npcs.sheets.names import EVERYONE, LONGEST_NAME
from ....npcs.sheets.phrase import Phrase
from ....npcs.terms.conditions import faction_of, related
from ....npcs.world import World
from ....rules.acts import HOSTILE_VERBS, Act
from ....rules.words import folded
from .night import Night, worded

FOLLOWING = 2
"""The friends that a founder needs."""
LARGEST_SHARE, SMALL = 0.5, 8
"""A faction with this share of the town, unless it is small, takes no more, and may split."""
MODEST = 3
"""With more Influence than this, and than a faction has, one is above joining it."""
CONVINCING = 2
"""A lead of one part in so many of one's friends is enough."""
PEOPLE_A_FACTION = 6
STYLES = ("League", "Circle", "Company", "Society")


def sides(night: Night) -> Iterator[Turn]:
    world = night.world
    for name in night.about(filter(night.is_day_of, world.names())):
        # One whom a faction has risen against does not wait to gather friends.
        is_beset = any(faction_of(world, each.who) for each in world.into(Trait, name))
        if is_beset and world.house.siding and not world.factions(name):
            yield from _found(night, name)
        if not night.odds(world.house.siding, "sides", name):
            continue
        if world.factions(name):
            yield from [*_leave(night, name)] or _found(night, name)
        else:
            yield from [*_join(night, name)] or _found(night, name)


def friends_of(world: World, who: str) -> dict[str, int]:
    """Each with how much their example weighs."""
    found = {}
    for name in (each for each in tied_to(world, who) if not world.is_gone(each)):
        regard = world.regard(who, name)
        is_bound = world.between(Bond, who, name) or world.between(Bond, name, who)
        if regard > 0 or (regard == 0 and (is_bound or world.regard(name, who) > 0)):
            found[name] = 1 + regard
    return found


def could_side_with(world: World, who: str, side: str) -> bool:
    """Not if it is set against the side or its leader, or the side against what it holds dear."""
    faction = faction_of(world, side)
    if not faction or faction.dissolved or not would_want(world, who, Act("help", side)):
        return False
    if faction.leader and world.regard(who, faction.leader) < 0:
        return False
    if world.influence(who) > max(MODEST, faction.influence):
        return False
    drives = [each.act for each in world.sheet(who).motivations if each.act]
    if any(act.verb in HOSTILE_VERBS and side in world.factions(act.node) for act in drives):
        return False
    dear = {who, *(act.node for act in drives if act.verb == "help")}
    dear |= {trait.toward for trait in world.traits(who) if trait.stance.regard > 0}
    aim = faction.motivation.act
    foes = {
        *related(world, side, "is against"),
        *([aim.node] if aim and aim.verb != "help" else ()),
    }
    return dear.isdisjoint(foes)


def _join(night: Night, me: str) -> Iterator[Turn]:
    world, pull = night.world, Counter[str]()
    examples: defaultdict[str, list[str]] = defaultdict(list)
    circle = friends_of(world, me)
    for friend, weight in circle.items():
        for side in world.factions(friend, me):
            pull[side] += weight
            examples[side].append(friend)
    for side in pull:
        foes = related(world, side, "is against")
        pull[side] += world.regard(me, side) - sum(circle.get(foe, 0) for foe in foes)
    ranked = [each for each in pull.most_common() if could_side_with(world, me, each[0])]
    ranked = [each for each in ranked if not _is_overgrown(night, each[0])]
    # The more of its friends are split, or have yet to choose, the longer it keeps out of it.
    lead = ranked[0][1] - max([0, *(each[1] for each in ranked[1:2])]) if ranked else 0
    if lead > 0 and night.odds(100 * CONVINCING * lead / sum(circle.values()), "joins", me):
        side = ranked[0][0]
        friends = tuple(examples[side][:2])
        is_led = world.faction(side).leader in friends or len(circle) >= FOLLOWING
        if not (is_led and night.about(examples[side])):
            # A lone tie is not enough, and it is for the players to bring in their own friends.
            if not world.regard(me, side):
                says, why = worded("sympathizes", me=me, side=side, friend=friends[0])
                loyal = Effects(makes=(Clause("is loyal to", side, me),))
                yield Turn(me, side, "sympathizes", says, why, loyal, weight=1)
            return
        yield Turn(
            me,
            side,
            "takes sides",
            *worded("takes sides", me=me, side=side, friends=friends, many=len(friends)),
            Effects(makes=(Clause("is in", side, me), Clause("is loyal to", side, me))),
            follows=(Membership(friends[0], side),),
            is_public=world.hidden.isdisjoint((side, me, *friends))
            and all(side in world.factions(name, EVERYONE) for name in friends),
        )


def _leave(night: Night, me: str) -> Iterator[Turn]:
    """Only over a feeling that play has made: one whom the world file put there has its reasons."""
    world = night.world
    for side in world.factions(me):
        faction = faction_of(world, side)
        if not faction or faction.leader == me or not would_want(world, me, Act("harm", side)):
            continue
        for trait in world.feelings(me, (side, faction.leader or side)):
            if trait.gained and trait.stance.regard < 0:
                grudge = world.get(Grudge, me, trait.toward)
                yield Turn(
                    me,
                    side,
                    "walks out",
                    Phrase("turn.walks out", me=me, side=side),
                    Phrase("why.feeling", trait=trait.phrase),
                    Effects(undoes=(Clause("is in", side, me),)),
                    follows=(trait,),
                    weight=5,
                    storyline=grudge.storyline if grudge else "",
                )
                return


def _is_overgrown(night: Night, side: str) -> bool:
    most = max(SMALL, LARGEST_SHARE * night.world.headcount())
    return len(night.world.into(Membership, side)) > most and len(night.members(side)) > most


def _found(night: Night, me: str) -> Iterator[Turn]:
    """With friends who have no side; or, from an overgrown one, against one of its own."""
    world, old = night.world, night.world.factions(me)
    if me in world.hidden or [*related(world, me, "leads")] or old[1:]:
        return
    if old and not _is_overgrown(night, old[0]):
        return
    for grievance in (trait for trait in world.traits(me) if trait.stance.regard < 0):
        foe = grievance.toward
        if not _is_a_power(world, foe) or (old and foe not in old and world.factions(foe) != old):
            continue
        friends = [name for name in friends_of(world, me) if _would_follow(night, name, me, foe)]
        if len(friends) >= FOLLOWING and _would_follow(night, me, me, foe):
            yield from _founding(night, me, tuple(friends[: FOLLOWING + len(old)]), grievance)
            return


def _would_follow(night: Night, name: str, founder: str, foe: str) -> bool:
    world, old = night.world, night.world.factions(founder)
    if (
        not world.is_free_npc(name)
        or name in (foe, *world.hidden)
        or world.regard(name, founder) < 0
    ):
        return False
    drives = (each.act for each in world.sheet(name).motivations if each.act)
    # A loyalty that it was written with holds it, and one that it came by does not.
    is_bound = any(not each.gained and each.stance.regard > 0 for each in world.feelings(name, old))
    is_bound = is_bound or any(act.verb == "help" and act.node in (foe, *old) for act in drives)
    is_at_large = world.factions(name) in ([], old) and not [*related(world, name, "leads")]
    is_above = world.influence(name) > world.influence(founder) + 1
    return is_at_large and not (is_bound or is_above) and world.regard(name, foe) <= 0


def _founding(night: Night, me: str, friends: tuple[str, ...], grievance: Trait) -> Iterator[Turn]:
    world, foe, old = night.world, grievance.toward, night.world.factions(me)
    places = (world.into(Membership, each.who) for each in world.every(FactionSheet))
    standing = sum(not all(world.is_gone(place.who) for place in each) for each in places)
    has_room = standing < max(2, world.headcount() // PEOPLE_A_FACTION)
    if not (old or has_room) or not (side := _name(night, me)):
        return
    sheet = Faction(side, motivation=Motivation(Act("harm", foe)), influence=1)
    ties = [(test, name) for name in (me, *friends) for test in ("is in", "is loyal to")]
    grudge, slots = world.get(Grudge, me, foe), {"me": me, "side": side, "foe": foe}
    yield Turn(
        me,
        foe,
        "founds",
        *worded("founds", **slots, friends=friends[:2], old=tuple(old), trait=grievance.phrase),
        Effects(
            undoes=tuple(Clause(test, left, name) for left in old for test, name in ties),
            makes=(*(Clause(test, side, name) for test, name in ties), Clause("leads", side, me)),
            standing={one: {other: -1} for n in old for one, other in ((n, side), (side, n))},
        ),
        facts=(FactionSheet(side, sheet), Trait(side, foe, (EVERYONE,), "intimacy", "valor")),
        follows=(grievance,),
        weight=8,
        is_public=world.hidden.isdisjoint(old),
        storyline=grudge.storyline if grudge else "",
    )


def _is_a_power(world: World, node: str) -> bool:
    is_someone = world.is_character(node) or faction_of(world, node)
    return bool(is_someone) and not world.is_gone(node) and node not in world.hidden


def _name(night: Night, founder: str) -> str:
    family = founder.split()[-1] if founder[-1].isalpha() else founder
    names = (f"the {family} {style}" for style in night.shuffled(STYLES, "names", founder))
    free = (n for n in names if folded(n) not in night.names_taken and n not in night.world.graph)
    return next((name for name in free if len(name) <= LONGEST_NAME), "")
