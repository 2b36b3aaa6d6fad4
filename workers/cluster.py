"""A Dask cluster, with each way in which it can fail told in one line."""

import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from ..rules.errors import SuasionError, missing_extra, quoted

CONNECTING_SECONDS = 10
LOOKING_SECONDS = 2.0
"""How long a result is awaited before looking whether anybody is there to work on it."""
_MISSING = ModuleNotFoundError.__name__
_INSTALL = "This was on a Dask worker: install the module on every one."


def with_remedy(fault: str) -> str:
    """What went wrong on a cluster's worker, and what to do if it lacked a module."""
    return f"{fault}. {_INSTALL}" if _MISSING in fault and _INSTALL not in fault else fault


class Cluster:
    def __init__(self, address: str, tell: Callable[[str], object], afterwards: str) -> None:
        try:
            import distributed
        except ImportError:
            raise SuasionError(missing_extra("--scheduler", "cluster")) from None
        self._dask: Any = distributed
        self._afterwards = afterwards
        self._address, self._tell, self._is_idle = quoted(address), tell, False
        with ExitStack() as stack:
            for logger in ("distributed", "distributed.client"):
                stack.enter_context(_hushed(logger))
            try:
                self._client = stack.enter_context(
                    self._dask.Client(address, timeout=CONNECTING_SECONDS, set_as_default=False)
                )
            except (OSError, ValueError):
                raise SuasionError(
                    f"no Dask scheduler answers at {self._address}. Give the address that "
                    "`dask scheduler` prints."
                ) from None
            self._opened = stack.pop_all()

    def threads(self) -> int:
        """How many its workers have. Each time that it comes to none, the user is told."""
        with self._failures():
            count: int = sum(self._client.nthreads().values())
        if not count and not self._is_idle:
            self._tell(f"Waiting for workers: {self._address} has none. Start `dask worker`.")
        self._is_idle = not count
        return count

    def submit(self, *work: Any) -> Any:
        """`work` is a function and its arguments."""

        # A worker that cannot unpack a task dies without a word. A local function travels whole,
        # so this one always arrives, and a missing module is an error that comes back.
        def unpack(packed: bytes) -> bytes:
            function, *arguments = pickle.loads(packed)
            # Dask would send a named tuple back as a plain one.
            return pickle.dumps(function(*arguments))

        with self._failures():
            return self._client.submit(unpack, pickle.dumps(work), pure=False)

    def result(self, future: Any) -> Any:
        with self._failures():
            while not future.done():
                with suppress(TimeoutError):
                    future.exception(LOOKING_SECONDS)
                if not future.done():
                    self.threads()
            return pickle.loads(future.result())

    def close(self) -> None:
        self._opened.close()

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except SuasionError as error:
            if (told := with_remedy(str(error))) == str(error):
                raise
            raise SuasionError(told) from None
        except Exception as error:
            if not (told := self._explained(error)):
                raise
            raise SuasionError(told) from None

    def _explained(self, error: Exception) -> str:
        if self._client.status != "running" or isinstance(error, CancelledError | OSError):
            return f"the Dask scheduler at {self._address} was lost. {self._afterwards}"
        if isinstance(error, self._dask.KilledWorker):
            return f"the same work killed several Dask workers. See their logs. {self._afterwards}"
        if isinstance(error, ImportError):
            return f"a Dask worker lacks a module: {error}. Install this Suasion on every one."
        return ""


@contextmanager
def _hushed(name: str) -> Iterator[None]:
    """Dask logs a traceback for each failure that it also raises."""
    logger = logging.getLogger(name)
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)
