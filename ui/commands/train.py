from ...table.operations import train
from ..sitting import table_command

command = table_command(train, campaign_only=True)
