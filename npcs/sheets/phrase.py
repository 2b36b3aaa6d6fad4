"""Something to be said, before it has words. The narrator finds those by its key."""

from typing import Any

from attrs import frozen


@frozen
class Quote:
    """An author's prose, or a keyword: it is no name, and is never changed."""

    text: str


@frozen(init=False)
class Phrase:
    """A slot holds a name, a `Quote`, a number, a value of the game, a `Phrase`, or a tuple."""

    key: str
    slots: dict[str, Any]

    def __init__(self, key: str, /, **slots: Any) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "slots", slots)

    @classmethod
    def parse(cls, text: str) -> "Phrase":
        """Words that someone has already written."""
        return cls("quote", text=Quote(text))
