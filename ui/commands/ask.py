from ...table.operations import ask
from ..options import ACT_HELP
from ..sitting import table_command

command = table_command(ask, epilog=ACT_HELP)
