"""What all who plan on one day have in common."""

from collections import defaultdict
from functools import cached_property

from ...npcs.graph.states import Sheet
from ...npcs.graph.ties import Membership
from ...npcs.sheets.deed import Deed, StockDeed
from ...npcs.terms.conditions import faction_of
from ...npcs.world import World
from ...rules.words import folded
from ..deeds import likeness
from ..personality.roster import Roster
from .means import means_of


class Town:
    """Who is to be found where, as of one morning."""

    def __init__(self, world: World, roster: Roster | None = None) -> None:
        self.world, self.roster = world, roster or Roster(world.setting.personalities)
        self.means = means_of(world.setting)
        sheets = (each.character for each in world.every(Sheet))
        self.npcs = [each.name for each in sheets if not each.pc and each.status == "free"]
        self.at: defaultdict[str, list[str]] = defaultdict(list)
        for name in self.npcs:
            self.at[world.sheet(name).at].append(name)
        self.members: defaultdict[str, list[str]] = defaultdict(list)
        for place in world.every(Membership):
            self.members[place.toward].append(place.who)
        self.free = set(self.npcs)
        self.leaders = {each.leader for each in world.every_faction()}
        self._likenesses: dict[tuple[Deed, str], str] = {}
        """Only for the day, since what words suggest depends on who has and knows what."""

    @cached_property
    def appointers(self) -> list[str]:
        named = (office.appointed_by or "" for office in self.world.setting.offices.values())
        return [(f.leader or "") if (f := faction_of(self.world, n)) else n for n in named]

    def is_faction(self, name: str) -> bool:
        """One that still stands."""
        return (faction := faction_of(self.world, name)) is not None and not faction.dissolved

    def stock_for(self, deed: Deed, doer: str) -> StockDeed | None:
        """The deed of the library that it is, or that its words suggest."""
        like: str | None = deed.like
        if not like and deed.text and (like := self._likenesses.get((deed, doer))) is None:
            like = self._likenesses[deed, doer] = likeness(self.world, deed, doer)
        means = self.means.by_name.get(folded(like)) if like else None
        return means.stock if means else None

    def is_done_openly(self, deed: Deed, doer: str) -> bool:
        stock = self.stock_for(deed, doer)
        return stock.seen == "public" if stock else deed.danger < 2
