import pytest

from suasion.rules import time
from suasion.rules.errors import SuasionError
from suasion.rules.sway import time_difficulty
from suasion.rules.time import duration, parse_minutes


@pytest.mark.parametrize(
    ("minutes", "ways"),
    [
        (10, ["10", "10m", "10 min", "10 mins", " 10  Minutes "]),
        (90, ["1h30", "1h 30m", "1.5h", "1 hr 30", "1 hour 30 minutes"]),
        (1.5, ["90s", "90 sec", "90 seconds"]),
        (2880, ["2d", "2 days", "48 hours"]),
    ],
)
def test_a_length_of_time_may_be_typed_many_ways(minutes, ways):
    assert [parse_minutes(text) for text in ways] == pytest.approx([minutes] * len(ways))


def test_a_day_of_schmoozing_is_no_harder_than_the_default():
    assert time_difficulty(parse_minutes("Day")) == 0


@pytest.mark.parametrize("text", ["", "soon", "-5m", "10 parsecs", "about 10m", "1,5h", "9" * 99])
def test_what_is_not_a_length_of_time_is_refused(text):
    with pytest.raises(SuasionError, match="is not a length of time"):
        parse_minutes(text)


def test_a_duration_is_written_so_that_it_can_be_typed_back():
    lengths = [10, 60, 65, 120, 345]
    written = [duration(minutes) for minutes in lengths]
    assert written == ["10 min", "1 hour", "1h05", "2 hours", "5h45"]
    assert [parse_minutes(text) for text in written] == lengths


def test_dominance_heals_and_casual_sway_fades_a_point_a_day():
    assert time.DOMINANCE_HEALED_A_DAY == time.CASUAL_FADE_A_DAY == 1


def test_spans_run_from_the_scene_to_the_story():
    assert time.SPANS == ("scene", "day", "session", "story")
