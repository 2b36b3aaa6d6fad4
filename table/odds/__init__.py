"""Exact chances, with no rolls."""
