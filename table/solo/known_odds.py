"""The player's odds, from what the player knows. True odds would give away hidden traits."""

from functools import lru_cache, reduce
from itertools import product
from math import ceil
from typing import Any, Self, cast

import numpy as np
from attrs import astuple, evolve

from ...agents import tactics, wants
from ...agents.debate_terms import Arguer, set_against
from ...agents.solver.solution import drain_chances, solve
from ...npcs.graph.cast import F
from ...npcs.graph.states import Sheet
from ...npcs.graph.ties import Impression
from ...npcs.knowledge.outlook import Outlook
from ...npcs.sheets.character import Paradigm
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.terms.debate import debater_alone
from ...npcs.terms.defense import defense
from ...npcs.terms.judging import judge, judged_as
from ...npcs.terms.pools import armed, duelist, usable
from ...npcs.terms.reaction import standing
from ...npcs.terms.sway import can_ask
from ...npcs.world import World
from ...rules import chances, prices, sway
from ...rules.acts import VIRTUES, Act
from ...rules.debate import OTHER, Debate, Debater
from ...rules.dice import EXALTED, Pool
from ...rules.duel import Duel, Side
from ...rules.equipment import best_of_each_kind
from ...rules.plans import REJECT, parse_plan
from ...rules.ratings import ORDINARY_VIRTUE, Pair
from ...rules.views import DEBATE, DebateView, see_debate
from ..crowds.audience import Speech
from ..odds.rolls import net_chances, rolls_ahead
from ..scenes.persuade import planned, pools
from ..scenes.sway import best_pair
from .stage import Stage

Odds = dict[str, Any]
"""An `Intention`'s `chance`, and whether it `is_guess`."""
PRESUMED_DOTS = 3
PRESUMED_WILLPOWER = 4
PRESUMED_DEFENSE = 6
TEMPERS = ("kindly", "charmer", "sensible", "hothead")
"""Nobody's personality is ever shown, so it is taken to be any of these."""
BOUND = 0.7
"""How often a loyalty is taken to be part of a Paradigm, until the Paradigm is known."""
STIFFER = ((0, 0.65), (2, 0.35))
"""Extra dice that someone may have against an argument, until their Virtues are known."""
HITS_BACK, ENEMY_HITS_BACK = 0.35, 0.7
"""How often someone is taken to answer a duel with attacks, and not only to hold out."""
WEAKER = 2
STRONGER = {"attack_dice": 2, "ability": 1, "soak": 1, "dominance": 1, "max_dominance": 1}
"""Dice off the answers of a duelist who is not known, or more to its ratings, half of the time."""
DECIDING_ROLLS = 6
"""About how many the player makes in a duel."""
FORESEEN = 0.95
"""The part of a contest's chance that is left, after allowing for what is not known."""
ASSENT, ASSENT_AT_A_COST = 0.95, 0.3
"""How often someone is taken to go along with Sway, if it is cheaper than refusing or dearer."""


class Guesswork(Outlook):
    """The player's outlook, with a capable person's ratings in the gaps, and moods as they seem."""

    def __init__(self, stage: Stage, forbidden: tuple[Act, ...] = ()) -> None:
        super().__init__(stage.world, stage.player)
        self.felt, self.forbidden = stage.sitting.felt, forbidden
        self._eyes = (stage.player, "presuming", forbidden)
        self._presumed: dict[str, Sheet] = {}

    def seen_by(self, viewer: str) -> Self:
        """It stands in for the world, where a scene's terms are worked out."""
        return self

    def get(self, kind: type[F], who: str = "", toward: str = "", key: str = "") -> F | None:
        known: object = super().get(kind, who, toward, key)
        if isinstance(known, Sheet) and who != self.viewer:
            known = self._presumed.get(who) or self._presumed.setdefault(who, self._filled(known))
        elif kind is Impression and who in self.felt:
            least = self.house.reaction.results.get(self.felt[who], 0)
            d20 = least - standing(self, who, toward).modifier
            known = Impression(who, toward, d20, has_cause=True)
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
            paradigm=Paradigm("presumed", self.forbidden) if self.forbidden else known.paradigm,
        )
        return evolve(sheet, character=presumed)


