"""Friends who have warned each other of a bully stand up to it together."""

from collections.abc import Iterator

from ....agents.new_aims import in_hand, would_want
from ....npcs.graph.aims import Aim, aim_at
from ....npcs.graph.turns import Turn
from ....npcs.graph.word import Word, bullying, ill_famed
from ....npcs.sheets.clause import Clause
from ....npcs.sheets.deed import confronting
from ....npcs.sheets.effects import Effects
from ....npcs.sheets.goal import Goal
from ....npcs.terms.conditions import related
from .night import Night, worded

KIND = "common cause"
DAYS = 21


def bullies(night: Night) -> Iterator[Turn]:
    world = night.world
    warned = sorted({word.who for word in world.every(Word) if word.told_by})
    for me in night.about(filter(night.is_day_of, warned)):
        for foe, told_by in ill_famed(world, me).items():
            if not (bullying(world, me, foe) and world.is_character(foe) and world.is_free(foe)):
                continue
            gang = [name for name in night.about((me, *told_by)) if _would_stand(night, name, foe)]
            is_met = any(aim.kind == KIND for aim in world.into(Aim, foe))
            has_room = len(in_hand(world, me)) < world.house.most_aims
            if me in gang and gang[1:] and has_room and not is_met:
                yield _stand(night, me, tuple(gang[1:]), foe)


def _would_stand(night: Night, who: str, foe: str) -> bool:
    world = night.world
    is_wronged = bullying(world, who, foe) and world.regard(who, foe) <= 0
    # A leader has other ways with one of its own.
    is_master = any(side in world.factions(foe) for side in related(world, who, "leads"))
    return bool(is_wronged) and not is_master and would_want(world, who, confronting(foe).act)


def _stand(night: Night, me: str, friends: tuple[str, ...], foe: str) -> Turn:
    says, why = worded(KIND, me=me, friends=friends, foe=foe)
    goal, today = Goal.task(confronting(foe)), night.today
    aim = aim_at(me, goal, kind=KIND, gravity=3, why=why, day=today, deadline=today + DAYS)
    effects = Effects(makes=tuple(Clause("opposes", foe, name) for name in (me, *friends)))
    follows = tuple(night.world.between(Word, me, foe))
    return Turn(me, foe, KIND, says, why, effects, (aim,), follows=follows, storyline=aim.story)
