"""A town that moves by itself: making one, running its days, and asking about its ties."""
