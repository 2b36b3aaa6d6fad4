"""A scenario's acts that are asked of a crowd."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from ...agents.wants import is_willing
from ...npcs.sheets.deed import confronting
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import PlotAct
from ...npcs.terms.judging import unable
from ...rules.house import RESULTS
from ..crowds.audience import Speech, Voice
from ..crowds.moods import react_as_crowd
from ..crowds.speech import already_heard, speak
from ..engine.steps import Outcome, Scene
from .events import Opened, Tallied
from .known_odds import crowd_chance
from .menu import Move
from .plot import deed_of, settle
from .prose import mood
from .stage import Stage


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
    # House: the crowd's mood colors a speech as one person's colors Sway.
    welcome = stage.world.house.reaction.colors_sway[stage.sitting.felt.get(act.by, "neutral")]
    rival = act.heckler or ""
    is_here = rival and stage.is_with_player(rival)
    heckler = (
        Voice(rival)
        if is_here and is_willing(stage.world, rival, confronting(stage.face))
        else None
    )
    appeals = [each.node for each in deed.involves if each.verb == "help"]
    for node in appeals or [""]:
        voice = Voice(stage.player, frame=(node,) if node else (), dice=stage.dice + welcome)
        speech = Speech(act.by, voice, Goal.task(deed), heckler)
        line = Phrase("speak", who=act.by, goal=deed, appeal=node, other=rival if heckler else "")
        terms = {"minutes": act.time.minutes, "chance": crowd_chance(stage, speech), "act": name}
        scene = partial(_speak, stage, name, act, speech)
        yield stage.offer(f"speak {name} {node}".strip(), line, scene, is_guess=True, **terms)


def _speak(stage: Stage, name: str, act: PlotAct, speech: Speech) -> Scene[None]:
    stage.tell(Opened, outcome="speech")
    reception = yield from speak(stage.table, speech)
    for bloc in reception.blocs if len(reception.blocs) > 1 else ():
        stage.tell(Tallied, "told.bloc", bloc=Quote(bloc.bloc), won=bloc.won, size=bloc.size)
    stage.tell(Tallied, "told.share", share=reception.share, needs=act.needs)
    is_carried = 100 * reception.share >= act.needs
    yield from settle(stage, name, act, Outcome(is_carried, "speech", "time"))
