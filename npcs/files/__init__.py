"""Parsing, checking and loading the files that people write."""
