from ...table.operations import cash
from ..sitting import table_command

command = table_command(cash, "obligations", campaign_only=True)
