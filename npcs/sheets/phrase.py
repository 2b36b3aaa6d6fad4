"""Something to be said, before it has words. The narrator finds those by its key."""

from collections.abc import Callable
from typing import Any, ClassVar

from attrs import define, frozen


@frozen
class Quote:
    """An author's prose, or a keyword: it is no name, and is never changed."""

    SHORT: ClassVar[str] = "text"
    text: str


@define(init=False)
class Phrase:
    """A slot holds a name, a `Quote`, a number, a value of the game, a `Phrase`, or a tuple."""

    narrate: ClassVar[Callable[["Phrase"], str]] = repr
    """The narrator puts itself here, since what writes files lies below it."""

    key: str
    slots: dict[str, Any]

    def __init__(self, key: str, /, **slots: Any) -> None:
        self.key, self.slots = key, slots

    def __str__(self) -> str:
        return str(self.slots["text"].text) if self.key == "quote" else Phrase.narrate(self)

    @classmethod
    def parse(cls, text: str) -> "Phrase":
        """Words that someone has already written."""
        return cls("quote", text=Quote(text))
