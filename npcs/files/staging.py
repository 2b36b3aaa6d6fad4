"""Moving finished files into place. Run as a program, it tidies up after a save that was killed.

It imports nothing of ours, so that it starts at once.
"""

import os
import shutil
import sys

DRAFT, READY = "draft", "ready"


def settle(stage: str, target: str) -> None:
    """What was ready goes to its place, and nothing else is kept."""
    try:
        if os.path.exists(ready := os.path.join(stage, READY)):
            _move(ready, target)
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _move(source: str, target: str) -> None:
    if os.path.isdir(source) and os.path.isdir(target):
        for name in os.listdir(source):
            _move(os.path.join(source, name), os.path.join(target, name))
    else:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        os.replace(source, target)


if __name__ == "__main__":
    sys.stdin.read()  # Nothing is sent: this ends when the saver does.
    settle(*sys.argv[1:])
