"""Words for a replay. They tell everything, the private parts of a deal included."""

from ...rules import debate, parley, queue, sway
from ...rules import duel as duel_rules
from ...rules.dice import Pool, Roll
from ...rules.time import duration
from ...rules.words import counted
from ..games.bout import ROLES, Bout
from ..games.debate import DebateBout
from ..games.duel import MACHINE, DuelBout
from ..games.keyed_dice import pool_of
from ..games.match import round_of
from ..games.parley import PRESSING, SETTLED, ParleyBout
from ..games.sway import SwayBout

_DUEL_ROLLS = {
    duel_rules.ATTACK_ROLL: "attacks",
    duel_rules.DEFENSE_ROLL: "is answered",
    duel_rules.DAMAGE_ROLL: "drains Dominance",
}
_DUEL_ENDINGS = {
    duel_rules.DEFEAT: "by Defeat",
    duel_rules.CRUSHING_DEFEAT: "by Burn Bridges",
    duel_rules.CONCESSION: "by concession",
    duel_rules.OUT_OF_TIME: "on time",
}
_DEBATE_ROLLS = {
    debate.ATTACK: "argues",
    debate.DEFENSE: "resists",
    debate.READING: "reads",
    debate.HIDING: "hides",
}
_DEBATERS = ("attacker", "defender")
_LEVERS = dict(enumerate(("offer", "promise", "threat", "truth", "lie"), parley.OFFER))


def setting(bout: Bout) -> list[str]:
    bout = round_of(bout)
    if isinstance(bout, DuelBout):
        return [_duelist(bout, role) for role in ROLES]
    if isinstance(bout, SwayBout):
        state = bout.sway
        acts = ", ".join(
            f"{each.worth:g}/{each.price:g}" for each in state.requests[::-1] if each.is_open
        )
        return [
            f"The actor has {Pool(state.dice, state.mega)}; an hour is worth {state.hour_worth:g}.",
            f"The target resists with {Pool(state.defense, state.defense_mega)}.",
            f"The acts, as worth/cost: {acts}.",
        ]
    if isinstance(bout, ParleyBout):
        return _parley(bout)
    assert isinstance(bout, DebateBout)
    return [line for role in ROLES for line in _goal(bout.debate, role)]


def _goal(state: debate.Debate, role: int) -> list[str]:
    side, foe = debate.debater(state, role), debate.debater(state, 1 - role)
    finds = (queue.head(side.finds >> queue.BITS * n) for n in range(side.guesses))
    best = max([side.lever, *finds])
    lever = f"One takes off {Pool(best)}." if best else "None is a lever."
    lines = [
        f"The {_DEBATERS[role]} has {Pool(side.dice)}, and the goal is worth {side.stake:g}.",
        f"The {_DEBATERS[1 - role]} has {Pool(foe.defense)}; giving in costs {foe.price:g}, and "
        f"walking out {foe.face:g}.",
        f"Framings to guess at: {side.guesses}. {lever}",
    ]
    return lines if side.has_goal else []


def _parley(bout: ParleyBout) -> list[str]:
    state = bout.parley
    levers = [f"{_LEVERS[e.move]} {e.worth:.3g}/{e.cost:.3g}" for e in state.levers if e.can_pay]
    return [
        f"The act is worth {state.stake:g} to the asker, and a grudge costs {bout.grudge:g}.",
        f"It costs the holder {state.price:g}, against goodwill of {state.goodwill:g}.",
        f"Levers, as worth/cost: {', '.join(levers) or 'none'}.",
    ]


def _on_the_table(bout: ParleyBout) -> str:
    laid = [_LEVERS[each.move] for each in bout.parley.levers if each.is_laid]
    text = f"On the table: {', '.join(laid) or 'nothing'}."
    if bout.stage == SETTLED:
        return f"{text} The holder {'gives in' if bout.is_won else 'holds out'}."
    return f"{text} The holder's gap is {parley.gap(bout.parley):.3g}."


def _duelist(bout: DuelBout, role: int) -> str:
    side = duel_rules.side_of(bout.duel, role)
    attack = Pool(side.attack_dice + side.accuracy, side.attack_mega)
    text = f"The {MACHINE.roles[role]} attacks with {attack}"
    text += f" and answers with {Pool(side.defense_dice, side.defense_mega)}."
    if bout.is_open:
        return text
    bridge = f"{side.bridge:g}" if duel_rules.can_burn(side) else "cannot be burned"
    return f"{text} Stake {side.stake:g}, {counted(side.secrets, 'secret')}, bridge {bridge}."


def standing(bout: Bout) -> str:
    bout = round_of(bout)
    if isinstance(bout, DuelBout):
        duel, aggressor, defender = bout.duel, bout.duel.aggressor, bout.duel.defender
        left = f"Dominance: aggressor {aggressor.dominance}, defender {defender.dominance}"
        if duel.step == duel_rules.OVER:
            return f"{left}. The {MACHINE.roles[duel.winner]} wins {_DUEL_ENDINGS[duel.ending]}."
        return f"{left}. {counted(duel.turns_left, 'turn')} left."
    if isinstance(bout, SwayBout):
        state = bout.sway
        held, acts = state.casual + state.intimate, counted(sway.open_requests(state), "act")
        left = f"{duration(state.minutes_left)} and {acts} left"
        return f"Sway {held}, the target's Willpower {state.willpower}. {left}."
    if isinstance(bout, ParleyBout):
        return _on_the_table(bout)
    assert isinstance(bout, DebateBout)
    turn, other = bout.debate.turn, bout.debate.other
    piles = counted(bout.debate.opener.obligations, "Obligation")
    piles += f" on the defender, {other.obligations} on the attacker" if other.has_goal else ""
    return f"Turn {turn} of {turn + bout.debate.turns_left - 1}. {piles}."


def roll_told(bout: Bout, result: int) -> str:
    bout = round_of(bout)
    if isinstance(bout, ParleyBout):
        if bout.stage == PRESSING:
            return f"The asker presses on, and {'wins' if result else 'fails'}."
        return f"The claim is {'believed' if result else 'not believed'}."
    pool = pool_of(bout.roll_due())
    if pool is None:
        return f"The {MACHINE.roles[result]} is quicker."
    if isinstance(bout, DuelBout):
        who = f"{MACHINE.roles[bout.duel.actor]} {_DUEL_ROLLS[bout.duel.step]}"
    elif isinstance(bout, SwayBout):
        who = "actor speaks" if bout.sway.step == sway.ACTOR_ROLL else "target resists"
    else:
        assert isinstance(bout, DebateBout)
        who = f"{_DEBATERS[bout.debate.actor]} {_DEBATE_ROLLS[bout.debate.rolling]}"
    return f"The {who} with {pool}: {Roll(result)}."
