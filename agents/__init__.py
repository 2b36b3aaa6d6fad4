"""How NPCs choose: prices, personalities, planning and search."""
