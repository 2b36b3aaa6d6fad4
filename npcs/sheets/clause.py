"""Something that holds of the world or does not: a condition, or what an effect makes so."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Annotated

from attrs import frozen

from ...rules.acts import STANCES
from ...rules.errors import SuasionError, quoted
from ...rules.words import folded
from .names import Name, NameIf
from .phrase import Phrase, Quote

DAY = 24 * 60
TESTS = {
    "has": "item",
    "knows": "secret",
    "exposed": "secret",
    "burned": "character",
    "defeated": "character",
    "pressed": "character",
    "likes": "character",
    "as": "persona",
    "caught": "lead",
    "after": "time",
}
"""The words that a clause may start with, and the kind of name that follows each."""
PLAIN_TAGS = ("wounded", "accused", "outlawed", "guarded", "licensed")
"""Those that anyone can see. Any other may be a secret deed's, or the GM's own note."""
FEELINGS = {stance.says: kind for kind, stance in STANCES.items()}
VERB_BONDS = ("employs", "serves")
RELATIONS = {
    "has": "item",
    "knows": "secret",
    "hides": "secret",
    "holds": "office",
    "appoints": "office",
    "can": "power",
    "is at war with": "node",
    "is at odds with": "node",
    "is allied with": "node",
    "is against": "node",
    "is at": "place",
    **dict.fromkeys(("is in", "leads", "owes", "keeps", "is near", *VERB_BONDS, *FEELINGS), "node"),
    "is": "word",
}
"""The words that may follow someone's name. `is KIND of` is a bond of that kind."""
_RELATION = re.compile(
    rf"(.+?) ({'|'.join(list(RELATIONS)[:-1])}|is (?:the )?[\w-]+ of|is) (.+)", re.IGNORECASE
)
_MEASURE = re.compile(r"(\d\d?) (wealth|influence)", re.IGNORECASE)
_DAY = re.compile(r"day (\d{1,6})", re.IGNORECASE)
_ROLE = re.compile(r"\$[a-z]+")


def is_role(name: str) -> bool:
    """A blank in a deed, such as `$doer`, which is filled when it is done."""
    return name[:1] == "$" and _ROLE.fullmatch(name) is not None


@frozen
class Hour:
    """A time of day."""

    minute: int

    @classmethod
    def parse(cls, text: str) -> "Hour":
        found = re.fullmatch(r"(\d\d?)(?:[:.]([0-5]\d))? ?([ap]m)?", text.casefold())
        if not (found and (found[2] or found[3]) and int(found[1]) <= (12 if found[3] else 24)):
            raise SuasionError(f"{quoted(text)} is not a time of day. Write it as 18:30 or 6:30pm.")
        hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1])
        return cls((hour * 60 + int(found[2] or 0)) % DAY)

    def __str__(self) -> str:
        return f"{self.minute // 60 % 24:02}:{self.minute % 60:02}"


@frozen(cache_hash=True, slots=False)
class Clause:
    """With no test, the name is a flag. With no `who`, it is about whoever gains by the act."""

    test: str
    name: Annotated[str, NameIf("names_a_node")]
    who: Name = ""

    @property
    def kind(self) -> str:
        """Of its name."""
        if self.measure:
            return "number"
        return RELATIONS.get(self.test, "node") if self.who else TESTS.get(self.test, "flag")

    @property
    def names_a_node(self) -> bool:
        return self.kind in ("node", "character", "persona")

    @property
    def bond(self) -> str:
        """The kind of bond that it speaks of, if it does."""
        return self.test[3:-3] if self.test.endswith(" of") else ""

    @cached_property
    def measure(self) -> tuple[int, str] | None:
        """The least, and of what, in `has 2 wealth` or `after day 14`."""
        if self.test == "after" and (found := _DAY.fullmatch(self.name)):
            return int(found[1]), "day"
        if self.test == "has" and self.name[:1].isdigit() and (it := _MEASURE.fullmatch(self.name)):
            return int(it[1]), it[2].casefold()
        return None

    @cached_property
    def as_flag(self) -> str:
        """A flag may be worded like a clause: `Pim is scared`."""
        return folded(str(self))

    @cached_property
    def blanks(self) -> tuple[bool, bool]:
        """Whether `who` is still to be filled in, and whether the name is."""
        return is_role(self.who), is_role(self.name)

    def filled(self, roles: Mapping[str, str]) -> "Clause":
        return _clause(self.test, roles.get(self.name, self.name), roles.get(self.who, self.who))

    @classmethod
    def parse(cls, text: str) -> "Clause":
        text = " ".join(text.split())
        test, _, name = text.partition(" ")
        if name and test.casefold() in TESTS:
            if test.casefold() == "after" and not _DAY.fullmatch(name):
                Hour.parse(name)
            return cls(test.casefold(), name)
        if found := _RELATION.fullmatch(text):
            test = found[2].casefold().replace("is the ", "is ")
            return cls(test, folded(found[3]) if test in ("is", "can") else found[3], found[1])
        return cls("", folded(text))

    def phrase(self, is_so: bool = True) -> Phrase:
        """A sentence with no full stop."""
        if feeling := FEELINGS.get(self.test):
            trait = Phrase("trait.{} {}".format(*feeling), who=self.who, toward=self.name)
            return Phrase("so.feels", trait=trait, is_so=is_so)
        test = "bond" if self.bond else self.test or "flag"
        if test == "is" and self.name in ("free", "away", "captive", "dead", "dissolved"):
            test = self.name
        label = "a secret" if self.kind == "secret" else self.name  # Its key is the GM's.
        return Phrase(
            f"so.{test}",
            who=self.who,
            name=self.name if self.names_a_node else Quote(label),
            word=Quote(self.bond or self.test),
            is_so=is_so,
        )

    def __str__(self) -> str:
        return " ".join(filter(None, (self.who, self.test, self.name)))


_clause = lru_cache(maxsize=1 << 14)(Clause)
