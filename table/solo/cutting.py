"""From a matter to an evening: its cast, its clock, the roads to its objective, and its rival."""

from collections.abc import Iterator
from random import Random
from typing import Any

from attrs import evolve

from ...agents.deeds import gravity
from ...agents.planning.lies import slanders
from ...npcs.graph.aims import aims_of
from ...npcs.graph.holds import holds_on
from ...npcs.graph.hooks import Held
from ...npcs.graph.states import Flag
from ...npcs.graph.ties import Debt, Duty, Secret
from ...npcs.sheets.clause import Clause, Hour
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import Involvement, Lead, Offer, PlotAct, Price, TimedEvent
from ...npcs.sheets.worldfile import WorldFile
from ...rules.acts import Act
from ...rules.words import folded
from ..city.holding import ASKINGS
from . import doubts
from .evening_kinds import makings, wording
from .matters import Prospects
from .pleas import favors, in_words, plea_for
from .saga import Matter, RealAct, TownScenario
from .stage import Stage, quote

PLEA, PLEDGE = "the plea", "the pledge"
RIFT, TURNED = "word of a rift", "turned by a lie"
"""The player has heard that a lie about the rival might be believed; and one has been."""
CREDIT = "a favor on credit"
"""An evening has one."""
ROADS, FEWEST_CAST, PLACES = 3, 5, 4
MOST_DEBTS = 2
"""Nobody gives credit to one who owes so many."""
LENDERS = 0.4
"""The share of people who will do a thing for a favor unnamed."""
ASK = Price("ask")


def flag(name: str) -> tuple[Clause]:
    return (Clause("", name),)


def evenings_flags(file: WorldFile) -> list[Flag]:
    """Those that a cut evening may have set, which mean nothing once it is over."""
    if not file.scenario or file.is_apart:
        return []
    return [Flag(folded(name)) for name in (*file.acts, *file.scenario.leads, TURNED, CREDIT)]


def slots_of(stage: Stage, matter: Matter) -> dict[str, Any]:
    """For the phrases of a matter's kind."""
    drives = stage.world.sheet(stage.player).motivations
    return {
        "target": matter.who,
        "deed": matter.deed,
        "friend": matter.friend,
        "rival": matter.rival,
        "threat": matter.threat and matter.threat.deed,
        "doer": matter.threat and matter.threat.doer,
        "asker": "",
        "behind": matter.threat and matter.threat.asker,
        "claim": matter.claim,
        "drive": quote(drives[0].text.rstrip(".") if drives else ""),
    }


