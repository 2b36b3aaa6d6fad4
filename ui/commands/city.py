from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ...table import operations as ops
from ..options import json_option, viewers_option, world_argument
from ..output import columns, report
from ..parameters import taking

NAMES_LISTED = 8
most_option = click.option("--most", type=click.IntRange(1, 1000), default=8, show_default=True)


@click.group()
def command() -> None:
    """Questions about the town: who can reach whom, its camps, and its factions' agendas."""


def _some(names: Sequence[str], most: int = NAMES_LISTED, between: str = ", ") -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return between.join(names[:most]) + more


@command.command()
@world_argument
@taking(ops.reach)
@viewers_option
@json_option
def reach(world_path: Path, viewers: tuple[str, ...], as_json: bool, **given: Any) -> None:
    cast = ops.known_to(ops.open_world(world_path), viewers)
    found = ops.reach(cast, **given)
    target, start = (name and cast.find(name) for name in (given["target"], given["start"]))
    lines = [f"{' -> '.join(each.people)}\n    {'; '.join(each.holds)}" for each in found]
    nobody = f"{start} has no way to {target}." if start else f"Nobody has a hold on {target}."
    report(as_json, {"routes": found}, lines or [nobody])


@command.command()
@world_argument
@most_option
@viewers_option
@json_option
def linchpins(world_path: Path, most: int, viewers: tuple[str, ...], as_json: bool) -> None:
    """Who holds the town together."""

    found = ops.linchpins(ops.known_to(ops.open_world(world_path), viewers), most)
    only_way = "some have no other way in"
    rows = [(e.name, f"{e.between:.1%}", e.ties, only_way if e.splits_town else "") for e in found]
    table = columns([("", "of all paths", "ties", ""), *rows], "<>>")
    lines = table if found else ["Nobody stands between any two others."]
    report(as_json, {"linchpins": found}, lines)


@command.command()
@world_argument
@most_option
@viewers_option
@json_option
def camps(world_path: Path, most: int, viewers: tuple[str, ...], as_json: bool) -> None:
    """The town's camps, and the rivalries between them."""

    found, rivalries = ops.camps(ops.known_to(ops.open_world(world_path), viewers))
    lines = [f"{camp.name}: {_some(camp.members)}" for camp in found[:most]]
    for each in rivalries[:most]:
        lines.append(f"{' against '.join(each.camps)}: {_some(each.grudges, 2, '; ')}")
    data = {"camps": found, "rivalries": rivalries}
    report(as_json, data, lines or ["Nobody here has ties to anyone else."])


@command.command()
@world_argument
@json_option
def factions(world_path: Path, as_json: bool) -> None:
    """Each faction's following and agenda, and what is held for the table."""

    world, lines = ops.open_world(world_path), []
    for faction in (listed := ops.factions(world)):
        following = ", ".join(f"{share:.0%} of {crowd}" for crowd, share in faction.support.items())
        lines.append(f"{faction.name}: {following}" if following else faction.name)
        for each in faction.agenda:
            state = f"{each.reached:g} of {each.needs or 'endless'} {each.unit}"
            if each.unit == "%":
                state = f"{each.reached:.0f}% of the {each.needs:g}% needed"
            state = "done" if each.is_done else state
            lines.append(f"  {each.who} to {each.to}: {state}")
    held = ops.held_matters(world)
    lines += [f"Held since day {each.day}: {each.text}. {each.why}" for each in held]
    data = {"factions": listed, "held": held}
    report(as_json, data, lines or ["There are no factions."])
