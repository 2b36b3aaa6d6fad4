"""Solo play: scenarios, free play, their prose, and the bots that test them. Nothing prints."""
