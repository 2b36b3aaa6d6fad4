from ...table.operations import prepare
from ..sitting import table_command

command = table_command(prepare, campaign_only=True, witnessed=False)
