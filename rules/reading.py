"""Reading a person: what successes buy."""

READS_WITH = ("socialize", "investigation", "awareness")
HIDES_WITH = ("socialize", "stealth")
HIDES_BY = ("wits", "manipulation")

COSTS = {
    "strongest": 1,  # an Intimacy of the highest Virtue
    "virtue": 1,
    "favored": 1,
    "trait": 2,  # an Intimacy or Failing of a chosen Virtue
    "rating": 2,
    "nature": 3,
    "truth": 3,
    "motivation": 5,
}

NATURES = {
    "compassion": "Caregiver",
    "conviction": "Fanatic",
    "temperance": "Judge",
    "valor": "Bravo",
}
"""House: for a sheet with no Nature, the one that its dominant Virtue suggests."""


def cost(listed: int, came_up: bool) -> int:
    """What the scene gave no hint of costs double."""
    return listed if came_up else 2 * listed


def can_reveal(ability: str, is_social: bool) -> bool:
    """Socialize sees only what belongs to personality."""
    return is_social or ability != "socialize"
