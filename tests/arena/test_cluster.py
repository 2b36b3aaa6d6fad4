import os
import signal
import socket

import pytest

from suasion.arena.engine.deals import standard
from suasion.arena.reports.results import results
from suasion.arena.tournament import running
from suasion.arena.tournament.pairings import arrange
from suasion.arena.tournament.running import hold
from suasion.rules.errors import SuasionError
from suasion.workers import cluster as clusters

distributed = pytest.importorskip("distributed")
LOOPBACK = "127.0.0.1"


def local_cluster(workers, processes=False):
    addresses = dict.fromkeys(("dashboard_address", "worker_dashboard_address"), f"{LOOPBACK}:0")
    addresses |= {"host": LOOPBACK, "protocol": "tcp://", "scheduler_kwargs": {"dashboard": False}}
    return distributed.LocalCluster(
        n_workers=workers, threads_per_worker=1, processes=processes, **addresses
    )


def test_matches_come_out_the_same_on_a_cluster_that_loses_a_worker_and_a_bare_one_is_told_of(
    grudging,
):
    plan = arrange([grudging, "bully"], standard("parley").over(3), deals=1500, panel=["coward"])
    alone = results(plan, hold(plan), 0)
    with local_cluster(1, processes=True) as cluster, cluster.get_client() as client:
        doomed = list(client.run(os.getpid).values())

        def kill_one(done):
            if doomed:
                os.kill(doomed.pop(), signal.SIGKILL)

        outcome = hold(plan, scheduler=cluster.scheduler_address, progress=kill_one)
        assert not doomed and not outcome.faults
        assert results(plan, outcome, 0) | {"seconds": 0} == alone | {"seconds": 0}

        client.wait_for_workers(1)
        client.run(exec, "import sys; sys.modules['suasion.workers.crew'] = None", {})
        with pytest.raises(SuasionError, match="a Dask worker lacks a module"):
            hold(plan, scheduler=cluster.scheduler_address)


def test_the_command_plays_on_a_cluster(tournament):
    with local_cluster(2) as cluster:
        there = tournament("bully", "--scheduler", cluster.scheduler_address, deals=600)
    assert there["standings"] == tournament("bully", deals=600)["standings"]


def test_an_address_with_no_scheduler_is_bad_input(suasion, monkeypatch):
    monkeypatch.setattr(clusters, "CONNECTING_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        address = f"tcp://{LOOPBACK}:{deaf.getsockname()[1]}"
        told = suasion("tournament", "random", "--scheduler", address, status=2).stderr
    assert "no Dask scheduler answers" in told


def test_an_empty_cluster_is_waited_for_and_a_lost_one_can_be_resumed_from(monkeypatch):
    monkeypatch.setattr(clusters, "CONNECTING_SECONDS", 1)
    monkeypatch.setattr(running, "SAVE_SECONDS", 0)
    plan = arrange(["bully"], standard("sway"), deals=30_000, panel=["coward"], seed=os.getpid())
    told = []
    with local_cluster(0) as cluster:

        def hire(sentence):
            told.append(sentence)
            cluster.scale(1)

        def lose(done):
            if done == 512:
                cluster.close()

        with pytest.raises(SuasionError, match=r"scheduler at .* was lost\. The same command"):
            hold(plan, scheduler=cluster.scheduler_address, progress=lose, tell=hire)
    assert [sentence.split(":")[0] for sentence in told] == ["Waiting for workers"]
    assert hold(plan).resumed_at >= 512


def test_a_module_that_a_worker_lacks_is_named(script, tmp_path):
    # It is there to be loaded here, and gone by the time that the worker looks.
    (tmp_path / "helper.py").write_text("import os; os.remove(__file__)")
    plan = arrange([script("return 'ask'", above="import helper")], standard("sway"), deals=10)
    with local_cluster(1) as cluster, pytest.raises(SuasionError, match=r"'helper'.*Dask worker"):
        hold(plan, scheduler=cluster.scheduler_address)
