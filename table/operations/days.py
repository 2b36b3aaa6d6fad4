"""Days in which the town acts by itself: drafted, questioned, vetoed and accepted."""

from typing import Annotated

from ...rules.errors import SuasionError
from ...rules.words import Between, counted
from ..campaign.campaign import Campaign
from ..city.draft import Draft
from ..engine.policies import Policies, Seated
from . import signatures as arg
from .signatures import operation

MOST_DAYS = 3660


class Proposal(Draft):
    """A draft of a campaign's next days."""

    head: int
    """The point in the campaign's history that they follow from."""


@operation
def draft_days(
    campaign: Campaign,
    days: Annotated[int, Between(1, MOST_DAYS)] = 7,
    *,
    seed: arg.Seed = None,
    policies: Policies | None = None,
    progress: arg.Progress = iter,
) -> Proposal:
    """Play days in which the NPCs and factions act by themselves, and save nothing.

    The draft answers `why`, takes `veto` and `restore`, and is the same until the campaign changes.
    """
    seed = campaign.seed if seed is None else seed
    draft = Proposal(campaign.world, days, seed, progress, policies)
    draft.head = campaign.head
    return draft


def draft_policies(campaign: Campaign, given: Policies | None = None) -> Seated:
    """For one who drafts again in order to accept: the policies hold until the campaign changes."""
    return campaign.policies("this draft", f"policies drafted at {campaign.head}", given)


def accept_days(campaign: Campaign, draft: Proposal, title: str = "") -> None:
    """Save drafted days, as one action that can be undone."""
    with campaign.begin(title or f"{counted(draft.days, 'day')} pass", lock=True) as action:
        if campaign.head != draft.head:
            raise SuasionError("the campaign has changed since this draft. Draft the days again.")
        draft.accept(action.table)
