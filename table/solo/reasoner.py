"""A bot that weighs the clues in its notebook, tests the doubtful ones, and only then guesses."""

from math import prod

from attrs import evolve

from ..engine.steps import Choice
from .bots import Explorer
from .menu import Clue, Intention, Objective, Puzzle, Situation

SEEN, HEARSAY, ALIBI = 0.02, 0.15, 0.7
"""What is left of an answer's weight when it is ruled out by something seen or tested, by
someone's word, and by the word of whoever it clears."""
CAUGHT = 2
"""An answer that someone lied to rule out is this much likelier."""
SURE, SURE_SOON = 0.75, 0.9
"""What it takes to act on an answer, and to do so before everyone has been heard."""
PRESSED_FOR_TIME = 150
"""With this many minutes left, the likeliest answer has to do."""
FORCE = ("duel", "threaten")
FAIR = 0.4
DEAR = 2
"""A trade that takes this much Willpower is no better than a fair chance."""
RISK = 0.7
"""What a lie, a threat or a promise that is sure to work is worth, beside what it may cost."""


def beliefs(puzzle: Puzzle) -> dict[str, float]:
    """The chance of each answer that is left."""
    weights = {
        answer: prod(_weight(clue, puzzle) for clue in puzzle.clues if answer in clue.rules_out)
        for answer in puzzle.left
    }
    return {answer: weight / sum(weights.values()) for answer, weight in weights.items()}


def _weight(clue: Clue, puzzle: Puzzle) -> float:
    if clue.is_caught:
        return CAUGHT
    if clue.is_tested or not clue.teller:
        return SEEN
    return ALIBI if clue.teller in (puzzle.answers[each] for each in clue.rules_out) else HEARSAY


class Reasoner(Explorer):
    """It knows nothing of any scenario but what the notebook says that each clue would mean."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.backed: set[str] = set()
        self.doubts: list[Clue] = []
        self.checking = ""
        self.has_met_all = self.is_stumped = False

    def intend(self, situation: Situation) -> str:
        self._weigh(situation)
        goals = {aim.act for aim in situation.aims if aim.is_objective}
        ways = (
            each
            for each in situation.intentions
            if each.supposes in ("", *self.backed) and (each.act in goals or _is_prudent(each))
        )
        aims = (a for a in situation.aims if not a.supposes or self.backed & {*a.supposes})
        narrowed = evolve(situation, intentions=tuple(map(_wary, ways)), aims=tuple(aims))
        return super().intend(narrowed) or self.intend(situation)

    def choose(self, choice: Choice) -> str:
        if choice.topic == "more" and self.checking:
            return next((o.key for o in choice.options if self.checking in o.label), "back")
        if choice.topic == "insight" and self.doubts:
            words = [clue.text.rstrip(".") for clue in self.doubts]
            tests = (o.key for o in choice.options if any(each in o.label for each in words))
            return next(tests, choice.advice.move)
        return choice.advice.move

    def _weigh(self, situation: Situation) -> None:
        must_guess = self.is_stumped or (situation.status.minutes_left or 0) <= PRESSED_FOR_TIME
        self.backed, self.doubts, self.checking = set(), [], ""
        calls = (each for each in situation.intentions if each.kind in ("talk", "go"))
        self.has_met_all = all(who in self.seen_at for each in calls for who in each.people)
        for puzzle in situation.puzzles:
            chances = beliefs(puzzle)
            best = max(chances, key=chances.__getitem__)
            if must_guess or chances[best] >= (SURE if self.has_met_all else SURE_SOON):
                self.backed.add(best)
            else:
                self.doubts += [each for each in puzzle.clues if each.teller and not each.is_tested]

    def _legwork(self, situation: Situation) -> str:
        keys, who = {each.key for each in situation.intentions}, situation.facing
        for clue in () if "gossip" in keys else self.doubts:
            if who in clue.witnesses and "stories" in keys and self._once(clue.lead, situation):
                self.checking = clue.text
                return "stories"
            is_testable = who == clue.teller and not clue.witnesses and "watch" in keys
            if is_testable and self.has_met_all and self._once(clue.lead, situation):
                return "watch"
        return super()._legwork(situation)

    def _next_call(self, situation: Situation) -> str:
        """Strangers first, then whoever could settle a doubt, and then the errands."""
        if self.has_met_all:
            self.done.update((clue.lead, situation.facing) for clue in self.doubts)
        calls = [each for each in situation.intentions if each.kind in ("talk", "go")]
        strangers = {who for each in calls for who in each.people if who not in self.seen_at}
        would_know = {
            who
            for clue in self.doubts
            for who in clue.witnesses or [clue.teller]
            if (clue.lead, who) not in self.done
        }
        keys = (
            each.key for them in (strangers, would_know) for each in calls if them & {*each.people}
        )
        return next(keys, "") or super()._next_call(situation)

    def _is_worth_a_look(self, aim: Objective) -> bool:
        """An errand that it has once passed over stays so, unless it waited on a guess."""
        if aim.is_objective or aim.supposes:
            return super()._is_worth_a_look(aim)
        return aim.act not in self.odds

    def _finish(self, situation: Situation) -> str:
        """Nothing, if there are guesses to be made first."""
        if len(self.backed) < len(situation.puzzles) and not self.is_stumped:
            self.is_stumped = True
            return ""
        return super()._finish(situation)


def _is_prudent(way: Intention) -> bool:
    """No errand is worth an enemy, or the time that a poor chance takes."""
    return way.kind not in FORCE and (way.chance is None or way.chance >= FAIR)


def _wary(way: Intention) -> Intention:
    if way.kind == "offer" and way.willpower >= DEAR:
        return evolve(way, chance=FAIR)
    is_risky = way.upshot in ("lie", "threat", "promise") and not way.supposes
    return evolve(way, chance=RISK) if is_risky else way
