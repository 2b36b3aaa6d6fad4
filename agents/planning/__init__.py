"""What NPCs and factions mean to do between scenes."""
