import numpy as np
import pytest

from suasion import parse_world
from suasion.agents.named_policies import constant
from suasion.arena.engine.deals import standard
from suasion.arena.engine.referee import Witness, play
from suasion.arena.policies.players import entrant, seat
from suasion.arena.rl.stepper import Stepper
from suasion.rules.errors import SuasionError


def first_legal_players(deal_set, opponent):
    """In the arena, a constant policy with no moves makes the first legal one."""
    first = constant([deal_set.machine.game], [])
    policies = first, entrant(opponent, deal_set).policy if opponent else first
    return [seat(policy, deal_set) for policy in policies]


def first_legal_payoffs(game, opponent, deals, seed):
    players = first_legal_players(deal_set := standard(game), opponent)
    return play(deal_set.machine, players, *deal_set.deal(seed, np.arange(deals)))


def deals_that_ask_the_first(game, opponent, deals, seed):
    first, second = first_legal_players(deal_set := standard(game), opponent)
    witness = Witness(deal_set.machine, first)
    play(deal_set.machine, (witness, second), *deal_set.deal(seed, np.arange(deals)))
    return np.unique(np.concatenate([questions["game"] for questions, _, _ in witness.heard]))


@pytest.mark.parametrize("opponent", [None, "bully", "search"])
def test_the_stepper_plays_the_tournaments_own_games(game, opponent):
    role = opponent and standard(game).machine.roles[0]
    games = Stepper(game, 30, role, opponent)
    turn, payoffs, playing = games.reset(seed=3), np.zeros((30, 2)), np.ones(30, bool)
    while playing.any():
        turn = games.step(turn.masks.argmax(axis=1))
        payoffs[playing] += turn.rewards[playing]
        playing &= ~turn.done
        # Either side of a debate may attack.
        seen = turn.observations[:, games.features.index("role")]
        assert game == "debate" or np.array_equal(seen, turn.roles)
    # The stepper passes over a deal that is conceded before the caller has moved.
    asked = deals_that_ask_the_first(game, opponent, 30, 3) if opponent else np.arange(30)
    assert len(asked) > 20
    assert np.array_equal(payoffs[asked], first_legal_payoffs(game, opponent, 30, 3)[asked])


def test_the_stepper_refuses_an_action_outside_the_mask():
    games = Stepper("sway", 2)
    for actions in ([1, games.moves.index("comply")], [1, 99], [1, -1], [1], [1.0, 1.0]):
        with pytest.raises(SuasionError):
            games.step(actions)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_each_game_passes_pettingzoos_own_tests(game):
    checks = pytest.importorskip("pettingzoo.test")
    from suasion.arena.rl.zoo import SuasionEnv

    checks.api_test(SuasionEnv(game), num_cycles=200)
    checks.seed_test(lambda: SuasionEnv(game), num_cycles=100)


def test_pettingzoo_rewards_are_the_tournaments_payoffs(game):
    pytest.importorskip("pettingzoo")
    from suasion.arena.rl.zoo import SuasionEnv

    env = SuasionEnv(game, render_mode="ansi")
    for deal, expected in enumerate(first_legal_payoffs(game, None, 70, 3)):
        env.reset(seed=None if deal else 3)
        paid = {}
        for agent in env.agent_iter():
            seen, paid[agent], ended, _, _ = env.last()
            env.step(None if ended else seen["action_mask"].argmax())
        assert [paid[agent] for agent in env.possible_agents] == expected.tolist()
    assert env.render()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_each_role_passes_gymnasiums_own_check(game):
    checker = pytest.importorskip("gymnasium.utils.env_checker")
    from suasion.arena.rl.gym import ILLEGAL_REWARD, SoloEnv

    for role in standard(game).machine.roles:
        checker.check_env(env := SoloEnv(game, role))
        mask = env.reset(seed=1)[1]["action_mask"]
        assert env.step(mask.argmin())[1:3] == (ILLEGAL_REWARD, True)


def test_the_stepper_takes_an_opponent_only_with_a_role():
    with pytest.raises(SuasionError, match="Add role"):
        Stepper("duel", 4, opponent="bully")


def test_an_environment_takes_only_actions_and_only_during_a_game():
    pytest.importorskip("pettingzoo")
    from suasion.arena.rl.gym import SoloEnv
    from suasion.arena.rl.zoo import SuasionEnv

    for env in (SuasionEnv("duel"), solo := SoloEnv("duel")):
        with pytest.raises(SuasionError, match="Call reset"):
            env.step(0)
        env.reset(seed=1)
        for action in (999, -1, "reject", 0.5, None):
            with pytest.raises(SuasionError, match="is not an action"):
                env.step(action)
    assert len(solo.features) == len(solo.reset(seed=1)[0])
    assert solo.step(solo.moves.index("concede"))[2]
    with pytest.raises(SuasionError, match="Call reset"):
        solo.step(0)


