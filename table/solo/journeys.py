"""Where a typed sentence would take the player."""

from functools import partial

from attrs import evolve

from ...rules.errors import SuasionError
from . import talk
from .evening import Evening
from .grammar import Referents, Words, among, gist, leading
from .menu import Move
from .stage import AWAY

SHORT_NAME = 4
"""So many letters of a place's name will do: `the baths`, for the Bathhouse."""


def journey(
    evening: Evening, names: Referents, moves: list[Move], words: Words, kind: str = ""
) -> Move | None:
    """To a place, or to a person wherever they are. With no `kind` of verb, the name is all."""
    stage = evening.stage
    while words[:1] and words[0] in among("slight") - {"the"}:
        words = words[1:]
    who, rest = leading(names.people, words)
    place, after = leading(names.places, words)
    if kind == "go" and not (place or who) and len(said := gist(words)) == 1:
        begun = [p for p, own in names.places.items() if any(w.startswith(said[0]) for w in own)]
        if len(begun) == 1 and len(said[0]) >= SHORT_NAME:
            place, after = begun[0], ()
    ways = {move.intention.key: move for move in moves}
    if place and (not who or len(after) < len(rest)):
        if place == evening.here:
            raise SuasionError(f"you are at {place} already. Choose what to do.")
        return None if gist(after) and not kind else ways.get(f"go {place}")
    if not who or (gist(rest) and not kind):
        return None
    key, way = f"talk {stage.name_of(who)}", ways.get(f"go {stage.place_of(who)}")
    if key in ways or not way or stage.place_of(who) == AWAY:
        return ways.get(key) or evening.typed(key)
    call = talk.turning(stage, "call", who, partial(evening.go, stage.place_of(who)))
    return evolve(call, intention=evolve(call.intention, minutes=way.intention.minutes))
