import csv
import json
import os
import signal
import subprocess
import sys
import time
import tracemalloc

import numpy as np
import pytest

from suasion.arena.engine.compiled import cache_folder
from suasion.arena.engine.deals import standard
from suasion.arena.engine.referee import play
from suasion.arena.policies.players import seat
from suasion.arena.reports.results import results
from suasion.arena.tournament import running
from suasion.arena.tournament.intervals import interval_of, is_gain
from suasion.arena.tournament.pairings import arrange
from suasion.arena.tournament.running import hold

WORLD = """
house: {prices: {defeat: 2}}
personalities:
  - {name: sulky, extends: sensible, rules: [{say: Go away., do: reject, weight: 50}]}
characters:
  - name: Mara
    attributes: {charisma: 5, manipulation: 4}
    mega: {charisma: 1}
    abilities: {presence: 4}
    willpower: 6
  - name: Pell
    intimacies: [{toward: Mara, virtue: compassion, known_by: [Mara]}]
  - {name: Orrin, abilities: {presence: 3}, influence: 2}
"""


def by_name(report):
    return {entry["policy"]: entry for entry in report["standings"]}


def test_sense_beats_chance_in_every_game(tournament, game):
    report = tournament("random", "sensible", "--game", game)
    assert [entry["policy"] for entry in report["standings"]] == ["sensible", "random"]
    assert by_name(report)["random"]["verdict"] == "worse"
    assert report["decisions"] > 200 * 24 and report["seconds"] > 0


def test_the_figures_are_those_of_the_games_played_one_by_one(tournament):
    report = tournament("bully", "--game", "sway", "--panel", "coward", "--seed", 9, deals=700)
    deal_set = standard("sway")
    dealt = deal_set.deal(9, np.arange(700))

    def payoffs(name):
        plan = arrange([name, "coward"], deal_set)
        players = [seat(each.policy, deal_set) for each in plan.players[:2]]
        first = play(deal_set.machine, players, *dealt)[:, 0]
        return np.array([first, play(deal_set.machine, players[::-1], *dealt)[:, 1]])

    bully, gains = by_name(report)["bully"], (payoffs("bully") - payoffs("sensible")).mean(axis=0)
    assert list(bully["by_role"].values()) == pytest.approx(payoffs("bully").mean(axis=1), abs=1e-6)
    assert bully["difference"] == pytest.approx(gains.mean(), abs=1e-6)
    assert bully["interval"] == pytest.approx(1.9634 * gains.std(ddof=1) / 700**0.5, rel=1e-3)
    assert report["head_to_head"]["bully"]["coward"] == pytest.approx(bully["payoff"], abs=1e-6)


def test_a_policy_and_its_copy_cannot_be_told_apart(tournament):
    report = tournament("random", "random", "--against", "random")
    assert by_name(report)["random#2"]["verdict"] == "cannot tell"
    assert report["differences"][0]["difference"] == 0


def test_equal_policies_with_their_own_luck_are_called_different_one_time_in_twenty():
    deal_set, trials, deals = standard("sway"), 1500, 40
    dealt, keys = deal_set.deal(1, np.arange(trials * deals))
    players = [seat("random", deal_set)] * 2
    one, other = (play(deal_set.machine, players, dealt, keys ^ n).sum(axis=1) for n in range(2))
    alarms = [is_gain(gains) or is_gain(-gains) for gains in (one - other).reshape(trials, deals)]
    assert 0.03 < np.mean(alarms) < 0.065


def test_too_few_deals_give_no_verdict(tournament):
    assert by_name(tournament("random", deals=5))["random"]["verdict"] == "cannot tell"
    assert interval_of(np.ones(29)) is None


def test_one_worker_and_two_give_the_same_results(tournament, script):
    words = script("return rng.choice(view.legal)"), "bully", "--game", "debate"
    one, two = (tournament(*words, "--workers", n, deals=1100) for n in (1, 2))
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert one["standings"] != tournament(*words, "--seed", 2, deals=1100)["standings"]


def test_an_interrupted_tournament_goes_on_to_the_same_results(monkeypatch):
    monkeypatch.setattr(running, "SAVE_SECONDS", 0)
    plan = arrange(["bully", "random"], standard("duel"), deals=3000, seed=os.getpid())

    def interrupt(done):
        if done > 500:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        hold(plan, progress=interrupt)
    resumed, whole = hold(plan), hold(plan)
    assert (resumed.resumed_at, whole.resumed_at) == (512, 0)
    assert results(plan, resumed, 0) | {"seconds": 0} == results(plan, whole, 0) | {"seconds": 0}


def test_a_killed_command_resumes_in_a_new_process(script, tmp_path, tournament):
    gate, unfinished = tmp_path / "gate", cache_folder() / "unfinished"
    # It dawdles while the gate is there, so the first run is sure to be caught in the middle.
    slow = script(f"if os.path.exists({str(gate)!r}): time.sleep(0.0005)\nreturn 'attack'")
    words = [slow, "--panel", "coward", "--deals", "2000", "--review", "0", "--json"]
    command = [sys.executable, "-m", "suasion", "tournament", *words, "--workers", "2"]
    gate.touch()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as first:
        while first.poll() is None and not any(unfinished.glob("*.json")):
            time.sleep(0.05)
        first.send_signal(signal.SIGKILL)
    gate.unlink()
    second = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Resumed at deal" in second.stderr
    assert json.loads(second.stdout)["standings"] == tournament(*words)["standings"]


