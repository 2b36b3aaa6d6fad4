"""House: those who back one of their own lend it dice."""

from collections.abc import Sequence

from ...npcs.graph.cast import Cast
from ...rules.errors import SuasionError
from ..engine.checks import check_alive
from ..engine.steps import Scene, T
from ..engine.table import Table
from .council_events import Helped


def help_dice(cast: Cast, helpers: Sequence[str], *in_scene: str) -> int:
    """What they lend together. None of them may have a part of its own `in_scene`."""
    check_alive(cast, *helpers)
    for name in helpers:
        if name in in_scene:
            raise SuasionError(f"{name} has a part in this already, and cannot help as well.")
    if len(helpers) > (most := cast.house.most_helpers):
        raise SuasionError(f"{len(helpers)} would help, and at most {most} can. Name fewer.")
    return len(helpers) * cast.house.help_dice


def note_help(table: Table, helpers: Sequence[str], who: str, *others: str) -> None:
    for name in helpers:
        helped = Helped(name, who, table.world.house.help_dice)
        table.record(helped, only=table.present(name, who, *others))


def helped(table: Table, helpers: Sequence[str], who: str, other: str, scene: Scene[T]) -> Scene[T]:
    """The same scene, with the helpers present."""
    if not helpers:
        return (yield from scene)
    with table.watched_by(table.present(*helpers)):
        note_help(table, helpers, who, other)
        return (yield from scene)
