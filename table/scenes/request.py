"""A request at the table: the rules' machine, told as events and written back to the graph."""

from collections.abc import Sequence
from functools import partial

from ...agents.levers import open_parley, reprice
from ...agents.personality.rules import Decision
from ...agents.policy import because
from ...npcs.graph.bargain import Bargain, Leverage
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.leverage import footing
from ...rules import parley as rules
from ...rules.views import PARLEY, ParleyView, moves_in, see_parley
from ..engine.choosing import Wording, choose, decide
from ..engine.event import Event
from ..engine.steps import Scene
from ..engine.table import Table
from .bargains import give_in
from .claims import tell


class Requested(Event, kind="request", leads=True):
    deed: Deed


class Laid(Event, kind="leverage"):
    """The outcome is the move."""

    terms: Phrase


class AnsweredRequest(Event, kind="answer", leads=True):
    terms: Phrase | None = None


class Accepted(Event, kind="answer", leads=True): ...


class RequestScene:
    def __init__(self, table: Table, asker: str, target: str, deed: Deed, given: Leverage) -> None:
        self.table, self.asker, self.target, self.deed = table, asker, target, deed
        known = table.world.seen_by(asker)
        self.state, self.things = open_parley(table.world, known, asker, target, deed, given)
        self.given = given
        self.terms = Leverage()
        """All that is on the table."""
        self.believed: Claim | None = None
        self.answer = ""
        """The target's last."""
        self.is_once = False

    def once(self) -> Scene[bool]:
        """It is put just as given, and any price that is named is met or not. True if it is won."""
        self.is_once = True
        yield from self.run(())
        return self.state.ending != rules.UNSETTLED

    def run(self, ways: Sequence[str]) -> Scene[str]:
        """A person may go straight on to one of the `ways`, which is then returned."""
        state = self.state
        if self.given:
            self._ask()
            for part in self.given.parts():
                number = self.things.index(part)
                if part.claim:
                    rules.use(state, number)
                    rules.tested(state, (yield from self._tell(number)))
                else:
                    self._show(number)
            if not self.given.claim:
                rules.put(state)
        self._write_back()
        while state.step != rules.OVER:
            if state.step == rules.ANSWER:
                yield from self._answer()
            elif way := (yield from self._turn(ways)):
                return way
        if state.ending != rules.UNSETTLED:
            give_in(self.table, self.target, self.deed, self.asker)
        return ""

    def _decide(self, topic: str, also: Sequence[str] = ()) -> Scene[Decision]:
        role, view = rules.to_move(self.state), ParleyView()
        see_parley(view, self.state, role)
        who, other = (self.target, self.asker) if role else (self.asker, self.target)
        legal = moves_in(PARLEY, rules.legal_moves(self.state))
        if self.is_once and not role:
            left = ("accept", "insist") if self.state.asks else ("request",)
            legal = tuple(move for move in left if move in legal)
        return decide(self.table, who, topic, PARLEY, view, legal, other, self._wording, also)

    def _wording(self) -> Wording:
        state, named = self.state, self.state.named
        return Wording(
            {
                "deed": self.deed,
                "asker": self.asker,
                "terms": self.terms.phrases(self.asker),
                "named": None if named == rules.NO_LEVER else self._phrase(named),
                "cost": state.toll if state.step == rules.ANSWER else 0,
                "asks": state.asks,
            }
        )

    def _turn(self, ways: Sequence[str]) -> Scene[str]:
        state = self.state
        decision = yield from self._decide("request", ways)
        if decision.move in ways:
            return decision.move
        move = PARLEY.moves.index(decision.move)
        if move not in (rules.INSIST, rules.ACCEPT) and not state.asks:
            self._ask(decision if move == rules.REQUEST else None)
        if move >= rules.OFFER:
            levers = enumerate(state.levers)
            own = [n for n, lever in levers if lever.move == move and rules.can_lay(lever)]
            best = rules.best_lever(state, move)
            number = yield from self._pick(self.asker, self.target, own, best)
            self._show(number, decision)
            rules.use(state, number)
            if state.step == rules.TEST:
                rules.tested(state, (yield from self._tell(number)))
        else:
            rules.make_move(state, move)
        if move == rules.ACCEPT:
            self.table.record(Accepted(self.asker, self.target), decision)
        self._write_back()
        return ""

    def _answer(self) -> Scene[None]:
        state = self.state
        decision = yield from self._decide("reply")
        self.answer = decision.move
        answer = AnsweredRequest(self.target, self.asker, outcome=decision.move)
        if decision.move == "haggle":
            own = [number for number in range(len(state.levers)) if rules.can_name(state, number)]
            number = yield from self._pick(self.target, self.asker, own, rules.own_terms(state))
            answer.terms = self._phrase(number)
            rules.turn_down(state, number)
        else:
            rules.make_move(state, PARLEY.moves.index(decision.move))
        self.table.record(answer, decision)

    def _tell(self, number: int) -> Scene[bool]:
        """A claim that is believed changes the price itself, here and in any game that follows."""
        world, asker, target = self.table.world, self.asker, self.target
        claim, lever = self.things[number].claim, self.state.levers[number]
        assert claim
        is_believed = (yield from tell(self.table, asker, target, claim)) == "believed"
        self.believed, lever.worth_seen = claim if is_believed else self.believed, 0
        reprice(self.state, self.things, world, world.seen_by(asker), asker, target, self.deed)
        return is_believed

    def _pick(self, who: str, other: str, numbers: list[int], best: int) -> Scene[int]:
        if not (self.table.is_watched or self.table.is_played(who)):
            return best
        # In an order that does not show what the other side has in mind.
        numbers.sort(key=lambda n: (self.state.levers[n].slot, str(self._phrase(n))))
        keys = {str(place): number for place, number in enumerate(numbers, 1)}
        advice = because(str(numbers.index(best) + 1))
        options = {key: Phrase("with", terms=self._phrase(n)) for key, n in keys.items()}
        wording = partial(Wording, {"is_price": who == self.target}, options)
        decision = yield from choose(self.table, who, "lever", [*keys], advice, other, wording)
        return keys[decision.move]

    def _phrase(self, number: int) -> Phrase:
        return self.things[number].phrases(self.asker)[0]

    def _ask(self, decision: Decision | None = None) -> None:
        self.table.record(Requested(self.asker, self.target, self.deed), decision)

    def _show(self, number: int, decision: Decision | None = None) -> None:
        """Only the asker knows whether it has chosen to tell the truth."""
        move = PARLEY.moves[self.state.levers[number].move]
        laid = Laid(self.asker, self.target, self._phrase(number), outcome=move)
        self.table.record(laid, decision, only=[self.asker] if self.things[number].claim else None)

    def _write_back(self) -> None:
        state, world = self.state, self.table.world
        for lever, thing in zip(state.levers, self.things, strict=True):
            if lever.is_laid and not thing.claim:
                self.terms = self.terms.plus(thing)
        if self.terms:
            offer = rules.on_table(state, rules.OFFER, rules.PROMISE)
            menace = rules.on_table(state, rules.THREATEN, rules.THREATEN)
            world.put(Bargain(self.asker, self.target, self.deed.act, self.terms, offer, menace))
            state.target = footing(world, self.target, self.asker)
