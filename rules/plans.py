"""A duelist's plan for a turn, packed into one integer: three bits to an action."""

from functools import cache
from itertools import product

from .errors import SuasionError, quoted
from .words import one_of

ATTACK, DEFEND, PREPARE, AMBUSH, BURN, REJECT, CONCEDE = range(1, 8)
WORDS = ("attack", "defend", "prepare", "ambush", "burn", "reject", "concede")
LONGEST = 3


def action_at(plan: int, place: int) -> int:
    return (plan >> (3 * place)) & 7


def actions_in(plan: int) -> int:
    """Reject and conceding are whole plans, with no actions to resolve."""
    if plan < 8:
        return 1 if 0 < plan < REJECT else 0
    return 2 if plan < 64 else 3


def count_of(plan: int, action: int) -> int:
    found = 0
    for place in range(LONGEST):
        found += action_at(plan, place) == action
    return found


def as_shown(plan: int) -> int:
    """The plan as the other side hears it: an Ambush passes for a plain attack."""
    for place in range(LONGEST):
        if action_at(plan, place) == AMBUSH:
            plan += (ATTACK - AMBUSH) << (3 * place)
    return plan


@cache
def every_plan() -> dict[str, int]:
    """All plans by name, the shortest first. Nobody Prepares or burns twice in a turn."""
    plans = {}
    for length in range(1, LONGEST + 1):
        for actions in product(
            range(ATTACK, (CONCEDE if length == 1 else BURN) + 1), repeat=length
        ):
            if actions.count(PREPARE) < 2 and actions.count(BURN) < 2:
                plan = sum(action << (3 * place) for place, action in enumerate(actions))
                plans[plan_name(plan)] = plan
    return plans


def plan_name(plan: int) -> str:
    actions = (action_at(plan, place) for place in range(LONGEST))
    return "+".join(WORDS[action - 1] for action in actions if action) or "none"


def parse_plan(text: str) -> int:
    name = "+".join(one_of("action", word, WORDS) for word in text.split("+"))
    if name not in every_plan():
        raise SuasionError(
            f"{quoted(text)} is not a plan. A plan is reject, concede, or up to {LONGEST} actions "
            "joined by +, with at most one prepare and one burn."
        )
    return every_plan()[name]
