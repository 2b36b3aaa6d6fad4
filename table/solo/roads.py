"""The roads to an evening's objective, and what the rival does to close them."""

from collections import defaultdict
from itertools import combinations
from random import Random
from typing import Any

from attrs import evolve

from ...agents.deeds import gravity
from ...agents.planning.lies import slanders
from ...npcs.graph.aims import aims_of
from ...npcs.graph.holds import holds_on
from ...npcs.graph.ties import Secret
from ...npcs.sheets.clause import Clause, Hour
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.scenario import Involvement, Lead, Offer, Price, TimedEvent
from ...rules.acts import Act
from ...rules.words import folded
from . import ledger
from .doubts import SWEPT
from .evening_kinds import makings, slots_of, wording
from .matters import Prospects
from .pleas import Plea, favors, in_words, plea_for
from .saga import Matter, RealAct
from .stage import WITNESSED, Stage

PLEA, PLEDGE, WORD, RIFT = "the plea", "the pledge", "a good word", "word of a rift"
CREDIT, BACKED, GOOD_TURN = "a favor on credit", "enough backers", "a good turn"
TURNED, FAVOR, LIE, THANKS = "turned", "favor from", "lie to", "thanks to"
"""Flags about a person: believes ill of the rival; did something for a favor owed, or because of
a lie; did the thing on which the evening was won."""
ROADS, BACKERS = 3, 3
MOST_DEBTS = 2
"""Nobody gives credit to one who owes so many, nor asks a good turn of one who is owed them."""
LENDERS = 0.4
"""The share of people who will do a thing for a favor unnamed."""


def about(what: str, who: str) -> str:
    return folded(f"{what} {who}")


def flag(name: str) -> tuple[Clause]:
    return (Clause("", name),)


