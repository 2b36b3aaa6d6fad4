"""How well a character plays its personality. Nothing here is compiled, so nobody waits.

At every skill a personality keeps its vetoes, and gives reasons for what it does.
"""

from collections.abc import Sequence
from typing import Literal

from attrs import frozen

from ..rules.views import APPROACH, PARLEY, Game, View
from .personality.roster import Roster
from .personality.rules import Decision, Rule, allowed, weigh
from .policy import THOUGHT_THROUGH, Chooser, Policy
from .solver.playing import win_chances

Skill = Literal["easy", "normal", "hard"]
EXPERT = "tactician"

WHIMS = 0.35
"""How often an easy NPC makes any move that it has a reason for."""
NO_WHIMS = ("burn", "concede", "capitulate")
"""What cannot be taken back is never done on a whim."""
CLOSE_ENOUGH = 0.002
"""The chance to win that a hard NPC gives up to stay in character."""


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
    """The expert's move within the character's vetoes, bettered by the solver in a duel."""

    def decide(self, game: Game, view: View, legal: Sequence[str], chooser: Chooser) -> Decision:
        own = chooser.personality.decide(game, view, legal)
        # Whom to approach, and how, is a matter of character rather than of skill.
        if game in (APPROACH, PARLEY):
            return own
        fired = chooser.personality.fired(game, view)
        vetoes = [rule for rule in fired if rule.veto]
        experts = weigh(game, [*Roster()[EXPERT].fired(game, view), *vetoes], legal)
        chances = win_chances(chooser, allowed(fired, legal))
        # The solver knows nothing of secrets, bridges or the price of going on.
        if experts.move not in chances:
            return experts
        best = max(chances, key=chances.__getitem__)
        for choice in (own, experts):
            if chances.get(choice.move, -1) >= chances[best] - CLOSE_ENOUGH:
                return choice
        foresight = Rule(THOUGHT_THROUGH, (), frozenset([best]), float("inf"), False, True)
        return weigh(game, [foresight, *fired], legal)


SKILLS: dict[str, Policy] = {"easy": Whimsical(), "normal": InCharacter(), "hard": Careful()}
