"""Those who are present at a council speak for it, speak against it, or keep silent."""

from collections.abc import Collection, Sequence
from functools import partial

from ...agents import sides
from ...agents.personality.rules import Decision
from ...agents.policy import because
from ...npcs.sheets.deed import confronting
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.terms.judging import toll_for, unable
from ...npcs.world import World
from ..engine.choosing import Wording, choose
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import can_act
from .council_events import TookSide, WasDrawn

REASONS = {
    "feeling": "It touches me too nearly to say nothing.",
    "motivation": "It bears on all that I strive for.",
    "paradigm": "My principles leave me no choice.",
    "want": "I have wishes of my own in this.",
    "agenda": "I speak for my own people.",
    "friend": "I stand by my friends.",
    "enemy": "I will not see them have their way.",
}


def near(world: World, who: str) -> list[str]:
    """The free NPCs in the same place, but for those who keep out of sight."""
    place = world.sheet(who).at
    sheets = map(world.sheet, world.names() if place else ())
    return [
        s.name for s in sheets if s.at == place and s.status == "free" and not (s.pc or s.hidden)
    ]


def bystanders_among(
    world: World, onlookers: Sequence[str], decider: str, engaged: Collection[str]
) -> list[str]:
    """Of everyone, only those near the decider can be heard."""
    present = [*onlookers, *(near(world, decider) if EVERYONE in onlookers else ())]
    others = (name for name in dict.fromkeys(present) if name not in (EVERYONE, *engaged))
    return [name for name in others if not world.is_gone(name)]


def take_sides(
    table: Table,
    bystanders: Sequence[str],
    deciders: Sequence[str],
    goal: Goal,
    backers: list[str],
    opponents: list[str],
) -> Scene[None]:
    """Each joins the `backers`, the `opponents` or neither. Those who care most rise first."""
    world, judge = table.world, deciders[0] if len(deciders) == 1 else ""
    joined = {"for": backers, "against": opponents}
    wording = partial(Wording, {"goal": goal, "decider": judge})
    at_stake = {who: sides.pulls(world, who, deciders[0], goal) for who in bystanders}
    for who in sorted(bystanders, key=lambda name: -abs(sides.lean(at_stake[name]))):
        pulls = [*at_stake[who], *sides.company(world, who, backers, opponents)]
        is_able = can_act(world, who) and not (
            judge and unable(world, who, confronting(world.face_of(judge)))
        )
        moves = ("for", "against", "silent") if is_able else ("silent",)
        advice = _advice(world, who, pulls, joined, judge)
        decision = yield from choose(table, who, "side", moves, advice, backers[0], wording)
        table.record(TookSide(who, "", outcome=decision.move), decision)
        if pulls and not table.is_played(who):
            table.record(WasDrawn(who, "", tuple(each.cause for each in pulls)), only=[who])
        joined.get(decision.move, []).append(who)


def _advice(
    world: World, who: str, pulls: list[sides.Pull], joined: dict[str, list[str]], judge: str
) -> Decision:
    lean = sides.lean(pulls)
    if not lean or abs(lean) < world.house.speaking_up:
        is_torn = len({each.worth > 0 for each in pulls}) > 1
        little = "It is not worth raising my voice." if pulls else "It is nothing to me."
        return because("silent", "I am pulled both ways." if is_torn else little)
    side, other = ("for", "against") if lean > 0 else ("against", "for")
    faced = [name for name in (judge, *joined[other]) if name]
    if any(toll_for(world, who, confronting(world.face_of(name))) for name in faced):
        return because("silent", "I dare not.")
    if len(joined[side]) >= world.house.most_speakers:
        return because("silent", "Others will say it for me.")
    strongest = max(pulls, key=lambda each: each.worth * lean)
    return because(side, REASONS[strongest.kind])
