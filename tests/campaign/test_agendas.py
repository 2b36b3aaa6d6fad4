"""People who leave, or whose secrets come out, while others still have plans for them."""

import pytest

WORLD = """\
characters: [Ann Reed, Ben, Cy]
secrets: {debt: {about: Ann Reed, text: She owes.}}
factions:
  - name: Guild
    agenda: [{who: Ben, to: help Guild}, {who: Ben, to: harm Ann Reed}]
"""


@pytest.fixture
def world_file(tmp_path):
    path = tmp_path / "guild.yaml"
    path.write_text(WORLD)
    return path


def test_an_export_loads_after_one_named_in_an_agenda_retires(gm, world_file, suasion, now):
    gm("set guild agenda --add '{who: Cy, to: help Guild}'")
    world_file.write_text(WORLD.replace(", Cy", ""))
    gm("sync")
    gm(f"export {world_file.with_name('out.yaml')}")
    suasion("check", world_file.with_name("out.yaml"))
    world_file.write_text(WORLD)
    gm("sync")
    assert [each.who for each in now().faction("Guild").agenda] == ["Ben", "Ben", "Cy"]


def test_sync_says_only_what_a_list_loses(gm, world_file):
    world_file.write_text(WORLD.replace("{who: Ben, to: help Guild}, ", ""))
    said = gm("sync").stdout
    assert "agenda loses {who: Ben, to: help Guild}" in said and "harm" not in said


def test_a_secret_is_found_by_whom_it_is_about(gm):
    assert "She owes (said of Ann Reed)." in gm("expose ann reed --to ben").stdout
