"""The keys of a file, listed for a person to read, from its JSON Schema."""

from collections import deque
from collections.abc import Iterator

import attrs
from attrs import frozen

from ...rules.errors import unknown
from ...rules.words import folded
from ..sheets.effects import Effects
from .jsonschema import Schema

EFFECTS = "effects"
_EFFECT_KEYS = attrs.fields_dict(Effects).keys()


@frozen
class Key:
    name: str
    takes: str
    default: object
    means: str


def keys_under(schema: Schema, path: str) -> list[Key]:
    """Each word of `wants` or `house.prices` is the nearest key of that name. None is the top."""
    lister, part = _Lister(schema["definitions"]), schema
    for word in folded(path).replace(".", " ").split():
        known = dict(reversed([*lister.parts(part)]))
        if word not in known:
            raise unknown("part of the file", word, known)
        part = known[word]
    keys = [
        Key(name, lister.takes(each), each.get("default"), lister.means(each))
        for name, each in part["properties"].items()
    ]
    if _has_effects(part) and (own := [key for key in keys if key.name not in _EFFECT_KEYS]):
        return [*own, Key("...", "", None, f"And all that `--keys {EFFECTS}` lists.")]
    return keys


def _has_effects(part: Schema) -> bool:
    return bool(part["properties"].keys() >= _EFFECT_KEYS)


@frozen
class _Lister:
    definitions: dict[str, Schema]

    def plain(self, node: Schema) -> Schema:
        """The long form, where a value also has a short one."""
        if "$ref" in node:
            return self.plain(self.definitions[node["$ref"].rpartition("/")[2]])
        return self.plain(node["anyOf"][0]) if "anyOf" in node else node

    def entry(self, node: Schema) -> Schema | None:
        """What has keys of its own: the value, or each in a list or a table of them."""
        node = self.plain(node)
        if node.get("properties"):
            return node
        inside = node.get("items") or node.get("additionalProperties")
        return self.entry(inside) if inside else None

    def parts(self, top: Schema) -> Iterator[tuple[str, Schema]]:
        waiting, seen = deque([top]), {id(top)}
        while waiting:
            part = waiting.popleft()
            if _has_effects(part):
                yield (
                    EFFECTS,
                    {"properties": {key: part["properties"][key] for key in _EFFECT_KEYS}},
                )
            for name, node in part["properties"].items():
                if entry := self.entry(node):
                    yield name, entry
                    if id(entry) not in seen:
                        seen.add(id(entry))
                        waiting.append(entry)

    def means(self, node: Schema) -> str:
        own = node.get("description") or (self.entry(node) or {}).get("description", "")
        return " ".join(own.partition("\n\n")[0].split())

    def takes(self, node: Schema) -> str:
        node = self.plain(node)
        if "items" in node:
            return f"[{self.takes(node['items'])}]"
        if node.get("properties") and "required" in node:
            return "{...}"
        if named := node.get("properties"):
            return f"{{{self.takes({'enum': named})}: {self.takes(next(iter(named.values())))}}}"
        if inside := node.get("additionalProperties"):
            return f"{{NAME: {self.takes(inside)}}}"
        if "enum" in node:
            return " | ".join(node["enum"]) if len(node["enum"]) < 10 else "NAME"
        if "maximum" in node:
            return f"{node['minimum']:.0f} to {node['maximum']:.0f}"
        return {"boolean": "true | false", "object": "{...}"}.get(str(node.get("type")), "text")
