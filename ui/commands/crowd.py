from typing import TYPE_CHECKING, Any

import click

from ...npcs.graph.goal_parsing import parse_act
from ...npcs.sheets.deed import Deed
from ...npcs.terms.defense import Argument, parse_frame
from ...npcs.terms.sway import Attempt
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.time import parse_minutes
from ..deeds import GOAL_HELP, using_option
from ..options import dice_option
from ..sitting import TableCommand, at_the_table

if TYPE_CHECKING:
    from ..crowds import Shown

GOES_WITH = {
    "speaker": {"goal", "using", "frame", "against", "their_frame", "rounds", "odds", "needs"},
    "react": set(),
    "read": {"using"},
    "sway": {"using", "demand", "time"},
}


@click.command(epilog=GOAL_HELP)
@at_the_table()
@click.argument("crowd")
@click.option("--speaker", metavar="NAME", help="Give a speech.")
@click.option("--goal", metavar="GOAL", help="What the speech is for, such as 'task 1 do strike'.")
@using_option
@click.option("--frame", multiple=True, metavar="TRAIT", help="A name, motivation or paradigm.")
@click.option("--against", metavar="NAME", help="A heckler, who argues for the opposite.")
@click.option("--their-frame", multiple=True, metavar="TRAIT", help="The heckler's framing.")
@click.option("--rounds", type=click.IntRange(1), help="Attacks in the speech.  [default: 4]")
@click.option("--odds", is_flag=True, help="Give the speech's odds, and roll nothing.")
@click.option("--needs", type=click.FloatRange(0, 100), help="For --odds.  [default: 50]")
@click.option("--react", metavar="NAME", help="Every member's reaction to this character.")
@click.option("--read", metavar="NAME", help="This character reads the crowd.")
@click.option("--sway", metavar="NAME", help="This character works on the crowd with Sway.")
@click.option("--demand", metavar="ACT", help="What the Sway is then spent on.")
@click.option("--time", help="Time taken over Sway: 10m, 1h, day.  [default: day]")
@dice_option
def command(sitting: TableCommand, crowd: str, dice: int, **given: Any) -> dict[str, Any]:
    """Speak to a crowd, Sway it, read it, or see how it reacts. With no option, see how it stands.

    Nobody spends Willpower on a roll, unless with --choose NAME=channel or NAME=buy.
    """
    from ...npcs.terms.members import crowd_named
    from ...table.crowds.census import census
    from ..crowds import show_census

    crowd, scene = crowd_named(sitting.world, crowd).name, _scene(given)
    if scene == "speaker":
        data, lines = _speech(sitting, crowd, dice, given)
    elif scene:
        data, lines = _lesser_scene(sitting, scene, crowd, dice, given)
    else:
        data, lines = show_census(census(sitting.world, crowd))
    sitting.lines += lines
    return {"crowd": crowd, **data}


def _scene(given: dict[str, Any]) -> str:
    typed = {
        name for name, value in given.items() if value not in (None, ()) and value is not False
    }
    scenes = [name for name in GOES_WITH if name in typed]
    if len(scenes) > 1:
        raise SuasionError(f"--{scenes[0]} and --{scenes[1]} are two scenes. Give one at a time.")
    scene = scenes[0] if scenes else ""
    for stray in sorted(typed - {scene} - GOES_WITH.get(scene, set())):
        homes = " or ".join(f"--{name}" for name, options in GOES_WITH.items() if stray in options)
        raise SuasionError(
            f"--{stray.replace('_', '-')} goes with {homes}. Add that, or remove it."
        )
    return scene


def _just_roll(sitting: TableCommand, *names: str) -> None:
    asked = click.get_current_context().params
    if not asked["override"]:
        chosen = {sitting.world.find(each.partition("=")[0]) for each in asked["choose"]}
        sitting.seat.by_default |= {
            (name, "effort"): "save" for name in names if name not in chosen
        }


def _speech(sitting: TableCommand, crowd: str, dice: int, given: dict[str, Any]) -> "Shown":
    from ...table.crowds.audience import Speech, Voice, parse_crowd_goal
    from ...table.crowds.forecast import forecast
    from ...table.crowds.speech import speak
    from ..crowds import show_forecast, show_speech

    world = sitting.world
    if not given["goal"]:
        raise SuasionError("a speech needs a goal. Add one, as in --goal 'task 1 do strike'.")
    if given["their_frame"] and not given["against"]:
        raise SuasionError("--their-frame is a heckler's. Name one with --against.")
    ours, theirs = (Argument(parse_frame(world, given[k])).frame for k in ("frame", "their_frame"))
    pair = Pair.parse(given["using"]) if given["using"] else None
    speech = Speech(
        crowd,
        Voice(world.find(given["speaker"]), pair, ours, dice),
        parse_crowd_goal(world, crowd, given["goal"]),
        Voice(world.find(given["against"]), frame=theirs) if given["against"] else None,
        given["rounds"],
    )
    if given["odds"]:
        needs = 50 if given["needs"] is None else given["needs"]
        return show_forecast(forecast(world, speech), speech.goal.words, needs)
    _just_roll(sitting, *(voice.name for voice, _ in speech.sides))
    sitting.seat.unsaid.add("speech")
    heard = sitting.play(speak(sitting.table, speech))
    return show_speech(heard, speech.goal.words, can_meet=sitting.action is not None)


def _lesser_scene(
    sitting: TableCommand, scene: str, crowd: str, dice: int, given: dict[str, Any]
) -> "Shown":
    from ...agents import tactics
    from ...table.crowds.moods import react_as_crowd, read_crowd
    from ...table.crowds.swaying import sway_crowd
    from ..crowds import show_findings, show_moods, show_sway

    table, world = sitting.table, sitting.world
    who = world.find(given[scene], personas=scene == "react")
    if scene == "react":
        return show_moods(react_as_crowd(table, crowd, who))
    pairs = tactics.READING_PAIRS if scene == "read" else tactics.SOCIAL_PAIRS
    best = tactics.best_pairs(world.sheet(who), pairs)[0]
    pair = Pair.parse(given["using"]) if given["using"] else best
    if scene == "read":
        _just_roll(sitting, who)
        return show_findings(sitting.play(read_crowd(table, who, crowd, pair, dice)))
    demand = (Deed(parse_act(world, given["demand"])),) if given["demand"] else ()
    attempt = Attempt(pair, parse_minutes(given["time"] or "day"), demand=demand, dice=dice)
    return show_sway(sitting.play(sway_crowd(table, who, crowd, attempt)), bool(demand))
