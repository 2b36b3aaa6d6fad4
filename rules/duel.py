"""Aberrant's social combat, as a state machine whose next step is a decision or a roll.

Every function here stays within what numba compiles, so that tournaments play these same rules.
"""

from attrs import Factory, define

from .dice import eased, net_successes, penalized
from .parley import Footing
from .plans import AMBUSH, BURN, CONCEDE, DEFEND, PREPARE, REJECT, action_at, actions_in, count_of

AGGRESSOR, DEFENDER, NOBODY = 0, 1, -1
INITIATIVE, DECLARATION, ATTACK_ROLL, DEFENSE_ROLL, DAMAGE_ROLL, OVER = range(6)
UNDECIDED, DEFEAT, CRUSHING_DEFEAT, CONCESSION, OUT_OF_TIME = range(5)

BURN_DICE = 5
BURNED_DIFFICULTY = 4
DEFEATED_PENALTY = 5
CRUSHED_PENALTY = 2


@define
class Side:
    """One duelist: first what it brings, then how it stands."""

    max_dominance: int = 4
    attack_dice: int = 2
    attack_mega: int = 0
    ability: int = 0
    defense_dice: int = 2
    defense_mega: int = 0
    soak: int = 2
    initiative: int = 4
    intelligence: int = 2
    multitasking: int = 0
    accuracy: int = 0
    damage: int = 0
    dossier: int = 0
    trades_mega: int = 0
    knows_trait: int = 0
    may_burn: int = 1
    stake: float = 0.0
    bridge: float = 0.0
    """What the goal is worth to it, and what burning the bridge would cost."""

    dominance: int = 4
    willpower: int = 3
    secrets: int = 0
    burned: int = 0
    prepared: int = 0
    plan: int = 0
    resolved: int = 0
    answered: int = 0


@define
class Duel:
    aggressor: Side
    defender: Side
    turns_left: int = 10
    most_actions: int = 3
    step: int = INITIATIVE
    actor: int = AGGRESSOR
    """Whose declaration, or whose attack, is under way."""
    faster: int = AGGRESSOR
    successes: int = 0
    winner: int = NOBODY
    ending: int = UNDECIDED
    footing: Footing = Factory(Footing)
    their_footing: Footing = Factory(Footing)
    """The aggressor's toward the defender, and the other way. They move no dice."""


def max_dominance(charisma: int, willpower: int, mega_charisma: int) -> int:
    """Ruling: the Defeated level is left out, so a character is Defeated at 0."""
    return charisma + (willpower + 1) // 2 + 2 * mega_charisma


def wound_penalty(dominance: int, maximum: int) -> int:
    """Dice lost to low Dominance. Ruling: the worse penalty replaces the lesser."""
    if dominance <= 0:
        return DEFEATED_PENALTY
    if dominance <= (maximum + 3) // 4:
        return 3
    return 1 if dominance <= (maximum + 1) // 2 else 0


def action_penalty(actions: int, place: int, multitasking: int) -> int:
    """Dice lost by the action at this place, from 0, in a plan of so many actions."""
    return max(0, actions + place - multitasking) if actions > 1 else 0


def goes_first(total: int, rating: int, their_total: int, their_rating: int, coin: int) -> bool:
    if total != their_total:
        return total > their_total
    return rating > their_rating if rating != their_rating else coin == 1


def after_preparing(side: Side) -> int:
    """Ruling: a dossier doubles the rate, not the cap."""
    return min(side.intelligence, side.prepared + (2 if side.dossier else 1))


def attack_pool(side: Side, place: int) -> int:
    bonus = side.accuracy + side.prepared
    if action_at(side.plan, place) == BURN:
        bonus += BURN_DICE
    penalty = action_penalty(actions_in(side.plan), place, side.multitasking)
    wounds = wound_penalty(side.dominance, side.max_dominance)
    return penalized(side.attack_dice + bonus, penalty + wounds)


def attack_difficulty(side: Side, place: int) -> int:
    """Ruling: a burned bridge hinders every attack but the one that burns it."""
    return BURNED_DIFFICULTY if side.burned and action_at(side.plan, place) != BURN else 0


def mega_traded(side: Side, place: int) -> int:
    return min(side.trades_mega, side.attack_mega, attack_difficulty(side, place))


def answer_penalty(side: Side) -> int:
    """Dice lost on the answer to the next attack, or -1 if the plan has no answer left."""
    if side.plan == REJECT:
        return side.answered
    actions = actions_in(side.plan)
    spent = side.answered
    for place in range(actions):
        if action_at(side.plan, place) == DEFEND:
            if spent == 0:
                return action_penalty(actions, place, side.multitasking)
            spent -= 1
    return -1


def defense_pool(side: Side) -> int:
    wounds = wound_penalty(side.dominance, side.max_dominance)
    return penalized(side.defense_dice, answer_penalty(side) + wounds)


def damage_pool(attacker: Side, target: Side, net: int) -> int:
    """However high the soak, a hit rolls one die."""
    return max(1, 1 + attacker.ability + net + attacker.damage - target.soak)


