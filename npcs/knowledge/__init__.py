"""Who knows what, and who is in disguise."""
