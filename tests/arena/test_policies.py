import shlex
import subprocess
import sys

import pytest
from effort import some

from suasion.agents.personality.roster import bundled_names
from suasion.arena.games import MACHINES


def test_the_examples_play_as_written(tournament, examples):
    report = tournament(examples / "mine.py", examples / "proud.yaml")
    assert {entry["policy"] for entry in report["standings"]} == {"mine", "proud", "sensible"}
    assert set(report["moves"]["mine"]) == {"attack+attack", "attack+defend"}
    assert "concede" not in report["moves"]["proud"]


@pytest.mark.parametrize(
    ("game", "twin"), [*((game, "tactician") for game in MACHINES), ("parley", "always:promise")]
)
def test_a_function_that_calls_a_built_in_scores_as_that_does(tournament, script, game, twin):
    mine = script(f"return built_in({twin!r})(view, rng)", above="from suasion import built_in")
    standings = tournament(mine, "--against", twin, "--game", game, deals=40)["standings"]
    standing = next(each for each in standings if each["verdict"])
    assert (standing["difference"], standing["interval"]) == (0, 0)


def test_a_function_may_call_search_and_give_a_reason(tournament, script):
    above = "from suasion import built_in\nsearch = built_in('search')"
    mine = script("return search(view, rng), 'So.'", above=above)
    report = tournament(mine, "--panel", "sensible", "--game", "parley", deals=1)
    assert not report["forfeits"] and report["moves"]["mine"]


def test_a_skill_is_no_policy_for_a_tournament(suasion):
    assert "at the table" in suasion("tournament", "hard", status=2).stderr


def test_a_rule_on_the_terms_of_sway_fires_in_the_arena_when_they_hold(tournament, tmp_path):
    (rushed := tmp_path / "rushed.yaml").write_text(
        "name: rushed\nrules:\n"
        "  - {say: Few., when: [role == target, minutes_left < 10, dice <= 2], do: refuse}\n"
        "  - {say: Many., when: [role == target, minutes_left < 10, dice >= 8], do: refuse}\n"
        "  - {say: Able., when: [role == actor, willpower > 0], do: linger}\n"
    )
    # The classic deals give an actor 8 dice or more.
    assert tournament(rushed, "--game", "sway", "--classic")["never_fired"]["rushed"] == ["Few."]


def test_a_function_and_the_same_rules_in_yaml_score_the_same(tournament, script, tmp_path):
    mine = script("return 'Reject' if view.role == 'defender' and view.stake > 3 else 'attack'")
    (twin := tmp_path / "twin.yaml").write_text(
        "name: twin\nrules: [{say: No., when: [role == defender, stake > 3], do: reject}]"
    )
    standing = next(s for s in tournament(mine, "--against", twin)["standings"] if s["verdict"])
    assert (standing["difference"], standing["interval"]) == (0, 0)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("return 1 / 0", "mine.py:6: ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("os._exit(3)", "crashed its process, with status 3"),
        ("os.abort()", "mine.py:6: it crashed its process"),
        ("sum(range(10**15))", "mine.py:6: it hung"),
        ("while True: pass", "mine.py:6: it hung"),
        ("return 'dance'", 'unknown move "dance"'),
        ("return ['attack']", "Return one of view.legal"),
        ("return 'ambush+ambush+ambush'", "is illegal here"),
        ("return view.dominence", 'Did you mean "dominance"?'),
    ],
)
def test_a_faulty_policy_forfeits_and_the_rest_play_on(tournament, suasion, script, fault, reason):
    mine = script(f"if view.turns_left == 2 and view.wounds:\n    {fault}\nreturn 'attack'")
    report = tournament(mine, "bully", "--patience", 0.5)
    assert report["standings"][:-1] == tournament("bully")["standings"]
    assert report["standings"][-1]["verdict"] == "forfeit"
    (forfeit,) = report["forfeits"]
    assert reason in forfeit["reason"]
    told = suasion(*shlex.split(forfeit["replay"])[1:]).stdout
    assert forfeit["reason"] in told and "turns_left=2" in told


def test_a_late_forfeit_is_the_same_for_any_number_of_workers(tournament, script):
    rare = script("assert rng.random() > 0.00002\nreturn view.legal[0]")
    one, two = (tournament(rare, "--workers", n, deals=6000) for n in (1, 2))
    assert int(one["forfeits"][0]["replay"].split()[-1]) > 256
    assert one | {"seconds": 0} == two | {"seconds": 0}


def test_a_slow_policy_that_keeps_moving_is_not_taken_for_hung(tournament, script):
    slow = script("time.sleep(0.01)\nreturn 'concede'")
    assert not tournament(slow, "--panel", slow, "--against", slow, "--patience", 0.3, deals=70)[
        "forfeits"
    ]


