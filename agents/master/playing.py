"""`master` at the table, one decision at a time. Nothing is compiled, and numpy loads late."""

from collections.abc import Sequence

from attrs import astuple, frozen

from ...rules.views import Game, View
from ..personality.roster import EXPERT, Roster
from ..personality.rules import Decision, Rule, allowed, weigh
from ..policy import Chooser

ONLY_WAY, NEXT_BEST = "I see no other way.", "It is the best of the rest."
_BEFORE_ALL = 1e9


@frozen
class Master:
    """Its reasons are its margin over the next move, and the expert's rules that agree with it."""

    def decide(
        self,
        game: Game,
        view: View,
        legal: Sequence[str],
        chooser: Chooser,
        vetoes: Sequence[Rule] = (),
    ) -> Decision:
        import numpy as np

        from .network import chances
        from .saved import SPREAD, mastery_of

        if not (mastery := mastery_of(game)):
            return chooser.personality.decide(game, view, legal)
        moves = set(allowed(vetoes, legal) or legal)
        is_legal = np.array([[move in moves for move in game.moves]])
        network = mastery.networks[view.role]  # type: ignore[union-attr]
        scores = network.scores(np.array([astuple(view)], float), is_legal)
        odds = chances(scores, SPREAD)[0]
        made = chooser.rng.choices(range(len(odds)), odds.tolist())[0]
        gaps = scores[0, made] - scores[0]
        gaps[made] = np.inf
        said = {made: ONLY_WAY}
        if np.isfinite(gaps[rival := int(gaps.argmin())]):
            said = {rival: NEXT_BEST, made: f"I put it {gaps[rival]:.2f} ahead of anything else."}
            if odds[made] < 1:
                said[made] = f"It is close, and I do this {odds[made]:.0%} of the time."
        verdicts = [
            Rule(say, (), frozenset([game.moves[move]]), rank * _BEFORE_ALL, False, False)
            for rank, (move, say) in enumerate(said.items(), 1)
        ]
        agreed = [rule for rule in Roster()[EXPERT].fired(game, view) if not rule.veto]
        return weigh(game, [*verdicts, *agreed, *vetoes], legal)
