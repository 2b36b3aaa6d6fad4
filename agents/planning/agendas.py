"""What a faction sends an agent to do."""

from functools import partial
from heapq import nlargest
from random import Random

from ...npcs.graph.aims import aims_of
from ...npcs.graph.states import FactionSheet
from ...npcs.graph.ties import Membership, Trait
from ...npcs.graph.town_facts import Poll
from ...npcs.sheets.deed import Deed, confronting
from ...npcs.sheets.faction import Ambition
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import judge
from ...npcs.world import World
from ...rules.acts import Act
from ..tactics import social_dice
from ..wants import is_willing
from .planner import Intent, Planner, Town

SPEAKERS = 2
HECKLED = 0.6
"""The chance that a rival gets someone to a rally."""
ALARMING = 0.35
"""With this much of a crowd behind it a faction stops recruiting, and is always heckled."""


def agents_of(town: Town, faction: str) -> list[str]:
    """Those whom it names, or else its best speakers. A player's character is never sent."""
    world = town.world
    named = world.faction(faction).agents
    people = filter(world.is_character, named or town.members.get(faction, ()))
    npcs = [name for name in people if not world.sheet(name).pc]
    return npcs if named else nlargest(SPEAKERS, npcs, partial(social_dice, world))


def enemies_of(world: World, faction: str) -> list[str]:
    """The people and factions that it, or failing that its agents, are set against."""
    written = world.faction(faction)
    found = [trait.toward for trait in world.traits(faction) if trait.stance.regard < 0]
    if (drive := written.motivation.act) and drive.verb in ("harm", "betray", "confront"):
        found.append(drive.node)
    felt = (trait for agent in written.agents for trait in world.traits(agent))
    disliked = (trait.toward for trait in felt if trait.stance.regard < 0)
    found = found or [name for name in disliked if _is_faction(world, name)]
    return [name for name in dict.fromkeys(found) if name != faction]


def _is_faction(world: World, name: str) -> bool:
    return world.get(FactionSheet, name) is not None


def open_ambitions(world: World, faction: str) -> list[Ambition]:
    written = [aim for aim in aims_of(world, faction, ended_too=True) if aim.kind == "agenda"]
    agenda = zip(world.faction(faction).agenda, written, strict=True)
    return [item for item, aim in agenda if not aim.ending]


def faction_move(mind: Planner, faction: str) -> Intent | None:
    """Its week's one scene. The agenda comes first, and the earlier items of it most of all."""
    world = mind.town.world
    agenda = enumerate(open_ambitions(world, faction))
    return mind.first(
        [
            *((8 / (1 + rank), partial(pursue, mind, faction, item)) for rank, item in agenda),
            (8, partial(_leak, mind, faction)),
            (2, partial(_dig, mind, faction)),
            (3, partial(lean_for, mind, faction)),
            (2, partial(_recruit, mind, faction)),
            (1, partial(_undermine, mind, faction)),
        ]
    )


def pursue(mind: Planner, faction: str, item: Ambition) -> Intent | None:
    why = Phrase("why.agenda", faction=faction)
    if any(crowd.name == item.who for crowd in mind.town.world.setting.crowds):
        return _rally(mind, faction, item.who, item.goal, why)
    if not mind.known.is_character(item.who):
        return None
    asked = Intent("lean", mind.me, item.who, why, item.goal, faction=faction)
    return mind.route(asked)


def _rally(mind: Planner, faction: str, crowd: str, goal: Goal, why: Phrase) -> Intent | None:
    if _is_secretly_in(mind.town.world, mind.me, faction):
        return None
    is_heckled = mind.rng.random() < HECKLED or _following(mind, faction, crowd) >= ALARMING
    heckler = _heckler(mind.town, mind.me, faction, mind.rng) if is_heckled else ""
    return Intent(
        "rally", mind.me, crowd, why, goal, "" if heckler == mind.me else heckler, faction
    )


def _is_secretly_in(world: World, who: str, faction: str) -> bool:
    """To act for it in public would give that away."""
    place = world.get(Membership, who, faction)
    return place is not None and EVERYONE not in place.known_by


def _following(mind: Planner, faction: str, crowd: str) -> float:
    """As of last week, which anyone can see."""
    shares = mind.town.world.of(Poll, faction, crowd).shares
    return shares[-1] if shares else 0


