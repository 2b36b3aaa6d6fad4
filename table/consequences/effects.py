"""Applying effects: the one way in which a deed, a secret or an event changes the world."""

from collections.abc import Iterator
from contextlib import nullcontext
from typing import Any

from attrs import evolve

from ...npcs.graph.states import Condition
from ...npcs.graph.ties import Membership, Renown
from ...npcs.graph.turns import Since, Usual
from ...npcs.knowledge.hearsay import keeping_hidden
from ...npcs.sheets.clause import PLAIN_TAGS, Clause, is_role
from ...npcs.sheets.effects import ASKER, DOER, MOST_DOTS, NAME, Effects, Gated, filled
from ...npcs.sheets.faction import WAR
from ...npcs.sheets.names import EVERYONE, PARTY
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import faction_of, fillings, holds, secret_named
from ...npcs.world import World
from ..engine.table import Table
from ..engine.willpower import spend
from .events import Changed
from .making import STATUSES, amend_faction, make_so

STANDINGS = ("war", "hostile", "cold", "even", "warm", "friendly", "devoted")
PUBLIC = (
    "is",
    "is at",
    "holds",
    "leads",
    "is at war with",
    "is allied with",
    "influence",
    "renown",
)
"""The changes that anyone can see."""


def with_roles(world: World, effects: Effects, doer: str, gainer: str, node: str) -> Effects:
    """With its blanks filled, those that `when` names included."""
    roles = {DOER: doer, ASKER: gainer, NAME: node}
    asked = (name for each in effects.when for name in (each.who, each.name))
    if any(is_role(name) and name not in roles for name in asked):
        roles |= next(fillings(world, Gated(when=effects.when), gainer, roles), {})
    # An event has no doer, so what it says of one stays blank, and is passed over.
    return filled(effects, {role: name for role, name in roles.items() if name})


def changes(table: Table, effects: Effects, doer: str, gainer: str, node: str) -> Iterator[Changed]:
    """Make each change but an exposure, and yield its event, with witnesses but unrecorded."""
    world, by = table.world, (doer, gainer, node) if doer or gainer else ()
    for wanted, is_so in effects.made(gainer):
        if wanted.test == "exposed" or is_role(wanted.who) or is_role(wanted.name):
            continue
        is_parting = wanted.test == "is in" or wanted.name == "dissolved"
        with keeping_hidden(world) if is_parting else nullcontext():
            for clause, now in make_so(world, wanted, is_so, by, table.storyline):
                if now and (by or table.storyline) and not world.setting.is_apart:
                    _note_the_day(world, clause, table.storyline)
                if clause.test:
                    event = Changed("", clause.who, clause.phrase(now), clause, now)
                    yield _witnessed(table, event, doer, gainer)
    for event in _ratings(world, effects, gainer):
        yield _witnessed(table, event, doer, gainer)


def _note_the_day(world: World, clause: Clause, storyline: str) -> None:
    """Time may undo a tag, a debt or a war."""
    is_tag = clause.test == "is" and clause.name not in (*STATUSES, "dissolved")
    if is_tag or clause.test in ("owes", "is at war with"):
        world.put(Since(clause.who, clause, world.calendar.day, storyline))


def _witnessed(table: Table, event: Changed, doer: str, gainer: str) -> Changed:
    world, clause = table.world, event.clause
    who, test = clause.who, clause.test
    seen_by = [*table.present(who, doer, gainer), clause.name]
    is_public = test in PUBLIC or bool(clause.bond)
    if test in ("is in", "leads"):
        place = world.get(Membership, who, clause.name)
        is_public = place is None or EVERYONE in place.known_by
    elif test == "is at":
        is_public = world.sheet(who).status != "captive"
    elif test == "is" and world.is_character(who) and clause.name not in (*STATUSES, *PLAIN_TAGS):
        is_public = EVERYONE in seen_by
    elif test not in ("has", "owes", "knows", "wealth"):
        seen_by = [who]
    event.outcome = test
    people = filter(world.is_character, dict.fromkeys(seen_by))
    if test == "knows" and (secret := secret_named(world, clause.name)):
        # Only those who know it are told, so the words can say which it is.
        people = filter(lambda name: holds(world, evolve(clause, who=name)), people)
        event.says = Phrase("so.knows which", who=who, secret=secret.phrase)
    event.witnesses = (EVERYONE,) if is_public else tuple(people)
    return event


def _ratings(world: World, effects: Effects, gainer: str) -> Iterator[Changed]:
    def moved(
        what: str, who: str, amount: float, name: str = "", now: float = 0
    ) -> Iterator[Changed]:
        if amount:
            other = name if what == "standing" else Quote(name) if name else None
            whom = Phrase("the party") if other == PARTY else other
            slots = {"who": who, "name": whom, "gain": max(0, amount), "loss": max(0, -amount)}
            level = (
                Phrase(f"standing.{STANDINGS[int(now) + WAR]}")
                if what == "standing"
                else Quote(f"{now:g}")
            )
            if what == "standing":
                slots |= {"is_thaw": amount > 0 >= now, "is_warm": now >= 0}
            says = Phrase(f"moved.{what}", **slots, now=level)
            yield Changed(
                "",
                who,
                says,
                Clause(what, name if what == "standing" else "", who),
                amount > 0,
                amount,
            )

    for what, field, amounts in (
        ("wealth", "resources", effects.wealth),
        ("influence", "influence", effects.influences),
    ):
        for who, amount in amounts.items():
            sheet = world.sheet(who) if world.is_character(who) else faction_of(world, who)
            if sheet and not world.is_gone(who):
                before = getattr(sheet, field)
                now = max(0, min(before + amount, max(MOST_DOTS, before)))
                is_npc = not getattr(sheet, "pc", False)
                if now != before and is_npc and not world.get(Usual, who, key=what):
                    world.put(Usual(who, what, before))
                change: dict[str, Any] = {field: now}
                if world.is_character(who):
                    world.put_sheet(evolve(world.sheet(who), **change))
                else:
                    amend_faction(world, who, **change)
                yield from moved(what, who, now - before, now=now)
    for who, amount in effects.renown.items():
        if world.is_character(who):
            award_reputation(world, who, "public", amount)
            yield from moved("renown", who, amount)
    for side, amounts in effects.standing.items():
        for other, amount in amounts.items():
            is_other = other != side and not is_role(other)
            if (faction := faction_of(world, side)) and not faction.dissolved and is_other:
                before = faction.standing.get(other, 0)
                now = max(-WAR, min(WAR, before + amount))
                amend_faction(world, side, standing=faction.standing | {other: now})
                yield from moved("standing", side, now - before, other, now)
    if not world.is_character(gainer):
        return
    is_barren = effects.willpower > 0 and world.of(Condition, gainer).hesitation.barren_days
    if effects.willpower and not is_barren:
        yield from moved("willpower", gainer, -spend(world, gainer, -effects.willpower))
    if effects.dominance:
        before, most = world.dominance(gainer), world.max_dominance(gainer)
        now = min(most, max(0, before + effects.dominance))
        world.amend(Condition, gainer, dominance_lost=most - now)
        yield from moved("dominance", gainer, now - before)
    for audience, points in effects.reputation.items():
        award_reputation(world, world.face_of(gainer), audience, points)
        yield from moved("reputation", gainer, points, audience)


def award_reputation(world: World, who: str, audience: str, points: float) -> None:
    before = world.get(Renown, who, who, audience) or Renown(who, who, audience)
    after = evolve(before, awards=round(before.awards + points, 6))
    (world.put if after.awards else world.drop)(after)
