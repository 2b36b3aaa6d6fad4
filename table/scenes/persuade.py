"""Working on someone with Sway, attempt by attempt, until they are asked or time runs out."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from attrs import evolve

from ...agents import tactics, wants
from ...agents.personality.rules import Decision
from ...npcs.graph.cast import Cast
from ...npcs.sheets.deed import WORDS_ALONE, Deed, bare
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.conditions import faction_of
from ...npcs.terms.pools import usable
from ...npcs.terms.sway import Attempt, open_sway, take_up
from ...npcs.world import World
from ...rules import chances
from ...rules import sway as rules
from ...rules.acts import Act
from ...rules.chances import Chances
from ...rules.dice import Pool
from ...rules.ratings import Pair
from ...rules.sway import DAY_MINUTES, Sway
from ...rules.views import SWAY
from ..engine.checks import check_two, check_unruled, ruled_out
from ..engine.choosing import Wording, decide
from ..engine.saved import resumable
from ..engine.steps import Outcome, Scene
from ..engine.table import Table
from ..engine.willpower import summon_will
from . import events
from .meeting import meet
from .sway import ANSWERS, SwayScene, best_pair, choose_sway_pair

ATTEMPTS = (rules.LINGER, rules.CHAT, rules.HURRY)


@resumable
def persuade(
    table: Table,
    actor: str,
    target: str,
    deed: Deed,
    minutes: float = DAY_MINUTES,
    dice: int = 0,
    plan: Sequence[str] = (),
) -> Scene[Outcome]:
    """With a `plan`, the actor makes the first of those moves that is legal, until none is."""
    check_two(actor, target)
    check_unruled(table.world, target, deed.act)
    yield from meet(table, actor, target)
    scene = Persuasion(table, actor, target, deed, minutes, dice)
    state, decision = scene.state, None
    while state.step != rules.OVER:
        view, legal = scene.view(rules.ACTOR)
        if plan:
            legal = (next((move for move in plan if move in legal), "leave"),)
        decision = yield from decide(table, actor, "sway", SWAY, view, legal, target, scene.wording)
        yield from scene.make(decision)
    if state.ending == rules.LEFT and not plan:
        has_chosen = decision and decision.move == "leave"
        table.record(events.LetItGo(actor, target), decision if has_chosen else None)
    return Outcome(
        state.ending == rules.DONE, "sway", ANSWERS[state.ending], minutes - state.minutes_left
    )


def _as_token(world: World, decoy: Deed) -> Deed:
    """A nameless favor for a faction, asked only to wear someone down, is no service to it."""
    is_token = decoy == bare(Act("help", decoy.act.node)) and faction_of(world, decoy.act.node)
    return evolve(decoy, like=WORDS_ALONE) if is_token else decoy


class Persuasion(SwayScene):
    """One deed is sought. The actor's lesser wants serve as decoys."""

    def __init__(
        self, table: Table, actor: str, target: str, deed: Deed, minutes: float, dice: int
    ) -> None:
        wanted = wants.wants_of(table.world.seen_by(actor), actor, target)
        wanted = [each for each in wanted if not ruled_out(table.world, target, each.act)]
        decoys = [each for each in wanted if each.act != deed.act][1 - rules.MOST_REQUESTS :]
        decoys = [_as_token(table.world, each) for each in decoys]
        super().__init__(table, actor, target, [deed, *decoys])
        self.dice, self.state.minutes_left = dice, minutes
        self._take_up(best_pair(table, actor, target))
        rules.begin_turn(self.state)

    def make(self, decision: Decision) -> Scene[None]:
        """One of the actor's moves, and all that follows before its next."""
        table, state, move = self.table, self.state, SWAY.moves.index(decision.move)
        if move in (rules.ASK, rules.DECOY):
            yield from self.demand(
                rules.dearest(state) if move == rules.ASK else rules.decoy(state)
            )
        elif move == rules.LEAVE:
            rules.make_move(state, move)
        else:
            pair = yield from choose_sway_pair(table, self.actor, self.target)
            table.record(
                events.Courted(self.actor, self.target, pair, outcome=decision.move), decision
            )
            summon_will(table, self.actor)
            if pair != self.pair:
                self._take_up(pair)
            rules.make_move(state, move)
            if state.mega:
                state.trades_mega = best_trade(_as_believed(state))
            yield from self.roll(pair)

    def _trial(self, move: int) -> Sway:
        """An attempt as the actor foresees it."""
        trial, pair = _as_believed(self.state), best_pair(self.table, self.actor, self.target)
        _arm(trial, self.known, self.actor, self.target, pair, self.dice)
        rules.make_move(trial, move)
        return trial

    def wording(self) -> Wording:
        state, options = self.state, {}
        for name in self.view(rules.ACTOR)[1]:
            move = SWAY.moves.index(name)
            if move in ATTEMPTS:
                trial = self._trial(move)
                options[name] = Phrase(
                    name, minutes=trial.minutes, chance=chances.at_least(nets(trial), 1)
                )
            else:
                options[name] = Phrase(
                    name, deed=self.deeds[rules.decoy(state) if move == rules.DECOY else 0]
                )
        return Wording({"casual": state.casual, "intimate": state.intimate}, options)

    def _take_up(self, pair: Pair) -> None:
        self.pair = pair
        _arm(self.state, self.table.world, self.actor, self.target, pair, self.dice)


