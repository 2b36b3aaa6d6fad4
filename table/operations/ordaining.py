"""Setting by fiat what a deed could have changed. It goes through the same effects as one does."""

from typing import Any

from ...npcs.graph.aims import every_aim
from ...npcs.graph.cast import find_name
from ...npcs.graph.ties import Membership
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.faction import WAR
from ...npcs.sheets.names import PARTY
from ...npcs.terms.conditions import related
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import Between, folded, number
from ..campaign import gm_events as events
from ..consequences.aims import review
from ..engine.checks import check_alive, check_two
from ..engine.table import Table
from ..scenes.outcomes import apply
from .names import find_holder

NOBODY = ("", "none", "nobody", "vacant")


def set_holder(table: Table, office: str, holder: str) -> None:
    world = table.world
    office = find_name("office", office, list(world.setting.offices))
    before, after = world.setting.offices[office].holder, ""
    if folded(holder) not in NOBODY:
        check_alive(world, after := world.find(holder))
    table.record(events.SetHolder(after, "", office), only=())
    apply(table, _passing("holds", office, before, after))
    review(table, every_aim(world))


def set_faction_standing(table: Table, faction: str, typed: str, toward: str) -> None:
    """A signed number is the standing itself, since it may be below 0."""
    world = table.world
    other = PARTY if folded(toward) in (PARTY, f"the {PARTY}") else find_holder(world, toward)
    check_two(faction, other)
    _check_standing(world, faction)
    before = world.faction(faction).standing.get(other, 0)
    after = int(number(typed, int, Between(-WAR, WAR), "the standing"))
    table.record(events.SetTrait(faction, other, "standing", str(before), str(after)), only=())
    apply(table, Effects(standing={faction: {other: after - before}}))
    review(table, every_aim(world))


def effects_of_edit(world: World, who: str, field: str, old: Any, new: Any) -> Effects:
    """What would make a `field` as it has been edited, if anything follows from that."""
    match field:
        case "status":
            return Effects(status={who: new})
        case "kept_by":
            check_alive(world, who, new or "")
            check_two(who, new or "")
            return _passing("keeps", who, old, new)
        case "resources":
            return Effects(wealth={who: new - old})
        case "dissolved":
            fallen = (Clause("is", "dissolved", who),)
            return Effects(makes=fallen) if new else Effects(undoes=fallen)
        case "leader":
            _check_standing(world, who)
            check_alive(world, new or "")
            return _passing("leads", who, old, new)
        case "members":
            _check_standing(world, who)
            joining = [each for each in new if each not in old]
            check_alive(world, *joining)
            return Effects(
                makes=tuple(Clause("is in", who, each) for each in joining),
                undoes=tuple(Clause("is in", who, each) for each in old if each not in new),
            )
        case "holder":
            check_alive(world, new or "")
            return _passing("holds", who, old, new)
        case "standing":
            _check_standing(world, who)
            return Effects(standing={who: {n: new.get(n, 0) - old.get(n, 0) for n in old | new}})
    return Effects()


def follow_edit(table: Table, who: str) -> None:
    """Nobody leads a faction from outside it, and an aim may have been settled."""
    world = table.world
    left = (led for led in related(world, who, "leads") if not world.get(Membership, who, led))
    apply(table, Effects(undoes=tuple(Clause("leads", led, who) for led in left)))
    review(table, every_aim(world))


def _passing(test: str, name: str, before: str | None, after: str | None) -> Effects:
    if after:
        return Effects(makes=(Clause(test, name, after),))
    return Effects(undoes=(Clause(test, name, before),) if before else ())


def _check_standing(world: World, faction: str) -> None:
    if world.is_gone(faction):
        raise SuasionError(f"{faction} is dissolved. First set its dissolved to false.")
