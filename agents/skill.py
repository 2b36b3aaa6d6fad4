"""How well a character plays its personality. Nothing here is compiled, so nobody waits.

At every skill a personality keeps its vetoes, and gives reasons for what it does.
"""

from collections.abc import Sequence
from typing import Literal

from attrs import frozen

from ..rules.views import Game, View
from .master.playing import Master
from .personality.rules import Decision, allowed
from .policy import Chooser, Policy

Skill = Literal["easy", "normal", "hard"]

WHIMS = 0.35
"""How often an easy NPC makes any move that it has a reason for."""
NO_WHIMS = ("burn", "concede", "capitulate")
"""What cannot be taken back is never done on a whim."""


@frozen
class InCharacter:
    def decide(self, game: Game, view: View, legal: Sequence[str], chooser: Chooser) -> Decision:
        return chooser.personality.decide(game, view, legal)


@frozen
class Whimsical:
    def decide(self, game: Game, view: View, legal: Sequence[str], chooser: Chooser) -> Decision:
        if chooser.rng.random() < WHIMS:
            fired = chooser.personality.fired(game, view)
            backed = {move for rule in fired if rule.is_reason for move in rule.moves}
            whims = [
                move
                for move in allowed(fired, legal)
                if move in backed and not any(word in move for word in NO_WHIMS)
            ]
            legal = [chooser.rng.choice(whims)] if whims else legal
        return chooser.personality.decide(game, view, legal)


@frozen
class Careful:
    """`master`'s move, within the character's vetoes."""

    def decide(self, game: Game, view: View, legal: Sequence[str], chooser: Chooser) -> Decision:
        vetoes = [rule for rule in chooser.personality.fired(game, view) if rule.veto]
        return Master().decide(game, view, legal, chooser, vetoes)


SKILLS: dict[str, Policy] = {"easy": Whimsical(), "normal": InCharacter(), "hard": Careful()}
