import click

from ...npcs.graph.goal_parsing import parse_node
from ...table.scenes.deeds import face_temptations
from ..deeds import words_argument
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table()
@click.argument("name")
@words_argument("thing")
def command(sitting: TableCommand, name: str, thing: str) -> None:
    """Put something that NAME craves or hates within reach."""
    who, node = sitting.world.find(name), parse_node(sitting.world, thing)
    sitting.play(face_temptations(sitting.table, who, [node]))
    if not sitting.table.events:
        sitting.lines.append(f"{who} feels no pull toward {node}, or has faced it in this story.")
