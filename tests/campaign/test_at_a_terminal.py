"""The prompt, in a real terminal."""

import sys

import pytest

from suasion.npcs.graph.ties import Rapport

pexpect = pytest.importorskip("pexpect")


def at_the_question(path):
    words = ["-m", "suasion", "sway", str(path), "isa", "pell", "--roll", "isa=7"]
    child = pexpect.spawn(sys.executable, words, encoding="utf-8", timeout=30)
    child.expect("How")
    child.expect(">")
    return child


def test_a_player_chooses_at_the_prompt(path, now):
    child = at_the_question(path)
    child.send("1\r")
    child.expect("Saved as action 1")
    child.expect(pexpect.EOF)
    assert now().of(Rapport, "Isa Quill", "Pell").casual


def test_ctrl_c_at_the_prompt_saves_nothing_but_can_be_resumed(path, now, gm):
    before = now().facts()
    child = at_the_question(path)
    child.sendintr()
    child.expect("Nothing is saved")
    child.expect(pexpect.EOF)
    assert now().facts() == before
    assert "Saved as action 1" in gm("resume", input="1\n").stdout
