"""The names and numbers that the manual gives to authors are those that the rules use."""

import re
from pathlib import Path

from suasion.rules.acts import STANCES
from suasion.rules.sway import MINUTES
from suasion.rules.views import APPROACH, DEBATE, PARLEY, SWAY

DOCS = Path(__file__).parents[2] / "docs"


def section(page, heading):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#+ |\Z)", text, re.MULTILINE | re.DOTALL)[1]


def rows(page, heading):
    lines = [line for line in section(page, heading).splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def test_each_decisions_moves_are_listed_in_the_order_that_breaks_ties():
    listed = [tuple(re.findall("`(.+?)`", row[2])) for row in rows("personalities.md", "Moves")]
    del listed[1]  # A duel's plans are too many to list.
    assert listed == [*APPROACH.decisions, *SWAY.decisions, *DEBATE.decisions, *PARLEY.decisions]
    assert dict(zip(SWAY.moves, MINUTES, strict=False)) == {
        "ask": 0,
        "linger": 60,
        "chat": 30,
        "hurry": 10,
    }


def test_each_trait_is_worded_as_the_rules_reference_says():
    said = {row[0].casefold(): row[1] for row in rows("rules.md", "Acts") if row[1]}
    assert said == {f"{virtue} {kind}": each.says for (kind, virtue), each in STANCES.items()}
