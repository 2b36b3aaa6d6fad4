"""What NPCs do with their time: go after what they want, and pass on what they have heard."""

from collections.abc import Iterator

from ...npcs.knowledge.disguises import taken_for
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.scenario import PlotAct
from ...rules.words import folded
from ..engine.steps import Scene
from ..engine.willpower import can_act
from ..scenes.approach import approach
from .plot import VISIT_MINUTES, accomplish, open_acts, pursue, ways_left
from .reckoning import reckon
from .stage import AWAY, WITNESSED, Stage
from .state import DIFFICULTIES
from .talk import receive


def take_turns(stage: Stage) -> Scene[None]:
    """Each NPC with a part in the plot makes one move, and one of the rest follows a want."""
    caller = yield from reckon(stage)
    busy, is_visited = {stage.player, caller}, bool(caller)
    for name, act in list(open_acts(stage)):
        asker = act.wanted_by
        # The player has one visitor at a time, and none before making a move.
        is_crowded = act.by == stage.player and (is_visited or not stage.sitting.moves)
        if asker and asker not in busy and not is_crowded and will_try(stage, name, act, asker):
            busy.add(asker)
            is_visited |= act.by == stage.player
            yield from scheme(stage, name, act, asker)
    idle = [
        (who, target, want)
        for who, target, want in _stated_wants(stage)
        if who not in busy and (target != stage.player or (stage.sitting.moves and not is_visited))
    ]
    if idle:
        yield from visit(stage, *stage.table.rng.choice(idle))


def will_try(stage: Stage, name: str, act: PlotAct, asker: str) -> bool:
    most = 1 if act.ways == ("offer",) else DIFFICULTIES[stage.sitting.level].tries
    is_able = stage.place_of(asker) != AWAY and bool(ways_left(stage, asker, act))
    return is_able and stage.sitting.tries.get(name, 0) < most and stage.is_open(act)


def _stated_wants(stage: Stage) -> Iterator[tuple[str, str, Deed]]:
    world = stage.world
    # In a campaign they are seen to during the week.
    for who in world.names() if world.setting.is_apart else ():
        for want in world.sheet(who).wants:
            target = want.of or stage.player
            is_new = not stage.is_marked("asked", who, target, want)
            is_about = AWAY not in (stage.place_of(who), stage.place_of(target))
            is_found = want.of in (None, taken_for(world, who, target))
            if is_new and is_about and is_found and who != target and can_act(world, who):
                yield who, target, want


def _onlookers(stage: Stage, visitor: str, host: str) -> list[str]:
    """The player sees a visit to whoever is in the same place, and hears of others later."""
    if host == stage.player:
        receive(stage, visitor)
    elif stage.sitting.moves and stage.is_with_player(host):
        stage.hear_of(visitor)
        stage.tell("visit", "told.earshot", who=visitor, other=host)
        return [stage.player]
    else:
        stage.record("visitors", host, visitor)
    return []


def scheme(stage: Stage, name: str, act: PlotAct, asker: str) -> Scene[None]:
    stage.record("tries", name, stage.sitting.tries.get(name, 0) + 1)
    onlookers = _onlookers(stage, asker, act.by)
    with stage.table.watched_by(onlookers):
        if (onlookers or act.by == stage.player) and stage.sitting.tries[name] == 1:
            stage.narrate(act.pitch)
        outcome = yield from pursue(stage, asker, act)
        if outcome.won:
            if onlookers:
                stage.amend(flags=(*stage.sitting.flags, folded(f"{WITNESSED} {name}")))
            yield from accomplish(
                stage, name, act, outcome.by, "" if act.by == stage.player else asker
            )
        elif onlookers and not act.failed:
            stage.tell("story", "told.rebuffed", who=asker)
        elif onlookers or act.by == stage.player:
            stage.narrate(act.failed)


def visit(stage: Stage, who: str, target: str, want: Deed) -> Scene[None]:
    """An NPC follows one of its own wants, by the whole of the rules."""
    stage.mark("asked", who, target, want)
    with stage.table.watched_by(_onlookers(stage, who, target)):
        if target == stage.player:
            stage.tell("want", "told.want", "ask", who=who, asker=who, deed=want)
        outcome = yield from approach(stage.table, who, target, want, VISIT_MINUTES)
        if target == stage.player and outcome.by == "wait":
            stage.tell("story", "told.put off", who=who)
