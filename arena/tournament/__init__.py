"""Who plays whom, where it runs, and how sure the result is."""
