"""What one character's link serves. All of it comes through a `Sight`, or is its own step."""

from typing import Annotated, Any

from ...rules.errors import SuasionError
from ...rules.words import Between
from ...table import operations as ops
from ...table.operations import Session, Sight, own_moves
from ...table.operations.signatures import Help
from .calls import Call, Stale, changing, looking
from .replies import (
    NOT_NOW,
    Reply,
    StepId,
    Typed,
    answered,
    introduced,
    pending_for,
    staged,
)
from .service import Service


class CharacterService(Service):
    """At a GM's table a player only answers. With no GM, a character `may_begin` scenes too."""

    def __init__(self, session: Session, name: str, may_begin: bool = False) -> None:
        super().__init__(name, (*CALLS, *OWN_MOVES * may_begin))
        self.session, self.campaign = session, session.campaign
        self.name, self.sight = name, Sight(session.campaign, name)

    async def carry_out(self, call: Call, given: dict[str, Any]) -> Any:
        session, name = self.session, self.name
        session.poll()
        if not session.world.is_character(name):
            raise SuasionError(f"{name} is no longer in this campaign, or has another name.")
        if call not in OWN_MOVES:
            return call.function(self, **given)
        if session.step:
            raise Stale("a scene is under way. Answer what is pending, or wait for its end.")
        move = call.function(self.sight, **given)
        asking = ops.Asking(
            npcs=False, rulings=False, players_dice=False, details=False, seated=(name,)
        )
        try:
            people = name, session.world.find(move.target)
            session.start(f"{name}: {call.name}", people, move.scene, asking=asking)
        except SuasionError:
            raise SuasionError(NOT_NOW) from None
        return staged(session, name)


def overview(seat: CharacterService) -> dict[str, Any]:
    """Start here: your sheet, the date, whom you have heard of, and what you have seen today."""
    known = seat.sight.known
    return {
        "you": ops.show(known, seat.name),
        "day": known.calendar.day,
        "date": known.setting.calendar.day(known.calendar.day),
        "people": introduced(known, seat.sight.heard_of()),
        "today": [event.text for event in seat.sight.today()],
        "pending": pending_for(seat.session, seat.name),
    }


def show(
    seat: CharacterService, name: Annotated[str, Help("Someone you have heard of.")]
) -> ops.Card:
    """All that you know of someone."""
    return ops.show(seat.sight.known, seat.sight.find(name))


def log(
    seat: CharacterService, last: Annotated[int | None, Between(1, 1000)] = None
) -> list[ops.Entry]:
    """The latest that you have witnessed, with the rolls."""
    return ops.log(seat.session.campaign, viewers=[seat.name], last=last)


def recap(seat: CharacterService, whole: Annotated[bool, Help("Every session.")] = False) -> str:
    """The story as you know it, in Markdown."""
    return ops.recap(seat.session.campaign, viewers=[seat.name], whole=whole).markdown


def pending(seat: CharacterService) -> Reply:
    """What you have seen of the scene under way or just ended, and any step that waits for you."""
    session = seat.session
    # Why a scene failed is kept for the GM to read.
    stands = session.is_on_stage and session.stage and not session.stage.failure
    return staged(session, seat.name) if stands else Reply()


def answer(seat: CharacterService, step: StepId, answer: Typed = "") -> Reply:
    """Answer the step that waits for you, and play on to the next."""
    return answered(seat.session, step, answer, seat.name)


CALLS = (*looking(overview, show, log, recap, pending), *changing(answer))
OWN_MOVES = changing(own_moves.ask, own_moves.claim, own_moves.read)
