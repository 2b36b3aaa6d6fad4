"""One module for each file format that characters arrive in."""
