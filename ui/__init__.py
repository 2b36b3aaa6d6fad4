"""The commands, the terminal game and the browser screens. They hold no rules."""
