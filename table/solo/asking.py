"""The ways to ask one person for one thing, as the player's menu has them."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from attrs import define, evolve

from ...agents.personality.rules import Decision
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.terms.sway import can_ask
from ...rules.sway import DECISIONS
from ...rules.sway import MINUTES as TALK_MINUTES
from ..engine.checks import already_contested
from ..engine.steps import Outcome, Scene
from ..scenes.approach import counter_goal, open_ways
from ..scenes.debate import debate
from ..scenes.duel import duel
from ..scenes.meeting import meet
from ..scenes.persuade import Persuasion, planned
from ..scenes.sway import DONE, REFUSED, best_pair, demand
from .known_odds import Hunches
from .menu import Intention, Move
from .person import to_you
from .stage import Stage
from .state import mark
from .talk import press

MINUTES = {"ask": 5, "duel": 15, "debate": 30}
SWAY_MINUTES = dict(zip(DECISIONS[0], TALK_MINUTES, strict=False))
SWAY_LABELS = {"linger": "Take your time over it", "chat": "Talk it over"}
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

    def moves(self, ways: Collection[str]) -> Iterator[Move]:
        stage, goal = self.stage, self.goal
        hunches = Hunches(stage, self.target)
        deed = goal.deed if goal.aim == "task" else None
        if deed:
            is_open = open_ways(stage.table, stage.player, self.target, deed)
        else:
            is_spent = already_contested(stage.known, stage.player, self.target, goal.contested)
            is_open = [] if is_spent else ["debate"]
        allowed = [way for way in is_open if way in ways]
        if deed and "sway" in allowed:
            yield from self._sways(hunches, deed)
        if "debate" in allowed:
            intention = self._intention("debate", "Argue the case", hunches.debate(goal))
            yield self._move(
                evolve(intention, is_guess=hunches.is_guess("debate", goal)), self._debate
            )
        if deed and "duel" in allowed:
            intention = self._intention("duel", "Force the issue", hunches.duel())
            note = "Influence will soak your hits" * bool(stage.known.sheet(self.target).influence)
            intention = evolve(intention, is_guess=hunches.is_guess("duel", goal), note=note)
            yield self._move(intention, partial(self._duel, deed))

    def _sways(self, hunches: Hunches, deed: Deed) -> Iterator[Move]:
        stage, assent = self.stage, hunches.assent(deed)
        is_guess = hunches.is_guess("sway", self.goal)
        if can_ask(stage.known, stage.player, self.target, deed):
            intention = self._intention("ask", "Call in the goodwill", assent)
            # Whether they will pay to refuse is never known.
            yield self._move(evolve(intention, is_guess=True), partial(self._ask, deed))
        pair = best_pair(stage.table, stage.player, self.target)
        for move, label in SWAY_LABELS.items():
            attempt = planned(
                hunches.known, stage.player, self.target, deed, pair, SWAY_MINUTES[move], stage.dice
            )
            chance = hunches.sway(attempt) * assent
            intention = self._intention(move, label, chance, SWAY_MINUTES[move])
            if not attempt.named:
                if move != "linger":
                    continue
                note = "too much to ask of a stranger"
                intention = evolve(intention, label="Win some trust", chance=None, note=note)
            elif move != "linger" and chance < WORTH_LISTING:
                continue
            scene = partial(self._coax, deed, move)
            yield self._move(evolve(intention, is_guess=is_guess), scene)

    def _intention(self, way: str, label: str, chance: float, minutes: int = 0) -> Intention:
        return Intention(
            f"{way} {self.name}".strip(),
            label,
            to_you(f"Get {self.target} to {self.goal.words}", self.stage.player),
            minutes or MINUTES[way],
            chance,
            act=self.name,
            people=(self.target,),
        )

    def _move(self, intention: Intention, way: Callable[[], Scene[Outcome]]) -> Move:
        def scene() -> Scene[None]:
            yield from self.then((yield from way()))

        return Move(intention, scene)

    def _coax(self, deed: Deed, move: str) -> Scene[Outcome]:
        """One attempt at Sway, and then the demand if it can be made."""
        table, player, target = self.stage.table, self.stage.player, self.target
        self.stage.narrate("", "opening", target, "sway")
        yield from meet(table, player, target)
        scene = Persuasion(table, player, target, deed, SWAY_MINUTES[move], self.stage.dice)
        yield from scene.make(Decision(move))
        if not scene.state.successes:
            return Outcome(False, "sway", "failure")
        return (
            (yield from self._ask(deed)) if scene.state.named else Outcome(False, "sway", "closer")
        )

    def _ask(self, deed: Deed) -> Scene[Outcome]:
        answer = yield from demand(self.stage.table, self.stage.player, self.target, deed)
        if answer == REFUSED:
            self.stage.set(mark("refused", self.target, deed))
        return Outcome(answer == DONE, "sway", answer)

    def _debate(self) -> Scene[Outcome]:
        stage, target = self.stage, self.target
        stage.narrate("", "opening", target, "debate")
        counter = counter_goal(stage.table, target, stage.player)
        return debate(stage.table, stage.player, target, self.goal, counter, dice=stage.dice)

    def _duel(self, deed: Deed) -> Scene[Outcome]:
        stage = self.stage
        stage.narrate("", "opening", self.target, "duel")
        press(stage, self.target)
        return duel(stage.table, stage.player, self.target, deed, dice=stage.dice)
