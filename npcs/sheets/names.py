"""The kinds of name that a world has, as marks for annotations."""

from typing import Annotated

from attrs import frozen

EVERYONE = "everyone"
PARTY = "party"
"""The players' characters, as one."""
SOMEONE = "someone"
"""What a hidden character or faction goes by."""
LONGEST_NAME = 120
NEAR_MISS = 82
"""How alike, in percent, an undeclared name must be to a declared one to look like a slip."""
NODES = ("character", "persona", "faction", "crowd", "ideal")
"""The kinds of name that share the graph, and so must differ from each other."""


@frozen
class NameOf:
    """Marks text as the name of something declared, of one of these kinds."""

    kinds: tuple[str, ...]
    otherwise: str = ""
    """The kind that an undeclared name is taken for. Without one, such a name is an error."""
    or_role: bool = False
    """A deed's blank, such as `$doer`, may stand for it."""


@frozen
class NameIf:
    """Marks text as a node's name, whenever this property of its owner holds."""

    holds: str


NodeName = Annotated[str, NameOf(NODES, "ideal")]
CharacterName = Annotated[str, NameOf(("character",))]
FactionName = Annotated[str, NameOf(("faction",), "faction")]
Knower = Annotated[str, NameOf(("character", "faction", EVERYONE))]
ItemName = Annotated[str, NameOf(("item",))]
SecretName = Annotated[str, NameOf(("secret",))]
PersonalityName = Annotated[str, NameOf(("personality",), "personality")]
PolicyName = Annotated[str, NameOf(("policy",), "policy")]
Audience = Annotated[str, NameOf(("audience",), "audience")]
Name = Annotated[str, "name"]
"""A node's name, in a value that play has made."""
Keyed = Annotated[str, "keyed"]
"""Keywords that may end in a node's name, such as `intimacy valor NAME`, or have it `inset`."""
Label = Annotated[str, "label"]
"""What an author has called a thing. It is `something` to those whom it would tell too much."""
AUDIENCES = ("public", "underworld", "superheroes", "police", "government", "covert")


def inset(name: str) -> str:
    """A name for the middle of a `Keyed` text, marked so that a rename can find it."""
    return name and f"[{name}]"