def test_what_a_policy_prints_stays_out_of_the_json(tournament, script, capfd):
    assert tournament(script("print('thinking')\nreturn 'concede'"), deals=2)["standings"]
    printed = capfd.readouterr()
    assert "thinking" in printed.err and not printed.out


def test_a_policy_ends_quietly_when_its_tournament_is_killed(script):
    mine = script(
        "os.kill(os.getppid(), 9) if os.getppid() == parent else 0\nreturn 'attack'",
        above="parent = os.getppid()",
    )
    command = [sys.executable, "-m", "suasion", "tournament", mine, "--workers", "1"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (-9, "")


def test_a_view_that_a_policy_keeps_stays_as_it_was(tournament, script):
    body = """
        kept.append((view, view.as_dict(), view.legal))
        old, seen, legal = kept[len(kept) // 2]
        assert (old.as_dict(), old.legal) == (seen, legal) and len(old.as_numbers()) == len(seen)
        return "attack"
    """
    assert not tournament(script(body, above="kept = []"), deals=40)["forfeits"]


def test_a_policys_rng_is_fair(tournament, script):
    mine = script("return 'concede' if rng.random() < 0.25 else rng.choice(['attack', 'reject'])")
    made = tournament(mine, deals=1000)["moves"]["mine"]
    shares = [made[move] / sum(made.values()) for move in ("concede", "attack", "reject")]
    assert shares == pytest.approx([0.25, 0.375, 0.375], abs=0.03)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def mine(view, rng:\n", "broken.py:1: SyntaxError"),
        ("\nimport nothing_here\n", "broken.py:2: ModuleNotFoundError"),
        ("def mine(view, rng): ...\n", 'Put @policy(game="duel") above'),
        (
            "from suasion import policy\na = policy(game='sway')(lambda v, r: 0)",
            "no policy for duel",
        ),
        ("from suasion import policy\na = policy(lambda: 0)\nb = policy(lambda: 0)", "broken.py:a"),
    ],
)
def test_a_file_that_holds_no_policy_is_bad_input(suasion, tmp_path, source, message):
    (path := tmp_path / "broken.py").write_text(source)
    for workers in (1, 2):
        assert message in suasion("tournament", path, "--workers", workers, status=2).stderr


def test_a_function_can_be_named_and_can_import_its_neighbors(tournament, tmp_path):
    (tmp_path / "helper.py").write_text("MOVE = 'reject'")
    (path := tmp_path / "two.py").write_text("import helper\ndef wall(v, r): return helper.MOVE")
    assert list(tournament(f"{path}:wall", deals=5)["moves"]["wall"]) == ["reject"]


def test_every_built_in_policy_conforms(suasion, game):
    for name in (*bundled_names(), "random", "master", "search"):
        assert suasion("conform", name, "--game", game, "--deals", some(10), "--json").json[
            "passed"
        ]


def test_conformance_passes_a_sound_policy_and_says_what_is_wrong_with_others(suasion, script):
    assert "FAIL" not in suasion("conform", script("return rng.choice(view.legal)")).stdout
    unseeded = script("return random.choice(view.legal)", above="import random")
    assert "same view in two ways" in suasion("conform", unseeded, status=1).stdout
    one_sided = script("return 'attack' if view.role == 'aggressor' else 'burn'")
    told = suasion("conform", one_sided, status=1).stdout
    assert "ok    As aggressor" in told and "is illegal here" in told and "--replay" in told


def test_tuning_mends_a_bad_weight_and_leaves_other_games_alone(suasion, tournament, tmp_path):
    (hasty := tmp_path / "hasty.yaml").write_text(
        "name: hasty\nextends: sensible\nrules:\n"
        "  - {say: 'No: I am off, and that is that.', do: leave, weight: 5}\n"
    )
    tuned = tmp_path / "tuned.yaml"
    words = "tune", hasty, "--game", "sway", "--deals", 200, "--rounds", 1, "-o", tuned, "--json"
    report = suasion(*words).json
    assert report["after"] - report["before"] > 0.5 + report["interval"]
    assert "- {say: " in tuned.read_text() and tuned.read_text() == report["yaml"]
    assert report["yaml"].startswith("name: tuned\n")

    def gain(game):
        standings = tournament(tuned, "--against", hasty, "--game", game)["standings"]
        return next(entry["difference"] for entry in standings if entry["verdict"])

    assert gain("sway") > 0.5 and gain("debate") == 0


def test_only_a_personality_can_be_tuned(suasion):
    assert "no weights to tune" in suasion("tune", "random", status=2).stderr
