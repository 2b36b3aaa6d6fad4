"""Random runs of commands, sensible and not, against one campaign."""

import os

from campaign.random_play import QUAY, RandomPlay
from effort import some
from hypothesis import given, settings
from hypothesis import strategies as st


@settings(max_examples=some(2))
@given(st.integers(0, 10**6))
def test_no_run_of_commands_crashes_leaks_or_resists_undoing(tmp_path_factory, seed):
    play = RandomPlay(tmp_path_factory.mktemp("quay"), QUAY, seed)
    for number in range(40):
        play.step(kill=hasattr(os, "fork") and not number % 10)
    play.check_views()
    play.check_files()
    assert play.check_history()
