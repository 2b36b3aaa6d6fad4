"""Who could do a deed for an aim."""

from itertools import islice

from ...npcs.graph.aims import Aim
from ...npcs.graph.ties import Possession, Trait
from ...npcs.sheets.deed import StockDeed
from ...npcs.sheets.effects import DOER
from ...npcs.terms.conditions import Roles, solutions
from ...rules.acts import HOSTILE_VERBS, Act
from .means import Means
from .planner import Planner

MOST_DOERS = 3
GREAT = 3
"""Dots of Influence."""
BOLD = 3
"""The Valor of one who is thought of first, when it comes to blows."""
POSITIONS = ("can", "holds", "appoints", "keeps", "leads", "employs", "owes", "has")
"""A condition of these kinds says who could be the doer."""


class Hands:
    def __init__(self, mind: Planner, aim: Aim) -> None:
        self.mind, self.aim, self.me, self.world = mind, aim, mind.me, mind.town.world
        self.faction = aim.who if aim.who != mind.me else ""
        self._doers: dict[tuple[Act, int], list[str]] = {}

    def holders(self, item: str) -> list[str]:
        known = [each.who for each in self.mind.known.every(Possession) if each.item == item]
        return [self.me] if item in self.mind.sheet.items else known

    def able(self, means: Means, act: Act, roles: Roles, depth: int) -> list[str]:
        aim, known = self.aim, self.mind.known
        if fixed := roles.get(DOER) or (aim.of if not depth else ""):
            # What costs its doer alone, such as resigning, is got only with a hold on them.
            is_ruinous = act.verb == "do" and fixed not in (self.me, aim.of)
            is_able = known.is_character(fixed) and not (
                is_ruinous and not self.mind.secrets_of(fixed)
            )
            return [fixed] if is_able else []
        for clause in means.stock.when:
            if (
                DOER in (clause.who, clause.name)
                and clause.test in POSITIONS
                and not clause.measure
            ):
                if clause.test == "has":
                    found = self.holders(roles[clause.name]) if clause.name in roles else [self.me]
                elif clause.test == "appoints":
                    found = self.mind.town.appointers
                elif clause.test == "leads":
                    found = self.mind.own_leaders
                else:
                    ways = solutions(known, [clause], self.me, roles)
                    found = [each[DOER] for each in islice(ways, MOST_DOERS)]
                return [
                    n for n in dict.fromkeys(found) if n != act.node and self.world.is_free_npc(n)
                ]
        return self.doers(act, means.stock)[:MOST_DOERS]

    def _would_use_force(self, name: str, stock: StockDeed) -> bool:
        """The timid are no bullies, and the great strike nobody with their own hands."""
        known = self.mind.known
        is_above_it = "violent" in stock.tags and known.influence(name) >= GREAT
        return not is_above_it and known.sheet(name).virtue("valor") > 1

    def doers(self, act: Act, stock: StockDeed | None) -> list[str]:
        """Itself, its underlings and those who might oblige it, the likeliest first."""
        if (key := (act, stock.danger if stock else 0)) not in self._doers:
            self._doers[key] = self._ranked(*key)
        if stock and "lawful" not in stock.tags and {"coercive", "violent"} & {*stock.tags}:
            able = [name for name in self._doers[key] if self._would_use_force(name, stock)]
            if "violent" in stock.tags:
                able.sort(key=lambda name: self.mind.known.sheet(name).virtue("valor") < BOLD)
            return able
        return self._doers[key]

    def _ranked(self, act: Act, danger: int) -> list[str]:
        mind = self.mind
        # The great do not run risks, and a kindness is one's own to do.
        alone = mind.tastes["alone"] / (1 + 0.1 * danger * mind.known.influence(self.me))
        rated = {self.me: alone * (4 if act.verb == "help" and danger < 2 else 1)}
        rated |= {name: mind.tastes["ask"] * warmth for name, warmth in mind.helpers.items()}
        if danger > 1 and act.verb in HOSTILE_VERBS:
            # Dirty work is not asked of one's betters.
            rank = max(1, mind.known.influence(self.me))
            people = filter(self.world.is_free_npc, rated)
            rated = {n: rated[n] for n in people if mind.known.influence(n) <= rank}
        rated |= dict.fromkeys(mind.underlings(self.faction), mind.tastes["order"])
        rated.pop(act.node, None)
        if danger and self.world.get(Trait, self.me, act.node, "failing valor"):
            rated.pop(self.me, None)  # It fears them.
        rated = {name: fit * mind.whim(name) for name, fit in rated.items() if fit}
        return sorted(filter(self.world.is_free_npc, rated), key=lambda name: -rated[name])
