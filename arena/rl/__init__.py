"""The games as learning environments. An action is a move's place in its game's list of moves."""
