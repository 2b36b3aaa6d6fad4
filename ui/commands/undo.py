from ...table.operations import undo
from ..reports import campaign_command, replayed

command = campaign_command(undo, replayed("Undid"))
