"""Answers that a person gives to a scene, at the time or beforehand."""

from collections.abc import Mapping
from contextlib import closing
from typing import Any

from ...rules.dice import Roll
from ..campaign import gm_events as events
from ..engine.steps import GM, Choice, Scene, Step, T
from ..engine.table import Table


def answering(table: Table, scene: Scene[T], keys: Mapping[tuple[str, str], str]) -> Scene[T]:
    """The same scene, with a key given beforehand for some choosers and topics."""
    answer: Any = None
    # A scene that nobody watches would not stop to take them.
    table.is_watched = table.is_watched or any(keys.values())
    with closing(scene):
        while True:
            try:
                step = scene.send(answer)
            except StopIteration as end:
                result: T = end.value
                return result
            if isinstance(step, Choice) and (key := keys.get((step.who, step.topic))):
                note_answer(table, step, answer := step.key_for(key))
            else:
                answer = yield step


def note_answer(table: Table, step: Step, answer: str | Roll | int) -> None:
    """Log a person's answer, so that the record tells it from the table's own."""
    key = str(answer)
    if not isinstance(step, Choice):
        table.record(events.RolledByHand(step.who, "", outcome=key), only=())
    elif step.who == GM or table.world.sheet(step.who).pc:
        table.record(events.ChoseByHand(step.who, "", step.label_of(key), outcome=key), only=())
    elif answer != step.advice.move:
        taken, advised = step.label_of(key), step.label_of(step.advice.move)
        table.record(events.ChoseForNPC(step.who, "", taken, advised, outcome=key), only=())
