"""Players made of a few rules. Each is given what a person would be shown, and no more."""

from collections import Counter
from collections.abc import Callable
from random import Random

from ..steps import Choice
from .game import END, Game
from .menu import Aim, Intention, Situation

MOST_MOVES = 300
FREE_PLAY_MOVES = 24
WORTH_A_TRY = 0.25
LAST_ORDERS = 75
"""With this many minutes left, an explorer goes for the objective as things stand."""
MOST_TRIES = 3


class Bot:
    """Wanders: does anything at all, which is how the odd corners of a scenario are reached."""

    def __init__(self, seed: int) -> None:
        self.rng = Random(f"bot:{seed}")

    def intend(self, situation: Situation) -> str:
        # Most of a menu is places to go, and a bot that is always going does nothing.
        weights = [1 if each.kind in ("go", "wait") else 3 for each in situation.intentions]
        return self.rng.choices(situation.intentions, weights)[0].key

    def choose(self, choice: Choice) -> str:
        is_whim = self.rng.random() < 0.3
        return self.rng.choice(choice.options).key if is_whim else choice.advice.move


class Rusher(Bot):
    """Goes straight to whoever can grant the objective, and keeps at them."""

    def intend(self, situation: Situation) -> str:
        goals = [aim for aim in situation.aims if aim.is_objective]
        if best := _best(situation, goals):
            return best.key
        away = (_toward(situation, aim.who, aim.place) for aim in goals)
        return next(filter(None, away), "wait")

    def choose(self, choice: Choice) -> str:
        return choice.advice.move


class Explorer(Bot):
    """Hears everyone out, does what errands look likely, and goes for the objective when ready."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.tries: Counter[str] = Counter()
        self.done: set[tuple[str, ...]] = set()
        self.gains = 0
        self.aims: set[str] = set()
        self.looked_in: dict[str, int] = {}
        """How many gains had been made when each person, or place, was last seen."""

    def choose(self, choice: Choice) -> str:
        keys = [option.key for option in choice.options]
        # What others want of the player is seldom for the player's good.
        return "refuse" if "refuse" in keys else choice.advice.move

    def intend(self, situation: Situation) -> str:
        aims = {aim.act for aim in situation.aims}
        self.gains += len(self.aims - aims)
        self.aims = aims
        self.looked_in[situation.facing] = self.looked_in[situation.status.place] = self.gains
        goals = [aim for aim in situation.aims if aim.is_objective]
        is_late = (situation.status.minutes_left or 0) <= LAST_ORDERS
        key = "" if is_late else self._legwork(situation) or self._next_call(situation)
        return key or self._finish(situation, goals)

    def _legwork(self, situation: Situation) -> str:
        here = situation.intentions
        errands = [aim for aim in situation.aims if not aim.is_objective]
        if gossip := _of_kind(here, "gossip"):
            return gossip.key
        wanted_of = any(aim.who == situation.facing for aim in situation.aims)
        best = _best(situation, [aim for aim in errands if self.tries[aim.act] < MOST_TRIES])
        is_sure = best is not None and _chance(best) == 1
        may_argue = _of_kind(here, "debate") and wanted_of and not is_sure
        if may_argue and self._once(watch := _of_kind(here, "watch"), situation.facing) and watch:
            return watch.key
        if best and _chance(best) >= WORTH_A_TRY:
            self.tries[best.act] += 1
            return best.key
        for each in here:
            if each.kind == "become" and self._once(each, situation.facing):
                return each.key
        return ""

    def _once(self, intention: Intention | None, facing: str) -> bool:
        if not intention or (done := (intention.key, facing)) in self.done:
            return False
        self.done.add(done)
        return True

    def _next_call(self, situation: Situation) -> str:
        """Someone not yet met, or an errand that may have become easier."""
        errands = {
            aim.who: aim.place
            for aim in situation.aims
            if not aim.is_objective and self.tries[aim.act] < MOST_TRIES
        }
        calls: list[tuple[int, str]] = []
        for each in situation.intentions:
            if each.kind in ("talk", "go"):
                place = each.key.partition(" ")[2]
                strangers = [name for name in each.people if name not in self.looked_in]
                stale = [
                    name
                    for name in (*each.people, place)
                    if (name in errands or name in errands.values())
                    and self.looked_in.get(name, -1) < self.gains
                ]
                if strangers or stale:
                    calls.append((2 * (each.kind == "talk") + bool(strangers), each.key))
        self.rng.shuffle(calls)
        return max(calls, key=lambda call: call[0], default=(0, ""))[1]

    def _finish(self, situation: Situation, goals: list[Aim]) -> str:
        here, best = situation.intentions, _best(situation, goals)
        if best:
            spare = (situation.status.minutes_left or 0) - best.minutes
            for each in here:
                is_edge = each.kind == {"duel": "prepare", "debate": "watch"}.get(best.kind)
                is_edge |= each.kind == "expose" and "strips" in each.note
                is_needed = is_edge and _chance(best) < 0.9 and each.minutes <= spare
                if is_needed and self._once(each, f"{situation.facing} at last"):
                    return each.key
            self.tries[best.act] += 1
            return best.key
        # An objective listed late is one that the legwork has brought to light.
        for aim in sorted(goals, key=lambda aim: (self.tries[aim.act], -goals.index(aim))):
            if key := _toward(situation, aim.who, aim.place):
                return key
        return "wait"


class Caller(Bot):
    """In free play: calls on people, and asks each for something by the likeliest way."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.moves = 0
        self.has_asked = False

    def intend(self, situation: Situation) -> str:
        self.moves += 1
        if self.moves > FREE_PLAY_MOVES:
            return END
        ways = [each for each in situation.intentions if each.chance is not None]
        if ways and not self.has_asked:
            self.has_asked = True
            return max(ways, key=_chance).key
        self.has_asked = False
        people = [each.key for each in situation.intentions if each.kind == "talk"]
        return self.rng.choice(people) if people else "leave" if situation.facing else END

    def choose(self, choice: Choice) -> str:
        return choice.advice.move


BOTS: dict[str, Callable[[int], Bot]] = {"rushing": Rusher, "exploring": Explorer, "wandering": Bot}


def play_out(game: Game, bot: Bot, after_each: Callable[[], None] = lambda: None) -> None:
    """Let a bot play to the end."""
    for _ in range(MOST_MOVES):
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
        return 1 if intention.kind == "do" else 0
    return intention.chance


def _best(situation: Situation, aims: list[Aim]) -> Intention | None:
    """The likeliest way to any of these, with a little off for time and for Willpower."""
    acts = {aim.act for aim in aims}
    ways = (each for each in situation.intentions if each.act in acts)
    return max(ways, key=lambda w: _chance(w) - w.minutes / 400 - w.willpower / 10, default=None)


def _of_kind(intentions: tuple[Intention, ...], kind: str) -> Intention | None:
    return next((each for each in intentions if each.kind == kind), None)


def _toward(situation: Situation, who: str, place: str) -> str:
    keys = (f"talk {who}", f"go {place}")
    return next((each.key for each in situation.intentions if each.key in keys), "")
