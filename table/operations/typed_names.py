"""The names of a world in play, for reading a piece of a sheet that the GM types."""

from ...npcs.files.spelling import Names
from ...npcs.files.tree import Node
from ...npcs.graph.cast import Cast, find_name
from ...npcs.graph.ties import Secret
from ...npcs.sheets.names import NameOf
from ...rules.words import folded
from .names import audiences_of, declared


class TypedNames(Names):
    """Unlike in a file, one word of a name is enough."""

    def __init__(self, cast: Cast) -> None:
        super().__init__()
        nodes = dict.fromkeys(cast.nodes(), "ideal") | declared(cast)
        for kind, name in (
            *{folded(name): (kind, name) for name, kind in nodes.items()}.values(),
            *(("item", item) for item in cast.setting.items),
            *(("secret", secret.name) for secret in cast.every(Secret)),
            *(("audience", audience) for audience in audiences_of(cast)),
        ):
            if folded(name) not in self._by_kind[kind]:
                self.declare(kind, name, Node(None))

    def resolve(self, mark: NameOf, text: str, node: Node) -> str:
        plain = folded(text)
        if not any(plain in self._by_kind[kind] for kind in mark.kinds):
            named = self.of(*(kind for kind in mark.kinds if kind != "ideal"))
            if having := [name for name in named if plain in folded(name).split()]:
                return find_name(mark.kinds[0], text, having)
        return super().resolve(mark, text, node)
