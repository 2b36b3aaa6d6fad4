from typing import Any

import click

from ...npcs.graph.cast import Cast
from ...npcs.world import World
from ...rules.words import counted, first_few
from ...table import operations as ops
from ...table.operations.signatures import Most
from ..digest import thread_lines
from ..output import columns
from ..parameters import taking
from ..reports import Shown, on_world


@click.group()
def command() -> None:
    """Questions about the town: who can reach whom, its camps, agendas and storylines."""


@command.add_command
@on_world(viewed=True)
@taking(ops.reach)
def reach(cast: Cast, **given: Any) -> Shown:
    found = ops.reach(cast, **given)
    target, start = (name and cast.find(name) for name in (given["target"], given["start"]))
    lines = [f"{' -> '.join(each.people)}\n    {'; '.join(each.holds)}" for each in found]
    nobody = f"{start} has no way to {target}." if start else f"Nobody has a hold on {target}."
    return {"routes": found}, lines or [nobody]


@command.add_command
@on_world(viewed=True)
def linchpins(cast: Cast, *, most: Most = 8) -> Shown:
    """Who holds the town together."""
    found = ops.linchpins(cast, most)
    only_way = "some have no other way in"
    rows = [(e.name, f"{e.between:.1%}", e.ties, only_way if e.splits_town else "") for e in found]
    table = columns([("", "of all paths", "ties", ""), *rows], "<>>")
    return {"linchpins": found}, table if found else ["Nobody stands between any two others."]


@command.add_command
@on_world(viewed=True)
def camps(cast: Cast, *, most: Most = 8) -> Shown:
    """The town's camps, and the rivalries between them."""
    found, rivalries = ops.camps(cast)
    lines = [f"{camp.name}: {first_few(camp.members)}" for camp in found[:most]]
    for each in rivalries[:most]:
        lines.append(f"{' against '.join(each.camps)}: {first_few(each.grudges, 2, '; ')}")
    data = {"camps": found, "rivalries": rivalries}
    return data, lines or ["Nobody here has ties to anyone else."]


@command.add_command
@on_world()
def factions(world: World) -> Shown:
    """Each faction's following and agenda, and what is held for the table."""
    lines = []
    for faction in (listed := ops.factions(world)):
        following = ", ".join(f"{share:.0%} of {crowd}" for crowd, share in faction.support.items())
        lines.append(f"{faction.name}: {following}" if following else faction.name)
        for each in faction.agenda:
            state = f"{each.reached:g} of {each.needs or 'endless'} {each.unit}"
            if each.unit == "%":
                state = f"{each.reached:.0f}%, with {each.needs:g}% needed"
            lines.append(f"  {each.who} to {each.to}: {each.outcome or state}")
    held = [
        {
            "who": each.actor,
            "toward": each.target,
            "text": each.text,
            "why": each.why,
            "day": each.day,
        }
        for each in ops.hooks(world)
    ]
    lines += [f"{counted(len(held), 'hook')} for the table: see `suasion hooks`."] * bool(held)
    return {"factions": listed, "held": held}, lines or ["There are no factions."]


@command.add_command
@on_world()
@taking(ops.storylines)
def storylines(world: World, **given: Any) -> Shown:
    found = ops.storylines(world, **given)
    lines = [line for each in found for line in thread_lines(each)]
    return {"storylines": found}, lines or ["No storyline is under way. `suasion run` starts some."]
