import os
import signal
import socket

import pytest

from suasion.arena import workers
from suasion.arena.deals import standard
from suasion.arena.results import results
from suasion.arena.running import hold
from suasion.arena.tournament import arrange

distributed = pytest.importorskip("distributed")
LOOPBACK = "127.0.0.1"


def test_a_cluster_that_loses_a_worker_gives_the_same_results(script, tournament):
    mine = script("return rng.choice(view.legal)")
    plan = arrange([mine, "bully"], standard("sway"), deals=16_000, panel=["coward"])
    alone = results(plan, hold(plan), 0)
    addresses = dict.fromkeys(("dashboard_address", "worker_dashboard_address"), f"{LOOPBACK}:0")
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host=LOOPBACK, **addresses
        ) as cluster,
        cluster.get_client() as client,
    ):
        doomed = list(client.run(os.getpid).values())[:1]

        def kill_one(done):
            if done > 500 and doomed:
                os.kill(doomed.pop(), signal.SIGKILL)

        outcome = hold(plan, scheduler=cluster.scheduler_address, progress=kill_one)
        assert not doomed
        assert results(plan, outcome, 0) | {"seconds": 0} == alone | {"seconds": 0}
        by_command = tournament("bully", "--scheduler", cluster.scheduler_address)
    assert by_command["standings"] == tournament("bully")["standings"]


def test_an_address_with_no_scheduler_is_bad_input(suasion, monkeypatch):
    monkeypatch.setattr(workers, "CONNECTING_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        address = f"tcp://{LOOPBACK}:{deaf.getsockname()[1]}"
        told = suasion("tournament", "random", "--scheduler", address, status=2).stderr
    assert "no Dask scheduler answers" in told
