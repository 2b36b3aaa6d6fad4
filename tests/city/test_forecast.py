import json
import os
import subprocess
import sys

import numpy as np
import pytest

from suasion.npcs.graph.aims import every_aim
from suasion.table import operations as ops
from suasion.table.campaign.opening import parse_world
from suasion.table.city.forecast import likelihoods, turning_point, wilson
from suasion.table.city.futures import Futures

PLOT = """
characters:
  - {name: Red, like: agitator, member_of: [Reds]}
  - {name: Louis, like: noble}
  - {name: Jussac, like: guard, member_of: [Reds]}
  - {name: Constance, like: commoner}
factions:
  - name: Reds
    agents: [Red]
    agenda:
      - {name: ball, who: Louis, to: help Reds, text: give a ball, danger: 2}
      - {name: abduct, who: Jussac, to: harm Constance, when: ball, status: {Constance: captive}}
      - {name: never, who: Louis, to: harm Jussac, when: after day 500}
"""


@pytest.fixture
def path(suasion, tmp_path):
    (world := tmp_path / "plot.yaml").write_text(PLOT)
    suasion("new", world, path := tmp_path / "plot.campaign", "--seed", 1)
    return path


@pytest.fixture
def town(suasion, tmp_path):
    suasion("new", "town", path := tmp_path / "town.campaign", "--seed", 1)
    suasion("run", path, "--days", 3, "--accept")
    return path


def test_a_future_is_the_days_that_run_would_play(town):
    with ops.Campaign.open(town) as campaign:
        world, open_aims = campaign.world, {aim.address for aim in every_aim(campaign.world)}
        future = Futures(world.facts(), 14).play(2)
        ops.accept_days(campaign, ops.draft_days(campaign, 14, seed=2))
        won = {aim.address: aim.ended for aim in every_aim(world, True) if aim.ending == "won"}
    won = {address: day for address, day in won.items() if address in open_aims}
    assert won and won == {address: future[address] for address in open_aims & future.keys()}


def test_a_forecast_is_the_same_for_any_workers_and_changes_nothing(suasion, town):
    before, asked = town.read_bytes(), ["forecast", town, "--days", 4, "--futures", 4, "--json"]
    alone = suasion(*asked, "--workers", 1).stdout
    command = [sys.executable, "-m", "suasion", *map(str, asked), "--workers", "2"]
    shared = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert shared.decode().strip() == alone.strip() and town.read_bytes() == before
    reseeded = suasion(*asked, "--workers", 1, "--seed", 5).json
    assert reseeded["outcomes"] != json.loads(alone)["outcomes"]


def test_a_cluster_gives_the_same_forecast(suasion, path):
    distributed = pytest.importorskip("distributed")
    asked = ["forecast", path, "--days", 10, "--futures", 8, "--json"]
    quiet = dict.fromkeys(("dashboard_address", "worker_dashboard_address"), "127.0.0.1:0")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        **quiet,
    ) as dask:
        there = suasion(*asked, "--scheduler", dask.scheduler_address).json
    assert there == suasion(*asked, "--workers", 1).json


def test_a_later_aim_is_no_likelier_than_the_one_that_it_waits_for(suasion, path):
    asked = ["forecast", path, "--days", 28, "--futures", 8, "--workers", 1]
    outcomes = suasion(*asked, "--json").json["outcomes"]
    ball, abduct, never = (
        next(e for e in outcomes if e["name"] == n) for n in ("ball", "abduct", "never")
    )
    assert ball["chance"] >= abduct["chance"] > never["chance"] == 0 < never["interval"][1]
    captive = next(each for each in outcomes if each["text"] == "Constance is captive")
    assert captive["kind"] == "grave" and captive["chance"] >= abduct["chance"]
    assert "Louis will give a ball (for Reds), about day" in suasion(*asked).stdout


def test_an_outcome_turns_on_the_step_before_it_and_not_on_what_follows(path):
    world = ops.open_world(path)
    ball, abduct, _ = (aim.address for aim in every_aim(world))
    futures = [{ball: 3, abduct: 9}] * 45 + [{ball: 5}] * 15 + [{}] * 40
    found = likelihoods(world, futures)
    step = found[abduct].turns_on
    assert (found[abduct].chance, found[abduct].day) == (0.45, 9)
    assert (step.name, step.chance, step.if_so, step.if_not) == ("ball", 0.6, 0.75, 0)
    assert found[ball].turns_on is None


def test_an_outcome_may_turn_on_what_prevents_it():
    rescue, death = np.array([2] * 50 + [0] * 50), np.array([0] * 55 + [9] * 45)
    steps = np.array([rescue, death])
    assert (turning_point(death, steps), turning_point(rescue, steps)) == (0, None)


def test_nothing_is_said_to_turn_on_noise():
    dice = np.random.default_rng(1)
    steps = dice.integers(1, 29, (200, 100)) * (dice.random((200, 100)) < dice.random((200, 1)))
    assert sum(turning_point(when, steps) is not None for when in steps) <= 2


def test_the_interval_is_wilsons():
    assert wilson(140, 200) == pytest.approx((0.6332, 0.7593), abs=1e-4)


def test_what_is_aimed_at_the_party_never_happens_but_comes_to_wait():
    world = parse_world(PLOT.replace("{name: Louis,", "{name: Louis, pc: true,"))
    ball = every_aim(world)[0].address
    found = likelihoods(world, [Futures(world.facts(), 21).play(seed) for seed in range(5)])
    assert found[ball].chance == 0 and found[ball].waits > 0.5
