"""What the players are handed holds nothing that they should not know."""

import pytest

PARTY = """
secrets:
  hers: {about: Ana, text: Poisoned the duke}
  told: {about: Eel, text: Eel is a spy., known_by: [Ana]}
  shared: {about: Cy, text: Owes Eel money, known_by: [Ana, Ben]}
characters:
  - {name: Ana, pc: true, abilities: {awareness: 5}}
  - {name: Ben, pc: true}
  - {name: Cy, intimacies: [{toward: Shade, virtue: valor, known_by: [everyone]}]}
  - {name: Eel, abilities: {presence: 4}}
  - {name: Shade, hidden: true, concept: an assassin, member_of: [Eels]}
"""


@pytest.fixture
def world_file(tmp_path):
    (path := tmp_path / "party.yaml").write_text(PARTY)
    return path


@pytest.mark.parametrize("viewers", ["--as party", "--as ben --as ana"])
def test_a_handout_for_several_has_only_what_they_all_know(gm, viewers):
    shown = gm(f"show {viewers}").stdout + gm(f"export {viewers}").stdout
    assert "Owes Eel money" in shown
    assert "duke" not in shown and "spy" not in shown and "Awareness" not in shown


def test_a_hidden_character_is_listed_for_those_who_have_met_it(gm):
    def lists(viewer):
        forms = ("yaml", "csv", "graphml", "cards")
        return {"Shade" in gm(f"export --format {f} --as {viewer}").stdout for f in forms}

    assert lists("ana") == lists("party") == {False}
    gm("react shade ana")
    assert (lists("ana"), lists("ben"), lists("party")) == ({True}, {False}, {False})


def test_onlookers_do_not_see_someone_give_in_to_an_unnoticed_attack(gm):
    rolls = "--roll eel=9 --roll cy=0 --choose cy=capitulate"
    told = gm(f"attack eel cy add failing valor rats --subtle {rolls} --witness party").stdout
    assert "rats" in told
    assert "rats" not in gm("recap").stdout + gm("log --as party").stdout


def test_a_secret_that_does_not_name_its_subject_is_told_with_the_name(gm):
    gm("expose ana shared")
    gm("expose ana told")
    recap = gm("recap --as party").stdout
    assert "made Cy's secret known: “Owes Eel money.”" in recap
    assert "known: “Eel is a spy.”" in recap


def test_dealings_with_a_persona_show_under_the_true_name_only_once_it_is_known(gm, world_file):
    masked = "pc: true, personas: [the Owl], virtues: {valor: 5}}"
    world_file.write_text(PARTY.replace("Ben, pc: true}", f"Ben, {masked}"))
    gm("sync")
    gm("set ben wearing owl")
    before = gm("export --as ana").stdout
    gm("sway ben ana --using cha+presence --roll ben=2 --roll ana=0")
    gm("read ana ben --roll ana=4 --roll ben=0 --choose 'ana=virtue valor'", input="\n" * 9)
    assert "The Owl has Valor 5" in gm("log --as ana").stdout
    assert gm("export --as ana").stdout == before
    gm("end scene")
    gm("read ana ben --roll ana=5 --roll ben=0 --choose ana=secret", input="\n" * 9)
    assert all(part in gm("show ben --as ana").stdout for part in ("Valor 5", "over Ana: 2"))


def test_the_partys_recap_does_not_unmask_one_of_the_party(gm, world_file):
    world_file.write_text(PARTY.replace("Ben, pc: true}", "Ben, pc: true, personas: [the Owl]}"))
    gm("sync")
    gm("set ben wearing owl")
    assert "toward the Owl" in gm("react cy ben").stdout
    gm("sway ben ana --using cha+presence --roll ben=2 --roll ana=0")
    for line in ("recap", "log --as party"):
        story = gm(line).stdout.replace("Ana, Ben", "")
        assert ("The Owl spent" if line == "recap" else "The Owl spends") in story
        assert "Ben" not in story and "Cy" not in story
    assert "Ben spent" in gm("recap --as ben").stdout
