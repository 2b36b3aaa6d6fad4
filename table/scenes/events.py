"""What can happen in a scene. The phrases for each are in `narration/phrases/scenes.yaml`."""

from attrs import define

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import Name
from ...npcs.sheets.phrase import Phrase
from ...rules.acts import Virtue
from ...rules.ratings import Pair
from ..engine.event import Event


@define
class Weighed(Event):
    KIND, IS_DETAIL, LEADS = "approach", True, True


@define
class Reacted(Event):
    KIND = "reaction"
    was: str = ""


@define
class RolledReaction(Event):
    KIND, IS_DETAIL = "roll", True
    d20: int
    parts: tuple[Phrase, ...]


@define
class Learnt(Event):
    KIND, TEACHES = "insight", True
    finding: Phrase


@define
class Studied(Event):
    KIND, LEADS = "move", True


@define
class Stated(Event):
    KIND, LEADS = "statement", True
    statement: str


@define
class Exposed(Event):
    KIND, LEADS, TEACHES = "exposure", True, True
    secret: Phrase
    strips_influence: bool = False


@define
class Trained(Event):
    KIND = "training"
    face: Name = ""
    audiences: tuple[str, ...] = ()


@define
class Courted(Event):
    KIND, LEADS = "move", True
    pair: Pair


@define
class TriedSway(Event):
    KIND = "sway"
    minutes: float
    held: int
    is_intimate: bool


@define
class OpenedUp(Event):
    KIND = "intimacy"


@define
class Demanded(Event):
    KIND, LEADS = "demand", True
    deed: Deed


@define
class AnsweredDemand(Event):
    """`spent` is the Sway that it took or, if the asker fell short, would take."""

    KIND, LEADS = "answer", True
    spent: int = 0
    willpower: int = 0
    is_intimate: bool = False
    bar: Phrase | None = None


@define
class GaveUpBelief(Event):
    KIND = "change"
    virtue: Virtue
    toward: Name


@define
class LetItGo(Event):
    KIND = "leave"


@define
class Urged(Event):
    KIND, LEADS = "move", True
    goal: Goal
    frame: Phrase | None
    is_subtle: bool
    is_written: bool


@define
class SameRoll(Event):
    KIND, IS_DETAIL = "roll", True
    successes: int


@define
class Argued(Event):
    KIND, IS_DETAIL = "argument", True
    goal: Goal
    obligations: int
    is_subtle: bool


@define
class AnsweredAttack(Event):
    KIND, LEADS = "answer", True
    goal: Goal


@define
class FoundPointless(Event):
    KIND = "answer"
    goal: Goal


@define
class BrokeOff(Event):
    KIND, LEADS = "leave", True


@define
class Cashed(Event):
    KIND = "cash"
    obligations: int


@define
class Troubled(Event):
    KIND, IS_DETAIL = "hesitation", True
    obligations: int


@define
class Noticed(Event):
    KIND, LEADS, TEACHES = "notice", True, True
    attacker: Name
    goal: Goal


@define
class Prepared(Event):
    KIND = "preparation"


@define
class Pressed(Event):
    KIND, LEADS = "duel", True
    deed: Deed
    is_resumed: bool = False


@define
class LeftStanding(Event):
    KIND = "leave"
    turns_left: int


@define
class Balked(Event):
    KIND = "answer"


@define
class Invoked(Event):
    KIND, IS_DETAIL = "equipment", True
    items: tuple[str, ...]


@define
class TurnBegan(Event):
    KIND, IS_DETAIL = "turn", True
    turns_left: int
    standings: tuple[Phrase, ...]


@define
class Declared(Event):
    KIND, IS_DETAIL, LEADS = "plan", True, True
    actions: tuple[str, ...]


@define
class Burned(Event):
    KIND = "burn"
    is_close: bool


@define
class Ambushed(Event):
    KIND, TEACHES = "ambush", True
    secret: Phrase


@define
class Struck(Event):
    KIND, IS_DETAIL = "attack", True
    lost: int
    was_answered: bool
    was_soaked: bool


@define
class DuelEnded(Event):
    KIND, LEADS = "verdict", True
    is_crushing: bool = False


@define
class Did(Event):
    """The target, if there is one, is who had it done."""

    KIND, LEADS = "deed", True
    deed: Deed


@define
class PaidToll(Event):
    KIND, IS_DETAIL = "toll", True
    paid: int
    traits: tuple[Phrase, ...]


@define
class Abandoned(Event):
    KIND = "abandon"
    deed: Deed
    cost: int


@define
class Grew(Event):
    KIND, LEADS = "growth", True
    goal: Goal


@define
class Fulfilled(Event):
    KIND = "growth"
    next_aim: Phrase


@define
class Woke(Event):
    KIND, IS_DETAIL = "waking", True
    regained: int


@define
class Faded(Event):
    KIND = "fading"
    virtue: Virtue
    toward: Name
