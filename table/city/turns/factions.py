"""A faction finds a leader, goes to war, or comes to an end; and an office finds a holder."""

from collections.abc import Iterator
from statistics import mode

from attrs import evolve

from ....agents.new_aims import ME, aim_kinds, aims_like, slots_of, would_want
from ....agents.scruples import are_enemies
from ....npcs.graph.aims import WRITTEN, Aim, every_aim, story_id
from ....npcs.graph.holds import tied_to
from ....npcs.graph.hooks import Held
from ....npcs.graph.states import Absence, FactionSheet, Setting
from ....npcs.graph.ties import KnownFor, Membership
from ....npcs.graph.turns import Grudge, Since, Turn
from ....npcs.sheets.clause import Clause
from ....npcs.sheets.effects import Effects
from ....npcs.sheets.faction import WAR, Faction
from ....npcs.sheets.names import EVERYONE
from ....npcs.sheets.phrase import Phrase, Quote
from ....npcs.terms.conditions import faction_of, holds, related
from ....rules.acts import Act
from .night import Night, worded

MOST_SUITORS = 2


def factions(night: Night) -> Iterator[Turn]:
    world = night.world
    for name in (each.who for each in world.every(FactionSheet) if night.is_day_of(each.who)):
        if not world.is_free(name):
            continue
        faction, members = world.faction(name), night.members(name)
        # One that the world file left empty is a power off the stage, and stays.
        manned = Since(name, Clause("", "manned"))
        if members:
            world.put(manned)
            yield from _succession(night, faction, members)
            yield from _war(night, faction)
        elif world.current(manned):
            is_known, effects = name not in world.hidden, Effects(dissolves=(name,))
            yield Turn(name, name, "empty", *worded("empty", me=name), effects, is_public=is_known)


def _succession(night: Night, faction: Faction, members: list[str]) -> Iterator[Turn]:
    world, side, old = night.world, faction.name, faction.leader
    absent = world.get(Absence, old or "")
    if old and not (absent and night.today - absent.since >= world.house.vacancy_days):
        return
    if old and world.sheet(old).pc:
        return

    def claim(name: str) -> float:
        is_sent, sheet = name in faction.agents, world.sheet(name)
        return (
            2 * world.influence(name) + 2 * is_sent + world.regard(name, side) + sheet.willpower / 2
        )

    able = [name for name in night.about(members) if not [*related(world, name, "leads")]]
    able = [name for name in able if would_want(world, name, Act("help", side))]
    if not able:
        return
    # It is led from where most of it is.
    seat = mode(world.region(name) for name in able)
    able = [name for name in able if world.region(name) == seat]
    heir, *others = sorted(able, key=claim, reverse=True)
    lost = absent or next(filter(None, (world.get(Absence, n) for n in _dead(night, side))), None)
    story = lost.storyline if lost else ""
    if not lost and night.today <= world.house.days_a_story:
        # The world file named nobody, so to the town it is no news.
        led = FactionSheet(side, evolve(faction, leader=heir))
        yield Turn(
            heir, side, "leader", *worded("leader", me=heir, side=side), facts=(led,), weight=1
        )
        return
    named = [heir, *([lost.who] if lost else [])]
    yield Turn(
        heir,
        side,
        "succession",
        *worded("succession", me=heir, side=side, old=lost.who if lost else ""),
        Effects(makes=(Clause("leads", side, heir),)),
        follows=(lost,) if lost else (),
        weight=6 if lost else 2,
        is_public=world.hidden.isdisjoint((side, *named))
        and all(side in world.factions(name, EVERYONE) for name in named),
        storyline=story,
    )
    is_contested = lost and others and claim(others[0]) >= claim(heir) - 4
    if is_contested and world.faction(side).leader == heir:
        roles = {ME: others[0], "$side": side, "$chief": heir}
        yield from _wanted(night, "succession", roles, story)


def _dead(night: Night, side: str) -> Iterator[str]:
    world = night.world
    return (each.who for each in world.into(Membership, side) if world.is_gone(each.who))


def _wanted(night: Night, name: str, roles: dict[str, str], story: str) -> Iterator[Turn]:
    world, kind = night.world, aim_kinds("vacancy")[name]
    for aim in aims_like(world, world, name, kind, roles):
        if (held := world.get(Aim, *aim.address[1:])) and not held.ending:
            return  # One ambition at a time.
        says = Phrase(f"turn.wants {name}", **slots_of(world, roles))
        aims, why = (aim.but(storyline=story),), aim.why or says
        yield Turn(aim.who, aim.toward, f"wants {name}", says, why, aims=aims, storyline=story)
        return


