"""The commands. Each is `command` in its own module, or has its name in its section's module."""
