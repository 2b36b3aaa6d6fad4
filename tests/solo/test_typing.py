"""Whatever is typed at the game's prompts, it answers and goes on."""

import re
from random import Random

import pytest
from click.testing import CliRunner

from suasion.cli import main

COMMANDS = """
talk go want goal write demand say lie warn do change achieve train pass stunt sheet notes why
rolls undo dice detail hints help watch duel debate linger gossip leave wait switch channel
"""
WORDS = """
add destroy task intimacy failing motivation paradigm valor compassion help harm betray do pass up
day scene story once disguise reputation gin pell orrin mara station dorn everyone attack+defend
burn ambush charisma+presence rating wits =2 botch 0 -1 2 1e9 ² ٣ ' " [b] {0} %s
"""
OTHERS = ["", "", "", *"112233456789", "9" * 5000, "x" * 5000, "\0", "\x1b[31m"]


def typed_at_random(rng):
    if rng.random() < 0.6:
        return rng.choice(OTHERS)
    return " ".join(
        [rng.choice(COMMANDS.split()), *rng.choices(WORDS.split(), k=rng.randint(0, 4))]
    )


def play_at_random(game, seed, lines):
    rng = Random(seed)
    typed = "".join(f"{typed_at_random(rng)}\n" for _ in range(lines))
    words = ["play", *game.split(), "--seed", str(seed)]
    result = CliRunner().invoke(main, words, typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output[-500:]
    assert not re.search("[\0\x1b]", result.output)
    return result.output


@pytest.mark.parametrize("game", ["town --as mara --own-dice", "orlo"])
def test_no_typing_brings_the_game_down_or_steers_the_terminal(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A journal may be written.
    assert play_at_random(game, 1, 100).count("Willpower") > 5
