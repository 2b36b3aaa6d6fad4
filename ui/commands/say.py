from ...table.operations import say
from ..sitting import table_command

command = table_command(say, campaign_only=True)
