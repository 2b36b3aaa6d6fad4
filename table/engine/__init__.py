"""The table, the steps that a scene stops at, and the events that it records."""
