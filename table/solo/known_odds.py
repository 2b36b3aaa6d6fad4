"""The player's odds, from what the player knows. True odds would give away hidden traits."""

from functools import lru_cache, partial, reduce
from math import ceil

import numpy as np
from attrs import astuple, evolve

from ...agents import tactics, wants
from ...agents.solver.solution import drain_chances, solve
from ...npcs.graph.cast import F
from ...npcs.graph.states import Sheet
from ...npcs.graph.ties import Impression
from ...npcs.knowledge.outlook import Outlook
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.terms.defense import defense
from ...npcs.terms.pools import across_bridge, attack_pool, duelist, usable
from ...npcs.terms.reaction import standing
from ...rules import chances, prices
from ...rules.acts import VIRTUES
from ...rules.dice import EXALTED, Pool
from ...rules.duel import Duel, Side
from ...rules.equipment import best_of_each_kind
from ...rules.plans import REJECT, parse_plan
from ...rules.ratings import ORDINARY_VIRTUE
from ...rules.sway import Sway
from ..crowds.audience import Speech
from ..scenes.persuade import nets
from .stage import Stage
from .state import mark

PRESUMED_DOTS = 3
PRESUMED_WILLPOWER = 4
PRESUMED_DEFENSE = 6
HITS_BACK = 0.35
"""How often someone is taken to answer a duel with attacks, and not only to hold out."""
FORESEEN = 0.85
"""The part of a contest's chance that is left, after allowing for what is not known."""
ASSENT, ASSENT_AT_A_COST = 0.9, 0.3
"""How often someone is taken to go along with Sway, if it is cheaper than refusing or dearer."""


