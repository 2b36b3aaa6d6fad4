"""What one who chooses among Sway, a debate and a duel is shown."""

from attrs import define

from .features import BROKEN, BULLYING, FEAR, REGARD, TRUST, feature


@define
class ApproachView:
    stake: float = feature("what the act is worth")
    sway_chance: int = feature("the chance in 100 of enough Sway, as far as is known")
    edge: int = feature("own duel dice less theirs, as far as is known")
    debate_edge: int = feature("own debate dice less their defense, as far as is known")
    known: int = feature("Intimacies and Failings of theirs that are known")
    secrets: int = feature("secrets of theirs that are known")
    regard: int = feature(REGARD)
    willpower: int = feature("own Willpower left")
    wounds: int = feature("own dice lost to low Dominance", is_open=True)
    refusals: int = feature("acts that they have refused this scene", is_open=True)
    trust: int = feature(TRUST)
    fear: int = feature(FEAR)
    bullying: int = feature(BULLYING)
    broken: int = feature(BROKEN)
