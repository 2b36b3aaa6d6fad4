"""What is asked of a crowd: a scenario's acts, or anything at all in a campaign."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from ...agents.wants import is_willing
from ...npcs.sheets.deed import confronting
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import PlotAct
from ...npcs.terms.defense import parse_frame
from ...npcs.terms.judging import unable
from ...npcs.terms.members import crowd_named
from ...npcs.terms.sway import Attempt
from ...rules.errors import SuasionError
from ...rules.house import RESULTS
from ..crowds.audience import Speech, Voice
from ..crowds.causes import parse_crowd_deed, parse_crowd_goal
from ..crowds.moods import react_as_crowd
from ..crowds.speech import already_heard, speak
from ..crowds.swaying import sway_crowd
from ..engine.steps import Outcome, Scene
from ..scenes.sway import choose_sway_pair
from .known_odds import crowd_chance
from .menu import Move
from .plot import deed_of, settle
from .prose import mood
from .stage import Stage

CARRIED = 50


def take_temper(stage: Stage, crowd: str) -> None:
    """See how the middle member of a crowd takes the face that the player is wearing."""
    counts: Counter[str] = Counter()
    for bloc in react_as_crowd(stage.table, crowd, stage.face):
        counts.update(bloc.results)
    ranked = sorted(counts.elements(), key=RESULTS.index)
    felt = ranked[len(ranked) // 2] if ranked else "neutral"
    if stage.sitting.felt.get(crowd) != felt:
        stage.record("felt", crowd, felt)
        stage.note("crowd", crowd=crowd, face=stage.face, mood=mood(felt))


def moves(stage: Stage, name: str, act: PlotAct) -> Iterator[Move]:
    """One speech for each thing that the act is known to bear on."""
    deed = deed_of(stage, act)
    is_unable = unable(stage.world, stage.player, confronting(act.by))
    if is_unable or already_heard(stage.world, act.by, Goal.task(deed).contested):
        return
    rival = act.heckler or ""
    is_here = rival and stage.is_with_player(rival)
    heckler = (
        Voice(rival)
        if is_here and is_willing(stage.world, rival, confronting(stage.face))
        else None
    )
    appeals = [each.node for each in deed.involves if each.verb == "help"]
    for node in appeals or [""]:
        voice = _voice(stage, act.by, (node,) if node else ())
        speech = Speech(act.by, voice, Goal.task(deed), heckler)
        line = Phrase("speak", who=act.by, goal=deed, appeal=node, other=rival if heckler else "")
        terms = {"minutes": act.time.minutes, "chance": crowd_chance(stage, speech), "act": name}
        scene = partial(_speak, stage, name, act, speech)
        yield stage.offer(f"speak {name} {node}".strip(), line, scene, is_guess=True, **terms)


def _voice(stage: Stage, crowd: str, frame: tuple[str, ...]) -> Voice:
    """House: the crowd's mood colors a speech as one person's colors Sway."""
    welcome = stage.world.house.reaction.colors_sway[stage.sitting.felt.get(crowd, "neutral")]
    return Voice(stage.player, frame=frame, dice=stage.dice + welcome)


def typed(stage: Stage, verb: str, rest: str) -> Scene[None]:
    """`speak CROWD to GOAL [for NAME]`, or `mingle CROWD to ACT`."""
    world, parts = stage.world, re.fullmatch(r"(?i)(.+?) to (.+?)(?: for (.+))?", rest)
    if not world.setting.crowds:
        raise SuasionError("there is no crowd in this world. Go and see someone: talk NAME.")
    if not parts or (parts[3] and verb == "mingle"):
        raise SuasionError(f"write it as: {verb} {world.setting.crowds[0].name} to help NAME.")
    crowd = crowd_named(world, parts[1]).name
    if verb == "mingle":
        deed = parse_crowd_deed(world, crowd, parts[2])
        pair = yield from choose_sway_pair(stage.table, stage.player, crowd)
        attempt = Attempt(pair, demand=(deed,), dice=stage.dice)
        yield from sway_crowd(stage.table, stage.player, crowd, attempt)
    else:
        goal = parse_crowd_goal(world, crowd, parts[2])
        frame = parse_frame(stage.known, [parts[3]] if parts[3] else [])
        yield from address(stage, crowd, goal, frame)


def address(stage: Stage, crowd: str, goal: Goal, frame: tuple[str, ...] = ()) -> Scene[None]:
    """A speech that was typed. It is a gain when it brings the crowd to half."""
    take_temper(stage, crowd)
    share = yield from _deliver(stage, Speech(crowd, _voice(stage, crowd, frame), goal), CARRIED)
    gain = Phrase("page.gain", who=crowd, goal=goal, way=Quote("speech"))
    if 100 * share >= CARRIED and gain not in stage.sitting.gains:
        stage.amend(gains=(*stage.sitting.gains, gain))


def _deliver(stage: Stage, speech: Speech, needs: float) -> Scene[float]:
    stage.tell("opening", outcome="speech")
    reception = yield from speak(stage.table, speech)
    for bloc in reception.blocs if len(reception.blocs) > 1 else ():
        name = "others" if stage.shown.gives_away(bloc.bloc) else bloc.bloc
        stage.tell("tally", "told.bloc", bloc=Quote(name), won=bloc.won, size=bloc.size)
    stage.tell("tally", "told.share", share=reception.share, needs=needs)
    return reception.share


def _speak(stage: Stage, name: str, act: PlotAct, speech: Speech) -> Scene[None]:
    is_carried = 100 * (yield from _deliver(stage, speech, act.needs)) >= act.needs
    yield from settle(stage, name, act, Outcome(is_carried, "speech", "time"))
