from collections.abc import Callable
from typing import Any

import click
from click.core import ParameterSource

from ...rules.errors import SuasionError
from ...rules.words import one_of
from ...table import operations as ops
from ...table.operations.signatures import slots
from .. import crowds
from ..options import GOAL_HELP
from ..parameters import flag_of, taking
from ..reports import Shown
from ..sitting import TableCommand, at_the_table

SCENES: dict[str, Callable[..., Any]] = {
    "speaker": ops.plan_speech,
    "react": ops.crowd_reaction,
    "read": ops.read_crowd,
    "sway": ops.sway_crowd,
}
GOES_WITH = {scene: {each.parameter.name for each in slots(op, 3)} for scene, op in SCENES.items()}
GOES_WITH["speaker"] |= {"odds", "needs"}


@at_the_table(epilog=GOAL_HELP)
@click.argument("crowd")
@click.option("--speaker", metavar="NAME", help="Give a speech.")
@click.option("--goal", metavar="GOAL", help="What the speech is for, such as 'task 1 do strike'.")
@taking(ops.plan_speech, start=4)
@click.option("--rounds", type=click.IntRange(1), help="Attacks in the speech.  [default: 4]")
@click.option("--odds", is_flag=True, help="Give the speech's odds, and roll nothing.")
@click.option("--needs", type=click.FloatRange(0, 100), help="For --odds.  [default: 50]")
@click.option("--react", metavar="NAME", help="Every member's reaction to this character.")
@click.option("--read", metavar="NAME", help="This character reads the crowd.")
@click.option("--sway", metavar="NAME", help="This character works on the crowd with Sway.")
@taking(ops.sway_crowd, "using", "dice", start=3)
def command(sitting: TableCommand, crowd: str, dice: int, **given: Any) -> dict[str, Any]:
    """Speak to a crowd, Sway it, read it, or see how it reacts. With no option, see how it stands.

    Nobody spends Willpower on a roll, unless with --choose NAME=channel or NAME=buy.
    """
    table, world = sitting.table, sitting.world
    crowd = ops.crowd_named(world, crowd).name
    source = click.get_current_context().get_parameter_source
    given = {name: v for name, v in given.items() if source(name) == ParameterSource.COMMANDLINE}
    scene = _scene(set(given))
    who = given.pop(scene, "")
    if scene == "speaker":
        data, lines = _speech(sitting, crowd, who, dice=dice, **given)
    elif scene == "sway":
        swayed = sitting.play(ops.sway_crowd(table, crowd, who, dice=dice, **given))
        data, lines = crowds.show_sway(swayed, "demand" in given)
    elif scene == "read":
        _just_roll(sitting, world.find(who))
        # Each finding is told as it is learned.
        found = sitting.play(ops.read_crowd(table, crowd, who, dice=dice, **given))
        data, lines = {"findings": found}, []
    elif scene == "react":
        data, lines = crowds.show_moods(ops.crowd_reaction(table, crowd, who))
    else:
        data, lines = crowds.show_census(ops.census(world, crowd))
    sitting.lines += lines
    return {"crowd": crowd, **data}


def _scene(typed: set[str]) -> str:
    scenes = [name for name in GOES_WITH if name in typed]
    if len(scenes) > 1:
        raise SuasionError(f"--{scenes[0]} and --{scenes[1]} are two scenes. Give one at a time.")
    scene = scenes[0] if scenes else ""
    for stray in sorted(typed - {scene} - GOES_WITH.get(scene, set())):
        homes = " or ".join(f"--{name}" for name, options in GOES_WITH.items() if stray in options)
        raise SuasionError(f"{flag_of(stray)} goes with {homes}. Add that, or remove it.")
    return scene


def _just_roll(sitting: TableCommand, *names: str) -> None:
    if not sitting.seating.override:
        chosen = {sitting.world.find(each.partition("=")[0]) for each in sitting.seating.choose}
        sitting.seat.by_default |= {
            (name, "effort"): "save" for name in names if name not in chosen
        }


def _speech(
    sitting: TableCommand, crowd: str, who: str, odds: bool = False, needs: float = 50, **how: Any
) -> Shown:
    speech = ops.plan_speech(sitting.world, crowd, who, **how)
    if odds:
        efforts = {
            voice.name: "" if sitting.seating.override else "save" for voice, _ in speech.sides
        }
        for name, _, choice in (each.partition("=") for each in sitting.seating.choose):
            efforts[sitting.world.find(name)] = one_of("choice", choice, ("save", "channel", "buy"))
        sitting.seat.forget_choices()
        asked = ops.speech_odds(sitting.table, speech, efforts)
        suggested = None if asked.willpower else ops.speech_odds(sitting.table, speech)
        return crowds.show_odds(asked, speech.goal.words, needs, suggested)
    _just_roll(sitting, *(voice.name for voice, _ in speech.sides))
    sitting.seat.unsaid.add("speech")
    heard = sitting.play(ops.speak(sitting.table, speech))
    return crowds.show_speech(heard, speech.goal.words, can_meet=sitting.action is not None)
