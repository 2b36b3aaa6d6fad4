from ...table.operations import attack
from ..options import GOAL_HELP
from ..sitting import table_command

command = table_command(attack, epilog=GOAL_HELP)
