"""Words come last: the narrator, and its phrases as data."""
