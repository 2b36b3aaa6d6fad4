import attrs
import numpy as np
import pytest
from effort import IS_FULL
from scripted import table_of

from suasion import Act, Deed, SuasionError, Table, duel, policy
from suasion.arena.engine.deals import standard
from suasion.arena.engine.loops import roll
from suasion.arena.engine.records import from_record
from suasion.arena.engine.referee import Witness, play
from suasion.arena.games import MACHINES
from suasion.arena.games.bout import CHANCE, OVER
from suasion.arena.policies.players import seat
from suasion.arena.rl.stepper import Stepper


# A match is the same code round any game, and each game's takes seconds to compile.
@pytest.mark.parametrize("game", MACHINES if IS_FULL else ["parley"])
def test_a_match_plays_alike_compiled_and_in_python_and_pays_the_mean_of_its_rounds(game):
    deal_set = standard(game).over(3)
    machine, (records, keys) = deal_set.machine, deal_set.deal(1, np.arange(25))
    witness = Witness(machine, seat("random", deal_set))
    payoffs, made = play(machine, [witness] * 2, records, keys), {}
    for questions, _, moves in witness.heard:
        for question, move in zip(questions, moves, strict=True):
            made.setdefault(question["game"], []).append((question.copy(), int(move)))
    for number, record in enumerate(records):
        match = from_record(machine.bout, record)
        while (role := match.to_move()) != OVER:
            if role == CHANCE:
                match.take_roll(roll(match, int(keys[number])))
                continue
            question, move = made[number].pop(0)
            match.see(view := machine.game.view(), role)
            assert attrs.astuple(view) == question["seen"].item()
            assert question["rounds_played"] == match.rounds_played
            match.make_move(move)
        assert match.rounds_played == 2
        assert payoffs[number, 0] == (match.firsts_total + match.now.payoff_of(0)) / 3


def test_a_broken_promise_pays_once_and_not_over_many_rounds(tournament):
    def gain(rounds):
        words = "always:promise,keep", "always:promise,renege", "--game", "parley"
        results = tournament(*words, "--rounds", rounds, deals=1000)["standings"]
        paid = {each["policy"]: each["payoff"] for each in results}
        return paid[words[0]] - paid[words[1]]

    assert gain(8) > gain(1) + 0.2


def test_a_class_remembers_one_match_and_scores_alike_on_any_number_of_workers(
    tournament, grudging
):
    words = grudging, "--game", "parley", "--rounds", 4
    one, two = (tournament(*words, "--workers", n, deals=600) for n in (1, 2))
    assert not one["forfeits"] and not one["notes"]
    assert one["standings"] == two["standings"]


def test_a_class_conforms_and_is_replayed_and_stepped_against(suasion, grudging):
    words = "--game", "parley", "--rounds", 3
    assert "carries nothing" in suasion("conform", grudging, *words, "--deals", 40).output
    assert "Round 3 of 3" in suasion("tournament", grudging, grudging, *words, "--replay", 2).output
    games = Stepper(standard("parley").over(3), 8, "asker", [grudging, "bully"])
    for _ in range(2):
        turn, ended = games.reset(), 0
        for _ in range(30):
            ended += (turn := games.step(turn.masks.argmax(axis=1))).done.sum()
        assert ended > 8
    games.close()


@pytest.mark.parametrize(
    ("above", "body", "name"),
    [
        ("calls = 0", "global calls\ncalls += 1\nreturn view.legal[-(calls > 10**7)]", "calls"),
        ("import itertools; n = itertools.count()", "return view.legal[-(next(n) > 1e7)]", "n"),
        ("", "mine.n = getattr(mine, 'n', 0) + 1\nreturn view.legal[0]", "mine"),
        ("class Seen: views = []", "Seen.views.append(1)\nreturn view.legal[0]", "Seen"),
    ],
)
def test_conform_names_a_tally_that_outlasts_a_match(suasion, script, above, body, name):
    told = suasion("conform", script(body, above=above), "--deals", 20, status=1).output
    assert f"It changes {name} from one match" in told


def test_conform_allows_a_cache(suasion, script):
    cached = script("return known.setdefault(view.legal, view.legal[0])", above="known = {}")
    assert "carries nothing" in suasion("conform", cached, "--deals", 20).output


def test_at_the_table_a_class_remembers_for_as_long_as_it_is_seated():
    made = []

    @policy(game="duel")
    class Counting:
        def __call__(self, view, rng):
            made.append(self)
            return "reject"

    world = table_of({"name": "Ana"}, {"name": "Ben"}).world
    table = Table(world, 1, policies={"Ana": Counting, "Ben": Counting})
    table.play(duel(table, "Ana", "Ben", Deed(Act("help", "Ana")), 3))
    assert (len(made), len(set(made))) == (6, 2)


def test_a_stepper_meets_each_of_its_panel_as_it_would_alone():
    def first_payoffs(opponent):
        games, paid = Stepper("parley", 60, "asker", opponent), np.full(60, np.nan)
        turn = games.reset()
        while np.isnan(paid).any():
            turn = games.step(turn.masks.argmax(axis=1))
            paid = np.where(turn.done & np.isnan(paid), turn.rewards[:, 0], paid)
        return paid

    names = ["always:comply", "always:refuse"]
    mixed, yes, no = (first_payoffs(each) for each in (names, *names))
    assert ((mixed == yes) | (mixed == no)).all() and (mixed != yes).any() and (mixed != no).any()
    with pytest.raises(SuasionError, match="panel is empty"):
        Stepper("parley", 1, "asker", [])
