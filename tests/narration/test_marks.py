import pytest

from suasion.npcs.graph.ties import Bond
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.goal import Goal
from suasion.npcs.sheets.phrase import Phrase, Quote
from suasion.npcs.sheets.references import with_names
from suasion.rules.acts import STANCES, VERBS, Act
from suasion.table.narration.narrator import Narrator, say
from suasion.table.narration.phrasebook import phrases
from suasion.table.scenes import events

FORGIVING = Narrator.empty


@pytest.fixture
def worded(monkeypatch):
    def word(text, you="", **slots):
        monkeypatch.setitem(phrases(), "trial", text)
        return Narrator(you).say(Phrase("trial", **slots))

    return word


@pytest.mark.parametrize(
    ("text", "slots", "to_anyone", "to_ann"),
    [
        ("{Who} {who:is/are} here", {"who": "Ann"}, "Ann is here", "You are here"),
        ("{Who} left", {"who": "the Wren"}, "The Wren left", None),
        ("{Who's} hat", {"who": "Ann"}, "Ann's hat", "Your hat"),
        ("{who:their/your} hat", {"who": ""}, "their hat", None),
        ("{n#die/dice} {n:rolls/roll}", {"n": 1}, "1 die rolls", None),
        ("{n#die/dice} {n/rolls/roll}", {"n": 0}, "0 dice roll", None),
        ("{n#turn}", {"n": 2}, "2 turns", None),
        ("{n}; {n|signed}; {p|percent}", {"n": 1200, "p": 0.256}, "1,200; +1,200; 26%", None),
        ("{n|duration}", {"n": 60}, "1 hour", None),
        ("{n|hesitation}", {"n": 13}, "1 Willpower lost; 1 botch to come", None),
        ("{all}; {all|and}", {"all": ("Bo", "Ann")}, "Bo, Ann; Bo and Ann", "Bo, you; Bo and you"),
        ("{a|clause}, {b|sentence}", {"a": Quote("Go."), "b": Quote("now")}, "Go, now.", None),
        ("{a|sentence}", {"a": Quote("Why?")}, "Why?", None),
        ("{a|title}", {"a": Quote("martial_arts")}, "Martial Arts", None),
        ("{act.node}", {"act": Act("help", "Ann")}, "Ann", "you"),
        ("a[ {x}][ {y}||, none]", {"x": 2, "y": 0}, "a 2, none", None),
        ("[yes{x?}||no] [yes{x!}||no]", {"x": True}, "yes no", None),
        ("{a}", {"a": Quote("Ann")}, "Ann", None),
        ("{a}", {"a": Quote("[{b}||c]"), "b": 1}, "[{b}||c]", None),
    ],
)
def test_each_mark_reads_in_both_persons(worded, text, slots, to_anyone, to_ann):
    assert worded(text, **slots) == to_anyone
    assert worded(text, "Ann", **slots) == (to_ann or to_anyone)


def test_a_mistake_in_a_phrase_costs_a_player_a_word_and_not_the_scene(worded, monkeypatch):
    with pytest.raises(AssertionError, match="empty slot"):
        worded("{who} left")
    monkeypatch.setattr(Narrator, "empty", FORGIVING)
    assert worded("{Who} left") == "Something left"
    assert say(Phrase("no such phrase")) == "something"


def test_a_voice_and_a_way_of_wording_fall_back_on_the_usual_words():
    fear = Goal("failing", virtue="valor", node="Bo")
    assert (say(fear), say(fear, "plain")) == ("take on a Valor Failing toward Bo", "fear Bo")
    assert say(Goal("paradigm", destroy=True), "plain") == "give up their Paradigm"
    solo = Narrator("Ann", "solo")
    assert solo.say(events.AnsweredAttack("Ann", "Bo", fear, outcome="refuse")).startswith(
        "You hold"
    )
    assert solo.say(events.BrokeOff("Ann", "Bo")) == "You break off."


HELP_ANN, LOSE_HEART = Deed(Act("help", "Ann")), Goal("motivation", destroy=True)


@pytest.mark.parametrize(
    ("event", "to_anyone", "to_ann"),
    [
        (
            events.Did("Ann", "Bo", HELP_ANN),
            "Ann agrees to help themselves.",
            "You agree to help yourself.",
        ),
        (events.Did("Bo", "Ann", HELP_ANN), "Bo agrees to help Ann.", "Bo agrees to help you."),
        (
            events.Demanded("Bo", "Ann", Deed(Act("help", "Bo"))),
            "Bo asks Ann to help Bo.",
            "Bo asks you to lend a hand.",
        ),
        (
            events.Noticed("Cy", "Ann", "Bo", LOSE_HEART),
            "Ann sees that Bo has been working on them to give up their Motivation.",
            "You see that Bo has been working on you to give up your Motivation.",
        ),
        (
            events.Demanded("Ann", "Bo", Deed(Act("help", "Ann"), "lend {name} Ann's key")),
            "Ann asks Bo to lend them Ann's key.",
            "You ask Bo to lend you Ann's key.",
        ),
    ],
)
def test_an_act_is_worded_for_whoever_is_to_do_it(event, to_anyone, to_ann):
    assert (say(event), Narrator("Ann").say(event)) == (to_anyone, to_ann)


def test_a_deeds_own_words_are_kept_whole_unless_they_would_lift_a_mask():
    asked = events.Pressed("Mara Voss", "Isa", Deed(Act("help", "Mara Voss"), "lend Mara the key"))
    assert (
        say(with_names(asked, {"Mara Voss": "Marta"})) == "Marta presses Isa to lend Mara the key."
    )
    masked = with_names(asked, {"Mara Voss": "the Wren"}, conceal=True)
    assert say(masked) == "The Wren presses Isa to help the Wren."


def test_the_narrator_has_the_rules_own_words_for_acts_and_traits():
    for verb in VERBS:
        assert say(Act(verb, "gin")) == str(Deed(Act(verb, "gin")))
    for (kind, virtue), stance in STANCES.items():
        assert say(Phrase(f"trait.{kind} {virtue}", toward="gin")) == f"{stance.says} gin"


def test_a_deed_about_what_is_the_listeners_own_says_your_and_yours():
    deed = Deed(Act("help", "Isa"), "carry {name}'s bag and settle a debt of {name}'s")
    assert Narrator("Isa").say(deed) == "carry your bag and settle a debt of yours"


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("brother", "Bo is Ann's brother"),
        ("boss", "Bo is Ann's boss"),
        ("employs", "Ann employs Bo"),
        ("works for", "Ann works for Bo"),
        ("married to", "Ann is married to Bo"),
        ("children", "Ann has a tie to Bo (children)"),
        ("met in Paris", "Ann has a tie to Bo (met in Paris)"),
    ],
)
def test_a_bond_of_any_kind_is_a_sentence(kind, said):
    assert say(Bond("Ann", "Bo", kind=kind).phrase) == said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("give {name} an alibi", "give them an alibi"),
        ("take {name}'s side", "take their side"),
        ("give {name} their key", "give Ann their key"),
        ("settle a debt of {name}'s", "settle a debt of theirs"),
    ],
)
def test_one_who_asks_for_itself_is_named_again_only_if_it_must_be(text, said):
    deed = Deed(Act("help", "Ann"), text)
    assert say(events.Demanded("Ann", "Bo", deed)) == f"Ann asks Bo to {said}."
    assert "Ann" in say(events.Demanded("Cy", "Bo", deed))
