"""Names and pronouns agree with the sentence that they are put in."""

import pytest

from suasion.npcs.sheets.deed import Deed
from suasion.rules.acts import Act
from suasion.table.narration.narrator import say


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Salt Guild", "the Salt Guild"),
        ("Dockers' Union", "the Dockers' Union"),
        ("the Reform League", "the Reform League"),
        ("The Iron Company", "The Iron Company"),
        ("Baker's Company", "Baker's Company"),
        ("Mara Voss", "Mara Voss"),
    ],
)
def test_a_guild_or_a_union_takes_the_article_once(name, said):
    assert say(Act("help", name)) == f"help {said}"


def test_an_asker_who_is_the_subject_of_a_clause_is_they():
    deed = Deed(Act("help", "Pell"), "pay off what {name} owes, and feed {name}")
    assert say(deed, asker="Pell", doer="Bo") == "pay off what they owe, and feed them"
