"""How a crowd takes someone, and what a reading of it shows."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import numpy as np
from attrs import frozen

from ...agents import tactics
from ...npcs.graph.crowd_facts import Converts, Sighting
from ...npcs.graph.ties import KnownFor, Scrutiny
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.members import Members, Numbers, blocs_of, crowd_named
from ...npcs.terms.pools import reading_pool
from ...npcs.terms.reaction import Standing, face, outcome, see_through_chance, standing
from ...rules import reading
from ...rules.errors import SuasionError
from ...rules.house import RESULTS
from ...rules.ratings import ABILITIES, Pair
from ..engine.rolling import choose_pair, effort, opposed
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import summon_will
from ..narration.narrator import say
from ..scenes.events import Learnt
from . import events
from .census import felt
from .kinds import STAND_IN, Rolls, faces_of, tabulate


@frozen
class Mood:
    bloc: str
    results: dict[str, int]
    """How many members have each reaction, from violent to enthusiastic."""


@frozen
class Finding:
    bloc: str
    says: Phrase
    """With nobody in its `who`."""
    members: int

    @property
    def text(self) -> str:
        """What follows a member's name: `is loyal to the Watch`."""
        return say(self.says)

    def as_json(self) -> dict[str, object]:
        return {"bloc": self.bloc, "text": self.text, "members": self.members}


def sight(table: Table, crowd: str, subject: str) -> Sighting:
    """The crowd's dice for a first meeting: rolled once, and then remembered."""
    if not (sighting := table.world.get(Sighting, crowd, subject)):
        sighting = Sighting(crowd, subject, table.rng.getrandbits(52))
        table.world.put(sighting)
    return sighting


def react_as_crowd(table: Table, crowd: str, subject: str) -> list[Mood]:
    """Each member's own reaction to a character or persona, counted by bloc."""
    crowd = crowd_named(table.world, crowd).name
    sighting, moods = sight(table, crowd, subject), []
    for members in blocs_of(table.world, crowd):
        counts = np.bincount(reactions(members, sighting)[members.present], minlength=len(RESULTS))
        moods.append(Mood(members.bloc.name, dict(zip(RESULTS, counts.tolist(), strict=True))))
    commonest = max(RESULTS, key=lambda result: sum(mood.results[result] for mood in moods))
    looked = events.LookedOver(crowd, subject, outcome=commonest)
    wearer = face(table.world, subject).wearer
    table.record(looked, only=table.present(wearer), in_person=[wearer])
    return moods


def reactions(members: Members, sighting: Sighting) -> Numbers:
    """Each member's reaction as it stands today, as a place in `RESULTS`."""
    world, subject = members.world, sighting.toward
    recorded: dict[tuple[int, int, bool], list[int]] = {}

    def by_dice(stands: Standing) -> list[int]:
        if (key := (stands.modifier, stands.reputation, stands.is_fond)) not in recorded:
            faces = product(range(1, 21), range(1, 11))
            recorded[key] = [RESULTS.index(outcome(world, STAND_IN, stands, *f)) for f in faces]
        return recorded[key]

    def ask(_: int) -> tuple[int, list[list[int]]]:
        results = [by_dice(standing(world, STAND_IN, subject, sees)) for sees in (False, True)]
        return see_through_chance(world, STAND_IN, subject), results

    nodes = faces_of(world, [subject]) | {tie.toward for tie in world.out(KnownFor, subject)}
    columns = [*members.bearing_on(nodes), *members.varying("intelligence", "mega intelligence")]
    kinds = tabulate(members, columns, ask)
    d20, d10, d100 = members.reaction_dice(sighting)
    sees_through = (d100 <= kinds.each(lambda answer: answer[0])).astype(np.uint8)
    table = np.array([results for _, results in kinds.answers], np.uint8).reshape(-1, 2, 20, 10)
    return table[kinds.kind, sees_through, d20 - 1, d10 - 1]


def read_crowd(
    table: Table, reader: str, crowd: str, pair: Pair | None = None, dice: int = 0
) -> Scene[list[Finding]]:
    """One roll against each member's own. What those who are seen through give away is counted."""
    world, crowd = table.world, crowd_named(table.world, crowd).name
    if world.get(Scrutiny, reader, crowd):
        raise SuasionError(f"{reader} has already read {crowd} in this scene. Try in another.")
    if pair and pair not in tactics.READING_PAIRS:
        allowed = ", ".join(map(str, tactics.READING_PAIRS))
        raise SuasionError(f"{pair.title} cannot read people. Use one of: {allowed}.")
    summon_will(table, reader)
    if pair is None:
        pair = yield from choose_pair(
            table, reader, crowd, "reading", tactics.READING_PAIRS, aberrant=False
        )
    pool = reading_pool(world, reader, pair, dice)
    purpose = Phrase("for.pair", pair=pair)
    pool, bought = yield from effort(table, reader, purpose, pool, [reader])
    rolled = yield from opposed(table, reader, purpose, pool, [reader], bought, is_critical=False)
    world.put(Scrutiny(reader, crowd))
    seed = table.rng.getrandbits(64)
    found = [
        f for bloc in blocs_of(world, crowd) for f in _given_away(bloc, rolled.successes, seed)
    ]
    for each in found:
        many = Phrase(each.says.key, **each.says.slots, who=each.members)
        table.record(events.ReadCrowd(reader, crowd, each.bloc, many), only=[reader])
    if not found:
        nothing = Phrase("found.nothing", who=reader, about=crowd)
        table.record(Learnt(reader, crowd, nothing, outcome="nothing"), only=[reader])
    return found


def _given_away(members: Members, successes: int, seed: int) -> Iterator[Finding]:
    """House: a crowd has its feelings on show, so they cost what they do when they come up."""
    world = members.world

    def on_offer(_: int) -> list[tuple[Phrase, int]]:
        traits = [felt(each.kind, each.virtue, each.toward) for each in world.traits(STAND_IN)]
        drives = [
            Phrase("crowd.driven", aim=each.phrase)
            for each in world.sheet(STAND_IN).motivations
            if each.act or each.text
        ]
        priced = (traits, reading.COSTS["trait"]), (drives, reading.COSTS["motivation"])
        return [(each, cost) for phrases, cost in priced for each in phrases]

    hiding = [*reading.HIDES_BY, *(name for name in members.bloc.ranges if name in ABILITIES)]
    guards = tabulate(
        members, members.varying(*hiding), lambda _: tactics.hiding_pool(world, STAND_IN)
    )
    net = Rolls(guards.answers, guards.kind).against(
        stable_hash(seed, members.bloc.name), successes
    )
    offers = tabulate(members, [*map(members.column, members.stored(Converts))], on_offer)
    seen: Counter[str] = Counter()
    said = {repr(says): says for answer in offers.answers for says, _ in answer}
    codes = (offers.kind * 256 + net)[members.present]
    for code, count in zip(*np.unique(codes, return_counts=True), strict=True):
        kind, left = divmod(int(code), 256)
        for says, cost in offers.answers[kind]:
            if cost <= left:
                left -= cost
                seen[repr(says)] += int(count)
    return (Finding(members.bloc.name, said[key], count) for key, count in seen.most_common())
