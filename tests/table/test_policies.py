"""Any policy can take an NPC's seat at the table."""

import copy
import pickle
from random import Random

import pytest

import suasion
from suasion import Act, Choice, Deed, Goal, SuasionError, Table, built_in, parse_world, policy
from suasion.agents.policy_view import PolicyView
from suasion.npcs.graph.bargain import Leverage
from suasion.npcs.graph.ties import Rapport
from suasion.rules.views import GAMES
from suasion.table.city.draft import Draft
from suasion.table.engine.policies import policies_for
from suasion.table.scenes.request import RequestScene
from suasion.table.solo.shelf import new_game

WORLD = """
characters:
  - name: Ann Lee
    attributes: {charisma: 3, manipulation: 4}
    abilities: {presence: 3, subterfuge: 3}
    wants: [{of: Bo, act: help Ann Lee}]
  - {name: Bo, willpower: 5, wants: [{of: Ann Lee, act: help Bo}]}
  - {name: Pia, pc: true}
crowds:
  - {name: Dockers, size: 50}
"""
ANN, HELP = "Ann Lee", Deed(Act("help", "Ann Lee"))
SCENES = {
    "duel": lambda table: suasion.duel(table, ANN, "Bo", HELP),
    "sway": lambda table: suasion.persuade(table, ANN, "Bo", HELP),
    "debate": lambda table: suasion.debate(
        table, ANN, "Bo", Goal.task(HELP), Goal.task(Deed(Act("help", "Bo"))), 10
    ),
    "parley": lambda table: RequestScene(table, ANN, "Bo", HELP, Leverage()).run(()),
    "approach": lambda table: suasion.approach(table, ANN, "Bo", HELP),
}


def played(game, seed=1, text=WORLD, **options):
    """The choices of one scene, in which all advice is taken."""
    table, steps = Table(parse_world(text), seed, **options), []
    table.play(SCENES[game](table), steps.append)
    return [step for step in steps if isinstance(step, Choice) and step.view]


def moves(choices, who=None):
    return [each.advice.move for each in choices if who in (None, each.who)]


def script(tmp_path, source):
    (path := tmp_path / "mine.py").write_text(f"from suasion import built_in, policy\n{source}\n")
    return str(path)


@pytest.mark.parametrize("game", SCENES)
@pytest.mark.parametrize("name", ["random", "easy", "hard", "bully", "solver", "search"])
def test_every_built_in_policy_plays_both_seats_legally_with_reasons_and_repeats(game, name):
    choices = played(game, policies={"ann": name, "bo": name})
    assert choices and choices == played(game, policies={"ann": name, "bo": name})
    for each in choices:
        assert each.advice.move in each.view.legal and each.advice.why.reasons


@pytest.mark.parametrize("game", ["sway", "debate"])
@pytest.mark.parametrize("given", ["solver", "always:reject", policy(game="duel")(lambda v, r: 0)])
def test_a_game_that_a_policy_does_not_play_is_left_to_the_characters_personality(game, given):
    hothead = WORLD.replace("willpower: 5", "willpower: 5, personality: hothead")
    own = moves(played(game, text=hothead))
    assert moves(played(game, text=hothead, policies={ANN: given, "Bo": given})) == own


def test_a_policy_moves_only_the_character_that_it_was_given_to():
    choices = played("duel", policies={"Bo": "always:reject"})
    assert set(moves(choices, "Bo")) == {"reject"} and "reject" not in moves(choices, ANN)


@pytest.mark.parametrize("game", SCENES)
def test_a_function_that_calls_a_built_in_policy_plays_as_that_does_with_its_reasons(game):
    def mine(view, rng):
        rng.random()  # A policy's own chance leaves the dice alone.
        return built_in("tactician")(view, rng)

    for seed in range(3):
        assert played(game, seed, policies={ANN: mine}) == played(
            game, seed, policies={ANN: "tactician"}
        )


