"""Putting a choice to a character. Its words are under `choice.TOPIC` in the phrases."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import define

from ...agents.personality.rules import Decision
from ...agents.policy_view import SingleView
from ...npcs.knowledge.disguises import as_told_to
from ...npcs.sheets.phrase import Phrase
from ...rules.duel import Duel
from ...rules.views import Game, View
from ..narration.narrator import Narrator
from .steps import Choice, Option, Scene, T
from .table import Table


@define
class Wording:
    """What a choice's phrases need. It is worked out only if somebody is asked."""

    slots: Mapping[str, Any]
    options: Mapping[str, Phrase] | None = None
    """For moves with no phrase of their own name, or with more slots. Others are not listed."""
    closed: Sequence[str] = ()
    """Moves that are not always allowed, whose `needs` are then told."""


def choose(
    table: Table,
    who: str,
    topic: str,
    moves: Sequence[str],
    advice: Decision,
    other: str = "",
    wording: Callable[[], Wording] = lambda: Wording({}),
    view: View | None = None,
) -> Scene[Decision]:
    """Ask, unless there is only one answer. The reasons are kept only if the advice is taken."""
    if len(moves) == 1:
        key = moves[0]
    elif table.is_watched or table.is_played(who):
        key = yield _as_put(table, who, topic, moves, advice, other, wording(), view)
    else:
        return advice
    return advice if key == advice.move else Decision(key)


def decide(
    table: Table,
    who: str,
    topic: str,
    game: Game,
    view: View,
    legal: Sequence[str],
    other: str,
    wording: Callable[[], Wording],
    also: Sequence[str] = (),
    duel: Callable[[], Duel] | None = None,
) -> Scene[Decision]:
    """A move in one of the games, which the character's policy advises. A person may `also`."""
    advice = table.advise(who, game, view, legal, duel)
    return choose(table, who, topic, (*legal, *also), advice, other, wording, view)


def _as_put(
    table: Table,
    who: str,
    topic: str,
    moves: Sequence[str],
    advice: Decision,
    other: str,
    wording: Wording,
    view: View | None,
) -> Choice:
    """A player is asked about someone in disguise by the name that it knows."""
    narrator, world = Narrator(who, table.voice), table.world
    is_player = who and world.sheet(who).pc
    aim = wording.slots.get("deed") if topic in ("approach", "request", "sway") else None

    def told(said: T) -> T:
        return as_told_to(world, who, said, other, own=aim) if is_player else said

    def worded(key: str, slots: Mapping[str, Any]) -> str:
        if not narrator.find(key := f"choice.{topic}.{key}".rstrip(".")):
            return ""
        phrase = Phrase(key, **{"who": who, "other": other, **wording.slots, **slots})
        return narrator.say(told(phrase))

    listed = wording.options or {
        move: Phrase(move) for move in moves if narrator.find(f"choice.{topic}.{move}")
    }
    options = tuple(
        Option(move, worded(each.key, each.slots), worded(f"{each.key}.hint", each.slots))
        for move, each in listed.items()
    )
    closed = tuple(Option(m, worded(m, {}), worded(f"{m}.needs", {})) for m in wording.closed)
    unlisted = tuple(move for move in moves if move not in listed)
    seen = SingleView.of(view, moves) if view else None
    return Choice(who, topic, worded("", {}), options, advice, unlisted, told(other), closed, seen)