def test_memory_does_not_grow_with_the_number_of_deals():
    def peak(deals):
        plan = arrange(["bully"], standard("sway"), deals=deals, panel=["sensible"])
        tracemalloc.start()
        hold(plan)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(10)
    assert peak(300_000) < 1.2 * peak(30_000)


def test_rules_that_never_fire_are_listed(tournament, tmp_path):
    path = tmp_path / "idle.yaml"
    path.write_text(
        "name: idle\nextends: sensible\nrules:\n"
        "  - {say: Never., when: [turns_left > 50], do: reject}\n"
        "  - {say: Often., when: [turns_left > 2], do: reject}\n"
    )
    unfired = tournament(path)["never_fired"]["idle"]
    assert "Never." in unfired and "Often." not in unfired


@pytest.mark.parametrize("policy", ["schemer", "random", "search"])
def test_a_replay_is_the_game_that_was_played(suasion, game, policy):
    deal_set = standard(game)
    players = [seat(each.policy, deal_set) for each in arrange([policy], deal_set).players[:2]]
    payoffs = play(deal_set.machine, players, *deal_set.deal(4, np.arange(8)))
    for deal in (0, 7):
        words = policy, "sensible", "--game", game, "--seed", 4, "--replay", deal, "--json"
        assert suasion("tournament", *words).json["steps"][-1]["payoffs"] == payoffs[deal].tolist()


def test_deals_can_come_from_a_world_with_its_own_personalities(
    tournament, suasion, tmp_path, game
):
    (world := tmp_path / "town.yaml").write_text(WORLD)
    words = "sulky", "search", "--game", game, "--world", world
    report = tournament(*words, "--panel", "sensible", deals=30)
    assert report["deal_set"] == "town.yaml" and len(report["standings"]) == 3
    assert " takes on " in suasion("tournament", *words, "--replay", 3).stdout


def test_the_solver_plays_a_worlds_duels_once_they_are_open(tournament, suasion, tmp_path):
    (world := tmp_path / "two.yaml").write_text("characters: [Ada, Bo]")
    assert "--open" in suasion("tournament", "solver", "--world", world, status=2).stderr
    report = tournament("solver", "random", "--world", world, "--open", "--panel", "solver")
    assert by_name(report)["solver"]["payoff"] == 0.5 > by_name(report)["random"]["payoff"]


def test_names_stay_text_in_the_csv_and_the_page(suasion, tmp_path):
    name = "=1+1 <script>$\\frac$"
    (odd := tmp_path / "odd.yaml").write_text(f"name: '{name}'\nextends: bully\n")
    sheet, page = tmp_path / "out.csv", tmp_path / "out.html"
    words = "tournament", odd, "--deals", 100, "--workers", 1, "--csv", sheet, "--html", page
    assert name in suasion(*words).stdout
    rows = {row["policy"]: row for row in csv.DictReader(sheet.open(encoding="utf-8-sig"))}
    assert float(rows[f"'{name}"]["aggressor"]) > 0 > float(rows["sensible"]["defender"])
    html = page.read_text()
    assert "<script>" not in html and "&lt;script&gt;" in html
    assert html.count("data:image/svg+xml") == 3
    assert "--force" in suasion(*words, status=2).stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["sensibel"], 'Did you mean "sensible"?'),
        (["always:atack"], 'Did you mean "attack"?'),
        (["missing.py"], "missing.py: No such file"),
        (["random", "--game", "sway", "--open"], "only the duel"),
        (["random", "--game", "parley", "--classic"], "no classic deals"),
        (["random", "--open", "--rounds", "2"], "one round"),
        (["random", "--instead", "defender:1:reject"], "Add --replay"),
        (["random", "--replay", "1", "--instead", "reject"], "is not a decision"),
        (["random", "--replay", "1", "--instead", "defendr:1:reject"], '"defender"?'),
        (["random", "--replay", "1", "--instead", "defender:1:rejct"], '"reject"?'),
        (["random", "--replay", "1", "--instead", "defender:99:reject"], "the defender makes"),
        (["random", "--game", "sway", "--replay", "1", "--instead", "actor:1:comply"], "illegal"),
        (["random", "--csv", "out", "--html", "./out"], "both name this file"),
    ],
)
def test_bad_input_says_how_to_mend_it(suasion, words, message):
    assert message in suasion("tournament", *words, status=2).stderr


def test_no_fixed_plan_comes_near_good_play(tournament, game):
    best = {
        "duel": ["attack", "attack+attack", "reject", "ambush+attack,attack+attack"],
        "debate": ["frame,guess,refuse", "frame,guess,capitulate", "read,frame,guess"],
        "sway": [
            "ask,linger,chat,refuse",
            "decoy,ask,linger,chat,comply",
            "decoy,ask,leave,refuse",
        ],
        "parley": ["request,promise,haggle,keep", "tell,accept,refuse,renege"],
    }
    constants = [f"always:{moves}" for moves in best[game]]
    report = tournament(*constants, "--game", game, "--against", "master", deals=2000)
    assert all(by_name(report)[name]["difference"] < -0.5 for name in constants)
