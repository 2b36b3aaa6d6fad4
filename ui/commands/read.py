from ...table.operations import read
from ..sitting import table_command

command = table_command(read, "learned")
