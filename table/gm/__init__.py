"""What a GM can do at the table, as plain functions for the commands and the browser."""
