"""A scenario in play: its menu, its clock, and its end."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import starmap
from typing import Any

from ...npcs.sheets.clause import Hour
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import Ending, PlotAct, Scenario
from ...rules.errors import SuasionError, quoted
from ...rules.words import folded
from ..engine.steps import Scene
from ..scenes.passing import pass_time
from . import bargains, doubts, grudges, inquiries, mystery, reckoning, speeches, talk
from .asking import Asking
from .effects import apply
from .menu import Move, Objective
from .others import take_turns
from .plot import deed_of, open_acts, settle, ways_of
from .saga import RealAct
from .stage import Stage, quote
from .state import DIFFICULTIES

WAITING = 30
"""Minutes."""
WON = Ending(name="Done", score=1, text="You have what you came for.")
LOST = Ending(name="Out of time", text="The time is gone, and the thing is not done.")


class Evening:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._last_sought: tuple[int, list[tuple[str, PlotAct]]] = (-1, [])

    @property
    def scenario(self) -> Scenario:
        return self.stage.scenario

    @property
    def here(self) -> str:
        return self.stage.place_of(self.stage.player)

    @property
    def time(self) -> str:
        elapsed = min(self.stage.sitting.minute, self.scenario.clock.length)
        return str(Hour(self.scenario.clock.start.minute + elapsed))

    @property
    def objective(self) -> dict[str, Any]:
        """The slots of the first way to win that is still open, if any is."""
        return next((self._aim(a) for name, a in self._sought() if self._is_objective(name)), {})

    def begin(self) -> Scene[None]:
        stage = self.stage
        stage.narrate(self.scenario.intro, "intro")
        mystery.draw(stage)
        self._hear_of_people()
        if objective := self.objective:
            stage.note("objective", **objective)
        stage.tell("cue", outcome="scenario")
        yield from take_turns(stage)
        yield from self._arrive()
        yield from self.after(0)

    def aims(self) -> tuple[Objective, ...]:
        return tuple(starmap(self._as_aim, self._sought()))

    def _as_aim(self, name: str, act: PlotAct) -> Objective:
        who, text = self.stage.name_of(act.by), self.stage.say("aim", **self._aim(act))
        guesses = () if act.for_ and ways_of(self.stage, act) else (act, *act.for_)
        supposes = tuple(folded(each.supposes) for each in guesses if each.supposes)
        place, left = self._place_for(act), len(doubts.standing(self.stage, act))
        return Objective(name, who, text, place, self._is_objective(name), supposes, left)

    def remarks(self, offered: Collection[str]) -> Iterator[str]:
        stage, who = self.stage, self.stage.sitting.facing
        sought = [(name, act) for name, act in self._sought() if act.by == who]
        is_closed = bool(grudges.closed_by(stage, who))
        for name, act in sought:
            yield from doubts.remarks(stage, act)
            if name not in offered and not is_closed:
                yield stage.say("stuck", who=who, deed=deed_of(stage, act))
        if sought and is_closed:
            is_liar, is_final = grudges.is_distrusted(stage, who), stage.marked("forgiven", who)
            yield stage.say("unforgiven", who=who, is_liar=is_liar, is_final=bool(is_final))

    def _sought(self) -> list[tuple[str, PlotAct]]:
        """The open acts that the player is after."""
        if self._last_sought[0] != (version := self.stage.world.version):
            self._last_sought = (
                version,
                [each for each in open_acts(self.stage) if not each[1].wanted_by],
            )
        return self._last_sought[1]

    def _is_objective(self, name: str) -> bool:
        return folded(name) in map(folded, self.scenario.objective)

    def _aim(self, act: PlotAct) -> dict[str, Any]:
        who = "" if act.by == self.stage.player else act.by
        deed = act.deed if isinstance(act, RealAct) else deed_of(self.stage, act)
        return {"who": who, "deed": deed, "place": quote(self._place_for(act))}

    def _hear_of_people(self) -> None:
        """Nobody stays hidden who is in the room, or whom the story sends the player to."""
        if self.stage.world.hidden:
            doers = (act.by for _, act in self._sought())
            self.stage.hear_of(*self.stage.people_at(self.here), *doers)

    def _place_for(self, act: PlotAct) -> str:
        stage = self.stage
        if self._needs_nobody(act):
            return stage.places.get(folded(act.at), self.here)
        return stage.place_of(act.by)

    def _needs_nobody(self, act: PlotAct) -> bool:
        """It is the player's own, or a speech to a crowd."""
        return act.by == self.stage.player or not self.stage.world.is_character(act.by)

    def moves(self) -> Iterator[Move]:
        """All that there is still time for."""
        left = self.stage.minutes_left
        return (move for move in self._moves() if move.intention.minutes <= left)

    def typed(self, text: str) -> Move:
        """A documented command that is on no menu."""
        verb, _, name = text.partition(" ")
        if folded(verb) == "talk" and name:
            who = self.stage.find(name)
            where = "in front of you" if who == self.stage.sitting.facing else "not here"
            raise SuasionError(f"{self.stage.name_of(who)} is {where}. Choose from the menu.")
        raise SuasionError(f"{quoted(text)} cannot be done here. Choose from the menu.")

    def ways_to(self, goal: Goal) -> Iterable[Move]:
        """Of asking for what is no act of the scenario's. A written one has no room for that."""
        return ()

    def _moves(self) -> Iterator[Move]:
        stage, who = self.stage, self.stage.sitting.facing
        acts, may_duel = self._sought(), False
        if who:
            yield from inquiries.moves(stage, who)
        for name, act in acts:
            if act.by == who:
                goal, then = Goal.task(deed_of(stage, act)), partial(settle, stage, name, act)
                deaf_to = {*act.deaf_to, *doubts.closed(stage, act)}
                asking = Asking(stage, who, goal, then, name).moves(ways_of(stage, act), deaf_to)
                moves = [*bargains.offers(stage, name, act), *asking]
                may_duel |= any(move.intention.kind == "duel" for move in moves)
                yield from moves
        for name, act in acts:
            if self._needs_nobody(act) and self._place_for(act) == self.here:
                is_own = act.by == stage.player
                yield from (bargains.own_deeds if is_own else speeches.moves)(stage, name, act)
        if may_duel:
            yield from talk.preparation(stage, who)
        if who:
            yield from talk.exposures(stage, who)
        yield from reckoning.dues(stage)
        for other in stage.people_at(self.here):
            if other != who:
                yield talk.turning(stage, "turn", other, partial(talk.greet, stage))
        yield from talk.disguises(stage)
        yield from self._journeys()

    def _journeys(self) -> Iterator[Move]:
        stage = self.stage
        pace = DIFFICULTIES[stage.sitting.level].pace
        minutes = max(1, round(self.scenario.clock.travel.minutes * pace))
        for place in stage.places.values():
            if place != self.here:
                there = filter(stage.known.has_heard_of, stage.people_at(place))
                people, scene = tuple(map(stage.name_of, there)), partial(self.go, place)
                line = Phrase("go", place=Quote(place), people=people)
                yield stage.offer(f"go {place}", line, scene, minutes=minutes, people=people)
        wait = min(WAITING, stage.minutes_left)
        yield stage.offer("wait", Phrase("wait"), self._wait, minutes=wait)

    def go(self, place: str, to_see: str = "") -> Scene[None]:
        yield from pass_time(self.stage.table, "scene")
        self.stage.move(self.stage.player, place)
        yield from self._arrive(to_see)

    def _wait(self) -> Scene[None]:
        yield from pass_time(self.stage.table, "scene")
        self.stage.tell("cue", outcome="wait")

    def _arrive(self, to_see: str = "") -> Scene[None]:
        stage, here = self.stage, self.here
        stage.amend(facing="")
        self._hear_of_people()
        stage.tell("arrival", "told.arrival", time=Quote(self.time), place=quote(here))
        if stage.mark("been", here):
            stage.narrate(self.scenario.places.get(here, ""))
        wanted = [act.by for _, act in self._sought()]
        if people := sorted(stage.people_at(here), key=lambda name: name not in wanted):
            yield from talk.greet(stage, to_see or people[0])

    def before(self, move: str) -> None:
        """Nothing here needs keeping from a move. A campaign's offers do."""

    def after(self, began: int, move: str = "") -> Scene[None]:
        """The world catches up with the clock."""
        stage = self.stage
        for _ in range(began // 60, stage.sitting.minute // 60):
            self._let_things_happen()
            if not self._is_over():
                yield from take_turns(stage)
        self._let_things_happen()
        self._hear_of_people()
        if stage.sitting.facing not in stage.people_at(self.here):
            stage.amend(facing="")
        if self._is_over():
            self.finish()
            return
        for number, question in enumerate(self.scenario.questions):
            if stage.is_open(question) and stage.mark("wondered", number):
                stage.note("question", "question", text=Quote(question.text))
        for _, act in self._sought():
            doubts.voice(stage, act)
            if not stage.world.is_character(act.by) and self._place_for(act) == self.here:
                speeches.take_temper(stage, act.by)

    def _let_things_happen(self) -> None:
        stage, clock = self.stage, self.scenario.clock
        for number, event in enumerate(self.scenario.events):
            is_due = not event.at or stage.sitting.minute >= clock.since_start(event.at)
            if not is_due or self._is_won() or stage.is_marked("event", number):
                continue
            # One that has an hour has only that moment.
            if (is_open := stage.is_open(event)) or event.at:
                stage.mark("event", number)
            if is_open:
                stage.narrate(event.text, "happening")
                apply(stage, event)

    def _is_won(self) -> bool:
        return any(self.stage.is_set(folded(name)) for name in self.scenario.objective)

    def _is_over(self) -> bool:
        stage = self.stage
        return self._is_won() or stage.is_marked("ended") or not stage.minutes_left

    def finish(self) -> None:
        reached = filter(self.stage.is_open, self.scenario.endings)
        self.stage.amend(ending=next(reached, WON if self._is_won() else LOST))

    @property
    def best_score(self) -> int:
        return max((ending.score for ending in self.scenario.endings), default=WON.score)
