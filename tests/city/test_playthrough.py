"""A change of wording or of play shows here as a diff. SUASION_RECORD=1 records it anew."""

import os
from pathlib import Path

RECORDING = Path(__file__).parents[1] / "playthroughs" / "saltmere-month.txt"


def test_a_month_in_saltmere_reads_as_it_was_recorded(suasion, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = ["new town t.campaign --seed 5"]
    for _ in range(4):
        commands += ["run t.campaign --why 1 --why 3", "run t.campaign --all --accept"]
    commands += ["city factions t.campaign", "recap t.campaign --as Isa --all"]
    played = "".join(f"$ suasion {line}\n{suasion(*line.split()).output}\n" for line in commands)
    if os.environ.get("SUASION_RECORD") == "1":
        RECORDING.write_text(played, "utf-8")
    assert played == RECORDING.read_text("utf-8")
