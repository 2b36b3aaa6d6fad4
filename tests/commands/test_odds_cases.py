import json
from pathlib import Path

import pytest

CASES = Path(__file__).parents[1] / "cases"
ROWS = [json.loads(line) for line in (CASES / "odds.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", ROWS, ids=lambda case: " ".join(case["args"][1:5]))
def test_odds_match_the_answers_of_two_other_implementations(suasion, case, monkeypatch):
    monkeypatch.chdir(CASES)
    found = suasion(*case["args"]).json
    for key, expected in case["expected"].items():
        assert found[key] == pytest.approx(expected, abs=1e-9), key
