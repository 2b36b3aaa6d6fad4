"""Free play: any world, no clock, and anything that the rules allow."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from ...agents import wants
from ...npcs.graph.ties import Duty
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import Ending
from ...rules.time import Span
from ..crowds.speech import already_heard
from ..engine.steps import Outcome, Scene
from ..scenes.passing import pass_time
from ..scenes.tasks import settle_task
from . import speeches, talk, verbs
from .asking import TALKS, Asking
from .menu import Move, Objective
from .others import call_on_player, take_turns
from .plot import learn_from_failure
from .stage import Stage, quote

PEOPLE_LISTED = 12
WANTS_LISTED = 2
CALLERS = 0.5
"""The chance that someone comes looking for the player between scenes."""


class FreePlay:
    here = ""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @property
    def time(self) -> str:
        return f"Day {self.stage.world.calendar.day}"

    @property
    def others(self) -> list[str]:
        return [name for name in self.stage.world.names() if name != self.stage.player]

    def begin(self) -> Scene[None]:
        stage = self.stage
        concept = quote(stage.known.sheet(stage.player).concept)
        stage.tell("intro", "told.self", "free", name=Quote(stage.player), concept=concept)
        if len(self.others) == 1:
            yield from self._talk(self.others[0])

    def aims(self) -> tuple[Objective, ...]:
        stage = self.stage
        gained = [gain.slots["goal"] for gain in stage.sitting.gains]
        return tuple(
            Objective(str(want), who, stage.say("aim", about=who, deed=want), "", True)
            for want in stage.known.sheet(stage.player).wants
            if Goal.task(want) not in gained and (who := want.of or "anyone")
        )

    def moves(self) -> Iterator[Move]:
        """Sway is the one thing whose length matters without a clock."""
        for move in self._moves():
            is_timed = move.intention.kind in TALKS
            yield move if is_timed else Move(evolve(move.intention, minutes=0), move.scene)

    def typed(self, text: str) -> Move:
        verb, _, rest = text.partition(" ")
        stage, keys = self.stage, [move.intention.key for move in self.moves()]
        if verb.casefold() == "talk" and rest and (who := stage.find(rest)) != stage.player:
            return talk.turning(stage, "call", who, self._talk)
        line = Phrase("typed", text=Quote(text))
        return stage.offer(text, line, verbs.parse(stage, verb, rest, keys))

    def _moves(self) -> Iterator[Move]:
        stage = self.stage
        if who := stage.sitting.facing:
            yield from self._with(who)
        else:
            wanted = {aim.who for aim in self.aims()}
            listed = [*filter(stage.known.has_heard_of, self.others)]
            listed.sort(key=lambda name: stage.name_of(name) not in wanted)
            for other in listed[:PEOPLE_LISTED]:
                yield talk.turning(stage, "call", other, self._talk)
            yield from self._speeches()
        for task in stage.known.out(Duty, stage.player):
            if task.lasts is None:
                line = Phrase("task", other=task.toward, deed=task.deed)
                key = stage.say("act", verb="task", node=task.deed.act, other=task.toward)
                yield stage.offer(key, line, partial(settle_task, stage.table, task))
        yield from talk.disguises(stage)
        yield stage.offer("sleep", Phrase("sleep"), partial(self._pass, "day"))

    def _speeches(self) -> Iterator[Move]:
        """To each crowd, for what the player most wants."""
        stage = self.stage
        for crowd in (each.name for each in stage.world.setting.crowds[:WANTS_LISTED]):
            for goal in map(Goal.task, wants.wants_of(stage.known, stage.player, crowd)[:1]):
                if not already_heard(stage.world, crowd, goal.contested):
                    line = Phrase("address", crowd=crowd, wanted=goal)
                    scene = partial(speeches.address, stage, crowd, goal)
                    yield stage.offer(f"speak {crowd}", line, scene)

    def _with(self, who: str) -> Iterator[Move]:
        stage, face = self.stage, self.stage.name_of(who)
        deeds = wants.wants_of(stage.known, stage.player, face)
        wanted = [Goal.task(deed) for deed in deeds if face == who or deed.act.node != who]
        if goal := stage.sitting.matter or next(iter(wanted), None):
            then = partial(self._settle, who, goal)
            yield from Asking(stage, who, goal, then).moves(("sway", "court", "debate", "duel"))
        for other in [each for each in wanted if each != goal][:WANTS_LISTED]:
            line = Phrase("want", who=who, wanted=other)
            yield stage.offer(f"want {other.contested}", line, partial(verbs.take_up, stage, other))
        yield from talk.watching(stage, who, {})
        yield from talk.preparation(stage, who)
        yield from talk.exposures(stage, who)
        yield stage.offer("listen", Phrase("listen", who=who), partial(call_on_player, stage, who))
        yield stage.offer("leave", Phrase("leave"), partial(self._pass, "scene"))

    def _settle(self, who: str, goal: Goal, outcome: Outcome) -> Scene[None]:
        stage = self.stage
        if outcome.won:
            gain = Phrase("page.gain", who=who, goal=goal, way=Quote(outcome.by))
            stage.amend(matter=None, gains=(*stage.sitting.gains, gain))
        elif goal.deed and outcome.ending != "closer":
            learn_from_failure(stage, who, goal.deed)
        yield from ()

    def _talk(self, who: str) -> Scene[None]:
        if self.stage.sitting.facing:
            yield from self._pass("scene")
        self.stage.hear_of(who)
        self.stage.tell("arrival", "told.arrival", time=Quote(self.time), who=who)
        yield from talk.greet(self.stage, who)

    def _pass(self, span: Span) -> Scene[None]:
        stage, table = self.stage, self.stage.table
        stage.amend(facing="", matter=None, scenes=stage.sitting.scenes + 1)
        is_late = stage.sitting.scenes >= stage.world.house.scenes_a_day
        if span == "day" or is_late:
            stage.amend(scenes=0)
            yield from pass_time(table, "day")
            stage.tell("arrival", "told.arrival", time=Quote(self.time))
            yield from take_turns(stage)
        else:
            yield from pass_time(table, "scene")
        if self.others and table.rng.random() < CALLERS:
            yield from call_on_player(stage, table.rng.choice(self.others))

    def after(self, began: int, move: str) -> Scene[None]:
        """Whoever has been argued with or forced has a turn too. A crowd takes the scene."""
        if move.casefold() in ("speak", "mingle"):
            yield from self._pass("scene")
        if move in ("debate", "duel") and self.stage.sitting.facing:
            yield from call_on_player(self.stage, self.stage.sitting.facing)

    def finish(self) -> None:
        self.stage.amend(ending=Ending(text="", score=self.best_score))

    def summing_up(self) -> Ending:
        """It is worded only now, since it has names in it."""
        say, won = self.stage.say, tuple(map(Quote, self.stage.won))
        name, text = say("page.gained", count=len(won)), say("page.gains", gains=won)
        return Ending(name=name, text=text, score=len(won))

    @property
    def best_score(self) -> int:
        return len(self.stage.won)
