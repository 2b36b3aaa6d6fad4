"""What the next evening could be about: the town's live storylines, where they touch the player."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from attrs import evolve

from ...agents.deeds import complete, gravity
from ...agents.planning.aiming import steward_of
from ...agents.planning.lies import who_would_know
from ...agents.planning.town import Town
from ...npcs.graph.aims import Aim, aims_of, every_aim
from ...npcs.graph.hooks import Held, memory_of
from ...npcs.graph.ties import Custody
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Quote
from ...npcs.terms.conditions import faction_of, holds, is_open, related
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, Act
from ..city.holding import ASKINGS, DEED
from ..city.hooks import is_settled
from . import circle, ledger
from .evening_kinds import makings, wording
from .pleas import (
    Plea,
    against,
    favors,
    from_library,
    in_words,
    is_deadly,
    plea_for,
)
from .saga import FEWEST, Matter, Saga, Threat

OFFERED = 3
CONSIDERED = 12
"""People who are thought of for a deed that anyone might do."""
STALE = (4, 2, 1)
"""Weight lost for being of the same kind as the last evening, the one before, and so on."""
SHORTEST_ARC = 3
"""A campaign of fewer evenings has no showdown."""
PATIENCE = 2
"""Evenings for which a debt is let stand, and weeks for which a lie is."""


class Prospects:
    """The same for the same world, evening and seed."""

    def __init__(self, world: World, player: str, saga: Saga, seed: int) -> None:
        self.world, self.me, self.saga, self.seed = world, player, saga, seed
        self.rng = Random(f"prospects:{seed}:{len(saga.evenings)}")
        self.people, self.close = circle.townsfolk(world, player), circle.friends(world, player)
        self.causes = circle.causes(world, player)
        self.foe = saga.adversary if saga.adversary in self.people else ""
        self.met = Counter(name for each in saga.evenings for name in each.cast)
        self.lies, self.debtors = ledger.lies_told(world, player), ledger.debtors(world, player)
        self.past = [each.matter for each in saga.evenings if each.matter]
        ranked = sorted(self.people, key=lambda name: -self._standing(name) - self.rng.random())
        self.notables = [name for name in ranked if name != self.foe][:CONSIDERED]

    def _standing(self, name: str) -> float:
        offices = len(self.world.offices(name))
        return offices + self.world.influence(name) / 2 + self._history(name)

    def _history(self, name: str) -> float:
        """Those with whom there is a past come back."""
        return 0.5 * min(3, self.met[name])

    def acquaintance(self) -> list[str]:
        """Friends first, and then those who have been met most."""
        known = {name: self.close.get(name, 0) + self.met[name] / 4 for name in self.people}
        return sorted(known, key=lambda name: -known[name] - self.rng.random())

    def offered(self) -> list[Matter]:
        """The most pressing first, and no two of a kind or with one target."""
        saga, number = self.saga, len(self.saga.evenings) + 1
        is_ripe = number >= (saga.length or FEWEST) >= SHORTEST_ARC
        last = [m for m in saga.on_offer if m.is_last and m.who in self.people and self.foe]
        last = last or (self._best(self._showdowns(), 2) if is_ripe else [])
        if last and number >= saga.last_number:
            return last
        sources = (self._threats, self._aims, self._plights, self._debts, self._lies, self._own)
        matters = [each for source in sources for each in source()]
        owed = {m.who: m for m in matters if m.threat and self.is_owed(m)}
        found = self._as_shown([m for m in matters if not (m.threat and m.who in owed)])
        return [*found[: OFFERED - bool(last)], *last[:1], *owed.values()]

    def _as_shown(self, matters: list[Matter]) -> list[Matter]:
        """What has been offered keeps its place. Another takes that of one which is settled."""
        live = {(m.kind, m.who, m.friend) for m in matters if not self.is_owed(m)}
        shown = [m for m in self.saga.on_offer if not m.is_last]
        kept = [m for m in shown if (m.kind, m.who, m.friend) in live]
        fresh = iter(self._best(matters, OFFERED, kept))
        placed = [m if m in kept else next(fresh, None) for m in shown]
        return [*filter(None, placed), *fresh]

    def is_owed(self, matter: Matter) -> bool:
        """A favor would settle it, so it is no work for an evening."""
        return matter.who in self.debtors and not matter.is_last

    def _best(
        self, matters: Iterable[Matter], most: int, kept: Sequence[Matter] = ()
    ) -> list[Matter]:
        """Those that go with the `kept`, to make up the number."""
        done, picked = {each.likeness for each in self.past}, list(kept)

        # One draw for a deed, or else the one that most people could do would always come first.
        luck = defaultdict[str, float](self.rng.random)
        asked = {each.deed.text for each in self.past}

        def weight(each: Matter) -> float:
            recent = zip(STALE, reversed(self.past), strict=False)
            stale = sum(n * ((each.kind == m.kind) + (each.who == m.who) / 2) for n, m in recent)
            own = each.weight + makings().kinds[each.kind].weight + self._history(each.who)
            stale += 2 * (each.deed.text in asked)
            return own + 3 * each.is_due + 3 * luck[each.deed.text] + self.rng.random() / 2 - stale

        ranked = sorted(matters, key=weight, reverse=True)
        for each in ranked:
            is_alike = any(each.kind == m.kind or each.likeness == m.likeness for m in picked)
            is_alike |= any(each.who == m.who for m in picked) and len(self.people) > OFFERED
            is_spent = each.likeness in done or self.is_owed(each)
            if len(picked) < most and not (is_alike or is_spent):
                picked.append(each)
        return [
            evolve(each, rival=self._rival(each)) for each in (picked or ranked[:1])[len(kept) :]
        ]

    def _rival(self, matter: Matter) -> str:
        """Whoever stands to lose by it, or bears the player a grudge; or else the adversary."""
        if matter.is_last:
            return self.foe
        world, act = self.world, matter.deed.act
        sign = -1 if act.verb in HOSTILE_VERBS else 1

        def spite(name: str) -> float:
            own = 100 * (name == matter.rival) + 5 * (name == act.node and sign < 0)
            felt = sign * world.regard(name, act.node) + world.regard(name, self.me)
            sides = {*world.factions(name)} & {*world.factions(self.foe)}
            is_foes = 2 * (name == self.foe) + bool(sides) + 0.1 * min(3, self.met[name])
            own += 2 * any(lie.is_held and lie.claim.who == name for lie in self.lies)
            return own - felt + is_foes - 5 * self.close.get(name, 0)

        others = [name for name in self.people if name not in (matter.who, matter.friend)]
        return next((name for name in sorted(others, key=spite)[-1:] if spite(name) >= 0), "")

    def _for(self, kind: str, aim: Aim, plea: Plea, friend: str, weight: float) -> Matter:
        memory = memory_of(aim.address)
        return Matter(kind, *plea, friend, aim=memory, storyline=aim.story, weight=weight)

    def _threats(self) -> Iterator[Matter]:
        world, town = self.world, Town(self.world)
        for held in world.every(Held):
            deed = held.goal.deed if held.goal and held.goal.aim == "task" else None
            if deed and held.scene in (DEED, *ASKINGS) and not is_settled(world, held):
                pair = (held.who, held.sent_by) if held.scene == DEED else (held.toward, held.who)
                if found := self._threat(Threat(pair[0], deed, pair[1])):
                    is_due = held.scene == DEED
                    yield evolve(found, aim=held.aim, storyline=held.storyline, is_due=is_due)
        for aim in every_aim(world):
            deed, is_near = aim.goal.deed, aim.toward in (self.me, *self.close, *self.causes)
            if not deed or aim.goal.aim != "task" or aim.who == self.me:
                continue
            is_foes = bool(self.foe) and aim.who in (self.foe, *world.factions(self.foe))
            if not ((is_near or is_foes) and world.is_free(aim.who)):
                continue
            if not (is_open(world, aim.terms, aim.who) and (owner := steward_of(town, aim))):
                continue
            if not (deed.text or aim.of or aim.until) and deed.act.verb in HOSTILE_VERBS:
                deed = self.blow(owner, [aim.toward], max(aim.gravity, 4)) or deed
            threat = Threat(aim.of or owner, deed, owner if aim.of else "")
            if deed.text and (found := self._threat(threat, is_foes and bool(aim.of))):
                yield evolve(found, aim=memory_of(aim.address), storyline=aim.story)

    def _threat(self, threat: Threat, is_foes: bool = False) -> Matter | None:
        world, doer, act = self.world, threat.doer, threat.deed.act
        if doer not in self.people or threat.asker == self.me:
            return None
        asker = threat.asker if threat.asker != doer else ""
        deed = complete(world, threat.deed, doer, asker)
        if act.node == self.me and is_deadly(deed):
            deed = complete(world, Deed(act, "attack {name}", like="wound"), doer, asker)
        threat, weight = evolve(threat, deed=deed, asker=asker), gravity(world, deed) / 2
        if act.verb in HOSTILE_VERBS and act.node in (self.me, *self.close, *self.causes):
            kind, friend = ("avert", "") if act.node == self.me else ("protect", act.node)
            weight += self.close.get(friend, 2) - 2
            plea = against(Act("help", act.node), "plea.drop", deed)
            return Matter(kind, doer, plea, friend, asker, threat, weight=weight)
        if is_foes and asker and act.node not in (self.me, *self.close, *self.causes):
            plea = against(Act("confront", asker), "plea.refuse", deed)
            is_hurt = act.verb in HOSTILE_VERBS and act.node in self.people
            spared = act.node if is_hurt and act.node != self.foe else ""
            return Matter("thwart", doer, plea, spared, asker, threat, weight=weight)
        return None

    def blow(self, doer: str, victims: Iterable[str], weight: float) -> Deed | None:
        """What someone could do to one of these, of about this gravity, that is not stale."""
        used = {m.threat.deed.like for m in self.past if m.threat}
        ways = [
            (abs(gravity(self.world, deed) - weight) + 4 * (deed.like in used), deed)
            for victim in victims
            for _, deed in from_library(self.world, Act("harm", victim), [doer])
            if victim != self.me or not deed.status  # The player would only be fetched back.
        ]
        return min(ways, key=lambda way: way[0] + 3 * self.rng.random())[1] if ways else None

    def catspaw(self) -> str:
        """Someone whom the adversary might send: one of its own, or one who knows the player."""
        world, sides = self.world, {*self.world.factions(self.foe)}

        def fitness(name: str) -> float:
            is_tied = world.regard(name, self.foe) > 0 or not sides.isdisjoint(world.factions(name))
            is_held = self.foe in (*related(world, name, "owes"), *related(world, name, "fears"))
            return 2 * (is_tied or is_held) + self._history(name) + 2 * self.rng.random()

        spent = {self.foe, *self.debtors, *ledger.turned_against(world, self.me, self.foe)}
        spent.update(ledger.creditors(world, self.me), (m.who for m in self.past if m.threat))
        able = [n for n in self.people if n not in spent and self.close.get(n, 0) < 1]
        return max(able, key=fitness, default="")

    def is_harmless(self, deed: Deed) -> bool:
        """To the player's own."""
        is_dear = deed.act.node in (self.me, *self.causes) or self.close.get(deed.act.node, 0) >= 1
        return not (is_dear and deed.act.verb in HOSTILE_VERBS)

    def is_decent(self, deed: Deed) -> bool:
        """It does nothing against the player's own, and nothing for the adversary."""
        if deed.act.verb in HOSTILE_VERBS:
            return self.is_harmless(deed)
        return deed.act.node not in (self.foe, *self.world.factions(self.foe))

    def _pleas_of(self, name: str) -> Iterator[tuple[Aim, Plea]]:
        world = self.world
        led = [s for s in world.factions(name) if (f := faction_of(world, s)) and f.leader == name]
        for aim in (each for owner in (name, *led) for each in aims_of(world, owner)):
            people = [n for n in (self.people if aim.of else self.notables) if n != name]
            if (plea := plea_for(world, aim, people, self.me)) and plea[1].text:
                yield aim, plea

    def _aims(self) -> Iterator[Matter]:
        for aim, plea in self._pleas_of(self.me):
            yield self._for("wish", aim, plea, "", (aim.worth or 3) / 3)
        for name in dict.fromkeys((*self.close, *self.notables)):
            if name in self.people and self.world.regard(name, self.me) >= 0 and name != self.foe:
                for aim, plea in self._pleas_of(name):
                    if self.is_decent(plea[1]):
                        weight = self.close.get(name, -1) + min(1, self.met[name] / 2) - 1
                        yield self._for("errand", aim, plea, name, weight)

    def _plights(self) -> Iterator[Matter]:
        world = self.world
        for name, closeness in {**self.close, self.me: 3}.items():
            keepers = [tie.toward for tie in world.out(Custody, name) if tie.toward in self.people]
            if name != self.me and world.sheet(name).status == "captive":
                for plea in favors(world, Act("help", name), keepers + self.notables, self.me):
                    if plea[1].status.get(name) == "free":
                        weight = 2 * closeness - 4 + 2 * (plea[0] in keepers)
                        yield Matter("rescue", *plea, name, weight=weight)
            elif holds(world, accused := Clause("is", "accused", name)):
                for plea in favors(world, Act("help", name), self.notables, self.me):
                    if accused in plea[1].undoes:
                        yield Matter("clear", *plea, name, weight=closeness - 2)

    @property
    def _is_rested(self) -> bool:
        """The past does not fall due two weeks running."""
        return all(each.kind not in ("debt", "cover") for each in self.past[-1:])

    def _debts(self) -> Iterator[Matter]:
        lately = self.saga.evenings[-PATIENCE:]
        for name in filter(self.people.__contains__, ledger.creditors(self.world, self.me)):
            if not (lately and name in lately[-1].owing):
                continue
            is_due = self._is_rested and sum(name in each.owing for each in lately) == PATIENCE
            for aim, plea in self._pleas_of(name):
                if plea[1].act.node != self.me:
                    yield evolve(self._for("debt", aim, plea, name, 1), is_due=is_due)
            for plea in self._some(Act("help", name), 2):
                yield Matter("debt", *plea, name, is_due=is_due)
            for other in (each for each in self.notables[:4] if each != name):
                deed = in_words(Act("help", name), "plea.oblige")
                yield Matter("debt", other, deed, name, weight=-2, is_due=is_due)

    def _lies(self) -> Iterator[Matter]:
        """One that is old, or that has been leaned on, is about to be checked."""
        world, me = self.world, self.me
        told = {(each.kind, each.claim) for each in self.past}
        for lie in (each for each in self.lies if each.who in self.people):
            terms: dict[str, Any] = {"claim": lie.claim, "storyline": lie.storyline}
            if lie.found == "false" and ("amends", lie.claim) not in told:
                deed = in_words(Act("help", me), "plea.forgive", lie.who)
                yield Matter("amends", lie.who, deed, **terms)
            elif lie.is_held and ("cover", lie.claim) not in told:
                is_old = world.calendar.day - lie.day > PATIENCE * world.house.days_a_story
                is_used = lie.who in self.saga.doubters
                barred = (lie.who, lie.claim.who, *self.debtors)
                asked = (*who_would_know(world.seen_by(lie.who), lie), *self.notables)
                fit = (name for name in asked if name in self.people and name not in barred)
                if (is_old or is_used) and (witness := next(fit, "")):
                    deed = in_words(Act("help", me), "plea.back", lie.who)
                    terms["is_due"] = self._is_rested
                    yield Matter("cover", witness, deed, lie.who, lie.claim.who, **terms)

    def _some(self, act: Act, least: int) -> list[Plea]:
        found = favors(self.world, act, self.notables, self.me)
        return [plea for plea in found if gravity(self.world, plea[1]) >= least]

    def _own(self) -> Iterator[Matter]:
        """What the player's own sheet is after, and a move against the adversary."""
        world, me, heat = self.world, self.me, self.saga.heat
        patrons = [name for name in self.notables if self.close.get(name, 0) < 1][:4]
        turn = self.seed + sum(each.kind == "drive" for each in self.past)
        for drive in (each for each in world.sheet(me).motivations[:1] if each.text):
            deed = in_words(Act("help", me), wording("plea.drive", turn), words=Quote(drive.text))
            yield from (Matter("drive", name, deed) for name in patrons)
        for node in (each for each in self.causes if not world.is_character(each)):
            for plea in favors(world, Act("help", node), patrons, me):
                yield Matter("cause", *plea, node)
        for plea in self._some(Act("harm", self.foe), 3) if self.foe else ():
            miss = abs(gravity(world, plea[1]) - 3 - 3 * heat)
            if not plea[1].status and self._is_fair(plea[1]):
                yield Matter("strike", *plea, rival=self.foe, weight=3 * heat - miss)
        for plea in favors(world, Act("help", me), self.notables or self.people, me):
            yield Matter("favor", *plea, weight=gravity(world, plea[1]) / 2)

    def _is_fair(self, deed: Deed) -> bool:
        """The player could think of it, knowing only what the player knows."""
        return not (deed.exposes or deed.tells or deed.gives)

    def _showdowns(self) -> Iterator[Matter]:
        if not (foe := self.foe):
            return
        blow = self.blow(foe, [self.me], 8)
        threat = Threat(foe, blow) if blow else None
        yield Matter("yield", foe, in_words(Act("help", self.me), "plea.yield"), "", foe, threat)
        able = [n for n in self.notables if self.close.get(n, 0) < 1 and n not in self.debtors]
        for name, deed in self._some(Act("harm", foe), 6):
            if name in able and self._is_fair(deed):
                yield Matter("topple", name, deed, "", foe, threat)
        for name in able[:3]:
            deed = in_words(Act("harm", foe), "plea.topple")
            yield Matter("topple", name, deed, "", foe, threat, weight=-1)
