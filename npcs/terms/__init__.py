"""What the graph gives the rules: pools, armor, defense and reaction."""
