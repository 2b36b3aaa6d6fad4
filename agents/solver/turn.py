"""One turn of a duel as array arithmetic, recorded from the rule functions.

A position is both sides' Dominance and prepared dice. Chances over positions are arrays indexed
[aggressor's Dominance, defender's Dominance, aggressor's prepared, defender's prepared]. Once
plans are declared a turn is a fixed script of steps, and each step turns the chances after it
into the chances before it.
"""

from collections.abc import Callable
from functools import cache
from itertools import product

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from ...rules import chances
from ...rules import duel as rules
from ...rules.chances import Chances
from ...rules.dice import ABERRANT, Pool, eased
from ...rules.duel import AGGRESSOR, DEFENDER, Duel, Side, side_of
from ...rules.plans import ATTACK, actions_in

ROLES = (AGGRESSOR, DEFENDER)
NO_ANSWER = Pool(0)

Indices = NDArray[np.intp]
Step = Callable[[Chances], Chances]
Script = tuple[Step, ...]


def drain_chances(attacker: Side, target: Side) -> Chances:
    """The chance that one attack drains 0, 1, 2... Dominance, up to all that the target has.

    The attack is the one that the attacker's plan has reached, or a lone attack if it has no
    plan. The target answers as its own plan allows, so with no plan it does not answer.
    """
    attacker = evolve(attacker, plan=attacker.plan or ATTACK)
    attack, difficulty = _attack(attacker)
    # Playing out one hit shows whether it can be answered, and whether it wins outright.
    trial, answer = Duel(attacker, evolve(target), step=rules.ATTACK_ROLL), NO_ANSWER
    rules.rolled(trial, difficulty + 1)
    if trial.step == rules.DEFENSE_ROLL:
        answer = _answer(target)
        rules.rolled(trial, 0)
    nets = chances.net(attack, answer, difficulty)
    if trial.step == rules.OVER:
        return np.array([nets[0], *[0] * (target.dominance - 1), nets[1:].sum()])
    drained: Chances = nets.dot(_drain_by_net(attacker, target, len(nets)))
    return drained


def _attack(side: Side) -> tuple[Pool, int]:
    """The pool and difficulty of the attack that this side has reached."""
    traded = rules.mega_traded(side, side.resolved)
    pool = Pool(rules.attack_pool(side, side.resolved), side.attack_mega - traded)
    return pool, eased(rules.attack_difficulty(side, side.resolved), traded)


def _answer(side: Side) -> Pool:
    if rules.answer_penalty(side) < 0:
        return NO_ANSWER
    return Pool(rules.defense_pool(side), side.defense_mega)


def _drain_by_net(attacker: Side, target: Side, nets: int) -> Chances:
    """Row n holds the chances of each drain after n net successes."""
    left, rows = target.dominance, []
    for net in range(nets):
        dice = rules.damage_pool(attacker, target, net) if net else 0
        damage = chances.alike(ABERRANT, dice).tolist() + [0.0] * left
        rows.append([*damage[:left], sum(damage[left:])])
    return np.array(rows)


@frozen(eq=False)
class Prepare:
    role: int
    leads_to: Indices

    def __call__(self, after: Chances) -> Chances:
        return after.take(self.leads_to, axis=2 + self.role)


@frozen(eq=False)
class Attack:
    role: int
    damage: Chances
    """[both sides' Dominance, attacker's prepared dice, damage]"""
    leads_to: Indices
    """[both sides' Dominance, damage]"""

    def __call__(self, after: Chances) -> Chances:
        # Hit or miss, an attack spends all prepared dice.
        spent = after.take(0, axis=2 + self.role)
        reached = spent.reshape(-1, after.shape[3 - self.role]).take(self.leads_to, axis=0)
        if self.role == AGGRESSOR:
            return self.damage @ reached
        return reached.swapaxes(2, 3) @ self.damage.swapaxes(2, 3)


@frozen
class _Blow:
    """An attack's place in a turn."""

    role: int
    plan: int
    resolved: int
    their_plan: int
    answered: int
    penalty: int
    answer_penalty: int


