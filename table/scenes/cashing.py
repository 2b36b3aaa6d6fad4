"""Obligations that were not met turn to Hesitation."""

from attrs import evolve

from ...agents.personality.rules import Decision
from ...npcs.graph.states import Condition
from ...npcs.graph.ties import Pile
from ...npcs.knowledge.disguises import as_it_began
from ...rules import hesitation
from ..engine.table import Table
from ..engine.willpower import spend
from . import events


def cash(table: Table, pile: Pile, decision: Decision | None = None) -> None:
    """Turn a pile of Obligations into Hesitation."""
    world, target = table.world, pile.toward
    world.drop(pile)
    if not pile.obligations:
        return
    felt = evolve(world.of(Condition, target).hesitation)
    hesitation.suffer(felt, pile.obligations)
    world.amend(Condition, target, hesitation=felt)
    spend(world, target, hesitation.willpower_lost(pile.obligations))
    cashed = events.Cashed(pile.who, target, pile.obligations)
    with as_it_began(world, pile):
        table.record(cashed, decision, only=None if pile.noticed else [pile.who])
    if not pile.noticed:
        table.record(events.Troubled(target, "", pile.obligations), only=[target])


def cash_all(table: Table, attacker: str) -> None:
    """An attacker who is put out of action cannot hold Obligations back."""
    for pile in table.world.out(Pile, attacker):
        cash(table, pile)
