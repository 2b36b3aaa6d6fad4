"""The duel for stakes: the table's own state machine, with prices on how it ends."""

from itertools import product

import numpy as np
from attrs import Factory, define

from ...rules import duel as rules
from ...rules.duel import AGGRESSOR, DEFENDER, Duel, Side, side_of
from ...rules.house import Prices
from ...rules.plans import AMBUSH, ATTACK, LONGEST, action_at, as_shown, every_plan
from ...rules.prices import willpower_worth
from ...rules.views import DUEL, DuelView, plans_for, see_duel
from .bout import CHANCE, OVER, SCALES, Machine, Scales, rescale
from .keyed_dice import aberrant, between, initiative, picked

TURNS = 6
STAKES = (3.0, 6.0, 9.0)
SECRETS = (0.0, 0.0, 0.0, 1.0, 1.0, 2.0)
_PLANS = np.array(list(every_plan().values()))


@define
class DuelBout:
    duel: Duel = Factory(lambda: Duel(Side(), Side(), TURNS))
    is_open: int = 0
    """Nothing is hidden, no bridge can be burned, and the payoff is 1 for winning."""
    matchup: int = 0
    """An open duel's place in its deal set."""
    prices: Prices = Prices()
    scales: Scales = Factory(Scales)
    old_burns: int = 0
    """A bit for each role whose bridge was burned, and paid for, before this duel."""

    def deal_matchup(self, key: int) -> None:
        level = between(key, 0, 3, 7)
        for role in range(2):
            side, salt = side_of(self.duel, role), 20 * role
            side.willpower = between(key, salt + 1, 3, 6)
            side.attack_mega = int(between(key, salt + 2, 1, 8) == 1)
            charisma = between(key, salt + 3, 2, 4)
            side.max_dominance = side.dominance = rules.max_dominance(charisma, side.willpower, 0)
            side.attack_dice = level + between(key, salt + 4, -1, 1) - side.attack_mega
            side.ability = (side.attack_dice + 1) // 2
            side.defense_dice = level + between(key, salt + 5, -1, 2)
            side.soak = between(key, salt + 6, 2, 4)
            side.initiative = between(key, salt + 7, 4, 7)
            side.intelligence = between(key, salt + 8, 2, 4)
            # Whoever picks the fight comes equipped for it.
            if role == AGGRESSOR:
                side.accuracy, side.damage = between(key, 9, 0, 2), between(key, 10, 0, 2)

    def deal_traits(self, role: int, key: int) -> None:
        side = side_of(self.duel, role)
        if self.is_open:
            return
        side.secrets = int(picked(key, 0, SECRETS))
        side.knows_trait = int(between(key, 1, 1, 4) == 1)
        side.plan = as_shown(side.plan)
        if side.secrets and action_at(side.plan, 0) == ATTACK and between(key, 2, 0, 1):
            side.plan += AMBUSH - ATTACK

    def deal_stakes(self, role: int, key: int) -> None:
        side, prices = side_of(self.duel, role), self.prices
        if self.scales.first:
            side.stake *= rescale(self.scales, role, picked(key, 3, SCALES))
            return
        side.stake, side.bridge = STAKES[-1], 0.0
        if not self.is_open:
            side.stake = picked(key, 3, STAKES)
            side.bridge = picked(key, 4, (prices.enemy_bridge, prices.bridge, prices.close_bridge))

    def carry_over(self, last: "DuelBout") -> None:
        """A bridge stays burned, and a secret serves once."""
        for role in range(2):
            side, was = side_of(self.duel, role), side_of(last.duel, role)
            side.burned, side.secrets = was.burned, was.secrets
            self.old_burns |= was.burned << role

    def to_move(self) -> int:
        if self.duel.step == rules.DECLARATION:
            return self.duel.actor
        return OVER if self.duel.step == rules.OVER else CHANCE

    def moment(self) -> int:
        duel = self.duel
        if duel.step == rules.INITIATIVE:
            return 64 * duel.turns_left
        place = side_of(duel, duel.actor).resolved
        return 64 * duel.turns_left + 8 * duel.step + 4 * duel.actor + place

    def roll_due(self) -> int:
        duel = self.duel
        if duel.step == rules.INITIATIVE:
            return initiative(duel.aggressor.initiative - duel.defender.initiative)
        return aberrant(rules.dice_to_roll(duel), rules.mega_to_roll(duel))

    def take_roll(self, result: int) -> None:
        if self.duel.step == rules.INITIATIVE:
            rules.begin_turn(self.duel, result)
        else:
            rules.rolled(self.duel, result)

    def legal_menu(self) -> int:
        side, longest = side_of(self.duel, self.duel.actor), self.duel.most_actions - 1
        return 8 * longest + 4 * int(rules.can_burn(side)) + min(side.secrets, LONGEST)

    def make_move(self, move: int) -> None:
        rules.declare(self.duel, int(_PLANS[move]))

    def see(self, view: DuelView, role: int) -> None:
        see_duel(view, self.duel, role, side_of(self.duel, 1 - role))

    def imagine(self, view: DuelView, menu: int, key: int) -> None:
        duel = self.duel
        me, them = side_of(duel, view.role), side_of(duel, 1 - view.role)
        duel.turns_left = view.turns_left
        rules.begin_turn(duel, 1 - view.role if view.first else view.role)
        duel.actor = view.role

        me.dominance, them.dominance = view.dominance, view.their_dominance
        me.max_dominance, them.max_dominance = view.max_dominance, view.their_max_dominance
        me.prepared, them.prepared = view.prepared, view.their_prepared
        me.burned, them.burned = view.burned, view.their_burned
        me.attack_mega = view.mega
        me.attack_dice = view.dice - 2 * view.mega - view.prepared + view.wounds
        them.attack_dice = view.their_dice - view.their_prepared + view.their_wounds
        me.defense_dice = view.their_dice - view.threat + view.wounds
        them.defense_dice = view.dice - view.reach + view.their_wounds
        # Only the balance of damage and soak is seen, and only that matters.
        me.soak, them.soak = max(0, 1 - view.their_power), max(0, 1 - view.power)
        me.ability, them.ability = max(0, view.power - 1), max(0, view.their_power - 1)
        me.initiative = them.initiative + view.quickness
        me.intelligence = view.prepared + view.room
        them.intelligence = max(view.their_prepared, between(key, 10, 2, 4))

        me.secrets, me.knows_trait, me.willpower = view.secrets, view.can_burn, view.willpower
        me.stake, me.bridge = view.stake, view.bridge
        them.plan = view.their_plan
        self.deal_traits(1 - view.role, key)
        self.deal_stakes(1 - view.role, key)

    def payoff_of(self, role: int) -> float:
        duel, prices = self.duel, self.prices
        if self.is_open:
            return 1.0 if duel.winner == role else 0.0
        side = side_of(duel, role)
        payoff = -prices.dominance * (side.max_dominance - side.dominance)
        if duel.winner == AGGRESSOR:
            payoff += -side.stake if role == DEFENDER else side.stake
        if side.dominance == 0:
            payoff -= prices.defeat
        if side.burned and not self.old_burns >> role & 1:
            before = side.willpower + 1
            payoff -= side.bridge + willpower_worth(before, prices.willpower, prices.last_willpower)
        return payoff


_MENUS = [
    np.isin(DUEL.moves, plans_for(longest + 1, may_burn, secrets))
    for longest, may_burn, secrets in product(range(LONGEST), (False, True), range(LONGEST + 1))
]
MACHINE = Machine(DUEL, DuelBout, np.array(_MENUS))
