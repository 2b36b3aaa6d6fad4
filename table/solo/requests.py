"""Asking outright, plainly or with a bribe, a promise, a threat or a story, and the odds of it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from copy import copy
from functools import cached_property, partial

from attrs import define, evolve

from ...agents.deeds import GRAVE, gravity
from ...agents.levers import open_parley
from ...npcs.graph.bargain import Leverage
from ...npcs.graph.beliefs import Belief
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Phrase
from ...rules import parley
from ...rules.parley import Parley
from ..engine.checks import ruled_out
from ..engine.steps import Outcome, Scene
from ..scenes.bargains import call_threat
from ..scenes.request import RequestScene
from .answers import Answers, Put, as_put
from .grudges import wrong
from .known_odds import FORESEEN, Guesswork
from .menu import Move
from .stage import Stage

ASKING, BARGAINING = 5, 10
"""Minutes."""
KINDS = {
    parley.OFFER: ("bribe", "bribe"),
    parley.PROMISE: ("promise", "promise"),
    parley.THREATEN: ("threaten", "threat"),
    parley.TELL: ("plead", "claim"),
    parley.LIE: ("lie", "claim"),
}
"""The first word of each move's key, and what an act would be `deaf_to`."""
MOST_THREATS = 3
WORTH_LISTING = 0.2
"""How far a lever must better plain asking, to have a line of its own."""
HOPELESS = 0.04
SOURED = 0.5
"""What a story that is not believed is taken to add to the price."""


@define(slots=False)
class Requests:
    """Anyone hears three requests for one thing in an evening."""

    stage: Stage
    target: str
    deed: Deed
    then: Callable[[Outcome], Scene[None]]
    name: str = ""
    deaf_to: Collection[str] = ()

    def moves(self) -> Iterator[Move]:
        stage = self.stage
        if self._refusals >= parley.MOST_ASKS or ruled_out(stage.world, self.target, self.deed.act):
            return
        plain = self._chance(Leverage()) if "request" not in self.deaf_to else 0
        if "request" not in self.deaf_to and (plain >= HOPELESS or not self._refusals):
            yield evolve(self.move(), backed_by=self._backed_by)
        if levers := self._levers():
            if levers[0][0] >= plain + WORTH_LISTING:
                yield self.move(*levers[0][1:])
            line = Phrase("bargain", who=self.target, goal=self.deed)
            key = f"bargain {self.name}".strip()
            menu = stage.submenu(key, line, self._bargains, minutes=BARGAINING, act=self.name)
            yield evolve(menu, backed_by=self._backed_by)

    def _backed_by(self, given: Leverage) -> Move | None:
        sort = "threat" if given.threat else "promise" if given.promise else "bribe"
        return None if sort in self.deaf_to else self.move(given)

    def move(self, given: Leverage = Leverage(), key: str = "") -> Move:
        """With any one thing on the table, whether or not the menu thought of it."""
        stage, slots = self.stage, {"who": self.target, "goal": self.deed}
        if given:
            state, things = self._parley_with(given)
            kind = KINDS[state.levers[things.index(given)].move][0]
            (terms,) = given.phrases(stage.player)
            deed, it = given.promise or given.threat, terms.slots["it"]
            line = Phrase(f"lever.{kind}", **slots, terms=terms, deed=deed, it=it)
        else:
            kind, line = "request", Phrase("plainly", **slots)
        return stage.offer(
            key or f"{kind} {self.name}".strip(),
            line,
            partial(self._ask, given, kind),
            minutes=BARGAINING if given else ASKING,
            chance=self._chance(given),
            is_guess=True,
            act=self.name,
        )

    def _bargains(self) -> Iterator[Move]:
        return (self.move(thing, key) for _, thing, key in self._levers())

    def _levers(self) -> list[tuple[float, Leverage, str]]:
        """Each with its chance and its key, the likeliest first."""
        found, counts = [], Counter[str]()
        for lever, thing in zip(self._parley[0].levers, self._parley[1], strict=True):
            kind, sort = KINDS[lever.move]
            is_too_much = self._is_extreme(thing) or (thing.threat and counts[kind] >= MOST_THREATS)
            if parley.can_lay(lever) and sort not in self.deaf_to and not is_too_much:
                counts[kind] += 1
                key = " ".join(filter(None, (kind, self.name, str(counts[kind]))))
                found.append((self._chance(thing), thing, key))
        # Where the chance is the same, the gentler way comes first.
        return sorted(found, key=lambda each: (-round(each[0], 1), bool(each[1].threat)))

    def _is_extreme(self, thing: Leverage) -> bool:
        """Violence, and the clothes off one's back, can be typed but are not suggested."""
        world = self.stage.world
        if thing.threat:
            return gravity(world, thing.threat) >= GRAVE
        return (item := world.setting.items.get(thing.item)) is not None and item.kind == "clothing"

    @cached_property
    def _parley(self) -> tuple[Parley, list[Leverage]]:
        return self._opened(Leverage())

    def _opened(self, given: Leverage) -> tuple[Parley, list[Leverage]]:
        known = Guesswork(self.stage)
        return open_parley(known, known, self.stage.player, self.target, self.deed, given)

    def _parley_with(self, given: Leverage) -> tuple[Parley, list[Leverage]]:
        return self._parley if not given or given in self._parley[1] else self._opened(given)

    @cached_property
    def _refusals(self) -> int:
        return len(self.stage.marked("put", self.target, self.deed))

    @cached_property
    def _answers(self) -> Answers:
        return Answers(self.stage, self.target, str(self.deed))

    def _put(self, given: Leverage, is_believed: bool = True) -> Put:
        state, things = self._parley_with(given)
        state = evolve(state, levers=[*map(copy, state.levers)])
        if given:
            lever = state.levers[number := things.index(given)]
            lever.worth = lever.worth_seen if is_believed else -SOURED
            parley.lay(state, number)
        return as_put(state, self.stage.known.regard(self.target, self.stage.face))

    def _chance(self, given: Leverage) -> float:
        """Of an outright yes. One who does not believe a story may grant the thing anyway."""
        chance = self._answers.chance_of_yes(self._put(given))
        if given.claim:
            state, things = self._parley_with(given)
            believed = state.levers[things.index(given)].chance
            anyway = self._answers.chance_of_yes(self._put(given, is_believed=False))
            chance = believed * chance + (1 - believed) * anyway
        return FORESEEN * chance

    def _ask(self, given: Leverage, kind: str) -> Scene[None]:
        stage, target = self.stage, self.target
        hoped, doubted = self._put(given), self._put(given, is_believed=False)
        stage.tell("opening", outcome="request", who=target)
        request = RequestScene(stage.table, stage.player, target, self.deed, given)
        is_won = yield from request.once()
        if request.answer:
            is_moot = given.claim and not request.believed
            self._answers.hear(doubted if is_moot else hoped, request.answer)
        if not is_won:
            stage.mark("put", target, self.deed, self._refusals)
            call_threat(stage.table, stage.player, target, self.deed)
        way = kind if given or request.state.ending == parley.GRANTED else "bargain"
        if is_won:
            yield from self.then(Outcome(True, way, "granted"))
        if given.threat:
            wrong(stage, target, "threat")
        elif given.claim and is_caught_out(stage, target):
            wrong(stage, target, "lie")
        if not is_won:
            stage.mark("turned down", self.name)


def is_caught_out(stage: Stage, who: str) -> bool:
    return any(b.liar == stage.face and b.found == "false" for b in stage.world.out(Belief, who))
