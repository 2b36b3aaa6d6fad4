"""Moves that a menu has no room for."""

import pytest

from suasion.agents.policy import because
from suasion.table.engine.steps import Choice


@pytest.mark.parametrize(
    ("topic", "key", "label", "typed"),
    [
        ("plan", "prepare+attack", "Prepare, then attack", "prepare + attack"),
        ("effort", "channel compassion", "Channel Compassion", "Compassion"),
        ("insight", "rating martial_arts", "Martial Arts", "rating martial arts"),
    ],
)
def test_an_unlisted_move_is_put_in_words_and_can_be_typed_in_them(topic, key, label, typed):
    choice = Choice("Ana", topic, "Which?", (), because(key), (key,))
    assert choice.label_of(key) == label
    assert choice.key_for(label) == choice.key_for(typed) == key
