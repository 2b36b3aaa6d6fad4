"""What the player's past is worth: favors owed either way, and lies that are still believed."""

from ...npcs.graph.beliefs import Belief
from ...npcs.graph.cast import Cast
from ...npcs.graph.ties import Debt
from ...npcs.knowledge.truth import wearer_of
from ...npcs.world import World


def owes(world: World, debtor: str, creditor: str) -> bool:
    return world.get(Debt, debtor, creditor) is not None


def creditors(world: Cast, player: str) -> tuple[str, ...]:
    return tuple(d.toward for d in world.out(Debt, player) if _can_settle(world, d.toward))


def debtors(world: Cast, player: str) -> tuple[str, ...]:
    return tuple(d.who for d in world.into(Debt, player) if _can_settle(world, d.who))


def _can_settle(world: Cast, name: str) -> bool:
    return world.is_character(name) and not world.is_gone(name)


def lies_told(world: World, player: str) -> list[Belief]:
    """Those of the player's that someone was taken in by, or has seen through."""
    own = (each for each in world.every(Belief) if each.is_firsthand_lie)
    return [each for each in own if wearer_of(world, each.liar) == player and each.who != player]


def turned_against(world: World, player: str, rival: str) -> dict[str, Belief]:
    """Whoever believes ill of the rival on the player's word, and what they believe."""
    held = (lie for lie in lies_told(world, player) if lie.is_held)
    return {lie.who: lie for lie in held if lie.claim.who == rival and lie.claim.credit < 0}
