"""The names of a world in play, for reading a piece of a sheet that the GM types."""

from ...npcs.files.spelling import Names
from ...npcs.files.tree import Node
from ...npcs.graph.cast import Cast, find_name
from ...npcs.graph.ties import Secret
from ...npcs.sheets.clause import is_role
from ...npcs.sheets.names import NEAR_MISS, NameOf
from ...rules.errors import SuasionError, nearest, quoted
from ...rules.words import folded
from .names import audiences_of, declared


class TypedNames(Names):
    """Unlike in a file, one word of a name is enough.

    Where it might be a new ideal instead, that is so only if it is read `loosely`.
    """

    def __init__(self, cast: Cast, loosely: bool = False) -> None:
        super().__init__()
        self.loosely, self.abilities = loosely, cast.setting.abilities
        nodes = dict.fromkeys(cast.nodes(), "ideal") | declared(cast)
        for kind, name in (
            *{folded(name): (kind, name) for name, kind in nodes.items()}.values(),
            *(("item", item) for item in cast.setting.items),
            *(("office", office) for office in cast.setting.offices),
            *(("secret", secret.name) for secret in cast.every(Secret)),
            *(("audience", audience) for audience in audiences_of(cast)),
        ):
            if folded(name) not in self._by_kind[kind]:
                self.declare(kind, name, Node(None))

    def resolve(self, mark: NameOf, text: str, node: Node) -> str:
        plain = folded(text)
        if not (is_role(text) or any(plain in self._by_kind[kind] for kind in mark.kinds)):
            named = self.of(*(kind for kind in mark.kinds if kind != "ideal"))
            is_sure = self.loosely or mark.otherwise != "ideal"
            if is_sure and (having := [name for name in named if plain in folded(name).split()]):
                return find_name(mark.kinds[0], text, having)
            if mark.otherwise in ("ideal", "faction"):
                check_unlike(text, named, mark.otherwise)
        return super().resolve(mark, text, node)


def check_unlike(text: str, names: list[str], kind: str) -> None:
    """Refuse to coin a name that is one word of another, or a slip for one."""
    words = {word: name for name in reversed(names) for word in folded(name).split()}
    if word := nearest(folded(text), words, NEAR_MISS):
        raise SuasionError(
            f"unknown name {quoted(text)}. Did you mean {quoted(words[word])}? "
            f"If it is another {kind}, add that first."
        )
