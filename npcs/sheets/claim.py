"""Something that can be said of the world, truly or not."""

from functools import cached_property
from typing import Literal

from attrs import evolve, frozen

from ...rules.acts import HOSTILE_VERBS, STANCES, Act
from .deed import Deed
from .names import Name, inset
from .phrase import Phrase, Quote

ClaimKind = Literal[
    "feeling", "deed", "member", "secret", "item", "place", "status", "debt", "intent", "involves",
    "words",
]  # fmt: skip
FEELINGS = {f"{kind} {virtue}": stance for (kind, virtue), stance in STANCES.items()}


@frozen(cache_hash=True, slots=False)
class Claim:
    """That `who` feels, did or means to do something `toward` a node, and so on by its kind."""

    kind: ClaimKind
    who: Name = ""
    toward: Name = ""
    how: str = ""
    """A keyword: a trait's kind and Virtue, an act's verb, or a status."""
    words: str = ""
    """A secret, an item's or a place's name, what a deed was, or all that was said."""
    asked: Deed | None = None
    """What is said to amount to the act as well."""
    is_denial: bool = False
    like: str = ""
    """Which deed of the library it is said to have been."""

    @classmethod
    def in_words(cls, words: str) -> "Claim":
        """One that the graph has nothing to say about."""
        return cls("words", words=words)

    @property
    def is_quoted(self) -> bool:
        return self == Claim.in_words(self.words)

    @property
    def act(self) -> Act:
        return Act(self.how, self.toward)

    @property
    def denied(self) -> "Claim":
        return evolve(self, is_denial=not self.is_denial)

    @cached_property
    def matter(self) -> str:
        """The same for a claim and its denial."""
        asked = f"{self.asked.act.verb} {inset(self.asked.act.node)}" if self.asked else ""
        who, toward = inset(self.who), inset(self.toward)
        parts = self.kind, who, self.how, toward, self.like or self.words, asked
        return " ".join(filter(None, parts))

    def rules_out(self, other: "Claim") -> bool:
        """Nobody can believe both."""
        if self.matter == other.matter:
            return self.is_denial != other.is_denial
        if self.kind != other.kind or self.is_denial or other.is_denial:
            return False
        if self.kind == "item":
            return self.words == other.words
        return self.kind in ("place", "status") and self.who == other.who

    @property
    def credit(self) -> int:
        """1 if it speaks well of the one whom it is about, -1 if ill, or else 0."""
        if self.kind in ("deed", "intent"):
            sign = -1 if self.how in HOSTILE_VERBS else int(self.how == "help")
        else:
            sign = -1 if self.kind == "secret" else 0
        return -sign if self.is_denial else sign

    @property
    def phrase(self) -> Phrase:
        """To follow "that"."""
        if self.like and self.kind == "intent":
            key = "claim.intent denied" if self.is_denial else "claim.intent"
            return Phrase(key, who=self.who, act=Deed(self.act, self.words))
        if self.like:
            key = "claim.did denied" if self.is_denial else "claim.did"
            return Phrase(key, who=self.who, did=Deed(self.act, self.words))
        how = "" if self.kind in ("intent", "involves") else self.how
        key = " ".join(filter(None, (self.kind, how, "denied" * self.is_denial)))
        act = self.act if self.kind in ("intent", "involves") else None
        words = Quote(self.words) if self.words else None
        slots = {"who": self.who, "toward": self.toward, "words": words, "act": act}
        if key == "secret" and self.words.startswith(self.who) and not self.words.endswith("."):
            key = "secret by name"
        return Phrase(f"claim.{key}", **slots, asked=self.asked)

    def __str__(self) -> str:
        return self.words if self.kind == "words" and not self.is_denial else str(self.phrase)