class Guesswork(Outlook):
    """The player's outlook, with a capable person's ratings in the gaps, and moods as they seem."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.world, stage.player)
        self.felt = stage.sitting.felt
        self._presumed: dict[str, Sheet] = {}

    def get(self, kind: type[F], who: str = "", toward: str = "", key: str = "") -> F | None:
        known: object = super().get(kind, who, toward, key)
        if isinstance(known, Sheet) and who != self.viewer:
            known = self._presumed.get(who) or self._presumed.setdefault(who, self._filled(known))
        elif kind is Impression and who in self.felt:
            least = self.house.reaction.results.get(self.felt[who], 0)
            known = Impression(who, toward, least - standing(self, who, toward).modifier)
        return known if isinstance(known, kind) else None

    def _filled(self, sheet: Sheet) -> Sheet:
        known = sheet.character
        # Nobody comes by Influence without being harder than most.
        dots, will = PRESUMED_DOTS + known.influence // 2, PRESUMED_WILLPOWER + known.influence
        presumed = evolve(
            known,
            attributes=dict.fromkeys(("charisma", "manipulation"), dots) | known.attributes,
            virtues=dict.fromkeys(VIRTUES, PRESUMED_DOTS) | known.virtues,
            willpower=known.willpower if self.learned(sheet.who).willpower else will,
        )
        return evolve(sheet, character=presumed)


class Hunches:
    """The chances of each way, for the player against one person, as things stand now."""

    def __init__(self, stage: Stage, target: str) -> None:
        self.stage, self.player, self.target = stage, stage.player, target
        self.known = Guesswork(stage)

    def is_guess(self, way: str, goal: Goal) -> bool:
        """Some rating that this way depends on has been presumed."""
        learned = self.known.learned(self.target)
        if way == "debate":
            resists = defense(self.known, self.target, goal)
            has_virtues = resists.virtues and set(resists.virtues) <= set(learned.virtues)
            return not (has_virtues and (resists.tier == 1 or learned.willpower))
        if way == "duel":
            has_soak = "manipulation" in learned.attributes
            return not (has_soak and learned.willpower and self._has_seen_an_answer())
        return not learned.willpower

    def _has_seen_an_answer(self) -> bool:
        seen = self.known.learned(self.target).abilities
        return any(pair.ability in seen for pair in tactics.COMEBACK_PAIRS)

    def assent(self, deed: Deed) -> float:
        """That they will not spend Willpower to refuse."""
        known, target = self.known, self.target
        price = wants.price_of_giving_in(known, target, Goal.task(deed))
        has_refused = self.stage.is_set(mark("refused", target, deed))
        is_dear = has_refused or price > wants.willpower_worth(known, target)
        return ASSENT_AT_A_COST if is_dear else ASSENT

    def sway(self, attempt: Sway) -> float:
        return chances.at_least(nets(attempt), 1)

    def debate(self, goal: Goal) -> float:
        """That a plain person would Capitulate before being free to break off."""
        known, player, target = self.known, self.player, self.target
        pair = tactics.best_pairs(known.sheet(player), tactics.DEBATE_PAIRS, mega_counts=False)[0]
        lever = max(tactics.framings(known, player, target, goal).values())
        resists = Pool(defense(known, target, goal).dice - lever, die=EXALTED)
        pool = attack_pool(known, player, pair, self.stage.dice)
        once = chances.net(pool, resists, across_bridge(known, player, target))
        attacks = min(known.house.debate_turns, known.house.break_off_turn)
        needed = ceil(_plain_rate(self.stage) * wants.price_of_giving_in(known, target, goal))
        return _unsure(chances.at_least(reduce(np.convolve, [once] * attacks), needed))

    def duel(self) -> float:
        """Against someone who holds out or hits back, opening with an Ambush if there is one."""
        ours, theirs = self._side(self.player, self.target), self._side(self.target, self.player)
        ours.attack_dice += self.stage.dice
        sheet = self.known.sheet(self.target)
        theirs.defense_dice = tactics.presumed_dice(sheet, tactics.COMEBACK_PAIRS)
        if not self._has_seen_an_answer():
            theirs.defense_dice = PRESUMED_DEFENSE
        theirs.attack_dice = max(theirs.attack_dice, PRESUMED_DEFENSE)
        theirs.ability = max(theirs.ability, PRESUMED_DOTS)
        against = partial(_duel_chance, astuple(ours), astuple(theirs), self.known.house.duel_turns)
        holding, hitting = against(REJECT), against(parse_plan("attack+attack"))
        return _unsure(holding - HITS_BACK * max(0, holding - hitting))

    def _side(self, who: str, foe: str) -> Side:
        pair = tactics.best_pairs(self.known.sheet(who), tactics.SOCIAL_PAIRS)[0]
        return duelist(self.known, who, foe, pair, best_of_each_kind(usable(self.known, who, foe)))


def _unsure(chance: float) -> float:
    return chance * FORESEEN


@lru_cache(maxsize=4096)
def _duel_chance(
    ours: tuple[int, ...], theirs: tuple[int, ...], turns: int, their_plan: int
) -> float:
    duel = Duel(Side(*ours), Side(*theirs), turns)
    solution = solve(duel, (None, their_plan))
    if not duel.aggressor.secrets:
        return solution.win_chance(duel)
    spent, target = evolve(duel.aggressor, prepared=0), duel.defender
    return sum(
        float(chance)
        * solution.win_chance(
            Duel(spent, evolve(target, dominance=target.dominance - drained), turns - 1)
        )
        for drained, chance in enumerate(drain_chances(duel.aggressor, target))
    )


def crowd_chance(stage: Stage, speech: Speech) -> float:
    """That an ordinary listener would be won, if any appeal is one that such a listener feels."""
    known, voice = stage.known, speech.speaker
    resists = Pool(PRESUMED_DOTS - bool(voice.frame) * ORDINARY_VIRTUE, die=EXALTED)
    once, rounds = chances.net(voice.pool(known), resists), speech.length(known)
    heckled = chances.mean(chances.net(Pool(tactics.PRESUMED_DICE + 1, die=EXALTED), resists))
    deed = speech.goal.deed
    price = prices.giving_in_price(deed.circle, 0, deed.danger) if deed else 1
    needed = _plain_rate(stage) * price + rounds * heckled * bool(speech.heckler)
    return _unsure(chances.at_least(reduce(np.convolve, [once] * rounds), ceil(needed)))


def _plain_rate(stage: Stage) -> float:
    return stage.table.roster["sensible"].numbers["give_in"]
