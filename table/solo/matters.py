"""What the next evening could be about: the town's live storylines, where they touch the player."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from attrs import evolve

from ...agents.deeds import complete, gravity
from ...agents.planning.aiming import steward_of
from ...agents.planning.lies import who_would_know
from ...agents.planning.town import Town
from ...npcs.graph.aims import Aim, aims_of, every_aim
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.hooks import Held, memory_of
from ...npcs.graph.ties import Custody, Debt
from ...npcs.knowledge.truth import wearer_of
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Quote
from ...npcs.terms.conditions import faction_of, holds, is_open, related
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, Act
from ..city.holding import ASKINGS, DEED
from ..city.hooks import is_settled
from . import circle
from .evening_kinds import makings, wording
from .pleas import Plea, against, favors, from_library, in_words, is_deadly, plea_for
from .saga import FEWEST, Matter, Saga, Threat

OFFERED = 3
CONSIDERED = 12
"""People who are thought of for a deed that anyone might do."""
STALE = (4, 2, 1)
"""Weight lost for being of the same kind as the last evening, the one before, and so on."""
SHORTEST_ARC = 3
"""A campaign of fewer evenings has no showdown."""


def lies_told(world: World, player: str) -> list[Belief]:
    """Those of the player's that someone was taken in by, or has seen through."""
    own = (each for each in world.every(Belief) if each.is_firsthand_lie)
    return [each for each in own if wearer_of(world, each.liar) == player and each.who != player]


