from ...table.operations import award
from ..sitting import table_command

command = table_command(award, "awards", campaign_only=True, signed=True)
