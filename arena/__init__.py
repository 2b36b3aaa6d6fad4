"""Tournaments of policies, played in bulk on the same rules as the table."""