@pytest.mark.parametrize("game", SCENES)
def test_a_choice_carries_the_view_that_a_function_is_shown(game):
    seen = []

    def mine(view, rng):
        seen.append(view)
        return built_in("sensible")(view, rng)

    choices = played(game, policies={ANN: mine, "Bo": mine})
    assert {each.view for each in choices} <= set(seen)
    for view in (each.view for each in choices):
        assert isinstance(view, PolicyView) and set(view.legal) <= set(GAMES[view.game].moves)
        assert list(view.as_dict()) == list(GAMES[view.game].features)
        assert view.game == "approach" or isinstance(view.role, str)
        assert view == copy.deepcopy(view) == pickle.loads(pickle.dumps(view))


@pytest.mark.parametrize("game", SCENES)
def test_a_first_view_holds_nothing_that_the_other_side_keeps_to_itself(game):
    gifted = WORLD.replace(
        "willpower: 5,",
        "willpower: 5, abilities: {presence: 5, subterfuge: 5, rapport: 5}, "
        "attributes: {wits: 5, manipulation: 5}, intimacies: [{toward: ships, virtue: valor}], ",
    )
    gifted += "secrets:\n  debt: {about: Ann Lee, text: She owes., known_by: [Bo]}\n"

    def first(text):
        choices = played(game, text=text, policies={"Bo": "always:reject"})
        view = next(each.view for each in choices if each.who == ANN)
        # Who declares first is rolled for in the open.
        declared = ("first", "their_plan", "their_defends")
        return {name: seen for name, seen in view.as_dict().items() if name not in declared}

    assert first(gifted) == first(WORLD)


def test_others_hear_the_same_of_an_ambush_as_of_an_attack_whatever_the_policy_says():
    world = WORLD + "secrets:\n  debt: {about: Bo, text: He owes., known_by: [Ann Lee]}\n"

    def first(move):
        def mine(view, rng):
            return move if move in view.legal else "attack", f"I {move}."

        return next(c for c in played("duel", text=world, policies={ANN: mine}) if c.who == ANN)

    ambush, attack = first("ambush").advice, first("attack").advice
    assert (ambush.move, str(ambush.why)) == ("ambush", "I ambush.")
    assert ambush.open_why == attack.open_why


def test_a_rule_on_the_terms_of_sway_fires_at_the_table_only_when_they_hold():
    world = WORLD.replace("willpower: 5", "willpower: 5, personality: rushed") + (
        "personalities:\n  - name: rushed\n    rules:\n"
        "      - {say: No., when: [role == target, minutes_left < 10, dice <= 2], do: refuse}\n"
    )

    feeble = world.replace("charisma: 3, manipulation: 4", "charisma: 1, manipulation: 1")
    feeble = feeble.replace("presence: 3, subterfuge: 3", "")

    def answer(text, minutes):
        table, steps = Table(parse_world(text), 1, policies={ANN: "always:ask"}), []
        table.world.amend(Rapport, ANN, "Bo", casual=3)
        table.play(suasion.persuade(table, ANN, "Bo", HELP, minutes), steps.append)
        return next(s.advice.move for s in steps if isinstance(s, Choice) and s.who == "Bo")

    assert answer(feeble, 5) == "refuse"
    assert answer(feeble, 240) == answer(world, 5) == "comply"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", "mine.py:5: ZeroDivisionError"),
        ("raise SystemExit", "mine.py:5: SystemExit"),
        ("return view.dominence", 'mine.py:5: unknown duel feature "dominence". Did you mean'),
        ("return 'ambush'", 'mine.py:2: "ambush" is illegal here'),
        ("return 'linger'", 'put @policy(game="sway") above'),
        ("return None", 'mine.py:2: it returned "None"'),
    ],
)
def test_a_faulty_policy_is_named_at_its_line_and_the_world_stays_as_it_was(
    tmp_path, body, message
):
    source = f"@policy\ndef mine(view, rng):\n    if view.turns_left < 3:\n        {body}\n"
    world = parse_world(WORLD)
    before = set(map(repr, world.facts()))
    table = Table(world, 1, policies={"Bo": script(tmp_path, source + "    return 'reject'")})
    with pytest.raises(SuasionError) as error:
        table.play(suasion.duel(table, ANN, "Bo", HELP, 3))
    assert message in str(error.value)
    assert set(map(repr, world.facts())) == before and not table.events


