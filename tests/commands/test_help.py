import shlex

from suasion.cli import FIRST, SECTION_OF


def test_help_leads_with_a_few_commands_and_names_them_all(suasion):
    begin, _, rest = suasion("--help").stdout.partition("All commands")
    assert all(line in begin for line in FIRST) and len(FIRST) < 8
    assert set(SECTION_OF) <= set(rest.split())


def test_what_help_leads_with_can_be_typed_as_it_stands(suasion, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # `play` and `serve` wait for a person, and have tests of their own.
    for line in (each for each in FIRST if " " in each):
        assert suasion(*shlex.split(line)).stdout
