"""Attributes and Abilities, and how a rating in one game is read in another."""

from collections.abc import Collection, Mapping

from attrs import frozen

from .errors import SuasionError, quoted, unknown
from .words import keyword, one_of

SOCIAL_ATTRIBUTES = ("charisma", "manipulation", "appearance", "perception", "intelligence", "wits")
ATTRIBUTES = (*SOCIAL_ATTRIBUTES, "strength", "dexterity", "stamina")

# Each game's own social Abilities, with the nearest that the other game has.
ABERRANT_ONLY = {
    "command": "presence",
    "intimidation": "presence",
    "seduction": "presence",
    "subterfuge": "socialize",
    "etiquette": "socialize",
    "rapport": "socialize",
    "style": "socialize",
    "streetwise": "larceny",
    "interrogation": "investigation",
    "perform": "performance",
}
EXALTED_ONLY = {
    "presence": "command",
    "performance": "perform",
    "socialize": "etiquette",
    "larceny": "streetwise",
    "integrity": "meditation",
}
_IN_BOTH = ("awareness", "bureaucracy", "investigation", "linguistics", "stealth")
_OTHERS = (
    *("academics", "archery", "arts", "athletics", "biz", "brawl", "computer", "craft", "dodge"),
    *("drive", "endurance", "engineering", "firearms", "intrusion", "legerdemain", "lore"),
    *("martial_arts", "medicine", "meditation", "melee", "might", "occult", "pilot"),
    *("resistance", "ride", "sail", "science", "survival", "thrown", "war"),
)
ABILITIES = (*ABERRANT_ONLY, *EXALTED_ONLY, *_IN_BOTH, *_OTHERS)

ORDINARY_ATTRIBUTE = 2
ORDINARY_VIRTUE = 2
ORDINARY_WILLPOWER = 3


@frozen(cache_hash=True)
class Pair:
    """An Attribute and an Ability, rolled together."""

    attribute: str
    ability: str

    def __attrs_post_init__(self) -> None:
        if self.attribute not in ATTRIBUTES:
            raise unknown("Attribute", self.attribute, ATTRIBUTES)
        if self.ability not in ABILITIES:
            raise unknown("Ability", self.ability, ABILITIES)

    @classmethod
    def parse(cls, text: str, own: Mapping[str, str] | None = None) -> "Pair":
        """`own` are a world's own Abilities."""
        attribute, plus, ability = text.partition("+")
        if not plus:
            raise SuasionError(
                f"{quoted(text)} is not an Attribute and an Ability. Write it as charisma+presence."
            )
        ability = known_ability(ability, own or {})
        return cls(
            _begun("Attribute", attribute, ATTRIBUTES), _begun("Ability", ability, ABILITIES)
        )

    def __str__(self) -> str:
        return f"{self.attribute}+{self.ability}"

    @property
    def title(self) -> str:
        return f"{self.attribute} + {self.ability}".replace("_", " ").title()


def _begun(what: str, typed: str, known: Collection[str]) -> str:
    """Sheets shorten these names: three letters or more will do, if only one starts so."""
    begun = [name for name in known if name.startswith(keyword(typed))]
    return begun[0] if len(begun) == 1 and len(keyword(typed)) >= 3 else one_of(what, typed, known)


def known_ability(name: str, own: Mapping[str, str]) -> str:
    """What one of a world's own Abilities is rolled as. Any other name is left as it is."""
    return next((known for each, known in own.items() if keyword(each) == keyword(name)), name)


def stand_ins(sheet: Mapping[str, int]) -> dict[str, str]:
    """On a sheet with none of one game's Abilities, the nearest that it has to each of them."""
    return {
        ability: nearest
        for own_game in (ABERRANT_ONLY, EXALTED_ONLY)
        if own_game.keys().isdisjoint(sheet)
        for ability, nearest in own_game.items()
        if nearest in sheet
    }


def score_from_dots(dots: int, mega: int) -> int:
    """House: a Villains & Vigilantes score for a sheet that has only dots."""
    return 4 * dots + 2 + 6 * mega


def dots_from_score(score: int) -> int:
    """House: (score - 2) / 4, with halves rounded up."""
    return min(5, max(1, score // 4))
