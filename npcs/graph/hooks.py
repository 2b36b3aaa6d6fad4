"""What waits for the GM, and what the GM has put off or ruled out."""

from attrs import frozen

from ..sheets.claim import Claim
from ..sheets.clause import Clause
from ..sheets.goal import Goal
from ..sheets.names import Keyed, Name
from ..sheets.phrase import Phrase
from .aims import WRITTEN, Aim
from .fact import Address
from .graph import FactGraph
from .town_facts import UNSAID, Memory, Unseen
from .turns import Turn


@frozen
class Held(Unseen):
    """Something that an NPC would do, which waits for the GM."""

    text: Phrase = Phrase("something")
    why: Phrase = UNSAID
    day: int = 0
    matter: Keyed = ""
    scene: str = ""
    """The kind of scene; or `deed`, if the doer needs no more persuading."""
    goal: Goal | None = None
    other: Name = ""
    faction: Name = ""
    sent_by: Name = ""
    rests_on: tuple[Memory, ...] = ()
    aim: Memory | None = None
    storyline: str = ""
    claim: Claim | None = None
    turn: Turn | None = None

    @property
    def key(self) -> str:
        return self.matter


@frozen
class PutOff(Unseen):
    """A hook that the GM does not want to see before a day."""

    matter: Keyed = ""
    day: int = 0

    @property
    def key(self) -> str:
        return self.matter


@frozen
class Numbered(Unseen):
    """The number by which the GM knows a hook. It outlasts the hook, so that no other takes it."""

    matter: Keyed = ""
    number: int = 0

    @property
    def key(self) -> str:
        return self.matter


@frozen
class Veto(Unseen):
    """What is not to happen unattended: one doing a thing to another, or a clause being so."""

    matter: Keyed = ""
    says: Phrase = Phrase("something")
    day: int = 0

    @property
    def key(self) -> str:
        return self.matter


def veto_of_goal(doer: str, goal: Goal) -> Veto:
    """Whoever asks for it. To lend someone money is another matter than to marry them."""
    if not (deed := goal.deed) or goal.aim != "task":
        node = deed.act.node if deed else goal.node or doer
        is_joining = goal.virtue == "conviction" and goal.aim == "intimacy" and not goal.destroy
        return Veto(
            doer, node, "is in" if is_joining else f"{goal.destroy} {goal.aim} {goal.virtue}"
        )
    return Veto(doer, deed.act.node, f"{deed.act.verb} by {deed.name or deed.like or deed.text}")


def veto_of_clause(clause: Clause, is_so: bool) -> Veto:
    test = clause.test if is_so else f"no longer {clause.test}"
    if clause.names_a_node:
        return Veto(clause.who, clause.name, test)
    return Veto(clause.who, clause.who, f"{test} {clause.name}")


def is_ruled_out(world: FactGraph, veto: Veto) -> bool:
    return world.get(Veto, veto.who, veto.toward, veto.key) is not None


def is_vetoed(world: FactGraph, doer: str, goal: Goal, asker: str = "") -> bool:
    """Whether the GM has ruled out this goal for this doer, or anything that it would make so."""
    if not world.has(Veto):
        return False
    made = goal.deed.made(asker or doer) if goal.deed else ()
    roles = {"$doer": doer, "$asker": asker or doer}
    clauses = (
        (Clause(each.test, roles.get(each.name, each.name), roles.get(each.who, each.who)), is_so)
        for each, is_so in made
    )
    vetoes = [veto_of_goal(doer, goal), *(veto_of_clause(*each) for each in clauses)]
    return any(is_ruled_out(world, each) for each in vetoes)


def memory_of(address: Address) -> Memory:
    return Memory(*address)


def is_waiting(world: FactGraph, aim: Aim) -> bool:
    """Whether its next step is with the GM, so that there is nothing more to try."""
    own = memory_of(aim.address)
    # Of several who would answer the one deed, the GM needs only the first.
    shared = None if aim.kind in WRITTEN else (aim.toward, aim.story)
    return any(
        held.aim and (held.aim == own or (held.aim.toward, held.storyline) == shared)
        for held in world.every(Held)
    )
