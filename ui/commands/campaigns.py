"""Starting a campaign, moving it on, and looking back over it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

from ...npcs.sheets.almanac import Almanac
from ...rules.errors import SuasionError
from ...rules.words import counted
from ...table import operations as ops
from ...table.engine.saved import Outdated
from ...table.engine.steps import Outcome
from ...table.operations.signatures import Help, Seed
from ..busy import busily
from ..options import split_pair
from ..parameters import taking
from ..reports import Shown, on_campaign, on_world
from ..sitting import TableCommand, at_the_table
from ..terminal.seat import event_lines


@on_world(Path)
def new(world: Path, campaign: Path, *, seed: Seed = None) -> Shown:
    """Start a campaign, which then goes wherever a WORLD does."""
    with ops.new_campaign(world, campaign, seed) as started:
        characters = len(started.world.names())
    data = {"campaign": str(campaign), "seed": started.seed, "characters": characters}
    return data, [f"Started {campaign}: {counted(characters, 'character')}, seed {started.seed}."]


@at_the_table(campaign_only=True, witnessed=False)
def resume(
    sitting: TableCommand, *, drop: Annotated[bool, Help("Forget the scene instead.")] = False
) -> object:
    """Go on with the last scene that was broken off at a question.

    The dice fall as they would have, unless you give a seed.
    """
    campaign, action, table = sitting.campaign, sitting.action, sitting.table
    assert campaign and action
    if not (kept := campaign.kept()):
        raise SuasionError(f"{campaign.path} has no scene that was broken off.")
    if drop:
        campaign.forget_scene()
        sitting.lines.append(f"Dropped: {kept.title}")
        return {"title": kept.title}
    try:
        running = action.take_up(kept)
    except Outdated as error:
        raise SuasionError(
            f"{kept.title}: {error} Undo what came after it, or play it afresh."
        ) from None
    if sitting.seating.seed is not None:
        table.rng.seed(sitting.seating.seed)
    # A council is long, and its questions say how it stands.
    if any(event.kind == "council" for event in table.events):
        from .council import tell_in_brief

        sitting.seat.pass_over(len(table.events))
        tell_in_brief(sitting.seat)
    result = running.finish(sitting.seat)
    if isinstance(result, Outcome):
        sitting.lines.append(str(result))
    return {"title": kept.title, "result": result}


@at_the_table(campaign_only=True, rolls=False, witnessed=False)
def sync(
    sitting: TableCommand,
    file: Annotated[Path | None, Help(form="[WORLD]")] = None,
    *,
    keep: Annotated[Literal["play", "file"] | None, Help("Settle every conflict so.")] = None,
    renames: Annotated[Sequence[str], Help("A changed name.", "OLD=NEW")] = (),
    retiring: Annotated[Sequence[str], Help("Removed, not renamed.", "NAME")] = (),
) -> None:
    """Bring edits to the world file into a campaign.

    WORLD is needed only if the file has moved.
    """
    assert sitting.campaign and sitting.action
    names = dict(split_pair("--rename", typed) for typed in renames)
    scene = ops.sync(
        sitting.campaign, sitting.action, file, keep=keep, renames=names, retiring=retiring
    )
    sitting.play(busily("Syncing", scene))
    if not sitting.table.events:
        sitting.lines.append("The campaign already agrees with the file.")


@on_campaign
@taking(ops.undo)
def undo(campaign: ops.Campaign, count: int) -> Shown:
    done = ops.undo(campaign, count)
    return {"actions": done}, [f"Undid {each.number}: {each.title}" for each in done]


@on_campaign
@taking(ops.redo)
def redo(campaign: ops.Campaign, count: int) -> Shown:
    done = ops.redo(campaign, count)
    return {"actions": done}, [f"Redid {each.number}: {each.title}" for each in done]


@on_campaign
@taking(ops.recap)
def recap(campaign: ops.Campaign, **given: Any) -> Shown:
    told = ops.recap(campaign, **given)
    return told, [told.markdown]


@on_campaign
@taking(ops.log)
def log(campaign: ops.Campaign, **given: Any) -> Shown:
    entries = ops.log(campaign, **given)
    almanac = campaign.world.setting.calendar
    lines = [line.rstrip() for line in _logged(entries, almanac, not given["viewers"])]
    return {"entries": entries}, lines or ["Nothing yet."]


def _logged(entries: Iterable[ops.Entry], almanac: Almanac, with_witnesses: bool) -> Iterator[str]:
    for entry in entries:
        yield f"{entry.number}. D{almanac.day(entry.day)[1:]}  {entry.title}"
        for witnesses, run in groupby(entry.events, lambda event: sorted(event.witnesses)):
            if with_witnesses:
                yield f"  Seen by {', '.join(witnesses) or 'the GM alone'}"
            for text, style in (line for event in run for line in event_lines(event)):
                yield f"{'' if style == 'rule' else '  '}    {text}"
