"""What every benchmark shares: timing a call or a command, and printing it beside its peer."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

# An installed command runs from cached bytecode, so the timed ones must be able to.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

SUASION = str(Path(sys.executable).with_name("suasion"))
IMPORT_BASELINE = (sys.executable, "-c", "import networkx, numpy, click")


def timed(work: Callable[[], object], clock=time.perf_counter) -> tuple[float, object]:
    """The seconds that one call takes, and what it returns."""
    start = clock()
    result = work()
    return clock() - start, result


def best_of(work: Callable[[], object], repeats: int = 5, clock=time.perf_counter) -> float:
    """The least of several timings, since noise only ever adds time."""
    return min(timed(work, clock)[0] for _ in range(repeats))


def command_seconds(command: Sequence[object], repeats: int = 5, cwd: Path | None = None) -> float:
    """The best wall time of a whole process, which must succeed."""
    words = [str(word) for word in command]
    return best_of(lambda: subprocess.run(words, check=True, capture_output=True, cwd=cwd), repeats)


def seconds(value: float) -> str:
    return f"{value:.2f} s" if value >= 1 else f"{value * 1000:.3g} ms"


def row(what: str, figure: str, peer: str = "", ratio: str = "", verdict: str = "") -> None:
    print(f"{what:<50} {figure:>12}  {peer:<34} {ratio:>8}  {verdict}".rstrip(), flush=True)


def compare(
    what: str,
    figure: str,
    peer: str,
    ratio: float,
    at_least: float | None = None,
    at_most: float | None = None,
) -> bool:
    """Print a figure, its peer, their ratio and the target, if any. True unless it is missed."""
    met, target = True, ""
    if at_least is not None:
        met, target = ratio >= at_least, f"at least {at_least:g}x"
    elif at_most is not None:
        met, target = ratio <= at_most, f"at most {at_most:g}x"
    verdict = target and f"{target}: {'met' if met else 'MISSED'}"
    row(what, figure, peer, f"{ratio:,.{2 if ratio < 10 else 0}f}x", verdict)
    return met


def faster(what: str, ours: float, peer: str, theirs: float, target: float | None = None) -> bool:
    """Two timings, where ours should be `target` times as fast."""
    return compare(what, seconds(ours), f"{peer} {seconds(theirs)}", theirs / ours, at_least=target)


def within(what: str, ours: float, peer: str, theirs: float, target: float | None = None) -> bool:
    """Two timings, where ours should take at most `target` times as long."""
    return compare(what, seconds(ours), f"{peer} {seconds(theirs)}", ours / theirs, at_most=target)
