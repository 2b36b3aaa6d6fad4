"""Players made of a few rules. Each is given what a person would be shown, and no more."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from random import Random

from ..engine.steps import Choice
from .game import END, SoloGame
from .menu import Intention, Objective, Situation

MOST_MOVES = 300
GOOD, WORTH_A_TRY = 0.75, 0.2
UNSEEN = 0.6
"""What a chance is taken to be until it has been looked at."""
LAST_ORDERS = 75
"""With this many minutes left, an explorer goes for the objective as things stand."""
A_DOUBT = 45
"""So many more, for each doubt in its way."""
MOST_TRIES = 3
WHIMS = 0.3
LAST_RESORT = 0.15
"""What a trade is worth that would give away a secret of one's own."""
RASH = 0.7
"""A duel with a stranger is taken to be worse than it looks."""


class Bot(ABC):
    def __init__(self, seed: int) -> None:
        self.rng = Random(f"bot:{seed}")

    @abstractmethod
    def intend(self, situation: Situation) -> str:
        """The key of an intention."""

    def choose(self, choice: Choice) -> str:
        return choice.advice.move


class Rusher(Bot):
    """Goes straight to whoever can grant the objective, and keeps at them."""

    def intend(self, situation: Situation) -> str:
        goals = [aim for aim in situation.aims if aim.is_objective]
        if best := _best(situation, goals):
            return best.key
        away = (_toward(situation, aim) for aim in goals)
        return next(filter(None, away), "wait")


class Explorer(Bot):
    """Hears everyone out, runs what errands look likely, and goes for the objective last."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.tries: Counter[str] = Counter()
        self.done: set[tuple[str, str]] = set()
        self.aims: set[str] = set()
        self.gains = 0
        self.seen_at: dict[str, int] = {}
        """How many gains had been made when each person, or place, was last seen."""
        self.odds: dict[str, tuple[float, int]] = {}
        """For each act, the best chance that was last shown, and the gains made by then."""
        self.odds_as: dict[str, dict[str, float]] = {}
        self.has_argued = self.is_late = False

    def intend(self, situation: Situation) -> str:
        self._take_stock(situation)
        needed = LAST_ORDERS + A_DOUBT * sum(aim.doubts for aim in situation.aims)
        self.is_late = is_late = self.is_late or (situation.status.minutes_left or 0) <= needed
        key = "" if is_late else self._legwork(situation) or self._next_call(situation)
        return key or self._finish(situation)

    def _take_stock(self, situation: Situation) -> None:
        aims = {aim.act for aim in situation.aims}
        self.gains += len(self.aims - aims)
        self.aims = aims
        self.seen_at[situation.facing] = self.seen_at[situation.status.place] = self.gains
        self.has_argued |= _of_kind(situation, "debate") is not None
        for aim in situation.aims:
            if best := _best(situation, [aim]):
                self.odds[aim.act] = _chance(best), self.gains
            elif aim.who == situation.facing or self.tries[aim.act]:
                self.odds[aim.act] = 0, self.gains

    def _once(self, what: str, situation: Situation) -> bool:
        is_new = (what, situation.facing) not in self.done
        self.done.add((what, situation.facing))
        return is_new

    def _errands(self, situation: Situation) -> list[Objective]:
        return [a for a in situation.aims if not a.is_objective and self.tries[a.act] < MOST_TRIES]

    def _legwork(self, situation: Situation) -> str:
        if gossip := _of_kind(situation, "gossip"):
            return gossip.key
        for each in situation.intentions:
            if each.upshot == "strips":
                self.gains += 1
                return each.key
        # Another face may get a different answer.
        if (disguise := _of_kind(situation, "become")) and self._once("become", situation):
            return disguise.key
        best = _best(situation, errands := self._errands(situation))
        if watch := _of_kind(situation, "watch"):
            # A reading is worth the time before an argument, or where talk is all there is.
            is_doubtful = watch.upshot == "tests" and self.has_argued and not errands
            is_useful = is_doubtful or (best and best.kind == "debate" and _chance(best) < GOOD)
            if is_useful and self._once("watch", situation):
                return watch.key
        if best and _chance(best) >= WORTH_A_TRY:
            return self._try(best)
        return ""

    def _next_call(self, situation: Situation) -> str:
        """Someone not yet met, or an errand that is new or may have become easier."""
        errands = [a for a in self._errands(situation) if self._is_worth_a_look(a)]
        calls = [(2, _toward(situation, aim)) for aim in errands]
        for each in situation.intentions:
            if each.kind in ("talk", "go") and any(n not in self.seen_at for n in each.people):
                calls.append((1, each.key))
        self.rng.shuffle(calls)
        calls = [(3 * key.startswith("talk") + worth, key) for worth, key in calls if key]
        return max(calls, key=lambda call: call[0], default=(0, ""))[1]

    def _is_worth_a_look(self, aim: Objective) -> bool:
        return aim.act not in self.odds or self.odds[aim.act][1] < self.gains

    def _finish(self, situation: Situation) -> str:
        def hope(aim: Objective) -> float:
            chance = self.odds.get(aim.act, (0, 0))[0]
            return max(chance, UNSEEN) if self._is_worth_a_look(aim) else chance

        goals = [aim for aim in situation.aims if aim.is_objective]
        is_needed = any(aim.who == situation.facing for aim in goals)
        is_poor = not (best := _best(situation, goals)) or _chance(best) < UNSEEN
        if (amends := _of_kind(situation, "amends")) and is_needed and is_poor:
            return amends.key
        self.rng.shuffle(goals)
        is_last_chance = (situation.status.minutes_left or 0) <= LAST_ORDERS / 2
        for aim in sorted(goals, key=hope, reverse=True):
            if best := _best(situation, goals if is_last_chance else [aim]):
                return self._make_ready(situation, best) or self._try(best)
            if hope(aim) and (key := _toward(situation, aim)):
                return key
        return "wait"

    def _try(self, intention: Intention) -> str:
        self.tries[intention.act] += 1
        return intention.key

    def _make_ready(self, situation: Situation, best: Intention) -> str:
        """Anything that there is time for, and that would better the chance."""
        spare = (situation.status.minutes_left or 0) - best.minutes
        edge = _of_kind(situation, {"duel": "prepare", "debate": "watch"}.get(best.kind, ""))
        is_wanted = edge and _chance(best) < GOOD and edge.minutes <= spare
        if edge and is_wanted and self._once(f"{edge.key} at last", situation):
            return edge.key
        if (disguise := _of_kind(situation, "become")) and disguise.minutes <= spare:
            # Try the other face, and change back if the odds were better in the first.
            odds = self.odds_as.setdefault(best.act, {})
            odds[disguise.key] = _chance(best)
            if _chance(best) < 1 and (len(odds) < 2 or _chance(best) < max(odds.values())):
                return disguise.key
        return ""


class Wanderer(Explorer):
    """Explores, but on a whim does anything at all. That reaches a scenario's odd corners."""

    def intend(self, situation: Situation) -> str:
        key = super().intend(situation)
        near = [each.key for each in situation.intentions if each.kind not in ("go", "wait")]
        return self.rng.choice(near) if near and self.rng.random() < WHIMS else key

    def choose(self, choice: Choice) -> str:
        is_whim = self.rng.random() < WHIMS
        return self.rng.choice(choice.options).key if is_whim else choice.advice.move


