from collections import Counter
from random import Random

import attrs
import numpy as np
import pytest

from suasion.agents.master.network import chances, drawn
from suasion.agents.master.playing import Master
from suasion.agents.master.saved import REMAKE, mastery_of, save
from suasion.agents.personality.roster import Roster
from suasion.agents.policy import Chooser
from suasion.arena.engine.deals import standard
from suasion.arena.engine.referee import Witness, play
from suasion.arena.games import MACHINES
from suasion.arena.learning.mastery import made
from suasion.arena.policies.players import seat
from suasion.arena.tournament.intervals import is_gain
from suasion.arena.tournament.pairings import PANEL
from suasion.rules.views import SWAY, Game

ROSTER = Roster()
every_game = pytest.mark.parametrize("game", MACHINES)


@every_game
def test_master_was_made_on_the_game_as_it_is_today(game):
    deal_set, stale = standard(game), f"master is stale. Run {REMAKE} --game {game}"
    mastery = mastery_of(deal_set.machine.game)
    assert mastery, stale
    assert mastery.features == tuple(deal_set.machine.game.features), stale
    assert mastery.deal_set == deal_set.name, stale


@every_game
def test_master_does_better_than_tactician_against_the_panel(game):
    deal_set, gains = standard(game), 0
    dealt = deal_set.deal(7, np.arange(8000))
    for policy, sign in (("master", 1), (ROSTER["tactician"], -1)):
        own = seat(policy, deal_set)
        for other in (seat(ROSTER[name], deal_set) for name in PANEL):
            gains += sign * play(deal_set.machine, (own, other), *dealt)[:, 0]
            gains += sign * play(deal_set.machine, (other, own), *dealt)[:, 1]
    assert is_gain(gains)


@every_game
def test_master_moves_at_the_table_as_in_the_arena_and_says_why(game):
    deal_set, chooser = standard(game), Chooser(ROSTER["coward"], Random(1))
    machine, kinds = deal_set.machine, Counter()
    witness = Witness(machine, seat("master", deal_set))
    play(machine, (witness, witness), *deal_set.deal(1, np.arange(60)))
    for questions, _, moves in witness.heard:
        for question, move in zip(questions, moves, strict=True):
            view, legal = (
                machine.game.view(*question["seen"].item()),
                machine.legal[question["menu"]],
            )
            decision = Master().decide(machine.game, view, legal, chooser)
            mixes = "of the time" in decision.why.reasons[0]
            assert mixes or decision.move == machine.game.moves[move]
            assert decision.move in legal and (decision.why.runner_up or len(legal) == 1)
            kinds[mixes] += 1
    assert kinds[False] > 30 and kinds[True] > 0


def test_moves_are_drawn_as_often_as_their_chances_say():
    scores = np.array([[0, -0.1, -np.inf, -5], [-np.inf, 2, 2, 2]])
    draws = np.tile(np.arange(3000) / 3000, (2, 1))
    shares = [np.bincount(row, minlength=4) / 3000 for row in drawn(scores, 0.1, draws)]
    expected = [[1 / (1 + np.exp(-1)), 1 / (1 + np.e), 0, 0], [0, 1 / 3, 1 / 3, 1 / 3]]
    assert np.allclose(shares, expected, atol=1e-3)
    assert np.allclose(chances(scores, 0.1), expected, atol=1e-3)


def test_saved_networks_find_their_features_by_name(tmp_path):
    networks = made(standard("sway"), 0.2, seed=1)
    save(SWAY, networks, "some deals", tmp_path)

    def with_features(names):
        fields = {name: attrs.field(metadata=SWAY.features[name].metadata) for name in names}
        return mastery_of(Game("sway", attrs.make_class("View", fields), SWAY.decisions), tmp_path)

    views = np.random.default_rng(1).integers(0, 9, (50, len(SWAY.features))).astype(float)
    turned = with_features(reversed(SWAY.features)).networks[0].scores(views[:, ::-1], True)
    assert np.allclose(turned, networks[0].scores(views, True), atol=0.05) and turned.std() > 0.1
    assert with_features(list(SWAY.features)[:-1]) is None
