"""A speech: the speaker rolls once for each attack, and every member defends and chooses alone."""

from collections.abc import Callable

import numpy as np
from attrs import evolve, frozen

from ...agents import wants
from ...npcs.graph.crowd_facts import StoodOut, Wavering
from ...npcs.graph.ties import Contest
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.members import GRAIN, Mask, Numbers, crowd_named, draws
from ...npcs.world import World
from ...rules.errors import SuasionError
from ..engine.rolling import effort, opposed
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import summon_will
from .audience import Audience, Speech, audiences
from .converts import convert, opposite, release
from .faces import name_for


@frozen
class Tally:
    """`won`, `wavering` and `unmoved` add up to `size`."""

    bloc: str
    size: int
    won: int
    wavering: int
    unmoved: int
    gained: int
    """Of the won, those whom this speech moved."""
    lost: int
    """Those who were won before, until the heckler took them."""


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
        return sum(bloc.won for bloc in self.blocs)

    @property
    def gained(self) -> int:
        return sum(bloc.gained for bloc in self.blocs)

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


def take_the_floor(table: Table, who: str, crowd: str, matter: str) -> None:
    if already_heard(table.world, crowd, matter):
        raise SuasionError(f"{crowd} have heard enough of that today. Try again tomorrow.")
    summon_will(table, who)
    table.world.put(Contest(who, crowd, matter))


@resumable
def speak(
    table: Table, speech: Speech, each_round: Callable[[Round], object] = lambda _: None
) -> Scene[Reception]:
    """Give a speech. `each_round` hears how the crowd stands after every attack."""
    world, speaker, heckler = table.world, speech.speaker.name, speech.heckler
    crowd, length = crowd_named(world, speech.crowd).name, speech.length(world)
    take_the_floor(table, speaker, crowd, speech.goal.contested)
    if heckler:
        summon_will(table, heckler.name)
    seen_by = table.present(*(voice.name for voice, _ in speech.sides))
    jeers = f", and {heckler.name} heckles" if heckler else ""
    text = f"{speaker} calls on {crowd} to {speech.goal.words}{jeers}."
    table.tell("move", speaker, crowd, text, outcome="speech", only=seen_by)
    seed = table.rng.getrandbits(64)
    hearings = [
        _Hearing(audience, speech, seed) for audience in audiences(world, speech, table.roster)
    ]
    voices = [
        (
            evolve(voice, pair=voice.using(world)),
            wants.goal_stake(world, voice.name, voice.name, goal),
        )
        for voice, goal in speech.sides
    ]
    rounds, first = [], ""
    for number in range(length):
        rolled = []
        for voice, stake in voices:
            purpose, pool = Phrase("for.pair", pair=voice.using(world)), voice.pool(world)
            pool, bought = yield from effort(
                table, voice.name, purpose, pool, seen_by, stake, length - number
            )
            roll = yield from opposed(table, voice.name, purpose, pool, seen_by, bought)
            rolled.append(roll.successes)
        tallies = tuple(hearing.hear(number, rolled) for hearing in hearings)
        rounds.append(Round(rolled[0], rolled[1] if heckler else None, tallies))
        each_round(rounds[-1])
        if not first and any(tally.gained for tally in tallies):
            first = max(zip(tallies, hearings, strict=True), key=_keenest)[1].name_first()
    for hearing in hearings:
        hearing.settle()
    result = Reception(crowd, tuple(rounds), first)
    wavering = sum(bloc.wavering for bloc in result.blocs)
    text = f"{result.won:,} of {result.size:,} will {speech.goal.words}; {wavering:,} waver."
    outcome = "success" if result.gained else "failure"
    table.tell("speech", speaker, crowd, text, outcome=outcome, only=seen_by)
    return result


def _keenest(pair: tuple[Tally, "_Hearing"]) -> float:
    return pair[0].gained / max(1, pair[0].size)


class _Hearing:
    """One bloc, while the speech lasts. The heckler's pile counts as below 0."""

    def __init__(self, audience: Audience, speech: Speech, seed: int) -> None:
        self.audience, self.speech, self.members = audience, speech, audience.members
        self.seed = stable_hash(seed, self.members.bloc.name)
        sides = range(len(speech.sides))
        self.rolls = [audience.rolls(side) for side in sides]
        self.gives_in_at = [audience.gives_in_at(side) for side in sides]
        self.listening = audience.present
        if speech.turnout < 1:
            came = draws(self.seed, self.members.size) < int(speech.turnout * GRAIN)
            self.listening = self.listening & came
        self.pile: Numbers = audience.pile.astype(np.int16)
        self.open: Mask = audience.present & ~audience.already
        self.held: Mask = audience.present & audience.already

    def hear(self, number: int, rolled: list[int]) -> Tally:
        for side, successes in enumerate(rolled):
            net = self.rolls[side].against(stable_hash(self.seed, number, side), successes)
            net = net * self.listening
            self.pile = self.pile - net if side else self.pile + net
        size, gained, lost = map(_count, (self.audience.present, self.gained, self.lost))
        won, wavering = _count(self.held) + gained - lost, _count(self.wavering)
        name = self.members.bloc.name
        return Tally(name, size, won, wavering, size - won - wavering, gained, lost)

    @property
    def gained(self) -> Mask:
        return self.open & (self.pile >= self.gives_in_at[0])

    @property
    def wavering(self) -> Mask:
        return self.open & (self.pile > 0) & (self.pile < self.gives_in_at[0])

    @property
    def lost(self) -> Mask:
        if not self.speech.heckler:
            return np.zeros_like(self.held)
        return self.held & (self.pile <= -self.gives_in_at[1])

    def name_first(self) -> str:
        members, number = self.members, int(np.argmax(self.pile * self.gained))
        name = name_for(members, number)
        members.world.put(StoodOut(members.crowd, members.bloc.name, number, name))
        return name

    def settle(self) -> None:
        members, goal, speaker = self.members, self.speech.goal, self.speech.speaker.name
        convert(members, goal, self.gained, speaker)
        if self.speech.heckler and goal.virtue:
            convert(members, opposite(goal), self.lost, self.speech.heckler.name)
        else:
            release(members, goal, self.lost)
        members.store(
            members.blank(Wavering, goal=goal, speaker=speaker), self.pile * self.wavering
        )


def _count(mask: Mask) -> int:
    return int(np.count_nonzero(mask))
