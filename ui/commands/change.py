from typing import Any

import click

from ...npcs.graph.goal_parsing import parse_goal
from ...npcs.sheets.character import Motivation
from ...rules.errors import SuasionError
from ...table.scenes.growth import change_self, complete_motivation
from ..deeds import words_argument
from ..sitting import TableCommand, at_the_table


@click.command(epilog="GOAL is as for `debate`, but no Task and no new Failing.")
@at_the_table(witnessed=False)
@click.argument("name")
@words_argument("goal")
@click.option("--achieved", is_flag=True, help="The old Motivation is fulfilled: no cost, no roll.")
def command(sitting: TableCommand, name: str, goal: str, achieved: bool) -> dict[str, Any]:
    """NAME works at changing one of its own traits. It takes a scene, or a day for a Paradigm."""
    who = sitting.world.find(name)
    aim = parse_goal(sitting.world, who, goal)
    if not achieved:
        return {"changed": sitting.play(change_self(sitting.table, who, aim))}
    if not (aim.aim == "motivation" and aim.deed):
        raise SuasionError("--achieved goes with the next Motivation: add motivation ACT.")
    complete_motivation(sitting.table, who, Motivation(aim.deed.act))
    return {"changed": True}
