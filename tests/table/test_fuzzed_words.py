"""Any string of the words that a parser knows is read or refused, and what is read can be used."""

from collections.abc import Generator
from contextlib import suppress
from functools import cache
from pathlib import Path

import yaml
from effort import some
from hypothesis import example, given, settings
from hypothesis import strategies as st

from suasion import SuasionError
from suasion import operations as ops
from suasion.npcs.files.exporters.world import world_data
from suasion.npcs.files.library import library
from suasion.npcs.sheets.clause import RELATIONS, TESTS
from suasion.table.campaign.opening import parse_world
from suasion.table.engine.table import Table

QUAY = yaml.safe_load((Path(__file__).parents[1] / "campaign" / "quay.yaml").read_text())
WORLD = parse_world(QUAY)
NAMES = [
    *("Pell", "Tam", "Isa Quill", "Mother Ash", "Dusk", "the Heron", "the Eels", "Harbor Office"),
    *("Dockers", "gin", "seal", "furs", "bribe", "doubt", "Reeve", "the Capital", "party"),
    "everyone",
]
ODD = [*"{}[]()\"'\\$%*?,.:;-²İ\0", "{name}", "{0}", "{who}", "$doer", "9" * 50, "x" * 200, "'s"]
GLUE = "I me my you it to the not no of for from and if would is was has pass up him 2 wealth"


def phrases(words):
    word = st.one_of(*map(st.sampled_from, (NAMES, words, GLUE.split(), NAMES, words, ODD)))
    return st.lists(word, max_size=4).map(" ".join)


def sentences(subjects, verbs):
    parts = (
        st.sampled_from(subjects),
        st.sampled_from(verbs),
        st.sampled_from(NAMES) | phrases(verbs),
    )
    return st.tuples(*parts).map(lambda each: " ".join(each).strip())


name = st.sampled_from([*NAMES, "$doer", "$asker", "$name", "$other"])
state = st.sampled_from(["free", "away", "captive", "dead", "dissolved", "vacant", "wounded"])
clause = st.one_of(
    st.builds("{} {} {}".format, name, st.sampled_from([*RELATIONS, "is heir of"]), name),
    st.builds("{} is {}".format, name, state),
    sentences(["", "Pell"], [*TESTS, "after day", "has 2"]),
)
person = st.sampled_from([*NAMES[:5], "$doer", "$asker", "$name"])
side = st.sampled_from(["the Eels", "Harbor Office", "$name", "$doer"])
amount = st.integers(-9, 9)
KEYS = {
    **dict.fromkeys(("when", "unless", "makes", "undoes"), clause),
    **dict.fromkeys(("gives", "takes"), st.sampled_from(["seal", "furs", "$name"])),
    **dict.fromkeys(("tells", "exposes"), st.sampled_from(["bribe", "doubt", "$name"])),
    **dict.fromkeys(("wealth", "influences"), st.dictionaries(person | side, amount, max_size=2)),
    **dict.fromkeys(("willpower", "dominance"), amount),
    "renown": st.dictionaries(person, amount, max_size=2),
    "reveals": st.dictionaries(person, name | st.just("secret"), max_size=1),
    "moves": st.dictionaries(person, name, max_size=1),
    "status": st.dictionaries(person, state, max_size=2),
    "standing": st.dictionaries(side, st.dictionaries(name, amount, max_size=1), max_size=1),
    "dissolves": side,
    "sets": clause,
}
effects = st.lists(st.sampled_from([*KEYS, "makes", "makes", "undoes"]), min_size=1, max_size=2)
effects = effects.flatmap(lambda keys: st.fixed_dictionaries({key: KEYS[key] for key in keys}))


def use(world, *moves):
    """Each move is made or refused. All that happens can be told, and written out."""
    table = Table(world, 1)
    try:
        for move in moves:
            with suppress(SuasionError):
                if isinstance(scene := move[0](table, *move[1:]), Generator):
                    table.play(scene)
        assert all(event.text for event in table.events)
        if world.journal:
            assert parse_world(world_data(world)).names() == world.names()
    finally:
        world.rewind()


@example({"makes": "Pell is loyal to $asker", "standing": {"the Eels": {"$doer": 1}}}, "Pell")
@given(effects, st.sampled_from(NAMES[:10]))
def test_effects_that_load_can_happen_by_a_deed_a_secret_or_an_event(terms, node):
    more = {
        "deeds": {"hex": {"act": "harm $name", "text": "hex {name}", "cues": "hex", **terms}},
        "events": [{"day": 2, "text": "It is so.", **terms}],
        "secrets": QUAY["secrets"] | {"own": {"about": "Tam", "text": "Hush.", "exposed": terms}},
    }
    try:
        world = parse_world(QUAY | more)
    except SuasionError:
        return
    use(world, (ops.deed, "Tam", f"hex {node}"))
    use(world, (ops.expose, "Tam", "own"), (ops.end, "day"))


CLAIMED = [
    *("loves", "does not fear", "harmed", "never helped", "means to", "means to harm", "is in"),
    *("is at", "is dead", "is not", "has", "has no secrets", "owes", "would help", "poisoned"),
]


@given(sentences([*NAMES, "I", "you", "it", "harm Tam", "it is false that Tam", ""], CLAIMED))
def test_a_claim_that_is_read_can_be_told_and_checked(words):
    use(WORLD, (ops.claim, "Mother Ash", "Pell", words), (ops.verify, "Pell", words))


CUES = sorted({cue for deed in library(WORLD.setting).values() for cue in deed.cues})


@example("do give up gin", "\0")
@given(sentences(["", "", "", "help me", "pass up", "do"], [*CUES, "harm", "help"]), phrases(CUES))
def test_an_act_in_the_gms_own_words_is_done_or_refused(words, more):
    words = words.replace("$name", more)
    use(WORLD, (ops.deed, "Orrin Vale", words), (ops.ask, "Mother Ash", "Pell", f"{words} {more}"))


@cache
def typed_words():
    """Of every sentence that the solo grammar is tested on."""
    groups = yaml.safe_load((Path(__file__).parents[1] / "solo" / "sentences.yaml").read_text())
    return [typed.split() for group in groups for typed in group["sentences"]]


@settings(max_examples=some(5))
@given(st.sampled_from(["orlo", "lantern"]), st.randoms(use_true_random=True))
def test_spliced_sentences_are_played_or_refused(name, rng):
    game = ops.start_game(name, "", seed=1, save=False)
    people = game.table.world.names()
    for _ in range(20):
        first, second = rng.sample(typed_words(), 2)
        middle = rng.choices([*people, *people, *ODD, *GLUE.split()], k=rng.randrange(3))
        words = [*first[: rng.randint(1, 5)], *middle, *second[rng.randint(1, 6) :]]
        with suppress(SuasionError):
            game.do(" ".join(words))
        while game.step:
            game.answer()
        assert all(line.text for line in game.news())
