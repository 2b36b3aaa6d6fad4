"""The kinds of aim that play gives rise to, which are in `new_aims.yaml`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from attrs import frozen

from ..npcs.files.library import library
from ..npcs.files.schema import read
from ..npcs.files.yamlfile import read_yaml
from ..npcs.graph.aims import WRITTEN, Aim, aim_at, aims_of
from ..npcs.graph.cast import Cast
from ..npcs.sheets.clause import Clause, is_role
from ..npcs.sheets.deed import Deed
from ..npcs.sheets.effects import NAME, Gated, filled
from ..npcs.sheets.goal import Goal
from ..npcs.sheets.phrase import Phrase, Quote
from ..npcs.terms.conditions import Roles, faction_of, fillings, holds
from ..npcs.terms.judging import judge
from ..npcs.world import World
from ..rules.acts import Act
from .deeds import particular

Occasion = Literal["wrong", "kindness", "threat", "loss", "vacancy", "idleness"]
ME = "$me"


@frozen(kw_only=True)
class AimKind(Gated):
    after: Occasion
    act: Act
    until: tuple[Clause, ...] = ()
    like: str = ""
    """A deed of the library, if no other will do."""
    of: str = ""
    least: int = 0
    """The gravity that a deed must have, to be answered so."""
    gravity: int = 0
    """The least that will satisfy, unless it is `in_kind`."""
    in_kind: bool = False
    duty: bool = False
    """It is taken up by one who has no feelings in the matter."""
    days: int = 21
    weight: float = 1
    """Among the aims that one with none might take up. Under 1, it is often passed over."""


@cache
def aim_kinds(after: Occasion) -> dict[str, AimKind]:
    kinds = read(dict[str, AimKind], read_yaml(Path(__file__).with_name("new_aims.yaml")))
    return {name: kind for name, kind in kinds.items() if kind.after == after}


def aims_like(world: World, known: Cast, name: str, kind: AimKind, roles: Roles) -> Iterator[Aim]:
    """Each of this kind that `$me` could take up, with the kind's own reason as its `why`."""
    me, today = roles[ME], world.calendar.day
    for found in fillings(known, kind, me, roles):
        act, until = filled(kind.act, found), filled(kind.until, found)
        deed, stock = Deed(act), library(world.setting).get(kind.like)
        if stock:
            deed = particular(kind.like, stock, {NAME: act.node})
        is_moot = world.is_gone(act.node) or (until and all(holds(world, c, me) for c in until))
        is_blank = any(map(is_role, (act.node, *(each.name for each in until))))
        if not (is_moot or is_blank) and would_want(world, me, act):
            yield aim_at(
                me,
                Goal.task(deed),
                of=filled(kind.of, found),
                kind=name,
                until=until,
                gravity=kind.gravity,
                why=Phrase(f"aim for.{name}", **slots_of(world, found)),
                day=today,
                deadline=today + kind.days,
            )


def slots_of(world: World, roles: Roles) -> dict[str, str | Quote]:
    """An item's or an office's name is not a node's, and no rename or disguise touches it."""
    return {role[1:]: it if it in world.graph else Quote(it) for role, it in roles.items()}


def would_want(world: World, who: str, act: Act) -> bool:
    """Nobody aims at what goes against their Paradigm, their Motivation or a feeling for it."""
    if act.node == who:
        return act.verb == "help"
    chief = side.leader if (side := faction_of(world, act.node)) else None
    mine = own.leader if (own := faction_of(world, who)) else who
    if act.verb == "harm" and chief and mine and world.regard(mine, chief) > 0:
        return False
    if not world.is_character(who):
        return True
    judgement = judge(world, who, [act])
    is_felt = any(each.toward == act.node and each.stance.regard for each in judgement.against)
    return not (judgement.forbidden or judgement.against_motivation or is_felt)


def in_hand(world: World, who: str) -> list[Aim]:
    """The open aims that play has given."""
    return [aim for aim in aims_of(world, who) if aim.kind not in WRITTEN]
