"""People: their sheets, the graph of their ties, who knows what, and the files they come from."""
