from ...table.operations import deed
from ..options import ACT_HELP
from ..sitting import table_command

command = table_command(deed, "willpower", campaign_only=True, epilog=ACT_HELP)
