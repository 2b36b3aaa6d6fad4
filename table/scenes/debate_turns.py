"""The turns of a debate: the rules' machine, told as events and written back to the graph."""

from collections.abc import Callable, Sequence
from functools import partial

from ...agents.debate_terms import Frame, framed_on, line_up, size_up
from ...agents.personality.rules import Decision
from ...agents.policy import because
from ...npcs.graph.ties import Pile, Scrutiny
from ...npcs.knowledge.disguises import Disguise, as_told_to
from ...npcs.sheets.names import SOMEONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.debate import pile_of
from ...npcs.terms.defense import Argument, unframed
from ...npcs.terms.judging import toll_for
from ...npcs.terms.pools import attack_pool, reading_pool
from ...rules import debate as rules
from ...rules.debate import debater
from ...rules.views import DEBATE, DebateView, moves_in, see_debate
from ..engine.choosing import Wording, choose
from ..engine.rolling import (
    SWITCH,
    choose_pair,
    note_stand_in,
)
from ..engine.steps import Scene
from ..engine.willpower import summon_will
from . import events
from .cashing import cash
from .debate_rolls import DebateRolls
from .obligations import impose
from .reading import end_reading, study


class DebateScene(DebateRolls):
    def run(self) -> Scene[None]:
        state = self.state
        steps = {
            rules.TURN: self._turn,
            rules.EFFORT: self._effort,
            rules.ROLL: self._roll,
            rules.VIRTUE: self._virtue,
            rules.ANSWER: self._answer,
            rules.REFUSED: self._press_or_cash,
            rules.INSIGHT: self._insight,
        }
        while state.step != rules.OVER:
            if state.step == rules.CASHING:
                self._cash()
            else:
                yield from steps[state.step]()

    def attack_with(self, argument: Argument, appeal: int = rules.ARGUE) -> Scene[None]:
        """An attack whose framing is given, and not chosen from the machine's own."""
        yield from self._take_pair()
        self._announce(argument)
        taken_off = unframed(self.table.world, self.attacker.foe, self.goal, argument).taken_off_by(
            argument.frame
        )
        rules.make_appeal(self.state, rules.INSINUATE if argument.subtle else appeal, taken_off)
        if self.shared.pair:
            me, successes = self.attacker, self.shared.successes
            if not self.state.in_council:
                same = events.SameRoll(me.name, me.foe, successes)
                self.table.record(same, only=self._in_hand()[2])
            rules.attacked(self.state, successes)
            self._touch()

    def _decide(
        self, topic: str, other: str, wording: Callable[[], Wording], *also: str
    ) -> Scene[Decision]:
        state, view = self.state, DebateView()
        see_debate(view, state, state.actor)
        legal, who = moves_in(DEBATE, rules.legal_moves(state)), self.people[state.actor].name
        advice = self._advice(who, view, legal)
        return choose(self.table, who, topic, (*legal, *also), advice, other, wording, view)

    def _advice(self, who: str, view: DebateView, legal: Sequence[str]) -> Decision:
        """A wrong guess gives offense, so it is never what Enter chooses for a player."""
        is_asked = self.table.is_played(who) or who == self.table.soloist
        moves = [move for move in legal if not (is_asked and move == "guess")]
        return self.table.advise(who, DEBATE, view, moves)

    def _make(self, decision: Decision) -> None:
        rules.make_move(self.state, DEBATE.moves.index(decision.move))

    def _take_pair(self, topic: str = "pair") -> Scene[None]:
        me, table = self.attacker, self.table
        if me.pair and topic != SWITCH:
            note_stand_in(table, me.name, me.foe, me.pair)
            return
        me.pair = yield from choose_pair(
            table, me.name, me.foe, "debate", self.pairs, aberrant=False, topic=topic
        )
        debater(self.state, self.state.attacker).dice = attack_pool(
            table.world, me.name, me.pair, me.dice
        ).dice

    def _turn(self) -> Scene[None]:
        table, state = self.table, self.state
        me = self.people[state.actor]
        side = debater(state, state.actor)
        argues = state.actor == state.attacker
        if argues:
            yield from self._take_pair()
        wording = partial(self._turn_wording, argues)
        decision = yield from self._decide("debate", me.foe, wording, *[SWITCH] * argues)
        if decision.move == SWITCH:
            yield from self._take_pair(SWITCH)
            decision = yield from self._decide("debate", me.foe, wording)
        if decision.move == "leave":
            is_seen = debater(state, 1 - state.actor).aware
            table.record(
                events.BrokeOff(me.name, me.foe), decision, only=None if is_seen else [me.name]
            )
        elif decision.move == "read":
            summon_will(table, me.name)
            pair = yield from study(table, me.name, me.foe, decision)
            side.reading, self._purpose = (
                reading_pool(table.world, me.name, pair).dice,
                Phrase("for.pair", pair=pair),
            )
        elif argues:
            frame = () if decision.move == "argue" else me.lever
            if decision.move == "guess":
                frame = yield from self._guess()
            self._announce(Argument(frame, decision.move == "insinuate"), decision)
            self.appeal = DEBATE.moves.index(decision.move)
            self._note_wear()
        self._make(decision)

    def _note_wear(self) -> None:
        me, side = self.attacker, debater(self.state, self.state.attacker)
        if side.wear and self.appeal == side.last:
            only = [me.name] if self.argument.subtle else None
            self.table.record(events.WoreThin(me.foe, me.name, side.wear), only=only)

    def _turn_wording(self, argues: bool) -> Wording:
        if not argues:
            return Wording({})
        me = debater(self.state, self.state.attacker)
        them = debater(self.state, 1 - self.state.attacker)
        worn = {me.last: me.wear}
        return Wording(
            {
                "goal": self.goal,
                "odds": Phrase("debate odds", dice=me.dice, difficulty=me.difficulty),
                "defense": them.defense_seen + me.offense + worn.get(rules.ARGUE, 0),
                "frame": framed_on(self.attacker.lever),
                "framed": max(0, them.defense_seen - me.lever_seen)
                + me.offense
                + worn.get(rules.FRAME, 0),
                **{f"{DEBATE.moves[move]}_wear": dice for move, dice in worn.items() if dice},
            }
        )

    def _guess(self) -> Scene[Frame]:
        me, side = self.attacker, debater(self.state, self.state.attacker)
        frames = {", ".join(each): each for each in me.guesses}
        options = {key: Phrase("on", frame=framed_on(each)) for key, each in frames.items()}
        advice, wording = because(next(iter(frames))), partial(Wording, {}, options)
        frame = frames[
            (
                yield from choose(self.table, me.name, "frame", [*frames], advice, me.foe, wording)
            ).move
        ]
        line_up(me, side, [frame, *(each for each in me.guesses if each != frame)])
        me.guesses = me.guesses[1:]
        if me.worth[frame] > side.lever_seen:
            me.lever = frame
        return frame

    def _announce(self, argument: Argument, decision: Decision | None = None) -> None:
        me, side = self.attacker, debater(self.state, self.state.attacker)
        summon_will(self.table, me.name)
        self.argument, self._paid, self._offense = argument, [], side.offense
        goes_on = self.state.in_council or not self.state.is_single
        self._has_more_to_say = bool(goes_on) and self.state.turns_left > 1
        self._purpose = Phrase("for.pair", pair=me.pair, difficulty=side.difficulty)
        self._urge(framed_on(argument.frame, me.foe) if argument.frame else None, decision)

    def _urge(self, frame: Phrase | None, decision: Decision | None) -> None:
        me, is_subtle, is_written = self.attacker, self.argument.subtle, self.state.in_writing > 0
        move = decision.move if decision else ""
        urged = events.Urged(me.name, me.foe, self.goal, frame, is_subtle, is_written, outcome=move)
        self.table.record(urged, decision, only=[me.name] if is_subtle else None)

    def _answer(self) -> Scene[None]:
        table, pile, goal = self.table, self.pile, self.goal
        attacker, target = pile.who, pile.toward
        other = attacker if pile.noticed else ""
        decision = yield from self._decide("obligations", other, partial(self._pile_wording, pile))
        # An unnoticed attack is answered in the heart, where onlookers cannot see.
        seen_by = table.present(target, attacker) if pile.noticed else (target, attacker)
        # What is resisted does not name the attacker. What is given in to has to be known.
        is_nameless = not pile.noticed and decision.move == "refuse"
        unseen = (Disguise(attacker, SOMEONE, (attacker,)),) * is_nameless
        table.record(
            events.AnsweredAttack(target, other, goal, outcome=decision.move, disguises=unseen),
            decision,
            only=seen_by,
            in_person=(target, attacker),
        )
        if decision.move == "capitulate":
            self.winner = self.attacker
            table.world.drop(pile)
            impose(table, attacker, target, goal)
        self._make(decision)

    def _pile_wording(self, pile: Pile) -> Wording:
        deed = pile.goal.deed if pile.goal.aim == "task" else None
        # An attacker who goes unnoticed is still not to be named by what it is after.
        world = self.table.world
        return Wording(
            {
                "goal": as_told_to(world, pile.toward, pile.goal, pile.who),
                "asker": pile.who if pile.noticed else "",
                "obligations": pile.obligations,
                "cost": toll_for(world, pile.toward, deed) if deed else 0,
            }
        )

    def _press_or_cash(self) -> Scene[None]:
        decision = yield from self._decide(
            "cash", self.attacker.foe, partial(self._pile_wording, self.pile)
        )
        self._make(decision)
        if decision.move == "cash":
            self._cash(decision)

    def _cash(self, decision: Decision | None = None) -> None:
        cash(self.table, self.pile, decision)
        rules.cash(self.state)

    def _insight(self) -> Scene[None]:
        state, me = self.state, self.attacker
        side, them = debater(state, state.attacker), debater(state, 1 - state.attacker)
        scrutiny = Scrutiny(me.name, me.foe, state.successes, self._purpose.slots["pair"].ability)
        if (yield from end_reading(self.table, scrutiny, self.goal)):
            size_up(self.table.world, me, side, them)
        # The reader may have found out a subtle attack on itself.
        if foes_goal := self.people[1 - state.attacker].goal:
            pile = pile_of(self.table.world, me.foe, me.name, foes_goal)
            them.noticed = int(pile.noticed and pile.obligations > 0)
        rules.end_reading(state)
