"""Every kind of event, for every kind of viewer. `conftest.py` makes an empty slot an error."""

import ast
import re
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import attrs
import pytest
from campaign.random_play import QUAY, RandomPlay
from effort import some
from hypothesis import given, settings
from hypothesis import strategies as st

import suasion
from suasion.npcs.files.yamlfile import read_yaml
from suasion.npcs.graph.states import Guise
from suasion.npcs.sheets.character import Paradigm
from suasion.npcs.sheets.claim import FEELINGS, Claim
from suasion.npcs.sheets.clause import Clause
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.goal import Goal
from suasion.npcs.sheets.names import Label, Name
from suasion.npcs.sheets.phrase import Phrase
from suasion.npcs.sheets.references import names_in, with_names
from suasion.registry import HOMES
from suasion.rules.acts import VERBS, VIRTUES, Act
from suasion.rules.dice import Pool, Roll
from suasion.rules.ratings import Pair
from suasion.table.campaign.campaign import Campaign
from suasion.table.campaign.gm_events import ChoseByHand, ChoseForNPC, SetTrait
from suasion.table.campaign.opening import open_world, parse_world
from suasion.table.campaign.renaming import Renamed
from suasion.table.engine.event import Event
from suasion.table.engine.table import Table
from suasion.table.narration import narrator, phrasebook
from suasion.table.narration.narrator import Narrator, say
from suasion.table.solo.playtest import bot_game
from suasion.table.solo.stage import VOICE

ROOT = Path(suasion.__file__).parent
SOURCES = [p for top in ("npcs", "agents", "table", "ui") for p in (ROOT / top).rglob("*.py")]
BOOK = phrasebook.phrases()
GARBLED = re.compile(
    r"[{}\[\]]|\|\||\bNone\b|\w\(\w+=| [.,;:]|[,;:]\.|(?<!\.)\.\.(?!\.)|^ | $|\bto\.$|[Yy]ou's"
    r"|(^|[.:] )[Yy]ou (is|has|does|was|(?!press\b|pass\b)\w+s)\b"
)

MASKED, HIDDEN, PLAIN, ONLOOKER = PEOPLE = "Mara Voss", "Zed Crane", "Pell", "Isa"
WORLD = f"""
characters:
  - {{name: {MASKED}, personas: [{{name: the Wren}}]}}
  - {{name: {HIDDEN}, hidden: true}}
  - {PLAIN}
  - {ONLOOKER}
"""
PROSE = "Pell Street"
"""An author's words, in which a rename must change nothing."""


@cache
def event_classes():
    for path in SOURCES:
        if re.search(r"^class \w+\(", path.read_text("utf-8"), re.MULTILINE) and "ui" not in (
            parts := path.relative_to(ROOT).with_suffix("").parts
        ):
            import_module(".".join(("suasion", *parts)))
    found = [Event]
    for kind in found:
        found += kind.__subclasses__()
    return found[1:]


def outcomes_of(kind):
    keys = (key.split(".") for key in BOOK)
    worded = sorted({key[-1] for key in keys if key[-2:-1] == [kind.__name__]})
    return worded if worded and kind.__name__ not in BOOK else [*worded, "warm"]


names = st.sampled_from(PEOPLE)
acts = st.builds(Act, st.sampled_from(VERBS), names)
deeds = st.builds(Deed, acts, st.sampled_from(["", "lend Mara the key", "see Zed", "find {name}"]))
virtues = st.sampled_from(VIRTUES)
claims = st.one_of(
    st.builds(Claim, st.just("feeling"), names, names, st.sampled_from([*FEELINGS])),
    st.builds(Claim, st.sampled_from(["deed", "intent"]), names, names, st.sampled_from(VERBS)),
    st.builds(Claim, st.sampled_from(["member", "debt"]), names, names),
    st.builds(Claim, st.sampled_from(["secret", "item", "place"]), names, words=st.just(PROSE)),
    st.builds(Claim, st.just("involves"), toward=names, how=st.just("help"), asked=deeds),
    st.just(Claim.in_words(PROSE)),
)
VALUES = {
    Name: names,
    Label: st.just(PROSE),
    str: st.just(PROSE),
    bool: st.booleans(),
    int: st.sampled_from([1, 2, 13]),
    float: st.sampled_from([1.0, 90.0]),
    Act: acts,
    Deed: deeds,
    Clause: st.builds(Clause, st.just("owes"), names, names),
    Claim: st.one_of(claims, claims.map(lambda claim: claim.denied)),
    Pair: st.just(Pair("charisma", "presence")),
    Pool: st.builds(Pool, st.integers(0, 2), st.integers(0, 1)),
    Roll: st.sampled_from([Roll(0, True), Roll(1), Roll(3)]),
    Phrase: st.builds(Phrase, st.just("trait.intimacy valor"), who=names, toward=names),
    Goal: st.one_of(
        st.builds(Goal.task, deeds),
        st.builds(Goal, st.sampled_from(["intimacy", "failing"]), st.booleans(), virtues, names),
        st.builds(Goal, st.sampled_from(["motivation", "paradigm"]), st.just(True)),
        st.builds(Goal, st.just("motivation"), deed=deeds),
        st.just(Goal("paradigm", paradigm=Paradigm("Order"))),
    ),
}


