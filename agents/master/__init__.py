"""`master`, the strongest built-in policy: small networks, and the data that they are."""
