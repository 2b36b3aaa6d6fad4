"""A request that is sent again with the same key is answered again, and is not done again."""

import asyncio
import hashlib
from collections.abc import Callable, Coroutine
from typing import Any

from ...rules.errors import SuasionError
from .calls import Stale
from .service import Service

MOST_KEPT = 256
LONGEST_KEY = 255


class Retries:
    def __init__(self, service: Service) -> None:
        self._campaign, self._note = service.campaign, f"requests of {service.title}"
        self._answers: dict[str, tuple[str, asyncio.Task[str]]] = {}
        self._begun = (self._campaign and self._campaign.note(self._note, list[str])) or []
        """Keys that the campaign remembers, from before any restart."""

    async def once(
        self, key: str, request: bytes, do: Callable[[], Coroutine[Any, Any, str]]
    ) -> str:
        """A refusal changes nothing, so its key may be used again."""
        if not 0 < len(key) <= LONGEST_KEY:
            raise SuasionError(f"give an Idempotency-Key of 1 to {LONGEST_KEY} characters.")
        key, asked = _short(key.encode()), _short(request)
        if key not in self._answers:
            if key in self._begun:
                raise Stale("this request came before a restart, and is not done again. See log.")
            # Kept first, so that a crash at any point leaves it done at most once.
            self._keep([*self._begun, key][-MOST_KEPT:])
            self._answers = {k: each for k, each in self._answers.items() if k in self._begun}
            self._answers[key] = asked, asyncio.create_task(do())
        first, answer = self._answers[key]
        if first != asked:
            raise Stale("that Idempotency-Key was used for another request. Make a new one.")
        try:
            return await asyncio.shield(answer)
        except SuasionError:
            self._answers.pop(key, None)
            self._keep([each for each in self._begun if each != key])
            raise

    def _keep(self, keys: list[str]) -> None:
        if self._campaign:
            self._campaign.put_note(self._note, keys)
        self._begun = keys


def _short(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