@cache
def _outline(
    multitasking: tuple[int, ...], faster: int, slower_plan: int, faster_plan: int
) -> tuple[_Blow | int, ...]:
    """A turn's attacks, and the roles that Prepare between them. Many matchups share them.

    Rolls only cut a turn short, so one with all misses shows them.
    """
    aggressor, defender = (Side(multitasking=each) for each in multitasking)
    duel = Duel(aggressor, defender, step=rules.DECLARATION, faster=faster, actor=1 - faster)
    rules.declare(duel, slower_plan)
    rules.declare(duel, faster_plan)
    steps: list[_Blow | int] = []
    while True:
        for role in ROLES:
            if (side := side_of(duel, role)).prepared:
                steps.append(role)
                side.prepared = 0
        if duel.step != rules.ATTACK_ROLL:
            return tuple(steps)
        side, target = side_of(duel, duel.actor), side_of(duel, 1 - duel.actor)
        penalty = rules.action_penalty(actions_in(side.plan), side.resolved, side.multitasking)
        places = side.plan, side.resolved, target.plan, target.answered
        steps.append(_Blow(duel.actor, *places, penalty, rules.answer_penalty(target)))
        rules.rolled(duel, 0)


class Recorder:
    """Plays turns of one matchup through the state machine, and writes down their steps."""

    def __init__(self, duel: Duel, shape: tuple[int, ...]) -> None:
        self._sides = (evolve(duel.aggressor), evolve(duel.defender))
        self._shape = shape
        self._prepares = [self._record_prepare(role) for role in ROLES]
        self._drains = [self._record_drain(role) for role in ROLES]
        self._attacks: dict[tuple[int, int, int], Attack] = {}

    def script(self, faster: int, slower_plan: int, faster_plan: int) -> Script:
        multitasking = tuple(side.multitasking for side in self._sides)
        return tuple(
            self._attack_step(step) if isinstance(step, _Blow) else self._prepares[step]
            for step in _outline(multitasking, faster, slower_plan, faster_plan)
        )

    def _attack_step(self, blow: _Blow) -> Attack:
        """Attacks made and answered at the same penalties are one step, whatever the plans."""
        role, key = blow.role, (blow.role, blow.penalty, blow.answer_penalty)
        if key not in self._attacks:
            self._attacks[key] = self._record_attack(
                role,
                evolve(self._sides[role], plan=blow.plan, resolved=blow.resolved),
                evolve(self._sides[1 - role], plan=blow.their_plan, answered=blow.answered),
            )
        return self._attacks[key]

    def _record_attack(self, role: int, attacker: Side, target: Side) -> Attack:
        own, theirs, levels = self._shape[role], self._shape[1 - role], self._shape[2 + role]
        dice = np.empty((own, levels), np.intp)
        attacks: dict[int, tuple[Pool, int]] = {}
        for dominance, prepared in product(range(own), range(levels)):
            attacker.dominance, attacker.prepared = dominance, prepared
            dice[dominance, prepared] = pool = rules.attack_pool(attacker, attacker.resolved)
            if pool not in attacks:
                attacks[pool] = _attack(attacker)
        answers: dict[Pool, int] = {}
        answer_at = []
        for dominance in range(theirs):
            target.dominance = dominance
            answer_at.append(answers.setdefault(_answer(target), len(answers)))
        most = max(pool.most for pool, _ in attacks.values())
        nets = np.zeros((max(attacks) + 1, len(answers), most + 1))
        for (size, (attack, difficulty)), answer in product(attacks.items(), answers):
            found = chances.net(attack, answer, difficulty)
            nets[size, answers[answer], : len(found)] = found
        unhurt = evolve(target, dominance=target.max_dominance)
        drains = nets @ _drain_by_net(attacker, unhurt, most + 1)
        damage = drains[dice[:, None, :], np.array(answer_at)[None, :, None]]
        if role == DEFENDER:
            damage = damage.swapaxes(0, 1)
        return Attack(role, np.ascontiguousarray(damage), self._drains[role])

    def _record_prepare(self, role: int) -> Prepare:
        sides = [evolve(self._sides[role], prepared=n) for n in range(self._shape[2 + role])]
        return Prepare(role, np.array([rules.after_preparing(side) for side in sides]))

    def _record_drain(self, role: int) -> Indices:
        sides = aggressor, defender = [evolve(side) for side in self._sides]
        shape = (*self._shape[:2], self._shape[1 - role])
        leads_to = []
        for ours, theirs, damage in product(*map(range, shape)):
            aggressor.dominance, defender.dominance = ours, theirs
            if ours and theirs:
                rules.drain(sides[role], sides[1 - role], damage)
            leads_to.append(aggressor.dominance * shape[1] + defender.dominance)
        return np.array(leads_to).reshape(shape)
