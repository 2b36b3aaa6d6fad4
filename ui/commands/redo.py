from ...table.operations import redo
from ..reports import campaign_command, replayed

command = campaign_command(redo, replayed("Redid"))
