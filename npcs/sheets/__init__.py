"""People, factions, crowds and scenarios, as a world file writes them."""
