"""Holding a tournament: handing out its deals in order, and keeping its place if it is stopped."""

import hashlib
import json
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import attrs
import numpy as np
from attrs import Factory, define

from ...agents.scripts import Script
from ...npcs.files.saving import save_file
from ...rules.errors import SuasionError
from ...workers.cluster import with_remedy
from ...workers.crew import Crew, Job, crew_for
from ..engine.compiled import VERSION, cache_folder
from ..policies.players import seat
from .pairings import Fault, Lineup, Scores, Tournament

SAVE_SECONDS = 1.0
_SUMS = ("payoffs", "scores", "products", "made")


@define
class Played:
    tally: Scores
    faults: list[Fault] = Factory(list)
    seconds: float = 0.0
    """Of play alone, over every sitting."""
    resumed_at: int = 0

    @property
    def out(self) -> frozenset[int]:
        return frozenset(fault.player for fault in self.faults)


def hold(
    tournament: Tournament,
    workers: int | None = 1,
    scheduler: str | None = None,
    resume: bool = True,
    progress: Callable[[int], object] = int,
    tell: Callable[[str], object] = str,
) -> Played:
    """Play a tournament, from where an earlier run of the same one stopped.

    `workers` may be None for every core. `progress` is told how many deals are done, and
    `tell` is given a sentence when there is nothing to do but wait.
    """
    path = _checkpoint(tournament)
    outcome = (resume and _load(path)) or Played(Scores.blank(tournament))
    job = Job(partial(Lineup, tournament), _version, "The same command goes on from here.")
    if not scheduler:
        # Done before any fork, so that the workers need not each compile.
        Lineup(tournament).warm_up()
    if scheduler or workers != 1:
        # A file that does not load is bad input, and no failure of a worker's.
        for player in tournament.players:
            if isinstance(player.policy, Script):
                seat(player.policy, tournament.deal_set, tournament.patience).close()
    with crew_for(job, workers, scheduler, tell) as crew:
        saved = last = time.perf_counter()
        for result in _results(tournament, crew, outcome):
            if scheduler and isinstance(result, Fault):
                result = attrs.evolve(result, reason=with_remedy(result.reason))
            if isinstance(result, Scores):
                outcome.tally.add(result)
            elif result.player in tournament.panel:
                mend = "The panel cannot do without it: mend it, or drop it."
                raise SuasionError(f"{result.reason} {mend}")
            else:
                # Only the panel decides the standings, so the others' games stand.
                outcome.faults.append(result)
            now = time.perf_counter()
            outcome.seconds, last = outcome.seconds + now - last, now
            if now - saved > SAVE_SECONDS:
                _save(path, outcome)
                saved = now
            progress(outcome.tally.deals)
    with suppress(OSError):
        path.unlink()
    return outcome


def _version() -> str:
    return VERSION


def _results(tournament: Tournament, crew: Crew, outcome: Played) -> Iterator[Scores | Fault]:
    """In the order of the deals, so that sums and forfeits never depend on who was quickest."""
    pending: deque[Any] = deque()
    handed_out = outcome.tally.deals
    while outcome.tally.deals < tournament.deals:
        while len(pending) < crew.backlog and (stretch := tournament.stretch_from(handed_out)):
            pending.append(crew.submit(stretch, outcome.out))
            handed_out = stretch.stop
        result = crew.result(pending.popleft())
        yield result
        if isinstance(result, Fault):
            while pending:
                with suppress(OSError):
                    pending.pop().cancel()
            handed_out = outcome.tally.deals


def _checkpoint(tournament: Tournament) -> Path:
    """Named for everything that the results depend on."""
    plain = attrs.asdict(tournament, filter=lambda field, _: field.init, value_serializer=_plain)
    name = hashlib.sha256((VERSION + json.dumps(plain)).encode()).hexdigest()[:32]
    return cache_folder() / "unfinished" / f"{name}.json"


def _plain(owner: Any, field: Any, value: Any) -> Any:
    if isinstance(value, frozenset):
        return sorted(value)
    return value.tolist() if isinstance(value, np.ndarray) else value


def _save(path: Path, outcome: Played) -> None:
    """With nowhere to keep its place, a tournament can still be played to its end."""
    with suppress(SuasionError):
        save_file(path, json.dumps(attrs.asdict(outcome, value_serializer=_plain)).encode(), True)


def _load(path: Path) -> Played | None:
    try:
        saved = json.loads(path.read_text())
    except (OSError, ValueError):
        return None
    sums = {name: np.array(saved["tally"][name]) for name in _SUMS}
    tally, faults = Scores(**saved["tally"] | sums), [Fault(**each) for each in saved["faults"]]
    return Played(tally, faults, saved["seconds"], tally.deals)
