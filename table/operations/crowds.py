"""Working on a crowd. A speech is planned, and then given with `speak` or put to `speech_odds`."""

from collections.abc import Sequence
from typing import Annotated

from ...agents import tactics
from ...npcs.graph.goal_parsing import parse_act
from ...npcs.terms.defense import Argument, parse_frame
from ...npcs.terms.members import crowd_named
from ...npcs.terms.sway import Attempt
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.time import parse_minutes
from ..crowds import moods, swaying
from ..crowds.audience import Speech, Voice
from ..crowds.causes import parse_crowd_deed, parse_crowd_goal
from ..crowds.speech import check_before
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from . import signatures as arg
from .names import find_face
from .signatures import Help, operation


@operation
def plan_speech(
    world: World,
    crowd: str,
    speaker: str,
    goal: str = "",
    *,
    using: arg.Using = "",
    frame: arg.Frame = (),
    involves: arg.Involves = (),
    against: Annotated[str, Help("A heckler, who argues for the opposite.", "NAME")] = "",
    their_frame: Annotated[Sequence[str], Help("The heckler's framing.", "TRAIT")] = (),
    rounds: int | None = None,
    dice: arg.Dice = 0,
) -> Speech:
    """Who will say what to a crowd. Nothing is rolled yet."""
    if not goal:
        raise SuasionError("a speech needs a goal. Add one, as in --goal 'task 1 do strike'.")
    if their_frame and not against:
        raise SuasionError("--their-frame is a heckler's. Name one with --against.")
    crowd = crowd_named(world, crowd).name
    ours, theirs = (Argument(parse_frame(world, each)).frame for each in (frame, their_frame))
    voice = Voice(
        world.find(speaker),
        Pair.parse(using, world.setting.abilities) if using else None,
        ours,
        dice,
    )
    heckler = Voice(world.find(against), frame=theirs) if against else None
    acts = [parse_act(world, each) for each in involves]
    return Speech(
        crowd, voice, parse_crowd_goal(world, crowd, goal).involving(*acts), heckler, rounds
    )


@resumable
@operation
def sway_crowd(
    table: Table,
    crowd: str,
    actor: str,
    *,
    using: arg.Using = "",
    time: arg.Time = "day",
    demand: Annotated[str, Help("What the Sway is then spent on.", "ACT")] = "",
    items: arg.Items = (),
    dice: arg.Dice = 0,
) -> Scene[list[swaying.Swayed]]:
    """`actor` works on a crowd with Sway, and may then ask something of all who are reached."""
    world, actor = table.world, table.world.find(actor)
    best = tactics.best_pairs(world.sheet(actor), tactics.SOCIAL_PAIRS)[0]
    crowd = crowd_named(world, crowd).name
    deeds = (parse_crowd_deed(world, crowd, demand),) if demand else ()
    pair = Pair.parse(using, table.world.setting.abilities) if using else best
    attempt = Attempt(pair, parse_minutes(time), demand=deeds, items=tuple(items), dice=dice)
    return swaying.sway_crowd(table, actor, crowd, attempt)


@resumable
@operation
def read_crowd(
    table: Table, crowd: str, reader: str, *, using: arg.Using = "", dice: arg.Dice = 0
) -> Scene[list[moods.Finding]]:
    """`reader` studies a crowd, and learns what those who are seen through give away."""
    reader = table.world.find(reader)
    check_before(table.world, crowd_named(table.world, crowd).name, reader)
    best = tactics.best_pairs(table.world.sheet(reader), tactics.READING_PAIRS)[0]
    return moods.read_crowd(
        table,
        reader,
        crowd,
        Pair.parse(using, table.world.setting.abilities) if using else best,
        dice,
    )


def crowd_reaction(table: Table, crowd: str, subject: str) -> list[moods.Mood]:
    """Each member's own reaction to a character or persona, counted by bloc."""
    return moods.react_as_crowd(table, crowd, find_face(table.world, subject))
