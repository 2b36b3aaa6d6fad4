"""`suasion play`, from a pipe and in a real pseudo-terminal."""

import os
import subprocess
import sys

import pexpect
import pyte
import pytest

from suasion.rules.dice import Pool, Roll
from suasion.rules.errors import SuasionError
from suasion.table.engine.steps import Die, Throw
from suasion.ui.terminal.seat import answer_to

PAIR = """
characters:
  - {name: Ash, attributes: {charisma: 4}, abilities: {presence: 4}, willpower: 6}
  - {name: Kay, personality: hothead, abilities: {presence: 3}, willpower: 6}
"""


class Terminal:
    def __init__(self, *args, **env):
        self.screen = pyte.Screen(80, 24)
        self.stream, self.raw = pyte.Stream(self.screen), ""
        self.pages = []
        """Each screenful at which the game waited for the reader."""
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": ""} | env
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "suasion", "play", *map(str, args)],
            env=env,
            dimensions=(24, 80),
            encoding="utf-8",
            timeout=30,
        )

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def wait_for(self, words):
        """Until the screen has these words, and the prompt is waiting."""
        while words not in self.text or not self.text.splitlines()[-1].startswith(">"):
            self.raw += (chunk := self.child.read_nonblocking(4096))
            self.stream.feed(chunk)
            if self.text.endswith("[Enter for more]") and self.text not in self.pages:
                self.pages.append(self.text)
                self.child.send("\r")

    def type(self, keys, then):
        self.child.send(keys)
        self.wait_for(then)

    def close(self, keys):
        self.child.send(keys)
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert self.child.exitstatus == 0
        return self.child.before


def test_a_newcomer_picks_an_evening_completes_a_word_and_loses_nothing_to_ctrl_c():
    terminal = Terminal("--seed", 4)
    terminal.wait_for("Last Train from Orlo")
    terminal.type("1\r", then="9h30 to the train")
    assert "Willpower 5/5  Dominance 7/7" in terminal.text and "\x1b[33m" in terminal.raw
    assert any("Orlo, the last town before the frontier" in page for page in terminal.pages)
    terminal.type("go pre\t", then="go Prefecture")
    terminal.type("\r", then="Force the issue")
    terminal.type("duel\r", then="Your plan?")
    terminal.type("prepare\r", then="3 turns left")
    assert "--resume" in terminal.close("\x03")

    terminal = Terminal("--resume", NO_COLOR="1")
    terminal.wait_for("Your plan?")
    assert "3 turns left" in terminal.text and "16:55  Prefecture" in terminal.text
    assert "\x1b[33m" not in terminal.raw and "\x1b[1m" not in terminal.raw
    terminal.close("\x04")


def test_the_endless_town_starts_at_once_and_from_the_menu_a_character_is_made():
    terminal = Terminal("endless", "--seed", 4)
    terminal.wait_for("Evening 1")
    terminal.close("\x04")
    terminal = Terminal("--seed", 4)
    terminal.wait_for("A new town")
    terminal.type("endless\r", then="What is your name?")
    terminal.type("Nell\r", then="What are you?")
    terminal.type("veteran\r", then="Who is your friend here?")
    terminal.type("1\r", then="Evening 1")
    assert "You are Nell, a veteran" in terminal.raw
    terminal.close("\x04")


@pytest.mark.parametrize("name", ["orlo", "lantern", "halcyon", "endless", "town"])
def test_a_whole_game_plays_from_a_pipe_in_80_columns_with_no_control_codes(suasion, name):
    typed = ["1", "notes", "2", "", "3", "why", "rolls", "1", "sheet", "4", "help", "undo"] * 6
    typed += [*[""] * 40, "end"]
    output = suasion("play", name, "--seed", 2, input="\n".join(typed) + "\n").output
    assert max(map(len, output.splitlines())) < 80 and "\x1b" not in output
    assert "Seed 2, on normal." in output


def test_two_characters_face_off_and_the_npc_says_why(suasion, tmp_path):
    (path := tmp_path / "pair.yaml").write_text(PAIR)
    output = suasion("play", path, "--seed", 3, input="ash\nlisten\n\n\nwhy\n").output
    assert "Kay declares attack" in output and "Why: " in output
    assert path.read_text() == PAIR


def test_a_player_can_type_in_real_dice(suasion, tmp_path):
    (path := tmp_path / "pair.yaml").write_text(PAIR)
    typed = "linger\n1 2\n" + "=8\n"
    output = suasion("play", path, "--as", "ash", "--own-dice", "--seed", 1, input=typed).output
    assert "give a face from 1 to 10 for each" in output and ": 8 successes." in output


def test_dice_are_typed_as_faces_or_as_successes():
    throw = Throw("Ash", "", Pool(2, 1))
    assert answer_to(throw, "7 1 0") == answer_to(throw, "710") == Roll(4, faces=(7, 1, 10))
    assert (answer_to(throw, "=2"), answer_to(throw, "")) == (Roll(2), None)
    assert answer_to(Die("Ash", "", 100), "00") == 100
    for wrong in ("=9", "7 7", "a b c", "11 1 1"):
        with pytest.raises(SuasionError):
            answer_to(throw, wrong)


@pytest.mark.parametrize("world", [[], ["halcyon"], ["endless"], ["town"], ["orlo", "--endless"]])
def test_a_bot_plays_to_an_ending_that_is_the_same_for_the_same_seed(suasion, world):
    world = [*world, "--evenings", 2] if world and world != ["halcyon"] else world
    first = suasion("play", *world, "--auto", "--seed", 7, "--json").json
    assert first["ending"] and isinstance(first["score"], int)
    assert suasion("play", *world, "--auto", "--seed", 7, "--json").json == first


def test_the_hash_seed_does_not_change_a_game():
    command = [sys.executable, "-m", "suasion", "play", "endless", "--auto", "--seed", "3"]
    command += ["--evenings", "1"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    )
    assert first == second


def test_the_journal_is_written_and_never_over_another_file(suasion, tmp_path):
    path = tmp_path / "evening.md"
    suasion("play", "--auto", "--seed", 1, "--journal", path)
    kept = path.read_text()
    assert kept.startswith("# Last Train from Orlo")
    suasion("play", "--auto", "--journal", path, status=2)
    assert path.read_text() == kept


def test_the_last_screen_takes_a_name_for_the_journal(suasion, tmp_path):
    path = tmp_path / "My Evening.md"
    suasion("play", "orlo", "--seed", 1, input=f"end\njournal {path}\nquit\n")
    assert path.read_text().startswith("# Last Train from Orlo")


def test_playing_in_a_gms_campaign_leaves_it_as_it_was(suasion, tmp_path):
    suasion("new", "town", path := tmp_path / "town.campaign")
    before = path.read_bytes()
    assert "Pell" in suasion("play", path, "--as", "isa", input="talk pell\nquit\n").output
    assert path.read_bytes() == before


def test_a_named_save_is_a_campaign_that_can_be_checked_and_gone_on_with(suasion, tmp_path):
    suasion("play", "orlo", "--save", path := tmp_path / "mine.campaign", input="go station\n")
    assert "is sound" in suasion("check", path).output
    assert "16:40  Station" in suasion("play", path, input="quit\n").output


def test_after_the_last_screen_another_go_is_one_key_away(suasion):
    output = suasion("play", "orlo", "--seed", 5, input="end\n2\nend\n\n").output
    assert output.count("Seed 5, on normal.") == 2
