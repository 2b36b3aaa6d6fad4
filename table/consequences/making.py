"""Making one clause so, or no longer so, with what follows at once, such as a vacancy."""

from collections.abc import Iterator

from attrs import evolve

from ...agents.caring import spokesman
from ...npcs.graph.states import Absence, FactionSheet, Flag, Setting
from ...npcs.graph.ties import Bond, Custody, Debt, Duty, Membership, Pile, Possession, Trait
from ...npcs.graph.town_facts import Errand
from ...npcs.sheets.clause import FEELINGS, VERB_BONDS, Clause
from ...npcs.sheets.effects import Status
from ...npcs.sheets.faction import WAR
from ...npcs.sheets.names import EVERYONE
from ...npcs.terms.conditions import faction_of, holds, related, secret_named
from ...npcs.world import World
from ...rules.words import folded

Made = Iterator[tuple[Clause, bool]]
STATUSES: tuple[Status, ...] = ("free", "away", "captive", "dead")


def make_so(
    world: World, clause: Clause, is_so: bool, by: tuple[str, ...] = (), storyline: str = ""
) -> Made:
    """`by` are those who have a hand in it, the doer first. Yields nothing if nothing changes."""
    test, who, name = clause.test, clause.who, clause.name
    if holds(world, clause) == is_so and not (test == "owes" and is_so):
        return
    if not test:
        (world.put if is_so else world.drop)(Flag(name, world.calendar.day))
    elif test == "is" and name not in (*STATUSES, "dissolved") and not world.is_character(who):
        # Only a character has a sheet for its tags.
        (world.put if is_so else world.drop)(Flag(folded(str(clause)), world.calendar.day))
        if not faction_of(world, who):
            return
    elif faction := faction_of(world, who):
        if test == "is" and name == "dissolved":
            yield from _dissolve(world, who, is_so)
            return
        if test == "keeps" and not faction.dissolved:
            yield from _keep(world, clause, is_so, by)
            return
        if test.endswith(" with") and not faction.dissolved:
            level = (-WAR if test == "is at war with" else WAR - 1) * is_so
            for one, other in ((who, name), (name, who)):
                if side := faction_of(world, one):
                    amend_faction(world, one, standing=side.standing | {other: level})
        elif not _tie(world, clause, is_so, by):
            return
    elif not world.is_character(who):
        return
    elif test == "is" and name in STATUSES:
        status = STATUSES[STATUSES.index(name)] if is_so else "free"
        yield from _set_status(world, who, status, by, storyline)
        return
    elif is_so and world.is_gone(who):
        return
    elif test in ("has", "holds", "is in", "leads", "keeps"):
        own = {"has": _hand, "holds": _appoint, "is in": _join, "leads": _lead, "keeps": _keep}
        yield from own[test](world, clause, is_so, by)
        return
    elif not (_mark(world, clause, is_so) or _tie(world, clause, is_so, by)):
        return
    yield clause, is_so


def amend_faction(world: World, name: str, **changes: object) -> None:
    sheet = world.get(FactionSheet, name)
    assert sheet
    world.put(sheet.but(faction=evolve(sheet.faction, **changes)))  # type: ignore[arg-type]


def _mark(world: World, clause: Clause, is_so: bool) -> bool:
    sheet, name = world.sheet(clause.who), clause.name
    if clause.test == "is at":
        world.put_sheet(evolve(sheet, at=name if is_so else ""))
    elif clause.test == "is":
        tags = tuple(tag for tag in sheet.tags if folded(tag) != name) + (name,) * is_so
        world.put_sheet(evolve(sheet, tags=tags))
    elif clause.test == "knows" and is_so and (secret := secret_named(world, name)):
        world.put(secret.told(clause.who))
    else:
        return False
    return True


def _tie(world: World, clause: Clause, is_so: bool, by: tuple[str, ...]) -> bool:
    test, who, name = clause.test, clause.who, clause.name
    fact: Trait | Bond | Debt
    if who == name or (is_so and world.is_gone(name)):
        return False
    if kind := FEELINGS.get(test):
        # How a player's character feels is the player's to say.
        if world.is_player(who):
            return False
        newest = max((trait.gained for trait in world.traits(who)), default=0)
        fact = Trait(who, name, tuple(sorted({*by[:2]} - {who, ""})), *kind, gained=newest + 1)
    elif clause.bond:
        fact = Bond(name, who, (EVERYONE,), clause.bond)
    elif test in VERB_BONDS:
        fact = Bond(who, name, (EVERYONE,), test)
    elif test == "owes":
        before = world.get(Debt, who, name)
        fact = Debt(who, name, min(5, before.dots + 1) if before else 1)
    else:
        return False
    (world.put if is_so else world.drop)(fact)
    return True


