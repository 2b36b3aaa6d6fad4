"""All that one caller may do. HTTP and MCP differ only in how they carry its calls."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from ...rules.errors import SuasionError, unknown
from ...table.operations import Campaign
from .calls import Call
from .replies import Reply


class NoSuchCall(SuasionError):
    pass


class Service(ABC):
    campaign: Campaign | None = None
    """Where the keys of requests are kept."""

    def __init__(self, title: str, calls: Iterable[Call]) -> None:
        self.title, self.calls = title, {call.name: call for call in calls}

    @property
    def party(self) -> list[str]:
        """The players to whom the caller may have to retell what it is told."""
        return []

    def call_named(self, name: str) -> Call:
        if name not in self.calls:
            raise NoSuchCall(str(unknown("operation", name, self.calls)))
        return self.calls[name]

    async def reply(self, call: Call, given: dict[str, Any]) -> Reply:
        result = await self.carry_out(call, given)
        return result if isinstance(result, Reply) else Reply(result)

    @abstractmethod
    async def carry_out(self, call: Call, given: dict[str, Any]) -> Any: ...
