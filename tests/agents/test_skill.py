import subprocess
import sys
from random import Random

import numpy as np
import pytest
from attrs import evolve

from suasion.agents.personality.roster import Roster
from suasion.agents.personality.rules import allowed
from suasion.agents.policy import THOUGHT_THROUGH, Chooser, decide_for
from suasion.agents.skill import SKILLS
from suasion.agents.solver.solution import solve
from suasion.arena.engine.deals import open_duels, standard
from suasion.arena.engine.records import from_record
from suasion.arena.engine.referee import Witness, play
from suasion.arena.policies.players import seat
from suasion.rules.duel import Duel
from suasion.rules.plans import BURN, every_plan
from suasion.rules.views import DUEL, DuelView

ROSTER = Roster()


def decide(personality, skill, game, view, legal, rng, duel=None):
    chooser = Chooser(personality, rng, duel=duel and (lambda: duel))
    return decide_for(chooser, SKILLS[skill], game, view, legal)


def situations(deal_set, deals):
    """The view, the legal moves and any duel, at each decision of some ordinary games."""
    machine = deal_set.machine
    witness = Witness(machine, seat(ROSTER["sensible"], deal_set))
    play(machine, [witness, witness], *deal_set.deal(1, np.arange(deals)))
    for questions, bouts, _ in witness.heard:
        for question, bout in zip(questions, bouts, strict=True):
            view, legal = (
                machine.game.view(*question["seen"].item()),
                machine.legal[question["menu"]],
            )
            yield view, legal, from_record(Duel, bout["duel"]) if machine.game is DUEL else None


@pytest.mark.parametrize("name", ["sensible", "bully"])
def test_each_setting_throws_away_less_of_a_duel_than_the_one_below(name):
    lost, rng = dict.fromkeys(SKILLS, 0.0), Random(1)
    for deal_set in (open_duels(1, key) for key in range(6)):
        solution = solve(deal_set.matchups[0].duel, longest=3)
        for view, legal, duel in situations(deal_set, 6):
            chances = solution.plan_values(duel)
            for skill in SKILLS:
                move = decide(ROSTER[name], skill, DUEL, view, legal, rng, duel).move
                lost[skill] += max(chances.values()) - chances.get(every_plan()[move], 0)
    assert lost["easy"] > 1.2 * lost["normal"] > 2 * lost["hard"]


@pytest.mark.parametrize("game", ["duel", "debate", "sway"])
def test_at_every_setting_vetoes_hold_and_moves_have_reasons(game):
    deal_set, rng = standard(game), Random(1)
    rules = deal_set.machine.game
    for view, legal, duel in situations(deal_set, 3):
        for personality in map(ROSTER.__getitem__, ROSTER.names()):
            for skill in SKILLS:
                decision = decide(personality, skill, rules, view, legal, rng, duel)
                assert decision.move in allowed(personality.fired(rules, view), legal)
                assert decision.why.reasons and decision.open_why.reasons
                heard = personality.open_why(rules, view, decision.move)
                assert decision.open_why == evolve(
                    heard, reasons=heard.reasons or (THOUGHT_THROUGH,)
                )


def test_a_hard_npc_still_answers_what_the_solver_cannot():
    view, legal, duel = next(s for s in situations(standard("duel"), 1) if not s[0].first)
    (duel.aggressor if duel.actor else duel.defender).plan = view.their_plan = BURN
    assert decide(ROSTER["sensible"], "hard", DUEL, view, legal, Random(1), duel).move in legal


def test_an_easy_npc_never_burns_a_bridge_or_concedes_on_a_whim():
    rng = Random(1)
    made = {
        decide(ROSTER["sensible"], "easy", DUEL, DuelView(), DUEL.moves, rng).move
        for _ in range(300)
    }
    assert len(made) > 5 and not made & {"burn", "concede"}


def test_the_hardest_setting_never_loads_the_compiler():
    program = """
import sys, suasion as s
table = s.Table(s.open_world("town"), 1, skill="hard", auto=True)
one, other = [name for name in table.world.names() if not table.world.sheet(name).pc][:2]
table.play(s.duel(table, one, other, s.Deed(s.Act("help", one))))
assert "suasion.agents.solver.solution" in sys.modules and "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
