from ...table.operations import debate
from ..options import GOAL_HELP
from ..sitting import table_command

command = table_command(debate, epilog=GOAL_HELP)
