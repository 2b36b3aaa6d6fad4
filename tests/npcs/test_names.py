import pytest
from scripted import table_of

from suasion import SuasionError, parse_act

WORLD = table_of("Zoë van Brandt", "Wren Vale", "Orrin Vale", "Wen").world


@pytest.mark.parametrize("typed", ["zoe", "ZOË", "zoe brandt", "Brandt  Zoe", "zoe van brandt"])
def test_any_words_that_only_one_name_has_will_find_it_with_or_without_accents(typed):
    assert WORLD.find(typed) == "Zoë van Brandt"


@pytest.mark.parametrize(("typed", "message"), [("vale", "Orrin Vale or Wren"), ("", "unknown")])
def test_words_that_fit_several_names_or_none_are_refused(typed, message):
    with pytest.raises(SuasionError, match=message):
        WORLD.find(typed)


def test_an_act_on_one_word_of_a_name_is_about_that_person_and_not_a_new_ideal():
    acts = [str(parse_act(WORLD, text)) for text in ("help zoe", "harm wen", "do smuggling")]
    assert acts == ["help Zoë van Brandt", "harm Wen", "do smuggling"]
    with pytest.raises(SuasionError, match='Did you mean "Orrin Vale"'):
        parse_act(WORLD, "harm Orin Vale")