class Prospects:
    """The same for the same world, evening and seed."""

    def __init__(self, world: World, player: str, saga: Saga, seed: int) -> None:
        self.world, self.me, self.saga, self.seed = world, player, saga, seed
        self.rng = Random(f"prospects:{seed}:{len(saga.evenings)}")
        self.people, self.close = circle.townsfolk(world, player), circle.friends(world, player)
        self.causes = circle.causes(world, player)
        self.foe = saga.adversary if saga.adversary in self.people else ""
        self.met = Counter(name for each in saga.evenings for name in each.cast)
        self.believed = [lie for lie in lies_told(world, player) if lie.is_held]
        self.past = [each.matter for each in saga.evenings if each.matter]
        ranked = sorted(self.people, key=lambda name: -self._standing(name) - self.rng.random())
        self.notables = [name for name in ranked if name != self.foe][:CONSIDERED]

    def _standing(self, name: str) -> float:
        offices = len(self.world.offices(name))
        return offices + self.world.influence(name) / 2 + self._history(name)

    def _history(self, name: str) -> float:
        """Those with whom there is a past come back."""
        is_duped = any(lie.who == name for lie in self.believed)
        is_debtor = circle.owes(self.world, name, self.me)
        # A favor that is called in as soon as it is owed makes a short evening.
        is_fresh = any(each.friend == name for each in self.past[-1:])
        return (-3 if is_fresh else 3) * is_debtor + 2.5 * is_duped + 0.3 * min(3, self.met[name])

    def offered(self) -> list[Matter]:
        """The most pressing first, and no two of a kind or with one target."""
        saga, number = self.saga, len(self.saga.evenings) + 1
        is_ripe = number >= (saga.length or FEWEST) >= SHORTEST_ARC
        last = self._best(self._showdowns(), 2) if is_ripe else []
        if last and number >= saga.last_number:
            return last
        sources = (self._threats, self._aims, self._plights, self._debts, self._lies, self._own)
        found = self._best((each for source in sources for each in source()), OFFERED)
        return [*found[: OFFERED - bool(last)], *last[:1]]

    def _best(self, matters: Iterable[Matter], most: int) -> list[Matter]:
        done, weighed = {each.likeness for each in self.past}, []
        for each in matters:
            recent = zip(STALE, reversed(self.past), strict=False)
            stale = sum(
                cost * ((each.kind == m.kind) + (each.who == m.who) / 2) for cost, m in recent
            )
            weight = each.weight + makings().kinds[each.kind].weight + self._history(each.who)
            weight += 2 * self.rng.random() - stale - 100 * (each.likeness in done)
            weighed.append(evolve(each, weight=round(weight, 2), rival=self._rival(each)))
        picked: list[Matter] = []
        for each in sorted(weighed, key=lambda each: -each.weight):
            is_alike = any(each.kind == m.kind or each.likeness == m.likeness for m in picked)
            is_alike |= any(each.who == m.who for m in picked) and len(self.people) > OFFERED
            if not is_alike and (each.likeness not in done or not picked):
                picked.append(each)
        return picked[:most]

    def _rival(self, matter: Matter) -> str:
        """Whoever stands to lose by it, or bears the player a grudge; or else the adversary."""
        world, act = self.world, matter.deed.act
        sign = -1 if act.verb in HOSTILE_VERBS else 1

        def spite(name: str) -> float:
            own = 100 * (name == matter.rival) + 5 * (name == act.node and sign < 0)
            felt = sign * world.regard(name, act.node) + world.regard(name, self.me)
            sides = {*world.factions(name)} & {*world.factions(self.foe)}
            is_foes = 2 * (name == self.foe) + bool(sides) + 0.1 * min(3, self.met[name])
            own += 4 * any((b.who, b.claim.who) == (matter.who, name) for b in self.believed)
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
                if found := self._threat(Threat(pair[0], deed, pair[1], held.scene == DEED)):
                    yield evolve(found, aim=held.aim, storyline=held.storyline)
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
        weight += 3 * threat.is_due
        if act.verb in HOSTILE_VERBS and act.node in (self.me, *self.close, *self.causes):
            kind, friend = ("avert", "") if act.node == self.me else ("protect", act.node)
            weight += self.close.get(friend, 2) - 2
            plea = against(Act("help", act.node), "plea.drop", deed)
            return Matter(kind, doer, plea, friend, asker, threat, weight=weight)
        if is_foes and asker and act.node not in (self.me, *self.close, *self.causes):
            plea = against(Act("confront", asker), "plea.refuse", deed)
            return Matter("thwart", doer, plea, "", asker, threat, weight=weight)
        return None

    def blow(self, doer: str, victims: Iterable[str], weight: float) -> Deed | None:
        """What someone could do to one of these, of about this gravity, that is not stale."""
        used = {each.threat.deed.like for each in self.past if each.threat}
        ways = [
            (abs(gravity(self.world, deed) - weight) + 3 * (deed.like in used), deed)
            for victim in victims
            for _, deed in from_library(self.world, Act("harm", victim), [doer])
        ]
        return min(ways, key=lambda way: way[0] + self.rng.random())[1] if ways else None

    def catspaw(self) -> str:
        """Someone whom the adversary might send: one of its own, or one who knows the player."""
        world, sides = self.world, {*self.world.factions(self.foe)}

        def fitness(name: str) -> float:
            is_tied = world.regard(name, self.foe) > 0 or not sides.isdisjoint(world.factions(name))
            is_held = self.foe in (*related(world, name, "owes"), *related(world, name, "fears"))
            return 2 * (is_tied or is_held) + self._history(name) + 2 * self.rng.random()

        able = [n for n in self.people if n != self.foe and self.close.get(n, 0) < 1]
        return max(able, key=fitness, default="")

    def _is_decent(self, deed: Deed) -> bool:
        """It does nothing against the player's own, and nothing for the adversary."""
        is_hostile, node = deed.act.verb in HOSTILE_VERBS, deed.act.node
        if is_hostile:
            return node not in (self.me, *self.causes) and self.close.get(node, 0) < 1
        return node not in (self.foe, *self.world.factions(self.foe))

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
                    if self._is_decent(plea[1]):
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

    def _debts(self) -> Iterator[Matter]:
        for debt in self.world.out(Debt, self.me):
            if (name := debt.toward) not in self.people or not self.saga.evenings:
                continue
            for aim, plea in self._pleas_of(name):
                if plea[1].act.node != self.me:
                    yield self._for("debt", aim, plea, name, debt.dots)
            for plea in self._some(Act("help", name), 2):
                yield Matter("debt", *plea, name, weight=debt.dots - 2)

    def _lies(self) -> Iterator[Matter]:
        world, me = self.world, self.me
        told = {(each.kind, each.claim) for each in self.past}
        for lie in (each for each in lies_told(world, me) if each.who in self.people):
            if lie.found == "false" and ("amends", lie.claim) not in told:
                deed = in_words(Act("help", me), "plea.forgive", lie.claim.who or lie.who)
                yield Matter("amends", lie.who, deed, claim=lie.claim, storyline=lie.storyline)
            elif lie.is_held and ("cover", lie.claim) not in told:
                asked = who_would_know(world.seen_by(lie.who), lie)
                fit = (n for n in (*asked, *self.notables) if n not in (lie.who, lie.claim.who))
                if witness := next(filter(self.people.__contains__, fit), ""):
                    deed = in_words(Act("help", me), "plea.back", lie.who)
                    yield Matter("cover", witness, deed, lie.who, lie.claim.who, claim=lie.claim)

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
        yield Matter("yield", foe, in_words(Act("help", self.me), "plea.yield"), threat=threat)
        for plea in filter(lambda plea: self._is_fair(plea[1]), self._some(Act("harm", foe), 6)):
            yield Matter("topple", *plea, "", foe, threat)
        for name in (each for each in self.notables[:3] if self.close.get(each, 0) < 1):
            deed = in_words(Act("harm", foe), "plea.topple")
            yield Matter("topple", name, deed, "", foe, threat, weight=-1)
