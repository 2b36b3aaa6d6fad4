"""Personalities: rules that are sentences, with conditions on a view."""
