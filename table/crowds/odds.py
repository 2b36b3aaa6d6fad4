"""The odds of a speech."""

from collections.abc import Mapping
from functools import reduce

import numpy as np
from attrs import frozen

from ...npcs.sheets.crowd import stable_hash
from ...npcs.terms.members import GRAIN, Numbers, draws
from ...npcs.world import World
from ...rules.chances import Chances, net_of, successes
from ...rules.dice import EXALTED, Pool
from ..engine.steps import Choice, Step
from ..engine.table import Table
from ..odds.rolls import rolls_ahead
from .audience import Audience, Speech, Tally
from .kinds import nets
from .orator import Orator

REHEARSALS = 2000
MOST_SAMPLED = 800
"""Members who hear each rehearsal."""
Attack = tuple[int, int]
"""Dice, and successes bought."""


@frozen
class SpeechOdds:
    blocs: tuple[Tally, ...]
    """Averages. They are exact unless Willpower is spent."""
    shares: tuple[float, ...]
    """The part of the crowd won in each rehearsal, from worst to best."""
    willpower: float = 0
    """What the speaker and the heckler spend between them, on average."""

    def chance_of(self, share: float) -> float:
        return sum(each >= share for each in self.shares) / len(self.shares)

    def percentile(self, percent: int) -> float:
        return self.shares[len(self.shares) * percent // 100]


def speech_odds(
    at: World | Table, speech: Speech, efforts: Mapping[str, str] | None = None
) -> SpeechOdds:
    """Every member hears the same rolls, so the spread is wide. It is found by rehearsing.

    A speaker spends Willpower as suggested, unless `efforts` has it `save`, `channel` or `buy`.
    Given a table and not only its world, everyone chooses by the policy that it has there.
    """
    table = at if isinstance(at, Table) else Table(at, 0)
    world, audience, rounds = table.world, Audience(table, speech), speech.length(table.world)
    sides = [
        _Rehearser(table, audience, speech, side, (efforts or {}).get(voice.name, ""))
        for side, (voice, _) in enumerate(speech.sides)
    ]
    sample, pile = _rehearse(audience, sides, rounds)
    attacks = [rolls_ahead(world, v.name, v.pool(world), rounds) for v, _ in speech.sides]
    most = max(sum(map(len, rolls)) for rolls in attacks) + int(audience.pile.max(initial=0))
    most = max(most, int(np.abs(pile).max(initial=0)))
    verdicts, weights = audience.verdicts(most), _expected(audience, attacks, most)
    places = audience.code[sample] * verdicts.shape[1] + (pile + most)
    if spent := sum(side.spent for side in sides) / REHEARSALS:
        # What is spent depends on how the speech is going, so the rehearsals stand in.
        seen = np.bincount(places.ravel(), minlength=verdicts.size).reshape(verdicts.shape)
        heard = seen.sum(axis=1, keepdims=True)
        scaled = seen / np.maximum(heard, 1) * weights.sum(axis=1, keepdims=True)
        weights = np.where(heard, scaled, weights)
    won, counted = (
        np.isin(verdicts, these).take(places).sum(axis=1)
        for these in (audience.won, audience.counted)
    )
    shares = np.sort(won / np.maximum(counted, 1))
    return SpeechOdds(audience.tallies(verdicts, weights), tuple(shares.tolist()), spent)


class _Rehearser:
    """One voice through every rehearsal. Those that have gone alike share its next choice."""

    def __init__(
        self, table: Table, audience: Audience, speech: Speech, side: int, effort: str
    ) -> None:
        self.table = Table(table.world, 0, policies=table.policies)
        self.table.skill = table.skill
        self.audience, self.speech, self.side, self.effort = audience, speech, side, effort
        self.voice, self.goal = speech.sides[side]
        self.plain: Attack = self.voice.pool(table.world).dice, 0
        self.pasts: list[tuple[tuple[int, ...], tuple[Attack, ...]]] = [((), ())] * REHEARSALS
        """For each rehearsal, piles that lead to the attacks that it has made, and those."""
        self.spent = 0

    def roll(self, number: int, piles: list[int]) -> Numbers:
        """Its successes in each rehearsal, given the listeners' usual pile in each."""
        world, ahead = self.table.world, {}
        for place, ((past, made), pile) in enumerate(zip(self.pasts, piles, strict=True)):
            if (made, pile) not in ahead:
                ahead[made, pile] = (*past, pile), (*made, self._attack((*past, pile)))
            self.pasts[place] = ahead[made, pile]
        attacks = np.array([made[-1] for _, made in self.pasts])
        self.spent += int((attacks != self.plain).any(axis=1).sum())
        drawn, rolled = draws(stable_hash(self.side, number), REHEARSALS) / GRAIN, attacks[:, 1]
        for dice in np.unique(attacks[:, 0]).tolist():
            roll = rolls_ahead(world, self.voice.name, Pool(dice, die=EXALTED), number + 1)[number]
            rolled += (attacks[:, 0] == dice) * np.searchsorted(np.cumsum(roll), drawn, "right")
        return rolled

    def _attack(self, piles: tuple[int, ...]) -> Attack:
        if self.effort == "save":
            return self.plain
        table, start = self.table, len(self.table.world.journal)
        try:
            orator = Orator(table, self.audience, self.voice, self.goal, ())
            for number, pile in enumerate(piles):
                table.play(
                    orator.prepare(self.speech.length(table.world) - number, pile), self._seat
                )
            return orator.state.pool, orator.state.bought
        finally:
            table.world.rewind(start)

    def _seat(self, step: Step) -> str:
        assert isinstance(step, Choice)
        offered = (*(option.key for option in step.options), *step.unlisted)
        return self.effort if self.effort in offered else step.advice.move


def _expected(audience: Audience, attacks: list[list[Chances]], most: int) -> Chances:
    """How many members of each row of `verdicts` end with each pile, on average."""
    weights = np.zeros((3 * len(audience.kinds), 2 * most + 1))
    counts = np.bincount(audience.code * 256 + audience.pile)
    for place in np.flatnonzero(counts).tolist():
        code, earlier = divmod(place, 256)
        ours, *theirs = (
            reduce(np.convolve, [net_of(roll, successes(resolve.defense)) for roll in rolls])
            for rolls, resolve in zip(attacks, audience.kinds[code // 3], strict=True)
        )
        against = theirs[0] if theirs else np.ones(1)
        odds, least = np.convolve(ours, against[::-1]), most + earlier + 1 - len(against)
        weights[code, least : least + len(odds)] += counts[place] * odds
    return weights


def _rehearse(audience: Audience, sides: list[_Rehearser], rounds: int) -> tuple[Numbers, Numbers]:
    """The members who hear each rehearsal, and the piles that they end with."""
    present = np.flatnonzero(audience.present)
    heard = min(MOST_SAMPLED, len(present))
    # Evenly spaced, so that each bloc has its share, and a small crowd hears it whole.
    spaced = np.arange(heard) * len(present) // max(1, heard)
    sample = present[(spaced + np.arange(REHEARSALS)[:, None]) % max(1, len(present))]
    pile = audience.pile[sample]
    defenses = [audience.rolls(side, audience.kind[sample].ravel()) for side in range(len(sides))]
    for number in range(rounds if heard else 0):
        mean = np.rint(pile.sum(axis=1, dtype=np.int32) / heard).astype(int)
        for side, voice in enumerate(sides):
            rolled = voice.roll(number, np.maximum(0, -mean if side else mean).tolist())
            resisted = defenses[side].successes(stable_hash(number, side, 0)).reshape(sample.shape)
            pairs = zip(rolled.tolist(), resisted, strict=True)
            net = b"".join(row.tobytes().translate(nets(attack)) for attack, row in pairs)
            (np.subtract if side else np.add)(
                pile, np.frombuffer(net, np.uint8).reshape(pile.shape), out=pile
            )
    return sample, pile