def _war(night: Night, faction: Faction) -> Iterator[Turn]:
    """Standing that has sunk as low as it goes is answered in kind."""
    world, side = night.world, faction.name
    for foe in related(world, side, "is at war with"):
        theirs = faction_of(world, foe)
        if not theirs or theirs.dissolved:
            continue
        latest = max(world.out(Grudge, side), key=lambda each: each.day, default=None)
        story = latest.storyline if latest else ""
        begun = Since(side, Clause("is at war with", foe, side), night.today, story)
        world.put(world.current(begun) or begun)
        if theirs.standing.get(side, 0) > -WAR:
            yield Turn(
                side,
                foe,
                "war",
                *worded("war", me=side, foe=foe),
                Effects(makes=(Clause("is at war with", side, foe),)),
                follows=(latest,) if latest else (),
                weight=8,
                is_public=world.hidden.isdisjoint((side, foe)),
                storyline=story,
                faction=side,
            )


def offices(night: Night) -> Iterator[Turn]:
    world = night.world
    for name, office in world.setting.offices.items():
        blank = Since("", Clause("", f"vacant {name}"), night.today)
        if office.holder:
            world.drop(blank)
        elif not (vacant := world.current(blank)):
            world.put(blank.but(storyline=story_id(name, night.today)))
        elif night.is_day_of(name):
            yield from _fill(night, name, vacant)


def _fill(night: Night, office: str, vacant: Since) -> Iterator[Turn]:
    world, by = night.world, night.world.setting.offices[office].appointed_by or ""
    patron = faction.leader or "" if (faction := faction_of(world, by)) else by
    suitors = [aim for aim in every_aim(world) if _is_for(aim, office)]
    if any(aim.kind in WRITTEN for aim in suitors):
        return
    candidates = _candidates(night, office, patron)
    if night.today - vacant.day < world.house.vacancy_days:
        for name in candidates[:MOST_SUITORS] if not suitors else ():
            yield from _wanted(night, "office", {ME: name, "$office": office}, vacant.storyline)
        return
    if world.is_player(patron):
        return
    if any(each.turn and each.storyline == vacant.storyline for each in world.every(Held)):
        return  # The GM has yet to say.
    patron = patron if world.is_free_npc(patron) else ""
    keen = [name for name in candidates if any(aim.who == name for aim in suitors)]
    for chosen in (keen or candidates)[:1]:
        yield Turn(
            patron or chosen,
            chosen,
            "appointed",
            *worded("appointed", me=chosen, patron=patron, office=Quote(office)),
            Effects(makes=(Clause("holds", office, chosen),)),
            tuple(aim.but(ending="foiled") for aim in suitors if aim.who != chosen),
            follows=(Setting(), *suitors),
            weight=7,
            is_public=chosen not in world.hidden,
            storyline=vacant.storyline,
        )


def _is_for(aim: Aim, office: str) -> bool:
    made = (*aim.until, *(clause for clause, is_so in aim.terms.made() if is_so))
    return any((clause.test, clause.name) == ("holds", office) for clause in made)


def _candidates(night: Night, office: str, patron: str) -> list[str]:
    """The best first: the weighty, and those whom the one who appoints it likes."""
    world, is_someone = night.world, night.world.is_character(patron)
    near = tied_to(world, patron) if is_someone else []
    anyone = night.shuffled(world.names(), "suitors", office)[:24]
    names = [
        name
        for name in night.about([*near, *anyone])
        if not (name == patron or name in world.hidden or world.offices(name) or world.region(name))
        if not holds(world, Clause("is", "accused", name))
        if world.influence(name) <= max(2, world.setting.offices[office].influence)
        # Nobody appoints an enemy, or someone whom they have just turned out.
        if not (is_someone and are_enemies(world, patron, name, patron))
        if not world.get(KnownFor, patron, name, "harm")
    ]

    def fitness(name: str) -> float:
        liking = world.regard(patron, *world.stands_for(name, patron)) if is_someone else 0
        return 2 * world.influence(name) + world.sheet(name).resources + liking

    return sorted(names, key=fitness, reverse=True)
