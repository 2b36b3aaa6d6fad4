"""Which rows of a workbook are hidden or filtered out, since the reader does not say."""

import html
import re

_ATTRIBUTE = re.compile(rb"""(\w[\w-]{0,40})=(?:"([^"<]*)"|'([^'<]*)')""")
_HIDDEN = re.compile(rb"""hidden=["'][1t]|visibility=["'][cf]""")
_MOST_REPEATS = 1000


def hidden_rows(parts: dict[str, bytes]) -> dict[str, set[int]]:
    """Their numbers, by the name of the sheet."""
    found: dict[str, set[int]] = {}
    if not any(map(_HIDDEN.search, parts.values())):
        return found
    links = _tags(parts.get("xl/_rels/workbook.xml.rels", b""), b"Relationship")
    targets = {link.get("Id"): link.get("Target", "").removeprefix("/xl/") for link in links}
    for sheet in _tags(parts.get("xl/workbook.xml", b""), b"sheet"):
        rows = _tags(parts.get(f"xl/{targets.get(sheet.get('id'))}", b""), b"row")
        found[sheet.get("name", "")] = {
            int(row.get("r", number))
            for number, row in enumerate(rows, 1)
            if row.get("hidden") in ("1", "true")
        }
    hidden, at = set[int](), 1
    for tag in _tags(parts.get("content.xml", b""), b"table(?:-row)?"):
        if "name" in tag:
            hidden, at = found.setdefault(tag["name"], set()), 1
            continue
        times = int(tag.get("number-rows-repeated", 1))
        if tag.get("visibility") in ("collapse", "filter"):
            hidden.update(range(at, at + min(times, _MOST_REPEATS)))
        at += times
    return found


def _tags(xml: bytes, name: bytes) -> list[dict[str, str]]:
    """The attributes of each, without their namespaces."""
    return [
        {key.decode(): html.unescape((a or b).decode()) for key, a, b in _ATTRIBUTE.findall(tag)}
        for tag in re.findall(rb"<(?:\w+:)?%b(?=[\s/>])([^<>]*)" % name, xml)
    ]
