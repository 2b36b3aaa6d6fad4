name: tactician
about: Counts every die, and has no scruple that it cannot put a price on.
extends: sensible