def drain(attacker: Side, target: Side, damage: int) -> None:
    """Ruling: the attacker regains only what was there to take."""
    taken = min(damage, target.dominance)
    target.dominance -= taken
    attacker.dominance = min(attacker.max_dominance, attacker.dominance + taken)


def can_burn(side: Side) -> bool:
    if side.burned or not side.may_burn or side.willpower < 1 or side.dominance < 2:
        return False
    return side.secrets > 0 or side.knows_trait > 0


def side_of(duel: Duel, role: int) -> Side:
    return duel.aggressor if role == AGGRESSOR else duel.defender


def is_legal(duel: Duel, plan: int) -> bool:
    """Whether the side now declaring may declare this plan."""
    side = side_of(duel, duel.actor)
    if actions_in(plan) > duel.most_actions or count_of(plan, AMBUSH) > side.secrets:
        return False
    return count_of(plan, BURN) == 0 or can_burn(side)


def roll_initiative(duel: Duel, aggressor_face: int, defender_face: int, coin: int) -> None:
    """Begin a turn. The coin, 0 or 1, is for a tie that the ratings do not break."""
    ours, theirs = duel.aggressor.initiative, duel.defender.initiative
    first = goes_first(aggressor_face + ours, ours, defender_face + theirs, theirs, coin)
    begin_turn(duel, AGGRESSOR if first else DEFENDER)


def begin_turn(duel: Duel, faster: int) -> None:
    duel.faster = faster
    duel.actor = 1 - faster
    duel.step = DECLARATION


def declare(duel: Duel, plan: int) -> None:
    """The slower side declares first, and in the open."""
    side = side_of(duel, duel.actor)
    if plan == CONCEDE:
        _end(duel, 1 - duel.actor, CONCESSION)
        return
    side.plan = plan
    if count_of(plan, BURN):
        side.burned = 1
        side.willpower -= 1
        side.dominance -= 1
    if duel.actor == duel.faster:
        _resolve(duel)
    else:
        duel.actor = duel.faster


def dice_to_roll(duel: Duel) -> int:
    attacker, target = side_of(duel, duel.actor), side_of(duel, 1 - duel.actor)
    if duel.step == ATTACK_ROLL:
        return attack_pool(attacker, attacker.resolved)
    if duel.step == DEFENSE_ROLL:
        return defense_pool(target)
    return damage_pool(attacker, target, duel.successes)


def mega_to_roll(duel: Duel) -> int:
    attacker = side_of(duel, duel.actor)
    if duel.step == ATTACK_ROLL:
        return attacker.attack_mega - mega_traded(attacker, attacker.resolved)
    return side_of(duel, 1 - duel.actor).defense_mega if duel.step == DEFENSE_ROLL else 0


def rolled(duel: Duel, successes: int) -> None:
    """Take the result of the attack, defense or damage roll that the duel was waiting for."""
    attacker, target = side_of(duel, duel.actor), side_of(duel, 1 - duel.actor)
    place = attacker.resolved
    action = action_at(attacker.plan, place)
    if duel.step == DAMAGE_ROLL:
        drain(attacker, target, successes)
        duel.successes = 0
        if target.dominance == 0:
            _defeat(duel, DEFEAT)
            return
    elif duel.step == DEFENSE_ROLL:
        target.answered += 1
        duel.successes = net_successes(duel.successes, successes, 0)
    else:
        difficulty = eased(attack_difficulty(attacker, place), mega_traded(attacker, place))
        duel.successes = net_successes(successes, 0, difficulty)
        attacker.prepared = 0
        if action == AMBUSH:
            attacker.secrets -= 1
        elif answer_penalty(target) >= 0:
            if duel.successes > 0:
                duel.step = DEFENSE_ROLL
                return
            # The answer is used up, but there is nothing left to roll against.
            target.answered += 1
    if duel.successes == 0:
        attacker.resolved += 1
        _resolve(duel)
    elif action == BURN:
        target.dominance = 0
        _defeat(duel, CRUSHING_DEFEAT)
    else:
        duel.step = DAMAGE_ROLL


def _resolve(duel: Duel) -> None:
    """Go on to the next attack: the faster side's whole plan, then the slower's."""
    while True:
        side = side_of(duel, duel.actor)
        if side.resolved < actions_in(side.plan):
            action = action_at(side.plan, side.resolved)
            if action == PREPARE:
                side.prepared = after_preparing(side)
            elif action != DEFEND:
                duel.step = ATTACK_ROLL
                return
            side.resolved += 1
        elif duel.actor == duel.faster:
            duel.actor = 1 - duel.faster
        else:
            _end_turn(duel)
            return


def _end_turn(duel: Duel) -> None:
    for role in range(2):
        side = side_of(duel, role)
        side.plan = side.resolved = side.answered = 0
    duel.turns_left -= 1
    duel.step = INITIATIVE
    if duel.turns_left <= 0:
        _end(duel, DEFENDER, OUT_OF_TIME)


def _defeat(duel: Duel, ending: int) -> None:
    loser = side_of(duel, 1 - duel.actor)
    loser.willpower = max(0, loser.willpower - 1)
    _end(duel, duel.actor, ending)


def _end(duel: Duel, winner: int, ending: int) -> None:
    duel.winner = winner
    duel.ending = ending
    duel.step = OVER
