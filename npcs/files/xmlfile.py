"""XML to a tree of elements that remember their lines. Entities are refused, not expanded."""

from collections.abc import Iterator
from pathlib import Path
from xml.parsers import expat

from attrs import define, field

from .textfile import read_text
from .tree import FileError, Node

MOST_DEPTH = 50
MOST_ELEMENTS = 1_000_000


@define
class Element:
    tag: str
    file: str
    line: int
    attributes: dict[str, str] = field(factory=dict)
    children: list["Element"] = field(factory=list)
    pieces: list[str] = field(factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "").strip()

    def every(self, path: str) -> Iterator["Element"]:
        """The elements at a path of tags below this one, in which `*` is any tag."""
        tag, _, rest = path.partition("/")
        for child in self.children:
            if tag in ("*", child.tag):
                yield from child.every(rest) if rest else [child]

    def below(self) -> Iterator["Element"]:
        """All the elements inside this one, at any depth."""
        for child in self.children:
            yield child
            yield from child.below()

    def first(self, path: str) -> "Element":
        """The first element at a path, or an empty one."""
        return next(self.every(path), None) or Element(path, self.file, self.line)

    def node(self, text: str | None = None) -> Node:
        """Some text, or this element's own, as written at this element's line."""
        return Node((self.text if text is None else text) or None, self.file, self.line)


def read_xml(path: Path) -> Element:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    document = Element("", str(path), 1)
    inside = [document]
    count = 0

    def refusal(message: str) -> FileError:
        return FileError(f"{path}:{parser.CurrentLineNumber}: {message}")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if len(inside) > MOST_DEPTH:
            raise refusal(f"nested more than {MOST_DEPTH} deep. Save it again from its program.")
        if count > MOST_ELEMENTS:
            raise refusal(f"more than {MOST_ELEMENTS:,} elements. Split it into several files.")
        element = Element(tag.rpartition(":")[2], document.file, parser.CurrentLineNumber)
        element.attributes = attributes
        inside[-1].children.append(element)
        inside.append(element)

    def declare(*_: object) -> None:
        raise refusal("entities and other declarations are not allowed. Remove the DOCTYPE.")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: inside.pop()
    parser.CharacterDataHandler = lambda text: inside[-1].pieces.append(text)
    parser.EntityDeclHandler = parser.AttlistDeclHandler = declare
    # Editors change a file's encoding and leave its declaration, so the bytes decide.
    text = read_text(path)
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        unclosed = inside[-1]
        within = f" (inside <{unclosed.tag}>, begun on line {unclosed.line})" * (len(inside) > 1)
        raise FileError(
            f"{path}:{error.lineno}: broken XML: {expat.ErrorString(error.code)}{within}. "
            "Mend that tag, or save the file again from its program."
        ) from None
    return document.children[0]
