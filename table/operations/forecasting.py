"""What is likely to come of the days ahead, if the party does nothing."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from ...npcs.sheets.crowd import stable_hash
from ...npcs.world import World
from ...rules.words import Between
from ...workers.crew import Job, crew_for, local_cores
from ..campaign.campaign import Campaign
from ..city.forecast import Forecast, likelihoods
from ..city.futures import Future, Futures, version
from . import signatures as arg
from .days import MOST_DAYS
from .signatures import operation

MOST_FUTURES = 10_000


@operation
def forecast(
    campaign: Campaign,
    days: Annotated[int, Between(1, MOST_DAYS)] = 28,
    futures: Annotated[int, Between(1, MOST_FUTURES)] = 200,
    *,
    seed: arg.Seed = None,
    workers: arg.Workers = 1,
    scheduler: arg.Scheduler = None,
    progress: arg.Progress = iter,
    tell: Callable[[str], object] = str,
) -> Forecast:
    """Play many futures in which the party does nothing, and say how each open aim fares.

    The campaign is not changed, and the answer is the same for any number of workers.
    """
    world, seed = campaign.world, campaign.seed if seed is None else seed
    played = play_futures(world, days, futures, seed, workers, scheduler, progress, tell)
    outcomes = sorted(likelihoods(world, played).values(), key=lambda e: (-e.chance, -e.waits))
    return Forecast(world.calendar.day, days, futures, seed, tuple(outcomes))


def play_futures(
    world: World,
    days: int,
    futures: int,
    seed: int,
    workers: int | None = 1,
    scheduler: str | None = None,
    progress: arg.Progress = iter,
    tell: Callable[[str], object] = str,
) -> list[Future]:
    """In the order of their seeds, whoever was quickest."""
    job, played = Job(partial(Futures, world.facts(), days), version), []
    seeds = deque(stable_hash(seed, "future", number) for number in range(futures))
    with crew_for(job, min(workers or local_cores(), futures), scheduler, tell) as crew:
        pending: deque[Any] = deque()
        for _ in progress(range(futures)):
            while seeds and len(pending) < crew.backlog:
                pending.append(crew.submit(seeds.popleft()))
            played.append(crew.result(pending.popleft()))
    return played