def test_every_environment_can_be_dealt_from_a_world():
    pytest.importorskip("pettingzoo")
    from suasion.arena.rl.gym import SoloEnv
    from suasion.arena.rl.zoo import SuasionEnv

    world = parse_world(
        "personalities: [{name: sulky, extends: bully}]\n"
        "characters: [{name: Ada, willpower: 9}, {name: Bo, willpower: 9}]"
    )
    games = Stepper("duel", 20, "defender", "sulky", world=world)
    (zoo := SuasionEnv("duel", world=world)).reset()
    solo = SoloEnv("duel", opponent="sulky", world=world)
    seen = [*games.reset().observations, zoo.last()[0]["observation"], solo.reset()[0]]
    assert {each[games.features.index("willpower")] for each in seen} == {9}
    with pytest.raises(SuasionError, match="open_world"):
        Stepper("duel", 1, world="town.yaml")


@pytest.fixture
def spiel_game(game):
    pyspiel = pytest.importorskip("pyspiel")
    import suasion.arena.rl.spiel  # noqa: F401

    return pyspiel.load_game(f"suasion_{game}")


def test_each_game_passes_openspiels_random_simulation(spiel_game):
    import pyspiel

    pyspiel.random_sim_test(spiel_game, num_sims=5, serialize=True, verbose=False)


def test_openspiels_ismcts_bot_plays_each_game_to_its_end(spiel_game):
    from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

    rng = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(spiel_game, mcts.RandomRolloutEvaluator(1, rng), 4, 15, random_state=rng)
    bot.restart_at = lambda state: None
    for _ in range(3):
        state = spiel_game.new_initial_state()
        assert evaluate_bots.evaluate_bots(state, [bot, bot], rng) == state.returns()
        assert state.is_terminal()


def test_the_training_example_learns_to_beat_random(examples, capsys):
    source = (examples / "train.py").read_text().replace("256, 500,", "128, 150,")
    exec(source.replace("deals=4000", "deals=500"), {"__name__": "__main__"})
    against_random, against_sensible = capsys.readouterr().out.replace(",", "").splitlines()
    _, learner, _, chance = against_random.split()
    assert float(learner) > float(chance) + 1.5
    assert "sensible" in against_sensible


def spiel_states(game, games):
    """Every state of some games of random play, with the deal made."""
    rng = np.random.default_rng(1)
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choice(outcomes, p=chances))
            else:
                yield state
                state.apply_action(rng.choice(state.legal_actions()))


def test_a_resampled_state_has_a_history_of_its_own_and_looks_the_same(spiel_game):
    differs, rng = [], np.random.default_rng(2)
    for state in spiel_states(spiel_game, 6):
        player = state.current_player()
        other, replayed = (
            state.resample_from_infostate(player, rng.random),
            spiel_game.new_initial_state(),
        )
        for action in other.history():
            assert action in replayed.legal_actions()
            replayed.apply_action(action)
        assert str(replayed) == str(other)
        assert other.information_state_string(player) == state.information_state_string(player)
        assert other.information_state_tensor(player) == state.information_state_tensor(player)
        differs.append(str(other) != str(state))
    assert np.mean(differs) > 0.3


def test_information_state_tensors_tell_apart_just_what_the_strings_do(spiel_game):
    pairs = {
        (state.information_state_string(), tuple(state.information_state_tensor()))
        for state in spiel_states(spiel_game, 10)
    }
    assert len(pairs) == len({text for text, _ in pairs}) == len({each for _, each in pairs})


@pytest.mark.parametrize("recalls", [False, True])
def test_the_public_observer_shows_both_players_the_open_features_alone(spiel_game, game, recalls):
    import pyspiel
    from open_spiel.python.observation import make_observation

    kind = pyspiel.IIGObservationType(True, recalls, pyspiel.PrivateInfoType.NONE)
    public, features = make_observation(spiel_game, kind), standard(game).machine.game.features
    is_open = np.array([feature.metadata["open"] for feature in features.values()])
    for state in spiel_states(spiel_game, 3):
        assert public.string_from(state, 0) == public.string_from(state, 1)
        public.set_from(state, 1 - state.current_player())
        latest = public.dict["view"][len(state.play.sights) - 1] if recalls else public.tensor
        assert latest.tolist() == np.array(state.observation_tensor())[is_open].tolist()
    assert not {"legal", "move"} & public.dict.keys()


def test_no_payoff_lies_beyond_openspiels_bounds(spiel_game, game):
    deal_set = standard(game)
    chance = seat("random", deal_set)
    payoffs = play(deal_set.machine, [chance] * 2, *deal_set.deal(1, np.arange(100_000)))
    assert spiel_game.min_utility() <= payoffs.min() < payoffs.max() <= spiel_game.max_utility()
