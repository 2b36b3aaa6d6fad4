"""Which plots a generated town has, and who plays in each."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from attrs import evolve

from ...npcs.sheets.character import Want
from ...npcs.sheets.worldfile import WorldFile
from .plots import PlotOutline, Plotted, plots

FEWEST = 8
"""A smaller town has no government, and so no plots."""
PEOPLE_TO_A_PLOT = 5
AT_ONCE = 2
"""Plots of each kind that begin on the first day. The rest are spread over the coming months."""
LATEST_START = 100


class Casting:
    """Households are cast first, so that their people can be made to suit."""

    def __init__(self, rng: Random, names: Sequence[str], joined: dict[int, int]) -> None:
        self.rng, self.names = rng, names
        self.trades: dict[int, str] = {}
        self.officers: dict[str, str] = {}
        self.cast: list[tuple[PlotOutline, dict[str, str]]] = []
        if len(names) < FEWEST:
            return
        government = plots("government")["government"]
        everyone = rng.sample(range(len(names)), len(names))
        officers = sorted(everyone, key=joined.__contains__)[: len(government.cast)]
        self.officers = self._cast(government, officers)
        self.cast.append((government, {}))
        # Neighbors on the ring play together, so that a plot stays within a circle of friends.
        rest = [number for number in range(len(names)) if number not in officers]
        deck = self._deck("households")
        for order, at in enumerate(range(0, len(rest) - 3, PEOPLE_TO_A_PLOT)):
            plot, near = next(deck), rest[at : at + PEOPLE_TO_A_PLOT]
            roles = self._cast(plot, rng.sample(near, len(plot.cast)))
            self.cast.append((plot, roles | self._days(order)))

    def _cast(self, plot: PlotOutline, people: Sequence[int]) -> dict[str, str]:
        self.trades.update(zip(people, plot.cast.values(), strict=True))
        return {role: self.names[number] for role, number in zip(plot.cast, people, strict=True)}

    def _deck(self, kind: str) -> Iterator[PlotOutline]:
        """Every plot comes up before any comes up again."""
        deck = [*plots(kind).values()]
        while True:
            yield from self.rng.sample(deck, len(deck))
            deck = [plot for plot in deck if not plot.once]

    def _days(self, order: int) -> dict[str, str]:
        latest = min(LATEST_START, 25 * (order - AT_ONCE + 1))
        start = self.rng.randint(latest // 3, latest) if order >= AT_ONCE else 1
        soon = start + self.rng.randint(10, 20)
        days = {"start": start, "soon": soon, "last": soon + self.rng.randint(25, 45)}
        return {key: str(day) for key, day in days.items()}

    def plotted(
        self,
        file: WorldFile,
        members: Sequence[Sequence[str]],
        grounds: Sequence[tuple[Want, str, str]],
    ) -> WorldFile:
        town = Plotted.of(file)
        favors = {want for sheet in file.characters for want in sheet.wants}
        for plot, roles in self.cast:
            town.lay(plot, self.officers | roles)
        # Small favors are not asked of, or for, one who is four days off or thought dead.
        gone = {name for name, sheet in town.people.items() if sheet.status != "free"}
        gone.add(self.officers.get("governor", ""))
        for name, sheet in town.people.items():
            idle = {w for w in sheet.wants if w in favors and gone & {name, w.of, w.act.node}}
            town.people[name] = evolve(sheet, wants=tuple(w for w in sheet.wants if w not in idle))
        if self.officers:
            self._campaigns(town, dict(zip(town.factions, members, strict=True)))
        for want, wisher, needs in grounds:
            if want.of and want in town.people[wisher].wants:
                roles = {"wisher": wisher, "asked": want.of, "name": want.act.node}
                town.ground(plots("grounds")[needs], roles)
        return town.written()

    def _campaigns(self, town: Plotted, members: Mapping[str, Sequence[str]]) -> None:
        """Each faction has one against its rival, if there are people enough to play it."""
        deck = self._deck("campaigns")
        for order, (name, own) in enumerate(members.items()):
            rival = next(iter(town.factions[name].standing), "")
            theirs = members.get(rival, ())
            roles = {"faction": name, "rival": rival, **self.officers}
            roles.update(zip(("leader", "agent"), own, strict=False))
            roles.update(zip(("chief", "deputy"), theirs, strict=False))
            taken = {*own, *theirs, *self.officers.values()}
            for other in self.rng.sample(self.names, FEWEST):
                if other not in taken and town.people[other].status == "free":
                    roles["outsider"] = other
            days = self._days(order)
            for _ in range(len(plots("campaigns")) if rival else 0):
                plot = next(deck)
                players = [roles.get(blank) for blank in plot.blanks - {"n", *days}]
                if None not in players and len({*players}) == len(players):
                    town.lay(plot, roles | days)
                    break