class Roads:
    def __init__(self, stage: Stage, prospects: Prospects, matter: Matter) -> None:
        self.stage, self.world, self.me = stage, stage.world, stage.player
        self.prospects, self.matter = prospects, matter
        self.number = len(prospects.saga.evenings)
        self.rng = Random(f"cutting:{stage.table.seed}:{self.number}")
        self.luck = defaultdict[str, float](self.rng.random)
        """For each deed, however many could do it."""
        self.who, self.rival, self.slots = matter.who, matter.rival, slots_of(stage, matter)
        self.clock = self.rng.choice(makings().clocks)
        # Whoever is about to check a lie is kept out of it until the deadline.
        self.absent = matter.friend if matter.kind == "cover" else ""
        principals = dict.fromkeys((matter.who, matter.friend, matter.rival))
        self.cast = [n for n in principals if n in prospects.people and n != self.absent]
        self.turned = ledger.turned_against(self.world, self.me, self.rival)
        self.dupes = [name for name in self.turned if name not in prospects.saga.doubters]
        self.allies = [*prospects.debtors, *self.dupes]
        """Those who will do a thing for the asking."""
        self.acts: dict[str, RealAct] = {}
        self.leads: dict[str, Lead] = {}
        self.offers: list[Offer] = []
        self.involves: list[Involvement] = []
        self.events: list[TimedEvent] = []

    def lay(self) -> None:
        """A road costs a journey and a scene, so it answers every doubt. The asking is left."""
        if self.matter.is_last:
            self._backers()
        else:
            self._old_account()
            roads = [self._go_between, self._secret, self._trade, self._rift]
            self.rng.shuffle(roads)
            opened = 0
            for road in roads:
                opened += opened < ROADS - self.prospects.saga.is_late and road()
        self._lever()
        self._opposition()

    def say(self, key: str, nth: int = 0, **slots: Any) -> str:
        turn = self.stage.table.seed + self.number + nth
        return self.stage.say(wording(f"road.{key}", turn), **self.slots | slots)

    def join(self, name: str) -> None:
        self.cast += [name] * (name not in self.cast)

    def _offer(self, key: str, who: str = "", **effects: Any) -> Offer:
        claim = self.turned[who].claim if who in self.turned else None
        label, text = (self.say(f"{key}.{p}", who=who, claim=claim) for p in ("label", "text"))
        return Offer(price=effects.pop("price", Price("ask")), label=label, text=text, **effects)

    def act(self, who: str, deed: Deed, *offers: Offer, **more: Any) -> RealAct:
        self.join(who)
        text = str(evolve(deed, about=deed.about or deed.act.node))
        return RealAct(by=who, text=text, act=deed.act, deed=deed, for_=offers, **more)

    def _claims_on(self, who: str) -> list[Offer]:
        """A favor that is owed, or a lie that is believed, buys any step on the way."""
        owed, turned = (Clause("owes", self.me, who),), flag(about(TURNED, who))
        favor = self._offer("call in", who, when=owed, undoes=owed, sets=(about(FAVOR, who),))
        is_masked = ledger.owes(self.world, who, self.me) and who not in self.prospects.debtors
        claims = [] if is_masked else [favor]
        if who in self.dupes:
            claims.append(self._offer("turned", who, when=turned, sets=(about(LIE, who),)))
        return claims

    def _step(self, who: str, deed: Deed, ease: int = 0, **more: Any) -> RealAct:
        """House: the nearer the last evening, the more anyone risks by helping."""
        danger = max(0, deed.danger, 1 + round(2 * self.prospects.saga.heat) - ease)
        offers, owing = self._claims_on(who), Clause("owes", who, self.me)
        is_good = len(ledger.creditors(self.world, self.me)) < MOST_DEBTS
        is_lender = self.rng.random() < LENDERS and self.world.regard(who, self.me) >= 0
        if is_good and is_lender and who not in self.allies and not self.matter.is_last:
            lent = {"unless": (owing, *flag(CREDIT)), "makes": (owing,), "sets": (CREDIT,)}
            offers.append(self._offer("credit", who, **lent))
        return self.act(who, evolve(deed, danger=danger, serious=True, circle=2), *offers, **more)

    def _lead(self, name: str, text: str, **more: Any) -> tuple[Clause]:
        self.leads[name] = Lead(text=text, failing=(PLEA,), **more)
        return flag(name)

    def _fit(self, names: list[str]) -> list[str]:
        """Those with no part yet. A friend who could do the asking would not have sent anyone."""
        doers = (act.by for act in self.acts.values())
        taken = {self.who, self.rival, self.matter.friend, self.prospects.foe, *doers}
        fit = (name for name in names if name in self.prospects.people and name not in taken)
        return sorted(dict.fromkeys(fit), key=lambda name: name not in self.allies)

    def _old_account(self) -> None:
        """One road more: what an ally would do for nobody else. It settles the asking too."""
        for who in self._fit(self.allies):
            if prices := self._prices([who]):
                (_, deed), offers = prices[0], self._claims_on(who)
                is_owed = who in self.prospects.debtors
                claim = offers[0 if is_owed else -1].when
                text = self.say("debtor" if is_owed else "dupe", who=who, price=deed)
                when = (*self._lead("word of an ally", text, when=claim), *claim)
                self.acts["an old account"] = self.act(who, deed, *offers, when=when, ways=())
                self._in_return_for("an old account", who)
                paid = (*flag("an old account"), *flag(SWEPT))
                self.offers.append(self._offer("obliged", who, when=paid))
                return

    def _go_between(self) -> bool:
        """One who has a hold on the target."""
        holds = {hold.who: hold.how for hold in reversed([*holds_on(self.world, self.who)])}
        for who in self._fit([*reversed(holds)])[:1]:
            how = holds[who] if holds[who].key != "hold.secret" else None
            text = self.say("hold", who=who, how=how)
            when = self._lead("word of a hold", text, unless=flag("warned off"))
            word = in_words(Act("help", self.me), "plea.word", self.who)
            self.acts[WORD] = self._step(who, word, when=when, asks=PLEA, sets=(SWEPT,))
        return WORD in self.acts

    def _secret(self) -> bool:
        """To know of it is not enough for a sure thing. Someone must be ready to swear to it."""
        me, who = self.me, self.who
        for secret in self.world.out(Secret, who):
            is_spent = EVERYONE in secret.known_by or me in secret.used_by or secret.reserved
            for knower in () if is_spent else self._fit([*secret.known_by]):
                when = self._lead("word of a secret", self.say("secret", who=knower))
                words = "plea.swear" if self.world.knows(me, secret.known_by) else "plea.inform"
                deed = in_words(Act("betray", who), words)
                self.acts["the secret"] = self._step(knower, deed, when=when, tells=(secret.name,))
                grudge = (Clause("opposes", me, who),)
                unless = (Clause("exposed", secret.name), *grudge)
                terms: dict[str, Any] = {"makes": grudge, "sets": (about(THANKS, knower), SWEPT)}
                offer = self._offer("blackmail", when=flag("the secret"), unless=unless, **terms)
                self.offers.append(offer)
                return True
        return False

    def _prices(self, doers: list[str]) -> list[Plea]:
        """What the target would like of these: its own aims first, and then the graver favors."""
        world = self.world
        aims = [plea_for(world, aim, doers, self.me) for aim in aims_of(world, self.who)]
        stock = [*favors(world, Act("help", self.who), doers[:5], self.me)]
        stock.sort(key=lambda plea: -min(3, gravity(world, plea[1])) - 2 * self.luck[plea[1].text])
        taken = {self.matter.deed.text, "", *(act.deed.text for act in self.acts.values())}
        return [
            (doer, deed)
            for doer, deed in filter(None, (*aims, *stock))
            if deed.text not in taken and deed.act != self.matter.deed.act
            if deed.act.node != self.me and self.prospects.is_harmless(deed)
        ]

    def _in_return_for(self, step: str, doer: str) -> None:
        sets = (about(THANKS, doer), SWEPT)
        self.offers.append(self._offer("trade", doer, when=flag(step), sets=sets))

    def _trade(self) -> bool:
        """The target wants something of someone else."""
        doers = self._fit([*self.prospects.notables, *self.prospects.people])
        for doer, deed in self._prices(doers):
            text, late = self.say("price", who=doer, price=deed, asker=self.who), flag(PLEDGE)
            when = self._lead("word of a price", text, unless=late)
            self.acts["the price"] = self._step(doer, deed, when=when, unless=late)
            self._in_return_for("the price", doer)
            return True
        return False

    def _rift(self) -> bool:
        """A lie that is told tonight. People grow wary of one who always has a story."""
        is_stale = any(each.way == "lie" for each in self.prospects.saga.over[-1:])
        is_stale |= sum(lie.is_held for lie in self.prospects.lies) >= MOST_DEBTS
        is_open = self.rival and self.who not in self.turned and not is_stale
        if not (is_open and slanders(self.stage.known, self.me, self.who, self.rival)):
            return False
        self._lead(RIFT, self.say("rift"))
        turned = flag(about(TURNED, self.who))
        self.offers.append(self._offer("spite", self.who, price=Price("lie"), when=turned))
        return True

    def _backers(self) -> None:
        """On the last evening nothing is sure unless enough of the town will stand up."""
        prospects, foe = self.prospects, self.prospects.foe
        able = [name for name in prospects.acquaintance() if self.world.regard(name, self.me) >= 0]
        helped = [e.matter.friend for e in prospects.saga.over if e.way and e.matter]
        helped += [name for name, closeness in prospects.close.items() if closeness >= 1.5]
        able.sort(key=lambda name: name not in helped)
        if len(backers := self._fit([*self.allies, *able])[: BACKERS + 1]) < BACKERS:
            return
        deed = in_words(Act("help", self.me), "plea.stand", foe)
        names = {who: about("backing of", who) for who in backers}
        for nth, (who, name) in enumerate(names.items()):
            done = self.say("stands", nth, who=who, foe=foe)
            self.acts[name] = self._step(who, deed, ease=2 * (who in helped), done=done)
        for some in combinations(backers, BACKERS):
            when = tuple(Clause("", names[who]) for who in some)
            sets, text = (BACKED, *(about(THANKS, who) for who in some)), self.say("enough")
            self.events.append(TimedEvent(when=when, unless=flag(BACKED), sets=sets, text=text))
        self.offers.append(self._offer("backed", when=flag(BACKED), sets=(SWEPT,)))
        self.offers.append(self._offer("watched", when=flag(SWEPT)))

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
        """The rival gets to the target, or to whoever might speak for the player; later, both."""
        if (rival := self.rival) in ("", self.who):
            return
        later = (Clause("after", str(Hour(self.clock.start.minute + 60))),)
        is_both, is_direct = self.prospects.saga.is_late, self.rng.random() < 0.5
        if is_both or is_direct:
            side = in_words(Act("help", rival), "plea.pledge", self.me)
            turned = flag(about(TURNED, self.who))
            terms = {"when": later, "unless": turned, "done": self.say("pledged here")}
            self.acts[PLEDGE] = self.act(self.who, side, wanted_by=rival, **terms)
            self.involves.append(Involvement(act=Act("betray", rival), when=flag(PLEDGE)))
            self._word_of(PLEDGE, self.say("pledged"))
        if (word := self.acts.get(WORD)) and (is_both or not is_direct):
            off = in_words(Act("help", rival), "plea.stay out")
            self.acts["warned off"] = self.act(
                word.by, off, when=later, unless=flag(WORD), wanted_by=rival
            )
            self.acts[WORD] = evolve(word, unless=flag("warned off"))
            self._word_of("warned off", self.say("warned off", who=word.by), *word.when)
        self.leads["the rival's advice"] = Lead(text=self.say("advice"), from_=(rival,), lie=True)

    def _word_of(self, act: str, text: str, *when: Clause) -> None:
        """For a player who was not there to see it done."""
        unless = flag(about(WITNESSED, act))
        self.events.append(TimedEvent(when=(*flag(act), *when), unless=unless, text=text))

    def good_turn(self) -> None:
        """A detour that does nothing for tonight, and leaves someone in the player's debt."""
        world, me, idle = self.world, self.me, self._fit(self.cast)
        if self.matter.is_last or len(self.prospects.debtors) >= MOST_DEBTS:
            return
        square = (n for n in idle if not (ledger.owes(world, n, me) or ledger.owes(world, me, n)))
        for asker in sorted(square, key=lambda _: self.rng.random()):
            doers = [n for n in (*idle, *self._fit(self.prospects.notables)[:2]) if n != asker]
            doers = [n for n in doers if n not in self.allies]
            wished = (plea_for(world, aim, doers, me) for aim in aims_of(world, asker))
            stock = [*favors(world, Act("help", asker), doers, me)]
            stock.sort(key=lambda plea: self.luck[plea[1].text])
            for doer, deed in filter(None, (*wished, *stock)):
                if gravity(world, deed) >= 2 and deed.text and self.prospects.is_decent(deed):
                    text = self.say("good turn", who=doer, price=deed, needy=asker)
                    self.leads["word of a need"] = Lead(text=text)
                    terms = {"when": flag("word of a need"), "makes": (Clause("owes", me, asker),)}
                    self.acts[GOOD_TURN] = self.act(doer, deed, **terms)
                    return
