"""The facts of a world, the graph that holds them, and the questions asked of it."""
