"""Working on someone with Sway, attempt by attempt, until they are asked or time runs out."""

import numpy as np
from attrs import define, evolve

from ...agents import tactics, wants
from ...agents.personality.rules import Decision
from ...npcs.graph.cast import Cast
from ...npcs.graph.ties import Conversation, Rapport
from ...npcs.knowledge.outlook import Outlook
from ...npcs.sheets.deed import Deed
from ...npcs.terms.judging import is_serious, judge
from ...npcs.terms.pools import usable
from ...npcs.terms.sway import Attempt, failures, intimate_is_open, terms
from ...rules import chances
from ...rules.ratings import Pair
from ...rules.sway import DAY_MINUTES, intimate_threshold
from ...rules.time import duration
from ...rules.views import SWAY, SWAY_MINUTES, SwayView
from ..engine.rolling import choose_pair
from ..engine.steps import Option, Outcome, Scene
from ..engine.table import Table, choose
from .meeting import meet
from .sway import DONE, SHORT, attempt_sway, demand, is_shut_out, paid_from

LABELS = {"linger": "Take your time", "chat": "Talk a while", "hurry": "Be quick"}


def planned_attempt(
    cast: Cast,
    actor: str,
    target: str,
    deed: Deed,
    pair: Pair,
    minutes: float,
    dice: int = 0,
    serious: bool = False,
) -> Attempt:
    """The attempt that best leads to a deed. A serious one is not named until they are close."""
    serious = serious or is_serious(deed, judge(cast, target, deed.acts))
    intimate = serious and intimate_is_open(cast, actor, target)
    attempt = Attempt(
        pair,
        minutes,
        intimate,
        demand=(deed,) if intimate or not serious else (),
        items=tuple(item.name for item in usable(cast, actor, target) if item.accuracy),
        dice=dice,
        against_influence=True,
    )
    if not cast.sheet(actor).mega.get(pair.attribute):
        return attempt
    met = terms(cast, actor, target, attempt)
    traded = tactics.mega_to_trade(met.pool, met.resistance, met.difficulty)
    return evolve(attempt, mega_traded=traded)


def chance_of_sway(cast: Cast, actor: str, target: str, attempt: Attempt, needed: int = 1) -> float:
    met = terms(cast, actor, target, attempt)
    return chances.at_least(chances.net(met.pool, met.resistance, met.difficulty), needed)


def prospect(
    cast: Cast, actor: str, target: str, deed: Deed, pair: Pair, minutes: float, dice: int = 0
) -> float:
    """A rough chance of gaining enough Sway to ask for a deed, in two attempts."""
    if paid_from(cast, actor, target, deed):
        return 1
    each = max(1, min(minutes / 2, SWAY_MINUTES["linger"]))
    attempt = planned_attempt(cast, actor, target, deed, pair, each, dice)
    needed = 1
    if not attempt.demand:
        earned = cast.of(Rapport, actor, target).earned
        needed += max(1, intimate_threshold(cast.sheet(target).willpower) - earned)
    met = terms(cast, actor, target, attempt)
    once = chances.net(met.pool, met.resistance, met.difficulty)
    return chances.at_least(np.convolve(once, once), needed)


def persuade(
    table: Table, actor: str, target: str, deed: Deed, minutes: float = DAY_MINUTES, dice: int = 0
) -> Scene[Outcome]:
    yield from meet(table, actor, target)
    known = table.world.seen_by(actor)
    decoys = [each for each in wants.wants_of(known, actor, target)[::-1] if each.act != deed.act]
    suit = _Suit(table, known, deed, dice, minutes, decoys)
    ending = ""
    while not ending:
        ending = yield from suit.take_turn(actor, target)
    return Outcome(ending == DONE, "sway", ending, minutes - suit.minutes_left)


