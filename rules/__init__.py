"""The three rule texts as plain functions. No files, no printing, no graph."""
