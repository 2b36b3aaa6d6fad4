"""A spinner and a clock on a terminal, for long work that has no steps to count."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..table.engine.steps import Scene, T


@contextmanager
def busy(doing: str) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    columns = SpinnerColumn(), doing, TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        progress.add_task(doing, total=None)
        yield


def busily(doing: str, scene: Scene[T]) -> Scene[T]:
    """The same scene, busy except while it waits for an answer."""
    answer: Any = None
    while True:
        with busy(doing):
            try:
                step = scene.send(answer)
            except StopIteration as end:
                result: T = end.value
                return result
        answer = yield step
