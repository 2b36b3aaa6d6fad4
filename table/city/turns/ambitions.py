"""A person or a faction with nothing to strive for finds something."""

from collections.abc import Iterator

from ....agents.caring import spokesman
from ....agents.new_aims import ME, aim_kinds, aims_like
from ....npcs.graph.aims import WRITTEN, Aim, aims_about, aims_of
from ....npcs.graph.fact import Fact
from ....npcs.graph.states import FactionSheet
from ....npcs.graph.storyline import Storyline
from ....npcs.graph.turns import Turn
from ....npcs.sheets.phrase import Phrase
from ....npcs.terms.conditions import faction_of
from ....rules.acts import HOSTILE_VERBS
from .night import Night

RESTLESS = 50
"""The chance in 100, each week, that one with no aim looks for one."""
STALE = 28
"""Days after which a written aim that is still open no longer keeps its owner from another."""


def ambitions(night: Night) -> Iterator[Turn]:
    world, names = night.world, night.world.names()
    people = night.about(filter(night.is_day_of, names))
    sides = [each.who for each in world.every(FactionSheet) if night.is_day_of(each.who)]
    living = sum(not world.is_gone(name) for name in names)
    room = max(1, living * world.house.intrigue // 100) * bool(world.house.activity)
    room -= len(_live_stories(night))
    for name in [*(n for n in sides if spokesman(world, n)), *night.shuffled(people, "ambitions")]:
        held = aims_of(world, name)
        is_idle = all(aim.kind in WRITTEN and night.today > STALE for aim in held)
        if room > 0 and is_idle and night.odds(RESTLESS / (1 + len(held)), "restless", name):
            for turn in take_up_an_aim(night, name):
                room -= 1
                yield turn


def _live_stories(night: Night) -> set[str]:
    world, lately = night.world, night.today - night.world.house.days_a_story
    aims = (aim for aim in world.every(Aim) if not aim.ending and aim.kind not in WRITTEN)
    moving = (each.id for each in world.every(Storyline) if not each.ended and each.latest > lately)
    return {*(aim.story for aim in aims), *moving}


def take_up_an_aim(night: Night, me: str, follows: tuple[Fact, ...] = ()) -> Iterator[Turn]:
    world, rng, faction = night.world, night.dice("ambition", me), faction_of(night.world, me)
    roles = {ME: me}
    if drive := (faction or world.sheet(me)).motivation.act:
        is_real = world.is_character(drive.node) or faction_of(world, drive.node)
        if is_real and (drive.verb in HOSTILE_VERBS or drive.verb == "help"):
            roles["$charge" if drive.verb == "help" else "$quarry"] = drive.node
    known = world if faction else world.seen_by(me)
    kinds = sorted(aim_kinds("idleness").items(), key=lambda each: rng.expovariate(each[1].weight))
    for name, kind in (each for each in kinds if follows or rng.random() < each[1].weight):
        if aims := [a for a in aims_like(world, known, name, kind, roles) if _is_fresh(night, a)]:
            aim = rng.choice(aims)
            speaker = spokesman(world, me)
            slots = aim.why.slots if aim.why else {}
            yield Turn(
                me,
                aim.toward,
                name,
                Phrase(f"turn.{name}", who=speaker, faction=me if faction else "", **slots),
                aim.why or aim.phrase,
                aims=(aim,),
                follows=follows,
                weight=3,
                storyline=aim.story,
                faction=me if faction else "",
            )
            return


def _is_fresh(night: Night, aim: Aim) -> bool:
    """Not one that it has lately had, nor one that another is already after."""
    world = night.world
    others = (each for each in aims_about(world, aim.toward) if each.kind not in WRITTEN)
    is_taken = aim.toward != aim.who and any(each.goal == aim.goal for each in others)
    return not (is_taken or world.current(aim))


def forget_aims(night: Night) -> None:
    world, oldest = night.world, night.today - night.world.house.memory_days
    ended = (aim for aim in world.every(Aim) if aim.ending and aim.kind not in WRITTEN)
    world.drop(*(aim for aim in ended if aim.ended <= oldest))
