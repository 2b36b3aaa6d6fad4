from typing import Any

import click

from ...npcs.graph.ties import Impression
from ...npcs.terms.reaction import standing
from ...rules.errors import SuasionError
from ...table.scenes.meeting import react
from ..output import signed
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table()
@click.argument("viewer")
@click.argument("subject")
def command(sitting: TableCommand, viewer: str, subject: str) -> dict[str, Any]:
    """Roll how VIEWER takes SUBJECT, a character or a persona. A campaign remembers it."""
    world = sitting.world
    viewer, subject = world.find(viewer), world.find(subject, personas=True)
    subject = world.face_of(subject)
    if world.sheet(viewer).pc:
        raise SuasionError(f"{viewer} is a player's character. Ask the player how they feel.")
    sitting.seat.unsaid |= {"roll", "reaction", "insight"}
    result = sitting.play(react(sitting.table, viewer, subject))
    first = world.of(Impression, viewer, subject)
    stands = standing(world, viewer, subject, first.saw_through)
    total = first.d20 + stands.modifier
    data: dict[str, Any] = {
        "result": result,
        "roll": first.d20,
        "modifier": stands.modifier,
        "total": total,
        "reputation": stands.reputation,
        "saw_through": first.saw_through,
        "parts": stands.parts,
    }
    sitting.lines += [
        f"{viewer} is {result} toward {subject}: {first.d20} {stands.modifier:+} = {total}",
        *signed(stands.parts),
        *([f"{viewer} sees through the act."] if first.saw_through else []),
    ]
    return data