class KnownOdds:
    """The chance of each way to one goal, from the terms that its scene would open with."""

    def __init__(self, stage: Stage, target: str, goal: Goal) -> None:
        self.stage, self.player, self.target, self.goal = stage, stage.player, target, goal
        self.known = known = Guesswork(stage)
        self.learned = known.learned(target)
        disloyal = tuple(
            act
            for act in judged_as(known, target, goal)
            if any(t.key == "intimacy conviction" for t in judge(known, target, (act,)).against)
        )
        may_be_bound = disloyal and known.sheet(target).paradigm == Paradigm()
        self.bound = Guesswork(stage, disloyal) if may_be_bound else None
        """As they would be, if their Paradigm forbade it. Then only a debate could move them."""
        self.free = 1 - BOUND if self.bound else 1

    def demand(self, deed: Deed, heard: float = 1) -> Odds:
        """That they will not spend Willpower to refuse, which is never known."""
        known, target = self.known, self.target
        price = wants.price_of_giving_in(known, target, self.goal)
        has_refused = self.stage.is_marked("refused", target, deed)
        is_dear = has_refused or price > wants.willpower_worth(known, target)
        assent = ASSENT_AT_A_COST if is_dear else ASSENT
        return {"chance": heard * self.free * assent, "is_guess": True}

    def sway(self, deed: Deed, minutes: float) -> Odds:
        """Nothing, if they are not yet close enough to be asked."""
        stage, known, player, target = self.stage, self.known, self.player, self.target
        pair = best_pair(stage.table, player, target)
        if not (attempt := planned(known, player, target, deed, pair, minutes, stage.dice)).named:
            return {}
        ours, theirs = pools(attempt)
        nets = net_chances(known, player, ours, target, theirs, sway.difficulty(attempt))
        heard = can_ask(known, player, target, deed) or chances.at_least(nets, 1)
        return self.demand(deed, heard) | {"is_guess": not self.learned.willpower}

    def debate(self) -> Odds:
        resists = defense(self.known, self.target, self.goal)
        has_virtues = resists.virtues and set(resists.virtues) <= set(self.learned.virtues)
        is_known = has_virtues and (resists.tier == 1 or self.learned.willpower) and not self.bound
        spread = ((0, 1.0),) if is_known else STIFFER
        chance = self.free * self._argued(self.known, spread)
        chance += BOUND * self._argued(self.bound, spread) if self.bound else 0
        return {"chance": FORESEEN * chance, "is_guess": not is_known}

    def _argued(self, known: Guesswork, spread: tuple[tuple[int, float], ...]) -> float:
        """That they would Capitulate before the end, or before their temper has them break off."""
        me, them, house = debater_alone(known, self.player), Debater(), known.house
        arguer = Arguer(self.player, self.target, self.goal, self.stage.dice)
        pair = self._pair(self.player, tactics.DEBATE_PAIRS, aberrant=False)
        set_against(cast(World, known), arguer, me, them, pair)
        found, view = [], DebateView()
        presumed = them.defense
        rolls = rolls_ahead(known, self.player, Pool(me.dice, die=EXALTED), house.debate_turns)
        for name, (extra, part) in product(TEMPERS, spread):
            temper, me.taken_off = self.stage.table.roster[name], me.lever
            them.defense = presumed + extra
            see_debate(view, Debate(me, them, prices=house.prices), OTHER)
            leaves = temper.decide(DEBATE, view, ("argue", "leave")).move == "leave"
            turns = min(house.debate_turns, house.break_off_turn) if leaves else house.debate_turns
            # One who varies the appeal keeps its wear to about that of a first repeat.
            fresh, worn = (
                chances.successes(Pool(dice, die=EXALTED))
                for dice in (view.dice, view.dice + min(house.appeal_wear, house.most_wear))
            )
            answers = zip(rolls[:turns], (fresh, *[worn] * turns), strict=False)
            attacks = [_net(roll.tobytes(), to.tobytes(), me.difficulty) for roll, to in answers]
            pile = reduce(np.convolve, attacks, np.ones(1))
            needed = ceil(temper.numbers["give_in"] * them.price) - me.obligations
            found.append(part * chances.at_least(pile, max(1, needed)))
        return sum(found) / len(TEMPERS)

    def duel(self) -> Odds:
        """Against someone who holds out or hits back, opening with an Ambush if there is one."""
        ours = self._side(self.player, self.target, self.stage.dice)
        theirs = self._side(self.target, self.player)
        house, learned = self.known.house, self.learned
        has_answered = any(pair.ability in learned.abilities for pair in tactics.COMEBACK_PAIRS)
        if not has_answered:
            theirs.defense_dice = PRESUMED_DEFENSE
        influence = self.known.sheet(self.target).influence
        theirs.attack_dice = max(theirs.attack_dice, PRESUMED_DEFENSE + influence)
        theirs.ability = max(theirs.ability, PRESUMED_DOTS + influence)
        is_known = has_answered and "manipulation" in learned.attributes and learned.willpower
        # Those who only hold out tend to be the weaker sort, and those who hit back the stronger.
        weaker = evolve(theirs, defense_dice=theirs.defense_dice - WEAKER * (not has_answered))
        more = {} if is_known else {key: getattr(theirs, key) + n for key, n in STRONGER.items()}
        attack = parse_plan("attack+attack" if house.most_actions > 1 else "attack")

        def against(plan: int, *foes: Side) -> float:
            terms = house.duel_turns, house.most_actions, plan
            each = product(self._hesitant(ours), foes)
            found = (part * _duel_chance(astuple(a), astuple(b), *terms) for (a, part), b in each)
            return sum(found) / len(foes)

        holding = against(REJECT, theirs, weaker)
        hitting = against(attack, theirs, evolve(theirs, **more))
        is_enemy = self.known.regard(self.target, self.stage.face) < 0
        hits_back = ENEMY_HITS_BACK if is_enemy else HITS_BACK
        chance = self.free * FORESEEN * (holding - hits_back * max(0, holding - hitting))
        return {"chance": chance, "is_guess": not is_known or bool(self.bound)}

    def _hesitant(self, ours: Side) -> list[tuple[Side, float]]:
        """The solver knows no Hesitation, so what it takes from the first rolls comes off the dice.

        Part of a die is a share of the chance.
        """
        pool = Pool(max(1, ours.attack_dice))
        usual = chances.mean(chances.successes(pool))
        rolls = rolls_ahead(self.known, self.player, pool, DECIDING_ROLLS)
        kept = sum(map(chances.mean, rolls)) / (usual * DECIDING_ROLLS)
        whole, part = divmod(round(ours.attack_dice * kept, 2), 1)
        shares = (int(whole), 1 - part), (int(whole) + 1, part)
        return [(evolve(ours, attack_dice=dice), share) for dice, share in shares if share]

    def _side(self, who: str, foe: str, dice: int = 0) -> Side:
        attack = self._pair(who, tactics.SOCIAL_PAIRS)
        gear = best_of_each_kind(usable(self.known, who, foe))
        side = duelist(self.known, who, foe, attack, gear)
        return armed(side, self.known, who, attack, self._pair(who, tactics.COMEBACK_PAIRS), dice)

    def _pair(self, who: str, pairs: tuple[Pair, ...], aberrant: bool = True) -> Pair:
        sheet = self.known.sheet(who)
        favors = self.stage.table.roster[sheet.personality].favors
        return tactics.best_pairs(sheet, pairs, favors, (), aberrant)[0]


@lru_cache(maxsize=4096)
def _net(ours: bytes, theirs: bytes, difficulty: int) -> chances.Chances:
    """Every menu asks this of the same few rolls, and an array is no key."""
    return chances.net_of(np.frombuffer(ours), np.frombuffer(theirs), difficulty)


@lru_cache(maxsize=4096)
def _duel_chance(
    ours: tuple[int, ...], theirs: tuple[int, ...], turns: int, actions: int, their_plan: int
) -> float:
    duel = Duel(Side(*ours), Side(*theirs), turns, actions)
    solution = solve(duel, (None, their_plan))
    if not duel.aggressor.secrets:
        return solution.win_chance(duel)
    spent, target = evolve(duel.aggressor, prepared=0), duel.defender
    return sum(
        float(chance)
        * solution.win_chance(
            Duel(spent, evolve(target, dominance=target.dominance - drained), turns - 1, actions)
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
    rate = stage.table.roster["sensible"].numbers["give_in"]
    needed = rate * price + rounds * heckled * bool(speech.heckler)
    return FORESEEN * chances.at_least(reduce(np.convolve, [once] * rounds), ceil(needed))
