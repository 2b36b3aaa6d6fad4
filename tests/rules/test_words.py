import sys

import pytest

from suasion.rules.errors import SuasionError
from suasion.rules.words import (
    Between,
    capital,
    command_line,
    counted,
    first_few,
    folded,
    in_markdown,
    keyword,
    number,
    one_of,
    tidy,
    unaccented,
)


def test_a_name_is_the_same_whatever_its_case_spacing_and_apostrophes():
    assert folded("  DOCKERS\N{RIGHT SINGLE QUOTATION MARK}\tUnion ") == "dockers' union"


def test_an_accent_is_the_same_however_it_was_typed_but_is_not_dropped():
    assert folded("Zoe\N{COMBINING DIAERESIS}") == folded(
        "Zo\N{LATIN SMALL LETTER E WITH DIAERESIS}"
    )
    assert folded("Zoe\N{COMBINING DIAERESIS}") != folded("Zoe")


@pytest.mark.parametrize("typed", ["known_by", "Known By", "known-by"])
def test_a_key_may_be_typed_with_spaces_or_hyphens(typed):
    assert keyword(typed) == "known_by"


def test_british_spellings_are_understood():
    british = "Valour armour demeanour favoured favours socialise towards defence"
    american = "valor armor demeanor favored favors socialize toward defense"
    assert [keyword(word) for word in british.split()] == american.split()


def test_a_word_must_be_one_of_those_known():
    assert one_of("virtue", "VALOUR", ["valor", "temperance"]) == "valor"
    with pytest.raises(SuasionError, match='unknown virtue "Temperence"'):
        one_of("virtue", "Temperence", ["valor", "temperance"])


def test_only_one_of_a_thing_is_singular():
    assert [counted(n, "turn") for n in (0, 1, 1.5, 2.0)] == [
        "0 turns",
        "1 turn",
        "1.5 turns",
        "2 turns",
    ]
    assert counted(3, "die", "dice") == "3 dice"


def test_a_name_can_be_typed_without_its_accents():
    assert unaccented("Zoë  D\N{RIGHT SINGLE QUOTATION MARK}Árcy") == "zoe d'arcy"


def test_a_long_seed_is_not_rounded_and_a_whole_number_may_have_a_point():
    bounds = Between(0, 2**63)
    assert [number(text, int, bounds, "seed") for text in (str(2**53 + 3), "3.0")] == [2**53 + 3, 3]


def test_a_command_is_quoted_for_the_systems_own_shell(monkeypatch):
    words = ["run", "C:\\a.yaml", 'Kit "Rook"']
    monkeypatch.setattr(sys, "platform", "linux")
    assert command_line(words) == """run 'C:\\a.yaml' 'Kit "Rook"'"""
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(words) == 'run C:\\a.yaml "Kit ""Rook"""'


def test_what_is_pasted_loses_all_that_cannot_be_seen():
    assert tidy("\ufeffZo\u200be\u0308\u2060\u00a0B\ufffe\uffff\ud800 ") == "Zo\u00eb B"
    assert tidy("a\r\nb") == "a\nb"


def test_a_long_list_is_cut_short_and_markdown_is_shown_as_it_is():
    assert (first_few("abc", 2), first_few("ab", 2)) == ("a, b and 1 more", "a, b")
    assert first_few("abcdefghi") == "a, b, c, d, e, f, g, h and 1 more"
    assert (in_markdown("1. *a*\n b"), in_markdown("- a")) == ("1\\. \\*a\\* b", "\\- a")
    assert capital("the Eels") == "The Eels"


def test_a_printed_minus_is_read_and_a_refusal_says_what_kind_of_number():
    assert number("\N{MINUS SIGN}2", int, Between(-3, 3), "it") == -2
    for kind, what in ((int, "a whole number"), (float, "a number")):
        with pytest.raises(SuasionError, match=f"Use {what} from 0 to 3"):
            number("4", kind, Between(0, 3), "it")
