import pickle
from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pytest
from effort import some

from suasion.agents.personality.roster import Roster, bundled_names
from suasion.agents.personality.rules import Why, weigh
from suasion.arena.engine.deals import classic
from suasion.arena.engine.referee import Witness, play
from suasion.arena.policies.players import seat
from suasion.rules.errors import SuasionError
from suasion.rules.views import (
    APPROACH,
    DEBATE,
    DUEL,
    GAMES,
    PARLEY,
    ApproachView,
    DebateView,
    DuelView,
    ParleyView,
)

ROSTER = Roster()


@cache
def choices(game):
    """What each personality does in the same situations."""
    if game == "approach":
        rng, ranges = Random(1), (9, 100, 9, 9, 3, 2, 5, 6, 2, 2)
        views = [ApproachView(*(rng.randrange(n) for n in ranges)) for _ in range(300)]
        for view in views:
            view.edge, view.debate_edge = view.edge - 4, view.debate_edge - 4
        return {
            name: np.array([ROSTER[name].decide(APPROACH, v, APPROACH.moves).move for v in views])
            for name in bundled_names()
        }
    if game == "parley":
        rng = Random(1)
        asked = [
            (ParleyView(*(rng.choice((0, 0, 1, 2, 4, -1)) for _ in PARLEY.features)), legal)
            for legal in PARLEY.decisions * 150
        ]
        return {
            name: np.array([ROSTER[name].decide(PARLEY, *each).move for each in asked])
            for name in bundled_names()
        }
    deal_set = classic(game)
    witness = Witness(deal_set.machine, seat("random", deal_set))
    play(deal_set.machine, [witness, witness], *deal_set.deal(1, np.arange(500)))
    return {
        name: np.concatenate([seat(ROSTER[name], deal_set).answer(*h[:2]) for h in witness.heard])
        for name in bundled_names()
    }


@pytest.mark.parametrize("game", GAMES)
def test_any_two_characters_often_choose_differently(game):
    # The tactician is sensible with more skill, not another character.
    characters = {name: made for name, made in choices(game).items() if name != "tactician"}
    assert len(characters) >= 9
    for one, other in combinations(characters, 2):
        assert np.mean(characters[one] != characters[other]) > 0.08, (one, other)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_remembered_decision_is_the_one_that_weighing_every_rule_gives(game):
    rng = Random(2)
    for name in bundled_names():
        menus = [[m for m in moves if rng.random() < 0.7] or moves for moves in game.decisions * 2]
        for _ in range(some(150)):
            view = game.view(*(rng.choice((0, 0, 1, 1, 2, 3, 7)) for _ in game.features))
            legal = rng.choice(menus)
            slowly = weigh(game, ROSTER[name].fired(game, view), legal)
            assert ROSTER[name].decide(game, view, legal) == slowly
        assert pickle.loads(pickle.dumps(ROSTER[name])) == ROSTER[name]


def test_each_personality_says_what_it_is_and_favors_some_abilities():
    for name in bundled_names():
        assert ROSTER[name].about and (ROSTER[name].favors or name == "sensible")


def test_every_kind_of_move_has_a_reason_that_can_be_said_aloud():
    for game in GAMES.values():
        for move in (move for move in game.moves if "+" not in move):
            assert ROSTER["sensible"].open_why(game, game.view(), move).reasons, move


def test_open_reasons_give_away_neither_a_secret_nor_the_lack_of_one():
    views = [DuelView(their_defends=3, secrets=n, can_burn=n, stake=9 * n) for n in range(2)]
    for name in bundled_names():
        without, with_one = (ROSTER[name].open_why(DUEL, view, "attack") for view in views)
        assert without == with_one
        assert "ambush" not in str(without) and "burn" not in without.runner_up


def test_an_explanation_gives_the_reasons_the_runner_up_and_the_vetoes():
    why = Why(("I must.",), "reject", ("I could wait.",), ("I never beg.",))
    assert str(why) == "I must. Runner-up: reject (I could wait.) Ruled out: I never beg."


def personality(tmp_path, text):
    (path := tmp_path / "own.yaml").write_text(f"name: own\nextends: sensible\n{text}")
    return ROSTER.from_file(path)


def test_a_veto_outweighs_any_weight_and_covers_every_plan_with_that_action(tmp_path):
    own = personality(
        tmp_path,
        "rules: [{say: Yes., do: attack+burn, weight: 900}, {say: Never., do: burn, veto: true}]",
    )
    decision = own.decide(DUEL, DuelView(), DUEL.moves)
    assert (decision.move, decision.why.vetoes) == ("attack", ("Never.",))


def test_a_number_changes_the_inherited_rules_that_use_it(tmp_path):
    view, legal = DebateView(role=1, obligations=7, price=2), ["refuse", "capitulate"]
    assert ROSTER["sensible"].decide(DEBATE, view, legal).move == "capitulate"
    assert personality(tmp_path, "give_in: 4").decide(DEBATE, view, legal).move == "refuse"


def test_saying_a_sentence_again_replaces_the_inherited_rule(tmp_path):
    own = personality(tmp_path, "rules: [{say: One clean point is best., do: prepare}]")
    assert own.decide(DUEL, DuelView(), DUEL.moves).move == "prepare"


def test_extending_nobody_is_refused_at_its_line(tmp_path):
    (path := tmp_path / "own.yaml").write_text("name: own\nextends: sensibel\n")
    with pytest.raises(SuasionError, match=r'own\.yaml:2: .*Did you mean "sensible"'):
        ROSTER.from_file(path)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("do: atack", 'Did you mean "attack"?'),
        ("do: reject, when: [turn_left < 2]", 'Did you mean "turns_left"?'),
        ("do: reject, when: [role == defendr]", 'Did you mean "defender"?'),
        ("do: reject, when: ['__import__(\"os\")']", "is not a condition"),
        ("do: [reject, linger]", "moves of one game"),
    ],
)
def test_a_bad_rule_is_refused_at_its_line(tmp_path, rule, message):
    with pytest.raises(SuasionError, match=r"own\.yaml:4") as error:
        personality(tmp_path, f"rules:\n  - {{say: So., {rule}}}")
    assert message in str(error.value)
