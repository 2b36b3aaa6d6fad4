from ...table.operations import change
from ..sitting import table_command

command = table_command(
    change,
    "changed",
    witnessed=False,
    epilog="GOAL is as for `debate`, but no Task and no new Failing.",
)