def values_of(hint):
    origin, args = get_origin(hint), get_args(hint)
    if origin is tuple:
        return st.lists(values_of(args[0]), min_size=1, max_size=2).map(tuple)
    if origin in (Union, UnionType):
        return st.one_of([values_of(each) for each in args if each is not NoneType])
    return st.sampled_from(args) if origin is Literal else VALUES[hint]


def events_of(kind):
    hints = get_type_hints(kind, include_extras=True)
    own = attrs.fields_dict(kind).keys() - attrs.fields_dict(Event).keys()
    fields = st.fixed_dictionaries({name: values_of(hints[name]) for name in sorted(own)})
    both = st.permutations([MASKED, HIDDEN, PLAIN])
    return st.builds(lambda two, rest: kind(*two[:2], **rest), both, fields)


def tellings(event, viewer):
    """In the third person, the second, and the voice of solo play."""
    return [each.say(event) for each in (Narrator(), Narrator(viewer), Narrator(viewer, VOICE))]


def check_whole(text, prose=()):
    if garbled := GARBLED.search(without(prose, text)):
        pytest.fail(f"{garbled[0]!r} in {text!r}")


def without(prose, text):
    for words in prose:
        text = re.sub(re.escape(words), "prose", text, flags=re.IGNORECASE)
    return text


@pytest.mark.parametrize("kind", event_classes(), ids=lambda kind: kind.__name__)
@settings(max_examples=some(12))
@given(st.data())
def test_every_event_reads_whole_and_names_nobody_whom_its_viewer_should_not_know(kind, data):
    drawn, world = data.draw(events_of(kind)), parse_world(WORLD)
    world.put(Guise(MASKED, "the Wren"))
    for outcome in outcomes_of(kind):
        event = Table(world, 1).record(attrs.evolve(drawn, outcome=outcome), only=PEOPLE)
        check_whole(say(event))
        assert say(event)
        for viewer in PEOPLE:
            unknown = ["Mara", "Voss"] if MASKED in (event.actor, event.target) else []
            unknown = [] if viewer == MASKED else unknown
            is_named = HIDDEN in names_in(drawn) and viewer not in (HIDDEN, event.actor)
            is_sought_out = kind.LEADS and (event.actor, event.target) == (HIDDEN, viewer)
            is_told = kind.TEACHES or (is_sought_out and event.kind != "answer")
            unknown += ["Zed", "Crane"] if is_named and not is_told else []
            for text in tellings(event.seen_by(viewer), viewer):
                check_whole(text)
                assert not any(word in text for word in unknown), (viewer, text)
        renamed = say(with_names(event, {PLAIN: "Quince"}))
        assert renamed.replace("Quince", PLAIN) == say(event)
        assert renamed.count(PLAIN) == renamed.count(PROSE) == say(event).count(PROSE)


def test_every_event_can_be_saved_under_a_name_of_its_own():
    assert {k.__module__.removeprefix("suasion.") for k in event_classes()} <= {
        "table.engine.event",
        *HOMES,
    }
    assert max(Counter(kind.__name__ for kind in event_classes()).values()) == 1


