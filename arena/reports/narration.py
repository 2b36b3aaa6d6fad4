"""Words for a replay. They tell everything, the private parts of a deal included."""

from ...rules import debate, queue, sway
from ...rules import duel as duel_rules
from ...rules.dice import Pool, Roll
from ...rules.time import duration
from ...rules.words import counted
from ..games.bout import ROLES, Bout
from ..games.debate import TURNS, DebateBout
from ..games.duel import MACHINE, DuelBout
from ..games.keyed_dice import pool_of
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
    debate.ATTACK: "attacker argues",
    debate.DEFENSE: "defender resists",
    debate.READING: "attacker reads",
    debate.HIDING: "defender hides",
}


def setting(bout: Bout) -> list[str]:
    if isinstance(bout, DuelBout):
        return [_duelist(bout, role) for role in ROLES]
    if isinstance(bout, SwayBout):
        state = bout.sway
        acts = ", ".join(f"{each.worth:g}/{each.price:g}" for each in state.requests[::-1])
        return [
            f"The actor has {Pool(state.dice, state.mega)}; an hour is worth {state.hour_worth:g}.",
            f"The target resists with {Pool(state.defense, state.defense_mega)}.",
            f"The acts, as worth/cost: {acts}.",
        ]
    assert isinstance(bout, DebateBout)
    opener, other = bout.debate.opener, bout.debate.other
    finds = (queue.head(opener.finds >> queue.BITS * n) for n in range(opener.guesses))
    best = max([opener.lever, *finds])
    lever = f"One takes off {Pool(best)}." if best else "None is a lever."
    return [
        f"The attacker has {Pool(opener.dice)}, and the goal is worth {opener.stake:g}.",
        f"The defender has {Pool(other.defense)}; giving in costs {other.price:g}, and walking out "
        f"{other.face:g}.",
        f"Framings to guess at: {opener.guesses}. {lever}",
    ]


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
    assert isinstance(bout, DebateBout)
    obligations = counted(bout.debate.opener.obligations, "Obligation")
    return f"Turn {bout.debate.turn} of {TURNS}. {obligations}."


def roll_told(bout: Bout, result: int) -> str:
    pool = pool_of(bout.roll_due())
    if pool is None:
        return f"The {MACHINE.roles[result]} is quicker."
    if isinstance(bout, DuelBout):
        who = f"{MACHINE.roles[bout.duel.actor]} {_DUEL_ROLLS[bout.duel.step]}"
    elif isinstance(bout, SwayBout):
        who = "actor speaks" if bout.sway.step == sway.ACTOR_ROLL else "target resists"
    else:
        assert isinstance(bout, DebateBout)
        who = _DEBATE_ROLLS[bout.debate.rolling]
    return f"The {who} with {pool}: {Roll(result)}."
