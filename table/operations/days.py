"""Days in which the town acts by itself: drafted, questioned, vetoed and accepted."""

from typing import Annotated

from attrs import evolve, frozen

from ...rules.errors import SuasionError
from ...rules.words import Between, counted
from ..campaign.campaign import Campaign
from ..city.draft import Draft, Vetoed
from ..engine.policies import Policies, Seated
from . import signatures as arg
from .signatures import operation

MOST_DAYS = 3660
DRAFT = "draft"


@frozen
class KeptDraft:
    """What it takes to draft the same days again, with their vetoes."""

    days: int
    seed: int
    head: int
    vetoed: tuple[Vetoed, ...] = ()
    earlier: tuple[Vetoed, ...] = ()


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
    The vetoes of a kept draft hold in it.
    """
    seed = campaign.seed if seed is None else seed
    kept = kept_draft(campaign) or KeptDraft(days, seed, campaign.head)
    if (kept.days, kept.seed, kept.head) != (days, seed, campaign.head):
        # Their numbers now mean other events, so what they ruled out is barred from the start.
        kept = evolve(kept, vetoed=(), earlier=(*kept.earlier, *kept.vetoed))
    draft = Proposal(campaign.world, days, seed, progress, policies, kept.earlier)
    draft.head = campaign.head
    if kept.vetoed:
        draft.veto(*(each.number for each in kept.vetoed))
    return draft


def kept_draft(campaign: Campaign) -> KeptDraft | None:
    return campaign.note(DRAFT, KeptDraft)


def keep_draft(campaign: Campaign, draft: Proposal, lifting: Vetoed | None = None) -> None:
    """Keep it through edits and restarts. After `lifting` one of its `earlier`, draft again."""
    kept = KeptDraft(draft.days, draft.seed, draft.head, tuple(draft.vetoed), draft.earlier)
    if lifting:
        earlier = tuple(each for each in (*kept.earlier, *kept.vetoed) if each != lifting)
        kept = evolve(kept, vetoed=(), earlier=earlier)
    campaign.put_note(DRAFT, kept)


def discard_draft(campaign: Campaign) -> None:
    campaign.put_note(DRAFT, None)


def draft_policies(campaign: Campaign, given: Policies | None = None) -> Seated:
    """For one who drafts again in order to accept: the policies hold until the campaign changes."""
    return campaign.policies("this draft", f"policies drafted at {campaign.head}", given)


def accept_days(campaign: Campaign, draft: Proposal, title: str = "") -> None:
    """Save drafted days, as one action that can be undone."""
    with campaign.begin(title or f"{counted(draft.days, 'day')} pass", lock=True) as action:
        if campaign.head != draft.head:
            raise SuasionError("the campaign has changed since this draft. Draft the days again.")
        draft.accept(action.table)
        if kept_draft(campaign):
            action.notes[DRAFT] = None
