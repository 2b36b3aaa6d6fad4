"""What can happen in a scene. The phrases for each are in `narration/phrases/scenes.yaml`."""

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import Label, Name
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.references import names_in, spelled_out
from ...rules.acts import Virtue
from ...rules.ratings import Pair
from ..engine.event import Event


class Weighed(Event, kind="approach", is_detail=True, leads=True): ...


class Reacted(Event, kind="reaction"):
    was: str = ""


class RolledReaction(Event, kind="roll", is_detail=True):
    d20: int
    parts: tuple[Phrase, ...]


class Learnt(Event, kind="insight", teaches=True):
    finding: Phrase


class Studied(Event, kind="move", leads=True): ...


class Exposed(Event, kind="exposure", leads=True, teaches=True):
    secret: Phrase
    strips_influence: bool = False

    @property
    def is_own(self) -> bool:
        return self.actor == self.target


class Trained(Event, kind="training"):
    face: Name = ""
    audiences: tuple[Label, ...] = ()


class Courted(Event, kind="move", leads=True):
    pair: Pair


class TriedSway(Event, kind="sway"):
    minutes: float
    held: int
    is_intimate: bool


class OpenedUp(Event, kind="intimacy"): ...


class Demanded(Event, kind="demand", leads=True):
    deed: Deed


class AnsweredDemand(Event, kind="answer", leads=True):
    """`spent` is the Sway that it took or, if the asker fell short, would take."""

    spent: int = 0
    willpower: int = 0
    is_intimate: bool = False
    bar: Phrase | None = None


class GaveUpBelief(Event, kind="change"):
    virtue: Virtue
    toward: Name


class LetItGo(Event, kind="leave"): ...


class Urged(Event, kind="move", leads=True):
    goal: Goal
    frame: Phrase | None
    is_subtle: bool
    is_written: bool


class WoreThin(Event, kind="wear", is_detail=True):
    dice: int


class TookOffense(Event, kind="offense"):
    dice: int


class SameRoll(Event, kind="roll", is_detail=True):
    successes: int


class Argued(Event, kind="argument", is_detail=True):
    goal: Goal
    obligations: int
    is_subtle: bool


class AnsweredAttack(Event, kind="answer", leads=True):
    goal: Goal


class FoundPointless(Event, kind="answer"):
    goal: Goal


class BrokeOff(Event, kind="leave", leads=True): ...


class Cashed(Event, kind="cash"):
    obligations: int


class Troubled(Event, kind="hesitation", is_detail=True):
    obligations: int


class Noticed(Event, kind="notice", leads=True, teaches=True):
    attacker: Name
    goal: Goal


class Prepared(Event, kind="preparation"): ...


class Pressed(Event, kind="duel", leads=True):
    deed: Deed
    is_resumed: bool = False


class LeftStanding(Event, kind="leave"):
    turns_left: int


class Balked(Event, kind="answer"): ...


class Invoked(Event, kind="equipment", is_detail=True):
    items: tuple[Label, ...]


class TurnBegan(Event, kind="turn", is_detail=True):
    turns_left: int
    standings: tuple[Phrase, ...]


class Declared(Event, kind="plan", is_detail=True, leads=True):
    actions: tuple[str, ...]


class Burned(Event, kind="burn"):
    is_close: bool


class Ambushed(Event, kind="ambush", teaches=True):
    secret: Phrase


class Struck(Event, kind="attack", is_detail=True):
    lost: int
    was_answered: bool
    was_soaked: bool


class DuelEnded(Event, kind="verdict", leads=True):
    is_crushing: bool = False


class Did(Event, kind="deed", leads=True):
    """The target, if there is one, is who had it done."""

    deed: Deed

    @property
    def unsaid(self) -> set[str]:
        nodes = names_in(self.deed) if self.target else set()
        return nodes - spelled_out(nodes, str(self.deed))


class PaidToll(Event, kind="toll", is_detail=True):
    paid: int
    traits: tuple[Phrase, ...]


class Abandoned(Event, kind="abandon"):
    deed: Deed
    cost: int


class Grew(Event, kind="growth", leads=True):
    goal: Goal


class Fulfilled(Event, kind="growth"):
    next_aim: Phrase


class Woke(Event, kind="waking", is_detail=True):
    regained: int


class Faded(Event, kind="fading"):
    virtue: Virtue
    toward: Name
