"""What all the browsers on one campaign share."""

import asyncio
from collections.abc import Callable

from ...table.engine.policies import Policies
from ...table.operations import Campaign, Forecast, Proposal, Session
from .jobs import Job

SETTLING = 0.05
"""Seconds before the other screens are drawn, so that whoever clicked is answered first."""


class SharedSession(Session):
    KEEPS_AT_ONCE = False

    def __init__(self, campaign: Campaign, policies: Policies | None = None) -> None:
        super().__init__(campaign, policies)
        self.drafting: Job[Proposal] = Job(self)
        self.forecasting: Job[Forecast] = Job(self)
        self.watchers: list[Callable[[], None]] = []
        self.connected: list[str | None] = []
        """The character of each page that is open. The GM's has none."""
        self._pending: asyncio.Task[None] | None = None

    def changed(self) -> None:
        if self.watchers and not self._pending:
            self._pending = asyncio.create_task(self._tell_watchers())

    async def _tell_watchers(self) -> None:
        await asyncio.sleep(SETTLING)
        self._pending = None
        for watcher in self.watchers:
            asyncio.get_running_loop().call_soon(watcher)
