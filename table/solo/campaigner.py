"""A bot for a whole campaign. Like the others, it is given only what a person would be shown."""

from attrs import evolve

from .bots import Bot
from .menu import Intention, Situation
from .reasoner import Reasoner
from .roads import BACKERS, GOOD_TURN, PLEA

WORTH_A_LIE = 0.3
FIRST = ("favor", "train", "change")
ROUGH = ("duel", "threaten", "lie")
FAIR = 0.4


class Campaigner(Bot):
    """Grows when it can, sees to what will not wait, and otherwise picks an evening by lot."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.seed, self.evenings = seed, 0
        self.tonight: Bot = Reasoner(seed)

    def intend(self, situation: Situation) -> str:
        calm = (each for each in situation.intentions if " valor " not in each.key)
        by_kind = {each.kind: each for each in reversed([*calm])}
        if "evening" not in by_kind:
            return "end" if "end" in by_kind else self.tonight.intend(situation)
        if first := next((by_kind[kind] for kind in FIRST if kind in by_kind), None):
            return first.key
        offered = [each for each in situation.intentions if each.kind == "evening"]
        chosen = self.rng.choice([each for each in offered if each.upshot] or offered)
        self.evenings += 1
        self.tonight = Petitioner(self.seed + self.evenings, chosen.upshot == "last")
        return chosen.key


class Petitioner(Reasoner):
    """For an evening that is cut from the town: finds one road, and then goes and asks."""

    def __init__(self, seed: int, is_last: bool) -> None:
        super().__init__(seed)
        self.is_last = is_last

    def intend(self, situation: Situation) -> str:
        # A secret that has nothing to do with the evening can wait.
        aims = tuple(each for each in situation.aims if each.act.split()[0] != "secret")
        done = {*self.tries} - {each.act for each in aims} - {PLEA, GOOD_TURN}
        self.is_late |= len(done) >= (BACKERS if self.is_last else 1)
        ways = [each for each in situation.intentions if each.act == PLEA]
        is_sure, doubts = any(each.kind == "offer" for each in ways), sum(a.doubts for a in aims)
        is_fair = any(e.kind not in ROUGH and (e.chance or 0) >= FAIR for e in ways)
        if told := next((e for e in ways if (e.kind, e.upshot) == ("offer", "lie")), None):
            return told.key
        # A lie is soon found out, so it is kept for the last thing that has to be won.
        for each in () if is_sure or doubts else ways:
            if each.kind == "slander" and (each.chance or 0) >= WORTH_A_LIE:
                return each.key

        def is_wise(way: Intention) -> bool:
            is_rash = way.kind in ROUGH and doubts and is_fair
            is_idle = way.kind in ("gossip", "watch") and self.is_last
            return not (is_rash or is_idle or way.kind == "slander" or way.upshot == "strips")

        # A road answers all the doubts at once, so they are no reason to hurry to the target.
        aims = tuple(evolve(each, doubts=min(each.doubts, not self.is_last)) for each in aims)
        seen = evolve(situation, aims=aims, intentions=(*filter(is_wise, situation.intentions),))
        if (key := super().intend(seen)) == "wait":
            return self._legwork(seen) or self._next_call(seen) or key
        return key

    def _next_call(self, situation: Situation) -> str:
        """A road that it has heard of comes before more news."""
        errands = [each for each in self._errands(situation) if self._is_worth_a_look(each)]
        errands = [each for each in errands if each.act != GOOD_TURN]
        keys = (f"{verb} {n}" for a in errands for verb, n in (("talk", a.who), ("go", a.place)))
        listed = {each.key for each in situation.intentions}
        key = next(filter(listed.__contains__, keys), "")
        return key or ("" if self.is_last else super()._next_call(situation))
