"""A campaign as one player's character has it."""

from collections.abc import Iterable
from itertools import dropwhile, islice, takewhile

from attrs import define, field, frozen

from ...npcs.graph.cast import find_name
from ...npcs.graph.ties import KnownFor, Membership, Secret, Trait
from ...npcs.knowledge.shown import Shown
from ...npcs.world import World
from ..campaign.campaign import Campaign
from ..engine.event import Event

LATEST_ACTIONS = 5
ACTIONS_A_PAGE = 40
Bookmark = tuple[int, int]
"""An action's number, and one of its days."""


@frozen
class StoryPage:
    told: tuple[tuple[int, Event], ...] = ()
    """Each with its day: the latest day first, without the dice."""
    earlier: Bookmark | None = None
    """Where the page before this one starts, if there is one."""


@define
class Sight:
    """All that it gives is only what the character knows or saw."""

    _campaign: Campaign
    name: str
    _story: tuple[object, StoryPage] = field(default=(None, StoryPage()), init=False)
    _seen: tuple[int, int, set[str]] = field(factory=lambda: (-1, 0, set()), init=False)

    @property
    def known(self) -> Shown:
        return Shown(self._campaign.world, self.name)

    @property
    def world(self) -> World:
        """The truth, which is never to be shown."""
        return self._campaign.world

    def find(self, typed: str) -> str:
        """Someone heard of, or a persona that has been met."""
        return find_name("character", typed, sorted({*self.heard_of(), *self.known.personas_met}))

    def today(self, playing: Iterable[Event] = ()) -> tuple[Event, ...]:
        """The latest that it saw, and what it sees of a scene that is not yet saved."""
        saved = self._campaign.log(
            self.name, since_day=self.known.calendar.day, last=LATEST_ACTIONS
        )
        seen = filter(None, (event.seen_by(self.name) for event in playing))
        return (*(event for entry in saved for event in entry.events), *seen)

    def story(self, start: Bookmark | None = None) -> StoryPage:
        """A page of all that it saw, going back from today or from another page's `earlier`."""
        # One who has seen little has the whole log searched, so that is done once for each change.
        if self._story[0] != (asked := (self._campaign.revision, start)):
            with self._campaign.looking_back(self.name) as seen:
                older = dropwhile(lambda each: start and (each.number, each.day) > start, seen)
                entries = list(islice(older, ACTIONS_A_PAGE + 1))
            page, rest = entries[:ACTIONS_A_PAGE], entries[ACTIONS_A_PAGE:]
            told = [(e.day, each) for e in page[::-1] for each in e.events if each.kind != "roll"]
            told.sort(key=lambda each: -each[0])
            earlier = (rest[0].number, rest[0].day) if rest else None
            self._story = asked, StoryPage(tuple(told), earlier)
        return self._story[1]

    def acquaintances(self) -> list[str]:
        """The party, those it has met or has feelings about, and those whose secrets it holds."""
        world, known, me = self._campaign.world, self.known, self.name
        names = {tie.toward for tie in known.out(Trait, me)}
        names |= {tie.who for tie in known.into(Trait, me)}
        names.update(world.players())
        names |= {secret.who for secret in known.every(Secret)}
        names = {*filter(known.has_heard_of, names), *self._met()}
        return sorted(filter(known.is_character, names - {me}))

    def heard_of(self) -> list[str]:
        """Anyone of whom it knows anything. One whom the GM has yet to bring on is left out."""
        known = self.known
        names = {self.name, *self.acquaintances()}
        names |= {tie.who for kind in (Membership, KnownFor, Trait) for tie in known.every(kind)}
        return sorted(filter(known.is_character, names))

    def _met(self) -> set[str]:
        """All with whom it has had to do, by the faces that they wore."""
        campaign, is_character = self._campaign, self.known.is_character
        revision, number, names = self._seen
        if revision != campaign.revision:
            # Only the new actions are read, unless one was undone or someone has been renamed.
            is_later = campaign.revision - revision == campaign.number - number
            if not (is_later and all(map(is_character, names))):
                number, names = 0, set()
            with campaign.looking_back() as entries:
                for entry in takewhile(lambda each: each.number > number, entries):
                    seen = filter(None, (event.seen_by(self.name) for event in entry.events))
                    own = (e for e in seen if self.name in (e.actor, e.target))
                    named = {who for e in own for who in (e.actor, e.target)}
                    names.update(filter(is_character, named))
            self._seen = campaign.revision, campaign.number, names
        return names
