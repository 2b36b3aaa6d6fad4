"""The questions that an NPC asks in deciding what to do with a scene."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import TypeVar

from ...npcs.graph.aims import WRITTEN, Aim
from ...npcs.graph.fact import Fact
from ...npcs.graph.holds import tied_to
from ...npcs.graph.plans import Plot
from ...npcs.graph.ties import Bond, BurnedBridge, Debt, Knowable, Membership, Secret, Trait
from ...npcs.graph.town_facts import Pursuit
from ...npcs.knowledge.disguises import put_to_the_face
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.deed import Deed, confronting, exposing
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.conditions import faction_of
from ...npcs.terms.judging import unable
from ...rules.acts import CLOSE_ASSOCIATES, HOSTILE_VERBS, Act
from ..scruples import are_enemies, keeps, objects
from ..wants import is_willing
from .intent import PATIENCE, Intent, is_possible
from .town import Town

T = TypeVar("T")
AMOUNTS_TO: dict[str, Callable[[str], Deed]] = {
    **dict.fromkeys(("lean", "prepare", "rally", "petition"), confronting),
    "leak": exposing,
}
MOST_CONSIDERED = 6
"""Nobody weighs every member of a large faction."""


def _favored(goal: Goal) -> str:
    """Whom a goal would have someone help, or hold dear."""
    if goal.deed:
        return goal.deed.act.node if goal.deed.act.verb == "help" else ""
    return goal.node if (goal.aim, goal.virtue) in CLOSE_ASSOCIATES and not goal.destroy else ""


@lru_cache(maxsize=1 << 12)
def _hashed(words: tuple[str, ...]) -> int:
    return stable_hash(*words)


class Planner:
    """One character's mind for one scene. Beyond whom it can find, it goes by `known` alone."""

    def __init__(self, town: Town, me: str, rng: Random) -> None:
        self.town, self.me, self.rng = town, me, rng
        self.known = town.world.seen_by(me)
        self.sheet = town.world.sheet(me)
        self.traits = town.world.traits(me)
        self.personality = town.roster[self.sheet.personality]
        self.tastes = self.personality.tries
        self.mood = 0
        self._underlings: dict[str, list[str]] = {}

    def whim(self, *about: str) -> float:
        """From a half to double, and the same for as long as the mood is."""
        return 0.5 * 4 ** (_hashed(about) * (2 * self.mood + 1) % 1009 / 1009)

    def some(self, things: Sequence[T], most: int = MOST_CONSIDERED) -> list[T]:
        """A few, in no special order."""
        return (
            self.rng.sample(things, min(len(things), most)) if len(things) > 1 else [*things][:most]
        )

    def first(self, options: Iterable[tuple[float, Callable[[], Intent | None]]]) -> Intent | None:
        """Try options in a random order, the weightier likelier to be early, until one serves.

        Doing nothing is an option too, which always does.
        """
        drawn = [(self.rng.expovariate(weight), plan) for weight, plan in options if weight]
        ordered = sorted(drawn, key=lambda option: option[0])
        patience = self.rng.expovariate(self.tastes["rest"] or 1e-9)
        return next(filter(self.will, (plan() for at, plan in ordered if at < patience)), None)

    def will(self, intent: Intent | None) -> bool:
        """Whether its own traits, Willpower and bonds let it go through with this."""
        if not intent:
            return False
        world, deed = self.town.world, intent.goal and intent.goal.deed
        if not is_possible(world, intent):
            return False
        # What it has promised or undertaken, it has paid for already.
        is_bound = intent.kind in ("settle", "warn") or (intent.is_own and intent.sent_by)
        if deed and intent.goal and intent.goal.aim == "task" and not is_bound:
            is_given = intent.sent_by or (intent.aim and intent.aim.kind in WRITTEN)
            if objects(world, self.me, deed, bool(is_given or intent.kind == "rally")):
                return False
        if intent.kind in (
            "ask",
            "lean",
            "enlist",
            "prepare",
            "court",
        ) and self._gives_away(intent):
            return False
        if deed and intent.is_own and not intent.sent_by and unable(world, self.me, deed):
            return False
        own = AMOUNTS_TO.get(intent.kind)
        return not own or is_willing(world, self.me, own(intent.target))

    def is_near(self, name: str) -> bool:
        return self.town.world.region(name) == self._region

    @cached_property
    def _region(self) -> str:
        return self.town.world.region(self.me)

    def can_meet(self, name: str) -> bool:
        world = self.town.world
        return world.is_character(name) and world.is_free(name) and self.is_near(name)

    def _gives_away(self, intent: Intent) -> bool:
        """Whether it would speak for its secret faction to an outsider who is no friend of it.

        House: what the world file has it ask, it asks of anyone but the faction's enemies.
        """
        world, goal = self.town.world, intent.goal
        if not goal or not (faction := _favored(goal)):
            return False
        place, is_hidden = world.get(Membership, self.me, faction), faction in world.hidden
        is_secret = is_hidden or (place and EVERYONE not in place.known_by)
        if not (is_secret and (place or faction == intent.faction)):
            return False
        asked = intent.other or intent.target
        is_written = any(
            (item.who, item.goal) == (asked, goal) for item in world.faction(faction).agenda
        ) or any(goal.deed and want.act == goal.deed.act for want in self.sheet.wants)
        for name in {intent.target, asked}:
            if world.get(Membership, name, faction):
                continue
            regard = sum(trait.stance.regard for trait in world.between(Trait, name, faction))
            aims = (drive.act for drive in world.sheet(name).motivations if drive.act)
            if regard < 0 or any(a.verb in HOSTILE_VERBS and a.node == faction for a in aims):
                return True
            if not (is_written or regard > 0):
                return True
        return False

    @cached_property
    def circle(self) -> list[str]:
        """Whom it could call on today: its ties, a few of its fellows, and a neighbor or two."""
        world, found = self.town.world, tied_to(self.town.world, self.me)
        for faction in world.factions(self.me):
            found += self.known_members(faction, 3)
        found += self.some(self.town.at[self.sheet.at], 1 if found else 3)
        closed = {self.me, *[tie.toward for tie in world.out(BurnedBridge, self.me)]}
        return [name for name in dict.fromkeys(found) if name not in closed and self.can_meet(name)]

    @cached_property
    def helpers(self) -> dict[str, float]:
        """Who might oblige it, and roughly how readily."""
        known, me = self.known, self.me
        found = {name: 0.15 for name in self.circle if name not in self.foes}
        found |= {name: 0.3 for name in found if name in self.friends or self.is_fellow(name)}
        found |= {tie.who: 0.6 for tie in known.into(Trait, me) if tie.stance.regard > 0}
        found |= {debt.who: 0.7 for debt in known.into(Debt, me)}
        return {name: warmth for name, warmth in found.items() if name in self.town.free}

    def underlings(self, faction: str = "") -> list[str]:
        """Those who do as it says: in its own name, or as the agent of a faction."""
        if faction not in self._underlings:
            world, me = self.town.world, self.me
            found = [bond.toward for bond in world.out(Bond, me) if bond.kind == "employs"]
            found += [bond.who for bond in world.into(Bond, me) if bond.kind == "serves"]
            loyal = (t.who for t in self.known.into(Trait, me) if t.key == "intimacy conviction")
            found += [name for name in loyal if self.is_fellow(name)]
            for side in world.factions(me):
                leader = written.leader if (written := faction_of(world, side)) else None
                if leader == me or side == faction:
                    members = self.town.members[side][: 2 * MOST_CONSIDERED]
                    found += [
                        name
                        for name in members
                        if name not in (me, leader) and self.known.get(Membership, name, side)
                        if leader == me or world.influence(name) <= world.influence(me)
                    ]
            self._underlings[faction] = [name for name in found if name in self.town.free]
        return self._underlings[faction]

    @cached_property
    def own_leaders(self) -> list[str]:
        sides = (faction_of(self.town.world, side) for side in self.town.world.factions(self.me))
        return [side.leader for side in sides if side and side.leader]

    @cached_property
    def plots(self) -> list[Plot]:
        """Those that are its own, or that it has set going."""
        every = self.town.world.every(Plot)
        return [plot for plot in every if self.me in (plot.who, plot.asker)]

    def is_fellow(self, name: str) -> bool:
        return self.are_fellows(self.me, name)

    def is_enemy(self, name: str) -> bool:
        return are_enemies(self.known, self.me, name, self.me)

    def is_far_above(self, name: str) -> bool:
        return self.known.influence(name) > self.known.influence(self.me) + 1

    def are_fellows(self, one: str, other: str) -> bool:
        theirs = self.known.stands_for(other, self.me)
        return any(side in theirs for side in self.known.factions(one, self.me))

    def is_sworn(self, name: str, act: Act) -> bool:
        """House: a faction's own agents are not turned against it behind the GM's back."""
        faction = faction_of(self.town.world, act.node)
        return act.verb in HOSTILE_VERBS and faction is not None and name in faction.agents

    @cached_property
    def friends(self) -> list[str]:
        return [name for name in self.felt(+1) if self.known.is_character(name)]

    @cached_property
    def foes(self) -> list[str]:
        """People whom it dislikes, and some of those in factions that it does."""
        found = []
        for node in self.felt(-1):
            found += [node] if self.known.is_character(node) else self._outsiders_in(node)
        spared = self.me, *self.friends
        return [name for name in found if name not in spared and not self.known.is_gone(name)]

    def _outsiders_in(self, faction: str) -> list[str]:
        return [name for name in self.known_members(faction, 2) if not self.is_fellow(name)]

    def felt(self, sign: int) -> list[str]:
        return list(dict.fromkeys(t.toward for t in self.traits if t.stance.regard == sign))

    def why(self, key: str, **slots: object) -> Phrase:
        return Phrase(f"why.{key}", me=self.me, **slots)

    def feeling(self, toward: str) -> tuple[Phrase, tuple[Fact, ...]]:
        """Why it cares about a node, and the trait that the caring rests on."""
        if toward == self.me:
            return self.why("own good"), ()
        for node in self.known.stands_for(toward, self.me):
            for trait in self.traits:
                if trait.toward == node:
                    member = toward if node != toward else ""
                    return Phrase("why.feeling", trait=trait.phrase, member=member), (trait,)
        return self.why("unsaid"), ()

    def is_about(self, goal: Goal, name: str) -> bool:
        """Whether a goal would have someone act on themselves, as far as it knows."""
        nodes = [act.node for act in goal.deed.acts] if goal.deed else [goal.node]
        return any(name in self.known.stands_for(node, self.me) for node in nodes)

    def known_members(self, faction: str, most: int = MOST_CONSIDERED) -> list[str]:
        members = self.some(self.town.members.get(faction, ()))
        return [*islice((n for n in members if self.known.get(Membership, n, faction)), most)]

    def tries(self, target: str, matter: str, aim: Aim | None = None) -> int:
        """How often it has tried. What is done, or was tried today, has used up all patience."""
        if not (past := self.known.get(Pursuit, self.me, target, matter)):
            return 0
        if aim and past.aim not in ("", aim.key):
            return 0  # The same act, but another affair.
        return PATIENCE if past.is_done or past.day == self.known.calendar.day else past.tries

    def untried(self, intent: Intent, most: int = 1) -> Intent | None:
        return intent if self.tries(intent.target, intent.matter) < most else None

    def has_tried(self, act: Act, like: str) -> bool:
        """Whether it has lately done this very deed, or failed at it."""
        matters = (f"{kind} {act} by {like}" for kind in ("do", "plot"))
        return any(self.tries(act.node, matter) for matter in matters)

    def secrets_of(self, name: str) -> list[Secret]:
        """Those that it could use, and would."""
        known = [s for s in self.known.secrets(name, self.me) if EVERYONE not in s.known_by]
        usable = [each for each in known if not keeps(self.town.world, self.me, each)]
        return put_to_the_face(self.known, self.me, name, usable)

    def dirt_on(self, name: str) -> list[Knowable]:
        """What it knows of someone that the town does not."""
        hidden = [
            place
            for place in self.known.out(Membership, name)
            if EVERYONE not in place.known_by and not keeps(self.town.world, self.me, place)
        ]
        return [] if name == self.me else [*self.secrets_of(name), *hidden]
