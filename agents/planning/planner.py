"""What an NPC means to do with a scene, and the questions that it asks in deciding."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import Literal, TypeVar

from attrs import evolve, frozen

from ...npcs.graph.aims import Aim
from ...npcs.graph.fact import Fact
from ...npcs.graph.holds import holds_along, holds_on, leverage, tied_to, ways_to
from ...npcs.graph.states import FactionSheet, Sheet
from ...npcs.graph.ties import BurnedBridge, Knowable, Membership, Pile, Secret, Trait
from ...npcs.graph.town_facts import Pursuit
from ...npcs.graph.turns import Turn
from ...npcs.knowledge.disguises import put_to_the_face
from ...npcs.sheets.deed import WORDS_ALONE, Deed, confronting, exposing
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import bonds_broken
from ...npcs.world import World
from ...rules.acts import CLOSE_ASSOCIATES, HOSTILE_VERBS, Act
from ..wants import is_willing

T = TypeVar("T")
Kind = Literal[
    "ask", "lean", "enlist", "dig", "pump", "leak", "prepare", "blackmail", "rally", "warn",
    "change", "indulge", "settle", "court", "sound", "train", "rumor", "turn",
]  # fmt: skip
AMOUNTS_TO: dict[str, Callable[[str], Deed]] = {
    **dict.fromkeys(("lean", "prepare", "rally"), confronting),
    "leak": exposing,
}
PATIENCE = 4
"""Tries at one matter before it is let lie."""
MOST_CONSIDERED = 6
"""Nobody weighs every member of a large faction."""


@frozen
class Intent:
    kind: Kind
    actor: str
    target: str
    why: Phrase
    goal: Goal | None = None
    other: str = ""
    """A third party: whom a go-between is to see, whose secret is sought, a heckler."""
    faction: str = ""
    """On whose behalf."""
    rests_on: tuple[Fact, ...] = ()
    """What the actor must know of for this to make sense."""
    sent_by: str = ""
    by_letter: bool = False
    aim: Aim | None = None
    """What this is a step toward."""
    storyline: str = ""
    plan: tuple[Phrase, ...] = ()
    """The steps still to come, each a sentence with no full stop."""
    turn: Turn | None = None

    @property
    def matter(self) -> str:
        if self.turn:
            return self.turn.kind
        if self.kind in ("ask", "lean", "rally") and self.goal:
            return self.goal.contested
        return f"{self.kind} {self.other}".strip()


def reasons(*parts: Phrase) -> Phrase:
    return Phrase("why.all", parts=parts)


def dirt_phrase(dirt: Knowable) -> Phrase:
    """A secret, or a secret place in a faction."""
    if isinstance(dirt, Secret):
        return dirt.phrase
    return Phrase("secret.member", who=dirt.who, faction=dirt.toward)


def _favored(goal: Goal) -> str:
    """Whom a goal would have someone help, or hold dear."""
    if goal.deed:
        return goal.deed.act.node if goal.deed.act.verb == "help" else ""
    return goal.node if (goal.aim, goal.virtue) in CLOSE_ASSOCIATES and not goal.destroy else ""


class Town:
    """Who is to be found where, as of one morning."""

    def __init__(self, world: World) -> None:
        self.world = world
        sheets = (each.character for each in world.every(Sheet))
        self.npcs = [each.name for each in sheets if not each.pc and each.status == "free"]
        self.at: defaultdict[str, list[str]] = defaultdict(list)
        for name in self.npcs:
            self.at[world.sheet(name).at].append(name)
        self.members: defaultdict[str, list[str]] = defaultdict(list)
        for place in world.every(Membership):
            self.members[place.toward].append(place.who)


class Planner:
    """One character's mind for one scene. Beyond whom it can find, it goes by `known` alone."""

    def __init__(self, town: Town, me: str, rng: Random) -> None:
        self.town, self.me, self.rng = town, me, rng
        self.known = town.world.seen_by(me)
        self.sheet = town.world.sheet(me)
        self.traits = town.world.traits(me)

    def some(self, things: Sequence[T], most: int = MOST_CONSIDERED) -> list[T]:
        """A few, in no special order."""
        return (
            self.rng.sample(things, min(len(things), most)) if len(things) > 1 else [*things][:most]
        )

    def first(self, options: Iterable[tuple[float, Callable[[], Intent | None]]]) -> Intent | None:
        """Try options in a random order, the weightier likelier to be early, until one serves."""
        ordered = sorted(options, key=lambda option: self.rng.expovariate(option[0]))
        return next(filter(self.will, (plan() for _, plan in ordered)), None)

    def will(self, intent: Intent | None) -> bool:
        """Whether its own traits, Willpower and bonds let it go through with this."""
        if not intent:
            return False
        world, deed = self.town.world, intent.goal and intent.goal.deed
        if deed and intent.kind != "settle" and bonds_broken(world, self.me, deed.acts):
            return False
        if intent.kind in ("ask", "lean", "enlist", "prepare", "court") and self._gives_away(
            intent
        ):
            return False
        own = AMOUNTS_TO.get(intent.kind)
        return not own or is_willing(world, self.me, own(intent.target))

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
        return [name for name in dict.fromkeys(found) if name not in closed]

    @cached_property
    def friends(self) -> list[str]:
        return [name for name in self.felt(+1) if self.known.is_character(name)]

    @cached_property
    def foes(self) -> list[str]:
        """People whom it dislikes, and some of those in factions that it does."""
        found = []
        for node in self.felt(-1):
            found += [node] if self.known.is_character(node) else self.known_members(node, 2)
        return [name for name in found if name not in (self.me, *self.friends)]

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

    def tries(self, target: str, matter: str) -> int:
        """How often it has tried. What is done, or was tried today, has used up all patience."""
        if not (past := self.known.get(Pursuit, self.me, target, matter)):
            return 0
        return PATIENCE if past.is_done or past.day == self.known.calendar.day else past.tries

    def untried(self, intent: Intent, most: int = 1) -> Intent | None:
        return intent if self.tries(intent.target, intent.matter) < most else None

    def secrets_of(self, name: str) -> list[Secret]:
        known = [s for s in self.known.secrets(name, self.me) if EVERYONE not in s.known_by]
        return put_to_the_face(self.known, self.me, name, known)

    def dirt_on(self, name: str) -> list[Knowable]:
        """What it knows of someone that the town does not."""
        hidden = [
            place
            for place in self.known.out(Membership, name)
            if EVERYONE not in place.known_by
            and not self.known.get(Membership, self.me, place.toward)
        ]
        return [] if name == self.me else [*self.secrets_of(name), *hidden]

    def route(self, intent: Intent) -> Intent | None:
        """The way to a goal with someone: by force, through another, by letter, or in person."""
        target, goal, tries = intent.target, intent.goal, self.tries(intent.target, intent.matter)
        if goal is None or target == self.me or tries >= PATIENCE:
            return None
        if goal.deed and self._is_sworn(target, goal.deed.act):
            return None
        if pile := self.known.get(Pile, self.me, target, str(goal)):
            return evolve(intent, kind="lean", goal=pile.goal, rests_on=(*intent.rests_on, pile))
        is_grave = intent.faction or intent.sent_by or (goal.deed and goal.deed.act.verb != "help")
        secrets = self.secrets_of(target) if is_grave and goal.aim == "task" else []
        if secrets and target not in self.friends:
            why = reasons(intent.why, self.why("has dirt", dirt=secrets[0].phrase))
            rests_on = (*intent.rests_on, secrets[0])
            if force := self.untried(evolve(intent, kind="prepare", why=why, rests_on=rests_on)):
                return force
        is_near = target in self.circle
        if (tries or not is_near) and (through := self._go_between(intent, goal)):
            return through
        return intent if is_near else evolve(intent, kind="lean", by_letter=not tries)

    def _is_sworn(self, name: str, act: Act) -> bool:
        """House: a faction's own agents are not turned against it behind the GM's back."""
        sheet = self.town.world.get(FactionSheet, act.node)
        return act.verb in HOSTILE_VERBS and sheet is not None and name in sheet.faction.agents

    def _go_between(self, intent: Intent, goal: Goal) -> Intent | None:
        """The nearest to the target of those whom it can call on."""
        graph = leverage(self.known, [intent.target], self.known_members)
        if graph.nodes.isdisjoint(self.circle):
            return None
        for path in ways_to(graph, intent.target):
            name = path[0]
            if name in self.circle and self._would_carry(name, goal):
                why = reasons(intent.why, self.why("go-between", holds=holds_along(graph, path)))
                sent = evolve(intent, kind="enlist", target=name, other=intent.target, why=why)
                if self.untried(sent):
                    return sent
        return None

    def _would_carry(self, name: str, goal: Goal) -> bool:
        """No foe is sent, and nobody with a request about themselves or against their own side."""
        harmed = (
            {act.node for act in goal.deed.acts if act.verb in HOSTILE_VERBS}
            if goal.deed
            else set()
        )
        is_disloyal = not harmed.isdisjoint(self.known.factions(name, self.me))
        return not (name in self.foes or is_disloyal or self.is_about(goal, name))

    def pry(self, target: str, why: Phrase, faction: str = "") -> Intent | None:
        """Look for someone's secret: from a person close to them, or by watching them."""
        if self.dirt_on(target):
            return None
        for hold in self.some(holds_on(self.known, target)):
            if hold.who != self.me and self.known.is_character(hold.who):
                deed = Deed(Act("betray", target), serious=False, like=WORDS_ALONE)
                because = reasons(why, Phrase("why.informant", who=hold.who, hold=hold.how))
                asked = Intent("pump", self.me, hold.who, because, Goal.task(deed), target, faction)
                if self.untried(asked):
                    return asked
        return self.untried(Intent("dig", self.me, target, why, faction=faction), 2)

    def leak(self, target: str, why: Phrase, faction: str = "") -> Intent | None:
        for dirt in self.dirt_on(target):
            if isinstance(dirt, Secret) and dirt.asker == self.me:
                continue  # It would tell the town who had the deed done.
            told = Intent("leak", self.me, target, why, faction=faction, rests_on=(dirt,))
            return self.untried(told)
        return None
