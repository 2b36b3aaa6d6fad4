"""How the town moves on between scenes: sides, feuds, successions, homecomings, new aims."""
