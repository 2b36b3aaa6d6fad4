"""Where stretches of deals are played: here, on local cores, or on a Dask cluster."""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from typing import Any

from attrs import frozen

from ...rules.errors import SuasionError
from ..engine.compiled import VERSION
from ..policies.guest import die_with_parent
from .cluster import Cluster
from .pairings import Fault, Lineup, Scores, Tournament

MOST_ON_WINDOWS = 61
"""Python refuses a larger pool there."""


@frozen
class Crew:
    submit: Callable[[range, frozenset[int]], Any]
    """Gives a future, unless the backlog is 1 and nothing is ever cancelled."""
    backlog: int
    """How many stretches to keep handed out."""
    result: Callable[[Any], Scores | Fault] = Future.result


def local_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def crew_for(
    tournament: Tournament,
    workers: int | None,
    scheduler: str | None,
    tell: Callable[[str], object],
) -> AbstractContextManager[Crew]:
    if scheduler:
        return _cluster(tournament, scheduler, tell)
    # Done before any fork, so that the workers need not each compile.
    Lineup(tournament).warm_up()
    workers = workers or local_cores()
    if sys.platform == "win32":
        workers = min(workers, MOST_ON_WINDOWS)
    return _alone(tournament) if workers == 1 else _pool(tournament, workers)


@contextmanager
def _alone(tournament: Tournament) -> Iterator[Crew]:
    with closing(Lineup(tournament)) as lineup:
        lineup.seat_scripts()
        yield Crew(lineup.play, 1, lambda played: played)


@contextmanager
def _pool(tournament: Tournament, workers: int) -> Iterator[Crew]:
    packed = pickle.dumps(tournament)
    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(packed,))
    try:
        for started in [pool.submit(int) for _ in range(workers)]:
            started.result()
        yield Crew(lambda *work: pool.submit(_play, VERSION, packed, *work), 3 * workers)
    except BrokenProcessPool:
        raise SuasionError("a worker was killed. Run the same command again to go on.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(tournament: Tournament, address: str, tell: Callable[[str], object]) -> Iterator[Crew]:
    with closing(Cluster(address, tell)) as cluster:
        # Dask plays a lost worker's stretches again elsewhere, and they come out the same.
        submit = partial(cluster.submit, _play, VERSION, pickle.dumps(tournament))
        yield Crew(submit, max(8, 3 * cluster.threads()), cluster.result)


_seated = threading.local()


def _lineup(packed: bytes) -> Lineup:
    """Each worker thread keeps the players of the last tournament that it worked on."""
    if getattr(_seated, "packed", None) != packed:
        _seated.lineup, _seated.packed = Lineup(pickle.loads(packed)), packed
    lineup: Lineup = _seated.lineup
    return lineup


def _start(packed: bytes) -> None:
    die_with_parent()
    _lineup(packed).warm_up()
    _lineup(packed).seat_scripts()


def _play(version: str, packed: bytes, stretch: range, out: frozenset[int]) -> Scores | Fault:
    if version != VERSION:
        raise SuasionError("a worker has another version of Suasion. Install the same one on all.")
    return _lineup(packed).play(stretch, out)
