"""A scene's questions, and a campaign's favors, can be answered as one would say it."""

import pytest

from suasion import operations as ops
from suasion.agents.policy import because
from suasion.npcs.graph.ties import Duty
from suasion.npcs.sheets.deed import Deed
from suasion.rules.acts import Act
from suasion.rules.errors import SuasionError
from suasion.table.campaign.opening import parse_world
from suasion.table.engine.steps import Choice, Option
from suasion.table.solo.choices import answer_meant
from suasion.table.solo.grammar import named_in, things, words_of

PRICE = {"accept": "Meet that price", "insist": "Leave it for now"}
REPLY = {"refuse": "Say no", "comply": "Do it", "haggle": "Name your price"}
PROMISE = {"keep": "Keep your word", "renege": "Break it", "later": "Put it off"}
FAVORS = """
scenario: {player: Ada, objective: cart}
acts:
  cart:
    by: Cy
    text: lend the cart
    for:
      - {price: ask, label: Square accounts, undoes: Cy owes Ada}
      - {price: ask, label: Go on the slate, makes: Ada owes Cy}
characters: [Ada, {name: Cy, debts: {Ada: 1}}]
"""


def asked(labels):
    options = tuple(Option(*each) for each in labels.items())
    return Choice("Ada", "reply", "Well?", options, because(options[0].key))


@pytest.mark.parametrize(
    ("labels", "typed", "key"),
    [
        (PRICE, "Deal!", "accept"),
        (PRICE, "ok, no deal", "insist"),
        ({"1": "Stop Bo", "back": "Never mind"}, "yes", "1"),
        (REPLY, "do it", "comply"),
        (REPLY, "I won't do it", "refuse"),
        (REPLY, "what's in it for me?", "haggle"),
        (PROMISE, "I keep my word", "keep"),
        (PROMISE, "I break it", "renege"),
        (PROMISE, "not now", "later"),
    ],
)
def test_a_question_is_answered_in_plain_words(labels, typed, key):
    assert answer_meant(asked(labels), typed) == key


@pytest.mark.parametrize("typed", ["argue", "I don't keep my word", "no", "?"])
def test_what_is_no_answer_is_refused_without_naming_the_games_own_keys(typed):
    with pytest.raises(SuasionError, match=r"^this comes first\. Answer it with a number"):
        answer_meant(asked(PROMISE), typed)


def test_favors_and_promises_are_spoken_of(start):
    game = start(FAVORS)
    for typed in ("call in the favour", "remind her that she owes me", "Cy, you owe me"):
        assert game.meant(typed).label == "Square accounts"
    assert game.meant("I'll owe her a favor").label == "Go on the slate"
    assert game.meant("ask her what she wants in return").kind == "request"
    game.table.world.put(Duty("Ada", "Cy", Deed(Act("help", "Cy")), kind="promise"))
    assert game.meant("I keep my promise").kind == "task"


def test_someones_brother_is_not_whoever_has_that_title():
    people = things(["Brother Anselm", "Tam"])
    assert [*named_in(people, words_of("about my brother Tam"))] == ["Tam"]
    assert [*named_in(people, words_of("about the brother"))] == ["Brother Anselm"]


def test_a_line_between_evenings_is_read_back_without_the_menus_caption():
    game = ops.start_game(parse_world("characters: [Ada, Bo, Cy]"), "Ada", seed=1, save=False)
    evenings = [each for each in game.situation().intentions if each.kind == "evening"]
    assert evenings and all(each.heading and each.title == each.label for each in evenings)
