"""Looking back over a campaign, and taking its actions back."""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated

from attrs import frozen

from ...rules.errors import SuasionError
from ...rules.words import Between
from ..campaign import recap as recaps
from ..campaign.campaign import Campaign
from ..campaign.history import Entry, a_page, concerning
from .names import find_anyone, find_witnesses, party
from .signatures import Help, operation

Many = Annotated[int, Between(1, 10**9)]


@frozen
class Recap:
    witnesses: list[str]
    markdown: str


@frozen
class Replayed:
    """An action that was undone or redone."""

    number: int
    title: str


@operation
def log(
    campaign: Campaign,
    *,
    viewers: Annotated[Sequence[str], Help("Only what they witnessed.", "NAME")] = (),
    about: Annotated[str, Help("Only what this character did or had done to it.", "NAME")] = "",
    last: Annotated[int | None, Between(1, 10**9), Help("[default: a page]", "N")] = None,
    whole: Annotated[bool, Help("From the start.")] = False,
) -> list[Entry]:
    """The latest actions, with their rolls, reasons and witnesses."""
    world = campaign.world
    with campaign.looking_back(*(names := find_witnesses(world, viewers))) as entries:
        if about:
            entries = concerning(entries, find_anyone(world, about, names))
        if not whole:
            entries = islice(entries, last) if last else a_page(entries)
        return [each.in_brief() if names else each for each in entries][::-1]


@operation
def recap(
    campaign: Campaign,
    *,
    viewers: Annotated[Sequence[str], Help("[default: the party]", "NAME")] = (),
    session: Annotated[int | None, Between(1, 10**9), Help("[default: their latest]", "N")] = None,
    whole: Annotated[bool, Help("Every session.")] = False,
) -> Recap:
    """Markdown for the players, from only what they witnessed."""
    names = find_witnesses(campaign.world, viewers) or party(campaign.world)
    return Recap(names, recaps.recap(campaign, names, session, whole))


@operation
def undo(campaign: Campaign, count: Many = 1) -> list[Replayed]:
    """Take back the last action, or the last `count`."""
    if not (actions := campaign.undo(count)):
        raise SuasionError("there is nothing to undo: the campaign is at its start.")
    return [Replayed(*each) for each in actions]


@operation
def redo(campaign: Campaign, count: Many = 1) -> list[Replayed]:
    """Bring back what was undone, with the same dice."""
    if not (actions := campaign.redo(count)):
        raise SuasionError("there is nothing to redo. A new action forgets what was undone.")
    return [Replayed(*each) for each in actions]
