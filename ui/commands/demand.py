from ...table.operations import demand
from ..options import ACT_HELP
from ..sitting import table_command

command = table_command(demand, "answer", epilog=ACT_HELP)
