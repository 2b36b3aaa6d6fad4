"""Bulk play: deals, and the compiled loops that play them."""
