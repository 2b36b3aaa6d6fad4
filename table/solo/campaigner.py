"""A bot for a whole campaign. Like the others, it is given only what a person would be shown."""

from .bots import Bot, Explorer
from .menu import Situation

WORTH_A_LIE = 0.3


class Campaigner(Bot):
    """Trains when it can, takes the first evening on offer, and explores each one afresh."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.seed, self.evenings = seed, 0
        self.tonight: Bot = Explorer(seed)

    def intend(self, situation: Situation) -> str:
        by_kind = {each.kind: each for each in reversed(situation.intentions)}
        # A lie is soon found out, so it is kept for the last thing that has to be won.
        is_last = not any(aim.doubts for aim in situation.aims)
        if is_last and (lie := by_kind.get("slander")) and (lie.chance or 0) >= WORTH_A_LIE:
            return lie.key
        if "evening" not in by_kind:
            return "end" if "end" in by_kind else self.tonight.intend(situation)
        if "train" in by_kind:
            return by_kind["train"].key
        self.evenings += 1
        self.tonight = Explorer(self.seed + self.evenings)
        last = [each for each in situation.intentions if each.upshot == "last"]
        return (last[0] if last and self.rng.random() < 0.5 else by_kind["evening"]).key
