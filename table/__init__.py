"""Play: scenes, time passing, campaigns and scenarios."""
