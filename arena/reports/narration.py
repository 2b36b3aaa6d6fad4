"""Words for a replay. They tell everything, the private parts of a deal included."""

from ...rules import duel as duel_rules
from ...rules.dice import Pool, Roll
from ...rules.time import duration
from ...rules.words import counted
from ..games import debate, sway
from ..games.bout import ROLES, Bout
from ..games.debate import DebateBout
from ..games.duel import MACHINE, DuelBout
from ..games.keyed_dice import picked, pool_of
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
    debate.ATTACK_ROLL: "attacker argues",
    debate.DEFENSE_ROLL: "defender resists",
    debate.READING_ROLL: "attacker reads",
    debate.HIDING_ROLL: "defender hides",
}


def setting(bout: Bout) -> list[str]:
    if isinstance(bout, DuelBout):
        return [_duelist(bout, role) for role in ROLES]
    if isinstance(bout, SwayBout):
        acts = ", ".join(
            f"{worth:g}/{picked(bout.costs, act, sway.COSTS):g}"
            for act, worth in enumerate(sway.WORTHS)
        )
        return [
            f"The actor has {Pool(bout.dice, bout.mega)}; an hour is worth {bout.hour_worth:g}.",
            f"The target resists with {Pool(bout.defense, bout.defense_mega)}.",
            f"The acts, as worth/cost: {acts}.",
        ]
    assert isinstance(bout, DebateBout)
    lever = f"One takes off {Pool(bout.lever)}." if bout.lever else "None is a lever."
    return [
        f"The attacker has {Pool(bout.dice)}, and the goal is worth {bout.stake:g}.",
        f"The defender has {Pool(bout.defense)}; giving in costs {bout.price:g}, and walking out "
        f"{bout.face:g}.",
        f"Framings to guess at: {bout.guesses}. {lever}",
    ]


def _duelist(bout: DuelBout, role: int) -> str:
    side, hand = duel_rules.side_of(bout.duel, role), bout.hand_of(role)
    attack = Pool(side.attack_dice + side.accuracy, side.attack_mega)
    text = f"The {MACHINE.roles[role]} attacks with {attack}"
    text += f" and answers with {Pool(side.defense_dice, side.defense_mega)}."
    if bout.is_open:
        return text
    bridge = f"{hand.bridge:g}" if duel_rules.can_burn(side) else "cannot be burned"
    return f"{text} Stake {hand.stake:g}, {counted(side.secrets, 'secret')}, bridge {bridge}."


def standing(bout: Bout) -> str:
    if isinstance(bout, DuelBout):
        duel = bout.duel
        dominance = (
            f"Dominance: aggressor {duel.aggressor.dominance}, defender {duel.defender.dominance}."
        )
        if duel.step == duel_rules.OVER:
            return (
                f"{dominance} The {MACHINE.roles[duel.winner]} wins {_DUEL_ENDINGS[duel.ending]}."
            )
        return f"{dominance} {counted(duel.turns_left, 'turn')} left."
    if isinstance(bout, SwayBout):
        left = f"{duration(bout.minutes_left)} and {counted(bout.acts_remaining(), 'act')} left"
        return f"Sway {bout.sway}, the target's Willpower {bout.willpower}. {left}."
    assert isinstance(bout, DebateBout)
    turn = min(bout.turn, debate.TURNS)
    return f"Turn {turn} of {debate.TURNS}. {counted(bout.obligations, 'Obligation')}."


def roll_told(bout: Bout, result: int) -> str:
    pool = pool_of(bout.roll_due())
    if pool is None:
        return f"The {MACHINE.roles[result]} is quicker."
    if isinstance(bout, DuelBout):
        who = f"{MACHINE.roles[bout.duel.actor]} {_DUEL_ROLLS[bout.duel.step]}"
    elif isinstance(bout, SwayBout):
        who = "actor speaks" if bout.step == sway.ACTOR_ROLL else "target resists"
    else:
        assert isinstance(bout, DebateBout)
        who = _DEBATE_ROLLS[bout.step]
    return f"The {who} with {pool}: {Roll(result)}."
