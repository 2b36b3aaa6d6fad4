"""One speaker before one decider: the debate's own turns, with the answer put off to the end."""

from collections.abc import Callable

from ...agents.debate_terms import Arguer, line_up
from ...agents.personality.rules import Decision
from ...agents.tactics import best_pairs
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.debate import debater_alone
from ...rules import debate as rules
from ...rules.views import DEBATE, DebateView, moves_in, see_debate
from ..engine.choosing import Wording, choose
from ..engine.steps import Scene
from ..engine.table import Table
from .council_events import Pleaded, Tipped
from .debate_rolls import SharedRoll
from .debate_turns import DebateScene

FOR, AGAINST = 1, -1
STRIVE = "strive"
ANSWERS = ("refuse", "capitulate")


class Hearing(DebateScene):
    """`piles` is the whole council's: each decider's Obligations, below 0 if against the goal."""

    def __init__(
        self, table: Table, speaker: Arguer, sign: int, piles: dict[str, int], is_vote: bool
    ) -> None:
        super().__init__(table, [speaker, Arguer(speaker.foe, speaker.name, None)], 1, False)
        self.sign, self.piles, self.is_vote = sign, piles, is_vote
        self.state.is_single = self.state.in_council = 1
        self._is_addressed, self._strives = True, False
        # What was said openly beforehand is brought into the room.
        if self.pile.obligations and self.pile.noticed:
            piles[speaker.foe] += sign * self.pile.obligations
            table.world.drop(self.pile)

    def speak(self, turns_left: int, is_ruffled: bool) -> Scene[None]:
        """Once the room has seen a guess give offense, only a player will risk another."""
        self._resume(turns_left)
        if is_ruffled and not self.table.world.sheet(self.attacker.name).pc:
            line_up(self.attacker, self.state.opener, [])
        self.shared, self._is_addressed = SharedRoll(), True
        self._strives = turns_left == 1
        yield from self.run()

    def overhear(self, first: "Hearing") -> Scene[None]:
        """The appeal and the roll just made to another voter stand against this one too."""
        self._resume(first.state.turns_left)
        self.shared, self.attacker.pair, self._is_addressed = first.shared, first.shared.pair, False
        yield from self.attack_with(first.argument, first.appeal)
        mine, theirs = self.state.opener, first.state.opener
        mine.last, mine.wear = theirs.last, theirs.wear
        yield from self.run()

    def answer(self, price: float) -> Decision:
        """Whether the decider would give in to this speaker's side, at that price."""
        state, view = self.state, DebateView()
        self._resume(1)
        state.step, state.actor, state.other.price = rules.ANSWER, rules.OTHER, price
        see_debate(view, state, rules.OTHER)
        return self.table.advise(self.attacker.foe, DEBATE, view, ANSWERS)

    def _resume(self, turns_left: int) -> None:
        """Others have spoken meanwhile, and both may have spent or suffered something."""
        state = self.state
        state.step, state.actor, state.ending = rules.TURN, rules.OPENER, rules.UNDECIDED
        state.turns_left = turns_left
        state.opener.obligations = max(0, self.sign * self.piles[self.attacker.foe])
        for person, side in zip(self.people, (state.opener, state.other), strict=True):
            now = debater_alone(self.table.world, person.name)
            side.willpower, side.volition = now.willpower, now.volition
            side.channels, side.hesitation = now.channels, now.hesitation

    def _take_pair(self, topic: str = "pair") -> Scene[None]:
        """A speaker leads with what they do best, and may switch."""
        me = self.attacker
        if not me.pair:
            sheet, favors = self.table.world.sheet(me.name), self.table.personality(me.name).favors
            me.pair = best_pairs(sheet, self.pairs, favors, (), False)[0]
        yield from super()._take_pair(topic)

    def _decide(
        self, topic: str, other: str, wording: Callable[[], Wording], *also: str
    ) -> Scene[Decision]:
        """One question a speech: Willpower comes up in the closing one, or if it is offered."""
        table, who, view = self.table, self.attacker.name, DebateView()
        if topic != "debate" or not table.is_played(who):
            return (yield from super()._decide(topic, other, wording, *also))
        see_debate(view, self.state, self.state.actor)
        legal = moves_in(DEBATE, rules.legal_moves(self.state))
        advice = self._advice(who, view, legal)
        can_strive = table.world.willpower(who) and not self._strives
        moves = (*legal, *also, *[STRIVE] * bool(can_strive))
        decision = yield from choose(table, who, topic, moves, advice, other, wording, view)
        if decision.move != STRIVE:
            return decision
        self._strives = True
        return (yield from self._decide(topic, other, wording, *also))

    def _effort(self) -> Scene[None]:
        state = self.state
        is_speaker = state.actor == rules.OPENER and self.table.is_played(self.attacker.name)
        if is_speaker and not self._strives:
            rules.make_move(state, DEBATE.moves.index("save"))
        else:
            yield from super()._effort()

    def _turn_wording(self, argues: bool) -> Wording:
        slots = super()._turn_wording(argues).slots
        return Wording({**slots, "is_against": self.sign == AGAINST, "is_vote": self.is_vote})

    def _urge(self, frame: Phrase | None, decision: Decision | None) -> None:
        if self._is_addressed and decision:
            me = self.attacker
            if frame and self.is_vote:
                frame = Phrase(frame.key, **frame.slots | {"whose": ""})
            pleaded = Pleaded(me.name, me.foe, frame, self.sign == AGAINST, outcome=decision.move)
            self.table.record(pleaded, decision)

    def _land(self, me: Arguer, goal: Goal) -> None:
        net = self.state.successes
        pile = self.piles[me.foe] = self.piles[me.foe] + self.sign * net
        outcome = "hit" if net else "miss"
        tipped = Tipped(me.name, me.foe, net, max(0, pile), max(0, -pile), outcome=outcome)
        self.table.record(tipped)
