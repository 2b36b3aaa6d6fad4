"""The solo link's calls. All that a game gives is already only what its player knows."""

from typing import Annotated, Any

from ...rules.errors import SuasionError, unknown
from ...table import operations as ops
from ...table.operations import Level, SoloGame
from ...table.operations.signatures import Help, Seed
from ..terminal.seat import answer_to
from .calls import Call, Stale, changing, looking
from .replies import Pending, Reply, StepId, Typed
from .service import Service


class SoloService(Service):
    def __init__(self, solo: ops.Solo) -> None:
        calls = *looking(games, situation, notebook, journal), *changing(start, do, answer, undo)
        super().__init__("solo play", calls)
        self.solo = solo

    async def carry_out(self, call: Call, given: dict[str, Any]) -> Any:
        if call.takes[0] is ops.Solo:
            return call.function(self.solo, **given)
        if not self.solo.game:
            raise SuasionError("no game is in hand. Call start first.")
        return call.function(self.solo.game, **given)


def games(solo: ops.Solo) -> list[dict[str, str]]:
    """What can be started: your unfinished games, the scenarios and the towns."""
    listed = (*ops.saved_games(), *ops.SHELF)
    return [{"game": each.name, "title": each.title, "about": each.blurb} for each in listed]


def start(
    solo: ops.Solo,
    game: Annotated[str, Help("One that `games` lists.")],
    *,
    player: Annotated[str, Help("In a town: a new character's name.")] = "",
    level: Level = "normal",
    seed: Seed = None,
) -> Reply:
    """Start a game, or go on with a saved one."""
    # Nothing else is opened, lest a link read any file on the machine.
    if game not in (listed := [each["game"] for each in games(solo)]):
        raise unknown("game", game, listed)
    is_town = game in (each.name for each in ops.SHELF if each not in ops.SCENARIOS)
    who = ops.Newcomer(player) if is_town else ""
    solo.take_up(started := ops.start_game(game, who, level=level, seed=seed))
    return situation(started)


def situation(game: SoloGame) -> Reply:
    """The story since it was last told, where you stand, and what you can do."""
    now = game.situation()
    told = [each for each in game.news() if each.style != "roll" and not each.is_for_terminal]
    result = {
        "story": [each.text for each in told],
        "status": [*filter(None, now.status.parts)],
        "facing": now.facing,
        "remarks": now.remarks,
        "moves": [{"key": e.key, "label": e.title, "hint": e.hint} for e in now.intentions],
        "ending": ops.last_screen(game) if game.ending else None,
    }
    return Reply(result, (), _pending(game), is_waiting=bool(game.step))


def do(
    game: SoloGame, move: Annotated[str, Help("A move's `key`, a plain sentence or a question.")]
) -> Reply:
    """Do something. What is not understood is refused, with the nearest moves."""
    game.do(move)
    return situation(game)


def answer(game: SoloGame, step: StepId, answer: Typed = "") -> Reply:
    """Answer the pending step. Nothing takes what is suggested."""
    if not (game.step and (waiting := _pending(game)) and waiting.id == step):
        raise Stale("that step is not waiting. Call situation for the one that is.")
    game.answer(answer_to(game.step, str(answer).strip()))
    return situation(game)


def undo(game: SoloGame) -> Reply:
    """Take back the last move. The dice will fall as they did."""
    if not game.undo():
        raise SuasionError("there is nothing to undo.")
    return situation(game)


def notebook(game: SoloGame) -> list[ops.Section]:
    """Your objective, your leads, and what you know of each person."""
    return ops.notebook(game)


def journal(game: SoloGame) -> str:
    """The whole story so far, in Markdown."""
    return ops.journal(game)


def _pending(game: SoloGame) -> Pending | None:
    if not (step := game.step):
        return None
    moment = game.seed, len(game.table.events), getattr(step, "topic", "dice")
    return Pending.of(step, "-".join(map(str, moment)), advised=True)