def _hand(world: World, clause: Clause, is_so: bool, by: tuple[str, ...]) -> Made:
    """It comes from one of those concerned who has it, or else from its only holder."""
    who = clause.who
    item = next((each for each in world.setting.items if folded(each) == folded(clause.name)), "")
    if not item:
        return
    losers = [who]
    if is_so:
        losers = [n for n in by if world.is_character(n) and item in world.sheet(n).items][:1]
        # A scenario may hand out a second of something that a bystander has too.
        if not (losers or world.setting.is_apart):
            losers = [name for name in world.names() if item in world.sheet(name).items]
            losers = losers if len(losers) == 1 else []
        world.put_sheet(evolve(world.sheet(who), items=(*world.sheet(who).items, item)))
        if knowers := {name for name in by[:2] if world.is_character(name)} - {who}:
            world.put(Possession(who, who, tuple(sorted(knowers)), item))
    for loser in losers:
        sheet = world.sheet(loser)
        world.put_sheet(evolve(sheet, items=tuple(each for each in sheet.items if each != item)))
        world.drop(Possession(loser, loser, item=item))
        yield Clause("has", item, loser), False
    if is_so:
        yield Clause("has", item, who), True


def _appoint(world: World, clause: Clause, is_so: bool, by: tuple[str, ...] = ()) -> Made:
    file = world.setting
    for name, office in file.offices.items():
        if folded(name) == folded(clause.name):
            seated = evolve(office, holder=clause.who if is_so else None)
            world.put(Setting(evolve(file, offices=file.offices | {name: seated})))
            if is_so and office.holder:
                yield Clause("holds", name, office.holder), False
            yield Clause("holds", name, clause.who), is_so


def _join(world: World, clause: Clause, is_so: bool, by: tuple[str, ...] = ()) -> Made:
    who, name = clause.who, clause.name
    if not (faction := faction_of(world, name)) or (is_so and faction.dissolved):
        return
    if is_so:
        world.put(Membership(who, name, (name,) if name in world.hidden else (EVERYONE,)))
    else:
        yield from _lead(world, Clause("leads", name, who), False)
        if who in faction.agents:
            amend_faction(world, name, agents=tuple(n for n in faction.agents if n != who))
    yield clause, is_so
    if not is_so:
        # Only now, so that it can be told to just those who knew of it.
        world.drop(Membership(who, name))


def _lead(world: World, clause: Clause, is_so: bool, by: tuple[str, ...] = ()) -> Made:
    who, name = clause.who, clause.name
    faction = faction_of(world, name)
    if faction and not faction.dissolved and (faction.leader == who) != is_so:
        if is_so and not world.get(Membership, who, name):
            yield from _join(world, Clause("is in", name, who), True)
        amend_faction(world, name, leader=who if is_so else None)
        yield clause, is_so


def _keep(world: World, clause: Clause, is_so: bool, by: tuple[str, ...]) -> Made:
    if world.is_character(clause.name):
        status: Status = "captive" if is_so else "free"
        yield from _set_status(world, clause.name, status, (clause.who, *by), "")


def _set_status(world: World, who: str, status: Status, by: tuple[str, ...], story: str) -> Made:
    sheet = world.sheet(who)
    # Only the GM raises the dead.
    if sheet.status == "dead" and by:
        return
    world.put_sheet(evolve(sheet, status=status))
    world.drop(Absence(who), *world.out(Custody, who))
    if status != "free":
        world.put(Absence(who, world.calendar.day, story))
        world.drop(*world.out(Errand, who))
    if status == "captive" and by and by[0] not in ("", who):
        world.put(Custody(who, by[0]).told(*filter(None, by[:2])))
    yield Clause("is", status, who), True
    if status != "dead":
        return
    world.drop(*world.out(Duty, who), *world.into(Duty, who), *world.into(Pile, who))
    world.drop(*world.into(Errand, who))
    yield from _hand_on_captives(world, who)
    for office in world.offices(who):
        yield from _appoint(world, Clause("holds", office, who), False)
    for faction in [*related(world, who, "leads")]:
        yield from _lead(world, Clause("leads", faction, who), False)


def _hand_on_captives(world: World, dead: str) -> Made:
    """House: the keeper's side goes on holding them. With no side, they have yet to be found."""
    for custody in world.into(Custody, dead):
        world.drop(custody)
        sides = (side for side in world.factions(dead) if side not in world.factions(custody.who))
        if heir := next(filter(None, (spokesman(world, side) for side in sides)), ""):
            world.put(Custody(custody.who, heir).told(heir, custody.who))
            yield Clause("keeps", custody.who, heir), True


def _dissolve(world: World, name: str, is_so: bool) -> Made:
    """Its members are no longer so. How people feel about it stays."""
    amend_faction(world, name, dissolved=is_so, hidden=name in world.hidden or None)
    if is_so:
        amend_faction(world, name, leader=None, agents=(), standing={})
        world.drop(*world.into(Membership, name))
        world.drop(*(errand for errand in world.every(Errand) if errand.faction == name))
    yield Clause("is", "dissolved", name), is_so
