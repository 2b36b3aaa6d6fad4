"""The ways to ask one person for one thing, as the player's menu has them."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any

from attrs import define, evolve

from ...npcs.graph.ties import Rapport
from ...npcs.sheets.deed import Deed, confronting
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import toll_for
from ...npcs.terms.sway import can_ask
from ...rules import sway
from ..engine.steps import Outcome, Scene
from ..scenes.approach import counter_goal, open_ways, would_contest
from ..scenes.debate import debate
from ..scenes.duel import duel
from ..scenes.persuade import persuade
from ..scenes.sway import REFUSED
from .grudges import closed_by, wrong
from .known_odds import KnownOdds
from .menu import Move
from .requests import Requests
from .stage import Stage

TALKS = {"linger": sway.MINUTES[sway.LINGER], "chat": sway.MINUTES[sway.CHAT]}
MINUTES = {"ask": 5, "duel": 15, "debate": 30, **TALKS}
WORTH_LISTING = 0.04


@define
class Asking:
    stage: Stage
    target: str
    goal: Goal
    then: Callable[[Outcome], Scene[None]]
    """What follows from how it went."""
    name: str = ""
    """Tells its keys from those of other things asked on the same menu."""

    def moves(self, ways: Collection[str], deaf_to: Collection[str] = ()) -> Iterator[Move]:
        stage, goal, odds = self.stage, self.goal, KnownOdds(self.stage, self.target, self.goal)
        deed = goal.deed if goal.aim == "task" else None
        if deed:
            is_open = open_ways(stage.table, stage.player, self.target, deed)
        else:
            may_argue = would_contest(stage.world, stage.player, self.target, goal.contested)
            is_open = ["debate"] if may_argue else []
        deaf_to = {*deaf_to, *closed_by(stage, self.target)}
        allowed = [way for way in is_open if way in ways and way not in deaf_to]
        if deed and {*ways} - {"offer"}:
            yield from Requests(stage, self.target, deed, self.then, self.name, deaf_to).moves()
        if deed and "sway" in allowed:
            yield from self._sways(odds, deed)
            if "court" in ways:
                day = 2 * sway.DAY_MINUTES
                suit = partial(persuade, stage.table, stage.player, self.target, deed, day)
                yield self._move("court", partial(suit, stage.dice))
        if "debate" in allowed:
            yield self._move("debate", self._debate, **odds.debate())
        if deed and "duel" in allowed:
            yield self._move("duel", partial(self._duel, deed), **odds.duel())

    def _sways(self, odds: KnownOdds, deed: Deed) -> Iterator[Move]:
        if can_ask(self.stage.known, self.stage.player, self.target, deed):
            yield self._move("ask", partial(self._sway, deed, "ask"), **odds.demand(deed))
        for move, minutes in TALKS.items():
            scene, terms = partial(self._sway, deed, move), odds.sway(deed, minutes)
            if move == "linger" or terms.get("chance", 0) >= WORTH_LISTING:
                yield self._move(move, scene, "" if terms else "trust", **terms)

    def _move(
        self, key: str, way: Callable[[], Scene[Outcome]], line: str = "", **terms: Any
    ) -> Move:
        def scene() -> Scene[None]:
            opening = "sway" if key in TALKS else key
            self.stage.tell("opening", outcome=opening, who=self.target)
            yield from self.then((yield from way()))

        influence = self.stage.known.sheet(self.target).influence
        words = Phrase(line or key, who=self.target, goal=self.goal, influence=influence)
        terms |= {"minutes": MINUTES.get(key, 0), "act": self.name}
        if key in ("debate", "duel"):
            known, facing = self.stage.known, confronting(self.stage.name_of(self.target))
            terms["willpower"] = toll_for(known, self.stage.player, facing)
        return self.stage.offer(f"{key} {self.name}".strip(), words, scene, **terms)

    def _sway(self, deed: Deed, move: str) -> Scene[Outcome]:
        """The table's Sway, with time for this one attempt, and the demand if it can be made."""
        stage, pair = self.stage, (self.stage.player, self.target)
        earned, minutes = stage.world.of(Rapport, *pair).earned, TALKS.get(move, 0)
        outcome = yield from persuade(stage.table, *pair, deed, minutes, stage.dice, (move, "ask"))
        if outcome.ending == REFUSED:
            stage.mark("refused", self.target, deed)
        is_closer = outcome.ending == "left" and stage.world.of(Rapport, *pair).earned > earned
        return evolve(outcome, ending="closer") if is_closer else outcome

    def _debate(self) -> Scene[Outcome]:
        stage, target = self.stage, self.target
        counter = counter_goal(stage.table, target, stage.player)
        terms = stage.table, stage.player, target, self.goal, counter
        outcome = yield from debate(*terms, dice=stage.dice)
        if outcome.ending == "time":
            stage.tell("cue", outcome="outlasted", who=target)
        return outcome

    def _duel(self, deed: Deed) -> Scene[Outcome]:
        stage = self.stage
        outcome = yield from duel(stage.table, stage.player, self.target, deed, dice=stage.dice)
        wrong(stage, self.target, "duel")
        return outcome
