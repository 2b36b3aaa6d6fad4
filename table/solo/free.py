"""Free play: any world, no clock, and anything that the rules allow."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from ...agents import wants
from ...npcs.graph.ties import Duty
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.scenario import Ending
from ...rules.sway import DAY_MINUTES
from ...rules.time import Span
from ...rules.words import counted
from ..engine.steps import Outcome, Scene
from ..scenes.approach import open_ways
from ..scenes.deeds import settle_task
from ..scenes.passing import pass_time
from ..scenes.persuade import persuade
from . import talk, verbs
from .asking import Asking
from .menu import Aim, Intention, Move
from .others import call_on_player, take_turns
from .person import to_you
from .plot import learn_from_failure
from .stage import Stage

TIMED = ("chat", "linger")
"""Sway is the one thing whose length matters without a clock."""
PEOPLE_LISTED = 12
WANTS_LISTED = 2
CALLERS = 0.5
"""The chance that someone comes looking for the player between scenes."""


class FreePlay:
    here = ""
    minutes_left = None

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._kind = ""

    @property
    def time(self) -> str:
        return f"Day {self.stage.world.calendar.day}"

    @property
    def others(self) -> list[str]:
        return [name for name in self.stage.world.names() if name != self.stage.player]

    def begin(self) -> Scene[None]:
        stage = self.stage
        concept = stage.known.sheet(stage.player).concept
        text = f"You are {stage.player}{f', {concept}' if concept else ''}."
        stage.narrate(text, "intro", outcome="free")
        if len(self.others) == 1:
            yield from self._talk(self.others[0])

    def aims(self) -> tuple[Aim, ...]:
        stage = self.stage
        return tuple(
            Aim(str(want), want.of or "anyone", str(want), "", True)
            for want in stage.known.sheet(stage.player).wants
            if not any(key.endswith(f" to {want}") for key in stage.sitting.won)
        )

    def moves(self) -> Iterator[Move]:
        for move in self._moves():
            is_timed = move.intention.kind in TIMED
            yield move if is_timed else Move(evolve(move.intention, minutes=0), move.scene)

    def typed(self, text: str) -> Move:
        verb, _, rest = text.partition(" ")
        if verb.casefold() == "talk" and rest:
            who = self.stage.world.find(rest)
            if who != self.stage.player:
                return Move(Intention(text, f"Go and see {who}"), partial(self._talk, who))
        keys = [move.intention.key for move in self.moves()]
        return Move(Intention(text, text), verbs.parse(self.stage, verb, rest, keys))

    def _moves(self) -> Iterator[Move]:
        stage = self.stage
        if who := stage.sitting.facing:
            yield from self._with(who)
        else:
            wanted = {aim.who for aim in self.aims()}
            for other in sorted(self.others, key=lambda name: name not in wanted)[:PEOPLE_LISTED]:
                note = stage.known.sheet(other).concept
                intention = Intention(f"talk {other}", f"Go and see {other}", note=note)
                yield Move(evolve(intention, people=(other,)), partial(self._talk, other))
        for task in stage.known.out(Duty, stage.player):
            if task.lasts is None:
                label = f"See to your Task: to {task.deed}"
                scene = partial(settle_task, stage.table, task)
                yield Move(Intention(f"task {task.deed.act}", label), scene)
        yield from talk.disguises(stage)
        yield Move(Intention("sleep", "Call it a day"), partial(self._pass, "day"))

    def _with(self, who: str) -> Iterator[Move]:
        stage = self.stage
        wanted = [Goal.task(deed) for deed in wants.wants_of(stage.known, stage.player, who)]
        if goal := stage.sitting.matter or next(iter(wanted), None):
            then = partial(self._settle, who, goal)
            yield from Asking(stage, who, goal, then).moves(("sway", "debate", "duel"))
            yield from self._courting(who, goal)
        for other in [each for each in wanted if each != goal][:WANTS_LISTED]:
            label = to_you(f"Ask {who} instead to {other.words}", stage.player)
            intention = Intention(f"want {other.contested}", label)
            yield Move(intention, partial(verbs.take_up, stage, other))
        if talk.may_watch(stage, who):
            yield Move(talk.watching(who), partial(talk.watch, stage, who))
        yield from talk.preparation(stage, who)
        yield from talk.exposures(stage, who)
        listen = Intention("listen", f"Hear what {who} wants")
        yield Move(listen, partial(call_on_player, stage, who))
        yield Move(Intention("leave", "Take your leave"), partial(self._pass, "scene"))

    def _courting(self, who: str, goal: Goal) -> Iterator[Move]:
        stage, deed = self.stage, goal.deed

        def scene() -> Scene[None]:
            if deed:
                suit = persuade(stage.table, stage.player, who, deed, 2 * DAY_MINUTES, stage.dice)
                yield from self._settle(who, goal, (yield from suit))

        if (
            goal.aim == "task"
            and deed
            and "sway" in open_ways(stage.table, stage.player, who, deed)
        ):
            heading, note = to_you(f"Get {who} to {goal.words}", stage.player), "Sway, step by step"
            yield Move(Intention("court", "Give it the whole day", heading, note=note), scene)

    def _settle(self, who: str, goal: Goal, outcome: Outcome) -> Scene[None]:
        stage = self.stage
        if outcome.won:
            stage.record("won", f"{who} to {goal.words}", outcome.by)
            stage.amend(matter=None)
        elif goal.deed and outcome.ending != "closer":
            learn_from_failure(stage, who, goal.deed)
        yield from ()

    def _talk(self, who: str) -> Scene[None]:
        if self.stage.sitting.facing:
            yield from self._pass("scene")
        self.stage.narrate(f"{self.time}, with {who}", "arrival")
        yield from talk.greet(self.stage, who)

    def _pass(self, span: Span) -> Scene[None]:
        stage, table = self.stage, self.stage.table
        stage.amend(facing="", matter=None, scenes=stage.sitting.scenes + 1)
        is_late = stage.sitting.scenes >= stage.world.house.scenes_a_day
        if span == "day" or is_late:
            stage.amend(scenes=0)
            yield from pass_time(table, "day")
            stage.narrate(self.time, "arrival")
            yield from take_turns(stage)
        else:
            yield from pass_time(table, "scene")
        if self.others and table.rng.random() < CALLERS:
            yield from call_on_player(stage, table.rng.choice(self.others))

    def before(self, intention: Intention) -> None:
        self._kind = intention.kind

    def after(self, began: int) -> Scene[None]:
        """Whoever has been argued with or forced has a turn too."""
        if self._kind in ("debate", "duel") and self.stage.sitting.facing:
            yield from call_on_player(self.stage, self.stage.sitting.facing)

    def finish(self) -> None:
        won = self.stage.sitting.won
        text = "Nobody has done a thing that you asked."
        if won:
            text = f"You got {'; '.join(won)}."
        name = f"{counted(len(won), 'thing')} gained"
        self.stage.amend(ending=Ending(name=name, text=text, score=len(won)))

    @property
    def best_score(self) -> int:
        return len(self.stage.sitting.won)
