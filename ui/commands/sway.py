from ...table.operations import sway
from ..sitting import table_command

command = table_command(sway)
