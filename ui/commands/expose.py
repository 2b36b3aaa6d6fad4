from ...table.operations import expose
from ..sitting import table_command

command = table_command(expose, campaign_only=True)
