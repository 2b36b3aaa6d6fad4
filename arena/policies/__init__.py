"""Policies as the arena's players."""
