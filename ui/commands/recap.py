from ...table.operations import recap
from ..reports import campaign_command

command = campaign_command(recap, lambda told, _: (told, [told.markdown]))
