"""Time passing: what fades, what heals, and what is regained."""

from collections import defaultdict

from attrs import evolve

from ...npcs.graph.fact import KINDS
from ...npcs.graph.states import Condition, ThisStory
from ...npcs.graph.ties import Duty, Pile, Preparation, Rapport, Trait
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules import hesitation
from ...rules.dice import EXALTED, Pool
from ...rules.time import CASUAL_FADE_A_DAY, DOMINANCE_HEALED_A_DAY, SPANS, Span
from ...rules.words import one_of
from ..engine.rolling import roll
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import spend
from . import events
from .bargains import clear_table
from .believing import notice_contradictions
from .cashing import cash
from .outcomes import begin_day
from .tasks import fall_due
from .word import tell_friends


@resumable
def pass_time(table: Table, span: Span) -> Scene[None]:
    """End a scene, day, session or story. Each ends the scene, and a story its session."""
    world, span = table.world, SPANS[SPANS.index(one_of("span", span, SPANS))]
    clear_table(table)
    _end(world, "scene")
    world.drop(
        *(each for each in world.every(Preparation) if each.scene < world.calendar.scene - 1)
    )
    if span == "day":
        yield from _night(table)
        begin_day(table)
    if span in ("session", "story"):
        _end(world, "session")
    if span == "story":
        for pile in world.every(Pile):
            waits_for_gm = table.unattended and world.sheet(pile.toward).pc
            if pile.last_story <= world.calendar.story and not waits_for_gm:
                cash(table, pile)
        for held in world.every(Rapport):
            intimate = max(0, held.intimate - world.house.intimate_fade)
            world.amend(Rapport, held.who, held.toward, intimate=intimate, botched=())
        _end(world, "story")


def _end(world: World, span: Span) -> None:
    for kind in KINDS.values():
        if span == kind.LASTS:
            world.drop(*world.every(kind))
    world.drop(*(duty for duty in world.every(Duty) if duty.lasts == span))
    world.put(evolve(world.calendar, **{span: getattr(world.calendar, span) + 1}))


def _night(table: Table) -> Scene[None]:
    world = table.world
    for held in world.every(Rapport):
        if held.casual:
            casual = max(0, held.casual - CASUAL_FADE_A_DAY)
            world.amend(Rapport, held.who, held.toward, casual=casual)
    _fade_intimacies(table)
    notice_contradictions(table)
    yield from fall_due(table)
    tell_friends(table)
    for condition in world.every(Condition):
        yield from _wake(table, condition)
    _end(world, "day")


def _wake(table: Table, condition: Condition) -> Scene[None]:
    world, who = table.world, condition.who
    if condition.willpower_spent and hesitation.regains_on_waking(condition.hesitation):
        pool = Pool(world.sheet(who).rated_virtue("conviction"), die=EXALTED)
        # Each sleeper has dice of its own, so that one's night does not change another's.
        with table.keyed(world.calendar.day, who, "waking"):
            rolled = yield from roll(table, who, Phrase("for.waking"), pool, [who])
        if regained := -spend(world, who, -rolled.successes):
            table.record(events.Woke(who, "", regained), only=[who])
    lost = min(condition.dominance_lost, world.max_dominance(who))
    world.amend(
        Condition,
        who,
        dominance_lost=max(0, lost - DOMINANCE_HEALED_A_DAY),
        crushed=False,
        hesitation=hesitation.after_a_night(condition.hesitation),
    )


def _fade_intimacies(table: Table) -> None:
    """Ruling: of those over a Virtue's rating, the newest goes, one a day for each character."""
    world = table.world
    gained: defaultdict[str, list[Trait]] = defaultdict(list)
    for trait in world.every(Trait):
        if trait.gained and trait.kind == "intimacy" and world.is_character(trait.who):
            gained[trait.who].append(trait)
    for who, traits in gained.items():
        held = [trait.virtue for trait in world.traits(who) if trait.kind == "intimacy"]
        sheet, fixed = world.sheet(who), world.of(ThisStory, who).fixed
        over = [
            trait
            for trait in traits
            if held.count(trait.virtue) > sheet.rated_virtue(trait.virtue)
            and trait.name not in fixed
        ]
        if newest := max(over, key=lambda trait: trait.gained, default=None):
            world.drop(newest)
            table.record(events.Faded(who, "", newest.virtue, newest.toward), only=[who])
