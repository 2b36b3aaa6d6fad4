from pathlib import Path

import click

from ...npcs.standing import standing
from ...npcs.ties import Impression
from ...table.meeting import react
from ...table.opening import open_world
from ...table.table import Table
from ..options import json_option, seed_option, world_argument
from ..output import report, signed


@click.command()
@world_argument
@click.argument("viewer")
@click.argument("subject")
@seed_option
@json_option
def command(world_path: Path, viewer: str, subject: str, seed: int | None, as_json: bool) -> None:
    """Roll how VIEWER takes SUBJECT, a character or a persona."""
    world = open_world(world_path)
    viewer, subject = world.find(viewer), world.find(subject, personas=True)
    table = Table(world, seed)
    result = table.play(react(table, viewer, subject))
    first = world.of(Impression, viewer, subject)
    stands = standing(world, viewer, subject, first.saw_through)
    total = first.d20 + stands.modifier
    data = {
        "result": result,
        "roll": first.d20,
        "modifier": stands.modifier,
        "total": total,
        "reputation": stands.reputation,
        "saw_through": first.saw_through,
        "parts": stands.parts,
    }
    lines = [
        f"{viewer} is {result} toward {subject}: {first.d20} {stands.modifier:+} = {total}",
        *signed(stands.parts),
        *([f"{viewer} sees through the act."] if first.saw_through else []),
    ]
    report(as_json, data, lines)
