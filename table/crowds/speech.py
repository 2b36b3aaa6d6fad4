"""A speech: the speaker rolls once for each attack, and every member defends and chooses alone."""

from collections.abc import Callable

import numpy as np
from attrs import frozen

from ...npcs.graph.crowd_facts import StoodOut, Wavering
from ...npcs.graph.ties import Contest
from ...npcs.sheets.crowd import stable_hash
from ...npcs.terms.members import GRAIN, Numbers, crowd_named, draws
from ...npcs.world import World
from ...rules.errors import SuasionError
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.deeds import confront
from . import events
from .audience import GAINED, LOST, WAVERING, Audience, Speech, Tally
from .carrying import carry, forget_if_spent
from .converts import convert, release
from .faces import name_for
from .orator import Orator
from .support import polled


@frozen
class Round:
    successes: int
    heckled: int | None
    blocs: tuple[Tally, ...]
    """As they would stand if the speech ended here."""


@frozen
class Reception:
    crowd: str
    rounds: tuple[Round, ...]
    first: str = ""
    """The first member to move, who can then be met by name."""

    @property
    def blocs(self) -> tuple[Tally, ...]:
        return self.rounds[-1].blocs

    @property
    def size(self) -> int:
        return sum(bloc.size for bloc in self.blocs)

    @property
    def won(self) -> int:
        return round(sum(bloc.won for bloc in self.blocs))

    @property
    def gained(self) -> int:
        return round(sum(bloc.gained for bloc in self.blocs))

    @property
    def share(self) -> float:
        return self.won / max(1, self.size)

    @property
    def swing(self) -> str:
        """The bloc with the most who are wavering, if any are."""
        most = max(self.blocs, key=lambda bloc: bloc.wavering)
        return most.bloc if most.wavering else ""


def already_heard(world: World, crowd: str, matter: str) -> bool:
    """House: one speech for a crowd and goal a day, whoever gives it."""
    return any(each.over == matter for each in world.into(Contest, crowd))


def kept_from(world: World, who: str, crowd: str) -> str:
    """Why someone cannot stand before a crowd, if anything keeps them."""
    if not world.is_free(who):
        return f"{who} is {world.sheet(who).status}"
    if (here := world.region(who)) != (there := world.region(crowd)):
        return f"{who} is at {here}" if here else f"{who} is not at {there}"
    return ""


def check_before(world: World, crowd: str, *names: str) -> None:
    for problem in filter(None, (kept_from(world, name, crowd) for name in names)):
        raise SuasionError(
            f"{problem}, and cannot come before {crowd}. Name someone else, or `set` that right."
        )


def check_unheard(world: World, crowd: str, matter: str) -> None:
    if already_heard(world, crowd, matter):
        raise SuasionError(f"{crowd} have heard enough of that today. Try again tomorrow.")


@resumable
def speak(
    table: Table, speech: Speech, each_round: Callable[[Round], object] = lambda _: None
) -> Scene[Reception]:
    """Give a speech. `each_round` hears how the crowd stands after every attack."""
    world, goal, names = table.world, speech.goal, [voice.name for voice, _ in speech.sides]
    crowd, length = crowd_named(world, speech.crowd).name, speech.length(world)
    check_before(world, crowd, *names)
    check_unheard(world, crowd, goal.contested)
    forget_if_spent(world, crowd, goal)
    world.put(Contest(names[0], crowd, goal.contested))
    for name, faced in zip(names, (crowd, names[0]), strict=False):
        confront(table, name, faced)
    seen_by = table.present(*names)
    called = events.CalledOn(names[0], crowd, goal, *names[1:], outcome="speech")
    table.record(called, only=seen_by, in_person=names)
    hearing = _Hearing(table, speech)
    orators = [Orator(table, hearing, *side, seen_by) for side in speech.sides]
    rounds, first = [], ""
    for number in range(length):
        rolled = []
        for side, orator in enumerate(orators):
            rolled.append((yield from orator.attack(length - number, hearing.usual_pile(side))))
        tallies = hearing.hear(number, rolled)
        rounds.append(Round(rolled[0], rolled[1] if speech.heckler else None, tallies))
        each_round(rounds[-1])
        if not first and any(tally.gained for tally in tallies):
            keenness = [tally.gained / max(1, tally.size) for tally in tallies]
            first = hearing.name_first(keenness.index(max(keenness)))
    with polled(table, crowd):
        hearing.settle()
    heard = Reception(crowd, tuple(rounds), first)
    counts = heard.won, heard.size, round(sum(bloc.wavering for bloc in heard.blocs)), heard.gained
    outcome = "success" if heard.gained else "failure"
    table.record(events.Spoke(names[0], crowd, goal, *counts, outcome=outcome), only=seen_by)
    carry(table, crowd, goal, names[0])
    if speech.heckler and goal.virtue:
        carry(table, crowd, goal.opposite, names[1])
    return heard


class _Hearing(Audience):
    """The crowd, while the speech lasts."""

    def __init__(self, table: Table, speech: Speech) -> None:
        super().__init__(table, speech)
        self.table, self.speech, self.seed = table, speech, table.rng.getrandbits(64)
        self.defenses = [self.rolls(side, self.kind) for side in range(len(speech.sides))]
        self.listening = self.present
        if speech.turnout < 1:
            came = draws(self.seed, len(self.present)) < int(speech.turnout * GRAIN)
            self.listening = self.listening & came

    def usual_pile(self, side: int) -> int:
        mean = int(self.pile.sum(dtype=np.int32)) / max(1, int(np.count_nonzero(self.listening)))
        return max(0, round(-mean if side else mean))

    def hear(self, number: int, rolled: list[int]) -> tuple[Tally, ...]:
        for side, successes in enumerate(rolled):
            net = self.defenses[side].against(stable_hash(self.seed, number, side), successes)
            (np.subtract if side else np.add)(self.pile, net * self.listening, out=self.pile)
        most = int(np.abs(self.pile).max(initial=0))
        self._verdicts = self.verdicts(most)
        self._places = self.code * (2 * most + 1) + (self.pile + most)
        counts = np.bincount(self._places, minlength=self._verdicts.size)
        return self.tallies(self._verdicts, counts)

    def _of_bloc(self, place: int) -> tuple[Numbers, Numbers]:
        """Each member's verdict, and its pile."""
        start = sum(members.size for members in self.blocs[:place])
        part = slice(start, start + self.blocs[place].size)
        return self._verdicts.take(self._places[part]), self.pile[part]

    def name_first(self, place: int) -> str:
        members, (verdict, pile) = self.blocs[place], self._of_bloc(place)
        name = name_for(members, number := int(np.argmax(pile * (verdict == GAINED))))
        members.world.put(StoodOut(members.crowd, members.bloc.name, number, name))
        return name

    def settle(self) -> None:
        goal, speaker, heckler = self.speech.goal, self.speech.speaker.name, self.speech.heckler
        for place, members in enumerate(self.blocs):
            verdict, pile = self._of_bloc(place)
            convert(members, goal, verdict == GAINED, speaker)
            if heckler and goal.virtue:
                convert(members, goal.opposite, verdict == LOST, heckler.name)
            elif heckler:
                release(members, goal, verdict == LOST)
            doubt = members.blank(Wavering, goal=goal, speaker=speaker)
            members.store(doubt, pile * (verdict == WAVERING))