@cache
def syntax():
    return [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def slots():
    runs = (run for text in BOOK.values() for _, runs in phrasebook.template(text) for run in runs)
    return [piece for run in runs for piece in run]


def test_every_phrase_is_written_once_and_with_marks_that_exist():
    files = phrasebook.FOLDER.glob("*.yaml")
    keys = Counter(key for file in files for key, _ in phrasebook._flat(read_yaml(file), ""))
    assert [key for key, count in keys.items() if count > 1] == []
    filters = {*narrator.FILTERS, *narrator._JOINS, "title", "clause", "sentence", "verbatim"}
    filters |= {"present", "did", "the"}
    filters |= {key.split(".")[0] for key in BOOK if "." in key}
    for piece in slots():
        if isinstance(piece, str):
            assert not re.search(r"[{}\[\]]|\|\|", piece), piece
        else:
            assert len(piece.forms) in {":": [2], "/": [2], "#": [1, 2]}.get(piece.mark, [1]), piece
            assert piece.forms[0] in filters or piece.mark != "|", piece
            assert piece.forms == ("",) or piece.mark in (":", "/", "#", "|"), piece


def test_every_phrase_that_the_source_names_is_written():
    calls = (n for n in syntax() if isinstance(n, ast.Call) and ast.unparse(n.func) == "Phrase")
    named = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    # The lines of a choice or a menu are named by their last part.
    options = {key.split(".")[-1] for key in BOOK if key.startswith(("choice.", "menu."))}
    assert {key for key in named - options if not Narrator(voice=VOICE).find(key)} == set()


def test_no_phrase_is_left_that_nothing_uses():
    """Keys are often put together, so each is looked for in the source piece by piece."""
    rules = (n for p in (ROOT / "rules").glob("*.py") for n in ast.walk(ast.parse(p.read_text())))
    texts = {n.value for n in (*syntax(), *rules) if isinstance(n, ast.Constant)}
    pieces = {part.strip() for text in texts if isinstance(text, str) for part in text.split(".")}
    pieces |= {kind.__name__ for kind in event_classes()}
    pieces |= {*read_yaml(ROOT / "agents" / "new_aims.yaml").value}
    pieces |= {*read_yaml(ROOT / "table" / "city" / "turns" / "lapses.yaml").value}
    pieces |= {*read_yaml(ROOT / "table" / "solo" / "evenings.yaml").at("kinds").value, *"12345"}
    pieces |= {slot.forms[0] for slot in slots() if not isinstance(slot, str) and slot.mark == "|"}

    def is_made_of_pieces(part):
        cuts = (cut.start() for cut in re.finditer("[ +]", part))
        return part in pieces or any(
            part[:at] in pieces and is_made_of_pieces(part[at + 1 :]) for at in cuts
        )

    assert [key for key in BOOK if not all(map(is_made_of_pieces, key.split(".")))] == []


QUOTING = Renamed | SetTrait | ChoseByHand | ChoseForNPC
"""Notes for the GM alone, which quote a value or a menu's line as it stood."""


def prose_in(value):
    """Whatever an author has written that is longer than a name."""
    if isinstance(value, str):
        return {value.rstrip("."), *value.split("{name}")} if len(value.split()) > 2 else set()
    if attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    value = [*value.values()] if isinstance(value, dict) else value
    return set().union(*map(prose_in, value)) if isinstance(value, tuple | list) else set()


def check_recorded(events, world):
    """Under other names for everybody, the old ones are left only in an author's prose."""
    prose = sorted(prose_in(world.facts()) - {"", *world.nodes()}, key=len, reverse=True)
    # One who stepped out of a crowd may since have been undone.
    met = [event.actor for event in events if type(event).__name__ == "SteppedOut"]
    aliases = {name: f"Person {number}" for number, name in enumerate([*world.names(), *met])}
    old_names = re.compile("|".join(rf"\b{re.escape(name)}\b" for name in aliases))
    for event in events:
        if isinstance(event, QUOTING):
            assert say(event) and not event.witnesses
            continue
        whole = say(event).lower()
        used = [words for words in prose if words.lower() in whole]
        check_whole(say(event), used)
        for viewer in aliases:
            for text in tellings(seen, viewer) if (seen := event.seen_by(viewer)) else ():
                check_whole(text, used)
                unknown = {worn.wearer for worn in event.disguises if worn.fools(viewer)}
                assert not any(name in without(used, text) for name in unknown), (viewer, text)
        text = without(used, say(with_names(event, aliases, conceal=True)))
        assert not old_names.search(text), (type(event), text)
    return {type(event) for event in events}


@pytest.mark.parametrize("seed", range(2, 4))
def test_so_do_the_events_of_random_play_at_the_table(seed, tmp_path):
    masked = QUAY.replace("pc: true,", "pc: true, personas: [the Wren],")
    play = RandomPlay(tmp_path, masked, seed)
    for line in ("set isa wearing wren", "crowd Dockers --sway isa", "crowd Dockers --read isa"):
        play.step(line)
    for _ in range(60):
        play.step(but=("undo", "redo", "sync", "rename", "retire", "add", "set"))
    with Campaign.open(play.path) as campaign:
        events = [event for entry in campaign.log() for event in entry.events]
    assert len(check_recorded(events, play.world)) >= 20


@pytest.mark.parametrize("scenario", ["orlo", "lantern", "halcyon"])
def test_and_so_do_those_of_solo_play(scenario):
    world = open_world(scenario)
    events = [e for seed in (1, 2) for e in bot_game(world, "wandering", seed).table.events]
    assert len(check_recorded(events, world)) >= 15
