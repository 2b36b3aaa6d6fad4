from ...table.operations import settle_tasks
from ..sitting import table_command

command = table_command(settle_tasks, "done", campaign_only=True)
