"""A bot for a whole campaign. Like the others, it is given only what a person would be shown."""

from attrs import evolve

from .bots import Bot
from .menu import Situation
from .reasoner import Reasoner
from .roads import PLEA

WORTH_A_LIE = 0.3
FIRST = ("favor", "train", "change")


class Campaigner(Bot):
    """Grows when it can, takes the first evening on offer, and explores each one afresh."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.seed, self.evenings = seed, 0
        self.tonight: Bot = Reasoner(seed)

    def intend(self, situation: Situation) -> str:
        calm = (each for each in situation.intentions if " valor " not in each.key)
        by_kind = {each.kind: each for each in reversed([*calm])}
        # A lie is soon found out, so it is kept for the last thing that has to be won.
        is_sure = any(e.kind == "offer" and e.act == PLEA for e in situation.intentions)
        is_time = not (is_sure or any(aim.doubts for aim in situation.aims))
        if (lie := by_kind.get("slander")) and (lie.chance or 0) >= WORTH_A_LIE and is_time:
            return lie.key
        if "evening" not in by_kind:
            return "end" if "end" in by_kind else self.tonight.intend(_to_the_point(situation))
        if first := next((by_kind[kind] for kind in FIRST if kind in by_kind), None):
            return first.key
        self.evenings += 1
        self.tonight = Reasoner(self.seed + self.evenings)
        last = [each for each in situation.intentions if each.upshot == "last"]
        return (last[0] if last and self.rng.random() < 0.5 else by_kind["evening"]).key


def _to_the_point(situation: Situation) -> Situation:
    """A secret that has nothing to do with the evening can wait."""
    return evolve(situation, aims=tuple(a for a in situation.aims if a.act.split()[0] != "secret"))
