"""From an entry's fields to what its form's controls hold, and back."""

from collections.abc import Iterable
from typing import Any

from .....npcs.graph.aims import WRITTEN, Aim, aims_of
from .....npcs.graph.ties import Secret
from .....npcs.sheets.character import Character
from .....npcs.sheets.items import is_made_from_words
from .....npcs.world import World
from .....rules.acts import VIRTUES
from .....rules.ratings import ATTRIBUTES
from .....rules.words import folded
from .....table import operations as ops
from .controls import form_of
from .sentences import Data, block_of, keys_of_rows, rows_of, wording

COINED = "coined"
"""Holds the kind and name of whatever a menu was given that the world has yet to have."""
_KINDS = {held: kind for kind, held in ops.FEELING_KEYS.items()}
_LISTS = [*dict.fromkeys(listed for listed, _ in _KINDS)]


def controls_of(kind: ops.EntryKind) -> list[Data]:
    return [field for section in form_of(kind) for field in section["fields"]]


def today(world: World, kind: ops.EntryKind, name: str) -> Data:
    """What the form shows, by its controls' keys. With no name, of one that is yet to be added."""
    fields = ops.entry(world, kind, name) if name else {}
    if kind == "character":
        fields |= _in_play(world, name)
    elif kind == "faction":
        fields["hidden"] = name in world.hidden
    controls = controls_of(kind)
    for key in (each["key"] for each in controls if "." in each["key"]):
        field, _, part = key.partition(".")
        fields.setdefault(key, fields.get(field, {}).get(part))
    shown = _shown_group(controls, fields)
    name = "" if kind == "secret" and is_made_from_words(name) else name
    return {"name": name, COINED: []} | {each["key"]: shown[each["key"]] for each in controls}


def fates(world: World, name: str) -> list[str]:
    """How each want or agenda item has ended, or else what its words are taken to do."""
    aims = [aim for aim in aims_of(world, name, ended_too=True) if aim.kind in WRITTEN]
    return [_fate(world, aim) for aim in aims]


def _fate(world: World, aim: Aim) -> str:
    if aim.ending:
        return str(wording()["endings"][aim.ending].format(day=aim.ended))
    if not (meaning := ops.meaning_of(world, aim)):
        return ""
    said: str = wording()["meanings"]["known" if meaning.is_known else "unknown"]
    return said.format(effects="; ".join(meaning.effects) or "nothing changes")


def _in_play(world: World, name: str) -> Data:
    """The ratings that a sheet leaves unsaid, what is left of them, and the secrets about it."""
    sheet = world.sheet(name) if name else Character("")
    secrets = world.out(Secret, name) if name else []
    return {
        **{f"attributes.{each}": sheet.attribute(each) for each in ATTRIBUTES},
        **{f"virtues.{each}": sheet.rated_virtue(each) for each in VIRTUES},
        "personality": folded(sheet.personality),
        "willpower_left": world.willpower(name) if name else None,
        "dominance": world.dominance(name) if name else None,
        "secrets": [{"name": s.name, "text": s.words, "known_by": [*s.known_by]} for s in secrets],
    }


def shown(control: Data, value: Any) -> Any:
    value = control.get("start") if value is None else value
    match control["type"]:
        case "group":
            return _shown_group(control["fields"], value or {})
        case "rows" | "chips":
            pairs = value.items() if isinstance(value, dict) else ()
            rows = [{"key": key, "value": each} for key, each in pairs] or value or []
            return [shown(control["each"], each) for each in rows]
        case "act":
            verbs = (verb for verb, _ in control["verb"]["options"])
            verb = next((each for each in verbs if (value or "").startswith(f"{each} ")), "")
            return [verb, (value or "").removeprefix(verb).strip()]
    return "" if value is None else value


def _shown_group(controls: Iterable[Data], block: Data) -> Data:
    """Whatever the form has no control for is carried along."""
    held = dict(block)
    for control in controls:
        key = control["key"]
        if control["type"] == "sentences":
            rows = rows_of(control["of"], key, block)
            held = {k: v for k, v in held.items() if k not in keys_of_rows(control["of"], key)}
            held[key] = rows
        elif key == "feelings":
            felt = [(listed, each) for listed in _LISTS for each in held.pop(listed, ())]
            held[key] = shown(control, [f | {"kind": _KINDS[at, f["virtue"]]} for at, f in felt])
        else:
            held[key] = shown(control, block.get(key))
    return held


def with_blanks(control: Data) -> Data:
    """With what each list's next row starts as."""
    if "fields" in control:
        return control | {"fields": [*map(with_blanks, control["fields"])]}
    if control["type"] == "rows":
        return control | {
            "each": with_blanks(control["each"]),
            "blank": shown(control["each"], None),
        }
    return control


def taken(control: Data, value: Any) -> Any:
    match control["type"]:
        case "group":
            return fields_of(control["fields"], value)
        case "rows" | "chips":
            rows = [taken(control["each"], each) for each in value]
            return {r["key"]: r["value"] for r in rows} if control.get("is_mapping") else rows
        case "act":
            return " ".join(value).strip() or None
    return None if value == "" else value


def fields_of(controls: Iterable[Data], held: Data) -> Data:
    """As the world file would write them."""
    block = dict(held)
    for control in (each for each in controls if each["key"] in held):
        value = block.pop(key := control["key"])
        if control["type"] == "sentences":
            block |= block_of(control["of"], key, value)
        elif key == "feelings":
            block |= {listed: [] for listed in _LISTS}
            for row in taken(control, value):
                listed, virtue = ops.FEELING_KEYS[row.pop("kind")]
                block[listed].append(row | {"virtue": virtue})
        elif control["type"] != "chips" or value != control.get("start"):  # Or it is left unsaid.
            block[key] = taken(control, value)
    return block


def rebased(was: Any, typed: Any, now: Any) -> Any:
    """Play may have changed a list while it was being edited. Both sides' changes stand."""
    if was == now or not (isinstance(now, list) and all(isinstance(e, list) for e in (was, typed))):
        return typed
    kept = [each for each in typed if each in now or each not in was]
    return kept + [each for each in now if each not in was and each not in kept]