@define
class _Suit:
    """One actor's pursuit of one deed."""

    table: Table
    known: Outlook
    deed: Deed
    dice: int
    minutes_left: float
    decoys: list[Deed]
    found_serious: bool = False
    fell_short_with: Rapport | None = None

    def take_turn(self, actor: str, target: str) -> Scene[str]:
        """How it has ended, or nothing if it goes on."""
        table, known = self.table, self.known
        held = known.of(Rapport, actor, target)
        decoy = next((each for each in self.decoys if _can_ask(known, actor, target, each)), None)
        options, view = self._situation(actor, target, decoy)
        advice = table.advise(actor, SWAY, view, [option.key for option in options])
        question = f"You hold {held.casual} Casual and {held.intimate} Intimate Sway over {target}."
        decision = yield from choose(actor, "sway", question, options, advice, target)
        if decision.move == "leave":
            table.tell("leave", actor, target, f"{actor} lets it go.", decision=decision)
            return "left"
        if decoy and decision.move == "decoy":
            self.decoys.remove(decoy)
            yield from demand(table, actor, target, decoy)
        elif decision.move == "ask":
            if (answer := (yield from demand(table, actor, target, self.deed))) != SHORT:
                return answer
            # The answer said what it would take.
            self.found_serious = is_serious(self.deed, judge(table.world, target, self.deed.acts))
            self.fell_short_with = held
        else:
            yield from self._talk(actor, target, decision)
        return ""

    def _attempt(self, actor: str, target: str, pair: Pair, move: str) -> Attempt:
        has_all_day = move == "linger" and self.minutes_left >= 2 * DAY_MINUTES
        minutes = DAY_MINUTES if has_all_day else SWAY_MINUTES[move]
        return planned_attempt(
            self.known, actor, target, self.deed, pair, minutes, self.dice, self.found_serious
        )

    def _situation(
        self, actor: str, target: str, decoy: Deed | None
    ) -> tuple[list[Option], SwayView]:
        known, favors = self.known, self.table.personality(actor).favors
        talk, held = known.of(Conversation, actor, target), known.of(Rapport, actor, target)
        failed = failures(known, actor, target)
        pair = tactics.best_pairs(known.sheet(actor), tactics.SOCIAL_PAIRS, favors, failed)[0]
        options = []
        if held != self.fell_short_with and _can_ask(known, actor, target, self.deed):
            options.append(Option("ask", f"Ask {target} to {self.deed}"))
        for move, label in LABELS.items():
            attempt = self._attempt(actor, target, pair, move)
            if attempt.minutes <= self.minutes_left:
                chance = chance_of_sway(known, actor, target, attempt)
                hint = f"{duration(attempt.minutes)}; {chance:.0%} as far as you know"
                options.append(Option(move, label, hint))
        if decoy:
            options.append(Option("decoy", f"First ask them to {decoy}", "to wear them down"))
        options.append(Option("leave", "Let it go"))
        met = terms(known, actor, target, attempt)
        return options, SwayView(
            minutes_left=int(self.minutes_left),
            sway=held.casual + held.intimate,
            failures=len(talk.failures),
            refusals=len(talk.refused),
            acts_left=1 + len(self.decoys),
            dice=met.pool.dice + 2 * met.pool.mega,
            defense=met.resistance.dice,
            stake=wants.stake(known, actor, self.deed),
            willpower=known.willpower(actor),
            willpower_worth=wants.willpower_worth(known, actor),
        )

    def _talk(self, actor: str, target: str, decision: Decision) -> Scene[None]:
        table, failed = self.table, failures(self.known, actor, target)
        pair = yield from choose_pair(
            table, actor, target, "How?", tactics.SOCIAL_PAIRS, aberrant=True, failed=failed
        )
        attempt = self._attempt(actor, target, pair, decision.move)
        text = f"{actor} works on {target} with {pair.title}."
        table.tell("move", actor, target, text, outcome=decision.move, decision=decision)
        yield from attempt_sway(table, actor, target, attempt)
        self.minutes_left -= attempt.minutes


def _can_ask(cast: Cast, actor: str, target: str, deed: Deed) -> bool:
    return bool(paid_from(cast, actor, target, deed)) and not is_shut_out(cast, actor, target, deed)
