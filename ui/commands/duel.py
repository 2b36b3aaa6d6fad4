from ...table.operations import duel
from ..options import ACT_HELP
from ..sitting import table_command

command = table_command(duel, epilog=ACT_HELP)
