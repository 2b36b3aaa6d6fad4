"""A tournament's results, for people to read."""