def play_out(game: SoloGame, bot: Bot, after_each: Callable[[], None] = lambda: None) -> None:
    """Let a bot play to the end."""
    for _ in range(MOST_MOVES * (game.saga.last_number if game.saga else 1)):
        while step := game.step:
            game.answer(bot.choose(step) if isinstance(step, Choice) else None)
        after_each()
        if game.ending:
            return
        game.do(bot.intend(game.situation()))
    while game.step:
        game.answer()
    if not game.ending:
        game.do(END)
    after_each()


def _chance(intention: Intention) -> float:
    """What takes no dice is certain; what only opens a door is not worth much."""
    if intention.chance is None:
        return 1 if intention.kind in ("do", "offer") else 0
    if intention.upshot == "confides":
        return LAST_RESORT
    is_rash = intention.is_guess and intention.kind == "duel"
    return intention.chance * (RASH if is_rash else 1)


def _best(situation: Situation, aims: list[Objective]) -> Intention | None:
    """The likeliest way to any of these, with a little off for time and for Willpower."""
    acts = {aim.act for aim in aims}
    ways = (each for each in situation.intentions if each.act in acts and each.kind != "bargain")
    return max(ways, key=lambda w: _chance(w) - w.minutes / 400 - w.willpower / 10, default=None)


def _of_kind(situation: Situation, kind: str) -> Intention | None:
    return next((each for each in situation.intentions if each.kind == kind), None)


def _toward(situation: Situation, aim: Objective) -> str:
    keys = (f"talk {aim.who}", f"go {aim.place}")
    return next((each.key for each in situation.intentions if each.key in keys), "")
