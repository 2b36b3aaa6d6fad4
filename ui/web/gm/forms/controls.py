"""The controls of each form, from the world file's own annotations, and the names to pick among."""

import types
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import attrs

from .....npcs.graph.aims import every_aim
from .....npcs.graph.states import Flag
from .....npcs.graph.ties import Mask
from .....npcs.sheets.character import Feeling
from .....npcs.sheets.clause import PLAIN_TAGS
from .....npcs.sheets.effects import ASKER, DOER
from .....npcs.sheets.faction import Wish
from .....npcs.sheets.items import WrittenSecret
from .....npcs.sheets.names import EVERYONE, NODES, PARTY, NameOf
from .....npcs.world import World
from .....rules.acts import PASS_UP, STANCES, VERBS, Act
from .....rules.words import Between, OneOf
from .....table import operations as ops
from .....table.operations.entry_values import SHAPES, keys_with_defaults, stock_names
from .....table.operations.names import audiences_of
from .sentences import Data, sentences, wording

Keys = dict[str, tuple[Any, Any]]
"""Each key's annotation and default."""
ACTS = [[verb, "do, or indulge in" if verb == "do" else verb] for verb in VERBS]
ACTS += [[PASS_UP + verb, f"refuse to {verb}"] for verb in VERBS]
CHANGES_OF_HEART = [
    [f"{change} {kind} {virtue}", f"{words} {stance.says}"]
    for change, words in (("add", "become one who"), ("destroy", "stop being one who"))
    for (kind, virtue), stance in STANCES.items()
]


@cache
def form_of(kind: ops.EntryKind) -> list[Data]:
    """Its sections."""
    return [
        {
            "title": title.rstrip("…"),
            "is_open": not title.endswith("…"),
            "fields": [*_fields(keys_with_defaults(SHAPES[kind]), fields)],
        }
        for title, fields in wording()["forms"][kind]["sections"].items()
    ]


def _fields(keys: Keys, worded: Data) -> Iterator[Data]:
    for key, words in worded.items():
        words = {"label": words} if isinstance(words, str) else dict(words)
        field, _, part = key.partition(".")
        hint, default = keys.get(field, (str, None))
        if part:
            hint, default = keys_with_defaults(hint)[part]
        if words.get("as") == "ratings":
            names, dots = (_control(each, {}) for each in get_args(hint))
            for name in names["options"]:
                yield dots | {"key": f"{key}.{name}", "label": name.title(), "is_needed": True}
            continue
        control: Data = {"key": key, "is_needed": default is attrs.NOTHING} | _control(hint, words)
        if isinstance(default, str | int | float):
            control.setdefault("start", default)
            control["is_needed"] |= default != "" and not isinstance(default, bool)
        yield control


def _control(hint: Any, words: Data) -> Data:
    named, inner = words.get("as"), words.get("fields", {})
    own = {key: value for key, value in words.items() if key not in ("as", "fields")}
    hint, mark = get_args(hint)[:2] if get_origin(hint) is Annotated else (hint, None)
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType):
        return _control(args[0], words)
    if named in ("effects", "conditions"):
        return {"type": "sentences", "of": named, "is_wide": True} | own
    if named == "feelings":
        kinds = Annotated[str, OneOf("feeling", tuple(ops.FEELING_KEYS))], "loves"
        return _rows(_group(keys_with_defaults(Feeling) | {"kind": kinds}, inner)) | own
    if named == "secrets":
        return (
            _rows(_group(keys_with_defaults(WrittenSecret) | {"text": (str, attrs.NOTHING)}, inner))
            | own
        )
    if origin is dict:
        pair = {"key": (args[0], attrs.NOTHING), "value": (args[1], attrs.NOTHING)}
        return _rows(_group(pair, inner)) | {"is_mapping": True} | own
    if origin is tuple:
        each = _control(args[0], {"as": named, "fields": inner})
        is_short = each["type"] in ("pick", "text")
        return (_rows(each) | {"type": "chips"} if is_short else _rows(each)) | own
    found: Data = wording()["controls"][named] if named else _plain(hint, mark, inner)
    return found | own


def _plain(hint: Any, mark: Any, inner: Data) -> Data:
    if isinstance(mark, NameOf):
        return {"type": "pick", "of": list(mark.kinds)}
    if isinstance(mark, OneOf) or get_origin(hint) is Literal:
        return {"type": "pick", "options": list(mark.words if mark else get_args(hint))}
    if hint is bool:
        return {"type": "tick", "start": False}
    if hint in (int, float):
        bounds = {"min": mark.least, "max": mark.most} if isinstance(mark, Between) else {}
        return {"type": "number", "step": 1 if hint is int else "any"} | bounds
    if hint in (Act, Wish):
        verbs = {"type": "pick", "options": ACTS + (CHANGES_OF_HEART if hint is Wish else [])}
        return {"type": "act", "verb": verbs, "node": _plain(str, NameOf(NODES, "ideal"), {})}
    return _group(keys_with_defaults(hint), inner) if inner else {"type": "text"}


def _group(keys: Keys, worded: Data) -> Data:
    return {"type": "group", "fields": [*_fields(keys, worded)], "is_wide": True}


def _rows(each: Data) -> Data:
    return {"type": "rows", "each": each, "is_wide": True}


@cache
def every_sentence() -> Data:
    return {kind: [s.control() for s in sentences(kind)] for kind in ("effects", "conditions")}


def names_to_pick(world: World, kind: ops.EntryKind) -> dict[str, list[Any]]:
    """By kind. Each is a name, or a name and how it reads."""
    sheets = [world.sheet(name) for name in world.names()]
    terms = [aim.terms for aim in every_aim(world, ended_too=True)]
    events = [aim.name for aim in every_aim(world, ended_too=True)]
    events += [
        *(flag for each in terms for flag in each.sets),
        *(f.name for f in world.every(Flag)),
    ]
    names: dict[str, list[Any]] = {k: list(ops.entries(world, k)) for k in ops.ENTRY_KINDS}
    return names | {
        "secret": [[name, words[:60]] for name, words in ops.entries(world, "secret").items()],
        "persona": [mask.toward for mask in world.every(Mask)],
        EVERYONE: [EVERYONE],
        PARTY: [[PARTY, "the party"]],
        "role": [] if kind == "secret" else [[DOER, "whoever does it"], [ASKER, "whoever asked"]],
        "personality": ops.personalities(world),
        **stock_names(world),
        "audience": audiences_of(world),
        "bond": wording()["bonds"],
        "place": sorted({*names["place"], *(sheet.at for sheet in sheets)} - {""}),
        "tag": sorted({*PLAIN_TAGS, *(tag for sheet in sheets for tag in sheet.tags)}),
        "event": sorted(set(events) - {""}),
    }