def _heckler(town: Town, speaker: str, faction: str, rng: Random) -> str:
    """This is the rivals' doing, so it goes by the truth and not by what the speaker knows."""
    world = town.world
    haters = [trait.who for trait in world.into(Trait, faction) if trait.stance.regard < 0]
    rivals = [name for name in (*enemies_of(world, faction), *haters) if _is_faction(world, name)]
    able = [a for r in rivals for a in agents_of(town, r) if not _is_secretly_in(world, a, r)]
    able = able or [name for name in haters if world.is_character(name)]
    able = [name for name in able if world.sheet(name).motivations and not world.sheet(name).pc]
    able = [name for name in able if is_willing(world, name, confronting(speaker))]
    return rng.choice(able) if able else ""


def _a_crowd(mind: Planner) -> str:
    crowds = [crowd.name for crowd in mind.town.world.setting.crowds if crowd.size]
    return mind.rng.choice(crowds) if crowds else ""


def _recruit(mind: Planner, faction: str) -> Intent | None:
    if faction in mind.town.world.hidden:
        return None
    if not (crowd := _a_crowd(mind)) or _following(mind, faction, crowd) >= ALARMING:
        return None
    goal = Goal("intimacy", virtue="conviction", node=faction)
    return _rally(mind, faction, crowd, goal, Phrase("why.following", faction=faction))


def _undermine(mind: Planner, faction: str) -> Intent | None:
    world = mind.town.world
    rivals = [name for name in enemies_of(world, faction) if _is_faction(world, name)]
    if not (rivals and (crowd := _a_crowd(mind))):
        return None
    strongest = max(rivals, key=lambda rival: _following(mind, rival, crowd))
    goal = Goal("intimacy", True, "conviction", strongest)
    why = Phrase("why.bad blood", faction=faction, rival=strongest)
    return _rally(mind, faction, crowd, goal, why)


def _marks(mind: Planner, faction: str) -> list[tuple[str, Phrase]]:
    """Whose secrets would serve it, and why."""
    world, marks = mind.town.world, []
    for enemy in enemies_of(world, faction):
        if world.is_character(enemy):
            marks.append((enemy, Phrase("why.enemy", who=enemy, faction=faction)))
        for name in mind.known_members(enemy):
            marks.append((name, Phrase("why.enemy", who=name, enemy=enemy, faction=faction)))
    return mind.some([mark for mark in marks if mark[0] not in (mind.me, *mind.friends)])


def _dig(mind: Planner, faction: str) -> Intent | None:
    marks = _marks(mind, faction) + [
        (item.who, Phrase("why.leverage", who=item.who, faction=faction, goal=item.goal))
        for item in open_ambitions(mind.town.world, faction)
        if item.who != mind.me and mind.known.is_character(item.who)
    ]
    return next(filter(None, (mind.pry(*mark, faction) for mark in mind.some(marks))), None)


def lean_for(mind: Planner, faction: str) -> Intent | None:
    """Turn one of an enemy's people, or get help from someone who counts."""
    world, asks = mind.town.world, []
    for enemy in enemies_of(world, faction):
        deed = Deed(Act("betray", enemy), danger=1)
        why = Phrase("why.traitor", enemy=enemy, faction=faction)
        asks += [(name, deed, why) for name in mind.known_members(enemy)]
    written = world.faction(faction)
    favor = Deed(written.motivation.act or Act("help", faction), danger=1)
    for name in mind.some(mind.town.npcs):
        if mind.known.sheet(name).influence and faction not in mind.known.factions(name, mind.me):
            asks.append((name, favor, Phrase("why.influence", who=name)))
    for name, deed, why in mind.some(asks):
        goal = Goal.task(deed)
        is_barred = deed.act in written.paradigm.forbids or mind.is_about(goal, name)
        if not (is_barred or judge(mind.known, name, deed.acts).forbidden):
            return mind.route(Intent("lean", mind.me, name, why, goal, faction=faction))
    return None


def _leak(mind: Planner, faction: str) -> Intent | None:
    return next(
        filter(mind.will, (mind.leak(*mark, faction) for mark in _marks(mind, faction))), None
    )
