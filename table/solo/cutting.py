"""From a matter to an evening: its cast, where they are, and who has the news."""

from collections.abc import Iterator

from attrs import evolve

from ...npcs.graph.hooks import Held
from ...npcs.graph.states import Flag
from ...npcs.graph.ties import Duty
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.scenario import Lead, PlotAct
from ...npcs.world import World
from ...rules.words import folded
from ..city.holding import ASKINGS
from . import doubts
from .evening_kinds import makings
from .roads import BACKED, CREDIT, FAVOR, LIE, PLEA, THANKS, TURNED, Roads, about, flag
from .saga import PastEvening, RealAct, Saga, TownScenario
from .stage import Stage

FEWEST_CAST, PLACES = 5, 4


def evenings_flags(world: World) -> list[Flag]:
    """Those that a cut evening may have set, which mean nothing once it is over."""
    if not (file := world.setting).scenario or file.is_apart:
        return []
    own = {*map(folded, (*file.acts, *file.scenario.leads, CREDIT, BACKED, doubts.SWEPT))}
    own.update(about(what, who) for what in (TURNED, FAVOR, LIE, THANKS) for who in world.names())
    return [each for each in world.every(Flag) if each.name in own]


def credit_the_past(stage: Stage, saga: Saga, played: PastEvening, way: str) -> PastEvening:
    """Tell the player of any old favor or lie that bought a step to the win."""
    causes, duped = [], tuple(who for who in played.cast if stage.is_set(about(LIE, who)))
    ways = [way, *(eased for _, eased, _ in stage.marked("eased"))]
    for who in played.cast if way else ():
        if f"through {who}" in ways or stage.is_set(about(THANKS, who)):
            if stage.is_set(about(FAVOR, who)) and who in played.owed:
                before = (each.title for each in saga.over[::-1] if who not in each.owed)
                causes.append(Phrase("turned on.favor", debtor=who, since=next(before, None)))
            elif who in duped:
                causes.append(Phrase("turned on.lie", dupe=who))
    if causes:
        stage.note("turned on", causes=tuple(causes))
    return evolve(played, duped=duped, turned_on=tuple(causes))


class Cutting(Roads):
    def scenario(self, key: str) -> tuple[TownScenario, dict[str, PlotAct], dict[str, str]]:
        """With its acts, and where each of the cast is. `key` is that of the evening's phrases."""
        self.lay()
        self._callers()
        self._fill_out()
        self.good_turn()
        matter, deed, is_late = self.matter, self.matter.deed, self.prospects.saga.is_late
        # House: what an evening turns on is never a small thing to ask.
        danger = max(deed.danger, 2 + matter.is_last + is_late)
        deed = evolve(deed, serious=True, danger=danger, circle=max(2, deed.circle))
        plea = self.act(self.who, deed, *self.offers, involves=tuple(self.involves))
        plea = evolve(plea, doubts=doubts.drawn(self.world, matter, self.me, self.rng, is_late))
        seats, places = self._seating()
        scenario = TownScenario(
            player=self.me,
            objective=(PLEA,),
            clock=evolve(self.clock, deadline=self.stage.say(f"{key}.deadline", **self.slots)),
            places=places,
            leads=dict(self._told_by_someone()),
            events=tuple(self.events),
        )
        return scenario, {PLEA: plea, **self.acts}, seats

    def _callers(self) -> None:
        """One who has been waiting to ask something of the player, and any who hold a promise."""
        world, people = self.world, {*self.prospects.people} - {self.absent}
        for held in world.into(Held, self.me):
            deed = held.goal.deed if held.goal and held.goal.aim == "task" else None
            if deed and held.scene in ASKINGS and held.who in people:
                self.join(held.who)
                act = RealAct(by=self.me, text=str(deed), deed=deed, wanted_by=held.who)
                self.acts["a request"] = act
                world.drop(held)
                break
        for duty in world.out(Duty, self.me):
            if duty.kind == "promise" and duty.toward in people:
                self.join(duty.toward)

    def _fill_out(self) -> None:
        """With friends and old acquaintance, who have the news. The nearest is always about."""
        for rank, name in enumerate(self.prospects.acquaintance()):
            if (not rank or len(self.cast) < FEWEST_CAST) and name != self.absent:
                self.join(name)

    def _tellers(self) -> list[str]:
        """Those whom the player knows best come first."""
        tellers = (name for name in self.cast if name not in (self.who, self.rival))
        return sorted(tellers, key=lambda name: -self.prospects.met[name])

    def _told_by_someone(self) -> Iterator[tuple[str, Lead]]:
        """Nobody has all the news, and nobody gossips about themselves."""
        tellers = self._tellers()
        for name, lead in self.leads.items():
            acts = [act for act in self.acts.values() if flag(name)[0] in act.when]
            doers = [who for act in acts for who in (act.by, *(each.who for each in act.makes))]
            if not lead.from_ and (teller := next((n for n in tellers if n not in doers), "")):
                tellers = [*(n for n in tellers if n != teller), teller]
                lead = evolve(lead, from_=(teller,))
            yield name, lead

    def _seating(self) -> tuple[dict[str, str], dict[str, str]]:
        """Each has a haunt, so the town keeps its shape. The player starts away from the target."""
        own = {n: place.text for n, place in self.world.setting.places.items() if not place.far}
        places = own if len(own) >= PLACES else own | makings().places
        names, seats = list(places), dict[str, str]()
        for who in self.cast:
            at = self.world.sheet(who).at
            haunt = at if at in places else names[stable_hash(who) % len(names)]
            taken = list(dict.fromkeys(seats.values()))
            is_far = haunt not in taken and len(taken) >= PLACES
            seats[who] = taken[1 + stable_hash(who) % (PLACES - 1)] if is_far else haunt
        apart = (seats[name] for name in self._tellers() if seats[name] != seats[self.who])
        seats[self.me] = next(apart, next(name for name in names if name != seats[self.who]))
        return seats, {place: places[place] for place in dict.fromkeys(seats.values())}
