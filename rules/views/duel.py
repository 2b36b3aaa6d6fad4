"""What a duelist is shown."""

from attrs import define

from ..dice import penalized
from ..duel import Duel, Side, can_burn, damage_pool, side_of, wound_penalty
from ..plans import ATTACK, BURN, DEFEND, LONGEST, REJECT, as_shown, count_of, every_plan
from .features import BROKEN, BULLYING, FEAR, REGARD, TRUST, feature, see_footing


@define
class DuelView:
    role: int = feature(
        "aggressor or defender", is_open=True, words={"aggressor": 0, "defender": 1}
    )
    turns_left: int = feature("turns to go, this one included", is_open=True)
    first: int = feature("declaring first, and so resolving last", is_open=True)
    their_plan: int = feature(
        "what they declared, or none", is_open=True, words={"none": 0, **every_plan()}
    )
    their_attacks: int = feature("attacks that they declared", is_open=True)
    their_defends: int = feature("attacks that their plan can answer", is_open=True)
    dominance: int = feature("own Dominance", is_open=True)
    their_dominance: int = feature("their Dominance", is_open=True)
    max_dominance: int = feature("own Dominance when unhurt", is_open=True)
    their_max_dominance: int = feature("theirs when unhurt", is_open=True)
    wounds: int = feature("own dice lost to low Dominance", is_open=True)
    their_wounds: int = feature("their dice lost to low Dominance", is_open=True)
    prepared: int = feature("own prepared dice", is_open=True)
    their_prepared: int = feature("their prepared dice", is_open=True)
    burned: int = feature("own bridge is burned", is_open=True)
    their_burned: int = feature("their bridge is burned", is_open=True)
    dice: int = feature("own dice for a lone attack, a Mega die counting as two")
    their_dice: int = feature("the same for them, as far as is known")
    edge: int = feature("dice less their_dice")
    reach: int = feature("dice less their dice to answer with, as far as is known")
    threat: int = feature("their_dice less own dice to answer with")
    power: int = feature("dice that own hits add to damage, less their soak")
    their_power: int = feature("the same for them, as far as is known")
    mega: int = feature("own Mega dice for an attack, which no penalty takes")
    room: int = feature("dice that may still be prepared")
    quickness: int = feature("own initiative less theirs, as far as is known")
    secrets: int = feature("secrets and private Failings left to Ambush with")
    can_burn: int = feature("Burn Bridges is allowed")
    willpower: int = feature("own Willpower left")
    stake: float = feature("what winning the goal is worth")
    bridge: float = feature("what burning this bridge would cost")
    regard: int = feature(REGARD)
    trust: int = feature(TRUST)
    fear: int = feature(FEAR)
    bullying: int = feature(BULLYING)
    broken: int = feature(BROKEN)


def attack_strength(side: Side) -> int:
    wounds = wound_penalty(side.dominance, side.max_dominance)
    return max(0, side.attack_dice + side.accuracy + side.prepared - wounds) + 2 * side.attack_mega


def defense_strength(side: Side) -> int:
    wounds = wound_penalty(side.dominance, side.max_dominance)
    return penalized(side.defense_dice, wounds) + 2 * side.defense_mega


def _power(attacker: Side, target: Side) -> int:
    # A net as large as the soak keeps clear of the one die that every hit rolls.
    return damage_pool(attacker, target, target.soak) - target.soak


def see_duel(view: DuelView, duel: Duel, role: int, them: Side) -> None:
    """`them` is the other side as this one knows it."""
    me = side_of(duel, role)
    # Worked out before the view is written to, so that compiled code can share the common parts.
    shown = as_shown(them.plan)
    wounds = wound_penalty(me.dominance, me.max_dominance)
    their_wounds = wound_penalty(them.dominance, them.max_dominance)
    dice, their_dice = attack_strength(me), attack_strength(them)
    defense, their_defense = defense_strength(me), defense_strength(them)

    view.role = role
    view.turns_left = duel.turns_left
    view.first = int(role != duel.faster)
    view.their_plan = shown
    view.their_attacks = count_of(shown, ATTACK) + count_of(shown, BURN)
    view.their_defends = LONGEST if shown == REJECT else count_of(shown, DEFEND)
    view.dominance = me.dominance
    view.their_dominance = them.dominance
    view.max_dominance = me.max_dominance
    view.their_max_dominance = them.max_dominance
    view.wounds = wounds
    view.their_wounds = their_wounds
    view.prepared = me.prepared
    view.their_prepared = them.prepared
    view.burned = me.burned
    view.their_burned = them.burned
    view.dice = dice
    view.their_dice = their_dice
    view.edge = dice - their_dice
    view.reach = dice - their_defense
    view.threat = their_dice - defense
    view.power = _power(me, them)
    view.their_power = _power(them, me)
    view.mega = me.attack_mega
    view.room = me.intelligence - me.prepared
    view.quickness = me.initiative - them.initiative
    view.secrets = me.secrets
    view.can_burn = int(can_burn(me))
    view.willpower = me.willpower
    view.stake = me.stake
    view.bridge = me.bridge
    see_footing(view, duel.their_footing if role else duel.footing)
