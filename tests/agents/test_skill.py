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
from suasion.arena.engine.deals import standard
from suasion.arena.engine.records import from_record
from suasion.arena.engine.referee import Witness, play
from suasion.arena.policies.players import Reader, seat
from suasion.arena.tournament.intervals import is_gain
from suasion.rules.duel import Duel
from suasion.rules.plans import BURN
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
def test_each_setting_gets_more_out_of_a_duel_than_the_one_below(name):
    deal_set, payoffs = standard("duel"), []
    machine, dealt = deal_set.machine, deal_set.deal(1, np.arange(400))
    other = seat(ROSTER["sensible"], deal_set)
    for policy in SKILLS.values():
        npc = Reader(machine, ROSTER[name], policy)
        first, second = play(machine, (npc, other), *dealt), play(machine, (other, npc), *dealt)
        payoffs.append(first[:, 0] + second[:, 1])
    easy, normal, hard = payoffs
    assert is_gain(normal - easy) and is_gain(hard - normal)


@pytest.mark.parametrize("game", ["duel", "debate", "sway"])
def test_at_every_setting_vetoes_hold_and_moves_have_reasons(game):
    deal_set, rng = standard(game), Random(1)
    rules = deal_set.machine.game
    for view, legal, duel in situations(deal_set, 3):
        for personality in map(ROSTER.__getitem__, ROSTER.names()):
            for skill in SKILLS:
                decision = decide(personality, skill, rules, view, legal, rng, duel)
                # Where every legal move is vetoed, one must still be made.
                assert decision.move in (allowed(personality.fired(rules, view), legal) or legal)
                assert decision.why.reasons and decision.open_why.reasons
                heard = personality.open_why(rules, view, decision.move)
                assert decision.open_why == evolve(
                    heard, reasons=heard.reasons or (THOUGHT_THROUGH,)
                )


def test_a_hard_npc_still_answers_a_burned_bridge():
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
assert "suasion.agents.master.network" in sys.modules and "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
