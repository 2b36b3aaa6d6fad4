"""A duel policy in one function. Try it with `suasion tournament examples/mine.py`."""

from suasion import policy


@policy(game="duel")
def mine(view, rng):
    if view.their_plan == "reject":
        return "attack+attack"
    return "attack+defend"
