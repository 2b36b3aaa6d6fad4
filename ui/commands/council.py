from ...table import operations as ops
from ..options import GOAL_HELP
from ..parameters import with_lists
from ..sitting import table_command

command = with_lists(table_command(ops.council, epilog=GOAL_HELP))
