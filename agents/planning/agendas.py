"""What a faction sends an agent to do, beside its aims with people."""

from functools import partial
from random import Random

from attrs import evolve

from ...npcs.graph.aims import Aim, aims_of
from ...npcs.graph.ties import Membership, Trait
from ...npcs.graph.town_facts import UNSAID, Poll
from ...npcs.sheets.deed import confronting
from ...npcs.sheets.faction import Ambition
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.conditions import faction_of, is_open
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS
from ..wants import is_willing
from .aiming import agents_of, first_step
from .intent import Intent
from .planner import Planner
from .schemes import leak
from .town import Town
from .ways import Way, pry

HECKLED = 0.6
"""The chance that a rival gets someone to a rally."""
ALARMING = 0.35
"""With this much of a crowd behind it a faction stops recruiting, and is always heckled."""


def enemies_of(world: World, faction: str) -> list[str]:
    """The people and factions that it, or failing that its agents, are set against."""
    written = world.faction(faction)
    found = [trait.toward for trait in world.traits(faction) if trait.stance.regard < 0]
    if (drive := written.motivation.act) and drive.verb in HOSTILE_VERBS:
        found.append(drive.node)
    found += [name for name, level in written.standing.items() if level < 0]
    felt = (trait for agent in written.agents for trait in world.traits(agent))
    disliked = (trait.toward for trait in felt if trait.stance.regard < 0)
    found = found or [name for name in disliked if faction_of(world, name)]
    return [name for name in dict.fromkeys(found) if name != faction and not world.is_gone(name)]


def open_ambitions(world: World, faction: str) -> list[Ambition]:
    written = [aim for aim in aims_of(world, faction, ended_too=True) if aim.kind == "agenda"]
    agenda = zip(world.faction(faction).agenda, written, strict=True)
    return [item for item, aim in agenda if not aim.ending]


def faction_move(mind: Planner, faction: str) -> Intent | None:
    """Its week's one scene in public, or against its enemies. A crowd's cause comes first."""
    causes = [aim for aim in aims_of(mind.town.world, faction) if aim.needs]
    tastes = mind.tastes
    return mind.first(
        [
            *((24 / rank, partial(_rouse, mind, aim)) for rank, aim in enumerate(causes, 1)),
            (tastes["expose"], partial(_leak, mind, faction)),
            (tastes["dig"], partial(_dig, mind, faction)),
            (tastes["recruit"], partial(_recruit, mind, faction)),
            (tastes["undermine"], partial(_undermine, mind, faction)),
        ]
    )


def _rouse(mind: Planner, aim: Aim) -> Intent | None:
    world = mind.town.world
    if not is_open(world, aim.terms, mind.me):
        return None
    if not (rally := _rally(mind, aim.who, aim.of, aim.goal, UNSAID)):
        return None
    return first_step(mind, aim, Way((rally,)))


def _rally(mind: Planner, faction: str, crowd: str, goal: Goal, why: Phrase) -> Intent | None:
    if _is_secretly_in(mind.town.world, mind.me, faction) or not mind.is_near(crowd):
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
    rivals = [name for name in (*enemies_of(world, faction), *haters) if faction_of(world, name)]
    able = [a for r in rivals for a in agents_of(town, r) if not _is_secretly_in(world, a, r)]
    able = able or [name for name in haters if world.is_character(name)]
    able = [name for name in able if world.sheet(name).motivations and not world.sheet(name).pc]
    able = [n for n in able if n in town.free and world.region(n) == world.region(speaker)]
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
    rivals = [name for name in enemies_of(world, faction) if faction_of(world, name)]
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
    steps = (pry(mind, *mark) for mark in _marks(mind, faction))
    return next((evolve(step, faction=faction) for step in steps if step), None)


def _leak(mind: Planner, faction: str) -> Intent | None:
    steps = filter(mind.will, (leak(mind, *mark) for mark in _marks(mind, faction)))
    return next((evolve(step, faction=faction) for step in steps if step), None)
