"""A campaign: a world in play, with all that has happened in it, in one SQLite file."""