def armed_attempt(cast: Cast, actor: str, target: str, pair: Pair, dice: int = 0) -> Attempt:
    """With every item that helps, against a target who bargains from its position."""
    items = tuple(item.name for item in usable(cast, actor, target) if item.accuracy)
    return Attempt(pair, items=items, dice=dice, against_influence=True)


def _arm(state: Sway, cast: Cast, actor: str, target: str, pair: Pair, dice: int) -> None:
    take_up(state, cast, actor, target, armed_attempt(cast, actor, target, pair, dice))


def _as_believed(state: Sway) -> Sway:
    requests = [evolve(each, armor=each.armor_seen) for each in state.requests]
    return evolve(state, requests=requests, defense=state.defense_seen, defense_mega=0)


def best_trade(state: Sway) -> int:
    state.trades_mega = 0
    against = Pool(state.defense, state.defense_mega)
    return tactics.mega_to_trade(Pool(state.dice, state.mega), against, rules.difficulty(state))


def pools(state: Sway) -> tuple[Pool, Pool]:
    state.trades_mega = state.mega and best_trade(state)
    return Pool(state.dice, rules.mega_to_roll(state)), Pool(state.defense, state.defense_mega)


def nets(state: Sway) -> Chances:
    """Of the attempt that a machine has begun, with the best trade of Mega dots."""
    return chances.net(*pools(state), rules.difficulty(state))


def planned(
    cast: Cast, actor: str, target: str, deed: Deed, pair: Pair, minutes: float, dice: int = 0
) -> Sway:
    """The machine, begun on the attempt that best leads to a deed, by what `cast` knows."""
    state = open_sway(cast, cast, actor, target, [deed])
    _arm(state, cast, actor, target, pair, dice)
    rules.talk(state, minutes)
    return state


def prospect(
    cast: Cast, actor: str, target: str, deed: Deed, pair: Pair, minutes: float, dice: int = 0
) -> float:
    """A rough chance of gaining enough Sway to ask for a deed, in two attempts."""
    each = max(1, min(minutes / 2, rules.MINUTES[rules.LINGER]))
    state, needed = planned(cast, actor, target, deed, pair, each, dice), 1
    if rules.seems_askable(state, state.requests[0]):
        return 1
    if not state.named:
        needed += max(1, rules.intimate_threshold(state.permanent_willpower) - state.earned)
    pool, against = pools(state)
    return _twice(pool, against, rules.difficulty(state), needed)


@lru_cache(maxsize=1 << 12)
def _twice(pool: Pool, against: Pool, difficulty: int, needed: int) -> float:
    once = chances.net(pool, against, difficulty)
    return chances.at_least(np.convolve(once, once), needed)
