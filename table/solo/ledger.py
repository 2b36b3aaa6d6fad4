"""What the player's past is worth: favors owed either way, and lies that are still believed."""

from typing import TypeVar

from ...npcs.graph.beliefs import Belief
from ...npcs.graph.fact import Tie, net_changes
from ...npcs.graph.ties import Debt
from ...npcs.knowledge.truth import wearer_of
from ...npcs.knowledge.veils import Veil
from ...npcs.sheets.references import with_names
from ...npcs.world import World

T = TypeVar("T", bound=Tie)


def as_made(world: World, player: str, tie: T) -> T:
    """What began with a persona goes by its name until the player finds out, mask or no mask."""
    for veil in world.between(Veil, player, tie.toward if tie.who == player else tie.who):
        change = net_changes(veil.changes).get(tie.address)
        if change and not change.before and not veil.is_lifted(world):
            return with_names(tie, {veil.toward: veil.persona}, conceal=True)
    return tie


def owes(world: World, debtor: str, creditor: str) -> bool:
    return world.get(Debt, debtor, creditor) is not None


def accounts(world: World, player: str) -> list[Debt]:
    """Either way, with those who could still settle, by the names that the player has for them."""
    debts = (*world.out(Debt, player), *world.into(Debt, player))
    live = (d for d in debts if _can_settle(world, d.toward if d.who == player else d.who))
    return [as_made(world, player, debt) for debt in live]


def creditors(world: World, player: str) -> tuple[str, ...]:
    """Less personas, here and below: to call in such a debt would show whose it was."""
    found = (debt.toward for debt in accounts(world, player) if debt.who == player)
    return tuple(filter(world.is_character, found))


def debtors(world: World, player: str) -> tuple[str, ...]:
    found = (debt.who for debt in accounts(world, player) if debt.toward == player)
    return tuple(filter(world.is_character, found))


def _can_settle(world: World, name: str) -> bool:
    return world.is_character(name) and not world.is_gone(name)


def lies_told(world: World, player: str) -> list[Belief]:
    """Those of the player's that someone was taken in by, or has seen through."""
    own = (each for each in world.every(Belief) if each.is_firsthand_lie)
    return [each for each in own if wearer_of(world, each.liar) == player and each.who != player]


def turned_against(world: World, player: str, rival: str) -> dict[str, Belief]:
    """Whoever believes ill of the rival on the player's word, and what they believe."""
    held = (lie for lie in lies_told(world, player) if lie.is_held)
    return {lie.who: lie for lie in held if lie.claim.who == rival and _is_ill(world, lie)}


def _is_ill(world: World, lie: Belief) -> bool:
    """To be of a side that the hearer is against is bad enough."""
    claim = lie.claim
    is_member = claim.kind == "member" and not claim.is_denial
    return claim.credit < 0 or (is_member and world.regard(lie.who, claim.toward) < 0)