def test_one_file_may_hold_a_policy_for_each_game_and_what_it_prints_is_kept_apart(
    tmp_path, capsys
):
    mine = script(
        tmp_path,
        "print('loading')\nway = policy(game='approach')(lambda view, rng: view.legal[-1])\n"
        "wall = policy(game='duel')(lambda view, rng: print('thinking') or 'Reject')",
    )
    assert moves(played("approach", policies={ANN: mine}))[-1] == "wait"
    assert set(moves(played("duel", policies={ANN: mine}), ANN)) == {"reject"}
    printed = capsys.readouterr()
    assert not printed.out and "loading" in printed.err and "thinking" in printed.err


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"Pia": "random"}, "Pia is a player's character"),
        ({"Anne Lee": "random"}, 'Did you mean "Ann Lee"'),
        ({"Bo": "tactition"}, 'Did you mean "tactician"'),
        ({"Bo": "always:dance"}, 'unknown move "dance"'),
        ({"Bo": "absent.py"}, "absent.py"),
        ({"Bo": 3}, "is no policy"),
        ({"ann": "random", "lee": "bully"}, "given two policies"),
    ],
)
def test_a_policy_that_cannot_be_seated_is_refused(given, message):
    with pytest.raises(SuasionError, match=message):
        policies_for(parse_world(WORLD), given)


def test_a_crowd_may_be_given_a_policy():
    assert list(policies_for(parse_world(WORLD), {"dockers": "random"})) == ["Dockers"]


def test_a_world_may_name_a_built_in_policy_and_the_table_may_overrule_it():
    world = WORLD.replace("willpower: 5", "willpower: 5, policy: 'always:prepare'")
    assert set(moves(played("duel", text=world), "Bo")) == {"prepare"}
    overruled = played("duel", text=world, policies={"Bo": "normal"})
    assert overruled == played("duel")


@pytest.mark.parametrize("typed", ["mine.py", "MINE.PY:mine", "../proud.yaml"])
def test_a_world_never_names_a_file_as_a_policy(typed):
    with pytest.raises(SuasionError, match=r"<text>:7: .*only a built-in policy"):
        parse_world(WORLD.replace("willpower: 5", f"policy: '{typed}'"))


def test_a_policy_on_a_players_sheet_suggests_nothing():
    table = Table(parse_world(WORLD.replace("pc: true", "pc: true, policy: 'always:concede'")), 1)
    view = GAMES["duel"].view()
    assert table.advise("Pia", GAMES["duel"], view, ["attack", "concede"]).move == "attack"


def test_a_policy_plays_in_unattended_days_and_its_fault_stops_them():
    world, asked = suasion.open_world("town"), []
    npcs = [name for name in world.names() if not world.sheet(name).pc]

    def mine(view, rng):
        asked.append(view.game)
        return built_in("sensible")(view, rng)

    Draft(world, 3, 1, policies=dict.fromkeys(npcs, mine))
    assert {"approach", "parley"} <= set(asked)
    with pytest.raises(SuasionError, match=r"test_policies.py:\d+: ZeroDivisionError"):
        Draft(world, 3, 1, policies=dict.fromkeys(npcs, lambda view, rng: 1 / 0))


def test_a_policy_plays_in_a_solo_game_but_never_for_the_player():
    world = parse_world(WORLD)
    game = new_game(world, ANN, 1, save=False, policies={"Bo": "always:prepare"})
    view = GAMES["duel"].view()
    assert game.table.advise("Bo", GAMES["duel"], view, ["attack", "prepare"]).move == "prepare"
    with pytest.raises(SuasionError, match="Ann Lee is a player's character"):
        new_game(world, ANN, 1, save=False, policies={ANN: "random"})


@pytest.mark.parametrize("name", ["duel", "sway", "debate", "parley"])
def test_search_answers_whatever_the_terms(name):
    game, rng = GAMES[name], Random(3)
    table = Table(parse_world(WORLD), 1, policies={"Bo": "search"})
    real = [each.view for seed in range(3) for each in played(name, seed)]
    fixed = {"role", "first", "their_plan", "burned", "their_burned", "subtle", "noticed"}
    for seen in rng.choices(real, k=60):
        view = game.view(*seen.as_numbers())
        for feature in rng.sample(sorted(game.features.keys() - fixed), 6):
            setattr(view, feature, getattr(view, feature) + rng.choice((3, 40, 700, 10**5)))
        assert table.advise("Bo", game, view, seen.legal).move in seen.legal
