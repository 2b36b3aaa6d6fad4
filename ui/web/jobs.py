"""Long work, done beside the table on a copy of the campaign, with its progress on the screen."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import Generic, TypeVar

from nicegui import app, background_tasks, run

from ...rules.errors import SuasionError
from ...rules.words import capital
from ...table.operations import Campaign, Session
from ...table.operations.signatures import Progress
from .parts import Panel, button, tag

T = TypeVar("T")
TICK = 0.3
"""Seconds between reports of progress."""


class Stopped(Exception):
    pass


class Job(Generic[T]):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.result: T | None = None
        self.failure = ""
        self.head: int | None = None
        """The point in the campaign's history from which it was last started."""
        self.is_busy = self._is_stopped = False
        self.done = 0.0
        self._loop: asyncio.AbstractEventLoop | None = None
        self._told = 0.0

    @property
    def current(self) -> T | None:
        """The result, unless play has gone on since."""
        return self.result if self.head == self.session.campaign.head else None

    def start(
        self, work: Callable[[Campaign, Progress], T], then: Callable[[T], object] = lambda _: None
    ) -> None:
        """`then` is done back at the table, unless the work fails or is stopped."""
        if self.is_busy:
            raise SuasionError("that is still being worked out. Wait for it, or stop it.")
        self.result, self.head = self.current, self.session.campaign.head
        self.is_busy, self._is_stopped, self.done, self.failure = True, False, 0, ""
        self._loop = asyncio.get_running_loop()
        background_tasks.create(self._finish(work, then))
        self.session.changed()

    def settle(self, result: T) -> None:
        """For an answer that took no time."""
        self.result, self.head = result, self.session.campaign.head

    def stop(self) -> None:
        self._is_stopped = True

    async def _finish(
        self, work: Callable[[Campaign, Progress], T], then: Callable[[T], object]
    ) -> None:
        def on_a_copy() -> T:
            with Campaign.open(self.session.campaign.path) as own:
                return work(own, self._progress)

        try:
            self.result = await run.io_bound(on_a_copy)
            if self._is_stopped or self.result is None:
                raise Stopped
            then(self.result)
        except Stopped:
            self.result = None
        except SuasionError as error:
            self.result, self.failure = None, capital(error)
        finally:
            self.is_busy = False
            self.session.changed()

    def _progress(self, steps: Sequence[int]) -> Iterator[int]:
        for done, step in enumerate(steps):
            if self._is_stopped or app.is_stopping or app.is_stopped:
                raise Stopped
            if self._loop and monotonic() > self._told + TICK:
                self.done, self._told = done / len(steps), monotonic()
                self._loop.call_soon_threadsafe(self.session.changed)
            yield step


class JobView(Generic[T]):
    """How far a job has got, or why it failed. It is drawn once, so Stop stays under the finger."""

    def __init__(self, job: Job[T], doing: str) -> None:
        self.job = job
        with tag("header.working") as self._busy:
            self._bar = tag("progress", aria_label=doing, value=0)
            button("Stop", job.stop, "quiet")
        self._failure = Panel("div.report")

    def show(self) -> None:
        job = self.job
        self._busy.visible = job.is_busy
        if self._bar.props["value"] != job.done:
            self._bar.props["value"] = job.done
        if job.failure and job.head == job.session.campaign.head:
            self._failure.show(_draw_failure, job.failure)
        else:
            self._failure.hide()


def _draw_failure(why: str) -> None:
    tag("p.refusal", why, role="alert")
