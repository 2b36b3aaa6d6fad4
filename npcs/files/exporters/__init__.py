"""One module for each file format that a cast leaves in."""
