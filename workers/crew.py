"""Handing out pieces of a job, whoever is to play them."""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from typing import Any, Protocol

from attrs import frozen

from ..rules.errors import SuasionError
from .cluster import Cluster
from .orphans import die_with_parent

MOST_ON_WINDOWS = 61
"""Python refuses a larger pool there."""


class Worker(Protocol):
    """What one process or thread keeps between the pieces that it plays."""

    def start(self) -> None:
        """Get ready, so that the first piece takes no longer than the rest."""

    @property
    def play(self) -> Callable[..., Any]: ...

    def close(self) -> None: ...


@frozen
class Job:
    hire: Callable[[], Worker]
    """It is pickled, and called once in each process or thread."""
    version: Callable[[], str]
    """Of the code that the results depend on. A cluster's workers must give the same."""
    afterwards: str = "Run the same command again."
    """What to do if it is broken off."""


@frozen
class Crew:
    submit: Callable[..., Any]
    """Takes a piece. Gives a future, unless the backlog is 1 and nothing is ever cancelled."""
    backlog: int
    """How many pieces to keep handed out."""
    result: Callable[[Any], Any] = Future.result


def local_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def crew_for(
    job: Job, workers: int | None, scheduler: str | None, tell: Callable[[str], object]
) -> AbstractContextManager[Crew]:
    """`workers` may be None for every core. `tell` hears when there is nothing to do but wait."""
    if scheduler:
        return _cluster(job, scheduler, tell)
    workers = workers or local_cores()
    if sys.platform == "win32":
        workers = min(workers, MOST_ON_WINDOWS)
    return _alone(job) if workers == 1 else _pool(job, workers)


@contextmanager
def _alone(job: Job) -> Iterator[Crew]:
    with closing(job.hire()) as worker:
        worker.start()
        yield Crew(worker.play, 1, lambda played: played)


@contextmanager
def _pool(job: Job, workers: int) -> Iterator[Crew]:
    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(pickle.dumps(job.hire),))
    try:
        for started in [pool.submit(int) for _ in range(workers)]:
            started.result()
        yield Crew(partial(pool.submit, _play), 3 * workers)
    except BrokenProcessPool:
        raise SuasionError(f"a worker was killed. {job.afterwards}") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(job: Job, address: str, tell: Callable[[str], object]) -> Iterator[Crew]:
    with closing(Cluster(address, tell, job.afterwards)) as cluster:
        # Dask plays a lost worker's pieces again elsewhere, and they come out the same.
        sent = job.version, job.version(), pickle.dumps(job.hire)
        submit = partial(cluster.submit, _play_remotely, *sent)
        yield Crew(submit, max(8, 3 * cluster.threads()), cluster.result)


_hired = threading.local()


def _hire(packed: bytes) -> None:
    """Each thread keeps its worker for the last job that it was given."""
    if getattr(_hired, "packed", None) != packed:
        _hired.worker, _hired.packed = pickle.loads(packed)(), packed


def _start(packed: bytes) -> None:
    die_with_parent()
    _hire(packed)
    _hired.worker.start()


def _play(*piece: Any) -> Any:
    return _hired.worker.play(*piece)


def _play_remotely(version: Callable[[], str], wanted: str, packed: bytes, *piece: Any) -> Any:
    if version() != wanted:
        raise SuasionError("a worker has another version of Suasion. Install the same one on all.")
    _hire(packed)
    return _play(*piece)
