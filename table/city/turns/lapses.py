"""What play has made so, and time undoes: a captivity, a wound, a debt, a war, a windfall."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from attrs import evolve, frozen

from ....agents.new_aims import ME, slots_of
from ....npcs.files.schema import read
from ....npcs.files.yamlfile import read_yaml
from ....npcs.graph.fact import Fact
from ....npcs.graph.states import Absence
from ....npcs.graph.turns import Since, Turn, Usual
from ....npcs.sheets.clause import Clause, is_role
from ....npcs.sheets.effects import Effects, filled
from ....npcs.sheets.phrase import Phrase, Quote
from ....npcs.terms.conditions import dots, faction_of, fillings, holds
from .night import Night, worded

NEWS = 3
"""A lapse of less weight is no part of the story that began it."""


@frozen(kw_only=True)
class Lapse(Effects):
    since: Clause
    days: int = 0
    chance: float = 100
    """In 100, each week after so many days."""
    by: str = ME
    weight: float = 4
    seen: Literal["public", "secret"] = "public"


@cache
def kinds() -> dict[str, Lapse]:
    return read(dict[str, Lapse], read_yaml(Path(__file__).with_name("lapses.yaml")))


def lapses(night: Night) -> Iterator[Turn]:
    world = night.world
    awaited = {name for event in world.setting.events for name in event.status}
    for absent in world.every(Absence):
        if night.is_day_of(who := absent.who) and who not in awaited:
            clause = Clause("is", world.sheet(who).status, who)
            yield from _lapse(night, Since(who, clause, absent.since, absent.storyline), absent)
    for since in (each for each in world.every(Since) if night.is_day_of(each.who)):
        if since.clause.test and holds(world, since.clause) and not world.is_gone(since.who):
            yield from _lapse(night, since, since)
        elif since.clause.test:
            world.drop(since)


def _lapse(night: Night, since: Since, cause: Fact) -> Iterator[Turn]:
    """Of those that are due, the first whose dice fall."""
    world, clause = night.world, since.clause
    for name, kind in kinds().items():
        begun = kind.since
        is_same = begun.test == clause.test and (is_role(begun.name) or begun.name == clause.name)
        if not is_same or night.today - since.day < kind.days:
            continue
        roles = {ME: since.who} | ({begun.name: clause.name} if is_role(begun.name) else {})
        for found in fillings(world, kind, since.who, roles):
            by = found[kind.by]
            if by != since.who and not world.is_free_npc(by):
                continue
            if not night.odds(kind.chance, name, clause):
                break
            is_news = kind.weight >= NEWS
            effects = filled(Effects(**kind.terms()), found)
            yield Turn(
                by,
                since.who if by != since.who else roles.get(begun.name, by),
                name,
                *worded(name, days=night.today - since.day, **slots_of(world, found)),
                evolve(effects, when=(), unless=()),
                follows=(cause,) if is_news else (),
                weight=kind.weight,
                is_public=kind.seen == "public" and world.hidden.isdisjoint(found.values()),
                storyline=since.storyline if is_news else "",
            )
            return


def drift(night: Night) -> Iterator[Turn]:
    """Wealth and Influence go back toward what they were, a dot at a time."""
    world = night.world
    for usual in (each for each in world.every(Usual) if night.is_day_of(each.who)):
        who, what = usual.who, usual.what
        if world.is_character(who):
            now = world.sheet(who).influence if what == "influence" else dots(world, who, what)
        else:
            now = dots(world, who, what) if faction_of(world, who) else usual.dots
        if now == usual.dots or world.is_gone(who):
            world.drop(usual)
        elif night.odds(world.house.drift, "drifts", who, what):
            step = {who: 1 if now < usual.dots else -1}
            yield Turn(
                who,
                who,
                f"drift {what}",
                Phrase("turn.drift", who=who, what=Quote(what), is_up=now < usual.dots),
                Phrase("why.time"),
                Effects(wealth=step) if what == "wealth" else Effects(influences=step),
                weight=0.5,
            )
