"""Solo play: scenarios, campaigns, their prose, and the bots that test them. Nothing prints."""
