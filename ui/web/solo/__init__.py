"""Solo play in the browser."""
