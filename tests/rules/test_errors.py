import unicodedata

import pytest

from suasion.rules.errors import nearest, printable, quoted, swaps, unknown

VIRTUES = ["compassion", "conviction", "temperance", "valor"]


def test_a_slip_is_met_with_the_word_that_was_meant():
    message = str(unknown("virtue", "temperence", VIRTUES))
    assert message == 'unknown virtue "temperence". Did you mean "temperance"?'


def test_a_word_like_no_other_is_met_with_the_choices():
    message = str(unknown("virtue", "luck", VIRTUES))
    assert message.endswith("Use one of: compassion, conviction, temperance, valor.")


def test_no_more_than_a_dozen_choices_are_listed():
    assert str(unknown("name", "?", "abcdefghijkl")).endswith("k, l.")
    assert str(unknown("name", "?", "abcdefghijklm")).endswith("k, l, ...")


def test_with_nothing_to_choose_from_the_mend_is_to_add_it():
    assert str(unknown("faction", "Guild", [])).endswith("There are none yet: add it first.")


def test_the_nearest_word_ignores_case_and_can_be_held_to_a_closer_likeness():
    assert nearest("MARA VOS", ["Pell", "Mara Voss"]) == "Mara Voss"
    assert nearest("Mara Vos", ["Mara Voss"], likeness=99) is None


def test_a_quoted_text_is_one_line_of_at_most_sixty_characters():
    assert quoted("two\nlines") == '"two lines"'
    assert quoted("x" * 60) == f'"{"x" * 60}"'
    assert quoted("x" * 61) == quoted("x" * 9999) == f'"{"x" * 60}..."'


def test_every_control_code_but_a_new_line_becomes_a_space():
    for character in map(chr, range(256)):
        steers = unicodedata.category(character) == "Cc" and character != "\n"
        assert printable(character) == (" " if steers else character)


def test_another_word_for_ours_is_met_with_ours_if_that_would_do_here():
    assert 'Did you mean "captive"?' in str(unknown("tag", "a prisoner", ["a person", "captive"]))
    assert "captive" not in str(unknown("virtue", "a prisoner", VIRTUES))


def test_a_slip_swaps_two_letters_that_differ():
    assert [*swaps("Anna")] == ["nAna", "Anan"]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("pc", "player, player character"),
        ("when", "after, requires, if, needs"),
        ("deadline", "by, due, until"),
        ("at", "location, place, where"),
        ("resources", "wealth, money"),
        ("member_of", "faction, factions"),
        ("concept", "description, role"),
        ("compassion", "love, friendship"),
        ("conviction", "loyalty, duty"),
        ("valor", "hate, hatred, fear, courage"),
        ("melee", "swordplay, fencing, sword"),
        ("captive", "a prisoner, prisoner, imprisoned, jailed, captured"),
        ("dead", "killed, slain"),
    ],
)
def test_another_word_for_one_of_ours_is_pointed_to_it(ours, theirs):
    for word in theirs.split(", "):
        assert f'Did you mean "{ours}"?' in str(unknown("key", word, ["name", ours]))


def test_two_swapped_letters_are_a_slip_even_in_a_short_name():
    assert nearest("gni", ["gin", "gnu"]) == "gin"
