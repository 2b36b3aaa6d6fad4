from collections.abc import Callable, Sequence
from typing import Any

import click

from ...npcs.graph.cast import Cast
from ...npcs.world import World
from ...table import operations as ops
from ...table.operations.signatures import slots
from ..options import ACT_HELP, GOAL_HELP, policies_typed
from ..output import columns, if_slow, percent, signed
from ..parameters import taking, with_lists
from ..reports import Shown, on_world

BAR = 30
Lines = Callable[..., list[str]]


@click.group()
def command() -> None:
    """Chances, with nothing played. All but a council's are exact."""


def _odds(operation: Callable[..., Any], epilog: str = "", **more: Any) -> Callable[[Lines], Lines]:
    """A subcommand, from a function that words the result for the two who were named."""

    def register(worded: Lines) -> Lines:
        @command.add_command
        @on_world(name=worded.__name__, epilog=epilog, viewed=True)
        @taking(operation)
        def ask(world: Cast, **given: Any) -> Shown:
            found = operation(world, **given, **more)
            named = [given[each.parameter.name] for each in slots(operation)[:2]]
            return found, [*worded(found, world, *named), *found.notes]

        return worded

    return register


@_odds(ops.ask_odds, ACT_HELP)
def ask(found: ops.RequestOdds, world: Cast, actor: str, target: str) -> list[str]:
    rows = [("says yes", found.answers["comply"])]
    rows += [(f"asks for {terms}", chance) for terms, chance in found.terms.items()]
    rows += [("says no", found.answers["refuse"])]
    return [
        f"Giving in to {world.find(actor)} would cost {world.find(target)} {found.price:.3g}.",
        *(f"  {amount:+5.1f}  {what}" for what, amount in found.parts),
        *columns([(what, percent(chance), _bar(chance)) for what, chance in rows], "<>"),
    ]


@_odds(ops.sway_odds)
def sway(found: ops.SwayOdds, world: Cast, actor: str, target: str) -> list[str]:
    return [
        f"{world.find(actor)} rolls {found.pool} against {world.find(target)}'s "
        f"{found.resistance}, at difficulty {found.difficulty}.",
        *signed(found.parts),
        *_spread("Sway", found.sway),
        f"Botch: {percent(found.botch)}",
    ]


@_odds(ops.duel_odds, progress=if_slow)
def duel(found: ops.DuelOdds, world: Cast, *sides: str) -> list[str]:
    aggressor, defender = map(world.find, sides)
    return [f"{aggressor} beats {defender} within {found.turns} turns: {percent(found.win)}"]


@_odds(ops.debate_odds, f"GOAL is {ops.FORMS}.")
def debate(found: ops.DebateOdds, world: Cast, actor: str, target: str) -> list[str]:
    return [
        f"{world.find(actor)} rolls {found.pool} against {world.find(target)}'s "
        f"{found.defense}, at tier {found.tier}.",
        *signed(found.parts),
        *_spread("Obligations", found.obligations),
    ]


@_odds(ops.claim_odds, f"CLAIM is {ops.CLAIM_FORMS}.")
def claim(found: ops.ClaimOdds, world: Cast, actor: str, target: str) -> list[str]:
    ways = {"believed": found.believed, "doubted": found.doubted, "caught": found.caught}
    return [
        f"{world.find(target)} tests {'a lie' if found.is_lie else 'it'} with {found.testing} "
        f"against {world.find(actor)}'s {found.hiding}, and then weighs, in 100:",
        *signed(found.parts),
        *columns([(way, percent(chance), _bar(chance)) for way, chance in ways.items()], "<>"),
    ]


@_odds(ops.reaction_odds)
def reaction(found: ops.ReactionOdds, world: Cast, viewer: str, subject: str) -> list[str]:
    rows = [(name, percent(chance), _bar(chance)) for name, chance in found.results.items()]
    meeting = f"{world.find(viewer)} meets {ops.find_face(world, subject)}"
    return [f"{meeting}: 1d20 {found.modifier:+}", *signed(found.parts), *columns(rows, "<>")]


@command.add_command
@with_lists
@on_world(name="council", epilog=GOAL_HELP)
@taking(ops.council_odds, "policies")
@click.option("--policy", multiple=True, metavar="NAME=POLICY", help="What chooses for this NPC.")
def council(world: World, policy: Sequence[str], **given: Any) -> Shown:
    found = ops.council_odds(world, **given, policies=policies_typed(policy), progress=if_slow)
    votes = [(name, percent(chance), _bar(chance)) for name, chance in found.votes.items()]
    return found, [
        f"For: {', '.join(found.backers)}. Against: {', '.join(found.opponents) or 'nobody'}.",
        *(columns(votes, "<>") if len(votes) > 1 else ()),
        f"Granted: {found.win:.0%} ±{found.margin:.0%}, sampled from {found.samples:,} councils.",
        *found.notes,
    ]


def _bar(chance: float) -> str:
    return "#" * round(chance * BAR)


def _spread(what: str, chances: Sequence[float]) -> list[str]:
    rows = [
        (count, percent(chance), percent(tail), _bar(chance))
        for count, chance in enumerate(chances)
        if (tail := sum(chances[count:])) >= 0.0005
    ]
    return columns([(what, "exactly", "at least", ""), *rows], ">>>")
