import pytest

from suasion.rules.errors import SuasionError
from suasion.rules.words import counted, folded, keyword, one_of, unaccented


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