class Cutting:
    def __init__(self, stage: Stage, prospects: Prospects, matter: Matter, key: str) -> None:
        """`key` is that of the evening's phrases."""
        self.stage, self.world, self.me = stage, stage.world, stage.player
        self.prospects, self.matter, self.key = prospects, matter, key
        self.number = len(prospects.saga.evenings)
        self.rng = Random(f"cutting:{stage.table.seed}:{self.number}")
        self.who, self.rival, self.slots = matter.who, matter.rival, slots_of(stage, matter)
        self.clock = self.rng.choice(makings().clocks)
        principals = (matter.who, matter.friend, matter.rival)
        self.cast = [name for name in dict.fromkeys(principals) if name in prospects.people]
        self.acts: dict[str, PlotAct] = {}
        self.leads: dict[str, Lead] = {}
        self.offers: list[Offer] = []
        self.involves: list[Involvement] = []
        self.events: list[TimedEvent] = []

    def say(self, key: str, **slots: Any) -> str:
        turn = self.stage.table.seed + self.number
        return self.stage.say(wording(f"road.{key}", turn), **self.slots | slots)

    def _offer_words(self, key: str, **slots: Any) -> dict[str, Any]:
        return {part: self.say(f"{key}.{part}", **slots) for part in ("label", "text")}

    def scenario(self) -> tuple[TownScenario, dict[str, PlotAct], dict[str, str]]:
        """With its acts, and where each of the cast is."""
        roads = [self._go_between, self._secret, self._trade, self._rift]
        self.rng.shuffle(roads)
        if self._debtors():
            roads.sort(key=lambda road: road != self._trade)
        opened = 0
        for road in roads:
            opened += opened < ROADS and road()
        self._favors_owed()
        self._lever()
        self._opposition()
        self._callers()
        self._fill_out()
        is_last, deed = makings().kinds[self.matter.kind].is_last, self.matter.deed
        # House: what an evening turns on is never a small thing to ask.
        danger = max(deed.danger, 2 + is_last + (self.prospects.saga.heat > 0.5))
        deed = evolve(deed, serious=True, danger=danger, circle=max(2, deed.circle))
        plea = self._act(self.who, deed, credit=False)
        offers = (*(() if is_last else plea.for_), *self.offers)
        plea = evolve(plea, for_=offers, involves=tuple(self.involves))
        plea = evolve(plea, doubts=doubts.drawn(self.world, self.matter, self.me, self.rng))
        seats, places = self._seating()
        deadline = self.stage.say(f"{self.key}.deadline", **self.slots)
        scenario = TownScenario(
            player=self.me,
            objective=(PLEA,),
            clock=evolve(self.clock, deadline=deadline),
            places=places,
            leads=dict(self._told_by_someone()),
            events=tuple(self.events),
        )
        return scenario, {PLEA: plea, **self.acts}, seats

    def _join(self, name: str) -> None:
        self.cast += [name] * (name not in self.cast)

    def _act(self, who: str, deed: Deed, credit: bool = True, **more: Any) -> RealAct:
        """What someone owes can always be called in, and a small thing can be had on credit."""
        self._join(who)
        owed, owing = Clause("owes", self.me, who), Clause("owes", who, self.me)
        words = self._offer_words("call in", who=who)
        offers = [Offer(price=ASK, when=(owed,), undoes=(owed,), **words)]
        is_good = len(self.world.out(Debt, self.me)) < MOST_DEBTS
        if (
            credit
            and is_good
            and self.world.regard(who, self.me) >= 0
            and self.rng.random() < LENDERS
        ):
            words = self._offer_words("credit", who=who)
            barred = (owed, owing, *flag(CREDIT))
            offers.append(Offer(price=ASK, unless=barred, makes=(owing,), sets=(CREDIT,), **words))
        text = str(evolve(deed, about=deed.about or deed.act.node))
        return RealAct(by=who, text=text, act=deed.act, deed=deed, for_=tuple(offers), **more)

    def _lead(self, name: str, text: str, *tellers: str, **more: Any) -> tuple[Clause]:
        self.leads[name] = Lead(text=text, from_=tellers, failing=(PLEA,), **more)
        return flag(name)

    def _is_spare(self, name: str) -> bool:
        spoken_for = (self.who, self.rival, self.prospects.foe, *(a.by for a in self.acts.values()))
        return name in self.prospects.people and name not in spoken_for

    def _go_between(self) -> bool:
        """One who has a hold on the target."""
        hold = next((h for h in holds_on(self.world, self.who) if self._is_fit(h.who)), None)
        if hold:
            is_plain = hold.how.key != "hold.secret"
            text = self.say("hold", who=hold.who, how=hold.how if is_plain else None)
            when = self._lead("word of a hold", text, unless=flag("warned off"))
            self.acts["a good word"] = self._act(hold.who, self._word, when=when, asks=PLEA)
        return bool(hold)

    @property
    def _word(self) -> Deed:
        return in_words(Act("help", self.me), "plea.word", self.who)

    def _debtors(self) -> list[str]:
        return [debt.who for debt in self.world.into(Debt, self.me) if self._is_fit(debt.who)]

    def _favors_owed(self) -> None:
        """On the last evening, all who are in the player's debt can be sent to speak."""
        for name in self._debtors()[:3] if makings().kinds[self.matter.kind].is_last else ():
            self.acts[f"a word from {name}"] = self._act(name, self._word, asks=PLEA)

    def _is_fit(self, name: str) -> bool:
        """One who could do the asking would not have sent the player."""
        return self._is_spare(name) and name != self.matter.friend

    def _secret(self) -> bool:
        world, me, who = self.world, self.me, self.who
        for secret in world.out(Secret, who):
            if EVERYONE in secret.known_by or me in secret.used_by or secret.reserved:
                continue
            knower = next(filter(self._is_spare, secret.known_by), "")
            if not world.knows(me, secret.known_by):
                if not knower:
                    continue
                when = self._lead("word of a secret", self.say("secret", who=knower))
                deed = evolve(in_words(Act("betray", who), "plea.inform"), danger=1, circle=2)
                self.acts["the secret"] = self._act(knower, deed, when=when, tells=(secret.name,))
            words = self._offer_words("blackmail")
            grudge = (Clause("opposes", me, who),)
            knows, out = Clause("knows", secret.name), Clause("exposed", secret.name)
            offer = Offer(price=ASK, when=(knows,), unless=(out, *grudge), makes=grudge, **words)
            self.offers.append(offer)
            return True
        return False

    def _trade(self) -> bool:
        """The target wants something of someone else: if it can be, of one who owes the player."""
        world, spare = self.world, [n for n in self.prospects.people if self._is_fit(n)]
        pleas = [plea_for(world, aim, spare, self.me) for aim in aims_of(world, self.who)]
        debtors, notable = self._debtors(), [n for n in self.prospects.notables if n in spare]
        others = [*favors(world, Act("help", self.who), debtors + notable[:5], self.me)]
        others.sort(key=lambda plea: -min(3, gravity(world, plea[1])) - self.rng.random())
        found = [plea for plea in (*pleas, *others) if plea]
        for doer, deed in sorted(found, key=lambda plea: plea[0] not in debtors):
            if deed.text and deed.act.node != self.me and deed.act != self.matter.deed.act:
                text = self.say("price", who=doer, price=deed)
                when = self._lead("word of a price", text, unless=flag(PLEDGE))
                deed = evolve(deed, serious=True, danger=max(2, deed.danger), circle=2)
                self.acts["the price"] = self._act(doer, deed, when=when, unless=flag(PLEDGE))
                words = self._offer_words("trade", who=doer)
                self.offers.append(Offer(price=ASK, when=flag("the price"), **words))
                return True
        return False

    def _rift(self) -> bool:
        is_open = bool(self.rival and slanders(self.stage.known, self.me, self.who, self.rival))
        if is_open:
            self._lead(RIFT, self.say("rift"))
        return is_open

    def _lever(self) -> None:
        """Something that the target holds dear, which an argument can be made about."""
        ours = (self.me, self.matter.deed.act.node, self.rival, *self.world.hidden)
        fond = [
            t for t in self.world.traits(self.who) if t.kind == "intimacy" and t.stance.regard > 0
        ]
        if dear := next((trait.toward for trait in fond if trait.toward not in ours), ""):
            text, shows = self.say("lever", dear=dear), {self.who: (dear,)}
            when = self._lead("word of a soft spot", text, reveals=shows)
            self.involves.append(Involvement(act=Act("help", dear), when=when))

    def _opposition(self) -> None:
        """The rival gets to the target, and then to whoever might speak for the player."""
        if not (rival := self.rival):
            return
        words = self._offer_words("turned")
        self.offers.append(Offer(price=Price("lie"), when=flag(TURNED), **words))
        later = (Clause("after", str(Hour(self.clock.start.minute + 60))),)
        side = in_words(Act("help", rival), "plea.pledge", self.me)
        self.acts[PLEDGE] = RealAct(
            by=self.who, text=str(side), deed=side, wanted_by=rival, when=later, unless=flag(TURNED)
        )
        self.involves.append(Involvement(act=Act("betray", rival), when=flag(PLEDGE)))
        self.events.append(TimedEvent(when=flag(PLEDGE), text=self.say("pledged")))
        if word := self.acts.get("a good word"):
            off = in_words(Act("help", rival), "plea.stay out")
            self.acts["warned off"] = RealAct(
                by=word.by, text=str(off), deed=off, wanted_by=rival, unless=flag("a good word"),
                when=later,
            )  # fmt: skip
            self.acts["a good word"] = evolve(word, unless=flag("warned off"))
            heard = (*flag("warned off"), *word.when)
            self.events.append(TimedEvent(when=heard, text=self.say("warned off", who=word.by)))
        self.leads["the rival's advice"] = Lead(text=self.say("advice"), from_=(rival,), lie=True)

    def _callers(self) -> None:
        """One who has been waiting to ask something of the player, and any who hold a promise."""
        world, people = self.world, self.prospects.people
        for held in world.into(Held, self.me):
            deed = held.goal.deed if held.goal and held.goal.aim == "task" else None
            if deed and held.scene in ASKINGS and held.who in people:
                self._join(held.who)
                act = RealAct(by=self.me, text=str(deed), deed=deed, wanted_by=held.who)
                self.acts["a request"] = act
                world.drop(held)
                break
        for duty in world.out(Duty, self.me):
            if duty.kind == "promise" and duty.toward in people:
                self._join(duty.toward)

    def _fill_out(self) -> None:
        """With friends and old acquaintance, who have the news."""
        prospects = self.prospects
        known = {n: prospects.close.get(n, 0) + prospects.met[n] / 4 for n in prospects.people}
        for name in sorted(known, key=lambda name: -known[name] - self.rng.random()):
            if len(self.cast) >= FEWEST_CAST and self._tellers():
                return
            self._join(name)

    def _tellers(self) -> list[str]:
        return [name for name in self.cast if name not in (self.who, self.rival)]

    def _told_by_someone(self) -> Iterator[tuple[str, Lead]]:
        """Nobody has all the news, and nobody gossips about themselves."""
        tellers = self._tellers()
        for name, lead in self.leads.items():
            about = [act.by for act in self.acts.values() if flag(name) == act.when]
            if not lead.from_ and (teller := next((n for n in tellers if n not in about), "")):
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


def objective_of(matter: Matter) -> Phrase:
    return Phrase("campaign.objective", target=matter.who, deed=matter.deed)


def ends_of(scenario: TownScenario) -> Quote:
    return Quote(str(scenario.clock.ends))
