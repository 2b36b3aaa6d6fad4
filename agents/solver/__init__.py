"""The exact solver for duels."""
