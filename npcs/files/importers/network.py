"""What the readers of graph files share. A node's data is read as a roster's row."""

from collections.abc import Iterable

from ....rules.errors import quoted
from ..roster_columns import BURNED, SWAY
from ..tree import Node
from .draft import Cells, FileDraft
from .headings import PLAYER, TIE_HEADINGS, plain, roster_headings
from .rows import Rows, columns_of, put_cell
from .ties import DIRECTED, UNDIRECTED

Data = dict[str, Node]
"""By the file's own names for it."""


class NetworkFile:
    def __init__(self, headings: Iterable[str]) -> None:
        self.draft = FileDraft()
        self._rows, self._columns = Rows(self.draft), columns_of(headings)

    def node(self, own: Node, data: Data) -> None:
        """`own` is its id."""
        if not own.text:
            raise own.error("this node has no id. Give it one.")
        cells = self._cells(data, roster_headings(), "a node's")
        self._rows.add(cells | {"id": own}, self._columns)

    def edge(self, at: Node, ends: tuple[str, str], data: Data, is_mutual: bool) -> None:
        for end in ends:
            if end not in self.draft.ids:
                raise at.error(f"no node has the id {quoted(end)}. Add one.")
        cells = self._cells(data, TIE_HEADINGS, "an edge's")
        if "kind" in cells and cells["kind"].text in (SWAY, BURNED):
            return  # These are for the eye. The graph's `world` has them in full.
        cells |= {"who": Node(ends[0], at.file, at.line), "toward": Node(ends[1], at.file, at.line)}
        self.draft.ties.append(cells | {"direction": Node(UNDIRECTED if is_mutual else DIRECTED)})

    def _cells(self, data: Data, known: dict[str, str], whose: str) -> Cells:
        cells: Cells = {}
        for name, cell in data.items():
            column = known.get(plain(name), PLAYER)
            if cell.text and column == PLAYER:
                self.draft.unread[f"{whose} {quoted(name)}"] += 1
            elif cell.text:
                # An edge's `name` is what it is called, and not one of its ends.
                put_cell(
                    cells, "label" if column == "who" and plain(name) == "name" else column, cell
                )
        return cells
