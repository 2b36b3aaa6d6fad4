"""What a policy is shown, and the moves it may answer with.

One list of named numbers serves personalities' conditions, Python policies and learning. A
feature is private unless marked open; a reason that rests on a private one is kept from others.
"""

from functools import cache, cached_property
from typing import Any

import attrs
from attrs import frozen

from .. import debate as debating
from .. import parley as parleying
from .. import sway as swaying
from ..duel import Duel, Side, can_burn, is_legal, side_of
from ..plans import LONGEST, every_plan
from .approach import ApproachView as ApproachView
from .debate import DebateView as DebateView
from .debate import see_debate as see_debate
from .duel import DuelView as DuelView
from .duel import attack_strength as attack_strength
from .duel import defense_strength as defense_strength
from .duel import see_duel as see_duel
from .features import see_footing as see_footing
from .parley import ParleyView as ParleyView
from .parley import see_parley as see_parley
from .sway import SwayView as SwayView
from .sway import see_sway as see_sway

View = DuelView | SwayView | DebateView | ApproachView | ParleyView


@frozen(slots=False, eq=False)
class Game:
    """A view and the decisions made from it. Of moves of equal weight, the first listed is made."""

    name: str
    view: type[View]
    decisions: tuple[tuple[str, ...], ...]

    @cached_property
    def moves(self) -> tuple[str, ...]:
        return tuple(move for decision in self.decisions for move in decision)

    @cached_property
    def features(self) -> dict[str, "attrs.Attribute[Any]"]:
        return attrs.fields_dict(self.view)


@cache
def moves_in(game: Game, bits: int) -> tuple[str, ...]:
    """The names of a machine's `legal_moves`."""
    return tuple(move for number, move in enumerate(game.moves) if bits >> number & 1)


def legal_plans(duel: Duel) -> tuple[str, ...]:
    side = side_of(duel, duel.actor)
    return plans_for(duel.most_actions, can_burn(side), min(side.secrets, LONGEST))


@cache
def plans_for(most_actions: int, may_burn: bool, secrets: int) -> tuple[str, ...]:
    """Recorded from the rules."""
    side = Side(secrets=secrets, knows_trait=1, may_burn=may_burn)
    duel = Duel(side, Side(), most_actions=most_actions)
    return tuple(name for name, plan in every_plan().items() if is_legal(duel, plan))


PRIVATE_MOVES = frozenset({"ambush", "burn", "decoy", "frame", "channel", "tell", "lie"})
"""Whether these are legal is a secret, so others never hear of one that was not made."""

DUEL = Game("duel", DuelView, (tuple(every_plan()),))
SWAY = Game("sway", SwayView, swaying.DECISIONS)
DEBATE = Game("debate", DebateView, debating.DECISIONS)
APPROACH = Game("approach", ApproachView, (("sway", "debate", "duel", "read", "wait"),))
PARLEY = Game("parley", ParleyView, parleying.DECISIONS)
GAMES = {game.name: game for game in (DUEL, SWAY, DEBATE, APPROACH, PARLEY)}
