from ...table.operations import warn
from ..sitting import table_command

command = table_command(warn, campaign_only=True)
