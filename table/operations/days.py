"""Days in which the town acts by itself: drafted, questioned, vetoed and accepted."""

from collections.abc import Sequence
from typing import Annotated

from attrs import evolve, frozen

from ...npcs.graph.states import Retired
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import Between, counted
from ..campaign.campaign import Campaign
from ..city.draft import Draft, Vetoed
from ..engine.policies import Policies, Seated
from ..engine.saved import digest
from . import signatures as arg
from .signatures import Help, operation

MOST_DAYS = 3660
DRAFT = "draft"


@frozen
class KeptDraft:
    """What it takes to draft the same days again, with their vetoes."""

    days: int
    seed: int
    head: int
    first_day: int
    mark: str
    vetoed: tuple[Vetoed, ...] = ()
    earlier: tuple[Vetoed, ...] = ()

    @property
    def vetoes(self) -> dict[int, Vetoed]:
        """By the numbers that lift them."""
        return dict(enumerate((*self.earlier, *self.vetoed), 1))


class Proposal(Draft):
    """A draft of a campaign's next days."""

    head: int
    """The point in the campaign's history that they follow from."""
    mark: str
    """The same for two drafts in which each number means the same event."""
    carried: dict[int, Vetoed]
    """The kept draft's vetoes that hold in this one, by the numbers that lift them."""

    @property
    def kept(self) -> KeptDraft:
        vetoes = tuple(self.vetoed), self.earlier
        return KeptDraft(self.days, self.seed, self.head, self.first_day, self.mark, *vetoes)


@operation
def draft_days(
    campaign: Campaign,
    days: Annotated[int, Between(1, MOST_DAYS)] = 7,
    *,
    lift: Annotated[Sequence[int], Help("Take back a veto of the kept draft.", "N")] = (),
    seed: arg.Seed = None,
    policies: Policies | None = None,
    progress: arg.Progress = iter,
) -> Proposal:
    """Play days in which the NPCs and factions act by themselves, and save nothing.

    The draft answers `why`, takes `veto` and `restore`, and is the same until the campaign changes.
    A kept draft's vetoes hold in it, and so do its dice until the day is over.
    """
    kept = kept_draft(campaign) or KeptDraft(days, 0, 0, 0, "")
    if seed is None:
        seed = kept.seed if kept.first_day == campaign.world.calendar.day else campaign.seed
    for number in set(lift) - set(kept.vetoes):
        known = f"Give 1 to {len(kept.vetoes)}." if kept.vetoes else "None is kept with a draft."
        raise SuasionError(f"there is no veto {number} to lift. {known}")
    carried = {number: each for number, each in kept.vetoes.items() if number not in lift}
    numbered = [each for each in carried.values() if each in kept.vetoed]

    def drafted(barred: list[Vetoed]) -> Proposal:
        barred = [_still_binding(campaign.world, each) for each in barred]
        draft = Proposal(campaign.world, days, seed, progress, policies, barred)
        draft.head, draft.carried = campaign.head, carried
        draft.mark = digest([(each.day, each.text) for each in draft.happenings])
        return draft

    draft = drafted([each for each in carried.values() if each not in numbered])
    if numbered and draft.mark != kept.mark:
        # Their numbers now mean other events, so what they ruled out is barred from the start.
        return drafted([*carried.values()])
    if numbered:
        draft.veto(*(each.number for each in numbered))
    return draft


def _still_binding(world: World, vetoed: Vetoed) -> Vetoed:
    gone = {each.who for each in world.every(Retired)}
    rules = (each for each in vetoed.rules_out if gone.isdisjoint((each.who, each.toward)))
    return evolve(vetoed, rules_out=tuple(rules))


def kept_draft(campaign: Campaign) -> KeptDraft | None:
    """The draft that waits to be accepted, if one does."""
    return campaign.note(DRAFT, KeptDraft)


def keep_draft(campaign: Campaign, draft: Proposal) -> None:
    """Keep it through edits and restarts, until it is accepted or discarded."""
    campaign.put_note(DRAFT, draft.kept)


def discard_draft(campaign: Campaign) -> None:
    """Forget the kept draft, and its vetoes."""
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
