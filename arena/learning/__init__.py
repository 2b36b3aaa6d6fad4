"""Learning by play: the best response to a panel, what a policy leaves to it, and `master`."""
