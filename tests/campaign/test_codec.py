"""Whatever can be saved is found again by a process that has imported nothing else."""

import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import attrs
import pytest

from suasion import Act, Event, Pair
from suasion.npcs.files.fact_keys import kinds_by_key
from suasion.npcs.files.schema import read, written
from suasion.npcs.files.spelling import Names
from suasion.npcs.files.yamlfile import dump_yaml, parse_yaml
from suasion.npcs.graph.fact import Fact
from suasion.npcs.graph.states import Calendar, FactionSheet, Setting, Sheet
from suasion.npcs.sheets.clause import Clause
from suasion.npcs.sheets.phrase import Phrase, Quote
from suasion.registry import VALUES
from suasion.rules.acts import Repute
from suasion.table.campaign.codec import Unsavable, decode, encode

MODULES = [
    import_module(found.name)
    for package in map(import_module, ("suasion.npcs", "suasion.agents", "suasion.table"))
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
]
CLASSES = {
    kind: None
    for module in MODULES
    for _, kind in inspect.getmembers(module, inspect.isclass)
    if attrs.has(kind) and kind.__module__ == module.__name__
}
SAVED = [kind for kind in CLASSES if issubclass(kind, Fact | Event) and kind is not Fact]
PLAIN = {str: "Zoë", int: 1, float: 1.5, bool: True, bytes: b"\xff", object: (Quote("a"), 2)}
PLAIN |= {Pair: Pair("wits", "presence"), Phrase: Phrase("a", b=(Act("do", "gin"), None, "c"))}
PLAIN |= {Act: Act("help", "Zoë"), Repute: Repute("", "Zoë"), Clause: Clause.parse("done")}
PLAIN |= {Fact: Calendar(day=2)}


def specimen(hint):
    """A value with something in every field."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Literal:
        return args[-1]
    if origin in (Annotated, Union, UnionType):
        return specimen(args[0])
    if origin is tuple:
        return tuple(specimen(each) for each in args if each is not ...)
    if origin is dict:
        return {specimen(args[0]): specimen(args[1])}
    if hint in PLAIN:
        return PLAIN[hint]
    if hint.__name__ == "House":  # Its tables are checked against each other.
        return hint()
    hints = get_type_hints(hint)
    return hint(**{each.alias: specimen(hints[each.name]) for each in attrs.fields(hint)})


def declared(kind):
    return Fact if issubclass(kind, Fact) else Event


@pytest.mark.parametrize("kind", SAVED, ids=lambda kind: kind.__name__)
def test_every_fact_and_event_comes_back_as_it_was_saved(kind):
    value = specimen(kind)
    assert decode(encode(value, declared(kind)), declared(kind)) == value


@pytest.mark.parametrize(
    "kind",
    [k for k in kinds_by_key().values() if k not in (Setting, Sheet, FactionSheet)],
    ids=lambda kind: kind.__name__,
)
def test_every_fact_comes_back_from_a_world_file(kind):
    value, names = specimen(kind), Names()
    with names.of_play():
        assert read(Fact, parse_yaml(dump_yaml(written(value)), "w.yaml"), names) == value


def test_no_two_saved_classes_share_a_name():
    assert len({kind.__name__ for kind in SAVED}) == len(SAVED)


def test_a_fresh_process_finds_every_saved_class():
    program = """
import sys
from suasion import Event
from suasion.npcs.graph.fact import Fact
from suasion.table.campaign.codec import decode
for line in sys.stdin:
    base, text = line.split(" ", 1)
    print(type(decode(text, {"Fact": Fact, "Event": Event}.get(base, object))).__name__)
"""
    values = [kind for kind in CLASSES if kind.__name__ in VALUES]
    lines = [f"{declared(k).__name__} {encode(specimen(k), declared(k))}" for k in SAVED]
    lines += [f"value {encode(specimen(kind), object)}" for kind in values]
    command, typed = [sys.executable, "-c", program], "\n".join(lines)
    found = subprocess.run(command, input=typed, text=True, capture_output=True, check=False)
    assert found.stdout.split() == [kind.__name__ for kind in SAVED + values], found.stderr


def test_a_value_with_no_form_in_a_file_is_refused():
    with pytest.raises(Unsavable, match="a set cannot be saved"):
        encode(Phrase("a", b={1}))
