"""What the player may make of a week: training, a change of heart, and squaring accounts."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from ...agents.deeds import ways_to
from ...npcs.graph.ties import Duty, Mask, Trait
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import pointless
from ...rules.acts import Act, motivation_change_cost
from ..engine.steps import Scene
from ..scenes.deeds import perform
from ..scenes.growth import change_self
from ..scenes.meeting import train_acting, train_reputation
from ..scenes.tasks import settle_task
from . import ledger
from .menu import Move
from .saga import Saga
from .stage import Stage

EVENINGS_A_LEVEL = 2
HEARTS_LISTED = 2


def gain_level(stage: Stage, saga: Saga) -> None:
    """House: won or lost, every second evening is worth a level, and so one training."""
    if len(saga.over) % EVENINGS_A_LEVEL == 0:
        sheet = stage.world.sheet(stage.player)
        stage.world.put_sheet(evolve(sheet, level=sheet.level + 1))
        stage.note("level", level=sheet.level + 1)


def moves(stage: Stage, saga: Saga) -> Iterator[Move]:
    """There is time in a week for one training and one change of heart."""
    if not stage.is_marked("grown", "train"):
        yield from _trainings(stage)
    if not stage.is_marked("grown", "change"):
        yield from _changes(stage, saga)
    yield from _accounts(stage)


def _once(stage: Stage, key: str, line: Phrase, scene: Callable[[], Scene[object] | None]) -> Move:
    def played() -> Scene[None]:
        stage.mark("grown", key.split()[0])
        yield from scene() or ()

    return in_the_week(stage.offer(key, line, played), stage)


def in_the_week(move: Move, stage: Stage) -> Move:
    return Move(evolve(move.intention, heading=stage.say("campaign.first")), move.scene)


def _trainings(stage: Stage) -> Iterator[Move]:
    table, me, sheet = stage.table, stage.player, stage.world.sheet(stage.player)
    if sheet.trainings_left:
        train = partial(train_reputation, table, me, (), stage.face)
        yield _once(stage, "train reputation", Phrase("build a name"), train)
        if sheet.shown_charisma or stage.world.out(Mask, me):
            train = partial(train_acting, table, me, disguise=True)
            yield _once(stage, "train disguise", Phrase("act a part"), train)


def _changes(stage: Stage, saga: Saga) -> Iterator[Move]:
    """Those that the last evening gives cause for. Any other can be typed."""
    world, me = stage.world, stage.player
    sheet, goals = world.sheet(me), list[Goal]()
    if matter := saga.over[-1].matter if saga.over else None:
        is_for = matter.kind not in ("debt", "cover")
        if matter.friend != me and world.is_character(matter.friend) and is_for:
            goals.append(Goal("intimacy", virtue="conviction", node=matter.friend))
        goals += [Goal("intimacy", virtue="valor", node=matter.rival)] * bool(matter.rival)
    for trait in world.traits(me):
        is_soured = world.is_character(trait.toward) and world.regard(trait.toward, me) < 0
        if trait.kind == "intimacy" and trait.stance.regard > 0 and is_soured:
            goals.insert(0, Goal("intimacy", True, trait.virtue, trait.toward))
    for goal in [each for each in goals if _has_room(stage, each)][:HEARTS_LISTED]:
        line = "let go" if goal.destroy else "oppose" if goal.virtue == "valor" else "stand by"
        yield _change(stage, goal, Phrase(line, about=goal.node))
    cost, hunt = motivation_change_cost(sheet.willpower), Act("harm", saga.adversary)
    is_new = saga.adversary and all(each.act != hunt for each in sheet.motivations)
    if is_new and len(saga.over) % 3 == 0 < len(saga.over) and cost <= world.willpower(me):
        goal = Goal("motivation", deed=Deed(hunt))
        yield _change(stage, goal, Phrase("hunt", foe=saga.adversary, cost=cost))


def _has_room(stage: Stage, goal: Goal) -> bool:
    """An Intimacy over its Virtue's rating would only fade."""
    world, me = stage.world, stage.player
    if pointless(world, me, goal) or not goal.virtue:
        return False
    held = [t for t in world.out(Trait, me) if (t.kind, t.virtue) == ("intimacy", goal.virtue)]
    is_torn = bool(world.feelings(me, (goal.node,)))
    return goal.destroy or not (is_torn or len(held) >= world.sheet(me).rated_virtue(goal.virtue))


def _change(stage: Stage, goal: Goal, line: Phrase) -> Move:
    return _once(
        stage, f"change {goal}", line, partial(change_self, stage.table, stage.player, goal)
    )


def _accounts(stage: Stage) -> Iterator[Move]:
    world, me = stage.world, stage.player

    def repay(creditor: str, deed: Deed) -> Scene[None]:
        perform(stage.table, me, deed, witnesses=[creditor])
        yield from ()

    # Paying someone who is in a mask would show whose purse it went to.
    for name in (each for each in ledger.creditors(world, me) if stage.name_of(each) == each):
        for deed in ways_to(world, world, Act("help", name), me):
            if deed.like == "repay":
                line = Phrase("repay", friend=name, left=world.sheet(me).resources)
                scene = partial(repay, name, deed)
                yield in_the_week(stage.offer(f"repay {name}", line, scene), stage)
    for task in (each for each in stage.known.out(Duty, me) if each.lasts is None):
        seen = ledger.as_made(world, me, task)
        line = Phrase("task", other=seen.toward, deed=seen.deed)
        key = stage.say("act", verb="task", node=seen.deed.act, other=seen.toward)
        yield in_the_week(stage.offer(key, line, partial(settle_task, stage.table, task)), stage)
